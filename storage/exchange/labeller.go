package exchange

import (
	"riposte/engine/problem"
	"riposte/engine/valid"
)

// label is a heading and the number of times that a record has had it before.
type label struct {
	heading string
	repeat  int
	role    role
}

// labeller builds a record from values that carry their own labels.
type labeller struct {
	file *File
	record
	seen map[string]int
	// lists gathers, by group, the items that are only a name.
	lists []nameList
	// valued has the groups in which some item has a value.
	valued map[string]bool
}

func (f *File) newLabeller(source string, number int) *labeller {
	if f.labelled == nil {
		f.labelled, f.grouped = map[label]int{}, map[[2]string]string{}
	}
	return &labeller{file: f, record: record{source: source, number: number}, seen: map[string]int{}, valued: map[string]bool{}}
}

func (l *labeller) put(heading, text, most string) error {
	return l.putValue(heading, text, most, role{})
}

func (l *labeller) putValue(heading, text, most string, as role) error {
	heading, text, most = trim(heading), trim(text), trim(most)
	if text == "" {
		text = most
	}
	if text == "" {
		return nil
	}
	if len(text)+len(most) > maxCellSize {
		return problem.AtKey(problem.New("text_too_long", valid.MaxText), shorten(heading))
	}
	if heading == nameKey && l.name == "" {
		l.name = shorten(text)
	}
	key := label{heading, l.seen[heading], as}
	l.seen[heading]++
	column, ok := l.file.labelled[key]
	if !ok {
		if column = len(l.file.Columns); column == maxColumns {
			return problem.New("exchange.too_many_columns", maxColumns)
		}
		l.file.labelled[key], l.file.Columns = column, append(l.file.Columns, Column{Heading: heading, role: as})
	}
	l.cells = append(l.cells, cell{column: column, text: text, most: most})
	return nil
}
