package journal

import (
	"fyne.io/fyne/v2"

	"riposte/ui/internal/host"
	"riposte/ui/internal/sheetview"
)

// characterPane shows the sheet of someone whom a search found.
type characterPane struct {
	*host.Host
	id   string
	pane *sheetview.Pane
}

func (c *characterPane) show(id string) fyne.CanvasObject {
	if id == c.id {
		c.pane.Refresh()
		return c.pane.View()
	}
	c.leave()
	c.id, c.pane = id, sheetview.NewPane(c.Host, c.Window, id)
	return c.pane.View()
}

func (c *characterPane) leave() {
	if c.pane != nil {
		c.pane.Close()
	}
	c.id, c.pane = "", nil
}
