package roster

import (
	"fyne.io/fyne/v2"

	"riposte/engine/campaign"
	"riposte/ui/internal/importer"
)

func (s *screen) exchangeItems() []*fyne.MenuItem {
	return importer.Items(s.Host, func() ([]campaign.Character, *campaign.Character) {
		if c, ok := s.current(); ok {
			return s.rows, &c
		}
		return s.rows, nil
	})
}
