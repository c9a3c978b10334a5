package custom

import (
	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/systems/custom"
	"riposte/ui/internal/systems/order"
	"riposte/ui/internal/table"
)

// Commands implements table.System.
func (System) Commands(t *table.Table, who int) []table.Command {
	s, commands := t.State(), order.Commands(t, who, custom.WhyInitiative)
	if !s.Has(who) || s.Combatants[who].Left {
		return commands
	}
	if s.Combatants[who].Stands() && s.Next().Who != who && attacks(s) {
		commands = append(commands, table.Command{Label: t.Tr.T("play.custom.out_of_turn"), Run: func() { t.Open(newStrike(t, who)) }})
	}
	return append(commands, table.Command{Label: t.Tr.T("play.custom.temp"), Run: func() { t.Open(temp(t, who)) }})
}

func temp(t *table.Table, who int) table.Dialog {
	amount := ""
	return &table.StepDialog{Table: t, Title: "play.custom.temp", About: t.Name(who), Fill: func(page *table.Page, n *table.Numbers) fight.Step {
		field := table.Number("amount", t.Tr.T("field.hp"), &amount)
		page.Rows, page.Digits = []table.Row{table.Line(field)}, field.ID
		if amount == "" {
			n.Err = problem.At(problem.New("required"), "at_field", field.Label)
		}
		return custom.Temp{Actor: t.Name(who), Amount: n.Whole(field.Label, amount)}
	}}
}
