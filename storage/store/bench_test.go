package store

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"riposte/engine/campaign"
	"riposte/engine/dice"
	"riposte/engine/fight"
	"riposte/engine/script"
	"riposte/engine/sheet"
	"riposte/engine/systems/dcrs"
	"riposte/engine/valid"
)

// brawl starts a fight between combatants too tough to fall.
func brawl(c *Campaign, size int) *fight.Fight {
	sheets := make([]sheet.Sheet, size)
	for i := range sheets {
		sheets[i] = sheetOf(fmt.Sprint("Fighter ", i), []string{"pc", "npc"}[i%2])
		sheets[i].HP = valid.MaxHP
	}
	return must(c.StartFight(campaign.Encounter{}, must(fight.NewSetup(fight.Rulings{}, sheets))))
}

func nextTrial(f *fight.Fight, random *dice.Random) fight.Trial {
	state := f.State()
	who := state.Next().Who
	if who == fight.Nobody {
		return must(state.Try(dcrs.Initiative{}, random))
	}
	attack := fmt.Sprintf(`{"do": "attack", "actor": %q, "target": %q, "defence": "evade"}`, state.Combatants[who].Name, state.Combatants[who^1].Name)
	return must(state.Try(must(fight.UnmarshalStep(rules, []byte(attack))), random))
}

func advance(t testing.TB, f *fight.Fight, steps int) {
	random := dice.NewRandom(1, 1)
	for range steps {
		ok(t, f.Commit(nextTrial(f, random)))
	}
}

// aged returns a campaign on a real disk, with past fights and a fight under way.
func aged(b *testing.B, fights, steps, size int) (*Store, *Campaign, *fight.Fight) {
	s, c := created(b)
	for range fights {
		advance(b, brawl(c, 10), 10)
	}
	advance(b, brawl(c, size), steps)
	ok(b, c.Close())
	s.disk.Around = nil
	c = must(s.Open(c.ID()))
	b.Cleanup(func() { ok(b, c.Close()) })
	return s, c, must(c.Resume(c.Current()))
}

// BenchmarkCommit takes turns between a commit and a bare append and sync of
// as many bytes, so that both meet the same disk. "x-bare" is their ratio.
func BenchmarkCommit(b *testing.B) {
	for _, age := range []struct {
		name                string
		fights, steps, size int
	}{{"new", 0, 0, 10}, {"step10000", 0, 10_000, 10}, {"fights1000", 1000, 0, 10}, {"combatants500", 0, 0, 500}} {
		b.Run(age.name, func(b *testing.B) {
			_, c, fight := aged(b, age.fights, age.steps, age.size)
			bare := must(os.OpenFile(filepath.Join(tempDir(b), "bare"), os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o600))
			defer bare.Close()
			var ours, theirs time.Duration
			random := dice.NewRandom(2, 2)
			for b.Loop() {
				trial, size, began := nextTrial(fight, random), c.live.journal.size, time.Now()
				ok(b, fight.Commit(trial))
				ours += time.Since(began)
				line, began := make([]byte, c.live.journal.size-size), time.Now()
				must(bare.Write(line))
				ok(b, bare.Sync())
				theirs += time.Since(began)
			}
			b.ReportMetric(float64(ours)/float64(b.N), "ns/op")
			b.ReportMetric(float64(theirs)/float64(b.N), "bare-ns/op")
			b.ReportMetric(float64(ours)/float64(theirs), "x-bare")
		})
	}
}

// BenchmarkFollow is what a wound to one of a large roster costs beyond its commit.
func BenchmarkFollow(b *testing.B) {
	_, c := created(b)
	ok(b, c.Change(func(r *campaign.Roster) error {
		extra := sheetOf("Extra", "npc")
		for range 10_000 {
			must(r.Put(campaign.Character{Sheet: extra}))
		}
		return addCast(r)
	}))
	ok(b, start(c))
	for b.Loop() {
		b.StopTimer()
		ok(b, wound(c))
		b.StartTimer()
		c.Roster()
	}
}

func BenchmarkOpen(b *testing.B) {
	s, c, _ := aged(b, 1000, 0, 10)
	ok(b, c.Close())
	b.Run("fights1000", func(b *testing.B) {
		for b.Loop() {
			ok(b, must(s.Open(c.ID())).Close())
		}
	})
	b.Run("list1000", func(b *testing.B) {
		for b.Loop() {
			must(must(s.Read(c.ID())).Fights())
		}
	})
}

func BenchmarkLongFight(b *testing.B) {
	s, c := created(b)
	advance(b, brawl(c, 10), 100_000)
	for b.Loop() {
		must(must(s.Read(c.ID())).ReadFight(1))
	}
	b.ReportMetric(float64(c.live.journal.size)/(1<<20), "MiB")
}

func BenchmarkRoster10000(b *testing.B) {
	s, c := created(b)
	sheet := sheetOf("Bandit", "npc")
	put := func(id string) func(*campaign.Roster) error {
		sheet.HP++
		return func(r *campaign.Roster) error { _, err := r.Put(campaign.Character{ID: id, Sheet: sheet}); return err }
	}
	ok(b, c.Change(func(r *campaign.Roster) error {
		for range 10_000 {
			ok(b, put("")(r))
		}
		return nil
	}))
	c.disk.Around = nil
	b.Run("edit", func(b *testing.B) {
		for b.Loop() {
			ok(b, c.Change(put("one")))
		}
	})
	b.Run("open", func(b *testing.B) {
		for b.Loop() {
			must(s.Read(c.ID()))
		}
	})
	b.Run("search", func(b *testing.B) {
		for b.Loop() {
			c.Roster().Search(campaign.Query{Text: "band"})
		}
	})
}

func heap() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

// undoBytes is the memory that each wound to one of size combatants keeps.
func undoBytes(t testing.TB, size int) int64 {
	const steps = 200
	_, c := created(t)
	f := brawl(c, size)
	before := heap()
	for range steps {
		ok(t, f.Do(fight.Damage{Actors: []string{"Fighter 1"}, Amount: 1}, nil))
	}
	defer runtime.KeepAlive(f)
	return (heap() - before) / steps
}

func BenchmarkUndoMemory(b *testing.B) {
	for _, size := range []int{2, 500} {
		b.Run(fmt.Sprint("combatants", size), func(b *testing.B) {
			var kept int64
			for b.Loop() {
				kept = undoBytes(b, size)
			}
			b.ReportMetric(float64(kept), "B/step")
		})
	}
}

func TestUndoMemoryDoesNotGrowWithTheFight(t *testing.T) {
	if small, large := undoBytes(t, 2), undoBytes(t, 500); large > 2*small+1024 {
		t.Errorf("a step keeps %d bytes among 2 combatants, and %d among 500", small, large)
	}
}

func TestEveryLongScriptReopensAsItWasPlayed(t *testing.T) {
	s := storeAt(tempDir(t))
	paths := must(filepath.Glob("../../testdata/cases/long/*.json"))
	for _, path := range paths {
		sc := must(script.Parse(must(os.ReadFile(path))))
		c := must(s.Create(path, sc.Ruleset))
		ok(t, sc.Play(must(c.StartFight(campaign.Encounter{Name: sc.Title}, sc.Setup)), nil, nil))
		if viewOf(c) != stored(s, c.ID()) {
			t.Errorf("%s reopens differently", path)
		}
		ok(t, c.Close())
	}
	if len(paths) == 0 {
		t.Error("there are no scripts")
	}
}

func BenchmarkBackUp(b *testing.B) {
	_, c, _ := aged(b, 1000, 0, 10)
	for range 2 { // From the third on, a backup shares what has not changed.
		ok(b, c.BackUp())
	}
	for b.Loop() {
		ok(b, c.BackUp())
	}
}
