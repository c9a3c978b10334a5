package table_test

import (
	"math"
	"strings"
	"testing"

	"riposte/engine/dice"
	"riposte/engine/fight"
	"riposte/engine/odds"
	"riposte/engine/systems/dcrs"
)

func TestAVolleyStartsFromTheDefenceThatCostsLeast(t *testing.T) {
	for sheet, want := range map[string]string{`, "shield": "small"`: "defence.evade", `, "shield": "large", "armour": 9`: "defence.guard"} {
		text := bandits(sheet, 5)
		if want == "defence.guard" {
			text = strings.Replace(text, `"agility": 5`, `"agility": -4`, 1)
		}
		g := sitDown(t, text)
		if g.press("⏎"); g.chosen() != want {
			t.Errorf("with %s Enter offers %s, want %s", sheet, g.chosen(), want)
		}
	}
}

func TestEnterNeverOffersNoDefenceToOneWhoStands(t *testing.T) {
	g := sitDown(t, bandits("", 2))
	g.Do(dcrs.Attack{Strike: dcrs.Strike{Actor: "Bandit 1"}, Defender: dcrs.Defender{Target: "Aya", Defence: dcrs.NoDefence}})
	if g.press("⏎"); g.chosen() != "defence.evade" && g.chosen() != "defence.guard" {
		t.Errorf("Enter offers %q", g.chosen())
	}
}

// The odds on the card are held to many volleys that are really played.
func TestTheOddsOfAVolleyAreForAllItsBlows(t *testing.T) {
	g := sitDown(t, bandits("", 5))
	g.press("⏎")
	query := g.Page().Choices.Cards[0].Query
	got := must(odds.Of(t.Context(), query.State, query.Step, query.Known))
	const plays = 4000
	fell, lost, random := 0.0, 0.0, dice.NewRandom(1, 1)
	for range plays {
		p := &fight.Play{State: g.State().Clone(), Dice: random}
		for who := 1; who <= 5; who++ {
			if err := p.Do(dcrs.Attack{Strike: dcrs.Strike{Actor: g.Name(who)}, Defender: dcrs.Defender{Target: "Aya", Defence: dcrs.Evade}}); err != nil {
				t.Fatal(err)
			}
		}
		if lost += float64(20-p.Combatants[0].HP) / plays; p.Combatants[0].Down {
			fell += 1.0 / plays
		}
	}
	if fell < 0.02 || math.Abs(got.Fell-fell) > 0.015 || math.Abs(got.TargetLoss.Mean()-lost) > 0.3 {
		t.Errorf("the card gives %.3f to go down and a loss of %.2f, want about %.3f and %.2f", got.Fell, got.TargetLoss.Mean(), fell, lost)
	}
}
