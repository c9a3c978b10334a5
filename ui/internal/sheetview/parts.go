package sheetview

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	icons "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"riposte/engine/sheet"
	"riposte/ui/internal/theme"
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
		e.unfolded, e.fresh = nil, sheet.Path{} // The rows have moved.
		e.restructure()
	}).Quiet()
	shown, toggle := e.fold(part.Fields, at)
	values := widgets.Column(4, e.fields(shown, part.Fields, at, toggle))
	values.Objects = slices.Insert(values.Objects, 0, e.gearOffer(part, row))
	switch part.Column {
	case sheet.AbilitiesPart:
		values.Add(e.abilityLine(row))
	case sheet.ExtrasPart:
		values.Add(e.resourceOffer(part, row))
	}
	return container.NewBorder(nil, nil, nil, container.NewVBox(widgets.Labelled(" ", remove)), values)
}

func (e *editor) adder(part *sheet.Part) fyne.CanvasObject {
	count := e.draft.rows(part)
	add := widgets.NewButton(partText(e.printer, "sheet.add", part), icons.ContentAddIcon(), func() {
		e.draft.addRow(e.printer, part)
		e.fresh = part.Path(count, namePath.Key)
		e.pager(part).TurnTo(count)
		e.restructure()
		e.focus(part.Path(count, part.Fields[0].Key))
	}).Quiet()
	add.Hidden = count >= part.Most
	return add
}

// abilityLine says in words what an ability does, folded fields included.
func (e *editor) abilityLine(row int) fyne.CanvasObject {
	line := widgets.NewWrapped("").In(theme.Accent)
	e.updates = append(e.updates, func() {
		if abilities := e.draft.sheet.Abilities; row < len(abilities) {
			line.SetText(e.printer.Wording(e.host.Campaign.Ruleset().Game()).Ability(&abilities[row]).String())
		}
	})
	return line
}
