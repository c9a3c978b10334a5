package rules

import (
	"fmt"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	icons "fyne.io/fyne/v2/theme"

	"riposte/engine"
	"riposte/storage/report/reference"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

// rowsView edits the system's table, if it has one.
type rowsView struct {
	*page
	content *fyne.Container
	rows    []rowView
}

type rowView struct {
	id     rowID
	name   *widgets.Text
	cells  []*widgets.Entry
	revert *widgets.Button
}

func newRowsView(p *page) *rowsView { return &rowsView{page: p, content: widgets.Column(4)} }

// refresh keeps the fields, and so the focus, unless rows have come or gone.
func (v *rowsView) refresh(e editor) {
	rows := e.rows()
	if len(rows) != len(v.rows) || slices.ContainsFunc(v.rows, func(r rowView) bool { return !slices.ContainsFunc(rows, r.id.is) }) {
		v.build(e)
	}
	for _, r := range v.rows {
		row := rows[slices.IndexFunc(rows, r.id.is)]
		r.name.Text, r.name.Color = reference.RowName(v.Printer, e.rules, row), theme.Text
		if r.revert.Hidden = !e.isEdited(r.id); !r.revert.Hidden {
			r.name.Text, r.name.Color = r.name.Text+reference.Mark, theme.Warning
		}
		for i, cell := range r.cells {
			if n, err := readCell(cell.Text); err != nil || n != row.Values[i] {
				show(cell, row.Values[i])
			}
		}
	}
}

// show sets a field without its being taken for typing.
func show(cell *widgets.Entry, value int) {
	typed := cell.OnChanged
	cell.OnChanged = nil
	cell.SetText(strconv.Itoa(value))
	cell.SetError("")
	cell.OnChanged = typed
}

func (v *rowsView) build(e editor) {
	v.rows, v.content.Objects = nil, nil
	rows, prefix := e.rows(), "rules."+e.rules.Key()
	for i, first := range rows {
		if slices.IndexFunc(rows, func(r engine.TableRow) bool { return r.Group == first.Group }) < i {
			continue
		}
		weights := slices.Concat(shares{2.4}, slices.Repeat(shares{1}, len(first.Values)), shares{1})
		head := container.New(weights, widgets.NewText(v.T(prefix+".rows."+first.Group)).Strong().Truncated())
		for n := range first.Values {
			head.Add(widgets.NewMuted(v.T(prefix+".column", n+1)).Truncated().Centred())
		}
		v.content.Add(container.New(layout.NewCustomPaddedLayout(8, 0, 0, 0), head))
		for _, row := range rows {
			if row.Group == first.Group {
				v.content.Add(v.addRow(e, row, weights))
			}
		}
		v.content.Add(v.adder(first.Group))
	}
}

func (v *rowsView) addRow(e editor, row engine.TableRow, weights shares) fyne.CanvasObject {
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
		v.changeAndSay(notice, func(e editor) engine.Rulings { return e.without(r.id) })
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
	cell.OnChanged = func(text string) {
		n, err := readCell(text)
		cell.SetError(v.Error(err))
		v.SaveSoon(fmt.Sprint("rules", id, column), func() {
			if err == nil {
				v.change(func(e editor) engine.Rulings { return e.withCell(id, column, n) })
			}
		})
	}
	cell.OnBlur = func() {
		v.Flush()
		if reason := cell.ErrorText(); reason != "" {
			v.Notify(v.T("rules.cell_kept", reason), nil)
			v.refresh(v.editor())
		}
	}
	return cell
}

func (v *rowsView) adder(group string) fyne.CanvasObject {
	name := widgets.NewEntry(v.T("rules.new_row"))
	add := func() {
		v.Flush()
		rulings, err := v.editor().withNewRow(group, name.Text)
		if name.SetError(v.Error(err)); err != nil || !v.change(func(editor) engine.Rulings { return rulings }) {
			return
		}
		added := rulings.Tables[len(rulings.Tables)-1]
		if i := slices.IndexFunc(v.rows, func(r rowView) bool { return r.id.is(added) }); i >= 0 {
			v.Window.Canvas().Focus(v.rows[i].cells[0])
		}
	}
	name.OnSubmitted = func(string) { add() }
	name.OnChanged = func(string) { name.SetError("") }
	button := widgets.NewButton(v.T("action.add"), icons.ContentAddIcon(), add)
	return container.NewBorder(nil, nil, nil, widgets.Column(0, button), name.WithError())
}
