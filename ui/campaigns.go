package ui

import (
	"fyne.io/fyne/v2"

	"riposte/engine"
	"riposte/engine/systems"
	"riposte/storage/sample"
	"riposte/ui/internal/campaigns"
	"riposte/ui/internal/host"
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
		fyne.NewMenuItem(s.T("shell.new_campaign")+"…", func() { s.askNewCampaign(0) }),
		samples,
		fyne.NewMenuItem(s.T("campaigns.title")+"…", s.showCampaigns),
	}
}

func (s *shell) showCampaigns() { campaigns.Show(s.Host, func() { s.askNewCampaign(0) }) }

func (s *shell) openSample(rs engine.Ruleset) {
	c, err := sample.Create(s.Store, s.Printer, rs)
	if s.Fail(err); err == nil {
		s.shown = host.FightPage
		s.UseCampaign(c)
	}
}

// askNewCampaign starts with the system at this index chosen.
func (s *shell) askNewCampaign(system int) {
	all := systems.All()
	var labels []string
	for _, rs := range all {
		labels = append(labels, s.T("system."+rs.Key()))
	}
	name, about := widgets.NewEntry(""), widgets.NewMuted(s.T("welcome.about."+all[system].Key())).Wrapped()
	choice := widgets.NewSelect(labels, system, func(i int) {
		system = i
		about.SetText(s.T("welcome.about." + all[i].Key()))
	})
	(&widgets.Dialog{
		Title: s.T("shell.new_campaign"), Confirm: s.T("shell.create"), Focus: name,
		Content: widgets.Column(8, widgets.Labelled(s.T("field.name"), name), widgets.Labelled(s.T("shell.system"), choice), about),
		OnConfirm: func() error {
			c, err := s.Store.Create(name.Text, all[system])
			if err == nil {
				s.shown = host.RosterPage
				s.UseCampaign(c)
			}
			return err
		},
	}).Show(s.Window, s.Printer)
}
