package roster

import (
	"slices"

	"fyne.io/fyne/v2"
	icons "fyne.io/fyne/v2/theme"

	"riposte/engine/campaign"
	"riposte/engine/sheet"
	"riposte/ui/internal/armoury"
	"riposte/ui/internal/encounters"
	"riposte/ui/internal/host"
	"riposte/ui/internal/importer"
	"riposte/ui/internal/rewards"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

// rosterButtons stand under the list, and act on the whole roster.
func (s *screen) rosterButtons() []fyne.CanvasObject {
	return []fyne.CanvasObject{
		widgets.NewMenuButton(s.T("roster.party"), theme.IconRest, s.partyItems).Quiet(),
		widgets.NewButton(s.T("armoury.title"), nil, func() { armoury.Show(s.Host) }).Quiet(),
		widgets.NewMenuButton(s.T("importer.menu"), icons.FolderOpenIcon(), s.exchangeItems).Quiet(),
	}
}

// sheetButtons stand beside a sheet's name; s.with gives each the character as they then are.
func (s *screen) sheetButtons(c campaign.Character) []fyne.CanvasObject {
	first := widgets.NewButton(s.T("rewards.belongings"), nil, s.with(func(campaign.Character) { s.showBelongings(true) }))
	if !c.IsPC() {
		first = widgets.NewMenuButton(s.T("roster.to_encounter"), nil, s.encounterItems)
	}
	return []fyne.CanvasObject{widgets.NewMenuButton("", icons.MoreHorizontalIcon(), s.sheetItems).Quiet(), first}
}

// sheetItems are all else that can be done to whoever is selected.
func (s *screen) sheetItems() (items []*fyne.MenuItem) {
	c, _ := s.current()
	add := func(offered bool, label string, action func(campaign.Character)) {
		if offered {
			items = append(items, fyne.NewMenuItem(s.T(label), s.with(action)))
		}
	}
	add(!c.Template, "roster.rest", s.restOne)
	add(!c.Template && s.wears(), "roster.repair", s.repairOne)
	add(c.Kind() == campaign.NPCs, "rewards.belongings", func(campaign.Character) { s.showBelongings(true) })
	add(!c.IsPC(), "rewards.title", func(c campaign.Character) { rewards.Edit(s.Host, c.ID, s.T("rewards.about.foe")) })
	add(true, "roster.duplicate", s.duplicate)
	add(true, "roster.window", s.openWindow)
	add(true, "roster.template", s.toggleTemplate)
	items[len(items)-1].Checked = c.Template
	add(true, "roster.delete", s.bin)
	return slices.Concat(items, []*fyne.MenuItem{fyne.NewMenuItemSeparator()}, s.printItems())
}

// No menu has room for more encounters; their own page lists them all.
const encountersListed = 25

func (s *screen) encounterItems() []*fyne.MenuItem {
	item := func(e campaign.Encounter, label string) *fyne.MenuItem {
		return fyne.NewMenuItem(widgets.Abridge(label, 50), s.with(func(c campaign.Character) { encounters.Enlist(s.Host, c, e) }))
	}
	items, all := []*fyne.MenuItem{item(campaign.Encounter{}, s.T("encounters.new"))}, s.Campaign.Roster().Encounters()
	for _, e := range all[:min(len(all), encountersListed)] {
		items = append(items, item(e, e.Name))
	}
	return items
}

func (s *screen) newItems() []*fyne.MenuItem {
	pc, npc, template := s.T("roster.new_pc"), s.T("roster.new_npc"), s.T("roster.new_template")
	return []*fyne.MenuItem{
		host.Item(pc, fyne.KeyN, func() { s.create(pc, sheet.PC, false) }),
		host.ShiftItem(npc, fyne.KeyN, func() { s.create(npc, sheet.NPC, false) }),
		fyne.NewMenuItem(template, func() { s.create(template, sheet.NPC, true) }),
	}
}

func (s *screen) sortItems() []*fyne.MenuItem {
	item := func(label string, checked bool, set func()) *fyne.MenuItem {
		return &fyne.MenuItem{Label: label, Checked: checked, Action: func() { set(); s.requery() }}
	}
	by := func(label string, order campaign.Order) *fyne.MenuItem {
		return item(label, s.query.Sort == order, func() { s.query.Sort = order })
	}
	return []*fyne.MenuItem{
		by(s.T("roster.sort.name"), campaign.ByName), by(s.T("roster.sort.challenge"), campaign.ByChallenge),
		by(s.T("roster.sort.hp"), campaign.ByHP), by(s.T("roster.sort.added"), campaign.ByAdded),
		fyne.NewMenuItemSeparator(),
		item(s.T("roster.sort.reversed"), s.query.Descending, func() { s.query.Descending = !s.query.Descending }),
	}
}

func (s *screen) partyItems() []*fyne.MenuItem {
	items := []*fyne.MenuItem{fyne.NewMenuItem(s.T("roster.rest_party")+"…", s.restParty)}
	if s.wears() {
		items = append(items, fyne.NewMenuItem(s.T("roster.repair_party"), func() { s.repair(s.T("roster.party"), s.Campaign.Roster().Party()...) }))
	}
	return append(items, fyne.NewMenuItem(s.T("rewards.party_belongings"), s.showStash))
}

func (s *screen) menus() []*fyne.Menu {
	return []*fyne.Menu{fyne.NewMenu(s.T("roster.menu"), slices.Concat(s.newItems(), []*fyne.MenuItem{
		fyne.NewMenuItemSeparator(),
		host.ShiftItem(s.T("armoury.open"), fyne.KeyA, func() { armoury.Show(s.Host) }),
		host.Item(s.T("action.search"), fyne.KeyF, func() { s.Window.Canvas().Focus(s.search) }),
		host.Item(s.T("roster.duplicate"), fyne.KeyU, s.with(s.duplicate)),
		host.ShiftItem(s.T("roster.window"), fyne.KeyB, s.with(s.openWindow)),
		fyne.NewMenuItem(s.T("roster.rest"), s.with(s.restOne)),
		fyne.NewMenuItem(s.T("roster.delete"), s.with(s.bin)),
		fyne.NewMenuItem(s.T("roster.listed_templates"), s.makeListedTemplates),
		fyne.NewMenuItemSeparator(),
	}, s.partyItems())...), fyne.NewMenu(s.T("importer.menu"), s.exchangeItems()...), s.printMenu()}
}

func (s *screen) exchangeItems() []*fyne.MenuItem {
	return importer.Items(s.Host, s.open, func() ([]campaign.Character, *campaign.Character) {
		if c, ok := s.current(); ok {
			return s.listed(), &c
		}
		return s.listed(), nil
	})
}
