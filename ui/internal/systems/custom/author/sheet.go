package author

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	icons "fyne.io/fyne/v2/theme"

	"riposte/engine/game"
	"riposte/engine/sheet"
	"riposte/ui/internal/widgets"
)

const rowsShown = 15

// The columns are the label, the key, the kind and the default; a formula takes the last two.
var (
	fieldColumns   = widgets.Shares{3, 2.4, 2.3, 1.5}
	derivedColumns = widgets.Shares{3, 2.4, 3.8}
)

func (e *editor) sheetRows() []fyne.CanvasObject {
	title := e.newInput(e.sheet, game.Place{Key: "name"}, e.game.Name, func(text string) { e.game.Name = text })
	rows := []fyne.CanvasObject{e.labelled(title.at, title.field), title.below}
	for _, list := range []string{game.InFields, game.InDerived, game.InWeaponFields} {
		rows = append(rows, e.list(list)...)
	}
	return rows
}

func (e *editor) labelled(at game.Place, control fyne.CanvasObject) fyne.CanvasObject {
	return container.NewBorder(nil, nil, widgets.Wide(130, widgets.NewText(e.title(at))), nil, control)
}

func (e *editor) heading(title, about string) fyne.CanvasObject {
	return widgets.Column(0, widgets.Pad(3, 0, widgets.Column(0)), widgets.NewHeading(title), widgets.NewMuted(about).Wrapped())
}

func (e *editor) list(list string) []fyne.CanvasObject {
	rows := []fyne.CanvasObject{e.heading(e.T("author.list."+list), e.T("author.list."+list+".about"))}
	if e.pagers[list] == nil {
		e.pagers[list] = &widgets.Pager{Size: rowsShown}
	}
	count := len(e.items(list))
	if count > 0 {
		rows = append(rows, e.columnTitles(list))
	}
	from, to := e.pagers[list].Span(count)
	for i := from; i < to; i++ {
		if list == game.InDerived {
			rows = append(rows, e.derivedRow(i))
		} else {
			rows = append(rows, e.fieldRow(list, i))
		}
	}
	if count > rowsShown {
		rows = append(rows, e.pagers[list].Bar(e.Printer, count, e.build))
	}
	return append(rows, e.adder(list))
}

func (e *editor) columnTitles(list string) fyne.CanvasObject {
	line, keys := container.New(fieldColumns), []string{"label", "key", "kind", "default"}
	if list == game.InDerived {
		line, keys = container.New(derivedColumns), []string{"label", "key", "formula"}
	}
	for _, key := range keys {
		line.Add(widgets.NewMuted(e.T("author.column." + key)).Truncated())
	}
	return container.NewBorder(nil, nil, nil, widgets.Wide(menuWidth, widgets.NewMuted("")), line)
}

const menuWidth = 36

// row puts an item's menu after its cells, and their faults below.
func (e *editor) row(list string, i int, cells *fyne.Container, inputs ...*input) fyne.CanvasObject {
	menu := widgets.NewMenuButton("", icons.MoreHorizontalIcon(), func() []*fyne.MenuItem {
		up := fyne.NewMenuItem(e.T("author.up"), func() { e.swap(list, i, i-1) })
		down := fyne.NewMenuItem(e.T("author.down"), func() { e.swap(list, i, i+1) })
		up.Disabled, down.Disabled = i == 0, i == len(e.items(list))-1
		return []*fyne.MenuItem{up, down, fyne.NewMenuItem(e.T("author.remove"), func() { e.askToRemove(list, i) })}
	}).Quiet()
	row := widgets.Column(3, container.NewBorder(nil, nil, nil, widgets.Wide(menuWidth, menu), cells))
	for _, in := range inputs {
		row.Add(in.below)
	}
	return row
}

func (e *editor) labelInput(list string, i int, key string, label *string) *input {
	in := e.newInput(e.sheet, game.Place{List: list, Item: i, Key: "label"}, *label, func(text string) { *label = text })
	in.entry.PlaceHolder = key
	return in
}

func (e *editor) fieldRow(list string, i int) fyne.CanvasObject {
	f := &(*e.fields(list))[i]
	label := e.labelInput(list, i, f.Key, &f.Label)
	usual := e.newInput(e.sheet, game.Place{List: list, Item: i, Key: "default"}, string(f.Default), func(text string) { f.Default = game.Text(text) })
	usual.entry.PlaceHolder = map[sheet.Kind]string{"": "0", sheet.NumberKind: "0"}[f.Kind]
	kind := choice(e, "custom.kind.", sheet.Kinds(), f.Kind, func(kind sheet.Kind) { e.setKind(list, i, kind) })
	key := f.Key
	if list == game.InWeaponFields {
		key = "weapon." + key
	}
	return e.row(list, i, container.New(fieldColumns, label.field, widgets.NewText(key).Truncated(), kind, usual.field), label, usual)
}

func (e *editor) derivedRow(i int) fyne.CanvasObject {
	d := &e.game.Derived[i]
	label := e.labelInput(game.InDerived, i, d.Key, &d.Label)
	formula := e.newFormula(e.sheet, game.Place{List: game.InDerived, Item: i, Key: "formula"}, &d.Formula)
	return e.row(game.InDerived, i, container.New(derivedColumns, label.field, widgets.NewText(d.Key).Truncated(), formula.field), label, formula)
}

// choice offers values whose first is the default.
func choice[T ~string](e *editor, prefix string, values []T, now T, set func(T)) *widgets.Select {
	var labels []string
	for _, value := range values {
		labels = append(labels, e.T(prefix+string(value)))
	}
	return widgets.NewSelect(labels, slices.Index(values, cmp.Or(now, values[0])), func(i int) { set(values[i]) })
}

func (e *editor) adder(list string) fyne.CanvasObject {
	in := e.newInput(e.sheet, game.Place{List: list, Item: -1}, "", nil)
	in.entry.PlaceHolder, in.entry.Saves = e.T("author.list."+list+".new"), false
	in.entry.OnChanged = func(string) {
		if !in.below.Hidden {
			e.judge()
		}
	}
	add := func() {
		if err := e.add(list, in.entry.Text); err != nil {
			in.fault.Text, in.fault.Hidden, in.below.Hidden = e.Error(err), false, false
			e.sheet.fit()
		}
	}
	in.entry.OnSubmitted = func(string) { add() }
	return widgets.Column(3, container.NewBorder(nil, nil, nil, widgets.NewButton(e.T("action.add"), icons.ContentAddIcon(), add), in.field), in.below)
}
