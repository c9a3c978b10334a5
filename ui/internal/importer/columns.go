package importer

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"riposte/engine/sheet"
	"riposte/storage/exchange"
	"riposte/ui/internal/widgets"
)

// columnPane lists how each column is read.
type columnPane struct {
	*previewDialog
	view fyne.CanvasObject
	list *widgets.List
	// fills holds a control for each of filled.
	fills  *fyne.Container
	filled []sheet.Path
	// adopt makes fields of the columns that match none.
	adopt *widgets.Button
	// shown is the import that the list shows, which outlasts the model's while the file is read again.
	shown *exchange.Import
}

func newColumnPane(d *previewDialog) *columnPane {
	p := &columnPane{previewDialog: d, fills: widgets.Column(4), shown: &exchange.Import{}}
	p.list = widgets.NewList(func() int { return len(p.shown.Targets) }, func() *row { return newRow(false, 170) }, p.fill)
	p.list.OnSelected = func(int) { p.list.Mark(-1) }
	p.adopt = widgets.NewButton("", nil, func() { d.change(func() { d.plan.AdoptUnmatched() }) })
	p.view = widgets.NewPanel(d.T("importer.columns"), container.NewBorder(nil, p.fills, nil, nil, p.list), p.adopt)
	return p
}

func (p *columnPane) fill(index int, r *row) {
	column, target := p.shown.File.Columns[index], p.shown.Targets[index]
	title := cmp.Or(oneLine(column.Heading), p.T("importer.no_heading"))
	if column.Place != "" {
		title = column.Place + "  " + title
	}
	if len(p.shown.File.Worksheets) > 1 {
		title += p.T("join.aside", column.Worksheet)
	}
	r.title.SetText(title)
	r.detail.SetText(oneLine(column.Sample))
	r.button.Importance = widget.MediumImportance
	if target.Use == exchange.AsExtra || target.Use == exchange.Ignored {
		r.button.Importance = widget.LowImportance
	}
	label := target.Label(p.Printer, p.schema)
	if p.shown.File.HoldsGear() && target.Use == exchange.AsField && target.Path.Part != sheet.ResourcesPart {
		label = p.Field(p.schema, target.Path) // The column serves every kind that has the field.
	}
	r.offer(label, func() []*fyne.MenuItem { return p.targetItems(index) })
}

// targetItems offers the fields by the boxes and parts of the sheet.
func (p *columnPane) targetItems(column int) []*fyne.MenuItem {
	if p.plan == nil {
		return nil
	}
	item := func(label string, to exchange.Target) *fyne.MenuItem {
		i := fyne.NewMenuItem(label, func() { p.change(func() { p.plan.Targets[column] = to }) })
		i.Checked = p.plan.Targets[column].Use == to.Use && p.plan.Targets[column].Path == to.Path
		return i
	}
	items := []*fyne.MenuItem{
		item(p.T("exchange.as_extra"), exchange.Target{}),
		item(p.T("exchange.as_resource"), exchange.Target{Use: exchange.AsResource}),
		item(p.T("exchange.ignored"), exchange.Target{Use: exchange.Ignored}),
	}
	fields := p.schema.Fields
	if p.plan.File.HoldsGear() {
		items, fields = items[2:], nil
	}
	if p.plan.TakesNewFields() {
		items = append(items, item(p.T("exchange.as_new_field"), exchange.Target{Use: exchange.AsNewField}))
	}
	items = append(items, fyne.NewMenuItemSeparator())
	add := func(group string, path sheet.Path) {
		at := slices.IndexFunc(items, func(i *fyne.MenuItem) bool { return i.ChildMenu != nil && i.Label == group })
		if at < 0 {
			at, items = len(items), append(items, &fyne.MenuItem{Label: group, ChildMenu: fyne.NewMenu("")})
		}
		menu := items[at].ChildMenu
		menu.Items = append(menu.Items, item(p.Field(p.schema, path), exchange.Target{Use: exchange.AsField, Path: path}))
	}
	for _, f := range fields {
		add(p.T("group."+f.Group), sheet.Path{Key: f.Key})
	}
	for _, part := range p.schema.Parts {
		for index := 0; index < p.rowsOffered(&part) && part.Column != sheet.ExtrasPart; index++ {
			for _, f := range part.Fields {
				add(strings.TrimSpace(p.T("column."+part.Column, index+1, "")), part.Path(index, f.Key))
			}
		}
	}
	return items
}

func (p *columnPane) show(reread bool) {
	p.shown = p.plan
	unmatched := len(p.plan.Unmatched())
	p.adopt.Text, p.adopt.Hidden = p.T("importer.adopt", unmatched), unmatched == 0
	p.view.Refresh()
	// The controls stay while they are typed in.
	paths := p.fillable()
	if !reread && slices.Equal(paths, p.filled) {
		return
	}
	p.filled, p.fills.Objects = paths, nil
	if len(paths) > 0 {
		p.fills.Objects = append(p.fills.Objects, widget.NewSeparator(), widgets.NewMuted(p.T("importer.fill")).Wrapped())
	}
	controls := widgets.Flow(10)
	for _, path := range paths {
		controls.Add(widgets.Row(6, widgets.NewText(p.Field(p.schema, path)), p.fillControl(path)))
	}
	p.fills.Add(controls)
	p.view.Refresh()
}

func (p *columnPane) fillControl(path sheet.Path) fyne.CanvasObject {
	set := func(text string) { p.change(func() { p.plan.Fill[path] = text }) }
	f, _ := p.schema.Field(path)
	if f.Kind != sheet.ChoiceField {
		entry := widgets.NewEntry("")
		entry.Text, entry.OnChanged = p.plan.Fill[path], set
		return widgets.Wide(64, entry)
	}
	return widgets.SelectOf(f.Values, slices.Index(f.Values, cmp.Or(p.plan.Fill[path], f.Default)), func(value string) string { return p.Value(f, value) }, set)
}
