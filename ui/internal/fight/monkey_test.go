package fight

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"testing"

	"riposte/engine"
	"riposte/ui/internal/fight/table"
)

var unworded = regexp.MustCompile(`\b(fight|play|hand|error|event|dcrs|ctb)\.\w`)

// Whatever is pressed, in whatever order, there is a page to show and it is worded.
func TestRandomInputNeverBreaksADialog(t *testing.T) {
	for name, text := range map[string]string{"dcrs": duel("table", ""), "ctb": melee("app", "")} {
		t.Run(name, func(t *testing.T) {
			g, random := sitDown(t, text), rand.New(rand.NewPCG(1, 2))
			g.hand.EditSheet, g.hand.Promote, g.table.End, g.table.Add = func(int) {}, func(int) {}, func() {}, func() {}
			for range 4000 {
				poke(g, random)
				page := g.table.Page()
				for _, row := range append(page.Rows, table.Row{Controls: page.More}, table.Say(table.Text, page.Title+page.Keys)) {
					for _, c := range row.Controls {
						if unworded.MatchString(c.Label + c.Text + c.Hint + c.Refusal) {
							t.Fatalf("not worded: %+v", c)
						}
					}
				}
			}
			if n := len(g.table.Fight.Log()); n < 100 {
				t.Errorf("only %d steps were played", n)
			}
			g.update()
		})
	}
}

func poke(g *gm, random *rand.Rand) {
	page, who := g.table.Page(), random.IntN(len(g.table.State().Combatants))
	controls := slices.Clone(page.More)
	for _, row := range page.Rows {
		controls = append(controls, row.Controls...)
	}
	switch n := random.IntN(40); {
	case n < 14:
		g.table.Enter()
	case n < 18:
		g.table.Escape()
	case n < 21:
		g.table.Arrow(random.IntN(3)-1, random.IntN(3)-1)
	case n < 23:
		g.table.Type(rune("abcdeor"[random.IntN(7)]))
	case n < 26:
		commands := append(g.hand.Commands(who), g.table.System.Commands(g.table, engine.Nobody)...)
		commands[random.IntN(len(commands))].Run()
	case n < 27:
		[]func(){g.table.Undo, g.table.Redo, g.hand.CorrectLast, g.hand.Roll, g.hand.Note, g.hand.Help}[random.IntN(6)]()
	case n < 29:
		g.table.Do(engine.Return{Actor: g.table.Name(who)})
	case len(controls) > 0:
		use(controls[random.IntN(len(controls))], random)
	}
}

func use(c table.Control, random *rand.Rand) {
	switch {
	case c.Edit != nil:
		texts := []string{"", "", "", "3", "-2", "x", "66", "4/6!", "y"}
		c.Edit(texts[random.IntN(len(texts))])
	case c.Options != nil:
		table.Cycle(c.Options(), 1)
	case c.Press != nil && c.Refusal == "":
		c.Press()
	}
}
