package screen

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"riposte/engine/fight"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

var crowdSheets = map[string]string{
	"dcrs": `"skill": 4, "agility": 4, "accuracy": 5, "body": 3, "weapons": [{"name": "Sword", "damage": 3, "table": "slash"}]`,
	"ctb":  `"base": 2.%[1]d, "reflex": 10, "fc": 2, "weapons": [{"name": "Sword", "damage": "1d6", "ra": 900, "an": 12, "ar": 10}]`,
}

func seat(b *testing.B, system string, combatants int) *gm {
	var sheets []string
	for i := range combatants {
		sheets = append(sheets, fmt.Sprintf(`{"name": "Fighter %[2]d%[1]d", "side": %[3]q, "hp": 99999, "roller": "app", `+crowdSheets[system]+`}`, i%10, i/10, []string{"pc", "npc"}[i%2]))
	}
	return sitDown(b, fmt.Sprintf(`{"ruleset": %q, "combatants": [%s]}`, system, strings.Join(sheets, ",")))
}

// crowd sits down at a fight of 50 combatants and 10,000 entries.
func crowd(b *testing.B, system string) *gm {
	g := seat(b, system, 50)
	for len(g.table.Fight.Log()) < 10_000 {
		g.table.Enter()
	}
	g.update()
	return g
}

// BenchmarkKeyPress times Enter from the key to laid-out widgets, with the step
// saved to disk. It leaves out the odds, which are counted off the UI thread, and painting.
func BenchmarkKeyPress(b *testing.B) {
	for _, system := range []string{"dcrs", "ctb"} {
		b.Run(system, func(b *testing.B) {
			g := crowd(b, system)
			var took []time.Duration
			for b.Loop() {
				start := time.Now()
				g.press("⏎")
				took = append(took, time.Since(start))
			}
			slices.Sort(took)
			b.ReportMetric(took[len(took)*99/100].Seconds()*1000, "p99-ms")
		})
	}
}

func BenchmarkLogScroll(b *testing.B) {
	g := crowd(b, "dcrs")
	for b.Loop() {
		g.log.TypedKey(&fyne.KeyEvent{Name: fyne.KeyPageUp})
	}
}

// BenchmarkDialogMemory reports how the heap grows over 5,000 openings and closings.
// Fyne keeps what has left the screen for a minute; run it with FYNE_CACHE=1s.
func BenchmarkDialogMemory(b *testing.B) {
	g := sitDown(b, duel("app", inOrder))
	heap := func(rounds int) float64 {
		for range rounds {
			g.press("⏎⎋")
			for _, item := range g.gmItems()[:4] {
				item.Action()
				g.press("⎋")
			}
		}
		time.Sleep(11 * time.Second) // Fyne clears its caches at a frame, at most every ten seconds.
		test.NewCanvas().Capture()
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc) / (1 << 20)
	}
	for b.Loop() {
		before := heap(50)
		b.ReportMetric(heap(1000)-before, "MiB-grown")
	}
}

// BenchmarkThousand reports the slowest of the keys that declare and land among as many combatants as a fight holds.
func BenchmarkThousand(b *testing.B) {
	for _, system := range []string{"dcrs", "ctb"} {
		b.Run(system, func(b *testing.B) {
			g := seat(b, system, fight.MaxCombatants)
			g.table.Wake = func() {}
			var slowest time.Duration
			for b.Loop() {
				for _, key := range "↓→⏎⏎→←⏎⏎⏎" {
					start := time.Now()
					g.press(string(key))
					slowest = max(slowest, time.Since(start))
					for strings.HasPrefix(g.table.Page().ID, "playing") {
						time.Sleep(20 * time.Millisecond)
						start = time.Now()
						g.update()
						slowest = max(slowest, time.Since(start))
					}
				}
			}
			b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
		})
	}
}
