package roster

import (
	"strconv"
	"testing"

	"riposte/engine/campaign"
	"riposte/engine/systems/ctb"
	"riposte/ui/internal/host/hosttest"
	"riposte/ui/internal/widgets"
)

// BenchmarkLargeRoster times the page over 10,000 CTB characters, without painting.
func BenchmarkLargeRoster(b *testing.B) {
	h := hosttest.NewSample(b, ctb.Ruleset{})
	few := h.Campaign.Roster().Characters()
	h.Change(func(r *campaign.Roster) (err error) {
		for i := len(few); i < 10_000 && err == nil; i++ {
			sheet := few[i%len(few)].Sheet
			sheet.Name += " " + strconv.Itoa(i)
			_, err = r.Put(campaign.Character{Sheet: sheet})
		}
		return err
	})
	hosttest.Show(h, New(h))
	list, search := hosttest.Find[*widgets.List](h.Window)[0], field(h, searchField)
	run := func(name string, step func(i int)) {
		b.Run(name, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				step(i)
			}
		})
	}
	run("select", func(i int) { list.Select((i + 1) % 4) })
	run("search", func(i int) { search.SetText("aldric"[:1+i%3]) })
	hp := field(h, hpField)
	run("edit and save", func(i int) {
		hp.SetText(strconv.Itoa(i % 30))
		h.Flush()
	})
}
