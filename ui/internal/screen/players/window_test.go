package players

import (
	"fmt"
	"strings"
	"testing"

	"fyne.io/fyne/v2/canvas"

	"riposte/assets/locale"
	"riposte/engine/dice"
	"riposte/engine/script"
	"riposte/engine/sheet"
	"riposte/engine/story"
	"riposte/ui/internal/host/hosttest"
)

// open plays a script and opens the window, with nothing shown yet.
func open(t testing.TB, text string) (*Window, Scene) {
	t.Helper()
	parsed, err := script.Parse([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	fight, err := parsed.Run(dice.NewRandom(1, 0))
	if err != nil {
		t.Fatal(err)
	}
	w := new(Window)
	w.Open(hosttest.New(t, fight.State().Ruleset).App, "", func() {})
	t.Cleanup(w.Close)
	return w, Scene{Fight: fight, Tr: locale.New(locale.English)}
}

func (w *Window) read(scene Scene) string {
	w.Show(scene)
	var texts []string
	for _, text := range hosttest.Find[*canvas.Text](w.window) {
		texts = append(texts, text.Text)
	}
	return strings.Join(texts, "\n") + "\n"
}

func check(t *testing.T, shown string, public, secret []string) {
	t.Helper()
	for _, text := range public {
		if !strings.Contains(shown, text) {
			t.Errorf("%q is missing from:\n%s", text, shown)
		}
	}
	for _, text := range secret {
		if strings.Contains(shown, text) {
			t.Errorf("%q is shown:\n%s", text, shown)
		}
	}
}

func TestThePlayersWindowShowsNoSecret(t *testing.T) {
	const gmSteps = `{"do": "note", "text": "TREASURE", "secret": true}, {"do": "set", "actor": "Ogre", "hp": 6543},
	 {"do": "damage", "actors": ["Ogre"], "amount": 277}, {"do": "edit", "actor": "Ogre", "values": {"armour": 913}}, {"do": "condition", "actor": "Ogre", "name": "CURSED", "modifier": 1},
	 {"do": "roll", "formula": "1d2+8080", "secret": true, "dice": [1]}, {"do": "note", "text": "A bell rings"}`
	for name, text := range map[string]string{
		"dcrs": `{"ruleset": "dcrs", "combatants": [{"name": "Aya", "side": "pc", "hp": 40},
		 {"name": "Ogre", "hp": 7919, "skill": 417, "armour": 319, "notes": "SPY"}, {"name": "SHADOW", "hp": 50, "hidden": true, "weapons": [{"name": "KRIS", "table": "pierce"}]}], "steps": [
		 {"do": "initiative", "dice": [{"achievement": 3, "ln": 1}, {"achievement": 2, "ln": 1}, {"achievement": 1, "ln": 1}]},
		 {"do": "attack", "actor": "Aya", "target": "Ogre", "dice": [3]}, {"do": "feint", "actor": "Ogre", "target": "Aya", "sustain": true, "dice": [{"achievement": 171, "ln": 1}]},
		 {"do": "attack", "actor": "SHADOW", "target": "Aya", "dice": [4]},` + gmSteps + `]}`,
		"ctb": `{"ruleset": "ctb", "combatants": [{"name": "Aya", "side": "pc", "hp": 40, "base": 2, "weapons": [{"name": "Axe", "ar": 12}]},
		 {"name": "Ogre", "hp": 7919, "base": 2, "fc": 417, "armour": 319, "notes": "SPY"}, {"name": "SHADOW", "hp": 50, "base": 2, "hidden": true, "weapons": [{"name": "KRIS", "ar": 9}]}], "steps": [
		 {"do": "attack", "actor": "Aya", "kind": "AR", "target": "Ogre"}, {"do": "wait", "actor": "Ogre"}, {"do": "attack", "actor": "SHADOW", "kind": "AR", "target": "Aya"},
		 {"do": "land", "actor": "Aya", "defence": "FC", "dice": [3]}, {"do": "land", "actor": "SHADOW", "dice": [4]},` + gmSteps + `]}`,
	} {
		t.Run(name, func(t *testing.T) {
			w, scene := open(t, text)
			public := []string{"35 / 40", "Ogre", "lightly hurt", "A bell rings", "Ogre is wounded.", "Aya loses 5 HP to an unseen attacker."}
			check(t, w.read(scene), public, []string{"TREASURE", "SHADOW", "KRIS", "SPY", "CURSED", "7919", "6543", "417", "319", "913", "808", "171", "277"})
		})
	}
}

func TestThePlayersTimelineLeavesOutWhatConcernsTheHidden(t *testing.T) {
	w, scene := open(t, `{"ruleset": "ctb", "combatants": [{"name": "Aya", "side": "pc", "hp": 40, "base": 2, "weapons": [{"name": "Axe", "an": 12, "ar": 9}]},
	 {"name": "Ogre", "hp": 50, "base": 2, "weapons": [{"name": "Club", "ar": 9}]}, {"name": "SHADOW", "hp": 50, "base": 2, "hidden": true}], "steps": [
	 {"do": "attack", "actor": "Aya", "kind": "AN", "target": "Ogre"}, {"do": "attack", "actor": "Ogre", "kind": "AR", "target": "SHADOW"}]}`)
	check(t, w.read(scene), []string{"AN → Ogre", "4 s"}, []string{"AR", "SHADOW"})
}

func TestTheWindowIsTheSameWhileAHiddenOneActs(t *testing.T) {
	const fight = `{"ruleset": "dcrs", "combatants": [{"name": "Aya", "side": "pc", "hp": 9, "skill": 3}, {"name": "Rat 1", "hp": 9, "skill": 3}%s],
	 "steps": [{"do": "initiative", "dice": [{"achievement": 2, "ln": 1}, {"achievement": 1, "ln": 1}%s]}]}`
	w, scene := open(t, strings.ReplaceAll(fmt.Sprintf(fight, "", ""), "Rat 1", "Rat"))
	want := w.read(scene)
	w, scene = open(t, fmt.Sprintf(fight, `, {"name": "Rat 2", "hp": 9, "skill": 3, "hidden": true}`, `, {"achievement": 5, "ln": 1}`))
	scene.Pending = story.Pending{Actors: []int{2}, Targets: []int{1}}
	if got := w.read(scene); got != want {
		t.Errorf("the window shows:\n%s\nand without the hidden one:\n%s", got, want)
	}
}

const duel = `{"ruleset": "ctb", "combatants": [{"name": "Aya", "side": "pc", "hp": 40, "base": 2, "weapons": [{"name": "Axe", "ar": 12, "damage": 3}]},
 {"name": "Count Orlok", "alias": "Stranger", "hp": 50, "base": 2}, {"name": "SHADOW", "hp": 50, "base": 2, "hidden": true}], "steps": [
 {"do": "attack", "actor": "Aya", "kind": "AR", "target": "Count Orlok"}, {"do": "wait", "actor": "Count Orlok"}, {"do": "wait", "actor": "SHADOW"}%s]}`

func TestARollIsAskedForWithoutItsScore(t *testing.T) {
	w, scene := open(t, fmt.Sprintf(duel, ""))
	scene.Pending.Actors, scene.Pending.Targets = []int{0}, []int{1, 2}
	scene.Pending.Asked = []dice.Request{
		{Ask: dice.Ask{Who: 0, Why: "ctb.attack"}, Kind: dice.KindScore, Target: 777, Sides: 20},
		{Ask: dice.Ask{Who: 1, Why: "ctb.reflex"}, Kind: dice.KindChance, Target: 888, Sides: 20},
	}
	check(t, w.read(scene), []string{"Aya, attack roll", "Roll a d20", "Stranger"}, []string{"777", "888", "reflex", "Orlok", "SHADOW", "targets"})
}

func TestTheResultShowsAPlayersDie(t *testing.T) {
	w, scene := open(t, fmt.Sprintf(duel, `, {"do": "land", "actor": "Aya", "dice": [11]}`))
	check(t, w.read(scene), []string{"\n" + scene.Tr.T("verdict.hit") + "\n", "\n11\n"}, []string{"Orlok"})
}

func TestEveryPCIsInSight(t *testing.T) {
	for _, size := range [][2]int{{4, 30}, {12, 3}, {20, 200}} {
		var sheets, public []string
		for i := range size[1] {
			sheets = append(sheets, fmt.Sprintf(`{"name": "Rat %d", "hp": 5}`, i+1))
		}
		for i := range size[0] {
			sheets = append(sheets, fmt.Sprintf(`{"name": "Hero %d", "side": "pc", "hp": %d}`, i+1, 20+i))
			public = append(public, fmt.Sprintf("Hero %d\n", i+1), fmt.Sprintf("%d / %[1]d", 20+i))
		}
		w, scene := open(t, `{"ruleset": "dcrs", "combatants": [`+strings.Join(sheets, ",")+`], "steps": [{"do": "initiative"}]}`)
		check(t, w.read(scene), public, nil)
	}
}

func TestTheWindowFollowsTheLanguageAndTheFightsEnd(t *testing.T) {
	w, scene := open(t, fmt.Sprintf(duel, ""))
	w.Show(scene)
	scene.Tr = locale.New(locale.French)
	check(t, w.read(scene)+w.window.Title(), []string{"Tour 1", "joueurs"}, []string{"Turn"})
	w.Clear(scene.Tr)
	check(t, w.read(w.scene), []string{"Pas de combat"}, []string{"Aya"})
}

func TestASceneThatHasNotChangedIsNotDrawnAgain(t *testing.T) {
	w, scene := open(t, fmt.Sprintf(duel, ""))
	var shown []*figure
	for range 2 {
		scene.Pending.Asked = []dice.Request{{Ask: dice.Ask{Who: 0, Why: "ctb.damage"}, Kind: dice.KindTotal, Formula: &dice.Formula{Fixed: 2}}}
		w.Show(scene)
		shown = append(shown, w.stage.board.party[0])
	}
	if shown[0] != shown[1] {
		t.Error("the same scene was described twice")
	}
}

// BenchmarkNewScene is a key press that changes the target, four against thirty.
func BenchmarkNewScene(b *testing.B) {
	var sheets []string
	for i := range 34 {
		side := sheet.NPC
		if i < 4 {
			side = sheet.PC
		}
		sheets = append(sheets, fmt.Sprintf(`{"name": "Rat %d", "side": %q, "hp": 5}`, i+1, side))
	}
	w, scene := open(b, `{"ruleset": "dcrs", "combatants": [`+strings.Join(sheets, ",")+`], "steps": [{"do": "initiative"}]}`)
	w.Show(scene)
	for i := 0; b.Loop(); i++ {
		scene.Pending = story.Pending{Actors: []int{0}, Targets: []int{i % 34}}
		w.Show(scene)
	}
}

func TestEachRollThatIsAskedForHasItsOwnName(t *testing.T) {
	w, scene := open(t, `{"ruleset": "ctb", "combatants": [{"name": "A", "side": "pc", "hp": 9, "base": 2}, {"name": "B", "side": "pc", "hp": 9, "base": 2}, {"name": "C", "side": "pc", "hp": 9, "base": 2}], "steps": []}`)
	reflex := dice.Request{Ask: dice.Ask{Why: "ctb.reflex"}, Kind: dice.KindChance, Sides: 20, Call: dice.Call{Times: 5}}
	damage := dice.Request{Ask: dice.Ask{Who: 1, Why: "ctb.damage"}, Kind: dice.KindTotal, Formula: &dice.Formula{Groups: []dice.Group{{Count: 2, Sides: 6}}, Fixed: -17}, Call: dice.Call{Bonus: 17}}
	scene.Pending.Asked = []dice.Request{reflex, damage, reflex}
	scene.Pending.Asked[2].Who = 2
	check(t, w.read(scene), []string{"reflex roll: Roll a d20, 5 times", "damage roll: Roll 2d6\n"}, []string{"Reflex roll", "17"})
}
