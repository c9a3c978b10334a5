package ui

import "fyne.io/fyne/v2"

// dropped offers files to the page in front.
func (s *shell) dropped(_ fyne.Position, files []fyne.URI) {
	if len(files) == 0 || s.Campaign == nil || s.covered() {
		return
	}
	s.Flush()
	if take := s.page().OnDrop; take != nil && take(files[0].Path()) {
		return
	}
}
