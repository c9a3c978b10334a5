// Package encounters prepares fights and starts them, and picks who joins one.
package encounters

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	icons "fyne.io/fyne/v2/theme"

	"riposte/engine/campaign"
	"riposte/ui/internal/host"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

type screen struct {
	*host.Host
	all      []campaign.Encounter
	selected string
	// absent holds the PCs who sit the next fight out; it is not saved.
	absent map[string]bool
	// typed holds the texts that have yet to reach the disk, by encounter and field.
	typed map[string]string
	// laying is set while the places and the surprise are open to editing.
	laying bool

	list         *widgets.List
	area, detail *fyne.Container
	split        fyne.CanvasObject
	plan         *plan
}

// New builds the page.
func New(h *host.Host) host.Page {
	s := &screen{Host: h, absent: map[string]bool{}, typed: map[string]string{}}
	return s.build()
}

// carry keeps the selection, the ticks, and what is typed and not saved.
func (s *screen) carry() host.Page {
	old := s.plan
	s.stopGauge()
	page := s.build()
	if old != nil && s.plan != nil && old.ID == s.plan.ID {
		for key, entry := range old.fields() {
			if entry.ErrorText() != "" {
				s.plan.fields()[key].SetText(entry.Text)
			} else {
				s.plan.fields()[key].Text = entry.Text // Places are stored in other words than were typed.
			}
		}
	}
	return page
}

func (s *screen) build() host.Page {
	h := s.Host
	s.area, s.detail, s.plan = container.NewStack(), container.NewStack(), nil
	s.list = widgets.NewTitleList(func() int { return len(s.all) }, func(i int) (string, string) {
		return s.all[i].Name, picks(s.all[i].AllPicks()).present(h.Campaign.Roster()).describe(h.Printer, h.Campaign.Roster())
	})
	s.list.OnSelected = func(i int) { s.open(s.all[i].ID) }
	s.split = h.NewSplit("encounters", 0.28, widgets.Wide(200, widgets.NewCard(container.NewBorder(s.newButton(), s.quickButton().Quiet(), nil, nil, s.list))), s.detail)
	s.refresh()
	return host.Page{
		Content: s.area, Refresh: s.refresh, Menus: s.menus, Carry: s.carry, Close: s.stopGauge, Left: s.stopGauge, Shown: s.resumeGauge,
		OnPaste: s.paste,
		OnKey:   func(key *fyne.KeyEvent) { s.list.Step(key) },
	}
}

func (s *screen) newButton() *widgets.Button {
	return widgets.NewButton(s.T("encounters.new"), icons.ContentAddIcon(), s.create)
}

func (s *screen) quickButton() *widgets.Button {
	return widgets.NewButton(s.T("encounters.quick")+"…", theme.IconSword, func() { QuickFight(s.Host) })
}

func (s *screen) menus() []*fyne.Menu {
	with := func(action func(*plan)) func() {
		return func() {
			if s.plan != nil {
				action(s.plan)
			}
		}
	}
	return []*fyne.Menu{fyne.NewMenu(s.T("encounters.menu"),
		host.Item(s.T("encounters.new"), fyne.KeyN, s.create),
		host.Item(s.T("encounters.add_title")+"…", fyne.KeyJ, with((*plan).add)),
		host.ShiftItem(s.T("encounters.wave.add"), fyne.KeyJ, with((*plan).addWave)),
		host.Item(s.T("roster.duplicate"), fyne.KeyU, with((*plan).duplicate)),
		fyne.NewMenuItem(s.T("encounters.delete"), with((*plan).remove)),
		fyne.NewMenuItemSeparator(),
		host.Item(s.T("encounters.start"), fyne.KeyReturn, with((*plan).start)),
		host.ShiftItem(s.T("encounters.quick")+"…", fyne.KeyI, func() { QuickFight(s.Host) }),
	)}
}

func (s *screen) create() { s.put(campaign.Encounter{Name: s.T("encounters.new")}, campaign.Reward{}) }

// put adds an encounter, and selects its name for typing over.
func (s *screen) put(e campaign.Encounter, reward campaign.Reward) {
	add := func(r *campaign.Roster) (err error) {
		e.ID, err = r.PutEncounter(e)
		if err != nil {
			return err
		}
		return r.SetReward(e.ID, reward)
	}
	if s.Change(add) {
		s.selected = e.ID
		s.refresh()
		s.Window.Canvas().Focus(s.plan.name)
		s.plan.name.SelectAll()
	}
}

func (s *screen) open(id string) {
	s.Flush()
	s.selected, s.laying = id, s.laying && id == s.selected
	s.showSelected()
}

func (s *screen) stopGauge() {
	if s.plan != nil {
		s.plan.gauge.Stop()
	}
}

func (s *screen) resumeGauge() {
	if s.plan != nil {
		s.plan.gauge.Judge(s.plan.everyone(), s.plan.Encounter)
	}
}

func (s *screen) closePlan() {
	if s.plan != nil {
		s.plan.close()
		s.plan.gauge.Stop()
	}
	s.plan = nil
}

func (s *screen) refresh() {
	s.all = s.Campaign.Roster().Encounters()
	if len(s.all) == 0 {
		s.closePlan()
		widgets.Replace(s.area, widgets.NewEmpty(theme.IconFlag, s.T("encounters.empty"), s.T("encounters.empty_advice"), s.newButton().Primary(), s.quickButton()))
		return
	}
	s.list.Refresh()
	s.showSelected()
}

func (s *screen) showSelected() {
	i := slices.IndexFunc(s.all, func(e campaign.Encounter) bool { return e.ID == s.selected })
	if i < 0 {
		i = max(0, min(s.list.Selected(), len(s.all)-1))
	}
	if s.plan == nil {
		widgets.Replace(s.area, s.split)
	}
	s.selected = s.all[i].ID
	s.list.Mark(i)
	if s.plan == nil || s.plan.ID != s.selected {
		if entry, typing := s.Window.Canvas().Focused().(*widgets.Entry); typing && entry.Saves {
			s.Window.Canvas().Unfocus()
		}
		s.closePlan()
		s.plan = newPlan(s)
		s.plan.show(s.all[i])
		s.plan.recall()
		widgets.Replace(s.detail, s.plan.view)
		return
	}
	s.plan.show(s.all[i])
}
