package sheetview

import (
	"fyne.io/fyne/v2"

	"riposte/ui/internal/host"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

// Window shows a character on their own, and closes if they leave the roster.
type Window struct {
	fyne.Window
	pane *Pane
	// unfollow stops the refreshes.
	unfollow func()
}

// NewWindow opens one. When the pages are built again, the caller calls its Rebuild or its Close.
func NewWindow(h *host.Host, id string, closed func()) *Window {
	w := &Window{Window: h.App.NewWindow("")}
	w.pane = NewPane(h, w.Window, id)
	w.SetOnClosed(func() {
		w.unfollow()
		h.Flush()
		w.pane.Close()
		closed()
	})
	w.SetOnDropped(func(_ fyne.Position, files []fyne.URI) {
		if len(files) > 0 {
			w.pane.AddPortrait(files[0].Path())
		}
	})
	c := w.Canvas()
	c.AddShortcut(&fyne.ShortcutUndo{}, func(fyne.Shortcut) { h.Undo() })
	c.AddShortcut(&fyne.ShortcutRedo{}, func(fyne.Shortcut) { h.Redo() })
	c.AddShortcut(host.ShiftItem("", fyne.KeyZ, nil).Shortcut, func(fyne.Shortcut) { h.Redo() })
	c.AddShortcut(host.Item("", fyne.KeyW, nil).Shortcut, func(fyne.Shortcut) { w.Close() })
	w.fill()
	w.Resize(fyne.NewSize(theme.Scaled(720), 620))
	w.Show()
	return w
}

// Rebuild words it in the present language.
func (w *Window) Rebuild() {
	w.pane.Rebuild()
	w.fill()
}

func (w *Window) fill() {
	w.unfollow = w.pane.host.OnChanged(w.refresh)
	w.SetContent(widgets.Pad(4, 4, w.pane.View()))
	w.refresh()
}

func (w *Window) refresh() {
	c, ok := w.pane.host.Campaign.Roster().Get(w.pane.id)
	if !ok || c.InBin {
		w.Close()
		return
	}
	w.SetTitle(widgets.Abridge(c.Sheet.Name, 60) + " — Riposte")
	w.pane.Refresh()
}
