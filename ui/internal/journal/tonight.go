package journal

import (
	"slices"
	"strings"

	"riposte/engine/story"
	"riposte/storage/report"
	"riposte/storage/store"
	"riposte/ui/internal/host"
)

// Line is something that has happened this evening. Only a fight has a Title.
type Line struct{ Title, Text string }

// Tonight words the latest of this evening's fights, rewards and deals, the oldest first. It reads no log.
func Tonight(h *host.Host, most int) (lines []Line) {
	today := h.Campaign.Today()
	all, _ := h.Campaign.Evenings(today) // The Journal page reports it.
	e := all[slices.IndexFunc(all, func(e store.Evening) bool { return e.Day == today })]
	e.Interludes = nil
	source := story.Source{Evenings: []story.StoredEvening{report.Stored(e)}, Roster: h.Campaign.Roster(), Headings: true}
	moments := story.TellCampaign(source, story.GM).Evenings[0].Moments
	for _, m := range moments[max(0, len(moments)-most):] {
		if m.Fight == nil {
			lines = append(lines, Line{Text: strings.Join(report.MomentText(h.Printer, h.Campaign.Ruleset(), m), " ")})
			continue
		}
		f := e.Fights[slices.IndexFunc(e.Fights, func(f store.FightInfo) bool { return f.Number == m.Fight.Number })]
		lines = append(lines, Line{h.FightTitle(f), facts(h, f)})
	}
	return lines
}
