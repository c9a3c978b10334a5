package sheetview

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	icons "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"riposte/engine/sheet"
	"riposte/ui/internal/widgets"
)

func (e *editor) part(part *sheet.Part) fyne.CanvasObject {
	p, count := e.printer, e.draft.rows(part)
	pager := e.pager(part)
	rows := widgets.Column(6, pager.Bar(p, count, e.build))
	from, to := pager.Span(count)
	for row := from; row < to; row++ {
		if row > from {
			rows.Add(widget.NewSeparator())
		}
		rows.Add(e.row(part, row))
	}
	if count == 0 {
		rows.Add(widgets.NewMuted(partText(p, "sheet.none", part)).Wrapped())
	}
	return widgets.NewPanel(p.T("part."+part.Column), rows, e.adder(part), e.armouryMenu(part))
}

func (e *editor) row(part *sheet.Part, row int) fyne.CanvasObject {
	at := func(key string) sheet.Path { return part.Path(row, key) }
	remove := widgets.NewButton("", icons.DeleteIcon(), func() {
		e.draft.removeRow(part, row)
		e.leave(nil)
		e.unfolded, e.writings, e.fresh = nil, nil, sheet.Path{} // The rows have moved.
		e.restructure()
	}).Quiet()
	shown, toggle := e.fold(part.Fields, at)
	values := widgets.Column(4, e.fields(shown, part.Fields, at, toggle))
	values.Objects = slices.Insert(values.Objects, 0, e.gearOffer(part, row))
	switch part.Column {
	case sheet.AbilitiesPart:
		values.Add(e.sentence(part, row))
		values.Add(e.quickAbility(part, row))
	case sheet.WeaponsPart, sheet.TriggersPart:
		values.Add(e.sentence(part, row))
	case sheet.ResistsPart:
		values.Add(e.resistLine(row))
	case sheet.ExtrasPart:
		values.Add(e.resourceOffer(part, row))
	}
	return container.NewBorder(nil, nil, nil, container.NewVBox(widgets.Labelled(" ", remove)), values)
}

func (e *editor) adder(part *sheet.Part) fyne.CanvasObject {
	add := widgets.NewButton(partText(e.printer, "sheet.add", part), icons.ContentAddIcon(), func() { e.addRow(part) }).Quiet()
	add.Hidden = e.draft.rows(part) >= part.Most
	return add
}

func (e *editor) addRow(part *sheet.Part) {
	count := e.draft.rows(part)
	e.draft.addRow(e.printer, part)
	e.fresh = part.Path(count, namePath.Key)
	e.pager(part).TurnTo(count)
	e.leave(nil)
	e.restructure()
	first := part.Path(count, part.Fields[0].Key)
	if e.focus(first); e.entries[first] != nil {
		const choices = 90 // The height of what a new row offers under its name.
		widgets.Reveal(e.view, e.entries[first], choices)
	}
}
