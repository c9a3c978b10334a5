package byhand

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"riposte/engine/effect"
	"riposte/engine/fight"
	"riposte/engine/game"
	"riposte/engine/sheet"
	"riposte/ui/internal/table"
)

// check is the dialog that asks a check of one, some or all. It takes no notice of whose go it is.
type check struct {
	GM
	rollers selection
	// key is the check's, and score the name that it is made with, if any.
	key, score string
	// ability is added to a skill, where the system rolls the two together.
	ability               string
	needs, modifier, text string
	// damage and condition follow on a failure.
	damage, condition string
	half              bool
	keep              effect.Keep
	focus             string
}

// score is a number of the sheet that a check can be made with.
type score struct{ name, label string }

// HasChecks reports whether the rules have any.
func (gm GM) HasChecks() bool { return len(gm.State().Ruleset.Game().Checks) > 0 }

// Check opens it, for some combatants or else for the whole party.
func (gm GM) Check(rollers ...int) { gm.check(rollers...) }

func (gm GM) check(rollers ...int) *check {
	d := &check{GM: gm, rollers: selection{who: rollers}}
	if len(rollers) == 0 {
		d.rollers = selection{who: gm.party(), guessed: true}
	}
	if gm.HasChecks() {
		gm.Open(&table.StepDialog{Table: gm.Table, Title: "hand.check", Label: "play.roll", Fill: d.fill})
	}
	return d
}

func (gm GM) party() (all []int) {
	for who := range gm.State().Combatants {
		if c := &gm.State().Combatants[who]; c.Side == sheet.PC && c.Stands() {
			all = append(all, who)
		}
	}
	return all
}

// checkCommands has one for each check, and for each score that it is made with.
func (gm GM) checkCommands() (commands []table.Command) {
	for _, c := range gm.State().Ruleset.Game().Checks {
		add := func(label, score string) {
			commands = append(commands, table.Command{Label: label, Run: func() {
				d := gm.check()
				d.key, d.score = c.Key, score
			}})
		}
		title := strings.TrimSuffix(gm.Tr.T("hand.check"), "…")
		if c.Rolled != nil {
			title = c.Title()
			add(title+"…", "")
		}
		for _, s := range gm.scores(c) {
			add(gm.Tr.T("join.label", title, s.label)+"…", s.name)
		}
	}
	return commands
}

// scores lists those that suit a check. One named after a check, as dex_save is after save, is for that one alone.
func (gm GM) scores(c *game.CheckRules) []score {
	rules := gm.State().Ruleset.Game()
	var all []score
	for _, name := range gm.System.Abilities() {
		all = append(all, score{name, gm.Tr.T(gm.State().Ruleset.Key() + ".ability." + name)})
	}
	// Where the score is added to a roll, a field that a value is derived from is seldom what is added.
	adds := game.Uses(game.ScoreSlot, c.Totalled)
	for i, f := range rules.Game.Fields {
		if cmp.Or(f.Kind, sheet.NumberKind) == sheet.NumberKind && (!adds || !derivedFrom(rules.Game.Derived, f.Key) && !toBeat(rules, i)) {
			all = append(all, score{f.Key, f.Title()})
		}
	}
	for i, d := range rules.Game.Derived {
		if !adds || !toBeat(rules, rules.Slots.Derived+i) {
			all = append(all, score{d.Key, d.Title()})
		}
	}
	owner := func(s score) int {
		return slices.IndexFunc(rules.Checks, func(c *game.CheckRules) bool { return strings.HasSuffix(s.name, "_"+c.Key) })
	}
	at := slices.Index(rules.Checks, c)
	if !slices.ContainsFunc(all, func(s score) bool { return owner(s) == at }) {
		at = -1
	}
	return slices.DeleteFunc(all, func(s score) bool { return owner(s) != at || !c.ReadsScore() })
}

// toBeat reports whether a number of the sheet is what attacks must reach, as armour class is, and so nothing to roll with.
func toBeat(rules *game.Rules, slot int) bool {
	attack := rules.Game.Attack
	return rules.Attack != nil && attack.Defence == "" && len(attack.Defences) == 0 && game.Uses(rules.Slots.Frame+slot, rules.Attack.Hits)
}

func derivedFrom(derived []game.Derived, key string) bool {
	return slices.ContainsFunc(derived, func(d game.Derived) bool {
		return slices.Contains(strings.FieldsFunc(string(d.Formula), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' }), key)
	})
}

func (d *check) fill(page *table.Page, n *table.Numbers) fight.Step {
	rules := d.State().Ruleset.Game()
	if len(rules.Checks) == 0 {
		return fight.Apply{}
	}
	chosen := cmp.Or(rules.Check(d.key), rules.Checks[0])
	d.key = chosen.Key
	names, who := d.rollers.offer(d.GM, page, true)
	who.Controls = append(who.Controls, table.Action("party", "*", d.Tr.T("hand.check.party"), func() { d.rollers = selection{who: d.party()} }))
	needs, modifier := d.needsField(), table.Number("modifier", d.KeyLabel("modifier"), &d.modifier)
	page.Rows = []table.Row{who, d.what(page, chosen), d.withAbility(page), table.Line(append([]table.Control{needs, modifier}, d.keeps()...)...), d.consequences(), table.Line(table.Field("text", d.Tr.T("hand.check.title"), 24, &d.text))}
	page.Digits, page.Focus, page.Keys = needs.ID, d.focus, d.Tr.T("hand.check.keys")

	page.Title = cmp.Or(strings.TrimSpace(d.text), page.Title)
	made := effect.Effect{Do: effect.Check, Check: d.key, Keep: d.keep, Score: sum(n.Whole(modifier.Label, d.modifier), d.score, d.ability)}
	if strings.TrimSpace(d.needs) != "" {
		made.Needs = effect.Formula(strconv.Itoa(n.Whole(needs.Label, d.needs)))
	}
	once := d.follow(&made, chosen, n)
	return fight.Apply{Targets: names, Once: once, Effects: effect.NewList(made), Text: strings.TrimSpace(d.text)}
}

// keeps offers to roll twice, where the system has words for that.
func (d *check) keeps() []table.Control {
	set := "play." + d.State().Ruleset.Key() + ".keep."
	if !d.Tr.Has(set) {
		return nil
	}
	return []table.Control{table.PickOf("keep", "", []effect.Keep{"", effect.Better, effect.Worse}, &d.keep, func(k effect.Keep) string { return d.Tr.T(set + string(k)) })}
}

func sum(modifier int, names ...string) effect.Formula {
	var terms []string
	for _, name := range names {
		if name != "" {
			terms = append(terms, "target."+name)
		}
	}
	if terms == nil {
		return effect.Formula(strconv.Itoa(modifier))
	}
	if modifier != 0 {
		terms = append(terms, "("+strconv.Itoa(modifier)+")")
	}
	return effect.Formula(strings.Join(terms, " + "))
}

// More scores than these are a list to pick from.
const mostScores = 8

func (d *check) what(page *table.Page, chosen *game.CheckRules) (row table.Row) {
	var keys, names []string
	for _, c := range d.State().Ruleset.Game().Checks {
		keys = append(keys, c.Key)
	}
	if len(keys) > 1 {
		pick := table.PickOf("check", "", keys, &d.key, d.CheckTitle)
		row.Controls, page.Down = append(row.Controls, pick), func(by int) { table.Cycle(pick.Options(), by) }
	}
	labels := map[string]string{"": d.Tr.T("hand.check.no_score")}
	if chosen.Rolled != nil {
		names = []string{""}
	}
	for _, s := range d.scores(chosen) {
		names, labels[s.name] = append(names, s.name), s.label
	}
	if !slices.Contains(names, d.score) {
		d.score = names[0]
	}
	label := func(name string) string { return labels[name] }
	chips := table.Chips("score", names, &d.score, label)
	page.Across = func(by int) { table.Cycle(chips, by) }
	if len(names) > mostScores {
		row.Controls = append(row.Controls, table.PickOf("score", "", names, &d.score, label))
	} else if len(names) > 1 {
		row.Controls = append(row.Controls, chips...)
	}
	return row
}

// withAbility offers one to go with a skill of the table's own, where the system has words for that.
func (d *check) withAbility(page *table.Page) table.Row {
	set, abilities := d.State().Ruleset.Key()+".ability.", d.System.Abilities()
	if !d.Tr.Has("play."+set+"with") || d.score == "" || slices.Contains(abilities, d.score) {
		d.ability = ""
		return table.Row{}
	}
	chips := table.Chips("ability", append([]string{""}, abilities...), &d.ability, func(name string) string {
		if name == "" {
			return d.Tr.T("value.none")
		}
		return d.Tr.T(set + name)
	})
	if page.Down == nil {
		page.Down = func(by int) { table.Cycle(chips, by) }
	}
	return table.Line(append([]table.Control{{Kind: table.Muted, Text: d.Tr.T("play." + set + "with")}}, chips...)...)
}

// needsField goes on to the damage at a space, so that "13 2d6 fire" is typed in one go.
func (d *check) needsField() table.Control {
	field := table.Number("needs", d.Tr.T("hand.check.needs"), &d.needs)
	field.Edit = func(text string) {
		needs, damage, spaced := strings.Cut(strings.TrimLeft(strings.ReplaceAll(text, "\u3000", " "), " "), " ")
		if d.needs, d.focus = needs, ""; spaced {
			d.damage, d.focus = cmp.Or(damage, d.damage), "damage"
		}
	}
	return field
}

func (d *check) consequences() table.Row {
	damage := table.Field("damage", d.Tr.T("hand.check.failure"), 12, &d.damage)
	damage.Hint = d.Tr.T("hand.check.damage")
	names, labels := []string{""}, map[string]string{"": d.Tr.T("hand.check.no_condition")}
	for _, known := range d.known() {
		names, labels[known.Name] = append(names, known.Name), known.Called()
	}
	row := table.Line(damage, table.PickOf("condition", "", names, &d.condition, func(name string) string { return labels[name] }))
	if d.damage != "" {
		half := table.Flag("half", d.Tr.T("hand.check.half"), &d.half)
		half.Key = "F2"
		row.Controls = append(row.Controls, half)
	}
	return row
}

// rolledHarm names the damage, which is rolled once for all.
const rolledHarm = "rolled_harm"

// follow gives a check what follows from its outcomes, and returns what must be run before it.
func (d *check) follow(made *effect.Effect, c *game.CheckRules, n *table.Numbers) (once effect.List) {
	text, kind := d.splitDamage(d.damage)
	if amount := n.Formula(d.Tr.T("hand.check.failure"), text); amount != nil && n.Err == nil {
		once = effect.NewList(effect.Effect{Do: effect.Let, Name: rolledHarm, Be: effect.Formula(amount.String())})
	}
	for rank, o := range c.Outcomes {
		var list []effect.Effect
		if amount := d.harmOn(o, c.Fails(rank)); amount != "" && once != "" {
			list = []effect.Effect{{Do: effect.Damage, Amount: amount, Type: kind}}
		}
		for _, known := range d.known() {
			if known.Name == d.condition && c.Fails(rank) {
				list = append(list, d.inflict(known))
			}
		}
		if list == nil {
			continue
		}
		if made.Then == nil {
			made.Then = effect.Branches{}
		}
		made.Then[o.Key] = list
	}
	return once
}

// harmOn returns the damage of an outcome, if it has any. A game of four degrees has none at best, and double at worst.
func (d *check) harmOn(o game.Outcome, fails bool) effect.Formula {
	switch {
	case o.Key == "critical_"+game.Failure:
		return rolledHarm + " * 2"
	case fails:
		return rolledHarm
	case d.half && o.Key != "critical_"+game.Success:
		return rolledHarm + " / 2"
	}
	return ""
}

func (gm GM) inflict(known fight.Afflict) effect.Effect {
	e := effect.Effect{Do: effect.Afflict, Name: known.Name}
	if gm.State().Ruleset.Game().Listed(known.Name) == nil {
		e.Name, e.Is = known.Called(), &effect.Condition{Modifier: known.Modifier, Applies: known.Applies, Damage: known.Damage, Healing: known.Healing}
	}
	if known.Ends == fight.AfterTurns {
		e.Turns = effect.Formula(strconv.Itoa(known.Turns))
	}
	return e
}
