package logview

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	base "fyne.io/fyne/v2/theme"

	"riposte/assets/locale"
	"riposte/engine"
	"riposte/ui/internal/widgets"
)

// NewPast returns a view of a log that can be read and copied, but not corrected.
func NewPast(fight *engine.Fight, tr *locale.Printer) *View {
	v := New(fight, tr, nil)
	v.list.menu = func(index int) []*fyne.MenuItem { return v.menu(index)[1:] }
	v.list.actions = container.NewHBox(
		widgets.NewMenuButton("", base.ContentCopyIcon(), func() []*fyne.MenuItem { return v.list.menu(v.list.chosen) }).Quiet())
	v.Update()
	v.list.back = v.model.len() // It is read from the start.
	return v
}
