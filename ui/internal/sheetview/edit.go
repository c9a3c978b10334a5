package sheetview

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/ui/internal/host"
	"riposte/ui/internal/widgets"
)

// Edit opens any sheet in a dialog, such as a combatant's, and hands the result
// to apply once every value is good. If apply fails, the dialog shows why and
// keeps what was typed. Portrait and Origin pass through unchanged.
func Edit(h *host.Host, title string, s sheet.Sheet, rulings fight.Rulings, apply func(sheet.Sheet) error) *widgets.Dialog {
	// A fight keeps the game that it was started under, and so its own fields.
	rs, err := rulings.Bind(h.Campaign.Ruleset())
	if err != nil {
		h.Fail(err)
		return nil
	}
	d := newDraft(rs, rulings, s.Clone(rs.Schema()))
	dialog := &widgets.Dialog{Title: title, Confirm: h.T("action.apply"), Size: fyne.NewSize(780, 720)}
	e := &editor{host: h, printer: h.Printer, canvas: h.Window.Canvas(), draft: d, inFight: true, changed: d.remember(h, "sheet/"+title, dialog)}
	e.build()
	dialog.Content = e.view
	dialog.WhenClosed(func() { e.leave(nil) })
	dialog.OnConfirm = func() error {
		if err := e.refusal(); err != nil {
			return err
		}
		return apply(d.sheet)
	}
	return dialog.Show(h.Window, h.Printer)
}

// cell is one text of a form, as it is kept while its dialog is open.
type cell struct {
	Path sheet.Path
	Text string
}

// remember brings back what was typed in a dialog, and returns what follows each further edit.
func (d *draft) remember(h *host.Host, key string, dialog *widgets.Dialog) (changed func(sheet.Path)) {
	read := func() (cells []cell) {
		for path, text := range d.form {
			cells = append(cells, cell{path, text})
		}
		slices.SortFunc(cells, func(a, b cell) int {
			return cmp.Or(cmp.Compare(a.Path.Part, b.Path.Part), a.Path.Row-b.Path.Row, cmp.Compare(a.Path.Key, b.Path.Key))
		})
		return cells
	}
	memory, left := host.Remember(h, key, read())
	if !slices.Equal(left, read()) {
		form := sheet.Form{}
		for _, c := range left {
			form[c.Path] = c.Text
		}
		d.judge(form, d.good)
	}
	dialog.WhenClosed(memory.Forget)
	return func(sheet.Path) {
		dialog.SetError("")
		memory.Keep(read())
	}
}
