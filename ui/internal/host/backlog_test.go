package host_test

import (
	"strconv"
	"testing"
	"testing/synctest"
	"time"

	"riposte/engine/campaign"
	"riposte/ui/internal/host"
	"riposte/ui/internal/host/hosttest"
)

func TestALargeRosterIsCalledSavedOnlyWhenItIs(t *testing.T) {
	const many = 3000
	h := newHost(t)
	mend := hosttest.BreakDisk(t, h)
	synctest.Test(t, func(t *testing.T) {
		pass := hosttest.EventLoop(t, h)
		want := func(state host.SaveState, wait time.Duration) {
			t.Helper()
			pass(wait)
			if _, failure := h.Showing(); h.SaveState() != state || (failure != "") != (state == host.NotSaved) {
				t.Fatalf("state %v, want %v; showing %q", h.SaveState(), state, failure)
			}
		}
		h.Change(func(r *campaign.Roster) error {
			for i := range many {
				if err := adding(strconv.Itoa(i))(r); err != nil {
					return err
				}
			}
			return nil
		})
		want(host.Saving, 0)
		want(host.NotSaved, 3*time.Second)
		h.Leave(func() { t.Error("it leaves without a word") }, nil)
		mend()
		want(host.AllSaved, 2*time.Second)
		if got := len(hosttest.OnDisk(t, h).Encounters()); got != many {
			t.Errorf("%d are on disk", got)
		}
	})
}
