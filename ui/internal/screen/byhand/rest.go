package byhand

import (
	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/ui/internal/table"
)

// Rest opens the dialog of a rest, for some or else for all PCs. It is a long one until an amount is typed.
func (gm GM) Rest(resting ...int) {
	chosen, length, amount := selection{who: resting}, "long", ""
	if len(resting) == 0 {
		chosen.guessed = true
		for who, c := range gm.State().Combatants {
			if c.Side == sheet.PC && !c.Left {
				chosen.who = append(chosen.who, who)
			}
		}
	}
	gm.Open(&table.StepDialog{Table: gm.Table, Title: "between.rest", Label: "between.rest", Fill: func(page *table.Page, n *table.Numbers) fight.Step {
		names, who := chosen.offer(gm, page, true)
		lengths := table.Chips("length", []string{"long", "short"}, &length, func(l string) string { return gm.Tr.T("between.rest." + l) })
		field := table.Field("amount", gm.Tr.T("between.rest.amount"), 8, &amount)
		field.Hint, field.Edit = gm.Tr.T("between.rest.example"), func(text string) { amount, length = text, "short" }
		page.Rows = []table.Row{who, table.Line(append(lengths, field)...), table.Say(table.Muted, gm.Tr.T("between.rest."+length+".about"))}
		page.Digits, page.Across = field.ID, func(by int) { table.Cycle(lengths, by) }
		if length == "long" {
			return fight.Rest{Actors: names, Long: true}
		}
		return fight.Rest{Actors: names, Amount: n.Formula(field.Label, amount)}
	}})
}
