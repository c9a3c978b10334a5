package exchange

import (
	"cmp"
	"io"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"
	"github.com/xuri/excelize/v2"

	"riposte/engine/sheet"
)

// spareRows is how many empty rows get the drop-down lists too.
const spareRows = 500

func (x *exporter) writeWorkbook(w io.Writer, t *table) error {
	book, name := excelize.NewFile(), t.name
	defer book.Close()
	err := book.SetSheetName(book.GetSheetName(0), name)
	for i := range t.fields {
		err = cmp.Or(err, x.addDropDown(book, t, i))
	}
	if err != nil {
		return err
	}
	out, err := book.NewStreamWriter(name)
	if err != nil {
		return err
	}
	err = writeHeadings(book, out, t)
	for row := 0; row < t.length && err == nil; row++ {
		cells := t.row(row)
		values := make([]any, len(cells))
		for i, text := range cells {
			if t.holdsNumber(i, text) {
				values[i], _ = strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64) // A form wrote it.
			} else if text != "" {
				values[i] = text // A text cell is never run as a formula.
			}
		}
		err = out.SetRow("A"+strconv.Itoa(row+2), values)
	}
	if err = cmp.Or(err, out.Flush()); err != nil {
		return err
	}
	return book.Write(w)
}

func writeHeadings(book *excelize.File, out *excelize.StreamWriter, t *table) error {
	style, err := book.NewStyle(&excelize.Style{
		Font: &excelize.Font{Bold: true},
		Fill: excelize.Fill{Type: "pattern", Pattern: 1, Color: []string{"E8E4DA"}},
	})
	err = cmp.Or(err, out.SetPanes(&excelize.Panes{Freeze: true, XSplit: 1, YSplit: 1, TopLeftCell: "B2", ActivePane: "bottomRight"}))
	var cells []any
	for i, heading := range t.headings {
		least := 20
		if i < len(t.fields) && isNumeric(t.fields[i]) {
			least = 6
		}
		err = cmp.Or(err, out.SetColWidth(i+1, i+1, float64(min(40, max(least, uniseg.StringWidth(heading)+3)))))
		cells = append(cells, excelize.Cell{StyleID: style, Value: heading})
	}
	return cmp.Or(err, out.SetRow("A1", cells))
}

// addDropDown offers a column's choices. Other words can still be typed.
func (x *exporter) addDropDown(book *excelize.File, t *table, index int) error {
	f := t.fields[index]
	choices := f.Choices(x.rows)
	if f.Kind == sheet.FlagField {
		choices = []string{"true", "false"}
	}
	var labels []string
	for _, choice := range choices {
		// A comma would split the choice, and a leading = would make the list a formula.
		if label := x.shown(f, choice); !strings.Contains(label, ",") && !looksLikeFormula(label) {
			labels = append(labels, label)
		}
	}
	list, column := excelize.NewDataValidation(true), columnLetters(index+1)
	list.Sqref = column + "2:" + column + strconv.Itoa(t.length+spareRows)
	if fits := labels != nil && list.SetDropList(labels) == nil; !fits { // Excel takes 255 characters.
		return nil
	}
	return book.AddDataValidation(t.name, list)
}
