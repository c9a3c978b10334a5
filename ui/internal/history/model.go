package history

import (
	"slices"
	"strings"

	"riposte/assets/locale"
	"riposte/engine/campaign"
	"riposte/engine/typed"
	"riposte/storage"
)

// arrange lists the fights that match a search by title or combatant: those
// that can go on first, and the latest first.
func arrange(all []storage.FightInfo, search string, texts foldedTexts) []storage.FightInfo {
	words := strings.Fields(typed.Fold(search))
	var open, ended []storage.FightInfo
	for _, f := range slices.Backward(all) {
		switch {
		case !texts.match(f, words):
		case f.Ended.IsZero():
			open = append(open, f)
		default:
			ended = append(ended, f)
		}
	}
	return append(open, ended...)
}

// foldedTexts keeps what is searched of each fight, by its number, from key to key.
type foldedTexts map[int]string

func (texts foldedTexts) match(f storage.FightInfo, words []string) bool {
	if len(words) == 0 {
		return true
	}
	text, known := texts[f.Number]
	if !known {
		text = typed.Fold(f.Title + "\n" + strings.Join(castNames(f), "\n"))
		texts[f.Number] = text
	}
	return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) })
}

func castNames(f storage.FightInfo) []string {
	names := make([]string, len(f.Cast))
	for i, role := range f.Cast {
		names[i] = role.Name
	}
	return names
}

// written words what a fight wrote back, one line for each character.
func written(p *locale.Printer, roster *campaign.Roster, number int) (lines []string) {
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
			lines[len(lines)-1] += " · " + text
			continue
		}
		lines, last = append(lines, p.T("join.label", c.Sheet.Name, text)), w.Character
	}
	return lines
}
