package byhand

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"riposte/engine/effect"
	"riposte/engine/fight"
	"riposte/engine/game"
	"riposte/engine/typed"
	"riposte/ui/internal/table"
)

// condition is the dialog that puts a condition on one or several, as typed.
type condition struct {
	GM
	bearers                selection
	name, modifier, length string
	perTurn, value         string
	how                    change
	lasting                bool
	applies                effect.Applies
	ends                   fight.Ends
	of, source             int
}

// Afflict opens it, for some combatants or else for whoever acts.
func (gm GM) Afflict(bearers ...int) { gm.afflict(bearers...) }

func (gm GM) afflict(bearers ...int) *condition {
	d := &condition{GM: gm, bearers: selection{who: bearers}, length: "1", applies: effect.OnAll, ends: fight.WhenRemoved, how: damage, of: fight.Nobody, source: fight.Nobody}
	if len(bearers) == 0 && gm.current(fight.Nobody) != fight.Nobody {
		d.bearers = selection{who: []int{gm.current(fight.Nobody)}, guessed: true}
	}
	gm.open("hand.condition", d.fill)
	return d
}

// revalue opens the dialog that changes the value of a listed condition, and nothing else about it.
func (gm GM) revalue(who int, k fight.Condition) {
	value := strconv.Itoa(k.Value)
	fill := func(page *table.Page, n *table.Numbers) fight.Step {
		field := table.Number("value", k.Called(), &value)
		field.Overtyped = true
		page.Rows, page.Focus, page.Down = []table.Row{table.Line(field)}, field.ID, func(by int) { field.Step(-by) }
		set := effect.Effect{Do: effect.Set, Name: k.Name, To: effect.Formula(strconv.Itoa(n.Whole(field.Label, value)))}
		return fight.Apply{Targets: []string{gm.Name(who)}, Effects: effect.NewList(set), Text: gm.Tr.T("hand.revalued")}
	}
	gm.Open(&table.StepDialog{Table: gm.Table, Title: "hand.revalued", About: gm.Name(who), Fill: fill})
}

// known lists the conditions to pick from: the campaign's, and any others of the fight's game.
func (gm GM) known() []fight.Afflict {
	all := gm.Conditions()
	for _, l := range gm.State().Ruleset.Game().Conditions {
		if !slices.ContainsFunc(all, func(known fight.Afflict) bool { return known.Name == l.Key }) {
			all = append(all, fight.Afflict{Condition: effect.Condition{Name: l.Key, Label: l.Label}})
		}
	}
	return all
}

// listed returns the game's condition that the name gives, with the value that may follow it: "Poisoned 13".
func (d *condition) listed() (_ *game.Listed, value string) {
	name := typed.Fold(strings.TrimSpace(d.name))
	stem := strings.TrimRight(name, "0123456789")
	for _, l := range d.State().Ruleset.Game().Conditions {
		switch titles := []string{typed.Fold(l.Title()), typed.Fold(l.Key)}; {
		case slices.Contains(titles, name):
			return l, d.value
		case slices.Contains(titles, strings.TrimSpace(stem)):
			return l, name[len(stem):]
		}
	}
	return nil, ""
}

// take fills the fields in from one of the campaign's conditions.
func (d *condition) take(known fight.Afflict) {
	d.name, d.modifier, d.perTurn, d.how, d.lasting = known.Called(), "", "", damage, known.Lasting
	d.applies, d.ends, d.length = cmp.Or(known.Applies, effect.OnAll), cmp.Or(known.Ends, fight.WhenRemoved), strconv.Itoa(max(known.Turns, 1))
	if known.Healing != nil {
		d.how = heal
	}
	if known.Modifier != 0 {
		d.modifier = strconv.Itoa(known.Modifier)
	}
	if amount := cmp.Or(known.Damage, known.Healing); amount != nil {
		d.perTurn = amount.String()
	}
	if known.Ends == fight.AfterSeconds {
		d.length = d.Tr.Number(known.Seconds.String())
	}
}

// More than these would crowd the page; typing a name's start finds the rest.
const mostKnown = 12

// offerKnown offers the campaign's conditions: all of them, or those that start as the name does.
func (d *condition) offerKnown() (chips []table.Control) {
	all := d.known()
	chosen := slices.IndexFunc(all, func(known fight.Afflict) bool { return known.Called() == d.name })
	for _, known := range all[max(0, chosen+2-mostKnown):] {
		title := known.Called()
		if len(chips) < mostKnown && (chosen >= 0 || strings.HasPrefix(typed.Fold(title), typed.Fold(d.name))) {
			chips = append(chips, table.Control{Kind: table.Chip, ID: "known." + title, Text: title, On: title == d.name, Press: func() { d.take(known) }})
		}
	}
	return chips
}

func (d *condition) fill(page *table.Page, n *table.Numbers) fight.Step {
	names, who := d.bearers.offer(d.GM, page, true)
	known := d.offerKnown()
	perTurn := table.Field("per_turn", d.Tr.T("hand.per_turn"), 8, &d.perTurn)
	page.Rows = []table.Row{
		who, table.Line(table.Field("name", d.Tr.T("fight.key.name"), 20, &d.name)), table.Line(known...),
		table.Line(table.Number("modifier", d.Tr.T("field.condition.modifier"), &d.modifier), table.PickOf("applies", "", d.rolls(), &d.applies, d.appliesLabel)),
		table.Line(perTurn, table.PickOf("heals", "", []change{damage, heal}, &d.how, func(c change) string { return d.Tr.T("hand.per_turn." + string(c)) })),
	}
	page.Focus, page.Keys, page.Down = "name", d.Tr.T("hand.condition.keys"), func(by int) { table.Cycle(known, by) }
	step := fight.Afflict{Condition: effect.Condition{Name: d.name, Applies: d.applies, Modifier: n.Whole(d.Tr.T("field.condition.modifier"), d.modifier)}}
	if d.how == heal {
		step.Healing = n.Formula(perTurn.Label, d.perTurn)
	} else {
		step.Damage = n.Formula(perTurn.Label, d.perTurn)
	}
	listed, value := d.listed()
	if listed != nil {
		field := table.Number("value", d.Tr.T("hand.value"), &d.value)
		field.Hint, field.Text = "1", value
		page.Rows = append(page.Rows[:3], table.Line(field))
		step.Condition = effect.Condition{Name: listed.Key, Value: cmp.Or(n.Whole(field.Label, cmp.Or(value, "1")), -1)}
	}
	page.Rows = append(page.Rows, d.end(&step, n)...)
	if len(names) == 1 {
		step.Actor = names[0]
	} else if len(names) > 1 {
		step.Actors = &names
	}
	if d.name != "" && listed == nil && n.Err == nil {
		page.Links = []table.Control{table.Action("keep", "", d.Tr.T("hand.condition.keep"), func() { d.SaveCondition(step) })}
	}
	return step
}

func (d *condition) timed() bool {
	_, clock := d.State().Board.Clock()
	return clock
}

func (d *condition) rolls() []effect.Applies {
	if d.timed() {
		return []effect.Applies{effect.OnAll, effect.OnAttack, effect.OnDefence}
	}
	return effect.AllApplies()
}

func (d *condition) appliesLabel(a effect.Applies) string {
	return d.Tr.T(d.Tr.Wording(d.State().Ruleset.Game()).Own("hand.applies." + string(a)))
}

// end gives the step its end, and returns the rows that choose it.
func (d *condition) end(step *fight.Afflict, n *table.Numbers) []table.Row {
	ends := []fight.Ends{fight.WhenRemoved, fight.AfterTurns, fight.AtActionStart, fight.AtNextActionEnd}
	if d.timed() {
		ends = append(ends, fight.AtActionEnd, fight.AfterSeconds)
	} else if d.ends == fight.AtActionEnd {
		d.ends = fight.AtNextActionEnd // One that ended with the go in which it was put on would do nothing.
	}
	label := d.Tr.T("hand.ends")
	row := table.Line(table.PickOf("ends", label, ends, &d.ends, func(e fight.Ends) string { return d.Tr.T("hand.ends." + string(e)) }))
	step.Ends = d.ends
	switch d.ends {
	case fight.AfterTurns:
		step.Turns = n.Whole(label, d.length)
		row.Controls = append(row.Controls, table.Number("length", "", &d.length))
	case fight.AfterSeconds:
		step.Seconds = n.Tenths(label, d.length)
		row.Controls = append(row.Controls, table.Number("length", "", &d.length))
	case fight.AtActionStart, fight.AtActionEnd, fight.AtNextActionEnd:
		step.Of = d.NameOrNone(d.of)
		row.Controls = append(row.Controls, d.pickOr("of", "", "hand.ends.bearer", &d.of))
	default:
		step.Lasting = d.lasting
		if !d.State().Interlude {
			row.Controls = append(row.Controls, table.Flag("lasting", d.Tr.T("hand.lasting"), &d.lasting))
		}
	}
	if d.State().Interlude { // Whatever has no end of its own is lasting there.
		return []table.Row{row}
	}
	source := d.pickOr("source", d.Tr.T("hand.source"), "hand.source.none", &d.source)
	if step.Lasting { // The row stays, so that Apply does not move from under the mouse.
		source.Text, source.Refusal = d.Tr.T("hand.source.none"), d.Tr.T("hand.source.outlasted")
	} else {
		step.Source = d.NameOrNone(d.source)
	}
	return []table.Row{row, table.Line(source)}
}

// pickOr offers every combatant, and first what Nobody stands for.
func (gm GM) pickOr(id, label, nobody string, who *int) table.Control {
	pick := gm.PickTarget(id, label, fight.Nobody, who)
	none := table.Control{Kind: table.Chip, Text: gm.Tr.T(nobody), On: *who == fight.Nobody, Press: func() { *who = fight.Nobody }}
	if none.On {
		pick.Text = none.Text
	}
	others := pick.Options
	pick.Options = func() []table.Control { return append([]table.Control{none}, others()...) }
	return pick
}
