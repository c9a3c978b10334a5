package history

import (
	"fyne.io/fyne/v2"

	"riposte/assets/locale"
	"riposte/engine"
)

// NewLog returns a fight's log to read, with every die and sum if full is set.
func NewLog(p *locale.Printer, fight *engine.Fight, full bool) fyne.CanvasObject {
	return newLines(logLines(p, fight, full))
}
