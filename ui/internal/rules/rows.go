package rules

import (
	"fmt"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	icons "fyne.io/fyne/v2/theme"

	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/storage/report/reference"
	"riposte/ui/internal/host"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

// rowsView edits the system's table, if it has one.
type rowsView struct {
	*page
	content *fyne.Container
	// rows are those on screen, and all is every row when they were built.
	rows []rowView
	all  []sheet.TableRow
	// pagers are by group.
	pagers widgets.Pagers
}

const rowsShown = 12

type cellID struct {
	rowID
	column int
}

type rowView struct {
	id     rowID
	name   *widgets.Text
	cells  []*widgets.Entry
	revert *widgets.Button
}

func newRowsView(p *page) *rowsView {
	return &rowsView{page: p, content: widgets.Column(4)}
}

// refresh keeps the fields, and so the focus, unless rows have come or gone.
func (v *rowsView) refresh(e editor) {
	rows := e.rows()
	if !slices.EqualFunc(rows, v.all, func(a, b sheet.TableRow) bool { return idOf(a).is(b) }) {
		v.build(e)
	}
	for _, r := range v.rows {
		row := rows[slices.IndexFunc(rows, r.id.is)]
		r.name.Text, r.name.Color = reference.RowName(v.Printer, e.rules, row), theme.Text
		if r.revert.Hidden = !e.isEdited(r.id); !r.revert.Hidden {
			r.name.Text, r.name.Color = r.name.Text+reference.Mark, theme.Warning
		}
		for i, cell := range r.cells {
			text, unsaved := v.typed[cellID{r.id, i}]
			n, err := readCell(cell.Text)
			switch {
			case unsaved && text != cell.Text:
				v.show(cell, text)
			case !unsaved && (err != nil || n != row.Values[i]):
				v.show(cell, strconv.Itoa(row.Values[i]))
			}
		}
	}
}

// show sets a field without its being taken for typing.
func (v *rowsView) show(cell *widgets.Entry, text string) {
	typed := cell.OnChanged
	cell.OnChanged = nil
	cell.SetText(text)
	_, err := readCell(text)
	cell.SetError(v.Error(err))
	cell.OnChanged = typed
}

func (v *rowsView) build(e editor) {
	v.rows, v.content.Objects = nil, nil
	rows, prefix := e.rows(), "rules."+e.rules.Key()
	v.all = rows
	for i, first := range rows {
		if slices.IndexFunc(rows, func(r sheet.TableRow) bool { return r.Group == first.Group }) < i {
			continue
		}
		weights := slices.Concat(widgets.Shares{2.4}, slices.Repeat(widgets.Shares{1}, len(first.Values)), widgets.Shares{1})
		head := container.New(weights, widgets.NewText(v.T(prefix+".rows."+first.Group)).Strong().Truncated())
		for n := range first.Values {
			head.Add(widgets.NewMuted(v.T(prefix+".column", n+1)).Truncated().Centred())
		}
		v.content.Add(container.New(layout.NewCustomPaddedLayout(8, 0, 0, 0), head))
		group := slices.DeleteFunc(slices.Clone(rows), func(r sheet.TableRow) bool { return r.Group != first.Group })
		pager := v.pagers.Of(first.Group, rowsShown)
		from, to := pager.Span(len(group))
		for _, row := range group[from:to] {
			v.content.Add(v.addRow(e, row, weights))
		}
		v.content.Add(pager.Bar(v.Printer, len(group), func() {
			v.all = nil
			v.side.refresh()
		}))
		v.content.Add(v.adder(first.Group))
	}
}

func (v *rowsView) addRow(e editor, row sheet.TableRow, weights widgets.Shares) fyne.CanvasObject {
	r := rowView{id: idOf(row), name: widgets.NewText("").Truncated()}
	line := container.New(weights, r.name)
	for column := range row.Values {
		r.cells = append(r.cells, v.cell(r.id, column))
		line.Add(r.cells[column])
	}
	icon, notice := icons.DeleteIcon(), v.T("rules.row_removed", row.Name)
	if e.isDefault(r.id) {
		icon, notice = icons.ViewRefreshIcon(), v.T("rules.row_reset", reference.RowName(v.Printer, e.rules, row))
	}
	r.revert = widgets.NewButton("", icon, func() {
		v.changeAndSay(notice, func(e editor) fight.Rulings { return e.without(r.id) })
	}).Quiet()
	line.Add(r.revert)
	v.rows = append(v.rows, r)
	return line
}

// cell saves as one types. What is no number is framed in red, and gives way
// to the saved value, with the reason, when the focus leaves.
func (v *rowsView) cell(id rowID, column int) *widgets.Entry {
	cell := widgets.NewEntry("")
	cell.Saves, cell.Overtypes = true, true
	at := cellID{id, column}
	key := fmt.Sprint("rules", at)
	cell.OnChanged = func(text string) {
		n, err := readCell(text)
		v.typed[at] = text
		cell.SetError(v.Error(err))
		v.refuse(key, err)
		v.SaveSoon(key, func() {
			if err != nil {
				return
			}
			edit := func(e editor) fight.Rulings { return e.withCell(id, column, n) }
			if e := v.editor(); e.same(edit(e)) || v.change(edit) {
				delete(v.typed, at)
			}
		})
	}
	cell.OnBlur = func() {
		v.Flush()
		if reason := cell.ErrorText(); reason != "" {
			v.Notify(v.T("rules.cell_kept", reason), nil)
			delete(v.typed, at)
			v.refuse(key, nil)
			v.refresh(v.editor())
		}
	}
	return cell
}

func (v *rowsView) adder(group string) fyne.CanvasObject {
	name := widgets.NewEntry(v.T("rules.new_row"))
	memory, left := host.Remember(v.Host, "row/"+group, "")
	add := func() {
		v.Flush()
		rulings, err := v.editor().withNewRow(group, name.Text)
		name.SetError(v.Error(err))
		if err != nil {
			return
		}
		memory.Forget()
		v.pagers.Of(group, rowsShown).TurnTo(len(v.all)) // The last page.
		if !v.change(func(editor) fight.Rulings { return rulings }) {
			memory.Keep(name.Text)
			return
		}
		added := rulings.Tables[len(rulings.Tables)-1]
		if i := slices.IndexFunc(v.rows, func(r rowView) bool { return r.id.is(added) }); i >= 0 {
			v.Window.Canvas().Focus(v.rows[i].cells[0])
		}
	}
	name.OnSubmitted = func(string) { add() }
	name.Text = left
	name.OnChanged = func(text string) {
		memory.Keep(text)
		name.SetError("")
	}
	button := widgets.NewButton(v.T("action.add"), icons.ContentAddIcon(), add)
	return container.NewBorder(nil, nil, nil, widgets.Column(0, button), name.WithError())
}
