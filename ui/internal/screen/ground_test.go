package screen

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"riposte/ui/internal/host/hosttest"
	"riposte/ui/internal/paint"
)

const rows = `[{"name": "Rear", "at": 0}, {"name": "Fray", "at": 5, "room": 2}, {"name": "Camp", "at": 10}]`

// againstRats has Aya at the first place, and is her go.
func againstRats(t testing.TB, places string, rats int, place func(rat int) string) *gm {
	sheets, rolls := `{"name": "Aya", "side": "pc", "roller": "app", "hp": 9999, "skill": 3}`, `{"achievement": 9, "ln": 1}`
	for i := range rats {
		sheets += fmt.Sprintf(`, {"name": "Rat %d", "hp": 9999, "skill": 3, "place": %q}`, i+1, place(i))
		rolls += `, {"achievement": 1, "ln": 1}`
	}
	return sitDown(t, fmt.Sprintf(`{"ruleset": "dcrs", "places": %s, "combatants": [%s], "steps": [{"do": "initiative", "dice": [%s]}]}`, places, sheets, rolls))
}

func inCamp(int) string { return "Camp" }

func fiftyPlaces(t testing.TB) *gm {
	var places []string
	for i := range 50 {
		places = append(places, fmt.Sprintf(`{"name": "Step %d", "at": %d}`, i, 3*i))
	}
	return againstRats(t, "["+strings.Join(places, ",")+"]", 49, func(rat int) string { return "Step " + strconv.Itoa(rat+1) })
}

// drag takes a combatant's token to a share of the ground's width.
func (g *gm) drag(who int, share float32) {
	g.Helper()
	for _, grip := range hosttest.Find[*paint.Grip](g.Window) {
		if grip.ID == "token"+strconv.Itoa(who) {
			by := fyne.NewDelta(g.ground.canvas.Size().Width*share-grip.Position().X, 0)
			grip.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(by.DX, 0)}, Dragged: by})
			grip.DragEnd()
			return
		}
	}
	g.Fatalf("%d has no token", who)
}

func (g *gm) isAt(name, want string) {
	g.Helper()
	if got := g.table.State().PlaceOf(g.table.State().Index(name)); got != want {
		g.Errorf("%s is at %q, want %q", name, got, want)
	}
}

func TestADraggedTokenMovesByTheRulesOrByTheGMsHand(t *testing.T) {
	g := againstRats(t, rows, 1, inCamp)
	g.sees("Fray", "2 a side", "5 m")
	g.drag(0, 0.5)
	g.isAt("Aya", "Fray")
	if next := g.table.State().Next().Who; next != 1 {
		t.Errorf("%d is next, want the move to have taken Aya's action", next)
	}
	g.drag(1, 0.1)
	g.isAt("Rat 1", "Camp")
	g.sees("a foe stands between Rat 1 and Rear")
	g.press("②⏎")
	g.isAt("Rat 1", "Rear")
}

func TestACrowdSharesAToken(t *testing.T) {
	againstRats(t, rows, 30, inCamp).sees("×30")
}

func TestALongLineShowsTheStretchAroundWhoeverActs(t *testing.T) {
	g := fiftyPlaces(t)
	g.sees("Step 0")
	g.lacks("Step 49")
	for range 20 {
		if !g.shows("Step 49") {
			g.click("pan›")
		}
	}
	g.sees("Step 49")
}

func TestPlacesAreAddedInMidFightAndUndoneAtOnce(t *testing.T) {
	g := againstRats(t, "[]", 1, inCamp)
	g.act(g.byHand.Places)
	g.fill("places", "door, door")
	g.press("⏎")
	g.sees("place 2")
	g.fill("places", "door, hall 8m")
	g.drag(0, 0.9)
	g.sees("Hall", "8 m")
	g.press("⏎")
	g.isAt("Aya", "Door")
	g.isAt("Rat 1", "Hall")
	g.act(g.undo)
	g.isAt("Rat 1", "")
}

func TestCTBsPanelsStayWhereTheyAreWhileBlowsLand(t *testing.T) {
	g := sitDown(t, melee("app", ""))
	where := func() string {
		return fmt.Sprint(g.dialog.Canvas.Position(), g.dialog.Canvas.Size(), g.list.Canvas.Size())
	}
	want, landed := where(), false
	for range 6 {
		g.press("⏎")
		landed = landed || g.shown.Timeline == nil
		if got := where(); got != want || g.list.Timeline() == nil {
			t.Fatalf("the panels are at %s, want %s with a timeline", got, want)
		}
	}
	if !landed {
		t.Error("no blow landed")
	}
}

// BenchmarkGround times a key that changes nothing, and so only draws.
func BenchmarkGround(b *testing.B) {
	for name, sit := range map[string]func(testing.TB) *gm{
		"no places": func(t testing.TB) *gm { return againstRats(t, "[]", 49, inCamp) },
		"rows":      func(t testing.TB) *gm { return againstRats(t, rows, 49, inCamp) },
		"50 places": fiftyPlaces,
	} {
		b.Run(name, func(b *testing.B) {
			for g := sit(b); b.Loop(); {
				g.press("⌫")
			}
		})
	}
}
