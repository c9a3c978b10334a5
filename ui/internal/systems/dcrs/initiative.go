package dcrs

import (
	"riposte/engine"
	"riposte/engine/systems/dcrs"
	"riposte/engine/turns"
	"riposte/ui/internal/table"
)

func initiative(t *table.Table) table.Dialog {
	d := t.Initiative(dcrs.Initiative{}, nil)
	d.Value = func(who int, a table.Attempt) (value, aside string) {
		p := party(t, who, "", a)
		return p.Value, p.Aside
	}
	return d
}

func rollIn(t *table.Table, who int) table.Dialog {
	return &table.StepDialog{Table: t, Title: "play.dcrs.roll_in", About: t.Name(who), Fill: func(*table.Page, *table.Numbers) engine.Step {
		return turns.RollIn{Actor: t.Name(who)}
	}}
}

func reorder(t *table.Table, who int) table.Dialog {
	return t.Reorder(who, turns.Waiting, func(actor, before string) engine.Step {
		return turns.Reorder{Actor: actor, Before: before, Group: t.Folded(who) != nil}
	})
}
