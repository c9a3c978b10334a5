package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	icons "fyne.io/fyne/v2/theme"

	"riposte/engine/fight"
	"riposte/storage/store"
	"riposte/ui/internal/encounters"
	"riposte/ui/internal/host"
	"riposte/ui/internal/screen"
	"riposte/ui/internal/screen/players"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
	"riposte/ui/internal/wrapup"
)

// fightPage shows the campaign's current fight, or else the party between two.
type fightPage struct {
	*host.Host
	area    *fyne.Container
	fight   *fight.Fight
	inner   host.Page
	players *players.Window
}

func newFightPage(h *host.Host) host.Page {
	p := &fightPage{Host: h, area: container.NewStack(), players: new(players.Window)}
	p.follow()
	return p.page()
}

// carry keeps the players' window and the action in progress over a change of language.
func (p *fightPage) carry() host.Page {
	p.area = container.NewStack()
	if !p.follow() {
		p.inner = p.inner.Carry()
		p.area.Objects = []fyne.CanvasObject{p.inner.Content}
	}
	return p.page()
}

func (p *fightPage) page() host.Page {
	p.OnChanged(func() { p.players.Follow(p.Campaign.Roster()) })
	return host.Page{
		Content: p.area, Refresh: p.refresh, Close: p.players.Close, Carry: p.carry, Reopen: p.reopen,
		OnPaste:     func(text string) { p.inner.OnPaste(text) },
		OnSelectAll: func() { call(p.inner.OnSelectAll) },
		Menus:       func() []*fyne.Menu { return p.inner.Menus() },
		Undo:        func() { p.inner.Undo() },
		Redo:        func() { p.inner.Redo() },
		OnKey:       func(key *fyne.KeyEvent) { p.inner.OnKey(key) },
		OnRune:      func(r rune) { p.inner.OnRune(r) },
		Shown:       func() { p.inner.Shown() },
		Left:        func() { call(p.inner.Left) },
	}
}

func (p *fightPage) reopen() {
	if p.Settings.PlayersWindow && !p.players.IsOpen() {
		screen.OpenPlayers(p.Host, p.players)
		p.players.Clear(p.Printer)
		p.refresh()
		p.Window.RequestFocus()
	}
	wrapup.Reopen(p.Host)
}

// follow builds the screen for the current fight, and reports whether that is a new one.
func (p *fightPage) follow() bool {
	current, err := p.Campaign.InPlay()
	p.Fail(err)
	if current != nil && current == p.fight {
		return false
	}
	if p.fight = current; current != nil {
		p.inner = screen.New(p.Host, current, p.players)
	} else {
		p.players.Clear(p.Printer)
		p.AskRest, p.AskUse = nil, nil
		p.inner = host.Page{
			Content: noFight(p.Host), Menus: func() []*fyne.Menu { return nil }, Undo: p.Undo, Redo: p.Redo,
			OnKey: func(*fyne.KeyEvent) {}, OnRune: func(rune) {}, OnPaste: func(string) {}, Shown: func() {},
		}
	}
	p.area.Objects = []fyne.CanvasObject{p.inner.Content}
	return true
}

func (p *fightPage) refresh() {
	if !p.follow() {
		p.inner.Refresh()
		return
	}
	p.area.Refresh()
	p.RefreshMenus()
	p.inner.Shown()
}

// noFight is the Fight page with neither a fight nor a party: start one, or resume one.
func noFight(h *host.Host) fyne.CanvasObject {
	column := widgets.Column(20, invitation(h))
	paused := widgets.Column(6)
	for _, info := range h.Paused() {
		paused.Add(pausedRow(h, info))
	}
	if len(paused.Objects) > 0 {
		column.Add(widgets.NewPanel(h.T("nofight.paused"), paused))
	}
	return container.NewVScroll(widgets.Centre(520, column))
}

func invitation(h *host.Host) fyne.CanvasObject {
	empty := len(h.Campaign.Roster().Characters()) == 0
	if empty && h.Campaign.Ruleset().Game().System.Whole {
		return widgets.NewEmpty(theme.IconSword, h.T("nofight.title"), h.T("nofight.names"),
			widgets.NewButton(h.T("encounters.quick")+"…", theme.IconSword, func() { encounters.QuickFight(h) }).Primary(),
			widgets.NewButton(h.T("nofight.define"), theme.IconBook, func() { h.GoTo(host.RulesPage) }))
	}
	if empty {
		return widgets.NewEmpty(theme.IconSword, h.T("nofight.title"), h.T("nofight.nobody"),
			widgets.NewButton(h.T("nofight.roster"), theme.IconParty, func() { h.GoTo(host.RosterPage) }).Primary())
	}
	return widgets.NewEmpty(theme.IconSword, h.T("nofight.title"), h.T("nofight.advice"),
		widgets.NewButton(h.T("encounters.quick")+"…", theme.IconSword, func() { encounters.QuickFight(h) }).Primary(),
		widgets.NewButton(h.T("nofight.prepared"), theme.IconFlag, func() { h.GoTo(host.EncountersPage) }))
}

func pausedRow(h *host.Host, info store.FightInfo) fyne.CanvasObject {
	resume := widgets.NewButton(h.T("nofight.resume"), icons.MediaPlayIcon(), func() { h.Fail(h.OpenFight(info.Number)) })
	return container.NewBorder(nil, nil, nil, container.NewCenter(resume), widgets.Column(0,
		widgets.NewText(h.FightTitle(info)).Strong().Truncated(),
		widgets.NewMuted(h.Summary(info)).Truncated()))
}
