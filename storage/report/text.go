package report

import (
	"sort"
	"strings"

	"riposte/assets/locale"
	"riposte/engine/fight"
	"riposte/engine/story"
)

// LogText words a fight's whole log for a reader, as plain text with each line ending in a line break.
func LogText(p *locale.Printer, fight fight.Snapshot, reader story.Reader) string {
	return joined(newNarrator(p, story.TellRun(fight, reader, 0, len(fight.Log)), false).course())
}

// EntryText is like LogText for one entry, with every die, sum and change of HP.
func EntryText(p *locale.Printer, fight fight.Snapshot, reader story.Reader, index int) string {
	return joined(newNarrator(p, story.TellRun(fight, reader, index, index+1), true).course())
}

// TurnText is like LogText for one turn. It cuts at the headings, since which
// step opened a turn depends on the hidden.
func TurnText(p *locale.Printer, fight fight.Snapshot, reader story.Reader, turn int) string {
	before := func(turn int) int {
		return sort.Search(len(fight.Log), func(i int) bool { return fight.Log[i].Turn >= turn })
	}
	var kept []passage
	now := 0
	for _, line := range newNarrator(p, story.TellRun(fight, reader, max(before(turn)-1, 0), before(turn+1)), false).course() {
		if now = max(now, line.opens); now == turn {
			kept = append(kept, line)
		}
	}
	return joined(kept)
}

// LatestTurnText is TurnText for the last turn of which the reader has more than a heading.
func LatestTurnText(p *locale.Printer, fight fight.Snapshot, reader story.Reader) string {
	text := TurnText(p, fight, reader, fight.State.Turn)
	if fight.State.Turn > 1 && strings.Count(text, "\n") == 1 {
		return TurnText(p, fight, reader, fight.State.Turn-1)
	}
	return text
}

func joined(passages []passage) string {
	var b strings.Builder
	for _, p := range passages {
		b.WriteString(p.plain())
	}
	return b.String()
}

func (p passage) plain() string {
	if p.turn {
		return "== " + p.text + " ==\n"
	}
	// A note's later lines are indented, so that none passes for an exchange.
	text := strings.ReplaceAll(p.text, "\n", "\n  ") + "\n"
	if p.time != "" {
		text = "[" + p.time + "] " + text
	}
	for _, d := range p.details {
		text += "    " + d + "\n"
	}
	return text
}
