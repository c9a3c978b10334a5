package hand

import (
	"context"

	"riposte/engine"
	"riposte/ui/internal/table"
)

const mostPreviewed = 12

// preview is a correction, with the places in its Steps that are worth showing.
type preview struct {
	*engine.Correction
	misfits, changed []int
}

func newPreview(ctx context.Context, past *engine.Past, first engine.Trial, progress func(done, total int)) (preview, error) {
	correction, err := past.Rework(ctx, first, progress)
	if err != nil {
		return preview{}, err
	}
	p := preview{Correction: correction}
	for i, step := range correction.Steps {
		if step.Misfit != nil {
			p.misfits = append(p.misfits, i)
		} else if step.Changed() {
			p.changed = append(p.changed, i)
		}
	}
	return p, nil
}

// changes lists the steps that read differently, those that no longer fit, and
// whose HP would differ in the end.
func (d *correction) changes(p preview) []table.Row {
	now := d.State()
	var hurt []int
	for who := range p.After.Combatants {
		if now.Has(who) && now.Combatants[who].HP != p.After.Combatants[who].HP {
			hurt = append(hurt, who)
		}
	}
	if len(p.changed)+len(p.misfits)+len(hurt) == 0 {
		return []table.Row{table.Say(table.Muted, d.Tr.T("hand.correct.same"))}
	}
	rows := []table.Row{table.Say(table.Muted, d.Tr.T("hand.correct.becomes"))}
	list := func(items []int, rest table.Kind, restKey string, word func(int) []table.Row) {
		for _, item := range items[:min(len(items), mostPreviewed)] {
			rows = append(rows, word(item)...)
		}
		if len(items) > mostPreviewed {
			rows = append(rows, table.Say(rest, d.Tr.T(restKey, len(items)-mostPreviewed)))
		}
	}
	list(p.changed, table.Muted, "hand.correct.more", func(i int) []table.Row { return d.Outcome(table.Strong, p.Steps[i].New) })
	list(p.misfits, table.Warning, "hand.correct.more_misfits", func(i int) []table.Row { return d.misfit(d.index+i, p.Steps[i]) })
	list(hurt, table.Muted, "hand.correct.more_hp", func(who int) []table.Row {
		after := &p.After.Combatants[who]
		return []table.Row{table.Say(table.Text, d.Tr.T("hand.correct.hp", after.Name, now.Combatants[who].HP, after.HP))}
	})
	return rows
}

func (d *correction) misfit(index int, step engine.Reworked) []table.Row {
	text := ""
	for _, line := range d.Tr.Lines(step.Old, d.State().Names()) {
		text += line.Text + " "
	}
	return []table.Row{table.Say(table.Warning, d.Tr.T("hand.correct.misfit", index, text, d.Tr.Error(step.Misfit)))}
}
