package table_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/ui/internal/table"
)

const bridge = `[{"name": "Wall", "at": 0, "height": 3}, {"name": "Gate", "at": 0}, {"name": "Bridge", "at": 12, "room": 2}, {"name": "Far bank", "at": 30}]`

// fighters holds, for each system, what its script starts with, and the sheets of one who strikes and one who shoots.
var fighters = map[string]struct{ head, sword, bow string }{
	"dcrs": {`"ruleset": "dcrs"`,
		`"skill": 3, "accuracy": 4, "weapons": [{"name": "Sword", "damage": 3, "table": "slash"}]`,
		`"skill": 3, "accuracy": 4, "weapons": [{"name": "Bow", "damage": 3, "table": "ranged"}]`},
	"ctb": {`"ruleset": "ctb"`,
		`"base": 2, "fall": 12, "weapons": [{"name": "Sword", "damage": "1d8", "ra": 99, "an": 14, "ar": 12}]`,
		`"base": 2.5, "weapons": [{"name": "Bow", "damage": "1d8", "ra": 99, "an": 14, "ar": 12, "ranged": true}]`},
	"custom": {`"ruleset": "custom", "game": "d20"`,
		`"speed": 18, "weapons": [{"name": "Sword", "fields": {"bonus": 5, "dice": "1d8"}}]`,
		`"speed": 18, "weapons": [{"name": "Bow", "range": 40, "fields": {"bonus": 5, "dice": "1d8"}}]`},
}

// role is some combatants of a kind. Those with one name are PCs, and several are a group of foes.
type role struct {
	name, place string
	count, hp   int
	shoots      bool
}

func onGround(t *testing.T, system, places string, roles ...role) *gm {
	var cast []string
	for _, r := range roles {
		gear := fighters[system].sword
		if r.shoots {
			gear = fighters[system].bow
		}
		gear += fmt.Sprintf(`, "hp": %d, "place": %q, "roller": "app"`, r.hp, r.place)
		if r.count == 0 {
			cast = append(cast, fmt.Sprintf(`{"name": %q, "side": "pc", %s}`, r.name, gear))
		}
		for n := range r.count {
			cast = append(cast, fmt.Sprintf(`{"name": "%s %d", "group": %[1]q, %[3]s}`, r.name, n+1, gear))
		}
	}
	g := sitDown(t, fmt.Sprintf(`{%s, "places": %s, "combatants": [%s]}`, fighters[system].head, places, strings.Join(cast, ",")))
	g.ShowOdds = false
	return g
}

// accept presses Enter, which must be open, and returns the page that it was pressed on.
func (g *gm) accept() table.Page {
	g.Helper()
	page := g.Page()
	if page.Accept.Use(); page.Accept.Refusal != "" || g.Failure() != nil {
		g.Fatalf("Enter is refused: %v\n%s", g.Failure(), g.words(page))
	}
	return page
}

// until presses Enter until it is the go of one whose name starts so.
func (g *gm) until(name string) {
	for !strings.HasPrefix(g.NameOrNone(g.State().Next().Who), name) || strings.HasPrefix(g.Page().ID, "initiative") {
		g.accept()
	}
}

func (g *gm) hasAt(place string, side sheet.Side, want int) {
	g.Helper()
	if got := g.State().StandingAt(g.State().Places.Index(place), side); got != want {
		g.Fatalf("%d of side %s stand at %s, want %d:\n%s", got, side, place, want, g.words(g.Page()))
	}
}

func TestEnterAlonePlaysAFightWithPlacesToItsEnd(t *testing.T) {
	places := []string{"Wall", "Gate", "Bridge", "Far bank"}
	for system := range fighters {
		for n := range 16 {
			t.Run(fmt.Sprint(system, "/", n), func(t *testing.T) {
				g := onGround(t, system, bridge, role{"Ann", places[n%4], 0, 20, false}, role{"Bo", places[n%3], 0, 20, n%2 == 0},
					role{"Thug", places[n/4], 3, 8, false}, role{"Scout", "Far bank", 1, 8, n%3 == 0})
				for range 400 {
					if over(g.Page()) {
						return
					}
					g.accept()
				}
				t.Fatalf("it is not over in turn %d:\n%s", g.State().Turn, g.words(g.Page()))
			})
		}
	}
}

func TestSixteenCrossABridgeInFourInputsATurn(t *testing.T) {
	for system := range fighters {
		t.Run(system, func(t *testing.T) {
			g := onGround(t, system, bridge, role{"Ann", "Bridge", 0, 900, true}, role{"Thug", "Far bank", 16, 6, false})
			inputs, bridged := map[int]int{}, 0
			for g.State().Turn < 9 {
				turn, page := g.State().Turn, g.Page()
				// Ann's own go, and the turn's initiative, are not theirs.
				if g.accept(); page.Timeline != nil || !strings.HasPrefix(page.ID, "initiative") && (page.Attacker == nil || page.Attacker.Who != 0) {
					inputs[turn]++
				}
				if bridged = max(bridged, g.State().StandingAt(2, sheet.NPC)); inputs[turn] > 4 || bridged > 2 {
					t.Fatalf("turn %d has taken %d inputs with %d on the bridge, want at most 4 and 2:\n%s", turn, inputs[turn], bridged, g.words(page))
				}
			}
			if fallen := 16 - g.State().StandingOn(sheet.NPC); bridged != 2 || fallen == 0 || g.State().Combatants[0].HP == 900 {
				t.Errorf("%d came on the bridge, %d fell and Ann has %d HP: want a fight", bridged, fallen, g.State().Combatants[0].HP)
			}
		})
	}
}

func TestAGroupSplitsAndJoins(t *testing.T) {
	const field = `[{"name": "Gate", "at": 0}, {"name": "Bridge", "at": 6}, {"name": "Bank", "at": 12}]`
	for system := range fighters {
		t.Run(system, func(t *testing.T) {
			g := onGround(t, system, field, role{"Thug", "Bank", 16, 60, false}, role{"Ann", "Gate", 0, 900, true})
			if system != "ctb" {
				g.until("Thug")
			} else {
				g.Page().Timeline.Lane(0).Select()
			}
			if g.press(">8b⏎"); system == "ctb" {
				g.sees("Move to Bridge", "Thug ×8")
				for g.State().StandingAt(1, sheet.NPC) == 0 {
					g.accept()
				}
			} else {
				g.hasAt("Bank", sheet.NPC, 8)
			}
			g.hasAt("Bridge", sheet.NPC, 8)
			if got := len(g.Group(0)); got != 8 {
				t.Fatalf("the first is one of %d, want 8", got)
			}
			if g.command("act together"); len(g.Group(0)) != 16 {
				t.Errorf("once joined they are %d, want 16", len(g.Group(0)))
			}
		})
	}
}

func TestFourGoForOnePCAndTheEngagedStay(t *testing.T) {
	g := onGround(t, "dcrs", bridge, role{"Ann", "Gate", 0, 900, false}, role{"Bo", "Gate", 0, 900, false}, role{"Cy", "Wall", 0, 900, true}, role{"Thug", "Gate", 6, 900, false})
	g.until("Thug")
	g.press("/4⏎b⏎⏎")
	g.press("&")
	got := g.Spread([]int{3, 4, 5, 6, 7, 8}, fight.Nobody)
	if want := []int{1, 1, 1, 1, 0, 0}; !slices.Equal(got, want) {
		t.Errorf("they spread over %v, want %v", got, want)
	}
}

func TestAFarTargetIsOfferedWithAMoveOrAWaiver(t *testing.T) {
	for _, system := range []string{"dcrs", "custom"} {
		g := onGround(t, system, bridge, role{"Ann", "Gate", 0, 900, false}, role{"Scout", "Bridge", 1, 900, true})
		g.until("Ann")
		g.sees("Scout 1 is out of reach, at Bridge (12 m)", "Move to Bridge (12 m)")
		if g.press("!"); strings.Contains(g.Page().Accept.Text, "Move") {
			t.Errorf("in %s Enter still moves under a waiver", system)
		}
		g.Press("!")
		g.commits(1, "⏎")
		g.hasAt("Bridge", sheet.PC, 1)
		g.command("ann put")
		g.commits(1, "a⏎")
		g.hasAt("Wall", sheet.PC, 1)
	}
}

func TestADiveAndAChargeAreOfferedExactlyWhenPossible(t *testing.T) {
	for _, c := range []struct{ from, foe, chosen, figures string }{
		{"Wall", "Gate", "move.attackAP", "3 m up"},
		{"Gate", "Far bank", "move.attackAC", "30 m"},
		{"Gate", "Wall", "move.move", "3 m · there at 2 s"},
		{"Gate", "Gate", "move.attackAN", "lands at 4 s"},
	} {
		g := onGround(t, "ctb", bridge, role{"Ann", c.from, 0, 20, false}, role{"Scout", c.foe, 1, 20, true})
		g.Page().Timeline.Lane(0).Select()
		for _, card := range g.Page().Choices.Cards {
			lines := strings.ReplaceAll(fmt.Sprint(card.Lines), "\u00a0", " ")
			rush := card.ID == "move.attackAP" || card.ID == "move.attackAC"
			if card.On != (card.ID == c.chosen) || card.On && !strings.Contains(lines, c.figures) || rush && !card.On {
				t.Errorf("from %s at %s, %s is offered with %s (chosen: %v), want %s with %q", c.from, c.foe, card.ID, lines, card.On, c.chosen, c.figures)
			}
		}
	}
}

func TestTheEngagedFoeComesFirstWithNoPlaces(t *testing.T) {
	g := onGround(t, "dcrs", "[]", role{"Ann", "", 0, 900, false}, role{"Bo", "", 0, 900, false}, role{"Thug", "", 1, 900, false})
	g.until("Bo")
	g.press("⏎⏎")
	target := fight.Nobody
	if foe := table.Foe(g.State(), 2, fight.Nobody, 0); len(g.State().Engaged(2)) == 1 && foe != 1 || g.Targets("", 2, &target)[0].Text != g.Name(foe) {
		t.Errorf("the thug turns to %s, and is engaged with %v", g.Name(foe), g.State().Engaged(2))
	}
	if _, offered := g.Page().Find("move"); offered {
		t.Error("a move is offered with no places")
	}
}

func TestAPotionIsHandedOnlyToWhoeverIsAtHand(t *testing.T) {
	g := sitDown(t, `{"ruleset": "custom", "game": "d20", "places": `+bridge+`, "combatants": [
	 {"name": "Ann", "side": "pc", "hp": 20, "place": "Gate", "roller": "app", "abilities": [{"name": "Potion", "aim": "ally", "healing": "5", "range": 0}]},
	 {"name": "Bo", "side": "pc", "hp": 2, "max_hp": 20, "place": "Wall", "roller": "app"}, {"name": "Rat", "hp": 9, "place": "Far bank"}],
	 "steps": [{"do": "initiative", "values": {"Ann": 3, "Bo": 2, "Rat": 1}}]}`)
	g.press("③b")
	g.sees("Bo is out of reach, at Wall", "Move to Wall (3 m)")
	g.commits(2, "⏎⏎")
	g.hasHP("Bo", 7)
}

func TestTwoWhoCloseOnEachOtherDoNotPass(t *testing.T) {
	g := onGround(t, "ctb", `[{"name": "Here", "at": 0}, {"name": "There", "at": 5}]`, role{"Ann", "Here", 0, 20, false}, role{"Thug", "There", 1, 20, false})
	for g.State().Turn < 3 {
		g.accept()
	}
	if g.State().Distance(0, 1) != 0 {
		t.Errorf("Ann is at %s and the thug at %s, want them together", g.State().PlaceOf(0), g.State().PlaceOf(1))
	}
}
