// Package author is the editor of a game, on the Rules page.
package author

import (
	"bytes"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"github.com/goccy/go-json"

	"riposte/engine/game"
	"riposte/engine/systems/custom"
	"riposte/ui/internal/host"
	"riposte/ui/internal/rules/games"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

type editor struct {
	*host.Host
	save func(json.RawMessage) bool
	// game is as typed, and may be wrong; saved is the campaign's, as last seen.
	game   game.Game
	saved  json.RawMessage
	faults []game.Fault
	// shelved is the attack while it is turned off.
	shelved *game.Attack
	saving  bool

	sheet, play *tab
	inputs      []*input
	// active is the formula that offers its names.
	active *input
	pagers map[string]*widgets.Pager
	trial  *trial
}

// tab is a column that scrolls, under a line for any fault that is not in sight.
type tab struct {
	column    *fyne.Container
	scroll    *container.Scroll
	elsewhere *widgets.Text
	content   *fyne.Container
}

// New is a games.NewEditor.
func New(h *host.Host, save func(json.RawMessage) bool) games.Editor {
	e := &editor{Host: h, save: save, pagers: map[string]*widgets.Pager{}, game: h.Campaign.Ruleset().Game().Game.Clone()}
	e.saved, e.trial = e.game.JSON(), newTrial(e)
	return e
}

func newTab() *tab {
	t := &tab{column: widgets.Column(6), elsewhere: widgets.NewWrapped("").In(theme.Danger)}
	t.scroll = container.NewVScroll(widgets.Pad(6, 8, t.column))
	t.content = container.NewBorder(t.elsewhere, nil, nil, nil, t.scroll)
	return t
}

// fit makes room for what has grown or gone.
func (t *tab) fit() {
	t.content.Layout.Layout(t.content.Objects, t.content.Size())
	widgets.FitHeight(t.scroll.Content, t.scroll.Size().Width)
	t.scroll.Refresh()
}

// Tabs implements games.Editor.
func (e *editor) Tabs() []*container.TabItem {
	e.sheet, e.play = newTab(), newTab()
	e.build()
	return []*container.TabItem{
		container.NewTabItem(e.T("author.sheet"), e.sheet.content),
		container.NewTabItem(e.T("author.play"), e.play.content),
	}
}

// build makes the fields anew, as when rows have come or gone.
func (e *editor) build() {
	e.inputs, e.active = nil, nil
	e.sheet.column.Objects, e.play.column.Objects = e.sheetRows(), e.playRows()
	e.trial.build()
	e.judge()
}

// Refresh implements games.Editor.
func (e *editor) Refresh() {
	now := e.Campaign.Ruleset().Game().Game
	if bytes.Equal(now.JSON(), e.saved) {
		return
	}
	e.saved = now.JSON()
	if e.saving {
		e.trial.build()
		e.play.fit()
		return
	}
	e.game = now.Clone()
	e.Refused("rules/game", nil)
	e.build()
}

// changed saves the game if it is valid. One that is not stays as typed, and the window says "Not saved".
func (e *editor) changed() {
	e.judge()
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
func (e *editor) reshape(change func()) {
	e.Flush()
	change()
	e.build()
	e.changed()
	e.Flush()
}

// judge shows each fault at its field, and atop a tab the first that is elsewhere.
func (e *editor) judge() {
	e.faults = custom.System.Check(e.game)
	for _, in := range e.inputs {
		in.show()
	}
	for _, t := range []*tab{e.sheet, e.play} {
		i := slices.IndexFunc(e.faults, func(f game.Fault) bool {
			in := e.inputAt(f.Place)
			return in == nil || in.tab != t
		})
		t.elsewhere.Hidden = i < 0
		if i >= 0 {
			t.elsewhere.SetText(e.T("author.not_saved", e.Error(e.located(e.faults[i]))))
		}
	}
	e.trial.content.Hidden = len(e.faults) > 0 || e.game.Attack == nil
	e.sheet.fit()
	e.play.fit()
}

func (e *editor) inputAt(at game.Place) *input {
	for _, in := range e.inputs {
		if in.at == at {
			return in
		}
	}
	return nil
}

func (e *editor) focus(at game.Place) {
	if in := e.inputAt(at); in != nil {
		e.Window.Canvas().Focus(in.entry)
		in.entry.SelectAll()
	}
}
