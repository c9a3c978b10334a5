package ui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"riposte/engine/fight"
	"riposte/engine/systems"
	"riposte/storage/sample"
	"riposte/ui/internal/campaigns"
	"riposte/ui/internal/encounters"
	"riposte/ui/internal/host"
	"riposte/ui/internal/rules"
	"riposte/ui/internal/widgets"
)

// campaignItems is the menu under the campaign's name.
func (s *shell) campaignItems() (items []*fyne.MenuItem) {
	all, err := s.Store.Campaigns()
	s.Fail(err)
	for _, info := range all {
		current := s.Campaign != nil && info.ID == s.Campaign.ID()
		if current || !info.Archived {
			item := fyne.NewMenuItem(widgets.Abridge(info.Name, 50), func() { s.Fail(s.OpenCampaign(info.ID)) })
			item.Checked = current
			items = append(items, item)
		}
	}
	return append(append(items, fyne.NewMenuItemSeparator()), s.newCampaignItems()...)
}

// newCampaignItems stand in that menu and in the File menu.
func (s *shell) newCampaignItems() []*fyne.MenuItem {
	samples := fyne.NewMenuItem(s.T("shell.sample"), nil)
	samples.ChildMenu = fyne.NewMenu("")
	for _, rs := range systems.All() {
		samples.ChildMenu.Items = append(samples.ChildMenu.Items, fyne.NewMenuItem(s.T("system."+rs.Key()), func() { s.openSample(rs) }))
	}
	return []*fyne.MenuItem{
		fyne.NewMenuItem(s.T("shell.new_campaign")+"…", func() { s.askNewCampaign(s.openSystem()) }),
		samples,
		fyne.NewMenuItem(s.T("campaigns.title")+"…", s.showCampaigns),
	}
}

func (s *shell) showCampaigns() { campaigns.Show(s.Host, func() { s.askNewCampaign(s.openSystem()) }) }

func (s *shell) openSample(rs fight.Ruleset) {
	c, err := sample.Create(s.Store, s.Printer, rs)
	if s.Fail(err); err == nil {
		s.shown = host.FightPage
		s.UseCampaign(c)
	}
}

// askNewCampaign starts with the system at this index chosen.
func (s *shell) askNewCampaign(chosen int) {
	all := systems.All()
	system := all[chosen]
	dialog := &widgets.Dialog{Title: s.T("shell.new_campaign"), Confirm: s.T("shell.create"), Size: fyne.NewSize(700, 0)}
	name, about := widgets.NewEntry(""), widgets.NewMuted(s.T("welcome.about."+system.Key())).Wrapped()
	start := rules.NewStart(s.Window, s.Printer, system, dialog.Refresh)
	questions := container.NewStack(start.View)
	choice := widgets.SelectOf(all, chosen, func(rs fight.Ruleset) string { return s.T("system." + rs.Key()) }, func(rs fight.Ruleset) {
		system, start = rs, rules.NewStart(s.Window, s.Printer, rs, dialog.Refresh)
		about.SetText(s.T("welcome.about." + rs.Key()))
		widgets.Replace(questions, start.View)
		dialog.Refresh()
	})
	head := container.NewBorder(nil, nil, nil, widgets.Wide(150, widgets.Labelled(s.T("shell.system"), choice)), widgets.Labelled(s.T("field.name"), name))
	dialog.Content, dialog.Focus = widgets.Column(8, head, about, questions), name
	dialog.OnConfirm = func() error { return s.createCampaign(name.Text, system, start.Rulings()) }
	dialog.Show(s.Window, s.Printer)
}

func (s *shell) createCampaign(name string, rs fight.Ruleset, rulings fight.Rulings) error {
	c, err := s.Store.Create(name, rs)
	if err != nil {
		return err
	}
	if len(rulings.Switched)+len(rulings.Defined()) > 0 {
		err = c.SetRulings(rulings)
	}
	s.shown = host.RosterPage
	if len(rulings.Game) > 0 {
		s.shown = host.FightPage // Such a game needs no sheets.
	}
	s.UseCampaign(c)
	s.Fail(err) // The campaign is there, so the dialog has done its job.
	return nil
}

// fightAtOnce makes a campaign of the barest game, and asks who fights.
func (s *shell) fightAtOnce(rs fight.Ruleset) {
	name := sample.FreeName(s.Store, s.T("welcome.one_shot"))
	err := s.createCampaign(name, rs, fight.Rulings{Game: rules.Presets(s.Printer, rs)[0].Game})
	if s.Fail(err); err == nil {
		encounters.QuickFight(s.Host)
	}
}

// openSystem returns the index of the open campaign's system, or else the first.
func (s *shell) openSystem() int {
	if s.Campaign == nil {
		return 0
	}
	return max(0, slices.IndexFunc(systems.All(), func(rs fight.Ruleset) bool { return rs.Key() == s.Campaign.Ruleset().Key() }))
}
