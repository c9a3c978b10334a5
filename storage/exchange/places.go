package exchange

import (
	"cmp"

	"github.com/xuri/excelize/v2"

	"riposte/engine/problem"
)

// atRecord names a character's place in the file as that of an error.
func (f *File) atRecord(r *record, err error) error {
	switch {
	case f.labelled != nil && f.HoldsGear():
		err = problem.At(err, "at_item", r.number)
	case f.labelled != nil:
		err = problem.At(err, "exchange.at_character", r.number, r.name)
	case r.sideways:
		err = problem.At(err, "exchange.at_column", columnLetters(r.number))
	default:
		err = problem.At(err, "exchange.at_row", r.number)
	}
	return f.atSource(r.source, err)
}

// atCell names a value's place in the file as that of an error.
func (f *File) atCell(r *record, column int, err error) error {
	switch c := f.Columns[column]; {
	case f.labelled != nil && f.HoldsGear():
		return f.atRecord(r, problem.AtKey(err, c.Heading))
	case f.labelled != nil:
		err = problem.At(err, "exchange.at_value", r.number, r.name, c.Heading)
	case r.sideways:
		err = problem.At(err, "exchange.at_cell", c.Place, columnLetters(r.number), c.Heading)
	default:
		err = problem.At(err, "exchange.at_cell", r.number, c.Place, c.Heading)
	}
	return f.atSource(r.source, err)
}

func (f *File) atSource(source string, err error) error {
	if source == "" || len(f.Worksheets) == 1 {
		return err
	}
	return problem.At(err, "at_file", source)
}

// Name is the column's heading or, if it has none, its place.
func (c Column) Name() string { return cmp.Or(c.Heading, "#"+c.Place) }

// namesOf lists some columns for a message.
func (f *File) namesOf(columns []int) string {
	names := make([]string, len(columns))
	for i, column := range columns {
		names[i] = f.Columns[column].Name()
	}
	return listed(names)
}

// columnLetters names a column as a spreadsheet does: 1 is A, and 27 is AA.
func columnLetters(n int) string {
	name, _ := excelize.ColumnNumberToName(min(n, maxColumns)) // It is in range.
	return name
}
