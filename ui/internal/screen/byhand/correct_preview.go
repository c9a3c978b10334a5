package byhand

import (
	"context"
	"slices"
	"strings"

	"riposte/engine/fight"
	"riposte/ui/internal/table"
)

const mostPreviewed = 12

// preview is a correction, with what is worth showing of it.
type preview struct {
	*fight.Correction
	changed []fight.Entry
	// aside lists those who do nothing, for want of a step.
	aside []int
	// fresh are the rolls that were never made.
	fresh []table.Need
	// makeUp is the other way: the steps that would bring the difference about now.
	makeUp []fight.Step
}

func newPreview(ctx context.Context, past *fight.Past, first fight.Trial, present *fight.State,
	aims map[fight.Aiming]string, fresh *table.Rolls, progress func(done, total int)) (preview, error) {
	source := fresh.Source(present, table.Every)
	correction, err := past.Rework(ctx, first, fight.Amends{Aims: aims, Dice: source}, progress)
	if err != nil {
		return preview{}, err
	}
	p := preview{Correction: correction, fresh: source.Needs}
	for _, step := range correction.Steps {
		switch {
		case step.Index == 0 && present.Has(step.Idle):
			if !slices.Contains(p.aside, step.Idle) {
				p.aside = append(p.aside, step.Idle)
			}
		case step.Changed():
			p.changed = append(p.changed, step.New)
		}
	}
	if len(p.changed) > 1 || len(p.Misfits)+len(p.aside) > 0 {
		p.makeUp, err = past.MakeUp(first, present)
	}
	return p, err
}

func (d *correction) showPreview(page *table.Page) {
	if d.refusal != nil {
		d.Refuse(page, d.refusal)
		return
	}
	if !d.reworking.Done() {
		d.showQuestions(page)
		wait(page, d.Tr.T("hand.correct.reworking", d.reworking.Percent()))
		return
	}
	result, err := d.reworking.Result()
	if err != nil {
		d.Refuse(page, err)
		return
	}
	d.shown = result
	d.showQuestions(page)
	d.offerMakeUp(page)
	page.Rows = append(page.Rows, d.changes(result)...)
	page.Accept.Press = func() { d.Rewrite(func() error { return d.Fight.Correct(result.Correction) }) }
}

// showQuestions asks again for each lost aim, and for the players' rolls that were never made.
func (d *correction) showQuestions(page *table.Page) {
	if d.shown.Correction == nil {
		return
	}
	for _, lost := range d.shown.LostAims[:min(len(d.shown.LostAims), mostPreviewed)] {
		page.Rows = append(page.Rows, table.Line(d.aimPick(lost)))
	}
	var fields []table.Row
	for _, need := range d.shown.fresh {
		if who := need.Request.Who; !d.State().Has(who) || !d.State().Combatants[who].RollsAtTable() || len(fields) == mostPreviewed {
			continue
		}
		field, reading := d.DiceField(d.fresh, need, d.RollLabel(need.Request.Ask))
		field.ID = "fresh." + field.ID
		if reading.Kind == table.Warning {
			page.Accept.Refusal = reading.Text
		}
		fields = append(fields, table.Line(field, reading))
	}
	if len(fields) > 0 {
		page.Rows = append(append(page.Rows, table.Say(table.Muted, d.Tr.T("hand.correct.new_rolls"))), fields...)
	}
}

func (d *correction) aimPick(lost fight.LostAim) table.Control {
	chosen, turned := d.aims[lost.Aiming]
	if !turned && lost.Possible {
		chosen = lost.Target
	}
	name := func(target string) string {
		if target == "" {
			return d.Tr.T("hand.correct.nobody")
		}
		return target
	}
	options := func() (all []table.Control) {
		for _, target := range append([]string{""}, d.State().Names()...) {
			if target == lost.Actor || target == lost.Target && !lost.Possible {
				continue
			}
			all = append(all, table.Control{Kind: table.Chip, Text: name(target), On: target == chosen, Press: func() {
				if d.aims[lost.Aiming] = target; target == lost.Target {
					delete(d.aims, lost.Aiming)
				}
			}})
		}
		return all
	}
	return table.Control{
		Kind: table.Pick, ID: "aim." + lost.Actor + "." + lost.Target,
		Label: d.Tr.T("hand.correct.aim", lost.Actor, lost.Target), Text: name(chosen), Options: options,
	}
}

func (d *correction) offerMakeUp(page *table.Page) {
	steps, words := []fight.Step{fight.Note{Text: d.Tr.T("hand.correct.made_up", d.index), Secret: true}}, ""
	for _, step := range d.shown.makeUp {
		if trial, err := d.State().Try(step, fight.NoDice); err == nil || len(trial.Entry.Events) > 0 { // It may set off a trigger that rolls.
			steps, words = append(steps, step), words+d.words(trial.Entry)
		}
	}
	if len(steps) > 1 {
		page.Rows = append(page.Rows, table.Say(table.Muted, d.Tr.T("hand.correct.or_make_up", words)))
		page.More = append(page.More, table.Action("make_up", "", d.Tr.T("hand.correct.make_up"), func() { d.Do(steps...) }))
	}
}

// words tells an entry on one line, with a space after it.
func (d *correction) words(e fight.Entry) string {
	var text strings.Builder
	for _, row := range d.Outcome(table.Text, e) {
		text.WriteString(row.Controls[0].Text + " ")
	}
	return text.String()
}

// changes lists what no longer fits, who does nothing, whose HP would differ in the end, and the steps that read differently.
func (d *correction) changes(p preview) []table.Row {
	now := d.State()
	var hurt []int
	for who := range p.After.Combatants {
		if now.Has(who) && now.Combatants[who].HP != p.After.Combatants[who].HP {
			hurt = append(hurt, who)
		}
	}
	if len(p.changed)+len(p.Misfits)+len(p.aside)+len(hurt) == 0 {
		return []table.Row{table.Say(table.Muted, d.Tr.T("hand.correct.same"))}
	}
	rows := []table.Row{table.Say(table.Muted, d.Tr.T("hand.correct.becomes"))}
	list := func(count int, rest table.Kind, restKey string, word func(int) table.Row) {
		for i := range min(count, mostPreviewed) {
			rows = append(rows, word(i))
		}
		if count > mostPreviewed {
			rows = append(rows, table.Say(rest, d.Tr.T(restKey, count-mostPreviewed)))
		}
	}
	list(len(hurt), table.Muted, "hand.correct.more_hp", func(i int) table.Row {
		after := &p.After.Combatants[hurt[i]]
		return table.Say(table.Strong, d.Tr.T("hand.correct.hp", after.Name, now.Combatants[hurt[i]].HP, after.HP))
	})
	list(len(p.Misfits), table.Warning, "hand.correct.more_misfits", func(i int) table.Row {
		m := p.Misfits[i]
		return table.Say(table.Warning, d.Tr.T("hand.correct.misfit", m.Index, d.words(m.Old), d.Tr.Error(m.Why)))
	})
	if len(p.aside) > 0 {
		rows = append(rows, table.Say(table.Text, d.Tr.T("hand.correct.aside", d.Tr.JoinList(d.Names(p.aside)))))
	}
	list(len(p.changed), table.Muted, "hand.correct.more", func(i int) table.Row { return table.Say(table.Text, d.words(p.changed[i])) })
	return rows
}
