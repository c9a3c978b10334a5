package rules

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	icons "fyne.io/fyne/v2/theme"

	"riposte/engine/fight"
	"riposte/storage/report/reference"
	"riposte/ui/internal/rules/author"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

// side is the page while the campaign's rulings and game are changed.
type side struct {
	*page
	content   fyne.CanvasObject
	switches  []switchView
	mechanics []*mechanicView
	rows      *rowsView
	tabs      *container.AppTabs
	reset     *widgets.Button
	fightLine *fightLine
}

type switchView struct {
	fight.Switch
	choice  *widgets.Select
	changed *widgets.Badge
}

func newSide(p *page) *side {
	s := &side{page: p, rows: newRowsView(p), fightLine: newFightLine(p)}
	column := widgets.Column(10)
	for _, sw := range p.Campaign.Ruleset().Switches() {
		if !onDiceTab(p.Campaign.Ruleset(), sw) {
			column.Add(s.addSwitch(sw))
		}
	}
	s.tabs = container.NewAppTabs(p.game.Tabs()...)
	s.tabs.SetTabLocation(container.TabLocationLeading)
	s.addDice()
	if p.whole() {
		s.tabs.Append(container.NewTabItem(p.T("rules.game.ready"), p.readyGames()))
	}
	if len(s.switches) > 0 {
		s.tabs.Append(container.NewTabItem(p.T("rules.switches"), container.NewVScroll(widgets.Pad(6, 12, column))))
	}
	if len(p.Campaign.Ruleset().Tables()) > 0 {
		s.tabs.Append(container.NewTabItem(p.T("rules.tables"), container.NewVScroll(widgets.Pad(0, 6, s.rows.content))))
	}
	s.tabs.OnSelected = func(*container.TabItem) { s.refresh() }
	s.reset = widgets.NewButton(p.T("rules.reset"), icons.ViewRefreshIcon(), s.resetAll).Quiet()
	share := widgets.NewMenuButton("", icons.MoreHorizontalIcon(), p.shareItems).Quiet()
	done := widgets.NewButton(p.T("rules.done"), nil, func() { p.edit(false) })
	s.content = container.NewBorder(nil, s.fightLine.content, nil, nil, widgets.NewPanel(p.worded("rules.campaign"), s.tabs, s.reset, share, done))
	return s
}

// onDiceTab reports whether each of a switch's values is a preset there, which then sets the switch.
func onDiceTab(rs fight.Ruleset, sw fight.Switch) bool {
	return slices.ContainsFunc(fight.MechanicsOf(rs, fight.Rulings{}), func(m fight.Mechanic) bool {
		lacks := func(value string) bool {
			return !slices.ContainsFunc(m.Presets, func(p fight.Preset) bool { return p.Key == value })
		}
		return m.Replaces == sw.Key && !slices.ContainsFunc(sw.Values, lacks)
	})
}

// addDice adds the tab for how the table rolls, if the system lets it say.
func (s *side) addDice() {
	column := widgets.Column(16)
	s.diceTab, s.diceHelp = container.NewVScroll(widgets.Pad(6, 12, column)), author.NewHelp()
	for _, m := range fight.MechanicsOf(s.Campaign.Ruleset(), fight.Rulings{}) {
		view := newMechanicView(s.page, m)
		s.mechanics = append(s.mechanics, view)
		column.Add(view.content)
	}
	if len(s.mechanics) > 0 {
		s.tabs.Append(container.NewTabItem(s.T("rules.dice"), container.NewBorder(nil, s.diceHelp.View, nil, nil, s.diceTab)))
	}
}

func (s *side) addSwitch(sw fight.Switch) fyne.CanvasObject {
	key := "ruling." + s.Campaign.Ruleset().Key() + "." + sw.Key
	v := switchView{Switch: sw, changed: widgets.NewBadge(s.T("rules.changed"), theme.Warning)}
	v.choice = widgets.SelectOf(sw.Values, 0, func(value string) string { return s.T(key + "." + value) }, func(value string) {
		s.change(func(e editor) fight.Rulings { return e.rulings.With(sw, value) })
	})
	s.switches = append(s.switches, v)
	return widgets.Column(2, container.NewBorder(nil, nil, nil, container.NewCenter(v.changed), widgets.NewMuted(s.T(key)).Wrapped()), v.choice)
}

func (s *side) resetAll() {
	s.Flush()
	notice := s.T("rules.was_reset")
	if kept := s.editor().defaults().Tables; len(kept) > 0 {
		notice = s.T("rules.was_reset.but", len(kept))
	}
	s.changeAndSay(notice, editor.defaults)
}

func (s *side) refresh() {
	e := s.editor()
	for _, v := range s.switches {
		v.choice.Selected = s.T("ruling." + e.rules.Key() + "." + v.Key + "." + e.rulings.Value(v.Switch))
		v.changed.Hidden = !e.rulings.Changed(v.Switch)
		if _, _, replaced := reference.Replacing(e.rules, e.rulings, v.Key); replaced {
			v.choice.Selected, v.changed.Hidden = s.T("rules.dice.replaced"), true
			v.choice.Disable()
		} else {
			v.choice.Enable()
		}
	}
	for _, v := range s.mechanics {
		v.refresh(e)
	}
	s.game.Refresh()
	s.rows.refresh(e)
	s.reset.Hidden = !e.hasDefaultsToRestore()
	s.fightLine.refresh()
	s.content.Refresh()
}

// fightLine says which fights play by what is on the page.
type fightLine struct {
	*page
	content *fyne.Container
	status  *widgets.Text
	apply   *widgets.Button
}

func newFightLine(p *page) *fightLine {
	l := &fightLine{page: p, status: widgets.NewMuted("").Truncated(), apply: widgets.NewButton(p.T("rules.apply"), theme.IconSword, p.applyToFight).Primary()}
	l.content = container.NewBorder(nil, nil, nil, l.apply, widgets.Pad(9, 6, l.status))
	return l
}

func (l *fightLine) refresh() {
	e, fight := l.editor(), l.OpenedFight()
	l.apply.Hidden = fight == nil || editor{rules: e.rules, rulings: e.forFight(fight.State())}.same(fight.State().Rulings)
	switch {
	case fight == nil:
		l.status.Text = l.worded("rules.status.no_fight")
	case l.apply.Hidden:
		l.status.Text = l.worded("rules.status.same")
	default:
		l.status.Text = l.worded("rules.status.differs")
	}
}
