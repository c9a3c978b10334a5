package sheetview

import (
	"slices"
	"strings"
	"time"

	"riposte/engine/campaign"
	"riposte/ui/internal/host"
	"riposte/ui/internal/rewards"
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

// storyOf words it, with all but the latest lines folded.
func storyOf(h *host.Host, id string) section {
	all, err := story(h, id)
	s := section{title: h.T("life.story"), folded: max(0, len(all)-linesShown)}
	if err != nil {
		s.lines = []line{{text: h.Error(err)}}
	}
	for _, l := range all {
		if l.unfinished {
			l.text += h.T("join.aside", h.T("sheet.unfinished"))
		}
		s.lines = append(s.lines, line{text: l.text, end: dateOf(l.at)})
	}
	return s
}
