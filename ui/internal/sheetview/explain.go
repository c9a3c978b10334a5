package sheetview

import (
	"fyne.io/fyne/v2"

	"riposte/engine/sheet"
	"riposte/ui/internal/widgets"
)

// explanation says what the last of some fields to have the keyboard means. It
// stays when the keyboard leaves, so that nothing moves under the mouse.
func (e *editor) explanation(fields []sheet.Field, at func(key string) sheet.Path) fyne.CanvasObject {
	line := widgets.NewMuted("").Wrapped()
	line.Hide()
	for _, f := range fields {
		path := at(f.Key)
		entry, about := e.entries[path], e.printer.AboutField(e.draft.schema, path)
		if entry == nil || about == "" {
			continue
		}
		focused := entry.OnFocus
		entry.OnFocus = func() {
			line.Hidden = false
			line.SetText(e.printer.T("join.label", e.printer.FullField(e.draft.schema, path), about))
			focused()
		}
	}
	return line
}
