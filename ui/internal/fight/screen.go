// Package fight is the fight screen: the order or timeline, the docked
// dialog, and the log.
package fight

import (
	"math/rand/v2"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	base "fyne.io/fyne/v2/theme"

	"riposte/engine"
	"riposte/ui/internal/fight/dock"
	"riposte/ui/internal/fight/hand"
	"riposte/ui/internal/fight/lineup"
	"riposte/ui/internal/fight/logview"
	"riposte/ui/internal/fight/players"
	"riposte/ui/internal/fight/table"
	"riposte/ui/internal/host"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

type screen struct {
	*host.Host
	table *table.Table
	hand  hand.Hand

	heading     *widgets.Text
	lineup      *lineup.List
	dock        *dock.Dock
	log         *logview.View
	undo, redo  *widgets.Button
	players     *players.Window
	composition widgets.Composition
}

// New returns the page that plays the campaign's current fight. The players'
// window outlives it, so that it stays on its screen from fight to fight.
func New(h *host.Host, fight *engine.Fight, window *players.Window) host.Page {
	return newScreen(h, fight, window).page()
}

func newScreen(h *host.Host, fight *engine.Fight, window *players.Window) *screen {
	s := &screen{Host: h, players: window}
	s.table = &table.Table{Fight: fight, Tr: h.Printer, Seed: rand.Uint64, Saved: h.Saved, End: s.end, Add: s.add}
	s.hand = hand.Hand{Table: s.table, General: s.commands, EditSheet: s.editSheet, Promote: s.promote}
	return s
}

func (s *screen) page() host.Page {
	view := viewOf(s.table.State(), s.Printer)
	s.table.System = view.system
	s.dock = dock.New(s.table, s.Window.Canvas(), s.update)
	key := "fight." + s.table.State().Ruleset.Key()
	right := s.NewSplit(key+".log", view.dockShare, s.dock.Content, s.logPanel())
	content := s.NewSplit(key+".lineup", view.lineupShare, s.lineupPanel(view.style), right)
	s.update()
	return host.Page{
		Content: content, Menus: s.menus, Refresh: s.update, Shown: s.dock.Focus,
		Undo: s.then(s.table.Undo), Redo: s.then(s.table.Redo),
		OnKey: s.typedKey, OnRune: s.typedRune,
	}
}

func (s *screen) lineupPanel(style lineup.Style) fyne.CanvasObject {
	s.heading = widgets.NewHeading("").Truncated().In(theme.Accent)
	s.lineup = lineup.New(s.Printer, style, func(who int) { s.then(func() { s.hand.Palette(who) })() })
	head := widgets.Column(2, s.heading)
	if own := style.Head(); own != nil {
		head.Add(own)
	}
	foot := container.NewHBox(
		widgets.NewButton(s.T("action.add"), base.ContentAddIcon(), s.add).Quiet(),
		widgets.NewButton(s.T("fight.gm"), base.SearchIcon(), s.then(func() { s.hand.Palette(engine.Nobody) })).Quiet(),
		widgets.NewButton("", base.HelpIcon(), s.then(s.hand.Help)).Quiet(),
	)
	return widgets.NewCard(container.NewBorder(head, foot, nil, nil, s.lineup.Content))
}

func (s *screen) logPanel() fyne.CanvasObject {
	s.log = logview.New(s.table.Fight, s.Printer, func(index int) { s.then(func() { s.hand.Correct(index) })() })
	s.undo = widgets.NewButton("", base.ContentUndoIcon(), s.then(s.table.Undo)).Quiet()
	s.redo = widgets.NewButton("", base.ContentRedoIcon(), s.then(s.table.Redo)).Quiet()
	head := container.NewBorder(nil, nil, nil, container.NewHBox(s.undo, s.redo), widgets.NewHeading(s.T("fight.log")).Truncated().In(theme.Accent))
	foot := widgets.Flow(0,
		widgets.NewButton(s.T("fight.note"), nil, s.then(s.hand.Note)).Quiet(),
		widgets.NewButton(s.T("action.export"), nil, s.export).Quiet(),
		widgets.NewButton(s.T("action.print"), nil, s.print).Quiet(),
	)
	return widgets.NewCard(container.NewBorder(head, foot, nil, nil, s.log.Content))
}

// then returns a function that changes the model and then the screen. The
// focus goes back to the dock, so that Enter plays on.
func (s *screen) then(change func()) func() {
	return func() {
		s.Window.Canvas().Unfocus()
		change()
		s.update()
		s.dock.Focus()
	}
}

func (s *screen) update() {
	state := s.table.State()
	s.table.ShowOdds = s.Settings.ShowOdds
	s.heading.SetText(s.Moment(state))
	s.lineup.Show(state)
	s.dock.Show()
	s.log.Update()
	setEnabled(s.undo, s.table.Fight.CanUndo())
	setEnabled(s.redo, s.table.Fight.CanRedo())
	s.players.Show(players.Scene{Fight: s.table.Fight, Tr: s.Printer})
}

func setEnabled(b *widgets.Button, enabled bool) {
	if b.Disabled() == enabled {
		b.SetEnabled(enabled)
	}
}

func (s *screen) typedKey(key *fyne.KeyEvent) {
	switch {
	case s.composition.Takes(key):
	case key.Name == fyne.KeyF1:
		s.then(s.hand.Help)()
	case !s.log.TypedKey(key):
		s.dock.TypedKey(key)
	}
}

func (s *screen) typedRune(r rune) {
	s.composition.End()
	s.dock.TypedRune(r)
}
