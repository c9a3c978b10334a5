package locale

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"riposte/engine/dice"
	"riposte/engine/effect"
	"riposte/engine/game"
)

// teller words the lists that share their names of let.
type teller struct {
	*Wording
	// shared are the lets that are said where they are read, and told those of them that have been.
	shared map[string]*effect.Effect
	told   map[*effect.Effect]*effect.Effect
	once   []effect.Effect
	// alone is set where the actor is the target. Target is then empty, or else names them.
	alone, several bool
	// leads is set if the first words come before a check too, and afterUser once the user has made the latest check.
	leads, afterUser bool
	target           Sentence
}

func (w *Wording) teller(once, each []effect.Effect) *teller {
	return &teller{
		Wording: w, shared: effect.SharedRolls(once, each), told: map[*effect.Effect]*effect.Effect{},
		once: once, target: w.say("sentence.target"),
	}
}

// said lists the effects that have words of their own.
func (t *teller) said(list []effect.Effect) (all []*effect.Effect) {
	for i := range list {
		if e := &list[i]; e.Do != effect.Let || t.shared[dice.FoldName(e.Name)] != e {
			all = append(all, e)
		}
	}
	return all
}

// sentences gives each check a sentence and its outcomes another, and one to each run of other effects.
func (t *teller) sentences(list []effect.Effect, lead Sentence) Sentence {
	var all []Sentence
	for rest := t.said(list); len(rest) > 0; lead = nil {
		run := slices.IndexFunc(rest, func(e *effect.Effect) bool { return e.Do == effect.Check })
		if run == 0 {
			words := t.provided(rest[0], t.check(rest[0]))
			if t.leads && lead != nil {
				words = t.say("join.label", lead, words)
			}
			all = append(all, words.capital(), t.outcomes(rest[0]).capital())
			rest = rest[1:]
			continue
		}
		if run < 0 {
			run = len(rest)
		}
		if words := t.clauses(rest[:run]); lead != nil {
			all = append(all, t.say("join.label", lead, words).capital())
		} else {
			all = append(all, words.capital())
		}
		rest = rest[run:]
	}
	return t.join("sentence.stop", all...)
}

func (t *teller) clauses(effects []*effect.Effect) Sentence {
	all := make([]Sentence, len(effects))
	for i, e := range effects {
		all[i] = t.clause(e, i > 0 && effects[i-1].Do == e.Do && effects[i-1].If == "" && e.If == "")
		if e.On == effect.OnSelf && !t.alone && !slices.Contains([]effect.Verb{effect.Check, effect.Let, effect.Note}, e.Do) {
			all[i] = t.say("sentence.on_self", all[i], value(e, "on", t.T("sentence.user")))
		}
		if test := t.test(e); len(effects) == 1 {
			all[i] = t.provided(e, all[i])
		} else if test != nil {
			all[i] = t.asides(all[i], test)
		}
	}
	return t.join("join.list", all...)
}

func (t *teller) test(e *effect.Effect) Sentence {
	if name, _ := effect.ShareOf(e.If); slices.Contains([]string{"loss", "loss>0", "loss>=1"}, name) && !t.owned["loss"] && !strings.ContainsAny(string(e.If), "/*") {
		return value(e, "if", t.T("sentence.if_wounds"))
	} else if name == "target.hp>0" {
		return value(e, "if", t.T("sentence.if_stands"))
	}
	return t.around("sentence.if", t.formula(e, "if"))
}

func (t *teller) provided(e *effect.Effect, words Sentence) Sentence {
	if test := t.test(e); test != nil {
		return t.say("sentence.provided", test, words)
	}
	return words
}

func (t *teller) formula(e *effect.Effect, key string) Sentence {
	f := *e.Formula(key)
	name, _ := effect.ShareOf(f)
	let := t.shared[name]
	switch {
	case f == "total" && t.afterUser || let != nil && let.Be == "total" && t.isOnce(let):
		return value(e, key, t.T("sentence.users_total", t.Formula("total")))
	case let == nil:
		return value(e, key, t.Spell(f, WhoseIn(e, key, t.alone)))
	}
	return value(e, key, t.Formula(let.Be))
}

func (t *teller) isOnce(e *effect.Effect) bool {
	return effect.Any(t.once, func(o *effect.Effect) bool { return o == e })
}

// clause words one effect. Again is set if the one before it had the same verb.
func (t *teller) clause(e *effect.Effect, again bool) Sentence {
	switch e.Do {
	case effect.Damage:
		return t.damage(e)
	case effect.Heal:
		return t.asides(t.say("sentence.heal", t.amount(e)), t.flag(e.FromZero, e, "from_zero", "ability.from_zero"), t.eachRolls(e))
	case effect.Afflict:
		return t.condition(e)
	case effect.Set:
		return t.set(e)
	case effect.Cure:
		return t.say("sentence.cure", value(e, "name", t.Condition(e.Name)))
	case effect.Spend:
		if regained, err := strconv.Atoi(string(e.Amount)); err == nil && regained < 0 {
			return t.say("sentence.regain", value(e, "amount", strconv.Itoa(-regained)), value(e, "resource", e.Resource))
		}
		return t.say("sentence.spend", t.formula(e, "amount"), value(e, "resource", e.Resource))
	case effect.Check:
		return t.asides(t.check(e), t.outcomes(e))
	case effect.Attack:
		weapon := t.asides(value(e, "weapon", cmp.Or(e.Weapon, t.T("sentence.any_weapon"))), t.around("sentence.modifier", t.formula(e, "modifier")))
		if again {
			return weapon
		}
		return t.say("sentence.attack", weapon)
	case effect.Draw:
		return t.asides(t.say("sentence.draw", value(e, "table", t.Name(e.Table, Alone))), t.around("sentence.at", t.formula(e, "at")))
	case effect.Let:
		return t.say("sentence.let", value(e, "name", e.Name), t.formula(e, "be"))
	case effect.Note:
		return t.say("sentence.note", value(e, "text", e.Text))
	default:
		return value(e, "do", t.T("sentence.release"))
	}
}

var shareKeys = map[effect.Share]string{effect.Halved: "sentence.half", effect.Twice: "sentence.double"}

func (t *teller) amount(e *effect.Effect) Sentence {
	if name, share := effect.ShareOf(e.Amount); t.shared[name] != nil && share != effect.Whole {
		return t.say(shareKeys[share]+"_of", t.formula(e, "amount")).as(e, "amount")
	}
	return t.formula(e, "amount")
}

// eachRolls remarks on dice that are rolled anew for each of several targets.
func (t *teller) eachRolls(e *effect.Effect) Sentence {
	f := e.Amount
	if name, _ := effect.ShareOf(f); t.shared[name] != nil && !t.isOnce(t.shared[name]) {
		f = t.shared[name].Be
	}
	rolls := slices.ContainsFunc(effect.Word.FindAllString(string(f), -1), func(word string) bool {
		sum, err := dice.ParseFormula(word)
		return err == nil && sum.HasDice()
	})
	return t.flag(rolls && t.several && !t.alone, e, "amount", "sentence.each_rolls")
}

func (t *teller) damage(e *effect.Effect) Sentence {
	name, share := effect.ShareOf(e.Amount)
	let := t.shared[name]
	if first := t.told[let]; first != nil && share != effect.Whole && strings.EqualFold(first.Type, e.Type) && first.ArmourHelps == e.ArmourHelps {
		return value(e, "amount", t.T(shareKeys[share]))
	}
	if let != nil && share == effect.Whole {
		t.told[let] = e
	}
	words := t.say("sentence.damage", t.amount(e))
	if e.Type != "" {
		words = t.say("sentence.damage.typed", t.amount(e), value(e, "type", e.Type))
	}
	return t.asides(words, t.flag(e.ArmourHelps, e, "armour_helps", "ability.armour_helps"), t.eachRolls(e))
}

func (t *teller) condition(e *effect.Effect) Sentence {
	var remarks []Sentence
	if is := e.Is; is != nil && t.Rules.Listed(e.Name) == nil {
		if is.Modifier != 0 {
			remarks = append(remarks, value(e, "is.modifier", t.T("sentence.modifies."+string(cmp.Or(is.Applies, effect.OnAll)), is.Modifier)))
		}
		remarks = append(remarks, t.around("sentence.turn_damage", value(e, "is.damage", formula(is.Damage))),
			t.around("sentence.turn_healing", value(e, "is.healing", formula(is.Healing))))
	}
	if save := t.EndingSave(e.Name); save != nil && (save.If == "" || e.Value != "" && e.Value != "1") {
		key := "sentence.until_save"
		if namesSave(save.Score) {
			key = "sentence.until_named_save"
		}
		remarks = append(remarks, t.say(key, value(nil, "", t.Spell(save.Score, Alone)), t.around(t.Own("sentence.needs"), t.formula(e, "value"))))
	} else if e.Value != "1" {
		remarks = append(remarks, t.around("sentence.value", t.formula(e, "value")))
	}
	words := t.asides(t.say("sentence.condition", value(e, "name", t.Condition(e.Name))), remarks...)
	lasts := t.around("sentence.turns", t.formula(e, "turns"))
	if e.Until != "" {
		lasts = t.around("join.aside", value(e, "until", t.T("write.until="+string(e.Until))))
	}
	return slices.Concat(words, lasts, t.around("join.aside", t.flag(e.Sustained, e, "sustained", "ability.sustained")))
}

// set says by how much a value goes up or down, if that is all that it does.
func (t *teller) set(e *effect.Effect) Sentence {
	label, to := t.Name(e.Name, Alone), t.formula(e, "to")
	if rest, found := strings.CutPrefix(to.String(), label); found && strings.IndexAny(strings.TrimSpace(rest), "+-") == 0 {
		return t.say("sentence.shift", value(e, "name", label), value(e, "to", strings.Replace(strings.TrimSpace(rest), "-", "−", 1)))
	}
	return t.say("sentence.set", value(e, "name", label), to)
}

// CheckOf returns the check that an effect makes, or nil.
func (w *Wording) CheckOf(e *effect.Effect) *game.CheckRules {
	if e.Check == "" && len(w.Rules.Checks) == 1 {
		return w.Rules.Checks[0]
	}
	return w.Rules.Check(e.Check)
}

func (t *teller) check(e *effect.Effect) Sentence {
	who, name := t.target, e.Check
	if e.On == effect.OnSelf && !t.alone {
		who = value(e, "on", t.T("sentence.user"))
	}
	if c := t.CheckOf(e); c != nil {
		name = cmp.Or(c.Label, c.Key)
	}
	verb := value(e, "check", t.T("sentence.named_check", name))
	if key := "sentence.check." + cmp.Or(e.Check, name); t.Has(key) {
		verb = value(e, "check", t.T(key))
	}
	given := func(key string) Sentence {
		if *e.Formula(key) == "0" {
			return nil
		}
		return t.around(t.Own("sentence."+key), t.formula(e, key))
	}
	score := given("score")
	if e.Check == "save" && namesSave(e.Score) {
		verb, score = value(e, "check", t.T("sentence.named_save")), t.around("sentence.named_save.score", t.formula(e, "score"))
	}
	words := t.say("sentence.check", t.around("sentence.who", who), verb, score, given("needs"))
	t.afterUser = e.On == effect.OnSelf && !t.alone
	return t.asides(words, t.flag(e.Keep != "", e, "keep", "sentence.keep."+string(e.Keep)))
}

// namesSave reports whether a score's own label says that it is a save, as that of con_save does.
func namesSave(score effect.Formula) bool { return strings.HasSuffix(string(score), "_save") }

// Outcomes lists those of an effect's check as they are told: a failure, and then from the worst up.
func (w *Wording) Outcomes(e *effect.Effect) (all []game.Outcome) {
	if c := w.CheckOf(e); c != nil {
		all = slices.Clone(c.Outcomes)
	}
	slices.Reverse(all)
	slices.SortStableFunc(all, func(a, b game.Outcome) int {
		return game.Truth(b.Key == game.Failure) - game.Truth(a.Key == game.Failure)
	})
	return all
}

// Upon words an outcome as the start of what follows it: "on a failure".
func (w *Wording) Upon(o game.Outcome) string {
	if key := "sentence.upon." + o.Key; w.Has(key) && strings.EqualFold(w.Outcome(o), w.label("outcome", o.Key)) {
		return w.T(key)
	}
	return w.T("sentence.upon", w.Outcome(o))
}

func (t *teller) outcomes(e *effect.Effect) Sentence {
	var all []Sentence
	for _, o := range t.Outcomes(e) {
		if words := t.clauses(t.said(e.Then[o.Key])); words != nil {
			all = append(all, t.say("sentence.outcome", value(nil, "", t.Upon(o)), words))
		}
	}
	return t.join("sentence.semicolon", all...)
}
