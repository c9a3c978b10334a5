package byhand

import (
	"fmt"
	"runtime"
	"strings"
	"testing"
	"time"

	"riposte/assets/locale"
	"riposte/engine/dice"
	"riposte/engine/fight"
	"riposte/engine/script"
	"riposte/ui/internal/screen/longfight"
	"riposte/ui/internal/systems"
	"riposte/ui/internal/table"
)

func gmOf(fight *fight.Fight, wake func()) GM {
	return GM{Wake: wake, Table: &table.Table{
		Fight: fight, Tr: locale.New(locale.English), System: systems.For(fight.State().Ruleset),
		Seed: func() uint64 { return 1 }, Saved: func(err error) bool { return err == nil },
	}}
}

// settled waits until the page no longer shows progress.
func settled(gm GM) table.Page {
	for strings.HasSuffix(gm.Page().Accept.Refusal, "%") {
		time.Sleep(5 * time.Millisecond)
	}
	return gm.Page()
}

func retype(gm GM, id, text string) {
	field, _ := gm.Page().Find(id)
	field.Edit(text)
}

func TestALongCorrectionCommitsWhatWasLastTypedAndUndoes(t *testing.T) {
	gm := gmOf(longfight.New(t, 4, 3000), func() {})
	hp := gm.State().Combatants[0].HP
	gm.Correct(1)
	settled(gm)
	retype(gm, "amount", "5")
	gm.Page()
	retype(gm, "amount", "50")
	settled(gm).Accept.Press()
	if got := gm.State().Combatants[0].HP; got != hp-49 {
		t.Errorf("%d HP after the correction, want %d", got, hp-49)
	}
	gm.Undo()
	if got := gm.State().Combatants[0].HP; got != hp {
		t.Errorf("%d HP after its undoing, want %d", got, hp)
	}
}

func TestAPreviewCountsTheMisfitsThatItDoesNotName(t *testing.T) {
	gm := gmOf(longfight.New(t, 2, 0), nil)
	gm.Do(fight.Leave{Actor: longfight.Name(0)})
	for range 100 {
		gm.Do(fight.Damage{Actors: []string{longfight.Name(1)}, Amount: 1})
	}
	gm.Correct(1)
	actor, _ := gm.Page().Find("actor")
	actor.Options()[1].Press()
	rows := gm.Page().Rows
	if len(rows) > 20 || !strings.Contains(fmt.Sprint(rows), "88 more steps will be left out") {
		t.Errorf("the page has %v", rows)
	}
}

func TestALostAimIsTurnedInThePreviewOrTheDifferenceIsMadeUp(t *testing.T) {
	s, err := script.Parse([]byte(`{"ruleset":"dcrs","combatants":[{"name":"Aya","side":"pc","hp":50},{"name":"Imp","hp":9},{"name":"Orc","hp":50}],"steps":[
		{"do":"damage","actors":["Imp"],"amount":1},{"do":"initiative","dice":[{"achievement":9,"ln":1},{"achievement":8,"ln":1},{"achievement":0,"ln":1}]},
		{"do":"attack","actor":"Aya","target":"Imp","defence":"guard"},{"do":"heal","actors":["Orc"],"amount":1}]}`))
	if err != nil {
		t.Fatal(err)
	}
	fight, err := s.Run(dice.NewRandom(1, 0))
	if err != nil {
		t.Fatal(err)
	}
	gm, hp := gmOf(fight, nil), fight.State().Combatants[1].HP
	gm.Correct(1)
	retype(gm, "amount", "9")
	aim, _ := gm.Page().Find("aim.Aya.Imp")
	aim.Options()[1].Press()
	gm.Enter()
	if got := string(fight.Log()[3].Step); len(fight.Log()) != 5 || !strings.Contains(got, `"target":"Orc"`) {
		t.Errorf("the third of %d steps is %s, want an attack on the orc", len(fight.Log())-1, got)
	}

	gm.Undo()
	gm.Correct(1)
	retype(gm, "amount", "9")
	makeUp, _ := gm.Page().Find("make_up")
	makeUp.Press()
	if got := gm.State().Combatants[1].HP; got != hp-8 || !strings.Contains(string(fight.Log()[3].Step), `"target":"Imp"`) {
		t.Errorf("the imp has %d HP, want %d and the past as it was", got, hp-8)
	}
}

// BenchmarkCorrection reports the slowest of opening a correction and typing in it, at the limits.
func BenchmarkCorrection(b *testing.B) {
	gm := gmOf(longfight.New(b, fight.MaxCombatants, fight.MaxSteps), func() {})
	for _, index := range []int{2, fight.MaxSteps / 2, fight.MaxSteps} {
		b.Run(fmt.Sprint("step", index), func(b *testing.B) {
			var slowest time.Duration
			press := func(key func()) {
				start := time.Now()
				key()
				gm.Page()
				slowest = max(slowest, time.Since(start))
			}
			for b.Loop() {
				press(func() { gm.Correct(index) })
				for gm.Page().Focus == "" {
					time.Sleep(5 * time.Millisecond)
				}
				for _, text := range []string{"2", "23", "234"} {
					press(func() { retype(gm, "amount", text) })
				}
				press(gm.Escape)
			}
			b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
		})
	}
}

// BenchmarkCorrectionWhole reports the memory that a finished preview holds, and its commit and undo without the disk.
func BenchmarkCorrectionWhole(b *testing.B) {
	heap := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc) / (1 << 20)
	}
	gm := gmOf(longfight.New(b, 50, 10_000), nil)
	for b.Loop() {
		before := heap()
		gm.Correct(2)
		gm.Page()
		b.ReportMetric(heap()-before, "MiB-held")
		start := time.Now()
		gm.Enter()
		b.ReportMetric(time.Since(start).Seconds()*1000, "commit-ms")
		start = time.Now()
		if err := gm.Fight.Undo(); err != nil {
			b.Fatal(err)
		}
		b.ReportMetric(time.Since(start).Seconds()*1000, "undo-ms")
	}
}
