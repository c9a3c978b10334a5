package screen

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"fyne.io/fyne/v2"

	"riposte/engine/effect"
	"riposte/engine/fight"
	"riposte/engine/story"
	"riposte/engine/systems/ctb"
	"riposte/ui/internal/host/hosttest"
	"riposte/ui/internal/paint"
)

const kitBag = `"resources": [{"name": "MP", "max": 6}, {"name": "Potions", "value": 2}], "abilities": [
	{"name": "Potion", "uses": "Potions", "healing": "2d6+2"}, {"name": "Fire", "uses": "MP", "cost": 4, "damage": "1d6", "several": true}]`

// throng is a script of four PCs, of whom the first is hurt and carries a kit, against so many copies in one group.
func throng(system string, bandits int, steps string) string {
	stats := map[string]string{
		"dcrs": `"skill": 2, "agility": 3, "accuracy": 4, "weapons": [{"name": "Club", "damage": 1, "table": "blunt"}]`,
		"ctb":  `"base": 2, "reflex": 10, "fc": 2, "weapons": [{"name": "Club", "damage": 2, "ra": 900, "an": 12, "ar": 10}]`,
	}[system]
	sheets := []string{fmt.Sprintf(`{"name": "Aya", "side": "pc", "hp": 90, "max_hp": 100, %s, %s}`, stats, kitBag)}
	for _, name := range []string{"Bo", "Cy", "Di"} {
		sheets = append(sheets, fmt.Sprintf(`{"name": %q, "side": "pc", "hp": 100, %s}`, name, stats))
	}
	for i := range bandits {
		sheets = append(sheets, fmt.Sprintf(`{"name": "Bandit %d", "group": "Bandit", "hp": 30, %s}`, i+1, stats))
	}
	return fmt.Sprintf(`{"ruleset": %q, "combatants": [%s], "steps": [%s]}`, system, strings.Join(sheets, ","), steps)
}

func order(results ...int) string {
	var dice []string
	for _, result := range results {
		dice = append(dice, fmt.Sprintf(`{"achievement": %d, "ln": 1}`, result))
	}
	return `{"do": "initiative", "dice": [` + strings.Join(dice, ",") + `]}`
}

// within presses keys, and fails if they are more than so many.
func (g *gm) within(most int, keys string) {
	g.Helper()
	if utf8.RuneCountInString(keys) > most {
		g.Fatalf("%q is more than %d inputs", keys, most)
	}
	g.press(keys)
}

func (g *gm) hasStock(name, resource string, value int) {
	g.Helper()
	if got := g.combatant(name).Resource(resource).Value; got != value {
		g.Fatalf("%s has %d %s, want %d", name, got, resource, value)
	}
}

func TestAPotionTakesThreeInputs(t *testing.T) {
	g := sitDown(t, throng("dcrs", 3, order(9, 8, 7, 6, 5)))
	g.within(3, "③9⏎")
	g.hasHP("Aya", 99)
	g.hasStock("Aya", "Potions", 1)
	g.sees("Bo attacks", "regains 9 HP, now 99")
	g.then(g.table.Undo)()
	g.press("③3+4⏎")
	g.hasHP("Aya", 99)
	if dice := g.table.Latest().Dice; len(dice) != 1 || len(dice[0][0].Faces) != 2 {
		t.Errorf("the potion's dice are recalled as %v", dice)
	}

	g = sitDown(t, throng("ctb", 3, ""))
	g.within(4, "③⏎?")
	g.hasStock("Aya", "Potions", 1)
	if hp := g.combatant("Aya").HP; hp < 94 {
		t.Errorf("the potion left %d HP", hp)
	}
}

func TestASpellOnThreeFoesTakesSixInputsAndItsDice(t *testing.T) {
	for system, keys := range map[string]string{"dcrs": "④eee5⏎", "ctb": "④eee⏎5⏎"} {
		steps := map[string]string{"dcrs": order(9, 8, 7, 6, 5)}[system]
		g := sitDown(t, throng(system, 5, steps))
		g.within(6+1, keys)
		burnt := 0
		for _, c := range g.table.State().Combatants {
			if c.HP == 25 {
				burnt++
			}
		}
		if g.hasStock("Aya", "MP", 2); burnt != 3 {
			t.Errorf("%s: %d were burnt:\n%s", system, burnt, g.text("\n"))
		}
	}
}

func TestAResourceChangesWithAClickOrAFewKeys(t *testing.T) {
	g := sitDown(t, throng("dcrs", 3, order(9, 8, 7, 6, 5)))
	g.click("spend0MP")
	g.sees("MP 5/6")
	g.then(func() { g.byHand.Spend(fight.Nobody) })()
	g.within(4, "→+3⏎")
	g.hasStock("Aya", "Potions", 5)
}

func TestPoisonFromTheListGoesOnSeveralAndThenTakesNoKey(t *testing.T) {
	g := sitDown(t, throng("dcrs", 3, order(9, 8, 7, 6, 5)))
	g.command("add condition")
	g.click("row1", "row2", "known."+g.conditions()[0].Name)
	g.fill("per_turn", "3")
	g.press("⏎←⏎←⏎←⏎←⏎→⏎⏎")
	g.hasHP("Bo", 100)
	g.press("?")
	g.hasHP("Bo", 97)
	g.hasHP("Cy", 97)
	g.hasHP("Aya", 90)
}

func TestTheGMsAmountsMayBeDiceAndCountFromZero(t *testing.T) {
	g := sitDown(t, throng("dcrs", 3, `{"do": "set", "actor": "Bo", "hp": -20}`))
	g.then(func() { g.byHand.Heal() })()
	g.press("b2d1+2")
	g.click("from_zero", "accept")
	g.hasHP("Bo", 4)
}

func TestSixteenBanditsChargeInFourInputs(t *testing.T) {
	g := sitDown(t, throng("ctb", 16, ""))
	g.sees("Bandit ×16")
	g.within(3, "↑3⏎")
	charged := map[int]int{}
	for who := 4; who < 20; who++ {
		if a := ctb.StatusOf(&g.table.State().Combatants[who]).Action; a.Kind == ctb.AC {
			charged[a.Target]++
		}
	}
	if !maps.Equal(charged, map[int]int{0: 4, 1: 4, 2: 4, 3: 4}) {
		t.Fatalf("the charges go at %v", charged)
	}
	// Each busy player rolls reflex four times, in one row.
	entries := len(g.table.Fight.Log())
	g.press("1 2 3 4⏎y y n n⏎20 20 20 20⏎5 5 5")
	g.sees("3 of 4")
	g.press(" 5⏎")
	if log := g.table.Fight.Log(); len(log) != entries+1 || len(story.TellEntry(log[entries]).Blows()) != 16 {
		t.Errorf("the volley made %d entries:\n%s", len(log)-entries, g.text("\n"))
	}
}

func TestTwentyBlowsAskEachPlayerOnce(t *testing.T) {
	g := sitDown(t, throng("dcrs", 20, order(1, 1, 1, 1, 5)))
	entries := len(g.table.Fight.Log())
	g.press("⏎")
	g.sees("Aya: roll d6 until you reach 5, 5 times")
	if label := g.table.Page().Choices.Label; !strings.Contains(label, "attack value") || strings.Count(label, ",") != 1+4 {
		t.Errorf("Aya's defences stand under %q, want the values of her five blows", label)
	}
	// Nine achieved evades any attack here; Di calls first, and does not defend.
	g.press("d←a" + strings.Repeat("9/1 ", 5) + "⏎6 6 23 11111 6⏎6 6 6 6 ")
	g.lacks("Cy: roll d6 until you reach 5, ")
	g.press("6⏎")
	log := g.table.Fight.Log()
	if len(log) != entries+1 {
		t.Fatalf("the volley made %d entries:\n%s", len(log)-entries, g.text("\n"))
	}
	g.hasHP("Aya", 90)
	var bo [][]int
	for _, roll := range log[entries].Rolls() {
		if roll.Who == 1 {
			bo = append(bo, roll.Faces)
		}
	}
	if fmt.Sprint(bo) != "[[6] [6] [2 3] [1 1 1 1 1] [6]]" || g.combatant("Di").HP > 80 {
		t.Errorf("Bo rolled %v, and Di has %d HP", bo, g.combatant("Di").HP)
	}
}

func TestAgainstThirtyEveryPCIsInSightAndEveryoneHasAKey(t *testing.T) {
	for _, grouped := range []bool{true, false} {
		text := throng("dcrs", 30, "")
		if !grouped {
			text = strings.ReplaceAll(text, `"group": "Bandit",`, "")
		}
		g := sitDown(t, text)
		g.Window.Resize(fyne.NewSize(1024, 560))
		g.press("?")
		for who := range 4 {
			if !slices.ContainsFunc(hosttest.Find[*paint.Spot](g.Window), func(s *paint.Spot) bool {
				return s.ID == fmt.Sprint("party", who) || grouped && s.ID == fmt.Sprint("row", who)
			}) {
				t.Errorf("grouped %v: PC %d is out of sight", grouped, who)
			}
		}
		g.then(g.hurt)()
		for who := range 34 {
			for presses := 0; !slices.Contains(g.table.Page().Targets, who); presses++ {
				if presses > 30 {
					t.Fatalf("grouped %v: no key reaches %s", grouped, g.table.Name(who))
				}
				g.press(strings.ToLower(g.table.LetterOf(who)))
			}
		}
	}
}

func TestRowsOfAGridOutliveARestart(t *testing.T) {
	g := sitDown(t, duel("table", ""))
	g.press("6 1⏎2 3⏎")
	g.restart()
	g.takes(2, "4⏎", stepKeys{Do: "initiative"})
	if rolls := g.lastRolls(); fmt.Sprint(rolls[0].Faces, rolls[1].Faces, rolls[2].Faces) != "[6 1] [2 3] [4]" {
		t.Errorf("initiative has %+v", rolls)
	}

	g = sitDown(t, throng("dcrs", 20, order(1, 1, 1, 1, 5)))
	g.press("⏎" + strings.Repeat("9/1 ", 5) + "⏎")
	g.restart()
	g.press("↑")
	if typed := g.table.Page().Question.Typed; strings.Count(typed, "9/1") != 5 {
		t.Errorf("the first row of the volley holds %q", typed)
	}
}

func TestAllFoesIsOneKeyEvenAfterADie(t *testing.T) {
	g := sitDown(t, throng("dcrs", 5, order(9, 8, 7, 6, 5)))
	g.press("④5*")
	if page := g.table.Page(); len(page.Targets) != 5 || page.Question.Typed != "5" {
		t.Errorf("%d targets, with %q typed", len(page.Targets), page.Question.Typed)
	}
	if g.page().OnSelectAll(); g.table.Page().Question.Typed != "" {
		t.Error("what is selected is not typed over")
	}
}

func TestACTBVolleysRowsOutliveARestart(t *testing.T) {
	g := sitDown(t, throng("ctb", 8, ""))
	for i := 0; !strings.HasPrefix(g.table.Page().ID, "volley"); i++ {
		if i == 40 {
			t.Fatalf("no volley came:\n%s", g.text("\n"))
		}
		if g.table.Page().Accept.Refusal != "" {
			g.press("?")
		} else {
			g.press("⏎")
		}
	}
	g.press("3⏎")
	g.restart()
	if g.press("↑"); g.table.Page().Question == nil || g.table.Page().Question.Typed != "3" {
		t.Errorf("the volley shows %s", g.text(" | "))
	}
}

func TestAConditionSaysWhenItsValueIsASave(t *testing.T) {
	g := sitDown(t, `{"ruleset": "custom", "game": "d20", "combatants": [{"name": "Ann", "side": "pc", "hp": 20}, {"name": "Rat", "hp": 9}]}`)
	g.then(func() {
		g.table.Do(fight.Afflict{Actor: "Ann", Condition: effect.Condition{Name: "poisoned", Value: 12}},
			fight.Afflict{Actor: "Rat", Condition: effect.Condition{Name: "grappled", Value: 3}})
	})()
	g.sees("poisoned, save 12", "grappled 3")
}

func TestTheLogSaysTheSaveTheWholeDamageAndEndingsAsOne(t *testing.T) {
	g := sitDown(t, `{"ruleset": "custom", "game": "d20", "combatants": [{"name": "Ann", "side": "pc", "hp": 20}, {"name": "Rat", "hp": 9}]}`)
	says := func(e story.Entry, want string) {
		t.Helper()
		if lines := g.table.Tr.Lines(e, g.table.State().Names()); len(lines) != 1 || !strings.Contains(lines[0].Text, want) {
			t.Errorf("the log says %v, want %q", lines, want)
		}
	}
	g.table.Do(fight.Afflict{Actor: "Ann", Condition: effect.Condition{Name: "poisoned", Value: 12}})
	log := g.table.Fight.Log()
	says(story.TellEntry(log[len(log)-1]), "poisoned, save 12")

	ended := func(name string) fight.Event {
		return fight.ConditionEndedEvent.New(0, fight.Nobody, fight.Subject.Is(name))
	}
	says(story.TellEntry(fight.Entry{Events: []fight.Event{ended("Dying"), ended("Prone")}}), "Ann is rid of: Dying, Prone.")

	g.table.Do(fight.Apply{Targets: []string{"Rat"}, Effects: effect.NewList(effect.Effect{Do: effect.Damage, Amount: "14"})})
	log = g.table.Fight.Log()
	if blows := story.TellEntry(log[len(log)-1]).Blows(); len(blows) != 1 || blows[0].Loss != 14 || blows[0].Left != 0 {
		t.Errorf("14 damage to 9 HP is told as %+v, want a loss of 14 that leaves 0", blows)
	}
}
