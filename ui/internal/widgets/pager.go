package widgets

import (
	"fyne.io/fyne/v2"
	icons "fyne.io/fyne/v2/theme"

	"riposte/assets/locale"
)

// Pager shows a long run of rows a page at a time. It is for rows that hold
// fields or differ in height, which a List cannot reuse.
type Pager struct {
	// Size is the number of rows on a page.
	Size int
	page int
}

// Pagers keeps a Pager for each of several lists. Its zero value is ready to use.
type Pagers struct{ byKey map[string]*Pager }

// Of returns a list's, which has so many rows on a page.
func (p *Pagers) Of(key string, size int) *Pager {
	if p.byKey == nil {
		p.byKey = map[string]*Pager{}
	}
	if p.byKey[key] == nil {
		p.byKey[key] = &Pager{Size: size}
	}
	return p.byKey[key]
}

// Span returns the rows of the page, out of so many.
func (p *Pager) Span(rows int) (from, to int) {
	p.page = max(0, min(p.page, (rows-1)/p.Size))
	from = p.page * p.Size
	return from, min(from+p.Size, rows)
}

// TurnTo goes to the page that holds a row.
func (p *Pager) TurnTo(row int) { p.page = row / p.Size }

// Bar returns the buttons that turn the pages and then call turned. It is hidden
// if one page holds all the rows.
func (p *Pager) Bar(printer *locale.Printer, rows int, turned func()) fyne.CanvasObject {
	from, to := p.Span(rows)
	if rows <= p.Size {
		return &fyne.Container{Hidden: true}
	}
	turn := func(icon fyne.Resource, row int, possible bool) fyne.CanvasObject {
		button := NewButton("", icon, func() {
			p.TurnTo(row)
			turned()
		}).Quiet()
		button.SetEnabled(possible)
		return button
	}
	return Row(2,
		turn(icons.MediaSkipPreviousIcon(), 0, from > 0), turn(icons.NavigateBackIcon(), from-1, from > 0),
		NewMuted(printer.T("shell.page_of", from+1, to, rows)),
		turn(icons.NavigateNextIcon(), to, to < rows), turn(icons.MediaSkipNextIcon(), rows-1, to < rows))
}

// Fill puts a page's rows in a column, under the bar, and does so again when the
// page is turned; then it calls turned, as to make room for them.
func (p *Pager) Fill(column *fyne.Container, printer *locale.Printer, rows int, row func(int) fyne.CanvasObject, turned func()) {
	column.Objects = []fyne.CanvasObject{p.Bar(printer, rows, func() {
		p.Fill(column, printer, rows, row, turned)
		turned()
	})}
	for from, to := p.Span(rows); from < to; from++ {
		column.Objects = append(column.Objects, row(from))
	}
	column.Refresh()
}
