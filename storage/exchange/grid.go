package exchange

import (
	"slices"
	"strconv"

	"riposte/engine/problem"
	"riposte/engine/valid"
)

// grid is a worksheet or a delimited file: its rows that are not empty.
type grid struct {
	name string
	// score is the file's headingScore.
	score func(cells []string) int
	rows  []row
	// delimited is set when a row's width is the number of cells that were written.
	delimited bool
	// across is set once the grid is turned on its side: the file's row for each cell.
	across []int
	// cells and size count what has been added; a workbook can repeat one text at no cost.
	cells, size int
}

type row struct {
	number int
	// cells are trimmed, and the last is not empty. Width counts the empty ones too.
	cells []string
	width int
	// faults says, by index, why a cell's value cannot be known.
	faults map[int]error
}

// headingReach is how many rows may stand above the headings.
const headingReach = 100

func (g *grid) add(r row) error {
	for r.width = len(r.cells); len(r.cells) > 0 && r.cells[len(r.cells)-1] == ""; {
		r.cells = r.cells[:len(r.cells)-1]
	}
	for i, text := range r.cells {
		if g.size += len(text); len(text) > maxCellSize {
			return problem.At(problem.New("text_too_long", valid.MaxText), "exchange.at_cell", r.number, columnLetters(i+1), "")
		}
	}
	switch g.cells += len(r.cells); {
	case g.size > maxUnpacked:
		return problem.New("exchange.unpacks_too_large", maxUnpacked>>20)
	case len(r.cells) == 0:
		return nil
	case g.cells > maxCells:
		return problem.New("exchange.too_many_cells", maxCells)
	case len(g.rows) > maxCharacters+headingReach:
		return problem.New("exchange.too_many_characters", maxCharacters)
	}
	r.cells = slices.Clone(r.cells)
	g.rows = append(g.rows, r)
	return nil
}

func (r row) at(i int) string {
	if i < len(r.cells) {
		return r.cells[i]
	}
	return ""
}

// filled returns the cells that are not empty.
func (r row) filled() []string {
	return slices.DeleteFunc(slices.Clone(r.cells), func(text string) bool { return text == "" })
}

func (g *grid) place(index int) string {
	if g.across != nil && index < len(g.across) {
		return strconv.Itoa(g.across[index])
	}
	return columnLetters(index + 1)
}

// headings is a table's heading row, or two that make one.
type headings struct {
	cells []string
	// index is the first row's in the grid, and height is 0, 1 or 2.
	index, height int
	score         int
}

// headingsAt reads the row with this index as headings, with the next one if
// the two say more, as when "Weapon 1" is merged over "Name" and "Damage".
func (g *grid) headingsAt(index int) headings {
	top := g.rows[index]
	h := headings{top.cells, index, 1, g.score(top.cells)}
	if index+1 == len(g.rows) || slices.ContainsFunc(g.rows[index+1].cells, isNumber) {
		return h
	}
	bottom, group, grouped := g.rows[index+1], "", false
	if h.score == 0 && !slices.ContainsFunc(top.cells, isPlainField) && !slices.ContainsFunc(bottom.cells, isPlainField) {
		return h
	}
	cells := make([]string, max(len(top.cells), len(bottom.cells)))
	for i := range cells {
		if top.at(i) != "" {
			group = top.at(i)
		}
		if cells[i] = top.at(i); bottom.at(i) != "" && bottom.at(i) != top.at(i) {
			var joined bool
			cells[i], joined = underGroup(group, bottom.at(i))
			grouped = grouped || joined
		}
	}
	if score := g.score(cells); score > max(h.score, g.score(bottom.cells)) || grouped && score > h.score {
		return headings{cells, index, 2, score}
	}
	return h
}

// findHeadings returns the first row that names fields. A score of 0 means none does.
func (g *grid) findHeadings() headings {
	for i := range min(len(g.rows), headingReach) {
		if h := g.headingsAt(i); h.score > 0 {
			return h
		}
	}
	return headings{}
}

// widestRow is the best guess at headings of which none is known.
func (g *grid) widestRow() (h headings) {
	most := 0
	for i, r := range g.rows[:min(len(g.rows), headingReach)] {
		if n := len(r.filled()); n > most {
			most, h = n, headings{cells: r.cells, index: i, height: 1}
		}
	}
	return h
}

// sideways returns the grid with its rows as columns, or nil if it is too
// large to be a table with one character in each column.
func (g *grid) sideways() *grid {
	if len(g.rows) > 10*headingReach {
		return nil
	}
	turned, width := &grid{name: g.name, score: g.score}, 0
	for _, r := range g.rows {
		turned.across, width = append(turned.across, r.number), max(width, len(r.cells))
	}
	cells := make([]string, len(g.rows))
	for column := range width {
		faults := map[int]error{}
		for i, r := range g.rows {
			if cells[i] = r.at(column); r.faults[column] != nil {
				faults[i] = r.faults[column]
			}
		}
		if turned.add(row{number: column + 1, cells: cells, faults: faults}) != nil {
			return nil
		}
	}
	return turned
}

// upright returns the grid the way round in which it names the most fields.
func (g *grid) upright() (*grid, headings) {
	h := g.findHeadings()
	if h.score < 4 {
		if turned := g.sideways(); turned != nil {
			if other := turned.findHeadings(); other.score > h.score {
				return turned, other
			}
		}
	}
	return g, h
}
