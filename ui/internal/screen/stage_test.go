package screen

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"riposte/ui/internal/host/hosttest"
)

// onStage fails unless the players' window has each of some texts, and none of those that start with "!".
func (g *gm) onStage(texts ...string) {
	g.Helper()
	g.openPlayers()
	g.update()
	windows := g.App.Driver().AllWindows()
	stage := windows[slices.IndexFunc(windows, func(w fyne.Window) bool { return w.Title() == g.T("fight.players.title") })]
	shown := strings.Join(hosttest.Drawn(stage), "|")
	for _, text := range texts {
		if text, unwanted := strings.CutPrefix(text, "!"); strings.Contains(shown, text) == unwanted {
			g.Fatalf("%q on the stage is %v, want %v:\n%s", text, unwanted, !unwanted, shown)
		}
	}
}

const ambush = `{"ruleset": "dcrs", "combatants": [{"name": "Aya", "side": "pc", "hp": 90, "skill": 5, "agility": 4, "body": 2, "roller": "table"},
 {"name": "Oni", "hp": 90, "skill": 5, "roller": "table", "hidden": %v}],
 "steps": [{"do": "initiative", "dice": [{"achievement": 1, "ln": 1}, {"achievement": 5, "ln": 1}]}]}`

func TestADefenderSeesTheAttackAndTheirChoices(t *testing.T) {
	g := sitDown(t, fmt.Sprintf(ambush, false))
	g.press("1 1 3⏎")
	g.onStage("Aya, choose a defence", "attack value 3", "Evade|d6 to 9", "Guard|d6 to 7", "No defence", "!guard roll", "!evade roll")
	g.click("defence.evade")
	g.press("2 ")
	g.onStage("Aya, evade roll", "attack value 3", "!choose")
}

func TestAHiddenAttackerIsUnseenAndTheVictimIsAsked(t *testing.T) {
	g := sitDown(t, fmt.Sprintf(ambush, true))
	g.onStage("Aya acts", "!unseen", "!Oni")
	g.press("1 1 3⏎")
	g.onStage("Someone unseen", "Aya, choose a defence", "attack value 3", "!acts", "!Next", "!Oni")
}

func TestTheStageCountsAVolleysRolls(t *testing.T) {
	cast := `{"name": "Aya", "side": "pc", "hp": 90, "skill": 5, "agility": 4, "body": 2, "roller": "table"}`
	for n := 1; n <= 5; n++ {
		cast += fmt.Sprintf(`, {"name": "Rat %d", "hp": 5, "group": "Rats"}`, n)
	}
	g := sitDown(t, `{"ruleset": "dcrs", "combatants": [`+cast+`], "steps": [{"do": "initiative", "dice": [{"achievement": 1, "ln": 1}, {"achievement": 5, "ln": 1}]}]}`)
	g.press("⏎")
	g.onStage("Rat ×5", "Evade|d6 to 9, 5 times", "Guard|d6 to 7, 5 times", "attack value 1, 1, 1, 1, 1")
	g.click("defence.evade")
	g.press("6 3 ")
	g.onStage("Aya, evade roll", "until you reach 9, 4 times")
	g.press("1116 66 45 234⏎")
	g.onStage("Aya, evade roll   |2, 4, 2, 2, 3")
}
