package sheetview

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	icons "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/ui/internal/widgets"
)

const thingsShown = 10

// things lists the bag's rows. A weapon's values stay among the weapons, even if it is counted.
func (d *draft) things() []sheet.Held {
	things := d.schema.Counted(&d.sheet)
	for i := range things {
		if things[i].Part == sheet.WeaponsPart {
			things[i].Row = -1
		}
	}
	return things
}

// ownRows lists the rows of a part, less those that the bag shows and the entries that leave nothing to the GM.
func (e *editor) ownRows(part *sheet.Part) (rows []int) {
	for row := range e.draft.rows(part) {
		if part.Column == sheet.EntriesPart && e.draft.form[part.Path(row, "left")] == "" {
			continue
		}
		if !slices.ContainsFunc(e.things, func(h sheet.Held) bool {
			return part.Column == sheet.ResourcesPart && h.Counted == row || part.Column == h.Part && h.Row == row
		}) {
			rows = append(rows, row)
		}
	}
	return rows
}

// bag shows each thing as one row, though its count is a resource and its use an ability.
func (e *editor) bag() fyne.CanvasObject {
	p, pager := e.printer, &e.bagPager
	pager.Size = thingsShown
	rows := widgets.Column(4, pager.Bar(p, len(e.things), e.build))
	from, to := pager.Span(len(e.things))
	for _, held := range e.things[from:to] {
		rows.Add(e.thing(held))
	}
	entry := widgets.NewEntry(p.T("rewards.item_example"))
	entry.OnChanged = func(string) { entry.SetError("") }
	entry.OnSubmitted = func(text string) {
		t, err := sheet.ReadThing(text)
		if err == nil {
			err = e.pack(e.host.Identify(t)...)
		}
		if err != nil {
			entry.SetError(p.Error(err))
			return
		}
		e.canvas.Focus(e.packer)
	}
	e.packer = entry
	add := widgets.NewButton(p.T("rewards.add"), icons.ContentAddIcon(), func() { entry.OnSubmitted(entry.Text) }).Quiet()
	rows.Add(container.NewBorder(nil, nil, nil, container.NewVBox(add), entry.WithError()))
	menu := widgets.NewMenuButton(p.T("armoury.title"), icons.MenuDropDownIcon(), func() []*fyne.MenuItem { return e.bagItems(e.things[from:to]) }).Quiet()
	menu.IconPlacement = widget.ButtonIconTrailingText
	return widgets.NewPanel(p.T("rewards.bag"), rows, menu)
}

func (e *editor) pack(things ...sheet.Thing) error {
	d := e.draft
	for _, t := range things {
		packed, left, err := d.schema.Put(d.sheet, t)
		if err != nil || left > 0 {
			return cmp.Or(err, problem.New("rewards.full", t.Name))
		}
		d.take(d.schema.Form(d.sheet), d.schema.Form(packed))
	}
	e.leave(nil)
	e.bagPager.Size = thingsShown
	e.bagPager.TurnTo(len(e.things))
	e.restructure()
	return nil
}

func (e *editor) bagItems(shown []sheet.Held) []*fyne.MenuItem {
	wares := slices.DeleteFunc(e.host.Armoury().Wares(), func(t sheet.Thing) bool { return !t.IsItem() })
	var rows []sheet.Thing
	for _, held := range shown {
		rows = append(rows, held.Times(1))
	}
	return e.gearItems("armoury.take", wares, rows, func(t sheet.Thing) {
		if err := e.pack(t); err != nil {
			e.tell(t.Name, e.printer.Error(err))
		}
	})
}

func (e *editor) thing(held sheet.Held) fyne.CanvasObject {
	d := e.draft
	resources, abilities := d.resources(), d.schema.Part(sheet.AbilitiesPart)
	at := func(key string) sheet.Path { return resources.Path(held.Counted, key) }
	use := func(key string) sheet.Path { return abilities.Path(held.Row, key) }
	id, open := at(namePath.Key), e.unfolded[at(namePath.Key)]
	name, useFields := e.entry(resources.Fields[0], id), slices.DeleteFunc(slices.Clone(abilities.Fields), func(f sheet.Field) bool {
		return isPayment(f) || IsWritten(abilities.Column, f) || f.Key == namePath.Key && held.Use() == held.Name
	})
	if held.Use() == held.Name { // Its use is named after it, and stays so.
		name.Text = d.form[use(namePath.Key)]
		name.OnChanged = func(text string) {
			e.draft.set(use(namePath.Key), text)
			e.set(id, text)
		}
	}
	count := e.entry(resources.Fields[1], at(resources.Fields[1].Key))
	line := widgets.Row(6, widgets.Wide(220, widgets.PassWheel(name, e.scroll)), widgets.NewMuted("×"), widgets.Wide(64, widgets.PassWheel(count, e.scroll)), e.folder(id))
	column := widgets.Column(4, line)
	if open {
		column.Add(e.fields(resources.Fields[2:], nil, at, &fyne.Container{Hidden: true}))
	}
	column.Add(e.reasons(resources.Fields, at))
	switch {
	case held.Row >= 0:
		if open {
			column.Add(e.fields(useFields, nil, use, &fyne.Container{Hidden: true}))
		}
		column.Objects = append(column.Objects, e.sentence(abilities, held.Row), e.reasons(abilities.Fields, use))
	case open && d.sheet.Ability(held.Name) == nil && !d.schema.Shoots(&d.sheet, held.Name):
		column.Add(widgets.Flow(0, widgets.NewButton(e.printer.T("sheet.add_use"), icons.ContentAddIcon(), func() {
			d.addRowWith(e.printer, abilities, map[string]string{namePath.Key: d.good[id], "uses": d.good[id]})
			e.restructure()
		}).Quiet()))
	}
	remove := widgets.NewButton("", icons.DeleteIcon(), func() {
		if held.Row >= 0 {
			d.removeRow(abilities, held.Row)
		}
		e.removeRow(resources, held.Counted)
	}).Quiet()
	return container.NewBorder(nil, nil, nil, container.NewVBox(remove), column)
}
