package roster

import (
	"fyne.io/fyne/v2"

	"riposte/engine/campaign"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

// looseOffer stands above the list while the roster holds creatures as NPCs.
type looseOffer struct {
	view *fyne.Container
	text *widgets.Text
	// counted is the roster that the offer is about.
	counted *campaign.Roster
}

func (s *screen) newLooseOffer() fyne.CanvasObject {
	s.loose = looseOffer{text: widgets.NewMuted("").Wrapped().In(theme.Warning)}
	s.loose.view = widgets.Column(4, s.loose.text, widgets.NewButton(s.T("roster.make_templates"), theme.IconTemplate, func() {
		s.Flush()
		s.makeTemplates(s.Campaign.Roster().LooseCreatures())
	}))
	s.loose.view.Hide()
	return s.loose.view
}

func (s *screen) showLooseOffer() {
	if s.loose.counted == s.Campaign.Roster() {
		return
	}
	s.loose.counted = s.Campaign.Roster()
	if n := len(s.loose.counted.LooseCreatures()); n > 0 || !s.loose.view.Hidden {
		s.loose.text.Text, s.loose.view.Hidden = s.T("roster.loose", n), n == 0
		s.side.Refresh()
		s.side.Refresh() // Wrapped text now has its width.
	}
}

func (s *screen) makeListedTemplates() {
	s.Flush()
	var ids []string
	for _, c := range s.rows {
		if c.Kind() == campaign.NPCs {
			ids = append(ids, c.ID)
		}
	}
	s.makeTemplates(ids)
}

func (s *screen) makeTemplates(ids []string) {
	s.ChangeAndSay(s.T("roster.made_templates", len(ids)), func(r *campaign.Roster) error { return r.MakeTemplates(ids...) })
}
