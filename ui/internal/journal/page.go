// Package journal is the page of a campaign's evenings: what the GM wrote of
// each, its awards, and its fights to resume or to read.
package journal

import (
	"cmp"
	"context"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	icons "fyne.io/fyne/v2/theme"

	"riposte/engine/campaign"
	"riposte/ui/internal/host"
	"riposte/ui/internal/widgets"
)

type page struct {
	*host.Host
	book  book
	shown []item
	// selected is what the GM last chose, which a search may keep from showing.
	selected place
	showing  place
	// opened is an evening to list even while it is empty.
	opened campaign.Day

	logs *logTexts
	// inLog is what the search has found in the logs so far.
	inLog      map[int]bool
	stopSearch context.CancelFunc

	search    *widgets.Entry
	searching *widgets.Text
	list      *widgets.List
	side      *fyne.Container
	detail    *fyne.Container
	evening   *eveningPane
	fight     *fightPane
	character *characterPane
}

// New returns the page.
func New(h *host.Host) host.Page { return newPage(h, "", place{}).page() }

func newPage(h *host.Host, search string, selected place) *page {
	p := &page{Host: h, selected: selected, opened: selected.day, stopSearch: func() {}, detail: container.NewStack()}
	p.book = book{printer: h.Printer, folded: newFoldings()}
	p.logs = &logTexts{campaign: h.Campaign, printer: h.Printer, texts: map[int]logText{}}
	p.evening, p.fight, p.character = newEveningPane(h, p.open), &fightPane{Host: h, content: container.NewStack()}, &characterPane{Host: h}
	p.list = widgets.NewList(func() int { return len(p.shown) }, newRow, func(i int, r *row) { r.set(h, p.shown[i]) })
	p.list.OnSelected = p.choose
	p.search = widgets.NewEntry(h.T("journal.search"))
	p.search.Text = search
	p.search.OnChanged, p.search.OnKey, p.search.OnFocus = p.searchAnew, p.list.Step, p.prepareSearch
	p.searching = widgets.NewMuted("").Truncated()
	p.searching.Hide()
	return p
}

func (p *page) page() host.Page {
	p.side = container.NewBorder(widgets.Pad(2, 0, p.search), widgets.Column(2, p.searching, p.actions()), nil, nil, p.list)
	return host.Page{
		Content: p.NewSplit("history", 0.34, widgets.Wide(240, widgets.NewCard(p.side)), p.detail),
		Refresh: p.refresh,
		Close:   p.close,
		Carry: func() host.Page {
			p.close()
			return newPage(p.Host, p.search.Text, p.selected).page()
		},
		// The current fight moves on without a word to other pages.
		Shown: func() {
			p.Window.Canvas().Focus(p.list)
			p.refresh()
		},
		OnKey: func(key *fyne.KeyEvent) {
			if widgets.IsEnter(key) {
				p.fight.resume()
			} else {
				p.list.Step(key)
			}
		},
	}
}

func (p *page) close() {
	p.stopSearch()
	p.evening.leave()
	p.character.leave()
}

func (p *page) refresh() {
	days := []campaign.Day{p.Campaign.Today()}
	if p.opened != "" {
		days = append(days, p.opened)
	}
	evenings, err := p.Campaign.Evenings(days...)
	p.Fail(err)
	p.book.evenings, p.book.roster = evenings, p.Campaign.Roster()
	p.logs.forgetUnfinished()
	p.fight.leave()
	p.filter(true)
	p.searchLogs()
}

func (p *page) searchAnew(string) {
	p.Flush()
	p.inLog = nil
	p.filter(false)
	p.searchLogs()
}

// filter lists what the search finds. With stay, a search's results change around what is being read or edited.
func (p *page) filter(stay bool) {
	p.shown = p.book.find(p.search.Text, p.inLog)
	p.list.Refresh()
	stay = stay && p.search.Text != "" && p.showing != place{}
	wanted := p.selected
	if stay {
		wanted = p.showing
	} else if p.search.Text == "" {
		wanted = cmp.Or(wanted, place{day: p.Campaign.Today()})
	}
	at := slices.IndexFunc(p.shown, func(it item) bool { return it.place() == wanted })
	switch {
	case at < 0 && stay && wanted.fight == 0:
		p.list.Mark(-1)
	case len(p.shown) == 0:
		p.list.Mark(-1)
		p.showNone()
	default:
		if at < 0 {
			at = firstFound(p.shown, p.search.Text)
		}
		p.list.Mark(at)
		p.show(p.shown[at])
	}
}

// firstFound passes over an evening that heads the fights that a search found.
func firstFound(items []item, search string) int {
	if search != "" && len(items) > 1 && items[1].fight != nil {
		return 1
	}
	return 0
}

// prepareSearch folds every text before the first key needs it.
func (p *page) prepareSearch() {
	b := p.book
	p.RunOwn(context.Background(), nil, func(context.Context, host.Progress) error {
		b.find("?", nil)
		return nil
	}, func(error) {})
}

func (p *page) choose(index int) {
	p.selected = p.shown[index].place()
	p.Flush() // What was typed may change the list.
	p.filter(false)
}

// open goes to an evening, or to one of its fights.
func (p *page) open(at place) {
	p.Flush()
	p.selected, p.opened = at, at.day
	p.search.SetText("")
	p.refresh()
}

func (p *page) show(it item) {
	p.showing = it.place()
	if it.fight == nil {
		p.fight.leave()
	}
	if it.character == nil {
		p.character.leave()
	}
	switch {
	case it.fight != nil:
		p.evening.leave()
		phrase := ""
		if it.inLog {
			phrase = p.search.Text
		}
		p.put(p.fight.content)
		if it.fight.Number != p.fight.info.Number || phrase != p.fight.phrase {
			p.fight.show(*it.fight, phrase)
		}
	case it.evening != nil:
		p.put(p.evening.content)
		p.evening.show(*it.evening, p.book.evenings)
	default:
		p.evening.leave()
		p.put(p.character.show(it.character.ID))
	}
}

func (p *page) showNone() {
	p.showing = place{}
	p.evening.leave()
	p.fight.leave()
	p.character.leave()
	p.put(widgets.NewEmpty(icons.SearchIcon(), p.T("journal.no_match"), p.T("journal.no_match.advice")))
}

func (p *page) put(o fyne.CanvasObject) {
	if !slices.Contains(p.detail.Objects, o) {
		widgets.Rewrap(p.detail, o)
	}
}
