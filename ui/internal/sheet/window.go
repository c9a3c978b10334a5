package sheet

import (
	"fyne.io/fyne/v2"

	"riposte/ui/internal/host"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

// NewWindow shows a character in a window of its own, which closes if they leave
// the roster. The caller closes it when the pages are built again.
func NewWindow(h *host.Host, id string, closed func()) fyne.Window {
	window := h.App.NewWindow("")
	pane := NewPane(h, window, id)
	refresh := func() {
		c, ok := h.Campaign.Roster().Get(id)
		if !ok || c.InBin {
			window.Close()
			return
		}
		window.SetTitle(widgets.Abridge(c.Sheet.Name, 60) + " — Riposte")
		pane.Refresh()
	}
	stop := h.OnChanged(refresh)
	window.SetOnClosed(func() {
		stop()
		h.Flush()
		closed()
	})
	window.SetOnDropped(func(_ fyne.Position, files []fyne.URI) {
		if len(files) > 0 {
			pane.AddPortrait(files[0].Path())
		}
	})
	c := window.Canvas()
	c.AddShortcut(&fyne.ShortcutUndo{}, func(fyne.Shortcut) { h.Undo() })
	c.AddShortcut(&fyne.ShortcutRedo{}, func(fyne.Shortcut) { h.Redo() })
	c.AddShortcut(host.Item("", fyne.KeyW, nil).Shortcut, func(fyne.Shortcut) { window.Close() })
	window.SetContent(widgets.Pad(4, 4, pane.View()))
	window.Resize(fyne.NewSize(theme.Scaled(720), 620))
	refresh()
	window.Show()
	return window
}
