package rules

import (
	"reflect"
	"regexp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	icons "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"riposte/engine/typed"
	"riposte/storage/report/reference"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

// book is the reference: a card for each topic, beside their titles.
type book struct {
	*page
	content         fyne.CanvasObject
	search          *widgets.Entry
	cards, contents *fyne.Container
	scroll          *container.Scroll
	fightLine       *fightLine
	sections        []reference.Section
	// made holds the cards by title, so that a key or an edit lays out only those that changed.
	made map[string]madeCard
}

type madeCard struct {
	section reference.Section
	card    fyne.CanvasObject
}

func newBook(p *page) *book {
	b := &book{page: p, cards: widgets.Column(10), contents: widgets.Column(0), fightLine: newFightLine(p), made: map[string]madeCard{}}
	b.scroll = container.NewVScroll(widgets.Pad(0, 6, b.cards))
	b.search = widgets.NewSearch(p.T("action.search"), func(string) {
		b.show()
		b.scroll.ScrollToTop()
	})
	screen := widgets.NewMenuButton(p.T("report.screen"), icons.DocumentPrintIcon(), p.screenItems)
	edit := widgets.NewButton(p.T("rules.edit"), icons.DocumentCreateIcon(), func() { p.edit(true) })
	title := widgets.NewTitle(p.T("rules.title", p.T("system."+p.Campaign.Ruleset().Key())))
	if p.whole() {
		title.Text = p.T("page.rules")
	}
	head := container.NewBorder(nil, nil, title, widgets.Row(6, screen, edit), widgets.Pad(0, 8, b.search))
	b.content = container.New(measure{}, container.NewBorder(widgets.Pad(4, 6, head), b.fightLine.content, widgets.Wide(210, container.NewVScroll(b.contents)), nil, b.scroll))
	return b
}

// measure is the layout that keeps lines short enough to read.
type measure struct{}

func (measure) MinSize(objects []fyne.CanvasObject) fyne.Size { return objects[0].MinSize() }

func (measure) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	width := min(size.Width, theme.Scaled(980))
	objects[0].Move(fyne.NewPos((size.Width-width)/2, 0))
	objects[0].Resize(fyne.NewSize(width, size.Height))
}

func (b *book) refresh() {
	b.sections = reference.Sections(b.Printer, b.Campaign.Ruleset(), b.Campaign.Rulings())
	b.show()
}

// found returns the sections that fit the search. A game that is all the GM's opens with what they
// wrote. The terms close the book, but lead a search.
func (b *book) found(query string) []reference.Section {
	all := matching(b.sections, query)
	if own := slices.IndexFunc(all, func(s reference.Section) bool { return s.Own }); own > 0 && b.whole() {
		all = slices.Concat(all[own:], all[:own])
	}
	terms := matching(reference.Glossary(b.Printer, b.Campaign.Ruleset(), query), query)
	if query == "" {
		return append(all, terms...)
	}
	return append(terms, all...)
}

func (b *book) show() {
	rs, sections := b.Campaign.Ruleset(), b.found(strings.TrimSpace(b.search.Text))
	var cards, titles []fyne.CanvasObject
	if offer := b.offer(); offer != nil {
		cards = append(cards, offer)
	}
	for _, s := range sections {
		card := b.cardFor(s)
		title := widgets.NewButton(widgets.Abridge(s.Title, 28), nil, func() { b.scroll.ScrollToOffset(fyne.NewPos(0, card.Position().Y)) }).Quiet()
		title.Alignment = widget.ButtonAlignLeading
		cards, titles = append(cards, card), append(titles, title)
	}
	if len(sections) == 0 {
		cards = append(cards, widgets.Pad(40, 0, widgets.NewEmpty(theme.IconBook, b.T("rules.no_match"), b.T("rules.no_match.advice"))))
	} else {
		cards = append(cards, widgets.Pad(4, 10, widgets.NewMuted(b.T("rules."+rs.Key()+".about")+"\n"+b.T("rules.legend")).Wrapped()))
	}
	b.cards.Objects, b.contents.Objects = cards, titles
	b.fightLine.refresh()
	b.fightLine.content.Hidden = b.fightLine.apply.Hidden
	b.fit()
	b.content.Refresh()
}

func (b *book) fit() {
	widgets.FitHeight(b.scroll.Content, b.scroll.Size().Width)
	b.cards.Layout.Layout(b.cards.Objects, b.cards.Size())
	b.scroll.Refresh()
}

// code is a search such as AR, which is no part of "armour".
var code = regexp.MustCompile(`^[a-z]{2}$`)

// matching keeps the sections that hold every word of the query. If some of
// a section's lines hold them all, it keeps only those.
func matching(sections []reference.Section, query string) (found []reference.Section) {
	words := strings.Fields(typed.Fold(query))
	lacks := func(texts ...string) bool {
		all := typed.Fold(strings.Join(texts, "\n"))
		return slices.ContainsFunc(words, func(word string) bool {
			return !strings.Contains(all, word) || code.MatchString(word) && reference.FirstIn([]reference.Term{{Name: word}}, all) < 0
		})
	}
	for _, s := range sections {
		only := func(lines []string) []string {
			return slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return lacks(s.Title, line) })
		}
		part := reference.Section{Title: s.Title, Own: s.Own, Game: only(s.Game), Ours: only(s.Ours), Settings: only(s.Settings)}
		texts := slices.Concat([]string{s.Title}, s.Game, s.Ours, s.Settings)
		for _, t := range s.Tables {
			texts = slices.Concat(texts, t.Titles, slices.Concat(t.Rows...))
			t.Rows = slices.DeleteFunc(slices.Clone(t.Rows), func(row []string) bool { return lacks(s.Title, strings.Join(row, "\n")) })
			if len(t.Rows) > 0 {
				part.Tables = append(part.Tables, t)
			}
		}
		if len(part.Game)+len(part.Ours)+len(part.Settings)+len(part.Tables) > 0 {
			found = append(found, part)
		} else if !lacks(texts...) {
			found = append(found, s)
		}
	}
	return found
}

func (b *book) cardFor(s reference.Section) fyne.CanvasObject {
	if !reflect.DeepEqual(b.made[s.Title].section, s) {
		b.made[s.Title] = madeCard{s, b.card(s)}
	}
	return b.made[s.Title].card
}

func (b *book) card(s reference.Section) fyne.CanvasObject {
	column := widgets.Column(8, widgets.NewHeading(s.Title).Truncated())
	column.Objects = append(column.Objects, bullets("•", s.Game)...)
	for _, t := range s.Tables {
		column.Add(b.newTable(t))
	}
	if ours := slices.Concat(s.Ours, s.Settings); len(ours) > 0 {
		column.Add(widgets.NewMuted(b.T("rules.ours")).Strong())
		column.Objects = append(column.Objects, bullets(reference.Mark, ours)...)
	}
	return widgets.NewCard(widgets.Pad(6, 8, column))
}

func bullets(sign string, texts []string) (objects []fyne.CanvasObject) {
	for _, text := range texts {
		objects = append(objects, container.NewBorder(nil, nil, widgets.Wide(12, widgets.Column(0, widgets.NewText(sign).In(theme.Muted))), nil, widgets.NewWrapped(text)))
	}
	return objects
}
