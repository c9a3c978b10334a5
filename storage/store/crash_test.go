package store

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"syscall"
	"testing"
	"time"

	"riposte/engine/problem"
)

// failing is a disk that fails at one point: once, or from then on as after a crash.
type failing struct {
	at, seen int
	forGood  bool
	where    string
}

func (f *failing) around(op, path string, change func() error) error {
	if f.seen++; f.seen == f.at {
		f.where = op + " " + path
		if op == "write" { // Half of it reaches the disk.
			before := must(os.Stat(path)).Size()
			if err := change(); err != nil {
				return err
			}
			if err := os.Truncate(path, (before+must(os.Stat(path)).Size())/2); err != nil {
				return err
			}
		}
	}
	if f.seen == f.at || f.forGood && f.seen > f.at {
		return syscall.ENOSPC
	}
	return unsynced(op, path, change)
}

// atEveryPoint runs test with a disk that fails at each point in turn.
func atEveryPoint(t *testing.T, forGood bool, test func(*failing)) {
	for at := 1; ; at++ {
		f := &failing{at: at, forGood: forGood}
		if test(f); t.Failed() {
			t.Fatalf("at point %d: %s", at, f.where)
		}
		if f.where == "" {
			t.Logf("%d points", at-1)
			return
		}
	}
}

func TestAFailedWriteChangesNothingAndPlayGoesOn(t *testing.T) {
	t.Parallel()
	want := views(t)
	atEveryPoint(t, false, func(f *failing) {
		s, c := created(t)
		c.disk.Around = f.around
		done := 0
		for i, step := range scenario {
			over := f.where != ""
			if err := step(c); err != nil {
				if !problem.Has(err, "storage.not_saved") || viewOf(c) != want[i] || stored(s, c.ID()) != want[i] {
					t.Errorf("step %d failed with %v, and must have changed nothing", i, err)
				}
				ok(t, step(c))
			}
			if done++; over {
				break
			}
		}
		ok(t, c.Close())
		if stored(s, c.ID()) != want[done] {
			t.Error("the evening goes on differently")
		}
		wantSound(t, s, c.ID())
	})
}

// wantRecovered checks a campaign that crashed once shown steps had succeeded.
// The next may or may not have happened, and play must go on from there.
func wantRecovered(t *testing.T, s *Store, id string, want []view, shown int) {
	t.Helper()
	wantSound(t, s, id)
	c := must(s.Open(id))
	defer c.Close()
	got, next := viewOf(c), min(shown+1, len(scenario))
	if got.rest == want[next].rest && got.rest != want[shown].rest && got.current != want[next].current {
		// A fight that was starting stands paused.
		must(c.Resume(want[next].current))
		got = viewOf(c)
	}
	if got != want[shown] {
		if shown = next; got != want[shown] {
			t.Errorf("around step %d it reopens as %v", shown, got)
		}
	}
	next = min(shown+2, len(scenario))
	for _, step := range scenario[shown:next] {
		ok(t, step(c))
	}
	if stored(s, id) != want[next] {
		t.Error("the evening goes on differently")
	}
}

func TestACrashAtAnyWriteKeepsWhatWasShown(t *testing.T) {
	t.Parallel()
	want := views(t)
	atEveryPoint(t, true, func(f *failing) {
		s, c := created(t)
		c.disk.Around = f.around
		shown := 0
		for shown < len(scenario) && scenario[shown](c) == nil {
			shown++
		}
		ok(t, c.Close())
		wantRecovered(t, s, c.ID(), want, shown)
	})
}

func TestAFailedCreationOrImportLeavesNoCampaign(t *testing.T) {
	from, id := played(t)
	archive := exported(t, from, id)
	for _, add := range []func(*Store) error{
		func(s *Store) error { _, err := s.ImportArchive(archive); return err },
		func(s *Store) error {
			c, err := s.Create("New", rules)
			if err != nil {
				return err
			}
			return c.Close()
		},
	} {
		atEveryPoint(t, true, func(f *failing) {
			s := storeAt(tempDir(t))
			s.disk.Around = f.around
			err := add(s)
			s.disk.Around = unsynced
			list := must(s.Campaigns())
			if (err == nil) != (len(list) == 1) {
				t.Errorf("error %v, campaigns %v", err, list)
			}
			for _, info := range list {
				wantSound(t, s, info.ID)
			}
		})
	}
}

const victimDir = "RIPOSTE_TEST_VICTIM"

// TestMain lets the test program be the process that is killed.
func TestMain(m *testing.M) {
	if path := os.Getenv(victimExport); path != "" {
		exportForever(path)
		return
	}
	dir := os.Getenv(victimDir)
	if dir == "" {
		os.Exit(m.Run())
	}
	s := storeAt(dir)
	s.disk.Around = nil
	c := must(s.Open(must(s.Find("Pass")).ID))
	fmt.Println()
	for _, step := range scenario {
		if err := step(c); err != nil {
			panic(err)
		}
		fmt.Println()
	}
	must(io.Copy(io.Discard, os.Stdin)) // It never closes the campaign.
}

func TestAKilledProcessLosesNothingAndLeavesNoLock(t *testing.T) {
	t.Parallel()
	want := views(t)
	for round := range 3 * len(want) {
		s, c := created(t)
		ok(t, c.Close())
		victim := exec.Command(must(os.Executable()))
		victim.Env, victim.Stderr = append(os.Environ(), victimDir+"="+s.dir), os.Stderr
		must(victim.StdinPipe())
		out := bufio.NewReader(must(victim.StdoutPipe()))
		ok(t, victim.Start())
		shown := round % len(want)
		for range shown + 1 {
			must(out.ReadByte())
		}
		if round < len(want) {
			if _, err := s.Open(c.ID()); !problem.Has(err, "storage.locked") {
				t.Errorf("a second process opens it with %v", err)
			}
		}
		time.Sleep(time.Duration(round/len(want)) * 700 * time.Microsecond)
		ok(t, victim.Process.Kill())
		shown += len(must(io.ReadAll(out)))
		_ = victim.Wait() // It was killed.
		wantRecovered(t, s, c.ID(), want, shown)
	}
}
