package hand

import (
	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/ui/internal/table"
)

// Rest opens the dialog of a rest, for some or else for all PCs. It is a long one until an amount is typed.
func (h Hand) Rest(resting ...int) {
	chosen, length, amount := selection{who: resting}, "long", ""
	if len(resting) == 0 {
		chosen.guessed = true
		for who, c := range h.State().Combatants {
			if c.Side == sheet.PC && !c.Left {
				chosen.who = append(chosen.who, who)
			}
		}
	}
	h.Open(&table.StepDialog{Table: h.Table, Title: "between.rest", Label: "between.rest", Fill: func(page *table.Page, n *table.Numbers) fight.Step {
		names, who := chosen.offer(h, page, true)
		lengths := table.Chips("length", []string{"long", "short"}, &length, func(l string) string { return h.Tr.T("between.rest." + l) })
		field := table.Field("amount", h.Tr.T("between.rest.amount"), 8, &amount)
		field.Hint, field.Edit = h.Tr.T("between.rest.example"), func(text string) { amount, length = text, "short" }
		page.Rows = []table.Row{who, table.Line(append(lengths, field)...), table.Say(table.Muted, h.Tr.T("between.rest."+length+".about"))}
		page.Digits, page.Across = field.ID, func(by int) { table.Cycle(lengths, by) }
		if length == "long" {
			return fight.Rest{Actors: names, Long: true}
		}
		return fight.Rest{Actors: names, Amount: n.Formula(field.Label, amount)}
	}})
}
