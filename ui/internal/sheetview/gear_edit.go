package sheetview

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	icons "fyne.io/fyne/v2/theme"

	"riposte/engine/campaign"
	"riposte/engine/sheet"
	"riposte/ui/internal/host"
	"riposte/ui/internal/widgets"
)

// EditGear is like Edit, for a piece of the armoury. One with no values is new.
func EditGear(h *host.Host, g campaign.Gear, apply func(campaign.Gear) error) *widgets.Dialog {
	rs := h.Campaign.Ruleset()
	schema, table := rs.Schema(), h.Campaign.Rulings().Rows(rs)
	part := schema.Part(g.Part)
	d := newDraft(rs, h.Campaign.Rulings(), Blank(rs, h.GearKind(g.Part), sheet.NPC))
	d.addRow(h.Printer, part)
	if g.Values != nil {
		// What the rulings no longer allow turns red.
		form, _, _ := g.Equip(schema, table, d.good, 0)
		d.judge(form, d.good)
	}
	dialog := &widgets.Dialog{Title: h.GearKind(g.Part), Confirm: h.T("action.apply"), Size: fyne.NewSize(740, 520)}
	e := &editor{host: h, printer: h.Printer, canvas: h.Window.Canvas(), draft: d, piece: part, changed: d.remember(h, "gear/"+g.Key(), dialog)}
	if g.Values == nil {
		e.fresh = part.Path(0, namePath.Key)
	}
	e.build()
	dialog.Content = e.view
	dialog.WhenClosed(func() { e.leave(nil) })
	dialog.OnConfirm = func() error {
		if err := e.refusal(); err != nil {
			return err
		}
		if part.Len(&d.sheet) == 0 { // All of it was emptied.
			return apply(campaign.Gear{Part: g.Part})
		}
		return apply(campaign.GearOf(d.schema, d.sheet, e.piece, 0))
	}
	dialog.Show(h.Window, h.Printer)
	e.focus(part.Path(0, namePath.Key))
	return dialog
}

// buildPiece lays out one row alone, with the resource that it uses.
func (e *editor) buildPiece() {
	d, fields := e.draft, campaign.GearFields(e.piece)
	at := func(key string) sheet.Path { return e.piece.Path(0, key) }
	shown, toggle := e.fold(fields, at)
	column := widgets.Column(8, e.fields(shown, fields, at, toggle))
	if written[e.piece.Column] != nil {
		column.Add(e.sentence(e.piece, 0))
	}
	column.Add(e.quickAbility(e.piece, 0))
	for _, f := range fields {
		switch {
		case !f.NamesResource:
		case d.rows(d.resources()) > 0:
			column.Add(widgets.NewPanel(e.printer.T("part."+sheet.ResourcesPart), e.row(d.resources(), 0)))
		default:
			column.Add(container.NewHBox(widgets.NewButton(partText(e.printer, "sheet.add", d.resources()), icons.ContentAddIcon(), func() {
				d.addRow(e.printer, d.resources())
				name := d.resources().Path(0, namePath.Key)
				d.set(at(f.Key), d.form[name])
				e.restructure()
				e.focus(name)
			}).Quiet()))
		}
	}
	e.show(column)
}
