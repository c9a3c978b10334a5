package sheetview

import (
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"riposte/engine/campaign"
	"riposte/ui/internal/host"
	"riposte/ui/internal/rewards"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

const (
	linesShown    = 10
	longestReason = 200
)

// storyLine is a fight, an award, or a day's changes of scores.
type storyLine struct {
	at         time.Time
	text       string
	unfinished bool
}

func dateOf(t time.Time) string { return t.Local().Format(time.DateOnly) }

// story lists what has happened to a character, the latest first.
func story(h *host.Host, id string) ([]storyLine, error) {
	lines := slices.Concat(scoreLines(h, id), ledgerLines(h, id), lootLines(h, id))
	fights, err := h.Campaign.FightsOf(id)
	for _, info := range fights {
		lines = append(lines, storyLine{info.Started, h.T("life.story.fight", h.FightTitle(info)), info.Ended.IsZero()})
	}
	slices.SortStableFunc(lines, func(a, b storyLine) int { return a.at.Compare(b.at) })
	slices.Reverse(lines)
	return lines, err
}

func ledgerLines(h *host.Host, id string) (lines []storyLine) {
	for _, l := range h.Campaign.Roster().Lines(id) {
		text := h.T("life.story."+string(l.Ledger), l.Amount)
		if l.Reason != "" {
			text += h.T("join.aside", widgets.Abridge(l.Reason, longestReason))
		}
		lines = append(lines, storyLine{at: l.At, text: text})
	}
	return lines
}

func lootLines(h *host.Host, id string) (lines []storyLine) {
	for _, ending := range h.Campaign.Roster().Endings() {
		for _, share := range ending.Shared {
			if share.Owner == id && len(share.Items) > 0 {
				loot := rewards.Describe(h.Printer, campaign.Reward{Items: share.Items})
				lines = append(lines, storyLine{at: ending.At, text: h.T("life.story.loot", widgets.Abridge(loot, longestReason))})
			}
		}
	}
	return lines
}

func scoreLines(h *host.Host, id string) (lines []storyLine) {
	var words []string
	changes := h.Campaign.Roster().ScoreChanges(id)
	for i, change := range changes {
		words = append(words, h.Describe(h.Campaign.Ruleset().Schema(), campaign.Change{Slot: change.Slot, From: change.From, To: change.To}))
		if i+1 == len(changes) || dateOf(changes[i+1].At) != dateOf(change.At) {
			lines = append(lines, storyLine{at: change.At, text: strings.Join(words, " · ")})
			words = nil
		}
	}
	return lines
}

func (p *Pane) tellStory() {
	h := p.host
	if p.editor.below == nil {
		return
	}
	lines, err := story(h, p.id)
	p.pager.Fill(p.story, h.Printer, len(lines), func(i int) fyne.CanvasObject { return storyRow(h, lines[i]) }, p.story.Refresh)
	switch {
	case err != nil:
		p.story.Add(widgets.NewMuted(h.Error(err)).Wrapped())
	case len(lines) == 0:
		p.story.Add(widgets.NewMuted(h.T("life.story.empty")).Wrapped())
	}
	p.story.Refresh()
}

func storyRow(h *host.Host, line storyLine) fyne.CanvasObject {
	end := widgets.Row(8)
	if line.unfinished {
		end.Add(widgets.NewBadge(h.T("sheet.unfinished"), theme.Warning))
	}
	end.Add(widgets.NewMuted(dateOf(line.at)))
	return container.NewBorder(nil, nil, nil, widgets.Column(0, end), widgets.NewWrapped(line.text))
}
