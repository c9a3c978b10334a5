package byhand

import (
	"slices"

	"riposte/engine/fight"
	"riposte/engine/ground"
	"riposte/ui/internal/table"
)

// Places opens the dialog that types a fight's places anew. The ground shows them meanwhile.
func (gm GM) Places() {
	text := gm.State().Places.Typed(gm.Tr.T)
	apart := !slices.ContainsFunc(gm.State().Combatants, func(c fight.Combatant) bool { return len(c.Fights) > 0 })
	lastGood := fight.Lay{Places: gm.State().Places}
	gm.open("ground.edit", func(page *table.Page, n *table.Numbers) fight.Step {
		field := table.Field("places", "", 120, &text)
		field.Hint = gm.Tr.T("ground.hint")
		var layouts []table.Control
		for _, layout := range ground.Layouts(gm.Tr.T) {
			layouts = append(layouts, table.Action("layout."+layout.Name, "", layout.Name, func() { text = layout.Places.Typed(gm.Tr.T) }))
		}
		page.Focus, page.Rows = field.ID, []table.Row{table.Line(field), table.Line(layouts...)}
		first := len(gm.State().Places) == 0
		if first {
			page.Rows = append(page.Rows, table.Line(table.Flag("apart", gm.Tr.T("ground.apart"), &apart)))
		}
		var line ground.Line
		if line, n.Err = ground.Parse(text); n.Err == nil {
			lastGood = fight.Lay{Places: line, Apart: apart && first}
		}
		if trial, err := gm.State().Try(lastGood, fight.NoDice); err == nil {
			page.Ahead = trial.After
		}
		return lastGood
	})
}
