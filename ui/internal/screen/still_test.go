package screen

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"riposte/assets/locale"
	"riposte/ui/internal/paint"
)

// Whatever is pressed, the field, the main button and Back each keep one place, and nothing else lies in those of the buttons.
func TestTheQuestionAndItsButtonsNeverMove(t *testing.T) {
	keys := []rune("⏎⏎⏎⏎⏎⏎⏎⎋←→↑↓⌫②③abcdo???*+ 123456")
	for name, text := range map[string]string{
		"dcrs": duel("table", ""), "dcrs horde": throng("dcrs", 5, ""), "ctb": melee("table", ""), "ctb horde": throng("ctb", 5, ""), "custom": oneShot(armoured("reroll"), ""),
	} {
		t.Run(name, func(t *testing.T) {
			g, random := sitDown(t, text), rand.New(rand.NewPCG(3, 4))
			g.table.End, g.table.Add = func() {}, func() {}
			for _, size := range []fyne.Size{{Width: 1280, Height: 800}, {Width: 680, Height: 380}} {
				g.Window.Resize(size)
				places := map[string]area{}
				for step := range 90 {
					if step%30 == 29 {
						g.then([]func(){g.hurt, g.anything, g.afflict}[step/30])()
						g.holdsStill(places)
						g.press("⎋")
					}
					g.press(string(keys[random.IntN(len(keys))]))
					g.holdsStill(places)
				}
				if len(places) != 3 {
					t.Errorf("at %v only %v came up, want the field and both buttons", size, places)
				}
			}
		})
	}
}

type area struct {
	at   fyne.Position
	size fyne.Size
}

func (a area) meets(b area) bool {
	return a.at.X < b.at.X+b.size.Width && b.at.X < a.at.X+a.size.Width && a.at.Y < b.at.Y+b.size.Height && b.at.Y < a.at.Y+a.size.Height
}

func (g *gm) holdsStill(places map[string]area) {
	g.Helper()
	for _, o := range g.dialog.Canvas.CreateRenderer().Objects() {
		spot, _ := o.(*paint.Spot)
		now, id := area{g.dialog.Canvas.Position().Add(o.Position()), o.Size()}, "the scrolling part"
		if _, scrolls := o.(*paint.Canvas); spot == nil && !scrolls {
			continue
		} else if spot != nil {
			id = spot.ID
		}
		if id == "accept" || id == "back" || id == "field" {
			if was, known := places[id]; known && was != now {
				g.Fatalf("on page %s, %s is at %v, want %v", g.shown.ID, id, now, was)
			}
			places[id] = now
		}
		for _, button := range []string{"accept", "back"} {
			if id != button && now.meets(places[button]) {
				g.Fatalf("on page %s, %s lies where %s belongs", g.shown.ID, id, button)
			}
		}
	}
}

func TestBothWindowsHaveTheSameTokens(t *testing.T) {
	g := sitDown(t, `{"ruleset": "dcrs", "combatants": [{"name": "Maren", "side": "pc", "hp": 9}, {"name": "Marcus", "hp": 9, "hidden": true},
	 {"name": "Mole 1", "hp": 9}, {"name": "Mage 1", "hp": 9}]}`)
	var tokens []string
	for who := range 4 {
		tokens = append(tokens, g.drawer.TokenOf(who).Letter)
	}
	if got, want := strings.Join(tokens, " "), "M Mr Mo1 Ma1"; got != want {
		t.Errorf("the tokens are %s, want %s", got, want)
	}
	g.onStage("|M|", "|Mo1|", "|Ma1|", "!Mr")
}

func TestEveryConditionIsInSightAndSpellSlotsAreTheActors(t *testing.T) {
	var steps []string
	for n := range 7 {
		steps = append(steps, fmt.Sprintf(`{"do": "condition", "actor": "Imp", "name": "Long curse %d", "modifier": -4}`, n))
	}
	text := strings.Replace(duel("app", inOrder+","+strings.Join(steps, ",")), `"name": "Oni",`, `"name": "Oni", "resources": [{"name": "Slots", "value": 2, "max": 4}],`, 1)
	g := sitDown(t, text)
	g.sees("Long curse 0", "Long curse 6")
	g.lacks("Slots")
	g.click("mode.pass", "accept")
	g.sees("Slots")
}

func TestAClickOnAFriendShowsThemAndHurtIsThenForThem(t *testing.T) {
	g := sitDown(t, duel("app", inOrder+`, {"do": "pass", "actor": "Aya"}`))
	g.click("row2")
	g.sees("Oni attacks Aya")
	g.click("hurt")
	g.press("5⏎")
	g.hasHP("Imp", 7)
	g.click("aim2")
	g.sees("Oni attacks Imp")
}

func TestAClickInCTBsListChoosesForThemAndRetargetsNobody(t *testing.T) {
	g := sitDown(t, melee("app", ""))
	g.click("row0", "row2")
	g.sees("Hound aims at Brune")
	g.click("row0")
	g.sees("Brune aims at Guard")
	g.click("aim2")
	g.sees("Brune aims at Hound")
}

func TestThePaletteFindsTheGamesWordsInAnyLanguage(t *testing.T) {
	for _, language := range locale.Languages() {
		g := sitDown(t, melee("app", ""))
		g.Printer = locale.New(language)
		g.mount()
		g.click("row0")
		for _, c := range [][2]string{{"DS", "DS"}, {"quick", "AR"}, {"désarm", "DS"}, {"速攻", "AR"}, {"charge", "AC"}} {
			if g.command(c[0]); g.table.Page().Accept.Refusal != "" {
				g.sees(g.T("play.ctb.name." + c[1]))
				g.press("⎋")
			} else if !g.control("move.attack" + c[1]).On {
				t.Errorf("in %s, %q did not choose %s", language, c[0], c[1])
			}
		}
	}
	g := sitDown(t, duel("app", inOrder))
	g.command("奇襲")
	if log := g.table.Fight.Log(); !strings.Contains(string(log[len(log)-1].Step), "sit_out") {
		t.Errorf("奇襲 gave %s, want a surprise", log[len(log)-1].Step)
	}
}

func TestCTBsCardsSayWhatIsAtStake(t *testing.T) {
	g := sitDown(t, melee("app", `{"do": "rulings", "rulings": {"declaring": "when_free"}},`+bothWait+`, {"do": "attack", "actor": "Brune", "kind": "DS", "target": "Guard"}`))
	g.sees("BMC")
	g.fill("bmc", "40")
	if got, want := g.odds("defence.FC"), "disarmed 100%"; got != want {
		t.Errorf("the card says %q, want %q", got, want)
	}

	text := melee("app", `{"do": "rulings", "rulings": {"declaring": "when_free"}}, {"do": "stance", "actor": "Guard", "kind": "RC"},
	 {"do": "wait", "actor": "Hound", "seconds": 90}, {"do": "attack", "actor": "Brune", "kind": "CP", "run_up": 10, "target": "Guard"}`)
	g = sitDown(t, strings.NewReplacer(`"an": 15`, `"an": 15, "thrust": true, "pcs": 12`, `"an": 13`, `"an": 13, "thrust": true`, `"base": 3, "reflex"`, `"base": 9, "reflex"`).Replace(text))
	g.sees("wounds the attacker")
	if got := g.odds("defence.RC"); !strings.Contains(got, "attacker loses") {
		t.Errorf("the brace's card says %q, want what it deals", got)
	}
}

func TestADodgeThatIsNotOfferedSaysWhyWhenAsked(t *testing.T) {
	g := sitDown(t, melee("app", `{"do": "rulings", "rulings": {"declaring": "when_free"}}, {"do": "stance", "actor": "Guard", "kind": "PN"},
	 {"do": "wait", "actor": "Hound", "seconds": 90}, {"do": "attack", "actor": "Brune", "kind": "AR", "target": "Guard"}`))
	const why = "no other defence is allowed"
	g.lacks("Dodge", why)
	g.command("ES")
	g.sees("Dodge", why)
	g.press("⎋")
	g.click("rare")
	g.sees("Dodge: " + why)
}

func TestAVolleyNamesItsAttackAndTakesABMC(t *testing.T) {
	g := sitDown(t, throng("ctb", 8, ""))
	for n := 0; n < 40 && !strings.HasPrefix(g.shown.ID, "volley"); n++ {
		g.press(map[bool]string{true: "⏎", false: "?"}[g.shown.Accept.Refusal == ""])
	}
	g.sees("Normal attack (Club)")
	g.fill("bmc", "-3")
	blows := len(g.shown.Acting)
	g.press("?")
	if step := string(g.table.Fight.Log()[g.table.LatestIndex()].Step); strings.Count(step, `"bmc":-3`) != blows {
		t.Errorf("the volley is %s, want %d blows at -3", step, blows)
	}
}

func TestTheQuestionSaysWhichOfTwoWeaponsRolls(t *testing.T) {
	text := melee("table", `{"do": "rulings", "rulings": {"declaring": "when_free"}},`+bothWait+`, {"do": "attack", "actor": "Brune", "kind": "AR", "target": "Guard", "two_weapons": true}`)
	g := sitDown(t, strings.Replace(text, `"pn": 5}`, `"pn": 5, "state": "first"}, {"name": "Dirk", "damage": "1d4", "ra": 8, "an": 15, "ar": 12, "state": "second"}`, 1))
	g.click("defence.none")
	for _, c := range [][2]string{{"", "Sword"}, {"20 ", "Sword"}, {"⎋1 5", "Sword"}, {"⏎", "Dirk"}, {"1", "Dirk"}, {" ", "Dirk"}} {
		if g.press(c[0]); !strings.HasSuffix(g.shown.Question.Text, c[1]) {
			t.Errorf("after %q the question is %q, want it for the %s", c[0], g.shown.Question.Text, c[1])
		}
	}
}
