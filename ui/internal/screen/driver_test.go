package screen

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/goccy/go-json"

	"riposte/engine/campaign"
	"riposte/engine/dice"
	"riposte/engine/fight"
	"riposte/engine/odds"
	"riposte/engine/script"
	"riposte/ui/internal/host"
	"riposte/ui/internal/host/hosttest"
	"riposte/ui/internal/paint"
	"riposte/ui/internal/screen/players"
	"riposte/ui/internal/table"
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
	f := must(h.Campaign.StartFight(campaign.Encounter{}, s.Setup))
	if err := s.Play(f, fight.NoDice, nil); err != nil {
		t.Fatal(err)
	}
	g := &gm{TB: t, screen: newScreen(h, f, new(players.Window))}
	g.mount()
	return g
}

func (g *gm) mount() {
	seed := uint64(g.table.Fight.Version()) * 1000
	g.table.Seed = func() uint64 { seed++; return seed }
	g.table.Wake, g.byHand.Wake = nil, nil
	g.show(g.page())
}

func (g *gm) show(page host.Page) {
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

var namedKeys = map[rune]fyne.KeyName{'⏎': fyne.KeyReturn, '⎋': fyne.KeyEscape, '←': fyne.KeyLeft, '→': fyne.KeyRight, '↑': fyne.KeyUp, '↓': fyne.KeyDown, '⌫': fyne.KeyBackspace, '②': fyne.KeyF2, '③': fyne.KeyF3, '④': fyne.KeyF4}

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

// text joins all that is drawn; a line in several colours comes in several pieces.
func (g *gm) text(between string) string {
	return strings.ReplaceAll(strings.Join(hosttest.Drawn(g.Window), between), "\u00a0", " ")
}

// click taps what is drawn under an ID, as the mouse would.
func (g *gm) click(ids ...string) {
	g.Helper()
	for _, id := range ids {
		g.presses++
		g.spot(id).Tapped(nil)
	}
}

func (g *gm) spot(id string) *paint.Spot {
	g.Helper()
	for _, spot := range hosttest.Find[*paint.Spot](g.Window) {
		if spot.ID == id {
			return spot
		}
	}
	g.Fatalf("nothing to click for %q:\n%s", id, g.text("\n"))
	return nil
}

// odds words a card's odds as the dialog would.
func (g *gm) odds(id string) string {
	g.Helper()
	g.table.ShowOdds = true
	for _, card := range g.table.Page().Choices.Cards {
		if card.ID == id {
			var lines []string
			for _, line := range card.Words(must(odds.Of(g.Context(), card.Query.State, card.Query.Step, card.Query.Known))) {
				lines = append(lines, strings.ReplaceAll(line.Text, "\u00a0", " "))
			}
			return strings.Join(lines, "; ")
		}
	}
	g.Fatalf("no card %q", id)
	return ""
}

func (g *gm) lacks(texts ...string) {
	g.Helper()
	for _, text := range texts {
		if g.shows(text) {
			g.Fatalf("%q is on screen:\n%s", text, g.text("\n"))
		}
	}
}

func (g *gm) lastRolls() []dice.Roll { return g.table.Fight.Log()[g.table.LatestIndex()].Rolls() }

func (g *gm) shows(text string) bool {
	return slices.ContainsFunc([]string{g.text(""), g.text(" ")}, func(shown string) bool { return strings.Contains(shown, text) })
}

func (g *gm) sees(texts ...string) {
	g.Helper()
	for _, text := range texts {
		if !g.shows(text) {
			g.Fatalf("%q is not on screen:\n%s", text, g.text("\n"))
		}
	}
}

func (g *gm) combatant(name string) *fight.Combatant {
	return &g.table.State().Combatants[g.table.State().Index(name)]
}

func (g *gm) hasHP(name string, hp int) {
	g.Helper()
	if got := g.combatant(name).HP; got != hp {
		g.Fatalf("%s has %d HP, want %d:\n%s", name, got, hp, g.text("\n"))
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
