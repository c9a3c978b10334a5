package journal

import (
	"slices"
	"strings"
	"sync"

	"riposte/assets/locale"
	"riposte/engine/campaign"
	"riposte/engine/typed"
	"riposte/storage/report"
	"riposte/storage/store"
)

// mostCharacters is how many of the roster a search lists. Its own page lists them all.
const mostCharacters = 50

// item is a line of the list: an evening, one of its fights, or a character that a search found.
type item struct {
	evening   *store.Evening
	fight     *store.FightInfo
	character *campaign.Character
	// inLog marks a fight that was found only by its log.
	inLog bool
}

// place tells an item from the others, from one listing to the next.
type place struct {
	day       campaign.Day
	fight     int
	character string
}

func (it item) place() place {
	switch {
	case it.fight != nil:
		return place{day: it.evening.Day, fight: it.fight.Number}
	case it.evening != nil:
		return place{day: it.evening.Day}
	}
	return place{character: it.character.ID}
}

// book is the journal at one moment. Any goroutine may search it.
type book struct {
	printer  *locale.Printer
	roster   *campaign.Roster
	evenings []store.Evening
	folded   *foldings
}

// find lists what has all the words of a search, the latest evening first and
// each above its fights. inLog holds the fights whose logs have it.
func (b book) find(search string, inLog map[int]bool) (items []item) {
	words := strings.Fields(typed.Fold(search))
	has := func(at place, text func() string) bool {
		if len(words) == 0 {
			return true
		}
		folded := b.folded.of(at, text())
		return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(folded, word) })
	}
	for i := range slices.Backward(b.evenings) {
		e := &b.evenings[i]
		found := []item{{evening: e}}
		for n := range e.Fights {
			f := &e.Fights[n]
			named := has(place{fight: f.Number}, func() string { return b.fightText(*f) })
			if named || inLog[f.Number] {
				found = append(found, item{evening: e, fight: f, inLog: !named})
			}
		}
		written := has(place{day: e.Day}, func() string { return b.eveningText(e) })
		written = written || slices.ContainsFunc(e.Interludes, func(f store.FightInfo) bool { return inLog[f.Number] })
		if written || len(found) > 1 {
			items = append(items, found...)
		}
	}
	if len(words) == 0 {
		return items
	}
	characters := b.roster.Search(campaign.Query{Text: search})
	for _, c := range characters[:min(len(characters), mostCharacters)] {
		items = append(items, item{character: &c})
	}
	return items
}

// fightText has the word for an unfinished fight, so that a search lists those.
func (b book) fightText(f store.FightInfo) string {
	texts := append(castNames(f), f.Title, f.PlayersTitle)
	if f.Ended.IsZero() {
		texts = append(texts, b.printer.T("journal.status.paused"))
	}
	return strings.Join(texts, "\n")
}

func (b book) eveningText(e *store.Evening) string {
	texts := []string{string(e.Day), report.DayText(b.printer, e.Day), e.Title, e.PlayersTitle, e.Present, e.Notes, e.Secret}
	for _, shown := range e.Shown {
		texts = append(texts, shown.Text)
	}
	for _, g := range e.Awards {
		texts = append(texts, ownerName(b.printer, b.roster, g.Owner), g.Reason, g.PlayersReason)
		things := g.Items
		if g.Deed != nil {
			things = g.Deed.Things
		}
		for _, loot := range things {
			texts = append(texts, loot.Name)
		}
	}
	return strings.Join(texts, "\n")
}

// ownerName returns the GM's name for a character, or the word for the party.
func ownerName(p *locale.Printer, roster *campaign.Roster, owner string) string {
	if c, ok := roster.Get(owner); ok {
		return c.Sheet.Name
	}
	return p.T("journal.party")
}

func castNames(f store.FightInfo) []string {
	names := make([]string, len(f.Cast))
	for i, role := range f.Cast {
		names[i] = role.Name
	}
	return names
}

// foldings keeps folded texts until they change, since folding is most of a search's work.
type foldings struct {
	lock  sync.Mutex
	texts map[place]folding
}

type folding struct{ from, to string }

func newFoldings() *foldings { return &foldings{texts: map[place]folding{}} }

func (f *foldings) of(at place, text string) string {
	f.lock.Lock()
	defer f.lock.Unlock()
	if f.texts[at].from != text {
		f.texts[at] = folding{text, typed.Fold(text)}
	}
	return f.texts[at].to
}
