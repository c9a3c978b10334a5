package store

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/storage/backup"
	"riposte/storage/disk"
	"riposte/storage/upgrade"
)

// oldCampaign returns a campaign as the last release left it, with its spares and a backup.
func oldCampaign(t *testing.T) (*Store, folder, string) {
	s := fixture(t, "v2-endings")
	id := must(s.Find("Endings")).ID
	return s, must(s.folderOf(id)), id
}

// wantUpgraded looks at the campaign's own files.
func wantUpgraded(t *testing.T, s *Store, id string) {
	t.Helper()
	for name, text := range files(must(s.folderOf(id)).dir) {
		old := strings.Contains(text, `{"version":1,`) || strings.Contains(text, `{"version":2,`)
		if old && !strings.HasPrefix(name, backup.Dir) && !strings.HasPrefix(name, damagedDir) {
			t.Errorf("%s is still of an older format", name)
		}
	}
}

func TestOldCampaignsAndFightsKeepTheirRulings(t *testing.T) {
	old := map[string]map[string]string{"dcrs": {"feint_block": "anyone"}, "ctb": {"failed_counter": "rc", "declaring": "when_free"}}
	for _, name := range oldFixtures {
		s := fixture(t, name)
		for _, info := range must(s.Campaigns()) {
			c := must(s.Read(info.ID))
			all := []fight.Rulings{c.Rulings()}
			for _, ft := range must(c.Fights()) {
				f := must(c.ReadFight(ft.Number))
				all = append(all, must(decode[fight.Rulings](f.Log()[0].Step)))
				if start := must(f.Snapshot().StateAfter(1)).Rulings; !maps.Equal(start.Switched, all[len(all)-1].Switched) {
					t.Errorf("%s, fight %d starts under %v, and its step says %v", info.Name, ft.Number, start.Switched, all[len(all)-1].Switched)
				}
			}
			for i, r := range all {
				for key, want := range old[info.System] {
					// One fight of the fixtures states it otherwise.
					if got := r.Switched[key]; got != want && (got != "always" || r.Mechanics == nil) {
						t.Errorf("%s, rulings %d: %s is %q, want %q", info.Name, i, key, got, want)
					}
				}
			}
		}
	}
	s, _, id := oldCampaign(t)
	f := must(must(s.Read(id)).ReadFight(2))
	for i, want := range []string{"anyone", "another", "anyone"} {
		step, state := must(decode[fight.Rulings](f.Log()[i].Step)), must(f.Snapshot().StateAfter(i+1))
		if got := [2]string{step.Switched["feint_block"], state.Rulings.Switched["feint_block"]}; got != [2]string{want, want} {
			t.Errorf("entry %d has %q in its step and its state, want %q", i, got, want)
		}
	}
}

func TestAnOldEndingAndItsStoryAreUndoneWhole(t *testing.T) {
	s, _, id := oldCampaign(t)
	ok(t, must(s.Open(id)).Close())
	c := must(s.Open(id))
	defer c.Close()
	wantStory(t, c, fmt.Sprintf("%d: skill 3>6;", time.Date(2026, 3, 4, 20, 0, 0, 0, time.UTC).Local().Day()))
	kept := must(c.UndoEnd(1))
	for f := must(c.Resume(1)); f.CanUndo(); {
		ok(t, f.Undo())
	}
	aya, _ := c.Roster().Get("aya")
	got := string(must(aya.Sheet.MarshalJSON()))
	for text, want := range map[string]bool{`"hp":20`: true, `"skill":3`: true, `"name":"Herbs a/b","value":2`: true, "Yari": false, "Cursed": false} {
		if strings.Contains(got, text) != want || kept != nil {
			t.Errorf("undone but for %v, Aya is %s; want %s: %v", kept, got, text, want)
		}
	}
	wantStory(t, c, "")
}

func TestTheUpgradeSurvivesAFailureOrACrashAtAnyWrite(t *testing.T) {
	t.Parallel()
	from, old, id := oldCampaign(t)
	want, original := stored(from, id), files(old.dir)
	for _, forGood := range []bool{true, false} {
		atEveryPoint(t, forGood, func(f *failing) {
			s, dir := cloned(t, from, id)
			s.disk.Around = f.around
			kill(t, must(s.Open(id)))
			s.disk.Around = unsynced
			wantSound(t, s, id)
			if got := stored(s, id); got != want {
				t.Errorf("it reads as\n%v\nwant\n%v", got, want)
			}
			ok(t, must(s.Open(id)).Close())
			wantSound(t, s, id)
			if forGood {
				wantUpgraded(t, s, id)
			}
			if got := stored(s, id); got != want {
				t.Errorf("it opens as\n%v\nwant\n%v", got, want)
			}
			holdsTheOriginal := func(b backup.Backup) bool {
				kept := files(dir.path(b.File("")))
				differs := func(name string) bool { return kept[name] != original[name] }
				return dir.shelf().Open(b).ForGood && !slices.ContainsFunc([]string{headFile, rosterFile, upgrade.StoriesFile, journalFile(1), journalFile(2)}, differs)
			}
			if !slices.ContainsFunc(s.Backups(id), holdsTheOriginal) {
				t.Error("no backup that is kept for good has the files as they were")
			}
		})
	}
}

func TestNothingIsUpgradedWithoutAVerifiedBackup(t *testing.T) {
	s, f, id := oldCampaign(t)
	before := files(f.dir)
	s.disk.Around = func(op, path string, change func() error) error {
		err := unsynced(op, path, change)
		if op == "sync" && filepath.Base(path) == rosterFile {
			rot(t, path)
		}
		return err
	}
	c := must(s.Open(id))
	if err := wound(c); !problem.Has(err, "storage.not_upgraded") || c.Close() != nil || !maps.Equal(before, files(f.dir)) {
		t.Errorf("a step gives %v, want it refused with every file as it was", err)
	}
}

func TestOldArchivesAndBackupsAreUpgraded(t *testing.T) {
	s, f, id := oldCampaign(t)
	want, byHand, notUpgraded := stored(s, id), zipped(t, files(f.dir)), exported(t, s, id)
	c := must(s.Open(id))
	before := s.Backups(id)[0]
	for range 30 {
		ok(t, c.BackUp())
	}
	ok(t, c.Close())
	for _, info := range []Info{must(s.ImportArchive(byHand)), must(s.ImportArchive(notUpgraded)), must(s.RestoreBackup(id, before, ""))} {
		wantUpgraded(t, s, info.ID)
		wantSound(t, s, info.ID)
		if got := stored(s, info.ID); got.rest != want.rest || len(must(s.Read(info.ID)).Conditions(nil)) != 7 {
			t.Errorf("%s is\n%v\nwant\n%v", info.Name, got, want)
		}
	}
}

func TestOldConflictedCopiesAreJudgedByWhatTheyHold(t *testing.T) {
	s, f, id := oldCampaign(t)
	old := files(f.dir)
	// Here the fight is two lines short of the other computer's.
	all := slices.Collect(strings.Lines(old[journalFile(2)]))
	write(t, f.path(journalFile(2)), strings.Join(all[:len(all)-2], ""))
	ok(t, errors.Join(disk.RemoveTree(f.path(backup.Dir)), os.Remove(f.path(cardFile(2)))))
	ok(t, must(s.Open(id)).Close())
	for _, name := range []string{journalFile(1), journalFile(2), headFile, rosterFile} {
		write(t, f.path(strings.Replace(name, ".", "-PC.", 1)), old[name])
	}
	var got []Remedy
	for _, d := range must(s.Check(id)) {
		got = append(got, d.Remedy)
	}
	if want := []Remedy{Redundant, RestoreSteps, Redundant, Redundant}; !slices.Equal(got, want) {
		t.Fatalf("check offers %v, want %v", got, want)
	}
	repairAll(t, s, id)
	wantUpgraded(t, s, id)
	wantRecorded(t, s, id, "Endings")
}

func TestAnOldCampaignThatIsDamagedOrEditedIsRepairedAndUpgraded(t *testing.T) {
	for _, name := range []string{headFile, rosterFile, journalFile(1), upgrade.StoriesFile} {
		for _, edited := range []bool{false, true} {
			s, f, id := oldCampaign(t)
			want := stored(s, id)
			if edited && isTracked(name) {
				tidied(t, f.path(name))
			} else {
				write(t, f.path(name), harms["cut in half"](files(f.dir)[name]))
			}
			repairAll(t, s, id)
			wantUpgraded(t, s, id)
			if got := stored(s, id); got != want {
				t.Errorf("with %s repaired it is\n%v\nwant\n%v", name, got, want)
			}
		}
	}
}

func TestAnOldListOfConditionsBecomesTheGames(t *testing.T) {
	s, _, id := oldCampaign(t)
	ok(t, must(s.Open(id)).Close())
	var got []string
	for _, c := range must(s.Read(id)).Conditions(nil) {
		got = append(got, fmt.Sprint(c.Label, " ", c.Modifier, c.Damage, c.Healing, c.Turns))
	}
	want := []string{
		"poisoned 0 2 <nil> 3", "bleeding 0 1 <nil> 0", "stunned -4 <nil> <nil> 1", "blinded -4 <nil> <nil> 0",
		"prone -2 <nil> <nil> 0", "regenerating 0 <nil> 2 0", "Dazed 0 <nil> <nil> 0",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
