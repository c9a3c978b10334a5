// Package author is the editor of a campaign's game, on the Rules page.
package author

import (
	"bytes"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"github.com/goccy/go-json"

	"riposte/engine/game"
	"riposte/storage/report/reference"
	"riposte/ui/internal/host"
	"riposte/ui/internal/sentences"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

// Editor keeps what is typed for as long as the page lasts.
type Editor struct {
	*host.Host
	save func(json.RawMessage) bool
	// game is as typed, and may be wrong; saved is the campaign's, as last seen.
	game   game.Game
	saved  json.RawMessage
	faults []game.Fault
	// rules are the latest that had no fault, and words speaks of them.
	rules *game.Rules
	words reference.Game
	// shelved is the attack while it is turned off.
	shelved *game.Attack
	saving  bool

	tabs   []*tab
	inputs []*input
	// open is the one item whose form shows, and lines keep what is read up to date.
	open  game.Place
	lines []func()
	// active is the formula that offers its names.
	active *input
	pagers widgets.Pagers
	trial  Trial
	// tried holds the trial, if it shows.
	tried *fyne.Container
}

// Trial plays an attack of the saved game, in a scroller that fit makes room in.
type Trial func(scroll *container.Scroll, fit func()) fyne.CanvasObject

// NewTrial returns a Trial, which keeps what is typed in it.
type NewTrial func(*host.Host) Trial

// tab is a column that scrolls, between a line for any fault that is not in sight and the help.
type tab struct {
	key       string
	rows      func(*tab) []fyne.CanvasObject
	column    *fyne.Container
	scroll    *container.Scroll
	elsewhere *widgets.Text
	help      *Help
	content   *fyne.Container
}

// New returns the editor. Save makes a game the campaign's, as one thing to undo. newTrial may be nil.
func New(h *host.Host, save func(json.RawMessage) bool, newTrial NewTrial) *Editor {
	rules := h.Campaign.Ruleset().Game()
	e := &Editor{Host: h, save: save, rules: rules, game: rules.Game.Clone(), saved: rules.Game.JSON()}
	if newTrial != nil {
		e.trial = newTrial(h)
	}
	return e
}

func (e *Editor) whole() bool { return e.rules.System.Whole }

func (f form) context() sentences.Context {
	return sentences.Context{Printer: f.Printer, Rules: func() *game.Rules { return f.rules }, Reveal: f.tab.reveal, Saves: true}
}

// Tabs lays it out afresh, in the present language.
func (e *Editor) Tabs() (items []*container.TabItem) {
	e.tabs = []*tab{{key: "author.list.skills", rows: e.sheetRows}}
	if e.whole() {
		e.tabs = []*tab{{key: "author.sheet", rows: e.sheetRows}, {key: "author.play", rows: e.playRows}, {key: "author.list.checks", rows: e.checkRows}}
	}
	e.tabs = append(e.tabs, &tab{key: "author.list.conditions", rows: e.conditionRows}, &tab{key: "author.list.triggers", rows: e.triggerRows}, &tab{key: "author.list.tables", rows: e.tableRows})
	for _, t := range e.tabs {
		t.column, t.elsewhere, t.help = widgets.Column(6), widgets.NewWrapped("").In(theme.Danger), NewHelp()
		t.scroll = container.NewVScroll(widgets.Pad(6, 12, t.column))
		t.content = container.NewBorder(widgets.Pad(0, 12, t.elsewhere), t.help.View, nil, nil, t.scroll)
		items = append(items, container.NewTabItem(e.T(t.key), t.content))
	}
	e.build()
	return items
}

// fit makes room for what has grown or gone.
func (t *tab) fit() {
	if t.content.Visible() {
		t.content.Layout.Layout(t.content.Objects, t.content.Size())
		widgets.FitHeight(t.scroll.Content, t.scroll.Size().Width)
		t.scroll.Refresh()
	}
}

// build makes the fields anew, as when rows have come or gone.
func (e *Editor) build() {
	e.inputs, e.lines, e.active = nil, nil, nil
	e.compile()
	for _, t := range e.tabs {
		t.column.Objects = t.rows(t)
	}
	e.show()
}

// Refresh follows a game that was changed elsewhere, as by undo.
func (e *Editor) Refresh() {
	now := e.Campaign.Ruleset().Game().Game
	if bytes.Equal(now.JSON(), e.saved) {
		return
	}
	e.saved = now.JSON()
	if e.saving {
		for _, t := range e.tabs {
			if slices.Contains(t.column.Objects, fyne.CanvasObject(e.tried)) {
				e.try(t)
			}
		}
		return
	}
	e.game = now.Clone()
	e.Refused("rules/game", nil)
	e.build()
}

func (e *Editor) compile() {
	e.faults = nil
	if rules, err := e.rules.System.Bind(e.game.JSON()); err == nil {
		e.rules = rules
	} else {
		e.faults = e.rules.System.Check(e.game)
	}
	e.words = reference.Game{Wording: e.Wording(e.rules)}
}

// changed saves the game if it is valid. One that is not stays as typed, and the window says "Not saved".
func (e *Editor) changed() {
	e.compile()
	e.show()
	game, valid := e.game.JSON(), len(e.faults) == 0
	if valid {
		e.Refused("rules/game", nil)
	} else {
		e.Refused("rules/game", e.located(e.faults[0]))
	}
	e.SaveSoon("game", func() {
		if valid && !bytes.Equal(game, e.saved) {
			e.saving = true
			e.save(game)
			e.saving = false
		}
	})
}

// reshape makes a change that is its own thing to undo, and lays the fields out for it.
func (e *Editor) reshape(change func()) {
	e.Flush()
	change()
	e.build()
	e.changed()
	e.Flush()
}

// show puts each fault at its field, and atop a tab the first that is elsewhere.
func (e *Editor) show() {
	for _, update := range e.lines {
		update()
	}
	for _, in := range e.inputs {
		in.show()
	}
	if e.tried != nil {
		e.tried.Hidden = len(e.faults) > 0
	}
	for _, t := range e.tabs {
		i := slices.IndexFunc(e.faults, func(f game.Fault) bool {
			return !slices.ContainsFunc(e.inputs, func(in *input) bool { return in.tab == t && in.cause(f) != nil })
		})
		if t.elsewhere.Hidden = i < 0; i >= 0 {
			t.elsewhere.SetText(e.T("author.not_saved", e.Error(e.located(e.faults[i]))))
		}
		t.help.View.Hidden = e.active == nil || e.active.tab != t
		t.fit()
	}
}

// focus gives the keyboard to the field at a place, and brings it into sight.
func (e *Editor) focus(at game.Place) {
	if i := slices.IndexFunc(e.inputs, func(in *input) bool { return in.at == at }); i >= 0 {
		e.Window.Canvas().Focus(e.inputs[i].entry)
		e.inputs[i].entry.SelectAll()
		e.inputs[i].tab.reveal(e.inputs[i].entry)
	}
}

// reveal leaves room for the rest of a form.
func (t *tab) reveal(o fyne.CanvasObject) {
	t.fit()
	widgets.Reveal(t.scroll, o, t.scroll.Size().Height/4)
}
