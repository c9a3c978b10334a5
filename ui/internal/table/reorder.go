package table

import "riposte/engine"

// Reorder returns the dialog that moves a combatant before another of a queue, or to its end.
func (t *Table) Reorder(who int, queue func(*engine.State) []int, step func(actor, before string) engine.Step) Dialog {
	before := engine.Nobody
	fill := func(page *Page, _ *Numbers) engine.Step {
		var chips []Control
		add := func(other int, text string) {
			chips = append(chips, Control{Kind: Chip, ID: "before." + t.NameOrNone(other), Text: text, On: before == other, Press: func() { before = other }})
		}
		for _, other := range queue(t.State()) {
			if other != who {
				add(other, t.Tr.T("play.before", t.Name(other)))
				chips[len(chips)-1].Key = t.LetterOf(other)
			}
		}
		add(engine.Nobody, t.Tr.T("play.last"))
		page.Rows = []Row{Line(chips...)}
		page.Across = func(by int) { Cycle(chips, by) }
		t.AimBy(page, func(other int) { before = other })
		return step(t.Name(who), t.NameOrNone(before))
	}
	return &StepDialog{Table: t, Title: "play.reorder", About: t.Name(who), Fill: fill}
}
