package importer

import (
	"testing"

	"riposte/engine/systems/custom"
	"riposte/engine/systems/dcrs"
	"riposte/ui/internal/host/hosttest"
)

func TestColumnsJoinTheGameAndLeaveWithOneUndo(t *testing.T) {
	h := hosttest.New(t, custom.Ruleset{})
	paste(h, "Name\tHP\tGrit\tBreath\nNewt\t4\t2\t1d6")
	press(t, h, "Add to the game (2)")
	wantShown(t, h, `the game gains the dice "Breath"`)
	press(t, h, "Import")
	if len(h.Campaign.Ruleset().Game().Game.Fields) != 2 || len(h.Campaign.Roster().Characters()) != 1 {
		t.Fatalf("the game is %s", h.Campaign.Rulings().Game)
	}
	h.Undo()
	if len(h.Campaign.Ruleset().Game().Game.Fields) != 0 || len(h.Campaign.Roster().Characters()) != 0 {
		t.Errorf("the game is still %s", h.Campaign.Rulings().Game)
	}
}

func TestOnePartsHPAreChosenWithAButton(t *testing.T) {
	h := hosttest.New(t, dcrs.Ruleset{})
	paste(h, "Name\tHead HP\tTail HP\nWyrm\t30\t20")
	press(t, h, "Tail HP")
	wantShown(t, h, "20/20 HP")
}
