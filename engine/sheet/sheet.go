// Package sheet says what a character is. A system describes its sheet once, as a Schema.
package sheet

import (
	"reflect"
	"slices"

	"github.com/goccy/go-json"

	"riposte/engine/dice"
	"riposte/engine/effect"
	"riposte/engine/ground"
	"riposte/engine/strict"
)

// Side is the players' or the GM's.
type Side string

// The two sides.
const (
	PC  Side = "pc"
	NPC Side = "npc"
)

// Who rolls a combatant's dice.
const (
	AppDice   = "app"
	TableDice = "table"
)

// Sheet is a character: what all systems share, and one system's Stats.
type Sheet struct {
	Profile
	Stats Stats
}

// Profile is the part of a sheet that all systems share. Its slices are
// replaced, never changed in place, so copies may share them.
type Profile struct {
	Name  string `json:"name"`
	Side  Side   `json:"side"`
	HP    int    `json:"hp"`
	MaxHP int    `json:"max_hp"`
	// Roller is AppDice, TableDice, or empty for the side's usual source.
	Roller string `json:"roller,omitempty"`
	// Hidden keeps the combatant out of all that players see.
	Hidden bool `json:"hidden,omitempty"`
	// Alias is what players know them as, if that is not their Name.
	Alias  string   `json:"alias,omitempty"`
	Tags   []string `json:"tags,omitempty"`
	Notes  string   `json:"notes,omitempty"`
	Extras []Extra  `json:"extras,omitempty"`
	// Portrait names an image that the campaign keeps.
	Portrait string `json:"portrait,omitempty"`
	// Origin is set in a fight: the roster's id of the character that it plays.
	Origin string `json:"origin,omitempty"`
	// CopyOf is set in a fight too: the id of the template or character that it was copied from.
	CopyOf string `json:"copy_of,omitempty"`

	// Fields are the game's, and Former what is left of those that it no longer has.
	Fields    Values           `json:"fields,omitempty"`
	Former    *Former          `json:"former,omitempty"`
	Resists   []effect.Resist  `json:"resists,omitempty"`
	Triggers  []effect.Trigger `json:"triggers,omitempty"`
	Resources []Resource       `json:"resources,omitempty"`
	Abilities []Ability        `json:"abilities,omitempty"`
	// Lasting are carried between fights. In one, they are just those of the combatant's conditions that are Lasting.
	Lasting []effect.Condition `json:"conditions,omitempty"`
	// HPDice is rolled for the HP of each copy of a template.
	HPDice *dice.Formula `json:"hp_dice,omitempty"`
	// Group is the name shared by those who fight as one horde.
	Group string `json:"group,omitempty"`
	// Place is where they start, in a fight that has places. Speed limits or times a move, and may be absent.
	Place string         `json:"place,omitempty"`
	Speed *ground.Length `json:"speed,omitempty"`

	// CreatureKind, such as "Large dragon", Challenge and Entries are those of a stat block.
	CreatureKind string  `json:"creature_kind,omitempty"`
	Challenge    string  `json:"challenge,omitempty"`
	Entries      []Entry `json:"entries,omitempty"`
}

// Extra is a free field.
type Extra struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// Stats is one system's part of a sheet. It is stored as a JSON object.
type Stats interface {
	// CopyFrom makes it an independent copy of a value of the same type.
	CopyFrom(Stats)
	// Equal reports whether a value of the same type holds the same.
	Equal(Stats) bool
	// Derived lists the values that follow from the others.
	Derived() []Derived
	// ArmourValue is what can lessen an ability's damage.
	ArmourValue() int
	// Cautions lists what is valid, and yet perhaps not what the GM meant.
	Cautions() []Caution
	// Rest restores what sleep restores, and Repair what a smith does.
	Rest()
	Repair()
}

// Derived is a value worked out from a sheet. Its label is "derived." + Key, unless it brings its own.
type Derived struct {
	Key   string
	Value int
	Label string
}

// RollsAtTable reports whether this combatant's dice are typed in.
func (p *Profile) RollsAtTable() bool {
	return p.Roller == TableDice || p.Roller == "" && p.Side == PC
}

// Equal reports whether another holds the same.
func (p *Profile) Equal(o *Profile) bool {
	return p.Name == o.Name && p.Side == o.Side && p.HP == o.HP && p.MaxHP == o.MaxHP && p.Roller == o.Roller &&
		p.Hidden == o.Hidden && p.Alias == o.Alias && p.Notes == o.Notes && p.Portrait == o.Portrait && p.Origin == o.Origin && p.CopyOf == o.CopyOf &&
		p.Group == o.Group && p.Place == o.Place && ground.Same(p.Speed, o.Speed) && p.CreatureKind == o.CreatureKind && p.Challenge == o.Challenge &&
		(p.HPDice == o.HPDice || reflect.DeepEqual(p.HPDice, o.HPDice)) && p.sameLists(o)
}

func (p *Profile) sameLists(o *Profile) bool {
	return slices.Equal(p.Tags, o.Tags) && slices.Equal(p.Extras, o.Extras) && SameRows(p.Resources, o.Resources) && SameRows(p.Abilities, o.Abilities) &&
		SameRows(p.Lasting, o.Lasting) && SameRows(p.Resists, o.Resists) && SameRows(p.Triggers, o.Triggers) && SameRows(p.Entries, o.Entries) &&
		p.Fields.Equal(o.Fields) && (p.Former == o.Former || reflect.DeepEqual(p.Former, o.Former))
}

// SameRows compares rows that hold pointers. Copies share what those point to,
// so it seldom has to look behind them.
func SameRows[T comparable](a, b []T) bool {
	return len(a) == len(b) && (len(a) == 0 || &a[0] == &b[0] || slices.Equal(a, b) || reflect.DeepEqual(a, b))
}

// Clone returns an independent copy of a sheet of the given system.
func (s Sheet) Clone(schema *Schema) Sheet {
	stats := schema.NewStats()
	stats.CopyFrom(s.Stats)
	return Sheet{Profile: s.Profile, Stats: stats}
}

// MarshalJSON writes the profile and the stats as one object.
func (s Sheet) MarshalJSON() ([]byte, error) {
	profile, err := json.Marshal(s.Profile)
	if err != nil {
		return nil, err
	}
	stats, err := json.Marshal(s.Stats)
	return strict.Join(profile, stats), err
}

// Unmarshal reads a sheet that MarshalJSON wrote, without judging it, so
// that stored data always opens. Schema.Read is for sheets that people wrote.
func Unmarshal(schema *Schema, data []byte) (Sheet, error) {
	s := Sheet{Stats: schema.NewStats()}
	if err := json.Unmarshal(data, &s.Profile); err != nil {
		return s, err
	}
	err := json.Unmarshal(data, s.Stats)
	schema.fit(&s)
	return s, err
}
