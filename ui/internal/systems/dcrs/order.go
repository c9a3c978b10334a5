package dcrs

import (
	"riposte/engine"
	"riposte/engine/dcrs"
	"riposte/ui/internal/fight/table"
)

func rollIn(t *table.Table, who int) table.Dialog {
	return &table.StepDialog{Table: t, Title: "play.dcrs.roll_in", About: t.Name(who), Fill: func(*table.Page, *table.Numbers) engine.Step {
		return dcrs.RollIn{Actor: t.Name(who)}
	}}
}

func reorder(t *table.Table, who int) table.Dialog {
	before := engine.Nobody
	fill := func(page *table.Page, _ *table.Numbers) engine.Step {
		var chips []table.Control
		add := func(other int, text string) {
			chips = append(chips, table.Control{Kind: table.Chip, ID: "before." + t.NameOrNone(other), Text: text, Key: table.Letter(other), On: before == other, Press: func() { before = other }})
		}
		for _, place := range dcrs.BoardOf(t.State()).Order {
			if place.Who != who && dcrs.StatusOf(&t.State().Combatants[place.Who]).Waiting {
				add(place.Who, t.Tr.T("play.dcrs.before", t.Name(place.Who)))
			}
		}
		add(engine.Nobody, t.Tr.T("play.dcrs.last"))
		page.Rows = []table.Row{table.Line(chips...)}
		page.Across = func(by int) { table.Cycle(chips, by) }
		t.AimBy(page, func(other int) { before = other })
		return dcrs.Reorder{Actor: t.Name(who), Before: t.NameOrNone(before)}
	}
	return &table.StepDialog{Table: t, Title: "play.dcrs.reorder", About: t.Name(who), Fill: fill}
}
