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
	p, own, pager := e.printer, e.ownRows(part), e.pager(part)
	count := len(own)
	rows := widgets.Column(6, pager.Bar(p, count, e.build))
	from, to := pager.Span(count)
	for i, row := range own[from:to] {
		if i > 0 {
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
	remove := widgets.NewButton("", icons.DeleteIcon(), func() { e.removeRow(part, row) }).Quiet()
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

func (e *editor) removeRow(part *sheet.Part, row int) {
	e.draft.removeRow(part, row)
	e.leave(nil)
	e.unfolded, e.writings, e.fresh = nil, nil, sheet.Path{} // The rows have moved.
	e.restructure()
}

func (e *editor) adder(part *sheet.Part) fyne.CanvasObject {
	add := widgets.NewButton(partText(e.printer, "sheet.add", part), icons.ContentAddIcon(), func() { e.addRow(part) }).Quiet()
	add.Hidden = e.draft.rows(part) >= part.Most
	return add
}

func (e *editor) addRow(part *sheet.Part) {
	count := e.draft.rows(part)
	var given map[string]string
	if part.Column == sheet.ResourcesPart { // What never refills is for the bag.
		given = map[string]string{"max": "1", "refills": string(sheet.AtRest)}
	}
	e.pager(part).TurnTo(len(e.ownRows(part)))
	e.draft.addRowWith(e.printer, part, given)
	e.fresh = part.Path(count, namePath.Key)
	e.leave(nil)
	e.restructure()
	first := part.Path(count, part.Fields[0].Key)
	if e.focus(first); e.entries[first] != nil {
		const choices = 90 // The height of what a new row offers under its name.
		widgets.Reveal(e.view, e.entries[first], choices)
	}
}
