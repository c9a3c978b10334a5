package sheet

import (
	"fyne.io/fyne/v2"

	"riposte/engine"
	"riposte/ui/internal/host"
	"riposte/ui/internal/widgets"
)

// Edit opens any sheet in a dialog, such as a combatant's, and hands the result
// to apply once every value is good. If apply fails, the dialog shows why and
// keeps what was typed. Portrait and Origin pass through unchanged.
func Edit(h *host.Host, title string, s engine.Sheet, rulings engine.Rulings, apply func(engine.Sheet) error) *widgets.Dialog {
	// A fight keeps the game that it was started under, and so its own fields.
	rs, err := rulings.Bind(h.Campaign.Ruleset())
	if err != nil {
		h.Fail(err)
		return nil
	}
	d := newDraft(rs.Schema(), rulings.Rows(rs), s.Clone(rs))
	dialog := &widgets.Dialog{Title: title, Confirm: h.T("action.apply"), Size: fyne.NewSize(780, 720)}
	e := &editor{host: h, printer: h.Printer, canvas: h.Window.Canvas(), draft: d, changed: func(engine.Path) { dialog.SetError("") }}
	e.build()
	dialog.Content = e.view
	dialog.OnConfirm = func() error {
		if err := d.refusal(h.Printer); err != nil {
			return err
		}
		return apply(d.sheet)
	}
	return dialog.Show(h.Window, h.Printer)
}
