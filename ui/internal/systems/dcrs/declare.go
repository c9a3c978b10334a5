package dcrs

import (
	"slices"
	"strconv"

	"riposte/engine"
	"riposte/engine/dcrs"
	"riposte/ui/internal/fight/table"
)

func (d *action) declaration() table.Page {
	modes := table.Chips("mode", []mode{attack, feint, other, pass}, &d.Mode, func(m mode) string { return d.Tr.T("play.dcrs.mode." + string(m)) })
	page := table.Page{
		ID: "declare", Title: d.Tr.T("play.acts", d.Name(d.who)), Rows: []table.Row{table.Line(modes...)},
		Across: func(by int) { table.Cycle(modes, by) }, Keys: d.Tr.T("play.dcrs.keys.mode"),
	}
	if d.Mode != attack {
		d.Answers = d.Answers[:1]
	}
	if d.Mode == attack || d.Mode == feint {
		d.declareStrike(&page)
	} else {
		d.declareOther(&page)
	}
	return page
}

func (d *action) adjustments(modifier, bonus *string) []table.Control {
	return []table.Control{
		table.Field("modifier", d.Tr.T("fight.key.modifier"), 4, modifier),
		table.Field("bonus", d.Tr.T("fight.key.bonus"), 4, bonus),
	}
}

func (d *action) declareOther(page *table.Page) {
	if d.Mode == other {
		ability := table.PickOf("ability", d.Tr.T("fight.key.ability"), append([]string{""}, dcrs.Abilities()...), &d.Ability, func(a string) string {
			if a == "" {
				return d.Tr.T("value.none")
			}
			return d.Tr.T("dcrs.ability." + a)
		})
		page.Rows = append(page.Rows, table.Line(table.Field("text", d.Tr.T("fight.key.text"), 30, &d.Text)),
			table.Line(append([]table.Control{ability}, d.adjustments(&d.Modifier, &d.Bonus)...)...))
	}
	step, attempt := d.try(nil)
	page.Accept = table.Control{Text: d.Tr.T("play.resolve"), Press: func() {
		if a := d.Rolls.Advance(d.State(), step); a.Complete() {
			d.Commit(a.Trial)
		}
	}}
	page.Rows = append(append(page.Rows, d.warnings()...), d.Workings(attempt.Trial.Entry.Details)...)
	d.AskRoll(page, &d.Rolls, attempt)
	d.Refuse(page, attempt.Refusal)
}

func (d *action) declareStrike(page *table.Page) {
	targets := d.Targets("target", d.who, &d.Answers[0].Target)
	page.Letter, page.Down = table.ByLetter(targets), func(by int) { table.Cycle(targets, by) }
	page.Keys = d.Tr.T("play.dcrs.keys.declare")
	weapon := table.PickOf("weapon", d.Tr.T("fight.key.weapon"), weaponNames(&d.State().Combatants[d.who]), &d.Weapon, d.weaponLabel)
	page.Rows = append(page.Rows, d.targetRow(), table.Line(append([]table.Control{weapon}, d.adjustments(&d.Modifier, &d.Bonus)...)...))
	page.Rows = append(page.Rows, d.warnings()...)

	// The defence is chosen later, so one left from an earlier try must not refuse the declaration.
	d.Sustain = false
	for i := range d.Answers {
		d.Answers[i] = answer{Target: d.Answers[i].Target}
	}
	step, attempt := d.try(d.Answers)
	page.Rows = append(page.Rows, d.Workings(d.own(attempt))...)
	page.More = []table.Control{table.Flag("waive", d.Tr.T("play.waive"), &d.Waive)}
	page.Accept = table.Control{Text: d.Tr.T("play.roll"), Press: func() { d.roll(attempt.Needs[0]) }}
	if d.Refuse(page, attempt.Refusal); attempt.Refusal != nil {
		return
	}
	if slot := d.Rolls.Slot(attempt.Needs[0].Key); !slot.Made || slot.Text != "" {
		d.AskRoll(page, &d.Rolls, table.Attempt{Needs: attempt.Needs[:1], Stuck: true})
	}
	if len(d.Answers) > 1 {
		page.Rows = append(page.Rows, table.Say(table.Muted, d.Tr.T("play.dcrs.first_target", d.Name(d.Answers[0].Target))))
		step, attempt = d.try(d.Answers[:1])
	}
	page.ShowChances(d.Ask(d.State(), step, attempt.Trial.Entry.Rolls()))
}

func (d *action) weaponLabel(name string) string {
	if name == dcrs.Unarmed {
		return d.Tr.T("dcrs.weapon.unarmed")
	}
	return name
}

func (d *action) targetRow() table.Row {
	row := table.Line(d.PickTarget("target", d.Tr.T("fight.key.target"), d.who, &d.Answers[0].Target))
	for i := 1; i < len(d.Answers); i++ {
		row.Controls = append(row.Controls, d.PickTarget("target"+strconv.Itoa(i), "", d.who, &d.Answers[i].Target))
	}
	s := d.State()
	for who := range s.Combatants {
		c, aimed := &s.Combatants[who], func(a answer) bool { return a.Target == who }
		if d.Mode == attack && c.Stands() && c.Side != s.Combatants[d.who].Side && !slices.ContainsFunc(d.Answers, aimed) {
			row.Controls = append(row.Controls, table.Control{Kind: table.Button, ID: "more", Text: d.Tr.T("play.dcrs.more_targets"), Press: func() {
				d.Answers = append(d.Answers, answer{Target: who})
			}})
			break
		}
	}
	if len(d.Answers) > 1 {
		row.Controls = append(row.Controls, table.Control{Kind: table.Button, ID: "fewer", Text: d.Tr.T("play.dcrs.fewer_targets"), Press: func() {
			d.Answers = d.Answers[:len(d.Answers)-1]
		}})
	}
	return row
}

// warnings tells the player what would count against the action, while it can still be declared again.
func (d *action) warnings() (rows []table.Row) {
	s := d.State()
	c := &s.Combatants[d.who]
	warn := func(key string, args ...any) { rows = append(rows, table.Say(table.Warning, d.Tr.T(key, args...))) }
	st, target := dcrs.StatusOf(c), d.Answers[0].Target
	step, attempt := d.try(d.Answers)
	if st.Penalty > 0 && d.penalised(step) {
		warn("play.dcrs.warn.penalty", c.Name, st.Penalty)
	}
	if st.Sustains && attempt.Refusal == nil && !d.counts(step, "dcrs.carried") && st.Carried > 0 {
		warn("play.dcrs.warn.loses_feint", st.Carried, d.Name(st.CarriedAt))
	}
	if d.Mode == other || d.Mode == pass || !s.Has(target) {
		return rows
	}
	switch t := &s.Combatants[target]; {
	case t.Down:
		warn("play.warn.down", t.Name)
	case t.Side == c.Side:
		warn("play.warn.ally", t.Name)
	case d.Mode == feint && dcrs.StatusOf(t).Penalty > 0:
		warn("play.dcrs.warn.no_stacking", t.Name, dcrs.StatusOf(t).Penalty)
	}
	return rows
}

func (d *action) penalised(step engine.Step) bool { return d.counts(step, "dcrs.penalty") }

// counts asks the rules, with dice that are never shown, whether a term would
// enter one of the actor's sums. So a warning holds under every ruling.
func (d *action) counts(step engine.Step, term string) bool {
	for _, detail := range new(table.Rolls).Try(d.State(), step, table.Every).Trial.Entry.Details {
		if sum := detail.Sum; sum != nil && sum.Who == d.who && slices.ContainsFunc(sum.Terms, func(t engine.Term) bool { return t.Label == term }) {
			return true
		}
	}
	return false
}

// own returns the workings of the actor's check.
func (d *action) own(a table.Attempt) []engine.Detail {
	details := a.Trial.Entry.Details
	end := slices.IndexFunc(details, func(detail engine.Detail) bool {
		return detail.Sum != nil && (detail.Sum.Who != d.who || detail.Sum.Label == "dcrs.damage")
	})
	if end < 0 {
		return details
	}
	return details[:end]
}

func (d *action) roll(need table.Need) {
	if _, reading := d.DiceField(&d.Rolls, need, ""); reading.Kind != table.Warning {
		d.change(func() { d.Rolls.Slot(need.Key).Made, d.Stage = true, 1 })
	}
}
