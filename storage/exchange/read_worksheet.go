package exchange

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"

	"riposte/engine/problem"
)

// worksheet fills a grid as a worksheet's elements close.
type worksheet struct {
	*workbook
	grid grid
	// row is the one being read, and column the number of its latest cell.
	row    row
	column int
	// The cell being read has this text so far, and perhaps a formula and a value.
	text           []byte
	formula, saved bool
}

func (s *worksheet) visit(open []element) error {
	switch e := &open[len(open)-1]; {
	case e.name == "v" || isShownText(open):
		s.text, s.saved = append(s.text, e.text...), true
	case e.name == "f":
		s.formula = true
	case e.name == "c":
		return s.closeCell(e)
	case e.name == "row":
		number, _ := strconv.Atoi(e.attribute("r")) // It is optional.
		s.row.number = cmp.Or(number, s.row.number+1)
		err := s.grid.add(s.row)
		s.row.cells, s.row.faults, s.column = s.row.cells[:0], nil, 0
		return err
	case e.name == "mergeCell":
		return s.spread(e.attribute("ref"))
	}
	return nil
}

func (s *worksheet) closeCell(e *element) error {
	s.column++
	if name := e.attribute("r"); name != "" {
		s.column, _ = excelize.ColumnNameToNumber(strings.TrimRight(name, "0123456789")) // A bad one is -1.
	}
	if s.column < 1 || s.column > maxColumns {
		return problem.New("exchange.too_many_columns", maxColumns)
	}
	text, fault := s.valueOf(e)
	s.text, s.formula, s.saved = s.text[:0], false, false
	if text == "" {
		return nil
	}
	for len(s.row.cells) < s.column {
		s.row.cells = append(s.row.cells, "")
	}
	if s.row.cells[s.column-1] = text; fault != nil {
		if s.row.faults == nil {
			s.row.faults = map[int]error{}
		}
		s.row.faults[s.column-1] = fault
	}
	return nil
}

// valueOf returns the value that a cell holds, not the rounded one that it shows.
func (s *worksheet) valueOf(e *element) (text string, fault error) {
	text, kind := string(s.text), e.attribute("t")
	switch {
	case s.formula && text == "" && (kind != "str" || !s.saved):
		return "=…", problem.New("exchange.formula_not_saved")
	case text == "":
		return "", nil
	case kind == "s":
		if i, err := strconv.Atoi(trim(text)); err == nil && i >= 0 && i < len(s.texts) {
			return s.texts[i], nil
		}
		return "?", problem.New("exchange.bad_zip")
	case kind == "b":
		return strconv.FormatBool(text == "1" || text == "true"), nil
	case kind == "e":
		return text, problem.New("exchange.cell_error", text)
	case kind != "" && kind != "n":
		return unescapeCell(text), nil
	}
	return s.number(trim(text), e.attribute("s")), nil
}

// number words a percentage as it is shown, and a date as one, so that HP that Excel took for a date is refused.
func (s *worksheet) number(text, style string) string {
	i, _ := strconv.Atoi(style)
	if i < 0 || i >= len(s.styles) || s.styles[i] == (numberStyle{}) {
		return plainNumber(text)
	}
	n, _ := strconv.ParseFloat(text, 64) // A cell of this type holds a number.
	if s.styles[i].percent {
		return plainNumber(strconv.FormatFloat(100*n, 'e', -1, 64)) + "%"
	}
	if date, err := excelize.ExcelDateToTime(n, s.from1904); err == nil {
		return strings.TrimSuffix(date.Format(time.DateTime), " 00:00:00")
	}
	return plainNumber(text)
}

// spread gives a merged cell's value to each row that it covers.
func (s *worksheet) spread(area string) error {
	first, last, _ := strings.Cut(area, ":")
	column, top, _ := excelize.CellNameToCoordinates(first) // A bad name gives -1, and covers nothing.
	_, bottom, _ := excelize.CellNameToCoordinates(last)
	rows := s.grid.rows
	at, found := slices.BinarySearchFunc(rows, top, func(r row, number int) int { return cmp.Compare(r.number, number) })
	if !found || column < 1 || rows[at].at(column-1) == "" {
		return nil
	}
	for i := at + 1; i < len(rows) && rows[i].number <= bottom; i++ {
		missing := max(0, column-len(rows[i].cells))
		if s.grid.cells += missing + 1; s.grid.cells > maxCells {
			return problem.New("exchange.too_many_cells", maxCells)
		}
		if s.grid.size += len(rows[at].cells[column-1]); s.grid.size > maxUnpacked {
			return problem.New("exchange.unpacks_too_large", maxUnpacked>>20)
		}
		rows[i].cells = append(rows[i].cells, make([]string, missing)...)
		rows[i].cells[column-1] = rows[at].cells[column-1]
	}
	return nil
}
