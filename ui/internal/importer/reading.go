package importer

import (
	"slices"

	"fyne.io/fyne/v2/container"
	icons "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"fyne.io/fyne/v2"

	"riposte/engine/sheet"
	"riposte/storage/charset"
	"riposte/storage/exchange"
	"riposte/storage/store"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

// readingControls say how the file was read, and offer the other ways.
func (d *previewDialog) readingControls() fyne.CanvasObject {
	row := widgets.Flow(10)
	if d.plan == nil {
		return row
	}
	file := d.plan.File
	row.Add(widgets.NewBadge(d.T("exchange.format."+string(file.Format)), theme.Accent))
	if len(d.readings) > 0 {
		var labels []string
		for _, r := range d.readings {
			labels = append(labels, d.T("join.label", d.T("importer.encoding."+string(r.Encoding)), widgets.Abridge(d.JoinList(r.Names), 16)))
		}
		chosen := slices.IndexFunc(d.readings, func(r exchange.Reading) bool { return r.Encoding == file.Encoding })
		row.Add(widgets.Row(6, widgets.NewMuted(d.T("importer.encoding")), widgets.Wide(280, widgets.NewSelect(labels, chosen, func(i int) { d.readIn(d.readings[i].Encoding) }))))
	}
	if len(file.Worksheets) > 1 {
		names := append([]string{""}, file.Worksheets...)
		labels := append([]string{d.T("importer.all_worksheets")}, file.Worksheets...)
		row.Add(widgets.NewSelect(labels, slices.Index(names, d.options.Worksheet), func(i int) {
			d.setOptions(func(o *exchange.Options) { o.Worksheet = names[i] })
		}))
	}
	if file.Format.IsTable() {
		row.Add(widgets.NewCheck(d.T("importer.no_headings"), d.options.NoHeadings, func(on bool) {
			d.setOptions(func(o *exchange.Options) { o.NoHeadings = on })
		}))
	}
	if slices.ContainsFunc(d.entries(), func(e exchange.Entry) bool { return e.Side == sheet.NPC }) {
		creatures := slices.ContainsFunc(d.entries(), func(e exchange.Entry) bool { return e.Template })
		row.Add(widgets.NewCheck(d.T("importer.templates"), creatures, func(on bool) { d.change(func() { d.plan.Templates = &on }) }))
	}
	return widgets.Pad(2, 0, row)
}

// unread says why there is no preview or, if an encoding is all that it takes, shows the names under each.
func (d *previewDialog) unread() fyne.CanvasObject {
	if !charset.Unclear(d.err) || len(d.readings) == 0 {
		return widgets.NewEmpty(icons.WarningIcon(), d.T("importer.unreadable"), d.Error(d.err))
	}
	choices := widgets.Column(6, widgets.NewHeading(d.T("importer.which_encoding")).Wrapped(), widgets.NewWrapped(d.T("importer.which_encoding.advice")).In(theme.Muted))
	for _, r := range d.readings {
		button := widgets.NewButton(widgets.Abridge(d.JoinList(r.Names), 36), nil, func() { d.readIn(r.Encoding) })
		button.Alignment = widget.ButtonAlignLeading
		choices.Add(container.NewBorder(nil, nil, nil, widgets.Wide(130, widgets.NewMuted(d.T("importer.encoding."+string(r.Encoding)))), button))
	}
	return widgets.Centre(620, choices)
}

func (d *previewDialog) readIn(encoding charset.Encoding) {
	d.ChangeSettings(func(s *store.Settings) { s.Encoding = string(encoding) })
	d.setOptions(func(o *exchange.Options) { o.Encoding = encoding })
}
