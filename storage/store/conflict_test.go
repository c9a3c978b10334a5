package store

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/storage/backup"
	"riposte/storage/disk"
)

func notes(t *testing.T, c *Campaign, text string, count int) {
	t.Helper()
	for range count {
		ok(t, play(fight.Note{Text: text})(c))
	}
}

// fighting returns an open campaign whose first fight has three steps.
func fighting(t *testing.T) (*Store, *Campaign) {
	s, c := created(t)
	ok(t, errors.Join(c.Change(addCast), start(c)))
	notes(t, c, "early", 3)
	return s, c
}

// kill ends a campaign's use as a crash does.
func kill(t *testing.T, c *Campaign) {
	ok(t, c.lock.Close())
	c.lock = nil
}

func stepsOfAll(s *Store, id string) (steps []int) {
	c := must(s.Read(id))
	for _, info := range must(c.Fights()) {
		steps = append(steps, len(must(c.ReadFight(info.Number)).Log())-1)
	}
	return steps
}

func wantSteps(t *testing.T, s *Store, id string, want ...int) {
	t.Helper()
	if got := stepsOfAll(s, id); !slices.Equal(got, want) {
		t.Errorf("the fights have %v steps, want %v", got, want)
	}
}

func TestAnOlderJournalPutBackLosesNoStep(t *testing.T) {
	for how, names := range map[string][]string{
		"alone":         {journalFile(1)},
		"with the rest": {journalFile(1), cardFile(1), spare(journalFile(1)), spare(cardFile(1))},
	} {
		for _, leave := range []func(*testing.T, *Campaign){kill, func(t *testing.T, c *Campaign) { ok(t, c.Close()) }} {
			s, c := fighting(t)
			old := files(c.dir)
			notes(t, c, "late", 22)
			for _, name := range names {
				write(t, c.path(name), old[name])
			}
			if err := wound(c); !problem.Has(err, "storage.changed_outside") {
				t.Fatalf("%s: a step gives %v", how, err)
			}
			leave(t, c)
			c = must(s.Open(c.ID()))
			_, _ = c.Resume(1) // It may wait for the repair.
			if found := c.Damage(); len(found) != 1 || found[0].Remedy != RestoreSteps || found[0].Steps != 25 {
				t.Errorf("%s: it offers %+v", how, found)
			}
			ok(t, c.Close())
			repairAll(t, s, c.ID())
			wantSteps(t, s, c.ID(), 25)
		}
	}
}

func TestTwoCoursesOfOneFightAreBothKept(t *testing.T) {
	for _, resumed := range []bool{false, true} {
		s, c := fighting(t)
		other, f := cloned(t, s, c.ID())
		theirs := must(other.Open(c.ID()))
		notes(t, theirs, "there", 2)
		notes(t, c, "here", 7)
		ok(t, errors.Join(theirs.Close(), c.Close()))
		write(t, c.path(journalFile(1)), files(f.dir)[journalFile(1)])
		if resumed {
			c = must(s.Open(c.ID()))
			must(c.Resume(1))
			ok(t, c.Close())
		}
		repairAll(t, s, c.ID())
		wantSteps(t, s, c.ID(), 5, 10)
	}
}

// twoSecondFights has two computers each play fight 2. The other's has ended,
// and comes with its roster; its journal comes as a conflicted copy.
func twoSecondFights(t *testing.T, conflict string) (*Store, *Campaign) {
	s, c := fighting(t)
	other, f := cloned(t, s, c.ID())
	other.now = func() time.Time { return noon.Add(time.Hour) }
	s.now = func() time.Time { return noon.Add(2 * time.Hour) }
	theirs := must(other.Open(c.ID()))
	ok(t, errors.Join(start(theirs), wound(theirs), end(theirs), theirs.Close(), start(c)))
	notes(t, c, "here", 4)
	ok(t, c.Close())
	write(t, c.path(rosterFile), files(f.dir)[rosterFile])
	write(t, c.path(cardFile(2)), files(f.dir)[cardFile(2)])
	write(t, c.path(fightsDir+"/000002"+conflict+".jsonl"), files(f.dir)[journalFile(2)])
	return s, c
}

func wantEnded(t *testing.T, s *Store, id, want string) {
	t.Helper()
	var got []bool
	for _, info := range must(must(s.Read(id)).Fights()) {
		got = append(got, !info.Ended.IsZero())
	}
	if fmt.Sprint(got) != want {
		t.Errorf("ended: %v, want %s", got, want)
	}
}

func TestAConflictedFightIsNamedAndAdoptedWithItsEnding(t *testing.T) {
	for i, conflict := range []string{
		" (Laptop's conflicted copy 2026-03-04)", " (PC の競合コピー 2026-03-04)", ".sync-conflict-20260304-120000-ABCDEFG", "-DESKTOP-4F2K", " (1)",
	} {
		s, c := twoSecondFights(t, conflict)
		if i%2 == 1 { // As the first release wrote it.
			reseal(t, c.path(rosterFile), `,"began":"`+opening{Started: noon.Add(time.Hour)}.identity()+`"`, "")
			write(t, c.path(rosterFile), replaced(t, files(c.dir)[rosterFile], `"version":3`, `"version":1`))
		}
		if found := must(s.Check(c.ID())); len(found) == 0 || !strings.Contains(found[0].File, conflict) || found[0].Remedy != AdoptFight {
			t.Fatalf("check finds %+v", found)
		}
		wantEnded(t, s, c.ID(), "[false false]")
		repairAll(t, s, c.ID())
		wantSteps(t, s, c.ID(), 3, 4, 1)
		wantEnded(t, s, c.ID(), "[false false true]")
	}
}

func TestAnEndingIsNotPinnedOnAnotherFight(t *testing.T) {
	s, c := twoSecondFights(t, "-PC")
	c = must(s.Open(c.ID()))
	defer c.Close()
	must(c.Repair(c.Damage()[0].Choose(false)))
	wantEnded(t, s, c.ID(), "[false false]")
	ok(t, errors.Join(end(c), start(c)))
	wantEnded(t, s, c.ID(), "[false true false]")
}

func TestAdoptingSurvivesACrashAtAnyWrite(t *testing.T) {
	t.Parallel()
	from, first := twoSecondFights(t, "-PC")
	atEveryPoint(t, true, func(f *failing) {
		s, _ := cloned(t, from, first.ID())
		c := must(s.Open(first.ID()))
		c.disk.Around = f.around
		_, _ = c.Repair(c.Damage()[0]) // It fails but for the last time.
		kill(t, c)
		repairAll(t, s, c.ID())
		wantSteps(t, s, c.ID(), 3, 4, 1)
		wantEnded(t, s, c.ID(), "[false false true]")
	})
}

func TestALostTailOfAnOpenFightIsNoticed(t *testing.T) {
	const lost = 16 << 10
	zero := func(text string) string { return text[:len(text)-lost] + strings.Repeat("\x00", lost) }
	for how, harm := range map[string]func(string) string{
		"zeroed": zero, "cut": func(text string) string { return text[:len(text)-lost] }, "cut at a line": harms["cut at a line"],
	} {
		s, c := fighting(t)
		notes(t, c, strings.Repeat("long ", 200), 20)
		kill(t, c)
		write(t, c.path(journalFile(1)), harm(files(c.dir)[journalFile(1)]))
		if found := must(s.Check(c.ID())); len(found) != 1 || found[0].Steps != 23 {
			t.Fatalf("%s: check finds %+v", how, found)
		}
		repairAll(t, s, c.ID())
		wantSteps(t, s, c.ID(), 23)

		write(t, c.path(journalFile(1)), zero(files(c.dir)[journalFile(1)]))
		ok(t, errors.Join(disk.RemoveTree(c.path(backup.Dir)), os.Remove(c.path(cardFile(1)))))
		if len(must(s.Check(c.ID()))) != 1 {
			t.Error("without a spare, zeros pass for one torn line")
		}
	}
}
