// Package rules is the Rules page: a reference for the campaign's system, and
// the rulings that the campaign plays by.
package rules

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/storage/report"
	"riposte/ui/internal/export"
	"riposte/ui/internal/host"
	"riposte/ui/internal/rules/author"
	"riposte/ui/internal/systems/trials"
	"riposte/ui/internal/widgets"
)

type page struct {
	*host.Host
	book       *book
	side       *side
	undo, redo []fight.Rulings
	// typed holds the cells that are not yet saved, and outlasts their fields.
	typed map[cellID]string
	// drafts are by the mechanic's key, and diceTab holds their fields.
	drafts   map[string]*mechanicDraft
	diceTab  *container.Scroll
	diceHelp *author.Help
	game     *author.Editor
	// view holds the book, or the side while editing.
	view    *fyne.Container
	editing bool
}

// New returns the page.
func New(h *host.Host) host.Page {
	p := &page{Host: h, drafts: map[string]*mechanicDraft{}, typed: map[cellID]string{}}
	p.game = author.New(h, p.saveGame, trials.For(h.Campaign.Ruleset()))
	return p.build()
}

// carry keeps the search, the tab, what is typed and what can be undone.
func (p *page) carry() host.Page {
	search, old := p.book.search.Text, p.side
	page := p.build()
	p.book.search.SetText(search)
	if old != nil && p.editing {
		p.side.tabs.SelectIndex(old.tabs.SelectedIndex())
	}
	return page
}

func (p *page) build() host.Page {
	p.book, p.side, p.view = newBook(p), nil, container.NewStack()
	p.edit(p.editing)
	return host.Page{
		Content: widgets.Pad(8, 8, p.view),
		Refresh: p.refresh,
		Menus:   p.menus,
		Carry:   p.carry,
		OnDrop:  p.dropped,
		OnRune:  p.searchFor,
		Undo:    func() { p.travel(&p.undo, &p.redo) },
		Redo:    func() { p.travel(&p.redo, &p.undo) },
	}
}

// edit shows the editors, which are made when first asked for, or else the reference.
func (p *page) edit(editing bool) {
	p.Flush()
	shown := p.book.content
	if p.editing = editing; editing {
		if p.side == nil {
			p.side = newSide(p)
		}
		shown = p.side.content
	}
	p.Window.Canvas().Unfocus()
	widgets.Replace(p.view, shown)
	p.refresh()
}

// searchFor takes what is typed over the reference, with no click first.
func (p *page) searchFor(r rune) {
	if !p.editing {
		p.Window.Canvas().Focus(p.book.search)
		p.book.search.TypedRune(r)
	}
}

// whole reports whether the GM defines all of the game.
func (p *page) whole() bool { return p.Campaign.Ruleset().Game().System.Whole }

func (p *page) editor() editor {
	return editor{p.Campaign.Ruleset(), p.Campaign.Rulings(), p.Campaign.Roster()}
}

func (p *page) refresh() {
	if p.editing {
		p.side.refresh()
	} else {
		p.book.refresh()
	}
}

func (p *page) menus() []*fyne.Menu {
	search := host.Item(p.T("action.search"), fyne.KeyF, func() {
		p.edit(false)
		p.Window.Canvas().Focus(p.book.search)
	})
	items := []*fyne.MenuItem{search, fyne.NewMenuItem(p.T("rules.edit"), func() { p.edit(true) })}
	items = append(items, p.screenItems()...)
	items = append(items, fyne.NewMenuItemSeparator())
	return []*fyne.Menu{fyne.NewMenu(p.T("rules.menu"), append(items, p.shareItems()...)...)}
}

func (p *page) screenItems() []*fyne.MenuItem {
	return []*fyne.MenuItem{
		host.Item(p.T("rules.print_screen"), fyne.KeyP, p.printScreen),
		host.Item(p.T("rules.export_screen"), fyne.KeyS, p.exportScreen),
	}
}

func (p *page) screen() report.Subject {
	p.Flush()
	return report.Screen(p.Campaign)
}

func (p *page) printScreen()  { export.Print(p.Host, p.screen()) }
func (p *page) exportScreen() { export.Ask(p.Host, p.screen()) }

// change saves what edit makes of the rulings, as one thing to undo, and
// reports whether they changed.
func (p *page) change(edit func(editor) fight.Rulings) bool {
	p.Flush()
	e := p.editor()
	next := edit(e)
	if e.same(next) || !p.save(next) {
		return false
	}
	p.undo, p.redo = append(p.undo, e.rulings), nil
	return true
}

// changeAndSay is like change, and then shows a notice that offers to undo it.
func (p *page) changeAndSay(notice string, edit func(editor) fight.Rulings) {
	if !p.change(edit) {
		return
	}
	before, after := p.undo[len(p.undo)-1], p.Campaign.Rulings()
	p.Notify(notice, func() { p.change(func(e editor) fight.Rulings { return e.takeBack(before, after) }) })
}

// save shows any refusal, and leaves the controls as the campaign has them.
func (p *page) save(rulings fight.Rulings) bool {
	err := p.editor().allows(rulings)
	p.Fail(err)
	saved := err == nil && p.Saved(p.Campaign.SetRulings(rulings))
	p.AdoptWords()
	p.Changed()
	return saved
}

// travel is undo or redo.
func (p *page) travel(from, to *[]fight.Rulings) {
	p.Flush()
	last, now := len(*from)-1, p.Campaign.Rulings()
	if last >= 0 && p.save((*from)[last]) {
		*from, *to = (*from)[:last], append(*to, now)
	}
}

// refuse is Refused, for something typed on this page.
func (p *page) refuse(key string, reason error) {
	p.Refused("rules/"+key, problem.At(reason, "sheet.at", p.T("page."+string(host.RulesPage))))
}

// applyToFight gives the open fight the campaign's rulings, as a step of its log.
func (p *page) applyToFight() {
	p.Flush()
	// What is saved would be applied, and that is not what the GM sees.
	mistyped, f := p.Refusal("rules/"), p.OpenedFight()
	if p.Fail(mistyped); mistyped != nil || f == nil {
		return
	}
	trial, err := f.State().Try(fight.Rule{Rulings: p.editor().forFight(f.State())}, fight.NoDice)
	if p.Fail(err); err == nil && p.Saved(f.Commit(trial)) {
		p.Changed()
		p.Notify(p.worded("rules.applied"), nil)
	}
}
