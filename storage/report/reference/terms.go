package reference

import (
	"slices"
	"strings"
	"unicode"

	"riposte/assets/locale"
	"riposte/engine/fight"
	"riposte/engine/typed"
)

// Term is a word of a game, and a line on what it means.
type Term struct {
	// Name has its spellings, such as a code and its full name, with commas between.
	Name, Meaning string
}

// Terms lists a system's, in the order in which a newcomer needs them.
func Terms(p *locale.Printer, rs fight.Ruleset) (all []Term) {
	for _, row := range (book{Printer: p, rules: rs}).numbered("terms") {
		all = append(all, Term{cells(row)[0], cells(row)[1]})
	}
	return all
}

func (t Term) spellings() []string {
	return strings.Split(strings.ReplaceAll(t.Name, "、", ", "), ", ")
}

// Glossary gives a system's terms as a section, if it has any: only the one that a search names, or else all.
func Glossary(p *locale.Printer, rs fight.Ruleset, query string) []Section {
	table := Table{Titles: cells(p.T("rules.terms.titles"))}
	for _, t := range Terms(p, rs) {
		row := []string{t.Name, t.Meaning}
		if slices.ContainsFunc(t.spellings(), func(word string) bool { return typed.Fold(word) == typed.Fold(query) }) {
			table.Rows = [][]string{row}
			break
		}
		table.Rows = append(table.Rows, row)
	}
	if table.Rows == nil {
		return nil
	}
	return []Section{{Title: p.T("rules.terms"), Tables: []Table{table}}}
}

// FirstIn returns the index of the first term that stands in a text, or -1. Case counts, but for a
// sentence's capital: "an" is no AN.
func FirstIn(terms []Term, text string) int {
	text = parted(text)
	return slices.IndexFunc(terms, func(t Term) bool {
		return slices.ContainsFunc(t.spellings(), func(word string) bool {
			return strings.Contains(text, parted(word)) || strings.Contains(text, parted(typed.Capital(word)))
		})
	})
}

// parted puts one space around each Latin word and each other letter, since Japanese has no spaces.
func parted(text string) string {
	var out strings.Builder
	for _, r := range text {
		switch {
		case unicode.IsDigit(r) || unicode.Is(unicode.Latin, r):
			out.WriteRune(r)
		case unicode.IsLetter(r):
			out.WriteString(" " + string(r) + " ")
		default:
			out.WriteByte(' ')
		}
	}
	return " " + typed.OneLine(out.String()) + " "
}
