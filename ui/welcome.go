package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	icons "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"riposte/engine/fight"
	"riposte/engine/systems"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

// welcome is the screen without a campaign: at first start, or when the last
// one cannot be opened.
func (s *shell) welcome() fyne.CanvasObject {
	column := widgets.Column(14, container.NewBorder(nil, nil, nil, container.NewCenter(s.languageChoice(nil)), s.masthead()))
	if s.trouble != nil {
		retry := widgets.NewButton(s.T("welcome.retry"), icons.ViewRefreshIcon(), s.reopen)
		panel := widgets.NewPanel(s.T("welcome.trouble"), widgets.Column(8,
			widgets.NewWrapped(s.Error(s.trouble)), widgets.NewMuted(s.T("welcome.untouched")).Wrapped(), widgets.Flow(8, retry)))
		panel.Title.In(theme.Danger)
		column.Add(panel)
	}
	if known := s.knownCampaigns(); len(known) > 0 {
		column.Add(widgets.NewPanel(s.T("welcome.yours"), widgets.Flow(8, known...)))
	}
	column.Add(widgets.Column(8, widgets.NewHeading(s.T("welcome.ask")).In(theme.Text), s.systemCards()))
	column.Add(s.otherStarts())
	column.Add(widgets.NewMuted(s.T("welcome.keys") + s.T("join.sentence") + s.T("welcome.saving")).Wrapped())
	return container.NewVScroll(widgets.Pad(16, 16, widgets.Centre(860, column)))
}

// systemCards offers each system. Enter opens the sample whose button is lit, and the arrows light another.
func (s *shell) systemCards() fyne.CanvasObject {
	cards, lit := container.NewGridWithRows(1), 0
	var samples []*widgets.Button
	for i, rs := range systems.All() {
		samples = append(samples, widgets.NewButton(s.T("welcome.try"), theme.IconSword, func() { s.openSample(rs) }))
		if i == lit {
			samples[i].Primary()
		}
		buttons := widgets.Column(6, samples[i], widgets.NewButton(s.T("shell.new_campaign"), icons.ContentAddIcon(), func() { s.askNewCampaign(i) }).Quiet())
		cards.Add(widgets.NewCard(widgets.Pad(6, 6, container.NewBorder(nil, buttons, nil, nil, widgets.Column(6,
			widgets.NewTitle(s.T("system."+rs.Key())).In(theme.Accent), widgets.Pad(8, 0, widgets.NewWrapped(s.T("welcome.about."+rs.Key()))))))))
	}
	s.welcomeKey = func(key *fyne.KeyEvent) {
		if widgets.IsEnter(key) {
			samples[lit].OnTapped()
		} else if by := map[fyne.KeyName]int{fyne.KeyLeft: len(samples) - 1, fyne.KeyRight: 1}[key.Name]; by != 0 {
			samples[lit].Importance = widget.MediumImportance
			lit = (lit + by) % len(samples)
			samples[lit].Primary()
			cards.Refresh()
		}
	}
	return cards
}

// otherStarts are for those who want neither a sample nor a new campaign.
func (s *shell) otherStarts() fyne.CanvasObject {
	row := widgets.Flow(8)
	for _, rs := range systems.All() {
		if _, ready := rs.(fight.SupportsPresets); ready {
			row.Add(widgets.NewButton(s.T("welcome.at_once"), icons.MediaPlayIcon(), func() { s.fightAtOnce(rs) }).Quiet())
		}
	}
	row.Add(widgets.NewButton(s.T("campaigns.welcome"), icons.FolderOpenIcon(), s.showCampaigns).Quiet())
	return row
}

func (s *shell) masthead() fyne.CanvasObject {
	logo := canvas.NewImageFromResource(theme.AppIcon)
	logo.FillMode = canvas.ImageFillContain
	logo.SetMinSize(fyne.NewSquareSize(72))
	words := widgets.Column(0, layout.NewSpacer(), widgets.NewTitle("Riposte"), widgets.NewWrapped(s.T("welcome.motto")).In(theme.Muted), layout.NewSpacer())
	return container.NewBorder(nil, nil, logo, nil, widgets.Pad(0, 8, words))
}

func (s *shell) knownCampaigns() (buttons []fyne.CanvasObject) {
	all, err := s.Store.Campaigns()
	s.Fail(err)
	for _, info := range all {
		if !info.Archived && info.ID != s.Settings.LastCampaign {
			buttons = append(buttons, widgets.NewButton(widgets.Abridge(info.Name, 30), theme.IconBook, func() { s.Fail(s.OpenCampaign(info.ID)) }))
		}
	}
	return buttons
}
