package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"riposte/engine/campaign"
	"riposte/engine/problem"
	"riposte/storage/store"
	"riposte/ui/internal/campaigns"
	"riposte/ui/internal/host"
	"riposte/ui/internal/tray"
	"riposte/ui/internal/widgets"
)

// shell is the host's Frame: the navigation bar and the pages under it.
type shell struct {
	*host.Host
	// view is all that the window shows.
	view fyne.CanvasObject
	bar  *navBar
	area *fyne.Container
	// stage holds the area, and beside it the tray while that is open.
	stage *fyne.Container
	tray  *tray.Tray
	// built holds the pages that have been shown; the others cost nothing.
	built    map[host.PageID]*builtPage
	builtFor *store.Campaign
	// roster is the one that the pages were last told of.
	roster *campaign.Roster
	// shown is the page at which a campaign opens, and front the one on screen. They
	// differ only if the GM has backed out of a change of campaign.
	shown, front host.PageID
	// starting is set while the view is built off the window's thread, which then shows it.
	starting bool
	// guarding is the page whose work Guard is running.
	guarding host.PageID
	// crashed is the report of the last run's crash, until the GM has been told.
	crashed string
	// trouble is why the last campaign did not open.
	trouble error
	// welcomeKey takes the keys while no campaign is open.
	welcomeKey func(*fyne.KeyEvent)
	// menuBarIsShared is set on macOS, where all of the app's windows have this one's menus.
	menuBarIsShared bool
}

type builtPage struct {
	host.Page
	// view holds its Content in the area.
	view  *fyne.Container
	stale bool
}

// page returns the page in front, which is empty if there is no campaign.
func (s *shell) page() host.Page {
	if page := s.built[s.front]; page != nil {
		return page.Page
	}
	return host.Page{}
}

// Rebuild implements host.Frame. Callers use the Host's, which also saves.
func (s *shell) Rebuild() {
	widgets.CloseDialogs(s.Window)
	s.view = s.build()
	if !s.starting {
		s.RefreshMenus()
		s.Window.SetContent(s.view)
		s.arrive()
		s.reopenWindows()
	}
}

// reopenWindows brings back what was open over the fight and beside it.
func (s *shell) reopenWindows() {
	if s.Campaign == nil || s.front != host.FightPage && !s.Settings.PlayersWindow {
		return
	}
	s.Guard(host.FightPage, func() {
		if s.built[host.FightPage] == nil {
			s.add(host.FightPage, newFightPage(s.Host)).view.Hide()
		}
		call(s.built[host.FightPage].Reopen)
	})
}

// inFront runs something of the page in front.
func (s *shell) inFront(work func()) {
	if work != nil {
		s.Guard(s.front, work)
	}
}

// arrive does what waits until a new view is in the window.
func (s *shell) arrive() {
	if s.Campaign != nil {
		s.inFront(s.page().Shown)
		campaigns.ReportDamage(s.Host)
	}
}

// build makes the bar and the page in front. It leaves the window alone.
func (s *shell) build() fyne.CanvasObject {
	old, sameCampaign := s.built, s.builtFor == s.Campaign
	s.built, s.builtFor = map[host.PageID]*builtPage{}, s.Campaign
	if sameCampaign && s.front != "" {
		s.shown = s.front
	}
	s.area, s.bar, s.front = container.NewStack(), nil, ""
	for id, page := range old {
		if sameCampaign && page.Carry != nil {
			s.Guard(id, func() { s.add(id, page.Carry()) })
		} else {
			call(page.Close)
		}
	}
	if s.Campaign == nil {
		return s.WithNotices(s.welcome())
	}
	s.trouble, s.bar = nil, s.newNavBar()
	if sameCampaign {
		s.tray.Reword()
	} else {
		s.tray = tray.New(s.Host, s.closeTray)
	}
	if s.crashed != "" && s.Campaign.Scene() != 0 {
		// It may have been the fight's doing, where no guard can reach.
		s.shown = host.FightPage
		s.giveWay(host.FightPage, s.Error(problem.New("shell.crashed", s.crashed)))
		s.crashed = ""
	}
	s.place(s.shown)
	s.stage = container.New(beside{}, s.area)
	s.showTray(s.tray.Open)
	return container.New(layout.NewBorderLayout(s.bar.view, nil, nil, nil), s.WithNotices(widgets.Pad(8, 8, s.stage)), s.bar.view)
}

// Show implements host.Frame.
func (s *shell) Show(id host.PageID) {
	if s.Campaign == nil {
		return
	}
	if id != s.front {
		s.Window.Canvas().Unfocus()
		s.inFront(s.page().Left)
	}
	if roster := s.Campaign.Roster(); roster != s.roster { // A step in a fight changes it too.
		s.roster = roster
		s.markStale()
	}
	s.place(id)
	s.RefreshMenus()
	s.area.Layout.Layout(s.area.Objects, s.area.Size())
	canvas.Refresh(s.area)
	s.inFront(s.page().Shown)
}

// place builds or refreshes a page as needed, and puts it in front.
func (s *shell) place(id host.PageID) {
	s.shown, s.front = id, id
	s.bar.mark(id)
	// Pages are hidden, not removed, so that they follow a change of theme.
	for other, page := range s.built {
		if other != id && page.view.Visible() {
			page.view.Hide()
		}
	}
	s.inFront(func() {
		if s.built[id] == nil {
			s.add(id, pageByID(id).build(s.Host))
		}
		s.built[id].view.Show()
		s.built[id].freshen()
	})
}

func (s *shell) add(id host.PageID, page host.Page) *builtPage {
	s.built[id] = &builtPage{Page: page, view: &fyne.Container{Layout: guardedLayout{s, id}, Objects: []fyne.CanvasObject{page.Content}}}
	s.area.Objects = append(s.area.Objects, s.built[id].view)
	return s.built[id]
}

func (p *builtPage) freshen() {
	if p.stale {
		p.stale = false
		call(p.Refresh)
	}
}

func (s *shell) markStale() {
	for _, page := range s.built {
		page.stale = true
	}
}

// Refresh implements host.Frame.
func (s *shell) Refresh() {
	s.roster = s.Campaign.Roster()
	s.markStale()
	if page := s.built[s.front]; page != nil {
		s.inFront(page.freshen)
	}
	if s.bar != nil {
		s.bar.name(s.Campaign.Name())
		s.tray.Refresh()
	}
}

// MarkSaved implements host.Frame.
func (s *shell) MarkSaved(state host.SaveState) {
	if s.bar != nil {
		s.bar.markSaved(s.Printer, state)
	}
}

func (s *shell) typedKey(key *fyne.KeyEvent) {
	onKey := s.page().OnKey
	if s.Campaign == nil {
		onKey = s.welcomeKey
	}
	if onKey != nil && !s.covered() {
		s.inFront(func() { onKey(key) })
	}
}

func (s *shell) typedRune(r rune) {
	if onRune := s.page().OnRune; onRune != nil && !s.covered() {
		s.inFront(func() { onRune(r) })
	}
}

func (s *shell) selectAll(fyne.Shortcut) {
	if !s.covered() {
		s.inFront(s.page().OnSelectAll)
	}
}

// covered reports whether a dialog or a drop-down menu is open.
func (s *shell) covered() bool { return s.Window.Canvas().Overlays().Top() != nil }

func call(f func()) {
	if f != nil {
		f()
	}
}
