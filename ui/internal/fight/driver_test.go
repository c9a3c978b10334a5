package fight

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/goccy/go-json"

	"riposte/engine"
	"riposte/engine/script"
	"riposte/ui/internal/fight/players"
	"riposte/ui/internal/fight/table"
	"riposte/ui/internal/host/hosttest"
)

// gm plays a stored fight through the real widgets, and counts key presses.
type gm struct {
	testing.TB
	*screen
	presses int
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// sitDown starts a fight from a script's text, and plays its steps.
func sitDown(t testing.TB, text string) *gm {
	t.Helper()
	s := must(script.Parse([]byte(text)))
	h := hosttest.New(t, s.Ruleset)
	h.Settings.ShowOdds = false // Odds arrive from another goroutine, which the test driver does not queue.
	fight := must(h.Campaign.StartFight("", s.Setup))
	if err := s.Play(fight, engine.NoDice, nil); err != nil {
		t.Fatal(err)
	}
	g := &gm{TB: t, screen: newScreen(h, fight, new(players.Window))}
	g.mount()
	return g
}

func (g *gm) mount() {
	seed := uint64(g.table.Fight.Version()) * 1000
	g.table.Seed = func() uint64 { seed++; return seed }
	page := g.page()
	g.Window.SetContent(page.Content)
	g.Window.Resize(fyne.NewSize(1280, 800))
	g.Window.Canvas().SetOnTypedKey(page.OnKey)
	g.Window.Canvas().SetOnTypedRune(page.OnRune)
	g.Window.Canvas().Unfocus()
	page.Shown()
}

// restart closes the campaign and reads it from disk again.
func (g *gm) restart() {
	id := g.Campaign.ID()
	g.UseCampaign(nil)
	if err := g.OpenCampaign(id); err != nil {
		g.Fatal(err)
	}
	g.screen = newScreen(g.Host, must(g.Campaign.Resume(g.Campaign.Current())), g.players)
	g.mount()
}

var namedKeys = map[rune]fyne.KeyName{'⏎': fyne.KeyReturn, '⎋': fyne.KeyEscape, '←': fyne.KeyLeft, '→': fyne.KeyRight, '↑': fyne.KeyUp, '↓': fyne.KeyDown, '⌫': fyne.KeyBackspace}

// press sends each character as one key press, to wherever the focus is.
func (g *gm) press(keys string) {
	canvas := g.Window.Canvas()
	for _, r := range keys {
		g.presses++
		onKey, onRune := canvas.OnTypedKey(), canvas.OnTypedRune()
		if focused := canvas.Focused(); focused != nil {
			onKey, onRune = focused.TypedKey, focused.TypedRune
		}
		if name, named := namedKeys[r]; named {
			onKey(&fyne.KeyEvent{Name: name})
		} else {
			onRune(r)
		}
	}
}

// command finds a command in the palette and runs it.
func (g *gm) command(words string) {
	g.fightItems()[0].Action()
	g.press(words + "⏎")
}

// fill types in a field that the mouse or Tab would reach.
func (g *gm) fill(id, text string) {
	g.Helper()
	g.control(id).Edit(text)
	g.update()
}

func (g *gm) control(id string) table.Control {
	g.Helper()
	c, ok := g.table.Page().Find(id)
	if !ok {
		g.Fatalf("no control %q", id)
	}
	return c
}

func (g *gm) tap(id string) {
	g.Helper()
	g.control(id).Press()
	g.update()
}

func (g *gm) shows(text string) bool {
	return slices.ContainsFunc(hosttest.Texts(g.Window), func(shown string) bool { return strings.Contains(shown, text) })
}

func (g *gm) sees(texts ...string) {
	g.Helper()
	for _, text := range texts {
		if !g.shows(text) {
			g.Fatalf("%q is not on screen:\n%s", text, strings.Join(hosttest.Texts(g.Window), "\n"))
		}
	}
}

func (g *gm) combatant(name string) *engine.Combatant {
	return &g.table.State().Combatants[g.table.State().Index(name)]
}

func (g *gm) hasHP(name string, hp int) {
	g.Helper()
	if got := g.combatant(name).HP; got != hp {
		g.Fatalf("%s has %d HP, want %d:\n%s", name, got, hp, strings.Join(hosttest.Texts(g.Window), "\n"))
	}
}

type stepKeys struct{ Do, Actor, Target, Defence, Kind string }

// takes presses keys, and fails unless they are at most so many and commit that step last.
func (g *gm) takes(most int, keys string, want stepKeys) {
	g.Helper()
	entries, presses := len(g.table.Fight.Log()), g.presses
	g.press(keys)
	log := g.table.Fight.Log()
	var got stepKeys
	if err := json.Unmarshal(log[len(log)-1].Step, &got); err != nil || len(log) == entries || got != want || g.presses-presses > most {
		g.Fatalf("%q took %d presses and gave %+v, want at most %d and %+v", keys, g.presses-presses, got, most, want)
	}
}
