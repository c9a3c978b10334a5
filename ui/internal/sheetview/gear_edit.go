package sheetview

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	icons "fyne.io/fyne/v2/theme"

	"riposte/assets/locale"
	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/typed"
	"riposte/engine/valid"
	"riposte/ui/internal/host"
	"riposte/ui/internal/widgets"
)

// lot is what the armoury says of a belonging beside its row: how many are sold together, and for what.
type lot struct {
	count, price *widgets.Entry
	// item is set for what is used up, or has no use. It is edited as an ability that spends it.
	item bool
}

// EditGear is like Edit, for a piece of the armoury. One with no name is new.
func EditGear(h *host.Host, g sheet.Thing, apply func(sheet.Thing) error) *widgets.Dialog {
	rs := h.Campaign.Ruleset()
	schema, table := rs.Schema(), h.Campaign.Rulings().Rows(rs)
	row := g
	if g.IsItem() {
		row.Part, row.Values = sheet.AbilitiesPart, map[string]string{}
		maps.Copy(row.Values, g.Values)
		row.Values[namePath.Key], row.Values["uses"] = g.Name, ""
	}
	part := schema.Part(row.Part)
	d := newDraft(rs, h.Campaign.Rulings(), Blank(rs, h.ThingKind(g), sheet.NPC))
	d.addRowWith(h.Printer, part, map[string]string{namePath.Key: g.Name})
	if g.Name != "" {
		// What the rulings no longer allow turns red.
		form, _, _ := row.Equip(schema, table, d.good, 0)
		d.judge(form, d.good)
	} else if g.IsItem() {
		d.set(part.Path(0, namePath.Key), h.ThingKind(g))
	}
	dialog := &widgets.Dialog{Title: h.ThingKind(g), Confirm: h.T("action.apply"), Size: fyne.NewSize(740, 520)}
	e := &editor{host: h, printer: h.Printer, canvas: h.Window.Canvas(), draft: d, piece: part, changed: d.remember(h, "gear/"+g.Key(), dialog)}
	if g.IsItem() || part.Column != sheet.AbilitiesPart && part.Column != sheet.TriggersPart {
		e.lot = &lot{widgets.NewEntry("1"), widgets.NewEntry("0"), g.IsItem()}
		e.lot.count.Text, e.lot.price.Text = strconv.Itoa(max(g.Count, 1)), strconv.Itoa(g.Price)
	}
	if g.Name == "" {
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
			return apply(sheet.Thing{Part: g.Part})
		}
		edited, err := e.lot.on(schema.GearOf(d.sheet, part, 0), g, h.Printer)
		if err != nil {
			return err
		}
		return apply(edited)
	}
	dialog.Show(h.Window, h.Printer)
	e.focus(part.Path(0, namePath.Key))
	return dialog
}

// on completes an edited row with the lot, if there is one.
func (l *lot) on(t, old sheet.Thing, p *locale.Printer) (sheet.Thing, error) {
	if l == nil {
		return t, nil
	}
	read := func(entry *widgets.Entry, label string, least int) (int, error) {
		n, err := typed.Whole(cmp.Or(strings.TrimSpace(entry.Text), strconv.Itoa(least)))
		return n, problem.At(cmp.Or(err, valid.InRange(n, least, sheet.MaxCount)), "sheet.at", p.T(label))
	}
	if l.item {
		t = t.AsItem()
	}
	if t.Use() != "" && old.Use() != "" && t.Name == old.Name {
		t.Values[namePath.Key], t.Values["uses"] = old.Use(), old.Values["uses"]
	}
	var errCount, errPrice error
	t.Count, errCount = read(l.count, "shop.per", 1)
	t.Price, errPrice = read(l.price, "shop.price", 0)
	return t, cmp.Or(errCount, errPrice)
}

func isPayment(f sheet.Field) bool { return f.NamesResource || f.Key == "cost" }

// buildPiece lays out one row alone, with the resource that it uses.
func (e *editor) buildPiece() {
	d, fields := e.draft, e.piece.GearFields()
	if e.lot != nil && e.lot.item {
		fields = slices.DeleteFunc(fields, isPayment)
	}
	at := func(key string) sheet.Path { return e.piece.Path(0, key) }
	shown, toggle := e.fold(fields, at)
	column := widgets.Column(8, e.fields(shown, fields, at, toggle))
	if l := e.lot; l != nil {
		column.Add(widgets.Row(8, widgets.Wide(110, widgets.Labelled(e.printer.T("shop.price"), l.price)), widgets.Wide(110, widgets.Labelled(e.printer.T("shop.per"), l.count))))
	}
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
