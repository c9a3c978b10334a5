package screen

import (
	"testing"

	"fyne.io/fyne/v2"

	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/systems"
	"riposte/ui/internal/host/hosttest"
	"riposte/ui/internal/screen/players"
	"riposte/ui/internal/sheetview"
)

// ambushed starts a fight whose encounter has waves of wolves at turns 1 and 3, and one on the GM's word.
func ambushed(t *testing.T, rs fight.Ruleset) *gm {
	h := hosttest.New(t, rs)
	h.Settings.ShowOdds = false
	wolves := func(count int) []campaign.Pick { return []campaign.Pick{{ID: "wolf", Count: count}} }
	e := campaign.Encounter{ID: "ford", Name: "Ford", Waves: []campaign.Wave{
		{ID: "word", Picks: wolves(1)}, {ID: "late", Turn: 3, Picks: wolves(2)}, {ID: "first", Turn: 1, Picks: wolves(4)},
	}}
	h.Change(func(r *campaign.Roster) error {
		must(r.Put(campaign.Character{ID: "wolf", Sheet: sheetview.Blank(rs, "Wolf", sheet.NPC), Template: true}))
		must(r.PutEncounter(e))
		return nil
	})
	sheets := []sheet.Sheet{sheetview.Blank(rs, "Aya", sheet.PC), sheetview.Blank(rs, "Oni", sheet.NPC)}
	fight := must(h.Campaign.StartFight(e, must(fight.NewSetup(fight.Rulings{}, sheets))))
	g := &gm{TB: t, screen: newScreen(h, fight, new(players.Window))}
	g.mount()
	return g
}

func TestAWaveComesInOneClickAndTheLogRemembersIt(t *testing.T) {
	for _, rs := range systems.All() {
		g := ambushed(t, rs)
		g.sees("Due: Wolf ×4", "Turn 3: Wolf ×2", "Bring in")
		g.click("wave.first")
		g.Change(func(r *campaign.Roster) error {
			e, _ := r.Encounter("ford")
			e.Name = "Bridge"
			_, err := r.PutEncounter(e)
			return err
		})
		g.restart()
		g.lacks("Due:")
		g.sees("Turn 3: Wolf ×2")
		g.command("wave waiting")
		if g.combatant("Wolf 5").Group != "" || g.combatant("Wolf 1").Group != "Wolf" {
			t.Error("want the first wave in a group, and the latecomer alone")
		}
		g.lacks("Waiting:")
		g.act(g.table.Undo)
		g.act(g.table.Undo)
		g.Window.Resize(fyne.NewSize(700, 420))
		g.sees("Due: Wolf ×4")
		if len(g.table.State().Combatants) != 2 {
			t.Error("a wave is not one thing to undo")
		}
	}
}

func TestAnEnemyThatNobodyPreparedIsOneTypedLine(t *testing.T) {
	for _, rs := range systems.All() {
		g := ambushed(t, rs)
		g.add()
		g.takes(len("goblin 7hp")+1, "goblin 7hp⏎", stepKeys{Do: "join"})
		g.hasHP("Goblin", 7)
		if g.Window.Canvas().Overlays().Top() != nil {
			t.Error("the picker is still open")
		}
	}
}

func TestAWaveThatIsDueIsOfferedWithTheInitiative(t *testing.T) {
	g := ambushed(t, systems.All()[0])
	g.spot("due").Tapped(nil)
	if n := len(g.table.State().Combatants); n != 6 {
		t.Errorf("%d combatants", n)
	}
	g.lacks("Due:")
}
