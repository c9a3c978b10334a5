package importer

import (
	"slices"

	"fyne.io/fyne/v2"

	"riposte/engine"
	"riposte/storage/charset"
	"riposte/storage/exchange"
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
	if encodings := charset.All(); slices.Contains(encodings, file.Encoding) {
		var labels []string
		for _, in := range encodings {
			labels = append(labels, d.T("importer.encoding."+string(in)))
		}
		row.Add(widgets.Row(6, widgets.NewMuted(d.T("importer.encoding")), widgets.NewSelect(labels, slices.Index(encodings, file.Encoding), func(i int) {
			d.setOptions(func(o *exchange.Options) { o.Encoding = encodings[i] })
		})))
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
	if slices.ContainsFunc(d.entries(), func(e exchange.Entry) bool { return e.Side == engine.NPC }) {
		creatures := slices.ContainsFunc(d.entries(), func(e exchange.Entry) bool { return e.Template })
		row.Add(widgets.NewCheck(d.T("importer.templates"), creatures, func(on bool) { d.change(func() { d.plan.Templates = &on }) }))
	}
	return widgets.Pad(2, 0, row)
}
