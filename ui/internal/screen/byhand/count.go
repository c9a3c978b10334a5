package byhand

import (
	"cmp"

	"riposte/engine/fight"
	"riposte/ui/internal/table"
)

// Count opens the dialog that adds to one of the party's counters or, with no name, makes one.
func (gm GM) Count(name string) {
	step, amount, most := fight.Count{Name: name}, "", ""
	gm.Open(&table.StepDialog{Table: gm.Table, Title: "between.counter", About: name, Fill: func(page *table.Page, n *table.Numbers) fight.Step {
		field := table.Number("amount", gm.Tr.T("between.counter.by"), &amount)
		page.Rows, page.Focus = []table.Row{table.Line(field)}, field.ID
		if name == "" {
			called, limit := table.Field("name", gm.Tr.T("fight.key.name"), 20, &step.Name), table.Field("most", gm.Tr.T("between.counter.most"), 4, &most)
			called.Hint, field.Label = gm.Tr.T("between.counter.example"), gm.Tr.T("between.counter.start")
			page.Rows = []table.Row{table.Line(called), table.Line(field, limit, table.Flag("secret", gm.Tr.T("hand.secret"), &step.Secret))}
			page.Focus, step.Max = called.ID, n.Whole(limit.Label, most)
		}
		step.By = n.Whole(field.Label, cmp.Or(amount, "0"))
		return step
	}})
}
