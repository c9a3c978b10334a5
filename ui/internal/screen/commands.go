package screen

import (
	"runtime"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"riposte/engine/fight"
	"riposte/engine/story"
	"riposte/storage/store"
	"riposte/ui/internal/host"
	"riposte/ui/internal/table"
	"riposte/ui/internal/widgets"
)

// fightItems and gmItems are the two menus; the palette and the help sheet
// are made from them, so the three cannot differ.
func (s *screen) fightItems() []*fyne.MenuItem {
	own := []*fyne.MenuItem{host.Item(s.T("fight.add"), fyne.KeyJ, s.add), fyne.NewMenuItem(s.T("ground.edit"), s.then(s.byHand.Places)), fyne.NewMenuItem(s.T("fight.simulate"), s.simulate)}
	ending := []*fyne.MenuItem{
		host.Item(s.T("fight.export"), fyne.KeyS, s.export),
		host.Item(s.T("fight.print"), fyne.KeyP, s.print),
		fyne.NewMenuItemSeparator(),
		fyne.NewMenuItem(s.T("fight.pause"), s.pause),
		fyne.NewMenuItem(s.T("fight.end"), s.end),
	}
	if s.between != nil {
		own, ending = s.between.items(), nil
	}
	return slices.Concat([]*fyne.MenuItem{host.Item(s.T("hand.palette"), paletteKey.KeyName, s.then(s.anything))}, own, []*fyne.MenuItem{
		host.ShiftItem(s.T("fight.players"), fyne.KeyP, s.then(s.openPlayers)),
		host.ShiftItem(s.T("fight.odds"), fyne.KeyO, func() { s.ChangeSettings(func(set *store.Settings) { set.ShowOdds = !set.ShowOdds }) }),
		fyne.NewMenuItemSeparator(),
		{Label: s.T("fight.log"), ChildMenu: fyne.NewMenu("", s.logItems()...)},
	}, ending, []*fyne.MenuItem{fyne.NewMenuItem(s.T("hand.help")+s.T("join.aside", fyne.KeyF1), s.then(s.byHand.Help))})
}

func (s *screen) logItems() []*fyne.MenuItem {
	return []*fyne.MenuItem{
		host.Item(s.T("fight.log.search"), fyne.KeyF, s.withLog(s.log.OpenSearch)),
		host.Item(s.T("fight.log.open"), fyne.KeyI, s.withLog(s.log.OpenLast)),
		fyne.NewMenuItem(s.T("fight.log.copy_turn"), s.log.CopyTurn),
		fyne.NewMenuItem(s.T("fight.log.copy_all"), func() { s.log.CopyAll(story.Players) }),
		fyne.NewMenuItem(s.T("fight.log.copy_all_gm"), func() { s.log.CopyAll(story.GM) }),
	}
}

func (s *screen) gmItems() []*fyne.MenuItem {
	items := []*fyne.MenuItem{
		host.Item(s.T("hand.damage"), fyne.KeyD, s.then(s.hurt)),
		host.ShiftItem(s.T("hand.heal"), fyne.KeyD, s.then(func() { s.byHand.Heal(s.selected()...) })),
		host.Item(s.T("hand.condition"), fyne.KeyT, s.then(s.afflict)),
		host.Item(s.T("hand.spend"), fyne.KeyM, s.then(func() { s.byHand.Spend(fight.Nobody) })),
		host.Item(s.T("hand.note"), fyne.KeyN, s.then(s.byHand.Note)),
		host.Item(s.T("hand.correct"), fyne.KeyE, s.then(s.byHand.CorrectLast)),
		fyne.NewMenuItem(s.T("fight.players_roll"), s.then(func() { s.table.PlayersRoll().Use() })),
		fyne.NewMenuItem(s.T("between.counter")+"…", s.then(func() { s.byHand.Count("") })),
	}
	if s.byHand.HasChecks() {
		items = slices.Insert(items, 5, host.ShiftItem(s.T("hand.check"), fyne.KeyK, s.then(func() { s.byHand.Check() })))
	}
	return items
}

func (s *screen) menus() []*fyne.Menu {
	return []*fyne.Menu{fyne.NewMenu(s.T("fight.menu"), s.fightItems()...), fyne.NewMenu(s.T("fight.menu.gm"), s.gmItems()...)}
}

func (s *screen) commands() (all []table.Command) {
	all = s.waveCommands()
	for _, m := range s.table.State().Counters {
		all = append(all, table.Command{Label: s.T("join.label", s.T("between.counter"), m.Name), Note: strconv.Itoa(m.Value), Run: func() { s.byHand.Count(m.Name) }})
	}
	windows := []*fyne.MenuItem{
		host.Item(s.T("tray.menu"), fyne.KeyR, s.openTrayNext),
		host.Item(s.T("action.undo"), fyne.KeyZ, s.undo), host.Item(s.T("action.redo"), fyne.KeyY, s.redo),
	}
	for _, items := range [][]*fyne.MenuItem{s.gmItems(), windows, s.fightItems(), s.logItems()} {
		for _, item := range items {
			if item.Action != nil {
				all = append(all, table.Command{Label: item.Label, Shortcut: s.keys(item.Shortcut), Run: item.Action})
			}
		}
	}
	return all
}

// openTrayNext waits until the palette has closed, which takes the keyboard back to the dialog.
func (s *screen) openTrayNext() { fyne.Do(s.OpenTray) }

// keys writes a shortcut as the keyboard has it.
func (s *screen) keys(shortcut fyne.Shortcut) string {
	keys, ok := shortcut.(*desktop.CustomShortcut)
	if !ok {
		return ""
	}
	text := "Ctrl+"
	if runtime.GOOS == "darwin" {
		text = "Cmd+"
	}
	if keys.Modifier&fyne.KeyModifierShift != 0 {
		text += s.T("hand.help.shift") + "+"
	}
	return text + string(keys.KeyName)
}

var paletteKey = &desktop.CustomShortcut{KeyName: fyne.KeyK, Modifier: fyne.KeyModifierShortcutDefault}

func (s *screen) anything() { s.byHand.Palette(fight.Nobody) }

// selected is the one whose sheet the GM has clicked open, if any.
func (s *screen) selected() []int {
	if s.reads && s.table.State().Has(s.reading) {
		return []int{s.reading}
	}
	return nil
}

func (s *screen) hurt()    { s.byHand.Damage(s.selected()...) }
func (s *screen) afflict() { s.byHand.Afflict(s.selected()...) }

// withLog brings the log into sight first.
func (s *screen) withLog(use func()) func() {
	return func() {
		s.act(func() { s.reads, s.showsLog = false, s.folded })
		use()
	}
}

// menuOn is a combatant's menu.
func (s *screen) menuOn(who int) []*fyne.MenuItem {
	return s.menuOf(s.table.Name(who), s.byHand.Commands(who))
}

// groupMenuOn is that of their folded group.
func (s *screen) groupMenuOn(who int) []*fyne.MenuItem {
	return s.menuOf(s.table.GroupName(who, len(s.table.Group(who))), s.byHand.GroupCommands(who))
}

func (s *screen) menuOf(whose string, commands []table.Command) []*fyne.MenuItem {
	items := []*fyne.MenuItem{{Label: widgets.Abridge(whose, 40), Disabled: true}, fyne.NewMenuItemSeparator()}
	for _, c := range commands {
		if c.Apart {
			items = append(items, fyne.NewMenuItemSeparator())
		}
		items = append(items, fyne.NewMenuItem(c.Label, s.then(c.Run)))
	}
	return items
}

// commandsOn is the same, for a button.
func (s *screen) commandsOn(who int) (options []table.Control) {
	for _, c := range s.byHand.Commands(who) {
		options = append(options, table.Action("", "", c.Label, c.Run))
	}
	return options
}

func (s *screen) conditions() []fight.Afflict { return s.Campaign.Conditions(s.T) }

func (s *screen) saveCondition(c fight.Afflict) {
	if s.Saved(s.Campaign.ListCondition(s.T, c)) {
		s.Changed()
		s.Notify(s.T("hand.condition.kept", c.Name), nil)
	}
}
