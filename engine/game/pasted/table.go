// Package pasted reads a table as it comes from a book or a spreadsheet.
package pasted

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"riposte/engine/dice"
	"riposte/engine/game"
	"riposte/engine/problem"
	"riposte/engine/typed"
)

// MaxBytes is the longest text that is read.
const MaxBytes = 1 << 20

// Table is what was read. It has no key.
type Table struct {
	game.Table
	// Remarks name the results that no row has, or that two have, and what becomes of them.
	Remarks []error
}

// Read makes a table of a text. With no roll given, it takes the one that a heading names, or else that fits the rows.
func Read(text string, roll game.Text) (Table, error) {
	if len(text) > MaxBytes {
		return Table{}, problem.New("pasted.too_long", MaxBytes)
	}
	if rows, ok := turned(text); ok {
		return Table{Table: game.Table{Roll: cmp.Or(roll, "2d6"), Rows: rows}}, nil
	}
	headings, rows := split(text)
	if len(rows) == 0 {
		return Table{}, problem.New("pasted.no_rows")
	}
	if len(rows) > game.MaxRows {
		return Table{}, problem.New("too_many_rows", game.MaxRows)
	}
	slices.SortStableFunc(rows, func(a, b line) int { return cmp.Compare(a.to, b.to) })
	title, named := readHeadings(headings)
	t := Table{Table: game.Table{Label: title, Roll: cmp.Or(roll, named, fitting(rows))}}
	possible := resultsOf(t.Roll)
	rows = around(rows, possible)
	for _, l := range rows {
		row := game.Row{To: l.to}
		row.Text, row.Values = content(l.rest)
		t.Rows = append(t.Rows, row)
	}
	t.Remarks = remarks(rows, possible)
	return t, nil
}

// split joins wrapped lines to their rows. In a plain list, each line is a result.
func split(text string) (headings []string, rows []line) {
	var lines []line
	for text := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '\n' || r == '\r' }) {
		if l := readLine(text); !rule.MatchString(strings.Map(plain, l.text)) {
			lines = append(lines, l)
		}
	}
	if !slices.ContainsFunc(lines, func(l line) bool { return l.numbered }) {
		for i, l := range lines {
			rows = append(rows, line{from: i + 1, to: i + 1, rest: bullet.ReplaceAllString(l.text, "")})
		}
		return nil, rows
	}
	var wrapped [][]string
	for i, l := range lines {
		next := nextRow(l, lines[i+1:])
		if l.dashed != "" && next.numbered && next.from == l.from+1 {
			l.to, l.rest = l.from, l.dashed
		}
		switch last := len(rows) - 1; {
		case last < 0 && !l.numbered:
			headings = append(headings, l.text)
		case last >= 0 && (!l.numbered || continues(rows[last], l, next)):
			wrapped[last] = append(wrapped[last], l.text)
		default:
			rows, wrapped = append(rows, l), append(wrapped, []string{l.rest})
		}
	}
	for i := range rows {
		rows[i].rest = strings.TrimSpace(strings.Join(wrapped[i], " "))
	}
	if len(rows) > 1 && rows[0].from == 100 && rows[1].from == 1 {
		rows[0].from, rows[0].to = 0, 0
	}
	return headings, rows
}

func nextRow(l line, later []line) line {
	if l.numbered {
		if i := slices.IndexFunc(later, func(l line) bool { return l.numbered }); i >= 0 {
			return later[i]
		}
	}
	return line{}
}

// continues reports whether a line that starts with a number is the rest of the row before.
func continues(row, l, next line) bool {
	if !l.bare || l.from == row.to || l.from == row.to+1 {
		return false
	}
	first, _ := utf8.DecodeRuneInString(l.rest)
	opening, _ := utf8.DecodeRuneInString(row.rest)
	return unicode.IsLetter(first) && !unicode.IsUpper(first) && (next.numbered && next.from == row.to+1 || unicode.IsUpper(opening))
}

var namedDice = regexp.MustCompile(`(?i)[(（]?\b(\d{0,2})d(\d{1,4}\b|%)[)）]?`)

// readHeadings takes the first that is no row of column titles for the title.
func readHeadings(headings []string) (title string, roll game.Text) {
	for _, h := range headings {
		if m := namedDice.FindStringSubmatch(strings.Map(plain, h)); m != nil {
			roll = game.Text(m[1] + "d" + strings.Replace(m[2], "%", "100", 1))
			roll = game.Text(strings.Replace(string(roll), "1d66", "d66", 1))
		}
		if at := namedDice.FindStringIndex(strings.Map(plain, h)); title == "" && !cellEdge.MatchString(h) && (at == nil || at[0] > 0) {
			title = strings.Trim(namedDice.ReplaceAllString(h, ""), " #:：")
		}
	}
	return title, roll
}

func isD66(n int) bool { return n >= 11 && n <= 66 && n%10 >= 1 && n%10 <= 6 }

// fitting returns the usual dice whose results the rows span.
func fitting(rows []line) game.Text {
	first, last := earliest(rows)[0], rows[len(rows)-1]
	least, most := first.from, last.to
	if least/10 == 1 && most/10 == 6 && !slices.ContainsFunc(rows, func(l line) bool { return !isD66(l.from) || !isD66(l.to) }) {
		return "d66"
	}
	for _, d := range [][2]int{{2, 6}, {1, 6}, {1, 8}, {1, 10}, {1, 12}, {3, 6}, {1, 20}, {2, 10}, {1, 100}, {2, 4}, {2, 8}, {2, 12}, {3, 4}, {4, 6}} {
		low, high := d[0], d[0]*d[1]
		if (least == low || first.orLess && least > low) && (most == high || last.above && most < high) {
			return game.Text(strings.TrimPrefix(fmt.Sprintf("%dd%d", d[0], d[1]), "1"))
		}
	}
	if least == 1 || first.orLess && least > 0 {
		return game.Text(fmt.Sprintf("d%d", max(most, 2)))
	}
	return game.Text(fmt.Sprintf("d%d%+d", max(most-least+1, 2), least-1))
}

// results is what a roll can give. If that is not known, it is any number.
type results struct {
	least, most int
	known, d66  bool
}

func resultsOf(roll game.Text) results {
	f, err := dice.ParseFormula(string(roll))
	if err != nil {
		return results{}
	}
	least, most := f.Range()
	return results{least, most, true, f.String() == "d66"}
}

// step returns the next result up or down.
func (r results) step(n, by int) int {
	for n += by; r.d66 && n > 11 && n < 66 && !isD66(n); {
		n += by
	}
	return n
}

func between(from, to int) string {
	if from >= to {
		return strconv.Itoa(to)
	}
	return fmt.Sprintf("%d–%d", from, to)
}

// earliest gives, for each row, the one that starts first of it and those after it.
func earliest(rows []line) []line {
	first := slices.Clone(rows)
	for i := len(rows) - 2; i >= 0; i-- {
		if first[i+1].from < first[i].from {
			first[i] = first[i+1]
		}
	}
	return first
}

// around repeats a row before one that lies inside it, which would else take its lower results too.
func around(rows []line, r results) (all []line) {
	for i, outer := range earliest(rows) {
		outer.to, outer.repeated = r.step(rows[i].from, -1), true
		if outer.from <= outer.to && !rows[i].orLess && (i == 0 || rows[i-1].to < outer.to) {
			all = append(all, outer)
		}
		all = append(all, rows[i])
	}
	return all
}

func remarks(rows []line, r results) (all []error) {
	gap := func(from, to int, taker line) {
		if from <= to {
			all = append(all, problem.New("pasted.gap", between(from, to), between(taker.from, taker.to)))
		}
	}
	first, last := rows[0], rows[len(rows)-1]
	if r.known && !first.orLess {
		gap(r.least, r.step(first.from, -1), first)
	}
	for i, later := range earliest(rows)[1:] {
		before, l := rows[i], rows[i+1]
		if !before.above && !l.orLess {
			gap(r.step(before.to, 1), r.step(l.from, -1), l)
		}
		if later.from <= before.to && !before.repeated {
			all = append(all, problem.New("pasted.overlap", between(max(later.from, before.from), before.to), between(before.from, before.to)))
		}
	}
	if r.known && !last.above {
		gap(r.step(last.to, 1), r.most, last)
	}
	return all
}

// Results words those that each row of a table takes.
func Results(t game.Table) (all []string) {
	r := resultsOf(t.Roll)
	for i, row := range t.Rows {
		from := row.To
		if i > 0 {
			from = r.step(t.Rows[i-1].To, 1)
		} else if r.known {
			from = r.least
		}
		if i == len(t.Rows)-1 && r.known && row.To < r.most {
			row.To = r.most
		}
		all = append(all, between(from, row.To))
	}
	return all
}

// Cells words a row: its text, or else its values.
func Cells(row game.Row) string {
	return cmp.Or(typed.OneLine(row.Text), strings.ReplaceAll(strings.Trim(fmt.Sprint(row.Values), "[]"), " ", ", "))
}

// Write gives a table's rows as Read takes them.
func Write(t game.Table) string {
	lines := Results(t)
	for i, row := range t.Rows {
		lines[i] += ": " + Cells(row)
	}
	return strings.Join(lines, "\n")
}

// Keep gives rows that were read again what a text cannot hold: the effects, and the
// values beside a text, of the old row that had the same words, or else the same results.
func Keep(rows, old []game.Row) {
	byWords := map[string][]int{}
	for i, row := range old {
		byWords[Cells(row)] = append(byWords[Cells(row)], i)
	}
	taken, changed := make([]bool, len(old)), map[int]int{}
	keep := func(i, from int) {
		rows[i].Effects, taken[from] = old[from].Effects, true
		if rows[i].Text != "" && rows[i].Values == nil && old[from].Text != "" {
			rows[i].Values = old[from].Values
		}
	}
	for i, row := range rows {
		if same := byWords[Cells(row)]; len(same) > 0 {
			keep(i, same[0])
			byWords[Cells(row)] = same[1:]
		} else {
			changed[row.To] = i
		}
	}
	for from, row := range old {
		if i, found := changed[row.To]; found && !taken[from] {
			keep(i, from)
		}
	}
}
