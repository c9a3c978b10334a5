package custom

import (
	"riposte/engine"
	"riposte/engine/problem"
	"riposte/engine/systems/custom"
	"riposte/engine/turns"
	"riposte/ui/internal/table"
)

// Commands implements table.System.
func (System) Commands(t *table.Table, who int) (commands []table.Command) {
	s := t.State()
	if !s.Has(who) || s.Combatants[who].Left {
		return nil
	}
	add := func(key string, dialog func() table.Dialog) {
		commands = append(commands, table.Command{Label: t.Tr.T(key), Run: func() { t.Open(dialog()) }})
	}
	stands, cue := s.Combatants[who].Stands(), s.Next()
	if stands && cue.Who != who && attacks(s) {
		add("play.custom.out_of_turn", func() table.Dialog { return newStrike(t, who) })
	}
	if stands && cue.Phase == turns.PhaseAct {
		add("play.reorder", func() table.Dialog { return reorder(t, who) })
		add("play.custom.roll_in", func() table.Dialog { return rollIn(t, who) })
	}
	add("play.custom.temp", func() table.Dialog { return temp(t, who) })
	return commands
}

func reorder(t *table.Table, who int) table.Dialog {
	return t.Reorder(who, turns.Standing, func(actor, before string) engine.Step {
		return turns.Reorder{Actor: actor, Before: before, Group: t.Folded(who) != nil}
	})
}

func temp(t *table.Table, who int) table.Dialog {
	amount := ""
	return &table.StepDialog{Table: t, Title: "play.custom.temp", About: t.Name(who), Fill: func(page *table.Page, n *table.Numbers) engine.Step {
		field := table.Number("amount", t.Tr.T("field.hp"), &amount)
		page.Rows, page.Digits = []table.Row{table.Line(field)}, field.ID
		if amount == "" {
			n.Err = problem.At(problem.New("required"), "at_field", field.Label)
		}
		return custom.Temp{Actor: t.Name(who), Amount: n.Whole(field.Label, amount)}
	}}
}
