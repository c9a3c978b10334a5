package rules

import (
	"reflect"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	icons "fyne.io/fyne/v2/theme"

	"riposte/engine/typed"
	"riposte/storage/report/reference"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

// book is the reference: a card for each topic.
type book struct {
	*page
	content fyne.CanvasObject
	search  *widgets.Entry
	cards   *fyne.Container
	scroll  *container.Scroll
	// made holds the cards by title, so that a key or an edit lays out only those that changed.
	made map[string]madeCard
}

type madeCard struct {
	section reference.Section
	card    fyne.CanvasObject
}

func newBook(p *page) *book {
	b := &book{page: p, cards: widgets.Column(10), made: map[string]madeCard{}}
	b.scroll = container.NewVScroll(widgets.Pad(0, 6, b.cards))
	b.search = widgets.NewSearch(p.T("action.search"), func(string) {
		b.refresh()
		b.scroll.ScrollToTop()
	})
	screen := widgets.NewMenuButton(p.T("report.screen"), icons.DocumentPrintIcon(), p.screenItems)
	title := widgets.NewTitle(p.T("rules.title", p.T("system."+p.Campaign.Ruleset().Key())))
	if p.game != nil {
		title.Text = p.T("page.rules") // The editor leaves little room, and names the game itself.
	}
	head := container.NewBorder(nil, nil, title, screen, widgets.Pad(0, 8, b.search))
	b.content = container.NewBorder(widgets.Pad(4, 6, head), nil, nil, nil, b.scroll)
	return b
}

func (b *book) refresh() {
	rs, query := b.Campaign.Ruleset(), b.search.Text
	var cards []fyne.CanvasObject
	if strings.TrimSpace(query) == "" {
		cards = append(cards, ruled(widgets.NewWrapped(b.T("rules."+rs.Key()+".about")), widgets.NewMuted(b.T("rules.legend")).Wrapped()))
	}
	for _, s := range matching(reference.Sections(b.Printer, rs, b.Campaign.Rulings()), query) {
		cards = append(cards, b.cardFor(s))
	}
	if cards == nil {
		cards = append(cards, widgets.Pad(40, 0, widgets.NewEmpty(theme.IconBook, b.T("rules.no_match"), b.T("rules.no_match.advice"))))
	}
	b.cards.Objects = cards
	b.fit()
}

func (b *book) fit() {
	widgets.FitHeight(b.scroll.Content, b.scroll.Size().Width)
	b.cards.Layout.Layout(b.cards.Objects, b.cards.Size())
	b.scroll.Refresh()
}

// matching keeps the sections that hold every word of the query.
func matching(sections []reference.Section, query string) []reference.Section {
	words := strings.Fields(typed.Fold(query))
	return slices.DeleteFunc(sections, func(s reference.Section) bool {
		texts := slices.Concat([]string{s.Title}, s.Game, s.Ours, s.Settings)
		for _, t := range s.Tables {
			texts = slices.Concat(texts, t.Titles, slices.Concat(t.Rows...))
		}
		all := typed.Fold(strings.Join(texts, "\n"))
		return slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(all, word) })
	})
}

func (b *book) cardFor(s reference.Section) fyne.CanvasObject {
	if !reflect.DeepEqual(b.made[s.Title].section, s) {
		b.made[s.Title] = madeCard{s, b.card(s)}
	}
	return b.made[s.Title].card
}

func (b *book) card(s reference.Section) fyne.CanvasObject {
	column := widgets.Column(8, widgets.NewHeading(s.Title).Truncated())
	if s.Game != nil {
		column.Add(widgets.NewMuted(b.T("rules.game")).Strong())
		column.Objects = append(column.Objects, bullets("•", s.Game)...)
	}
	for _, t := range s.Tables {
		column.Add(b.newTable(t))
	}
	if ours := slices.Concat(s.Ours, s.Settings); len(ours) > 0 {
		label := widgets.NewMuted(b.T("rules.ours")).Strong().In(theme.Warning)
		column.Add(ruled(append([]fyne.CanvasObject{label}, bullets(reference.Mark, ours)...)...))
	}
	return widgets.NewCard(column)
}

// ruled sets what is ours in a tinted frame, so that it never passes for the game's.
func ruled(objects ...fyne.CanvasObject) fyne.CanvasObject {
	tint := widgets.NewSurface(theme.Warning, theme.Warning)
	tint.Tinted = true
	return container.NewStack(tint, widgets.Pad(8, 10, widgets.Column(6, objects...)))
}

func bullets(sign string, texts []string) (objects []fyne.CanvasObject) {
	for _, text := range texts {
		objects = append(objects, container.NewBorder(nil, nil, widgets.Column(0, widgets.NewText(sign).In(theme.Muted)), nil, widgets.NewWrapped(text)))
	}
	return objects
}
