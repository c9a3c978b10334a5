package history

import (
	"slices"
	"strings"

	"riposte/assets/locale"
	"riposte/engine"
	"riposte/engine/campaign"
	"riposte/engine/typed"
	"riposte/storage"
)

// arrange lists the fights that match a search by title or combatant: those
// that can go on first, and the latest first.
func arrange(all []storage.FightInfo, search string) []storage.FightInfo {
	words := strings.Fields(typed.Fold(search))
	var open, ended []storage.FightInfo
	for _, f := range slices.Backward(all) {
		switch {
		case !matches(f, words):
		case f.Ended.IsZero():
			open = append(open, f)
		default:
			ended = append(ended, f)
		}
	}
	return append(open, ended...)
}

func matches(f storage.FightInfo, words []string) bool {
	if len(words) == 0 {
		return true
	}
	text := typed.Fold(f.Title + "\n" + strings.Join(castNames(f), "\n"))
	return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) })
}

func castNames(f storage.FightInfo) []string {
	names := make([]string, len(f.Cast))
	for i, role := range f.Cast {
		names[i] = role.Name
	}
	return names
}

// style is how a line of the page's log is set.
type style int

const (
	plain style = iota
	heading
	detail
)

type line struct {
	text string
	style
}

// writtenLines words what a fight wrote back, one line for each character.
func writtenLines(p *locale.Printer, roster *campaign.Roster, number int) (lines []line) {
	ending, _ := roster.Ending(number)
	last := ""
	for _, w := range ending.Written {
		c, ok := roster.Get(w.Character)
		if !ok {
			continue
		}
		label, field := p.Slot(roster.Ruleset().Schema(), w.Slot)
		text := p.T("history.change", label, p.Value(field, w.Roster), p.Value(field, w.To))
		if w.Character == last {
			lines[len(lines)-1].text += " · " + text
			continue
		}
		lines, last = append(lines, line{text: p.T("join.label", c.Sheet.Name, text)}), w.Character
	}
	if len(lines) == 0 {
		return nil
	}
	return slices.Insert(lines, 0, line{p.T("history.written"), heading})
}

// logLines words a fight's log, with every die and sum if full is set.
func logLines(p *locale.Printer, fight *engine.Fight, full bool) (lines []line) {
	names := locale.Names(fight.State().Names())
	for _, entry := range fight.Log() {
		// The dice belong to the exchange, not to a turn that it happens to open.
		after := -1
		for _, l := range p.Lines(entry, names) {
			if l.Turn != 0 {
				lines = append(lines, line{l.Text, heading})
			} else if lines = append(lines, line{text: l.Text}); after < 0 {
				after = len(lines)
			}
		}
		if !full {
			continue
		}
		if after < 0 {
			after = len(lines)
		}
		for i, d := range entry.Details {
			lines = slices.Insert(lines, after+i, line{p.Detail(d, names), detail})
		}
	}
	return lines
}
