package fight

import (
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"riposte/engine"
	"riposte/engine/dice"
	"riposte/engine/story"
	"riposte/ui/internal/table"
)

var unworded = regexp.MustCompile(`\b(fight|play|hand|error|event|dcrs|ctb|custom|ask|odds|verdict|remark|means|crowd)\.\w+\.?\w`)

// Whatever is pressed, in whatever order, there is a page to show and it is
// worded; and a verdict that is on screen is the one that Enter commits.
func TestRandomInputNeverBreaksADialog(t *testing.T) {
	for name, text := range map[string]string{
		"dcrs": duel("table", ""), "dcrs app": duel("app", ""), "dcrs horde": throng("dcrs", 5, ""),
		"ctb": melee("table", ""), "ctb app": melee("app", ""), "ctb horde": throng("ctb", 5, ""),
		"dcrs by choice": under(pushLuck, throng("dcrs", 4, "")), "ctb 3d6": under(`{"roll": "3d6"}`, melee("table", "")), "ctb each turn": eachTurn(300),
		"custom": oneShot(armoured("reroll"), ""), "custom free": oneShot(armoured("free"), ""),
	} {
		t.Run(name, func(t *testing.T) {
			steps, verdicts := 0, 0
			for seed := range uint64(2) {
				g, random := sitDown(t, text), rand.New(rand.NewPCG(seed, 2))
				g.hand.EditSheet, g.hand.Promote, g.table.End, g.table.Add = func(int) {}, func(int) {}, func() {}, func() {}
				for n := range 900 {
					if keepsItsVerdict(g, func() { poke(g, random) }) {
						verdicts++
					}
					if n%10 == 0 {
						g.update()
						if text := g.text(" "); unworded.MatchString(text) {
							t.Fatalf("seed %d: not worded: %s", seed, unworded.FindString(text))
						}
					}
				}
				steps += len(g.table.Fight.Log())
			}
			if steps < 40 || verdicts < 2 {
				t.Errorf("only %d steps were played, and %d verdicts previewed", steps, verdicts)
			}
		})
	}
}

// keepsItsVerdict reports whether an input committed a blow that was previewed, and fails if that came out otherwise.
func keepsItsVerdict(g *gm, input func()) bool {
	page, version, from := g.table.Page(), g.table.Fight.Version(), len(g.table.Fight.Log())
	canRedo := g.table.Fight.CanRedo()
	input()
	log := g.table.Fight.Log()
	if page.Result == nil || len(page.Result.Blows) == 0 || g.table.Fight.Version() == version || len(log) <= from || canRedo {
		return false
	}
	shown := page.Result.Blows[0]
	for _, blow := range g.table.Tr.Blows(story.TellEntry(log[from]).Blows(), nil) {
		if blow.Target != shown.Target {
			continue
		}
		if blow.Verdict != shown.Verdict || blow.Loss != shown.Loss || blow.Backlash != shown.Backlash {
			g.Fatalf("previewed %+v, but committed %+v", shown, blow)
		}
		return true
	}
	return false
}

func poke(g *gm, random *rand.Rand) {
	page, who := g.table.Page(), random.IntN(len(g.table.State().Combatants))
	controls := page.Controls()
	switch n := random.IntN(60); {
	case n < 18:
		g.table.Enter()
	case n < 30 && page.Question != nil:
		answer(page.Question, random)
	case n < 34:
		g.table.Escape()
	case n < 37:
		g.table.Arrow(random.IntN(3)-1, random.IntN(3)-1)
	case n < 42:
		g.table.Type(rune("abcdeorp?*+ 13."[random.IntN(15)]))
	case n < 44:
		commands := append(g.hand.Commands(who), g.table.OwnCommands(engine.Nobody)...)
		commands[random.IntN(len(commands))].Run()
	case n < 45:
		[]func(){g.table.Undo, g.table.Redo, g.hand.CorrectLast, g.hand.Note, g.hand.Help}[random.IntN(5)]()
	case n < 48:
		g.table.Do(engine.Return{Actor: g.table.Name(who)})
	case n < 50 && page.Aim != nil:
		page.Aim(who)
	case len(controls) > 0:
		use(controls[random.IntN(len(controls))], random)
	}
}

// answer types dice that fit, now and then with one more.
func answer(q *table.Question, random *rand.Rand) {
	if q.Request.Kind == "" {
		return
	}
	var faces []string
	for _, face := range must(dice.NewRandom(random.Uint64(), 0).Roll(q.Request)).Faces {
		faces = append(faces, strconv.Itoa(face))
	}
	q.Edit(strings.Join(faces, " ") + []string{"", "", "", " 3"}[random.IntN(4)])
}

func use(c table.Control, random *rand.Rand) {
	switch {
	case c.Edit != nil:
		texts := []string{"", "", "", "3", "-2", "x", "66", "4/6!", "y"}
		c.Edit(texts[random.IntN(len(texts))])
	case c.Options != nil:
		table.Cycle(c.Options(), 1)
	default:
		c.Use()
	}
}
