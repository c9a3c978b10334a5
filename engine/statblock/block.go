// Package statblock reads a bestiary's creatures. An adapter, or Split for plain text, fills a Block,
// and a Game reads its prose into the parts of a sheet. What is not understood is left to the GM.
package statblock

import (
	"strconv"
	"strings"
)

// Abilities are the keys of a creature's six scores, in their usual order.
var Abilities = [...]string{"str", "dex", "con", "int", "wis", "cha"}

// Block is a creature as its book words it. Any value may be empty.
type Block struct {
	// Kind is its size and type, and perhaps its alignment.
	Name, Kind string
	AC, HP     Figure
	Initiative string
	Scores     [len(Abilities)]string
	Lines      [lineCount]string
	// Experience is empty where it follows from the challenge.
	Experience string
	Entries    []Entry
	// Legend is the text that says how many legendary actions it takes.
	Legend string
	// Text is all of it but the name.
	Text string
}

// Figure is a number, and what is said of it: for HP, their dice.
type Figure struct{ Value, Remark string }

// Line is a labelled line.
type Line int

// The lines, in their usual order.
const (
	Speed Line = iota
	Saves
	Skills
	Vulnerabilities
	Resistances
	Immunities
	ConditionImmunities
	Senses
	Languages
	Challenge
	lineCount
)

// Key names it in the catalogues.
func (l Line) Key() string {
	return [...]string{"speed", "saves", "skills", "vulnerabilities", "resistances", "immunities", "condition_immunities", "senses", "languages", "challenge"}[l]
}

// Section is a heading of entries.
type Section int

// The sections, in their usual order.
const (
	Traits Section = iota
	Actions
	BonusActions
	Reactions
	LegendaryActions
	MythicActions
	LairActions
	SectionCount
)

// Key names it in the catalogues.
func (s Section) Key() string {
	return [...]string{"traits", "actions", "bonus_actions", "reactions", "legendary_actions", "mythic_actions", "lair_actions"}[s]
}

// Entry is a trait or an action. Its Name has any usage in brackets, as books print it: "Breath (Recharge 5-6)".
type Entry struct {
	Section    Section
	Name, Text string
}

// Bonus gives 0 for a score of 10 or 11, and 1 more for every 2 points.
func Bonus(score int) int { return (score - 10) >> 1 }

// Rating is the challenge alone, with a fraction as books write it.
func (b *Block) Rating() string {
	rating := rated().FindString(plain(b.Lines[Challenge]))
	if n, err := strconv.ParseFloat(strings.Replace(rating, ",", ".", 1), 64); err == nil && n > 0 && n < 1 {
		return "1/" + strconv.Itoa(int(1/n+0.5))
	}
	return strings.TrimSuffix(strings.ReplaceAll(rating, " ", ""), ".0")
}

var (
	rated     = opening(`\d{1,2}(?: ?/ ?\d|[.,]\d{1,3})?\b`)
	worth     = anywhere(`(\d{1,3}(?:[,. ]?\d{3}){0,2}) ?xp|xp:? ?(\d{1,3}(?:[,. ]?\d{3}){0,2})`)
	ungrouped = strings.NewReplacer(",", "", ".", "", " ", "")
	worths    = map[string]int{"0": 10, "1/8": 25, "1/4": 50, "1/2": 100}
	// wholeWorths is the experience of each challenge from 1.
	wholeWorths = [...]int{
		200, 450, 700, 1100, 1800, 2300, 2900, 3900, 5000, 5900, 7200, 8400, 10000, 11500, 13000,
		15000, 18000, 20000, 22000, 25000, 33000, 41000, 50000, 62000, 75000, 90000, 105000, 120000, 135000, 155000,
	}
)

// Worth is the experience that the block states, or else that of its challenge.
func (b *Block) Worth() int {
	stated := b.Lines[Challenge]
	if b.Experience != "" {
		stated = b.Experience + " xp"
	}
	if m := worth().FindStringSubmatch(plain(stated)); m != nil {
		return number(ungrouped.Replace(m[1] + m[2]))
	}
	if n := number(b.Rating()); n >= 1 && n <= len(wholeWorths) {
		return wholeWorths[n-1]
	}
	return worths[b.Rating()]
}
