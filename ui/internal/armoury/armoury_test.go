package armoury

import (
	"testing"

	"riposte/engine/systems/ctb"
	"riposte/ui/internal/host/hosttest"
)

func TestRemovingAnExampleStoresTheRestUntilItIsUndone(t *testing.T) {
	h := hosttest.New(t, ctb.Ruleset{})
	v := open(h)
	hosttest.Press(t, h.Window, "Remove")
	h.Settle()
	if stored := hosttest.OnDisk(t, h).Armoury(); len(stored) != 8 || len(v.rows) != 8 {
		t.Errorf("%d are stored and %d shown", len(stored), len(v.rows))
	}
	v.undo.OnTapped()
	h.Settle()
	if stored := hosttest.OnDisk(t, h).Armoury(); stored != nil || len(v.rows) != 9 {
		t.Errorf("%d are stored and %d shown", len(stored), len(v.rows))
	}
}
