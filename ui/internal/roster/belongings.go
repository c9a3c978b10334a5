package roster

import (
	"fyne.io/fyne/v2"
	icons "fyne.io/fyne/v2/theme"

	"riposte/engine/campaign"
	"riposte/engine/sheet"
	"riposte/ui/internal/rewards"
	"riposte/ui/internal/widgets"
)

// owning is what the page shows of ledgers, items and rewards.
type owning struct {
	// open is set while belongings stand in the sheet's place, whoever is selected.
	open           bool
	view           *rewards.Belongings
	toggle, reward *widgets.Button
	// stash is the party's belongings, while they have the page for want of a PC.
	stash *rewards.Belongings
	// bar holds the buttons.
	bar *fyne.Container
}

func (s *screen) addOwningButtons(bar *fyne.Container) {
	s.owning.toggle = widgets.NewButton("", icons.StorageIcon(), s.with(func(campaign.Character) { s.showBelongings(!s.owning.open) })).Quiet()
	s.owning.reward = widgets.NewButton("", nil, s.with(func(c campaign.Character) { rewards.Edit(s.Host, c.ID, s.T("rewards.about.foe")) })).Quiet()
	bar.Objects, s.owning.bar = append(bar.Objects, s.owning.toggle, s.owning.reward), bar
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

// sheetOrBelongings returns what stands under a character's buttons.
func (s *screen) sheetOrBelongings(c campaign.Character) fyne.CanvasObject {
	s.owning.view = nil
	s.refreshOwning(c)
	if !s.owning.open || c.Template {
		return s.pane.View()
	}
	s.owning.view = rewards.NewBelongings(s.Host, c.ID)
	return s.owning.view.View
}

func (s *screen) refreshOwning(c campaign.Character) {
	r, o := s.Campaign.Roster(), &s.owning
	balances := campaign.Reward{Experience: r.Balance(c.ID, campaign.Experience).Left(), Money: r.Balance(c.ID, campaign.Money).Left()}
	label := s.T("rewards.belongings")
	if o.open {
		label = s.T("rewards.back_to_sheet")
	} else if !balances.Empty() {
		label = s.T("join.label", label, rewards.Label(s.Printer, balances))
	}
	o.toggle.Hidden, o.reward.Hidden = c.Template, c.Sheet.Side == sheet.PC
	o.toggle.SetText(label)
	o.reward.SetText(s.T("rewards.title"))
	if worth := rewards.Label(s.Printer, r.Reward(c.ID)); worth != "" {
		o.reward.SetText(s.T("rewards.worth", worth))
	}
	o.bar.Refresh()
	if o.view != nil {
		o.view.Refresh()
	}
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
