package ui

import (
	"fyne.io/fyne/v2"

	"riposte/ui/internal/importer"
)

// dropped offers files to the page in front, and imports those that it does not take.
func (s *shell) dropped(_ fyne.Position, files []fyne.URI) {
	if len(files) == 0 || s.Campaign == nil || s.covered() {
		return
	}
	s.Flush()
	if take := s.page().OnDrop; take != nil && take(files[0].Path()) {
		return
	}
	var paths []string
	for _, file := range files {
		paths = append(paths, file.Path())
	}
	importer.Files(s.Host, paths...)
}

// paste gives the clipboard to the page, when no text field has taken it.
func (s *shell) paste(fyne.Shortcut) {
	switch onPaste := s.page().OnPaste; {
	case s.Campaign == nil || s.covered():
	case onPaste != nil:
		s.inFront(func() { onPaste(s.App.Clipboard().Content()) })
	}
}
