package table_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"riposte/engine/effect"
	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/strict"
	"riposte/engine/systems/custom"
	"riposte/ui/internal/table"
)

// In d20.json the order is Drake, five PCs and a Kobold, lettered A to G. Hrolf, who is D, is immune to fire.
func sitAt(t *testing.T, name string) *gm {
	t.Helper()
	return sitDown(t, scriptOf(name))
}

func scriptOf(name string) string { return string(must(os.ReadFile("testdata/" + name + ".json"))) }

// takes presses keys, and fails unless they commit once with no more than so many inputs.
// What stands in brackets is a player's dice, with the Enter that takes them, and does not count.
func (g *gm) takes(most int, keys string) {
	g.Helper()
	inputs, version := 0, len(g.Fight.Log())
	for i, part := range strings.Split(strings.ReplaceAll(keys, "]", "["), "[") {
		if len(g.Fight.Log()) != version && part != "" {
			g.Fatalf("%q was committed before %q", keys, part)
		}
		if g.press(part); i%2 == 0 {
			inputs += len([]rune(part))
		}
	}
	if inputs > most || len(g.Fight.Log()) == version {
		g.Fatalf("%q took %d inputs and made %d entries, want a commit in at most %d:\n%s", keys, inputs, len(g.Fight.Log())-version, most, g.words(g.Page()))
	}
}

func (g *gm) of(name string) *fight.Combatant { return &g.State().Combatants[g.State().Index(name)] }

func (g *gm) bears(name, key string, value int) {
	g.Helper()
	if got := g.of(name).ValueOf(key); got != value {
		g.Fatalf("%s has %s at %d, want %d", name, key, got, value)
	}
}

func (g *gm) afflict(name, key string, value int) {
	g.Do(fight.Afflict{Actor: name, Condition: effect.Condition{Name: key, Value: value}})
}

func (g *gm) verdict(name string) string {
	for _, p := range g.Page().Participants {
		if g.Name(p.Who) == name {
			return strings.ReplaceAll(p.Verdict, "\u00a0", " ")
		}
	}
	return ""
}

func (g *gm) fill(id, text string) {
	g.Helper()
	c, found := g.Page().Find(id)
	if !found {
		g.Fatalf("no field %q on:\n%s", id, g.words(g.Page()))
	}
	c.Edit(text)
}

func (g *gm) command(words string) {
	g.byHand().Palette(fight.Nobody)
	g.fill("query", words)
	g.Enter()
}

func TestAFireballOnFiveTakesItsSavesInAnyOrder(t *testing.T) {
	g := sitAt(t, "d20")
	g.takes(8, "③bcdef[28]⏎[e15d3b14f22c9⏎]")
	for name, hp := range map[string]int{"Maren": 32, "Tobin": 32, "Hrolf": 60, "Wren": 46, "Ysa": 46} {
		g.hasHP(name, hp)
	}
	g.takes(1, "⏎")
	g.sees("Maren")
}

func TestEachRowShowsWhatFollowsAndCanBeOverruled(t *testing.T) {
	g := sitAt(t, "d20")
	g.press("③bcd28⏎d4c9b16c→")
	for name, want := range map[string]string{"Maren": "16 · success, −14 HP", "Tobin": "success (GM), −14 HP", "Hrolf": "4 · failure, immune"} {
		if got := g.verdict(name); !strings.EqualFold(got, want) {
			t.Errorf("%s's row reads %q, want %q", name, got, want)
		}
	}
	g.commits(1, "⏎")
	g.hasHP("Tobin", 46)

	g.byHand().CorrectLast()
	picks := slices.DeleteFunc(g.Page().Controls(), func(c table.Control) bool { return !strings.HasPrefix(c.ID, "outcome.") })
	picks[0].Options()[2].Use()
	picks[1].Options()[0].Use()
	g.Enter()
	g.hasHP("Maren", 32)
	g.hasHP("Tobin", 32)
}

func TestNobodysDieChangesBecauseAnothersCameFirst(t *testing.T) {
	g := sitAt(t, "d20")
	g.Press("F5")
	g.press("bcg⏎c3")
	tobin, kobold := g.verdict("Tobin"), g.verdict("Kobold")
	for _, keys := range []string{"b3", "⌫20"} {
		if g.press(keys); g.verdict("Tobin") != tobin || g.verdict("Kobold") != kobold || !strings.Contains(tobin, "HP") {
			t.Fatalf("after %q the rows read %q and %q, want %q and %q", keys, g.verdict("Tobin"), g.verdict("Kobold"), tobin, kobold)
		}
	}
}

func TestAPlayerRollsTheDamageOfEachWhoFails(t *testing.T) {
	g := sitAt(t, "d20")
	g.Do(custom.Next{})
	g.Press("F5")
	g.press("cd⏎d3⏎")
	g.sees("roll damage, 2d6")
	g.commits(1, "5⏎3⏎7⏎")
	g.hasHP("Tobin", 53)
	g.hasHP("Hrolf", 60)
}

func TestAPoisonedBiteIsTheBiteAndTheRoll(t *testing.T) {
	g := sitAt(t, "d20")
	g.takes(1, "[35]⏎[4⏎]")
	g.bears("Maren", "poisoned", 12)

	g.takes(1, "⏎")
	g.sees("Poisoned")
	g.takes(2, "→⏎[12⏎]")
	g.bears("Maren", "poisoned", 0)
}

func TestBiteClawClaw(t *testing.T) {
	g := sitAt(t, "d20")
	g.Do(fight.Edit{Actor: "Maren", Values: map[string]strict.Text{"roller": "app"}})
	g.Press("F4")
	g.takes(1, "⏎")
	if attacks := len(slices.DeleteFunc(slices.Clone(g.Fight.Log()[g.LatestIndex()].Events), func(e fight.Event) bool { return !e.Is(custom.AttackEvent) })); attacks != 3 {
		t.Errorf("%d attacks were made, want 3", attacks)
	}
	g.takes(1, "⏎")
	if next := g.Name(g.State().Next().Who); next != "Maren" {
		t.Errorf("it is the go of %s, want Maren's", next)
	}
}

func TestEachAttackTakesATargetOnRequest(t *testing.T) {
	g := sitAt(t, "d20")
	g.Press("F4")
	g.commits(1, "/gce⏎")
	var targets []string
	for _, e := range g.Fight.Log()[g.LatestIndex()].Events {
		if e.Is(custom.AttackEvent) {
			targets = append(targets, g.Name(e.Target))
		}
	}
	if want := []string{"Kobold", "Tobin", "Wren"}; !slices.Equal(targets, want) {
		t.Errorf("the attacks went at %v, want %v", targets, want)
	}
}

func TestTriggersTakeNoInputButAPlayersDie(t *testing.T) {
	g := sitAt(t, "d20")
	if breath := g.of("Drake").Resource("Breath").Value; breath != 1 {
		t.Errorf("the breath is at %d, want it recharged", breath)
	}
	g.afflict("Tobin", "concentrating", 1)
	g.byHand().Damage()
	g.takes(4, "c30⏎[14⏎]")
	g.bears("Tobin", "concentrating", 0)

	g.Do(fight.Damage{Actors: []string{"Maren"}, Amount: 60})
	if order := g.Order(); g.Name(order[1]) != "Maren" {
		t.Errorf("the order is %v, want the dying Maren second", order)
	}
	g.takes(2, "←⏎[7⏎]")
	g.bears("Maren", "death_failures", 1)
	if latest := g.Latest().Text; !strings.Contains(latest, "Death save") {
		t.Errorf("the step to recall or correct is %q, want the death save", latest)
	}
	g.command("maren change fail")
	g.fill("value", "2")
	g.commits(1, "⏎")
	g.bears("Maren", "death_failures", 2)
}

func TestASaveThatLeadsToAnotherAsksForBoth(t *testing.T) {
	g := sitAt(t, "d20")
	g.afflict("Maren", "concentrating", 1)
	g.takes(4, "③bc[28]⏎[14⏎9⏎15⏎]")
	g.rolled("Maren", "[[12] [9]]")
	g.bears("Maren", "concentrating", 0)
}

func TestNoRowIsToldWhileACastersSaveCouldChangeIt(t *testing.T) {
	g := sitAt(t, "d20")
	g.afflict("Maren", "concentrating", 1)
	g.Do(fight.Apply{Actor: "Maren", Targets: []string{"Kobold"}, Effects: effect.NewList(effect.Effect{Do: effect.Afflict, Name: "held", Sustained: true})})
	g.press("③bg28⏎b3⏎")
	if page := g.Page(); g.verdict("Kobold") != "waits for Maren" || !slices.Equal(page.Acting, []int{0}) {
		t.Errorf("%v act, and the Kobold's row reads %q, want the Drake and a wait for Maren", page.Acting, g.verdict("Kobold"))
	}
	if g.press("20"); !strings.Contains(g.verdict("Kobold"), "28 HP") {
		t.Errorf("the Kobold's row reads %q, want the whole damage of one who is held", g.verdict("Kobold"))
	}
}

func TestAMoveNamesItsBandAndAsksForPlainDice(t *testing.T) {
	g := sitDown(t, `{"ruleset": "custom", "game": "moves", "combatants": [{"name": "Ann", "side": "pc", "hp": 20}, {"name": "Orc", "hp": 20}],
	 "steps": [{"do": "initiative"}]}`)
	g.press("8⏎")
	if page := g.Page(); page.Attacker.Caption != "Success at a cost" || page.Participants[0].Value != "" {
		t.Errorf("the cards read %+v and %+v, want the middle band and no defence", page.Attacker, page.Participants[0])
	}
	g.sees("roll 1d6 for damage")
	g.commits(1, "3⏎2⏎")
	g.hasHP("Orc", 17)
	g.hasHP("Ann", 18)
}

func TestEachSaveOfOneWhoRollsAloneFollowsItsOwnBlow(t *testing.T) {
	g := sitAt(t, "d20")
	g.afflict("Maren", "concentrating", 1)
	g.Press("F4")
	g.press("b⏎")
	told := func() string { return g.Page().Rows[0].Controls[0].Text }
	first := told()
	if g.press("20⏎"); told() == first || !strings.Contains(told(), "Maren") {
		t.Errorf("the second save follows %q, and the first %q", told(), first)
	}
}

func TestTheSavesThatWereCalledOutliveARestart(t *testing.T) {
	g := sitAt(t, "d20")
	g.press("③bce28⏎e15c→b1")
	typing, _ := (&table.Typist{Table: g.Table}).Typing(g.Page())
	g.restart()
	(&table.Typist{Table: g.Table}).Retype(typing, nil)
	g.commits(1, "4⏎")
	for name, hp := range map[string]int{"Maren": 32, "Tobin": 46, "Wren": 46} {
		g.hasHP(name, hp)
	}
}

func TestATrapOnTwo(t *testing.T) {
	g := sitAt(t, "d20")
	g.command("saving dex")
	g.press("bd")
	if g.fill("needs", "13 "); g.Page().Focus != "damage" {
		t.Errorf("after a space the focus is on %q, want the damage", g.Page().Focus)
	}
	g.fill("damage", "10 fir")
	g.Press("F2")
	g.takes(1, "⏎[13⏎5⏎]")
	g.hasHP("Maren", 55)
	g.hasHP("Hrolf", 60)
}

func TestACheckCanBeRolledTwice(t *testing.T) {
	g := sitAt(t, "d20")
	g.command("saving dex")
	g.press("b")
	g.fill("needs", "13 10")
	keep, _ := g.Page().Find("keep")
	keep.Options()[2].Use()
	g.takes(1, "⏎[19 4⏎]")
	g.hasHP("Maren", 50)
}

func TestAHealingEffectIsAimedAtTheWorstHurt(t *testing.T) {
	g := sitAt(t, "d20")
	g.Do(fight.Damage{Actors: []string{"Wren"}, Amount: 9})
	mend := &sheet.Ability{Name: "Mend", Effects: effect.NewList(effect.Effect{Do: effect.Heal, Amount: "1d8"})}
	if target := g.Name(g.NewUsing(g.State().Index("Maren"), mend).Targets[0]); target != "Wren" {
		t.Errorf("it is aimed at %s, want Wren", target)
	}
}

func TestDamageTakesAType(t *testing.T) {
	for text, hp := range map[string]int{"8 fire": 60, "8 Fi": 60, "８　fire": 60, "2d1 + 6 cold": 52, "8炎": 52, "8": 52} {
		g := sitAt(t, "d20")
		g.byHand().Damage()
		g.press("d")
		g.fill("amount", text)
		g.commits(1, "⏎")
		g.hasHP("Hrolf", hp)
	}
}

func TestAListedConditionTakesAValueAndMayCostTheGo(t *testing.T) {
	g := sitAt(t, "d20")
	g.byHand().Afflict()
	g.fill("name", "stunned 14")
	g.commits(1, "⏎")
	g.bears("Drake", "stunned", 14)
	if g.chosen() != "mode.end" {
		t.Errorf("%s is offered, want the end of the go", g.chosen())
	}
}

func TestAPCIsNeverAimedAtAHiddenFoe(t *testing.T) {
	g := sitAt(t, "d20")
	g.Do(fight.Edit{Actor: "Drake", Values: map[string]strict.Text{"hidden": "true"}})
	for who := 1; who <= 5; who++ {
		if foe, all := table.Foe(g.State(), who, 0, 0), g.State().Enemies(who); g.Name(foe) != "Kobold" || len(all) != 1 {
			t.Errorf("%s aims at %s, among %v, want the Kobold alone", g.Name(who), g.Name(foe), all)
		}
	}
}

func TestPoisonAndSleepInDCRS(t *testing.T) {
	g := sitAt(t, "dcrs")
	g.takes(3, "[6/6]⏎c⏎[66⏎]")
	g.bears("Aya", "venom", 1)

	// Her roll against the venom comes before her attack, and a restart keeps it.
	g.sees("Venom")
	g.press("66⏎")
	g.restart()
	g.commits(1, "46⏎⏎")
	g.hasHP("Aya", g.Fight.Log()[g.LatestIndex()].HP[0].From-1)

	g = sitAt(t, "dcrs")
	g.takes(3, "③*⏎[c2222b66⏎]")
	g.bears("Aya", "asleep", 1)
	g.bears("Ren", "asleep", 0)
	if g.chosen() != "mode.pass" {
		t.Errorf("%s is offered to one asleep, want a pass", g.chosen())
	}
}

func TestPoisonInCTB(t *testing.T) {
	g := sitAt(t, "ctb")
	g.press("⏎")
	g.sees("Naga")
	for n := 0; n < 9 && !strings.HasPrefix(g.Page().ID, "checks"); n++ {
		if g.Enter(); g.Page().Accept.Refusal != "" && !strings.HasPrefix(g.Page().ID, "checks") {
			g.Press("?")
		}
	}
	g.sees("10 or less")
	g.takes(0, "[11⏎]")
	g.bears("Aya", "venom", 1)
}

func TestASkillAndATableFromThePalette(t *testing.T) {
	for name, dice := range map[string]string{"dcrs": "2222⏎66⏎", "ctb": "3⏎19⏎"} {
		g := sitAt(t, name)
		g.command("will")
		g.fill("needs", "3 4")
		g.commits(1, "⏎"+dice)
		g.hasHP("Aya", 60)
		g.hasHP("Ren", 56)

		g.command("road")
		g.commits(1, "2⏎")
		if text := g.Latest().Text; !strings.Contains(text, "Nothing") {
			t.Errorf("in %s a 2 gives %q, want Nothing", name, text)
		}
	}
}

func TestTheDiceOfAnAskedCheckOutliveARestart(t *testing.T) {
	g := sitAt(t, "d20")
	g.command("saving dex")
	g.press("bd")
	g.fill("needs", "13 10")
	g.press("⏎13⏎1")
	typing, _ := (&table.Typist{Table: g.Table}).Typing(g.Page())
	g.restart()
	(&table.Typist{Table: g.Table}).Retype(typing, nil)
	g.commits(1, "1⏎")
	g.hasHP("Maren", 60)
	g.hasHP("Hrolf", 50)
}

func TestAnAskedCheckFollowsFourDegrees(t *testing.T) {
	for die, hp := range map[string]int{"20": 40, "15": 35, "10": 30, "2": 20} {
		g := sitDown(t, `{"ruleset": "custom", "game": "degrees", "combatants": [{"name": "Ann", "side": "pc", "hp": 40}]}`)
		g.command("sav reflex")
		if shown := g.words(g.Page()); strings.Contains(shown, g.State().Ruleset.Game().Game.Derived[0].Title()) {
			t.Errorf("armour class is offered as a score:\n%s", shown)
		}
		g.fill("needs", "15 10")
		g.Press("F2")
		g.commits(1, "⏎"+die+"⏎")
		g.hasHP("Ann", hp)
	}
}

func TestASkillIsRolledWithAnAbilityInDCRS(t *testing.T) {
	g := sitAt(t, "dcrs")
	g.command("will")
	g.press("↓⏎")
	if got := g.Page().Question.Request.Target; got != 18 {
		t.Errorf("Will 8 with Agility 10 is rolled against %d, want 18", got)
	}
}

func TestTheOutcomeOfACheckAloneIsToldOnce(t *testing.T) {
	g := sitAt(t, "d20")
	g.press("35⏎4")
	if words := g.words(g.Page()); g.Page().Result == nil || strings.Count(words, "4 against") != 1 {
		t.Errorf("want the failed save told once, as the result:\n%s", words)
	}
}

func TestHandingTheDiceOverLeavesTheLastBlowInSight(t *testing.T) {
	g := sitAt(t, "d20")
	g.press("35⏎4⏎")
	want := g.Latest().Text
	g.PlayersRoll().Press()
	if got := g.Latest().Text; got != want {
		t.Errorf("recalls %q, want %q", got, want)
	}
}
