package store

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"regexp"
	"slices"
	"strconv"
	"time"

	"github.com/goccy/go-json"

	"riposte/engine/campaign"
	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/storage/disk"
	"riposte/storage/upgrade"
)

const (
	fightsDir = "fights"
	maxFights = 999_999
)

func journalFile(number int) string { return fmt.Sprintf("%s/%06d.jsonl", fightsDir, number) }
func cardFile(number int) string    { return fmt.Sprintf("%s/%06d.json", fightsDir, number) }

var fightName = regexp.MustCompile(`(?:^|/)(1?\d{6})\.jsonl?$`)

// fightNumber returns the number in the name of a journal or a card, or 0.
func fightNumber(name string) (number int) {
	if m := fightName.FindStringSubmatch(name); m != nil {
		number, _ = strconv.Atoi(m[1]) // They are digits.
	}
	return number
}

// FightInfo describes a fight without its log.
type FightInfo struct {
	// Number counts from 1, in the order that the fights began.
	Number       int       `json:"-"`
	Title        string    `json:"title"`
	PlayersTitle string    `json:"players_title,omitempty"`
	Started      time.Time `json:"started"`
	// Ended is zero while the fight is current or paused.
	Ended time.Time `json:"-"`
	Turn  int       `json:"turn"`
	Steps int       `json:"steps"`
	Cast  []Role    `json:"cast"`
}

// Role is a combatant as the list of fights shows them.
type Role struct {
	Name   string     `json:"name"`
	Side   sheet.Side `json:"side"`
	Origin string     `json:"origin,omitempty"`
	Stands bool       `json:"stands,omitempty"`
}

// card is what is kept beside a journal, so that listing reads no log.
type card struct {
	FightInfo
	// Lines is how many lines the journal had, so that a loss is noticed.
	Lines int `json:"lines"`
}

func parseCard(content disk.Content) (card, error) { return decode[card](content.Data) }

func (l *liveFight) card() card {
	state := l.fight.State()
	info := FightInfo{Title: l.Title, PlayersTitle: l.PlayersTitle, Started: l.Started, Turn: state.Turn, Steps: len(l.fight.Log()) - 1}
	for _, c := range state.Combatants {
		info.Cast = append(info.Cast, Role{c.Name, c.Side, c.Origin, c.Stands()})
	}
	return card{info, l.journal.count}
}

// updateCard brings a fight's spare and card up to date. Both follow from the
// journal, so a failure loses nothing and is made good the next time.
func (c *Campaign) updateCard(live *liveFight) {
	j, now := live.journal, live.card()
	if c.cards != nil {
		c.cards[live.number] = now
	}
	old, doc, _ := load(c.folder, cardFile(live.number), parseCard)
	doc.damage = disk.UnlessMissing(doc.damage)
	if isNewer(doc.damage) || j.stamp.verify(j.path) != nil {
		return
	}
	stale := old.Lines != now.Lines || !old.Started.Equal(now.Started) || upgrade.Needed(doc.version) || doc.stamp.info == nil || !disk.Exists(c.path(spare(doc.name)))
	// The card of another course goes before its spare does, or it would tell of lost lines.
	if stale && old.Lines > now.Lines {
		c.saveCard(&doc, now)
		stale = false
	}
	j.renewSpare()
	if stale {
		c.saveCard(&doc, now)
	}
}

func (f folder) saveCard(doc *document, k card) {
	if data, err := json.Marshal(k); err == nil {
		_ = f.save(doc, data) // It follows from the journal.
	}
}

// updateCardOf is updateCard for any fight that can be read.
func (c *Campaign) updateCardOf(number int) {
	if c.playing(number) {
		c.live.journal.spareSynced = false
		c.updateCard(c.live)
	} else if live, err := c.openFight(number, false); err == nil {
		c.updateCard(live)
	}
}

// fightNumbers lists the fights that any file or spare tells of, in order.
func (f folder) fightNumbers() ([]int, error) {
	found := map[int]bool{}
	for _, dir := range []string{fightsDir, spare(fightsDir)} {
		entries, err := os.ReadDir(f.path(dir))
		if err != nil && dir == fightsDir && !errors.Is(err, fs.ErrNotExist) {
			return nil, problem.At(err, "at_file", f.path(dir))
		}
		for _, e := range entries {
			found[fightNumber(e.Name())] = true
		}
	}
	delete(found, 0)
	return slices.Sorted(maps.Keys(found)), nil
}

// Fights lists the fights, the oldest first. It reads no log, so after a crash
// the current fight is described as of its last pause until it is resumed.
func (c *Campaign) Fights() ([]FightInfo, error) {
	list, err := c.Scenes()
	return slices.DeleteFunc(list, FightInfo.Interlude), err
}

// Scenes is Fights, and after them the interludes.
func (c *Campaign) Scenes() ([]FightInfo, error) {
	if c.cards == nil {
		numbers, err := c.fightNumbers()
		if err != nil {
			return nil, err
		}
		c.cards = make(map[int]card, len(numbers))
		for _, n := range numbers {
			c.cards[n] = c.readCard(n)
		}
	}
	list := make([]FightInfo, 0, len(c.cards))
	for _, n := range slices.Sorted(maps.Keys(c.cards)) {
		list = append(list, c.describe(n, c.cards[n]))
	}
	return list, nil
}

// Fight describes the fight with this number.
func (c *Campaign) Fight(number int) (FightInfo, error) {
	if !c.hasFight(number) {
		return FightInfo{}, problem.New("storage.no_fight", number)
	}
	return c.describe(number, c.readCard(number)), nil
}

func (c *Campaign) describe(number int, k card) FightInfo {
	if c.playing(number) {
		k = c.live.card()
	}
	ending, _ := c.roster.Ending(number)
	titles := c.roster.Titles(k.Started, campaign.Titles{Title: k.Title, PlayersTitle: k.PlayersTitle})
	k.Number, k.Ended, k.Title, k.PlayersTitle = number, ending.At, titles.Title, titles.PlayersTitle
	return k.FightInfo
}

// readCard falls back on the journal, and then on an empty card: a damaged
// fight is still listed.
func (c *Campaign) readCard(number int) card {
	k, _, found := load(c.folder, cardFile(number), parseCard)
	if !found {
		if live, err := c.openFight(number, false); err == nil {
			return live.card()
		}
	}
	return k
}

// FightsOf lists the fights that the character with this id was in, the oldest first.
func (c *Campaign) FightsOf(id string) ([]FightInfo, error) {
	list, err := c.Fights()
	character, _ := c.roster.Get(id)
	return slices.DeleteFunc(list, func(f FightInfo) bool {
		if character.Promoted != nil && character.Promoted.Fight == f.Number {
			return false
		}
		return id == "" || !slices.ContainsFunc(f.Cast, func(r Role) bool { return r.Origin == id })
	}), err
}
