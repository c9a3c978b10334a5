// Package campaign holds what lasts from fight to fight: the roster, prepared
// encounters, and what came of each fight. It does no I/O.
package campaign

import (
	"cmp"
	"crypto/rand"
	"maps"
	"slices"
	"strings"

	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/typed"
)

// Limits of a campaign. The bin counts.
const (
	maxCharacters = 100_000
	maxEncounters = 10_000
)

// Character is a sheet on the roster. Clone its Sheet before changing the Stats.
type Character struct {
	ID    string      `json:"id"`
	Sheet sheet.Sheet `json:"sheet"`
	// Template marks a sheet that fights copy and never change.
	Template bool `json:"template,omitempty"`
	InBin    bool `json:"in_bin,omitempty"`
	// Promoted is set on a character who began as a copy in a fight.
	Promoted *Promotion `json:"promoted,omitempty"`
}

// IsPC reports whether the character is a player's, and no template.
func (c Character) IsPC() bool { return c.Sheet.Side == sheet.PC && !c.Template }

// Own returns their sheet with its Origin, by which their ledgers are found.
func (c Character) Own() sheet.Sheet {
	c.Sheet.Origin = c.ID
	return c.Sheet
}

// Promotion names the combatant that a character was made from.
type Promotion struct {
	Fight int    `json:"fight"`
	Name  string `json:"name"`
}

// Roster is a campaign's characters, encounters and endings of fights. Its
// entries are replaced, never changed, so a Clone shares them; any goroutine
// may read a roster that nobody is changing.
type Roster struct {
	// Lead and the party's Counters are no part of what a Patch changes. They are replaced, never changed.
	Lead     Lead
	Counters []fight.Meter

	rules      fight.Ruleset
	characters map[string]*member
	encounters map[string]*Encounter
	endings    map[int]*Ending
	evenings   map[Day]*Evening
	holdings   map[string]*holding
	nextPlace  int
	sorted     *orderings
	armoury    Armoury
	// scores and had, which is by ID and outlasts any undo, are replaced, never changed.
	scores []ScoreChange
	had    map[string]sheet.Had
}

// NewRoster returns an empty roster.
func NewRoster(rs fight.Ruleset) *Roster {
	return &Roster{rules: rs, characters: map[string]*member{}, encounters: map[string]*Encounter{}, endings: map[int]*Ending{}, evenings: map[Day]*Evening{}, holdings: map[string]*holding{}, sorted: newOrderings()}
}

// Clone returns a roster that can be changed without changing this one.
func (r *Roster) Clone() *Roster {
	return &Roster{r.Lead, r.Counters, r.rules, maps.Clone(r.characters), maps.Clone(r.encounters), maps.Clone(r.endings), maps.Clone(r.evenings), maps.Clone(r.holdings), r.nextPlace, r.sorted, r.armoury, r.scores, r.had}
}

// Ruleset returns the system of every sheet.
func (r *Roster) Ruleset() fight.Ruleset { return r.rules }

// Len counts the characters, those in the bin too, the encounters, the endings and the evenings.
func (r *Roster) Len() int {
	return len(r.characters) + len(r.encounters) + len(r.endings) + len(r.evenings)
}

// Empty reports whether the roster holds nothing, not even in the bin.
func (r *Roster) Empty() bool {
	return r.Len() == 0 && len(r.holdings) == 0 && r.armoury == nil
}

// Get returns the character with this id, who may be in the bin.
func (r *Roster) Get(id string) (Character, bool) {
	if m := r.characters[id]; m != nil {
		return m.Character, true
	}
	return Character{}, false
}

// Characters lists those who are not in the bin, in the order they were added.
func (r *Roster) Characters() []Character { return r.Search(Query{Sort: ByAdded}) }

// Put replaces the character with the same ID, or adds one whose ID is empty.
// It returns the ID.
func (r *Roster) Put(c Character) (string, error) {
	if strings.TrimSpace(c.Sheet.Name) == "" || c.Sheet.Stats == nil {
		return "", problem.At(problem.New("required"), "at_field", "name")
	}
	c.ID = cmp.Or(c.ID, newID())
	c.Sheet = c.Sheet.Clone(r.rules.Schema())
	c.Sheet.Origin, c.Sheet.CopyOf = "", ""
	stored, err := marshal(c)
	if err != nil {
		return "", err
	}
	return c.ID, r.seat(c, stored)
}

func (r *Roster) seat(c Character, stored []byte) error {
	place := r.nextPlace
	switch old := r.characters[c.ID]; {
	case old != nil:
		place = old.place
	case len(r.characters) >= maxCharacters:
		return problem.New("campaign.too_many_characters", maxCharacters)
	default:
		r.nextPlace++
	}
	r.characters[c.ID] = r.newMember(c, place, stored)
	return nil
}

// Ids are random so that one is never given twice, even after an older copy of
// the roster is restored.
func newID() string { return strings.ToLower(rand.Text()[:12]) }

// Duplicate adds a copy of a character under a numbered name, and returns its ID.
func (r *Roster) Duplicate(id string) (string, error) {
	c, ok := r.Get(id)
	if !ok {
		return "", errNoCharacter
	}
	taken := names{}
	for _, m := range r.characters {
		taken[m.Sheet.Name] = true
	}
	stem := typed.Kind(c.Sheet.Name)
	if c.Template {
		c.Sheet.Name = taken.bracketed(stem)
	} else {
		c.Sheet.Name = taken.numbered(stem, 1)[0]
	}
	twin, err := r.Put(Character{Sheet: c.Sheet, Template: c.Template})
	if err != nil {
		return "", err
	}
	return twin, r.SetReward(twin, r.Reward(id))
}

// Promote adds a combatant of the fight with this number to the roster, and returns the new ID.
func (r *Roster) Promote(fight int, sheet sheet.Sheet) (string, error) {
	if c, ok := r.Get(sheet.Origin); ok {
		return "", problem.New("campaign.on_roster", c.Sheet.Name)
	}
	return r.Put(Character{ID: sheet.Origin, Sheet: sheet, Promoted: &Promotion{fight, sheet.Name}})
}

var errNoCharacter = problem.New("campaign.no_character")

func (r *Roster) update(ids []string, change func(*Character)) error {
	for _, id := range ids {
		c, ok := r.Get(id)
		if !ok {
			return errNoCharacter
		}
		c.Sheet = c.Sheet.Clone(r.rules.Schema())
		change(&c)
		if _, err := r.Put(c); err != nil {
			return err
		}
	}
	return nil
}

// Delete moves characters to the bin.
func (r *Roster) Delete(ids ...string) error {
	return r.update(ids, func(c *Character) { c.InBin = true })
}

// Restore takes characters out of the bin.
func (r *Roster) Restore(ids ...string) error {
	return r.update(ids, func(c *Character) { c.InBin = false })
}

// Purge removes characters for good, from encounters too. Logs keep their names.
func (r *Roster) Purge(ids ...string) {
	for _, id := range ids {
		delete(r.characters, id)
	}
	r.dropLostPicks()
}

func (r *Roster) dropLostPicks() {
	r.dropLostHoldings()
	gone := func(p Pick) bool { return r.characters[p.ID] == nil }
	for id, e := range r.encounters {
		if slices.ContainsFunc(e.AllPicks(), gone) {
			kept := e.without(gone)
			kept.Together = kept.Together.among(kept.AllPicks())
			r.encounters[id] = &kept
		}
	}
}

// Repair mends characters' weapons and shields.
func (r *Roster) Repair(ids ...string) error {
	return r.update(ids, func(c *Character) { c.Sheet.Stats.Repair() })
}

// Party lists the IDs of the PCs who are neither templates nor in the bin.
func (r *Roster) Party() []string {
	var ids []string
	for _, c := range r.Search(Query{Kind: PCs, Sort: ByAdded}) {
		ids = append(ids, c.ID)
	}
	return ids
}
