package store

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/problem"
)

func noting(text string) func(*campaign.Roster) error {
	return func(r *campaign.Roster) error { return r.PutEvening(campaign.Evening{Day: "2026-03-04", Notes: text}) }
}

// notesOfAll lists the evening's notes in each campaign.
func notesOfAll(s *Store) (all []string) {
	for _, info := range must(s.Campaigns()) {
		all = append(all, must(s.Read(info.ID)).Roster().Evening("2026-03-04").Notes)
	}
	return all
}

// putBack writes files as a sync service does, and removes none.
func putBack(t *testing.T, f folder, from map[string]string, names ...string) {
	for _, name := range names {
		ok(t, os.MkdirAll(filepath.Dir(f.path(name)), 0o700))
		write(t, f.path(name), from[name])
	}
}

func wantOffer(t *testing.T, found []Damage, want Remedy) {
	t.Helper()
	if len(found) != 1 || found[0].Remedy != want || found[0].Other != Discard {
		t.Fatalf("it offers %+v, want %s or discard", found, want)
	}
}

func TestAnOlderRosterOrRulingsPutBackAreNoticed(t *testing.T) {
	t.Parallel()
	for _, name := range []string{rosterFile, headFile} {
		for how := range 16 {
			withSpare, whileOpen, killed, keep := how&1 > 0, how&2 > 0, how&4 > 0, how&8 > 0
			t.Run(fmt.Sprint(name, withSpare, whileOpen, killed, keep), func(t *testing.T) {
				s, c := fighting(t)
				old := files(c.dir)
				ok(t, errors.Join(c.Change(noting("tonight")), end(c), c.SetFormulas([]SavedFormula{{Formula: "3d6"}})))
				want, names := viewOf(c), []string{name}
				if withSpare {
					names = append(names, spare(name))
				}
				if whileOpen {
					putBack(t, c.folder, old, names...)
					if err := c.Replaced(); !problem.Has(err, "storage.changed_outside") {
						t.Errorf("the open campaign says %v", err)
					}
				}
				if killed {
					kill(t, c)
				}
				ok(t, errors.Join(c.BackUpEvening(), c.Close()))
				putBack(t, c.folder, old, names...)
				wantOffer(t, must(s.Check(c.ID())), TakeLater)
				kill(t, must(s.Open(c.ID())))
				c = must(s.Open(c.ID()))
				wantOffer(t, c.Damage(), TakeLater)
				must(c.Repair(c.Damage()[0].Choose(keep)))
				if whole := viewOf(c) == want && len(c.Formulas()) == 1; whole != keep {
					t.Errorf("the evening is back: %v, want %v", whole, keep)
				}
				ok(t, c.Close())
				wantSound(t, s, c.ID())
			})
		}
	}
}

func TestEditingOnAnOlderRosterLosesNeitherVersion(t *testing.T) {
	s, c := fighting(t)
	old := files(c.dir)
	ok(t, errors.Join(c.Change(noting("tonight")), c.Close()))
	putBack(t, c.folder, old, rosterFile)
	c = must(s.Open(c.ID()))
	ok(t, errors.Join(c.Change(noting("next week")), c.Close()))
	wantOffer(t, must(s.Check(c.ID())), AdoptCampaign)
	if repairAll(t, s, c.ID()); !slices.Equal(notesOfAll(s), []string{"next week", "tonight"}) {
		t.Errorf("the notes are %q, want both", notesOfAll(s))
	}
}

func TestAnotherComputersRosterIsARivalOnlyIfItMissedOurs(t *testing.T) {
	for _, synced := range []bool{true, false} {
		s, c := fighting(t)
		other, there := cloned(t, s, c.ID())
		ok(t, errors.Join(c.Change(noting("here")), c.Close()))
		if synced {
			other, there = cloned(t, s, c.ID())
		}
		for sitting := range 3 {
			theirs := must(other.Open(c.ID()))
			ok(t, errors.Join(theirs.Change(noting(fmt.Sprint("there ", sitting))), theirs.Close()))
		}
		all, want := files(there.dir), []string{"there 2"}
		if putBack(t, c.folder, all, slices.Collect(maps.Keys(all))...); !synced {
			wantOffer(t, must(s.Check(c.ID())), AdoptCampaign)
			repairAll(t, s, c.ID())
			want = append(want, "here")
		}
		if wantSound(t, s, c.ID()); !slices.Equal(notesOfAll(s), want) {
			t.Errorf("the notes are %q, want %q", notesOfAll(s), want)
		}
	}
}

func TestARosterOfAnOlderFormatPutBackIsNoticed(t *testing.T) {
	for _, upgraded := range []bool{false, true} {
		s, f, id := oldCampaign(t)
		earlier := files(f.path(s.Backups(id)[0].File("")))
		want := stored(s, id)
		if upgraded {
			ok(t, must(s.Open(id)).Close())
		}
		putBack(t, f, earlier, rosterFile)
		wantOffer(t, must(s.Check(id)), AdoptCampaign)
		repairAll(t, s, id)
		if got := stored(s, must(s.Find("Endings (2)")).ID); got.rest != want.rest {
			t.Errorf("the later version is kept as\n%v\nwant\n%v", got, want)
		}
	}
}

func TestChoosingSurvivesACrashAtAnyWrite(t *testing.T) {
	t.Parallel()
	from, first := fighting(t)
	old := files(first.dir)
	ok(t, errors.Join(first.Change(noting("tonight")), first.Close()))
	putBack(t, first.folder, old, rosterFile)
	atEveryPoint(t, true, func(f *failing) {
		s, _ := cloned(t, from, first.ID())
		s.disk.Around = f.around
		c := must(s.Open(first.ID()))
		_, _ = c.Repair(c.Damage()[0]) // It fails but for the last time.
		kill(t, c)
		s.disk.Around = unsynced
		if repairAll(t, s, c.ID()); !slices.Equal(notesOfAll(s), []string{"tonight"}) {
			t.Errorf("the notes are %q, want tonight's", notesOfAll(s))
		}
	})
}

func TestManySittingsLeaveOneCopyAndNoRival(t *testing.T) {
	s, c := fighting(t)
	ok(t, errors.Join(c.BackUp(), c.Close()))
	for i := range mostSittings + 5 {
		c = must(s.Open(c.ID()))
		ok(t, errors.Join(c.Change(noting(fmt.Sprint(i))), c.Close()))
	}
	wantSound(t, s, c.ID())
	if copies, saves := c.sittingCopies(rosterFile), c.lineageOf(rosterFile); len(copies) != 1 || len(saves) != mostSittings {
		t.Errorf("copies %v and %d sittings, want one and %d", copies, len(saves), mostSittings)
	}
}

func TestTheEndOfAnEveningIsBackedUpIfAnythingChanged(t *testing.T) {
	s, id := played(t)
	for i, change := range []func(*Campaign) error{setMaxHP(30), wound, onFight(func(*fight.Fight) error { return nil })} {
		c, before := must(s.Open(id)), s.Backups(id)[0]
		ok(t, errors.Join(change(c), c.BackUpEvening(), c.Close()))
		if taken, want := s.Backups(id)[0] != before, i < 2; taken != want {
			t.Errorf("after change %d a backup is taken: %v, want %v", i, taken, want)
		}
		wantRestorable(t, s, id, s.Backups(id)[:1])
	}
	c := must(s.Open(id))
	ok(t, wound(c))
	kill(t, c)
	c = must(s.Open(id))
	ok(t, errors.Join(c.BackUpEvening(), c.Close()))
	wantRestorable(t, s, id, s.Backups(id)[:1])
}

func TestAFightPutBackWithItsSpareWhileClosedIsNoticed(t *testing.T) {
	for _, keep := range []bool{true, false} {
		s, c := fighting(t)
		old := files(c.dir)
		notes(t, c, "late", 4)
		ok(t, errors.Join(c.BackUp(), play(fight.Note{Text: "later"})(c), c.BackUpEvening(), c.Close()))
		putBack(t, c.folder, old, journalFile(1), cardFile(1), spare(journalFile(1)), spare(cardFile(1)))
		wantOffer(t, must(s.Check(c.ID())), RestoreSteps)
		c = must(s.Open(c.ID()))
		wantOffer(t, c.Damage(), RestoreSteps)
		must(c.Repair(c.Damage()[0].Choose(keep)))
		ok(t, c.Close())
		wantSound(t, s, c.ID())
		wantSteps(t, s, c.ID(), map[bool]int{true: 8, false: 3}[keep])
	}
}
