package exchange

import (
	"regexp"
	"slices"
	"strings"

	"riposte/engine/problem"
	"riposte/engine/typed"
)

// readGrids takes the characters from each grid that has headings. If none
// has, it takes the first as it is, for the GM to say what its columns are.
func (f *File) readGrids(grids []*grid, options Options) error {
	var tables []*tableReader
	var left []*grid
	grids = slices.DeleteFunc(grids, func(g *grid) bool { return len(g.rows) == 0 })
	for _, g := range grids {
		if turned, h := g.upright(); h.score > 0 && !options.NoHeadings {
			tables = append(tables, &tableReader{file: f, grid: turned, headings: h})
		} else {
			left = append(left, g)
		}
	}
	if len(tables) == 0 && len(left) > 0 {
		t := &tableReader{file: f, grid: left[0]}
		if !options.NoHeadings {
			t.headings = left[0].widestRow()
		}
		tables, left = append(tables, t), left[1:]
	}
	for _, g := range left {
		f.notes = append(f.notes, problem.New("exchange.note.worksheet", g.name))
	}
	for _, t := range tables {
		if err := t.read(); err != nil {
			return err
		}
	}
	return nil
}

// tableReader turns a grid's rows into records. A further heading row, as
// when NPCs have a table under the PCs', opens a new section.
type tableReader struct {
	file     *File
	grid     *grid
	headings headings
	section  int
	title    string
	// columns maps a cell's index to its column in the file.
	columns map[int]int
	// tries counts the later rows that were tried as headings.
	tries int
}

// maxTables is how many further heading rows are looked for. Any more are
// taken as characters, and so reported.
const maxTables = 1000

func (t *tableReader) read() error {
	rows := t.grid.rows
	for _, r := range rows[:t.headings.index] {
		t.leaveOut(r)
	}
	t.open(t.headings)
	// After the last row that is as full as a character's, there can only be a footer.
	last := len(rows) - 1
	for last >= 0 && len(rows[last].filled()) < 2 {
		last--
	}
	for i := t.headings.index + t.headings.height; i < len(rows); i++ {
		if h, ok := t.laterHeadings(i); ok {
			if !slices.Equal(h.cells, t.headings.cells) {
				t.open(h)
			}
			i += h.height - 1
		} else if t.isRemark(i, last) {
			t.leaveOut(rows[i])
		} else if err := t.take(rows[i]); err != nil {
			return err
		}
		if len(t.file.Columns) > maxColumns {
			return problem.New("exchange.too_many_columns", maxColumns)
		}
	}
	return nil
}

func (t *tableReader) open(h headings) {
	t.headings, t.section, t.columns = h, len(t.file.Columns), map[int]int{}
	if t.title = ""; h.index > 0 && len(t.grid.rows[h.index-1].filled()) == 1 {
		t.title = t.grid.rows[h.index-1].filled()[0]
	}
	for i, heading := range h.cells {
		if heading != "" {
			t.column(i)
		}
	}
}

func (t *tableReader) column(index int) int {
	column, ok := t.columns[index]
	if !ok {
		column = len(t.file.Columns)
		t.columns[index] = column
		t.file.Columns = append(t.file.Columns, Column{
			Heading: row{cells: t.headings.cells}.at(index), Place: t.grid.place(index), Worksheet: t.grid.name, section: t.section,
		})
	}
	return column
}

func (t *tableReader) laterHeadings(index int) (headings, bool) {
	// Every character has a number, which makes this quick for nearly every row.
	cells := t.grid.rows[index].cells
	if t.headings.height == 1 && slices.Equal(cells, t.headings.cells) {
		return t.headings, true
	}
	if len(cells) < 2 || slices.ContainsFunc(cells, isNumber) || t.tries == maxTables {
		return headings{}, false
	}
	t.tries++
	h := t.grid.headingsAt(index)
	// A row of gear such as "Ability, Healing, 1d8" must not pass for headings.
	return h, h.score > 0 && (!t.file.HoldsGear() || 2*(h.score-1) >= len(row{cells: cells}.filled()))
}

var (
	remarkText = regexp.MustCompile(`^(?:[#※*■□◆◇●▼【(（\[<＜=~-]|//)|[:：]|[.。]$|\d{4}[-/年]\d`)
	inBrackets = regexp.MustCompile(`^[(（\[].*[)）\]]$`)
	rule       = regexp.MustCompile(`^:?[-=_─]{2,}:?$`)
)

// isRemark reports whether a row is a title, a total or a footer. A lone cell
// may also be a character who lacks the rest, so it takes some further sign.
func (t *tableReader) isRemark(index, last int) bool {
	r := t.grid.rows[index]
	if len(r.cells) > 2 && isNumber(r.cells[len(r.cells)-1]) && r.cells[0] != "" && !isTotal(r.cells[0]) && !isNumber(r.cells[0]) {
		return false
	}
	filled := r.filled()
	switch {
	case !slices.ContainsFunc(filled, func(text string) bool { return !rule.MatchString(text) }):
		return true
	case index == t.headings.index+t.headings.height && !slices.ContainsFunc(filled, func(text string) bool { return !isUnit(text) }):
		return true
	case len(filled) > 1:
		words := slices.DeleteFunc(filled, isNumber)
		return len(words) == 1 && isTotal(words[0])
	}
	apart := index > 0 && r.number > t.grid.rows[index-1].number+1
	_, titlesTable := t.laterHeadings(min(index+1, len(t.grid.rows)-1))
	return remarkText.MatchString(filled[0]) || isTotal(filled[0]) || titlesTable || index > last && (apart || strings.Count(filled[0], " ") > 2)
}

// isUnit knows the cells of a row under the headings that only explains them.
func isUnit(text string) bool {
	return inBrackets.MatchString(text) || isNothing(text) || slices.Contains(words().Units, squash(text))
}

func isTotal(text string) bool { return slices.Contains(words().Totals, squash(text)) }

func (t *tableReader) leaveOut(r row) {
	if text := strings.Join(r.filled(), " "); !rule.MatchString(r.filled()[0]) {
		place := record{source: t.grid.name, number: r.number, sideways: t.grid.across != nil}
		t.file.notes = append(t.file.notes, t.file.atRecord(&place, problem.New("exchange.note.remark", shorten(text))))
	}
}

func (t *tableReader) take(r row) error {
	rec := record{source: t.grid.name, number: r.number, sideways: t.grid.across != nil, section: t.section, title: t.title}
	// In a text file, a separator inside a value shifts all that follows.
	if t.grid.delimited && t.headings.height > 0 {
		width := max(len(t.headings.cells), t.grid.rows[t.headings.index].width)
		switch {
		case len(r.cells) > width:
			rec.fault, r.cells = problem.New("exchange.row_too_long", r.width, width), r.cells[:min(width, len(r.cells))]
		case r.width < len(t.headings.cells):
			rec.notes = append(rec.notes, problem.New("exchange.note.row_short", r.width, len(t.headings.cells)))
		case t.widerThanTheRest(r, width):
			rec.notes = append(rec.notes, problem.New("exchange.note.row_wide", r.width, width))
		}
	}
	rec.cells = make([]cell, 0, len(r.cells))
	for i, text := range r.cells {
		if text != "" {
			rec.cells = append(rec.cells, cell{column: t.column(i), text: text, fault: r.faults[i]})
		}
	}
	return t.file.add(rec)
}

// widerThanTheRest finds a row whose surplus cells are empty, as they are when
// a character with no shield has "2,5" unquoted. Separators at the end of
// every row are only a program's habit.
func (t *tableReader) widerThanTheRest(r row, width int) bool {
	if r.width <= width {
		return false
	}
	below := t.grid.rows[t.headings.index+t.headings.height:]
	return slices.ContainsFunc(below[:min(len(below), headingReach)], func(o row) bool { return o.width == width })
}

// shorten makes text fit in a message.
func shorten(text string) string {
	const most = 60
	runes := []rune(typed.OneLine(text[:min(len(text), 8*most)]))
	if len(runes) > most {
		return string(runes[:most]) + "…"
	}
	return string(runes)
}
