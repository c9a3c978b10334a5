package roster

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	icons "fyne.io/fyne/v2/theme"

	"riposte/engine/campaign"
	"riposte/ui/internal/rewards"
	"riposte/ui/internal/widgets"
)

// owning is what the page shows of ledgers, items and rewards.
type owning struct {
	// open is set while belongings stand in the sheet's place, whoever is selected.
	open bool
	view *rewards.Belongings
	// stash is the party's belongings, while they have the page for want of a PC.
	stash *rewards.Belongings
}

func (s *screen) showBelongings(open bool) {
	if open == s.owning.open {
		return
	}
	s.owning.open = open
	s.Window.Canvas().Unfocus()
	if c, ok := s.current(); ok && s.pane != nil {
		s.showPane(c)
	}
}

// sheetOrBelongings returns what stands beside the list.
func (s *screen) sheetOrBelongings(c campaign.Character) fyne.CanvasObject {
	s.owning.view = nil
	if !s.owning.open || c.Template {
		return s.pane.View()
	}
	s.owning.view = rewards.NewBelongings(s.Host, c.ID)
	back := widgets.NewButton(s.T("rewards.back_to_sheet"), icons.NavigateBackIcon(), func() { s.showBelongings(false) }).Quiet()
	return container.NewBorder(widgets.Flow(0, back), nil, nil, nil, s.owning.view.View)
}

// leaveStash gives the page back to the sheet, if the stash had it.
func (s *screen) leaveStash() {
	if s.owning.stash == nil {
		return
	}
	s.owning.stash = nil
	if s.pane != nil {
		c, _ := s.Campaign.Roster().Get(s.pane.ID())
		s.showPane(c)
	}
}

// showStash turns to the party's belongings, which stand under each character's.
func (s *screen) showStash() {
	s.Flush()
	party := s.Campaign.Roster().Party()
	if c, ok := s.current(); !ok || c.Template || c.InBin {
		if len(party) == 0 {
			s.owning.stash = rewards.NewBelongings(s.Host, campaign.TheParty)
			s.Window.Canvas().Unfocus()
			s.list.Mark(-1)
			widgets.Replace(s.detail, s.owning.stash.View)
			return
		}
		s.open(party[0])
	}
	s.showBelongings(true)
	if s.owning.view != nil {
		s.owning.view.View.ScrollToBottom()
	}
}
