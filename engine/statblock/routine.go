package statblock

import (
	"cmp"
	"slices"
	"strings"

	"riposte/engine/effect"
	"riposte/engine/sheet"
)

// plan is one way to carry out an action that is made of others.
type plan struct {
	steps []*action
}

// mostPlans keeps a sheet short: the GM can still make any other mix of attacks one by one.
const mostPlans, mostSteps = 6, 20

func isMultiattack(name string) bool {
	return strings.HasPrefix(strings.ReplaceAll(strings.ToLower(name), "-", ""), "multiattack")
}

// routine is such an action, as its sentences are read in turn.
type routine struct {
	*reader
	leftover
	plans []plan
	// names has the words of each action's name.
	names [][]string
}

var (
	inForm   = opening(`(?:while |when )?in (?:its |his |her )?([a-z, -]+? form),? `)
	ofForm   = anywhere(` \([a-z ]+ form(?: only)?\)`)
	either   = opening(`(?:alternatively|or|otherwise),? `)
	acts     = opening(`(.{0,70}?)\b(?:(?:can|may) (?:then |also |instead )?)?(makes?|uses?|attacks) `)
	replaces = opening(`(?:it|he|she|the [^,]{1,50}?) (?:can|may) (?:replace (.+?) with (.+)|(?:use|make) (.+?) (?:in place of|instead of) (.+))`)
	onlyOnce = anywhere(`,? (?:but (?:it |he |she )?can(?: only)? use (.+?)(?: only)? once|(?:only|no more than) one of which can be (.+))$`)
	ifAble   = strings.NewReplacer(" if it can", "", " if available", "", " if able", "", " if it is able to", "", " if possible", "", " in any combination", " any", "(a) ", "", "(b) ", "",
		", each one with a different weapon", " different")
	drawn  = opening(`if it has an? [a-z]+ drawn, `)
	asMany = opening(`as many ([a-z ]+) as it has ([a-z]+)`)
	// besides is a spell that is cast apart from the attacks, or an alternative that hangs on something.
	besides = anywhere(` to cast .*|, or it [^,]* if .*`)
)

// readRoutine makes an ability of each plan. The first has the action's own name.
func (r *reader) readRoutine(a *action) {
	t := &routine{reader: r}
	if !t.readPlans(a) || !isMultiattack(a.name) && t.sways || t.borrow(a) {
		return
	}
	var done []effect.List
	for _, p := range t.plans {
		if a.played && slices.ContainsFunc(p.steps, func(step *action) bool { return !step.played && !slices.Contains(t.plans[0].steps, step) }) {
			t.left = sentences(a.Text)
			continue
		}
		ability := t.ability(p, a)
		if ability.Effects == "" || len(r.Abilities) >= mostRead || slices.Contains(done, ability.Effects) {
			continue
		}
		done = append(done, ability.Effects)
		if ability.Name = a.name; a.played {
			ability.Name = r.unique(a.name + " (" + p.unlike(t.plans[0]) + ")")
		}
		r.enable(a, ability)
		a.played = true
	}
	if a.played {
		a.left, a.sways = append(a.left, t.left...), a.sways || t.sways
	}
}

// readPlans reports whether an action's text gives any.
func (t *routine) readPlans(a *action) bool {
	if !containsAny(a.Text, "ttack", " use", " makes ") {
		return false
	}
	for _, other := range t.actions {
		name, _, _ := strings.Cut(other.name, "(")
		t.names = append(t.names, slices.DeleteFunc(stems(name), func(word string) bool { return word == "attack" || other.Section != Actions || other == a }))
	}
	for i, sentence := range sentences(strings.Replace(a.Text, ", each of which it can replace", ". It can replace one", 1)) {
		t.sentence = sentence
		if c := t.simplify(plain(sentence)); t.replace(c) || t.add(c) {
			continue
		} else if t.leave(string(c)); i == 0 && !isMultiattack(a.name) || t.plans == nil && provisos.in(string(c)) {
			return false
		} else if addsToRoutine(string(c)) {
			t.doubt()
		}
	}
	return t.plans != nil
}

// addsToRoutine tells a further attack or action from a limit, or from a swap that the creature can do without.
func addsToRoutine(text string) bool {
	if _, then, found := strings.Cut(text, ", "); found && strings.HasPrefix(text, "if ") {
		text = then
	}
	return containsAny(text, "attack", "use", "cast") && !containsAny(text, "replace", "in place of", "instead of", "attack like", "can't")
}

// simplify leaves to the GM the parts of a sentence that the attacks do not hang on, and counts a creature's heads as it starts with them.
func (t *routine) simplify(whole string) clause {
	c := clause(whole)
	c.skip(drawn)
	text := string(c)
	if containsAny(text, " to cast ", ", or it ") {
		text = besides().ReplaceAllString(text, "")
	}
	if _, m := c.seek("as many", asMany); m != nil {
		for _, trait := range t.actions {
			before, _, found := strings.Cut(plain(trait.Text), " "+m[2])
			if _, count, _ := strings.Cut(before, " has "); found && number(count) > 0 {
				text = strings.Replace(text, m[0], count+" "+m[1], 1)
			}
		}
	}
	if text != whole {
		t.remark()
	}
	if first, _, _ := strings.Cut(text, " "); slices.Contains(numerals, first) {
		text = "makes " + text
	}
	return clause(ifAble.Replace(text))
}

// borrow gives a legendary or bonus action the ability of the one action that it uses.
func (t *routine) borrow(a *action) bool {
	steps := t.plans[0].steps
	if len(t.plans) > 1 || len(steps) > 1 || a.Section == Actions {
		return false
	}
	used := t.Ability(steps[0].name)
	if used == nil || !steps[0].played || used.Uses != "" {
		return false
	}
	ability := *used
	ability.Name = a.name
	t.enable(a, ability)
	a.played, a.left, a.sways = true, append(a.left, t.left...), a.sways || t.sways
	return true
}

// ability carries out a plan. What has targets or uses of its own is used apart, and so takes no action.
func (t *routine) ability(p plan, of *action) (ability sheet.Ability) {
	var effects []effect.Effect
	ability.Range = metres(0)
	for _, step := range p.steps {
		switch used := t.Ability(step.name); {
		case step.attack != nil:
			effects = append(effects, effect.Effect{Do: effect.Attack, Weapon: step.name})
			if !step.attack.melee {
				ability.Range = new(max(*ability.Range, *metres(cmp.Or(step.attack.feet, mostFeet))))
			}
		case step.effects != nil:
			effects = append(effects, step.effects...)
		case step.played && used != nil && isMultiattack(of.name) && p.attacks():
			used.Free = true
		default:
			t.left, t.sways = sentences(of.Text), t.sways || step.played
		}
	}
	if !slices.ContainsFunc(effects, func(e effect.Effect) bool { return e.Do == effect.Attack }) {
		ability.Range = nil
	}
	ability.Effects = effect.NewList(effects...)
	return ability
}

// unlike names what tells a plan from the first.
func (p plan) unlike(first plan) string {
	var all, own []string
	for _, step := range p.steps {
		name := strings.NewReplacer("(", "", ")", "").Replace(ofOnly().ReplaceAllString(step.name, ""))
		if slices.Contains(all, name) {
			continue
		}
		if all = append(all, name); !slices.Contains(first.steps, step) {
			own = append(own, name)
		}
	}
	if len(all) <= 2 || own == nil {
		own = all
	}
	return strings.Join(own, ", ")
}

var ofOnly = anywhere(` \(.*(?i:only)\)`)

// add reads a sentence that follows on from the plans so far, or offers others.
func (t *routine) add(c clause) bool {
	form := c.take(inForm)
	apart := c.skip(either) || form != nil || strings.Contains(string(c), " instead")
	m := c.take(acts)
	if m == nil || provisos.in(m[1]) || containsAny(m[1], "can't", "doesn't", "replace", "in place of", "instead of", "attack ") || isGrave(m[1]) {
		return false
	}
	text, once := m[2]+" "+ofForm().ReplaceAllString(string(c), ""), []item(nil)
	if limit := onlyOnce().FindStringSubmatch(text); limit != nil {
		if text, once = strings.TrimSuffix(text, limit[0]), t.items(limit[1]+limit[2]); len(once) != 1 || len(once[0].options) != 1 {
			return false
		}
	}
	plans := t.alternatives(t.items(text), once)
	if plans == nil {
		return false
	}
	if form != nil || movements.in(m[1]) {
		t.remark()
	}
	follows := !slices.ContainsFunc(t.plans, plan.attacks) || !slices.ContainsFunc(plans, plan.attacks) || containsAny(m[0], "then", "also")
	if t.plans == nil || apart || !follows {
		t.plans = distinct(append(t.plans, plans...))
	} else {
		t.plans = product(t.plans, plans)
	}
	return true
}

func (p plan) attacks() bool {
	return slices.ContainsFunc(p.steps, func(a *action) bool { return a.attack != nil })
}

// product follows each of some plans with each of some others.
func product(firsts, seconds []plan) (all []plan) {
	for _, first := range firsts {
		for _, second := range seconds {
			all = append(all, plan{steps: slices.Concat(first.steps, second.steps)})
		}
	}
	return distinct(all)
}

func distinct(plans []plan) (all []plan) {
	for _, p := range plans {
		if len(all) < mostPlans && len(p.steps) <= mostSteps && !slices.ContainsFunc(all, func(o plan) bool { return slices.Equal(o.steps, p.steps) }) {
			all = append(all, p)
		}
	}
	return all
}

// replace reads a sentence that lets something stand in for some of the attacks.
func (t *routine) replace(c clause) bool {
	if t.plans == nil || !containsAny(string(c), "replace", "in place of", "instead of") {
		return false
	}
	if out, rest, _ := strings.Cut(string(c), ", "); strings.HasPrefix(out, "in place of ") || strings.HasPrefix(out, "instead of ") {
		c = clause(rest + " " + out)
	}
	m := c.take(replaces)
	if m == nil {
		return false
	}
	outs, ins := t.items(m[1]+m[4]), t.items(m[2]+m[3])
	if len(outs) != 1 || ins == nil || slices.ContainsFunc(ins[1:], func(i item) bool { return !i.or }) {
		return false
	}
	plans := slices.Clone(t.plans)
	for _, in := range ins {
		for _, other := range in.options {
			if other.attack == nil && other.effects == nil {
				t.remark()
				continue
			}
			for _, p := range t.plans {
				if kept := without(p.steps, outs[0]); len(kept) == len(p.steps)-outs[0].count {
					plans = append(plans, plan{steps: append(kept, slices.Repeat([]*action{other}, in.count)...)})
				}
			}
		}
	}
	t.plans = distinct(plans)
	return true
}

// without takes the last attacks that an item stands for out of some steps.
func without(steps []*action, out item) []*action {
	steps = slices.Clone(steps)
	for i := len(steps) - 1; i >= 0 && out.count > 0; i-- {
		if steps[i].attack != nil && (out.options == nil || slices.Contains(out.options, steps[i])) {
			steps, out.count = slices.Delete(steps, i, i+1), out.count-1
		}
	}
	return steps
}
