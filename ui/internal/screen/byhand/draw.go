package byhand

import (
	"slices"
	"strconv"

	"riposte/engine/effect"
	"riposte/engine/fight"
	"riposte/engine/game"
	"riposte/engine/problem"
	"riposte/ui/internal/table"
)

// tableCommands has one for each of the game's tables that says or does something.
func (gm GM) tableCommands(subjects ...int) (commands []table.Command) {
	for _, t := range gm.State().Ruleset.Game().Tables {
		if slices.ContainsFunc(t.Rows, func(r game.Row) bool { return r.Text != "" || r.Effects != "" }) {
			commands = append(commands, table.Command{Label: t.Title(), Run: func() { gm.draw(t, subjects...) }})
		}
	}
	return commands
}

// draw opens the dialog that rolls on a table, or takes its die. It asks for whom only if a row does something to someone.
func (gm GM) draw(t *game.TableRules, subjects ...int) {
	subject, at := selection{who: append(subjects, gm.current(fight.Nobody))[:1], guessed: true}, ""
	fill := func(page *table.Page, n *table.Numbers) fight.Step {
		names := []string{gm.NameOrNone(gm.current(fight.Nobody))}
		if slices.ContainsFunc(t.Rows, func(r game.Row) bool { return r.Effects != "" }) {
			page.Rows = make([]table.Row, 1)
			names, page.Rows[0] = subject.offer(gm, page, false)
		}
		e := effect.Effect{Do: effect.Draw, Table: t.Key}
		if t.Rolled == nil {
			field := table.Number("at", gm.Tr.T("hand.draw.at"), &at)
			page.Rows, page.Digits = append(page.Rows, table.Line(field)), field.ID
			if e.At = effect.Formula(strconv.Itoa(n.Whole(field.Label, at))); at == "" {
				n.Err = problem.At(problem.New("required"), "at_field", field.Label)
			}
		}
		return fight.Apply{Targets: names, Once: effect.NewList(e)}
	}
	gm.Open(&table.StepDialog{Table: gm.Table, Title: "hand.draw", Label: "play.roll", About: t.Title(), Fill: fill})
}
