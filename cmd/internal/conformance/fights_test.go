package conformance

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"riposte/assets/locale"
	"riposte/engine/enginetest"
	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/storage/report"
	"riposte/storage/sample"
	"riposte/storage/store"
)

func testScripts(t *testing.T, e evening) {
	enginetest.Replay(t, e.fight)

	file := filepath.Join(t.TempDir(), "fight.json")
	check(t, os.WriteFile(file, []byte(write(t, e.log(), report.Options{Format: report.Script})), 0o600))
	states := strings.Split(strings.TrimSpace(riposte(t, "play", "--json", file)), "\n")
	state := e.fight.State()
	same(t, "the play command", states[len(states)-1], string(must(state.Board.Report(state))))
}

func testUndo(t *testing.T, e evening) {
	end, undone := enginetest.Dump(e.fight.State()), 0
	for ; e.fight.CanUndo(); undone++ {
		check(t, e.fight.Undo())
	}
	same(t, "undoing", enginetest.Dump(e.fight.State()), e.start)
	for range undone {
		check(t, e.fight.Redo())
	}
	same(t, "redoing", enginetest.Dump(e.fight.State()), end)
}

// testStorage closes the campaign, and so comes last.
func testStorage(t *testing.T, e evening) {
	number, roster := e.Current(), sheetsOf(e.Campaign, true)
	check(t, e.Close())
	if damage := must(e.store.Check(e.ID())); len(damage) > 0 {
		t.Fatal(damage)
	}
	again := must(e.store.Open(e.ID()))
	defer again.Close()
	same(t, "reopening the roster", sheetsOf(again, true), roster)
	fight := must(again.Resume(number))
	same(t, "reopening the fight", enginetest.Dump(fight.State()), enginetest.Dump(e.fight.State()))
	for fight.CanUndo() {
		check(t, fight.Undo())
	}
	same(t, "undoing the reopened fight", enginetest.Dump(fight.State()), e.start)
}

func testSample(t *testing.T, rs fight.Ruleset) {
	c := must(sample.Create(store.New(t.TempDir()), locale.New(locale.English), rs))
	defer c.Close()
	state := must(c.Resume(c.Current())).State()
	if state.StandingOn(sheet.PC) == 0 || state.StandingOn(sheet.NPC) == 0 {
		t.Error("the sample's fight lacks a side")
	}
}
