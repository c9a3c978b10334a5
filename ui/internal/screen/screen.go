// Package screen is the fight screen: the list or the timeline, the exchange in
// progress, and the log.
package screen

import (
	"math/rand/v2"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/storage/report/reference"
	"riposte/ui/internal/host"
	"riposte/ui/internal/paint"
	"riposte/ui/internal/screen/byhand"
	"riposte/ui/internal/screen/dialogview"
	"riposte/ui/internal/screen/drawing"
	"riposte/ui/internal/screen/lineup"
	"riposte/ui/internal/screen/logview"
	"riposte/ui/internal/screen/players"
	"riposte/ui/internal/systems"
	"riposte/ui/internal/table"
	"riposte/ui/internal/widgets"
)

type screen struct {
	*host.Host
	table   *table.Table
	byHand  byhand.GM
	drawer  *drawing.Drawer
	players *players.Window
	// encounter is the one that the fight is named after, if any.
	encounter campaign.Encounter
	// between is nil in a fight.
	between    *between
	undo, redo func()

	// cast is the list's canvas, or that of the party's cards.
	panels, reader, cast *paint.Canvas
	ground               *groundPanel
	list                 *lineup.List
	dialog               *dialogview.View
	log                  *logview.View
	shown                table.Page
	composition          widgets.Composition
	typing               typing
	terms                termLine

	// While reads is set, the sheet of reading, or for Nobody the notes, stands in the log's place.
	reads   bool
	reading int
	side    sideSheet
	// The log is folded away in a narrow window, until the GM shows it.
	folded, showsLog bool
}

// New returns the page that plays the campaign's current fight. The players'
// window outlives it, so that it stays on its screen from fight to fight.
func New(h *host.Host, fight *fight.Fight, window *players.Window) host.Page {
	return newScreen(h, fight, window).page()
}

func newScreen(h *host.Host, fight *fight.Fight, window *players.Window) *screen {
	s := &screen{Host: h, players: window}
	wake := func() { fyne.Do(func() { h.Guard(host.FightPage, s.update) }) }
	s.table = &table.Table{
		Fight: fight, System: systems.For(fight.State().Ruleset), Seed: rand.Uint64, Saved: h.Played, End: s.end, Add: s.add, Wake: wake,
		Unfocus: h.Window.Canvas().Unfocus,
	}
	s.byHand = byhand.GM{Table: s.table, General: s.commands, EditSheet: s.editSheet, ReadSheet: s.read, Promote: s.promote, Wake: wake}
	s.byHand.Conditions, s.byHand.SaveCondition = s.conditions, s.saveCondition
	s.drawer = &drawing.Drawer{
		Table: s.table, Portraits: &paint.Portraits{Read: h.Campaign.Portrait},
		Act: s.act, Explain: s.explain, Menu: s.menuOn, GroupMenu: s.groupMenuOn, Read: s.read,
	}
	s.undo, s.redo = s.table.Undo, s.table.Redo
	if fight.State().Interlude {
		s.between = newBetween(s)
		s.undo, s.redo = s.between.undo, s.between.redo
	}
	return s
}

// page builds the widgets. It runs again in another language, over the same
// table, so that the action in progress and anything half typed stay.
func (s *screen) page() host.Page {
	s.table.Tr, s.side = s.For(s.table.State().Ruleset), s.newSideSheet()
	s.terms = termLine{all: reference.Terms(s.Printer, s.table.State().Ruleset), canvas: paint.New(s.drawTerm)}
	s.list, s.dialog = lineup.New(s.drawer), dialogview.New(s.drawer, s.Window.Canvas())
	s.log = logview.New(s.table.Fight, s.table.Tr, func(index int) { s.then(func() { s.byHand.Correct(index) })() })
	s.panels, s.reader = paint.New(s.drawPanels), s.side.Canvas
	s.cast, s.ground = s.list.Canvas, s.newGround()
	if s.between != nil {
		s.cast = paint.New(s.between.drawCards)
	}
	content := container.New(zoomed{s}, s.panels)
	s.AskRest, s.AskUse = s.then(func() { s.byHand.Rest() }), s.useFromRoster
	s.retype()
	s.refresh()
	return host.Page{
		Content: content, Menus: s.menus, Refresh: s.refresh, Shown: s.dialog.Resume, Left: s.dialog.Pause, Carry: s.page,
		Undo: s.then(s.undo), Redo: s.then(s.redo),
		OnKey: s.typedKey, OnRune: s.typedRune, OnPaste: s.paste,
		// The dice field has no selection, and one who selects it all means to type over it.
		OnSelectAll: func() { s.act(s.table.Erase) },
	}
}

// act runs an input, and then shows what it changed.
func (s *screen) act(input func()) {
	s.Guard(host.FightPage, func() {
		s.dialog.Refusal = ""
		input()
		s.update()
	})
}

// then returns a function that acts from outside the dialog. The focus goes back
// there, so that Enter plays on.
func (s *screen) then(change func()) func() {
	return func() {
		s.Window.Canvas().Unfocus()
		s.act(change)
		s.dialog.Refocus()
	}
}

func (s *screen) explain(refusal string) {
	s.dialog.Refusal = refusal
	s.dialog.Canvas.Redraw()
}

// read shows a combatant's sheet, or for Nobody the encounter's notes; asked twice, it puts them away.
func (s *screen) read(who int) {
	s.reads, s.reading = !s.reads || s.reading != who, who
	s.reader.ToTop()
}

func (s *screen) update() {
	s.table.ShowOdds = s.Settings.ShowOdds
	before := s.subject()
	s.shown = s.table.Page()
	if s.table.Covered() && s.shown.Sheet == nil && !s.reads && s.table.State().Has(before) {
		s.shown.Sheet = &before // The side of the screen stays as it is under a passing dialog.
	}
	s.typing.keep(s.shown)
	s.remindOfWave()
	if s.dialog.Set(s.shown); s.between != nil {
		s.between.note()
	} else {
		s.list.Set(s.shown)
		s.setGround()
	}
	s.log.Update()
	s.reads = s.reads && (s.reading == fight.Nobody || s.table.State().Has(s.reading))
	for _, c := range []*paint.Canvas{s.panels, s.ground.canvas, s.cast, s.dialog.Canvas} {
		c.Redraw()
	}
	s.explainTerm()
	if s.subject() != before {
		s.reader.ToTop()
	}
	if s.reads || s.subject() != fight.Nobody {
		s.reader.Redraw()
	}
	s.dialog.FollowFocus()
	if s.players.IsOpen() {
		s.players.Show(s.scene())
	}
}

func (s *screen) typedKey(key *fyne.KeyEvent) {
	switch {
	case s.composition.Takes(key):
	case key.Name == fyne.KeyF1:
		s.then(s.byHand.Help)()
	case key.Name == fyne.KeyEscape && (s.reads || s.folded && s.showsLog):
		s.act(func() { s.reads, s.showsLog = false, false })
	case !s.log.TypedKey(key):
		s.dialog.TypedKey(key)
	}
}

func (s *screen) typedRune(r rune) {
	s.composition.End()
	s.dialog.TypedRune(r)
}
