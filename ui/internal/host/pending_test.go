package host_test

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"testing"
	"testing/synctest"
	"time"

	"riposte/storage/disk"
	"riposte/ui/internal/host"
	"riposte/ui/internal/host/hosttest"
)

// The clock in these tests is synctest's, so they take no real time.

func TestSteadyTypingIsOnDiskWithinASecond(t *testing.T) {
	h := newHost(t)
	synctest.Test(t, func(t *testing.T) {
		pass := hosttest.EventLoop(t, h)
		saved := -1
		for key := range 30 {
			h.SaveSoon("notes", func() { saved = key })
			if h.SaveState() != host.Saving {
				t.Fatalf("key %d is called saved", key)
			}
			pass(110 * time.Millisecond)
			if key-saved > 8 {
				t.Fatalf("at key %d only %d is saved", key, saved)
			}
		}
		h.Flush()
	})
}

func TestFailedEditsAreTriedAgainAndNoOtherWriteCallsThemSaved(t *testing.T) {
	h := newHost(t)
	mend := hosttest.BreakDisk(t, h)
	synctest.Test(t, func(t *testing.T) {
		pass := hosttest.EventLoop(t, h)
		for i := range 2 {
			h.SaveSoon(strconv.Itoa(i), func() { h.Change(adding(strconv.Itoa(i))) })
		}
		pass(5 * time.Second)
		mend()
		h.Saved(nil) // As a fight's step does.
		if _, failure := h.Showing(); h.SaveState() != host.NotSaved || failure == "" {
			t.Errorf("state %v, showing %q", h.SaveState(), failure)
		}
		pass(time.Second)
		if _, failure := h.Showing(); h.SaveState() != host.AllSaved || failure != "" || names(h) != "01" {
			t.Errorf("state %v, showing %q, saved %q", h.SaveState(), failure, names(h))
		}
	})
}

func TestQuittingDuringAnExportLeavesNoFile(t *testing.T) {
	h, dir, begun := newHost(t), t.TempDir(), make(chan struct{})
	h.Run("", func(ctx context.Context, _ host.Progress) error {
		return disk.WriteFile(filepath.Join(dir, "log.pdf"), func(io.Writer) error {
			close(begun)
			<-ctx.Done()
			return ctx.Err()
		})
	}, nil)
	h.RunOwn(context.Background(), nil, func(ctx context.Context, _ host.Progress) error {
		<-ctx.Done()
		return nil
	}, func(error) { t.Error("work reported to a closed window") })
	<-begun
	if err := h.Close(); err != nil {
		t.Fatal(err)
	}
	if left, err := os.ReadDir(dir); err != nil || len(left) > 0 {
		t.Error(left, err)
	}
}
