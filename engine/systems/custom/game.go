// Package custom is the system for any other game: the GM describes its sheet
// and its attack in a few formulas.
package custom

import (
	"cmp"
	"slices"

	"github.com/goccy/go-json"

	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/strict"
)

// Limits of a game.
const (
	MaxFields       = 200
	MaxWeaponFields = 50
	MaxDerived      = 100
)

// Game is the GM's definition, as it is written. Check says what is wrong with one.
type Game struct {
	Name         string    `json:"name,omitempty"`
	Fields       []Field   `json:"fields,omitempty"`
	Derived      []Derived `json:"derived,omitempty"`
	WeaponFields []Field   `json:"weapon_fields,omitempty"`
	// Initiative left empty is 0 for everyone.
	Initiative Text  `json:"initiative,omitempty"`
	Order      Order `json:"order,omitempty"`
	Turns      Turns `json:"turns,omitempty"`
	// LeastHP, if given, is the number below which harm takes nobody.
	LeastHP Text `json:"least_hp,omitempty"`
	// Attack is nil in a game that leaves attacks to the table.
	Attack *AttackRule `json:"attack,omitempty"`
}

// Text is a formula or a default: a string, which JSON may give as a number.
type Text = strict.Text

// Field is a value of a sheet or of a weapon. Its Key never changes.
type Field struct {
	Key     string `json:"key"`
	Label   string `json:"label,omitempty"`
	Kind    Kind   `json:"kind,omitempty"`
	Default Text   `json:"default,omitempty"`
}

// Derived is a value worked out, with no dice, from the fields and from earlier ones.
type Derived struct {
	Key     string `json:"key"`
	Label   string `json:"label,omitempty"`
	Formula Text   `json:"formula"`
}

// AttackRule is the formulas of an attack. Defence may be empty.
type AttackRule struct {
	Roll    Text `json:"roll"`
	Defence Text `json:"defence,omitempty"`
	Hits    Text `json:"hits"`
	Damage  Text `json:"damage"`
}

// Kind says what a field holds.
type Kind string

// The kinds of field. An empty one is NumberKind.
const (
	NumberKind Kind = "number"
	DiceKind   Kind = "dice"
	TextKind   Kind = "text"
)

// Order says which initiative goes first.
type Order string

// The orders. An empty one is HighFirst.
const (
	HighFirst Order = "high_first"
	LowFirst  Order = "low_first"
)

// Turns says how the goes of a turn follow each other.
type Turns string

// The ways to take turns. An empty one is Fixed.
const (
	Fixed  Turns = "fixed"
	Reroll Turns = "reroll"
	Sides  Turns = "sides"
	Free   Turns = "free"
)

// Kinds lists the kinds, the default first. Each is labelled "custom.kind." + it.
func Kinds() []Kind { return []Kind{NumberKind, DiceKind, TextKind} }

// Orders lists the orders, the default first. Each is labelled "custom.order." + it.
func Orders() []Order { return []Order{HighFirst, LowFirst} }

// AllTurns lists the ways to take turns, the default first. Each is labelled "custom.turns." + it.
func AllTurns() []Turns { return []Turns{Fixed, Reroll, Sides, Free} }

// Title is the label, or else the key.
func (f Field) Title() string { return cmp.Or(f.Label, f.Key) }

// Title is the label, or else the key.
func (d Derived) Title() string { return cmp.Or(d.Label, d.Key) }

// GameOf returns a copy of the game that a ruleset of this system is bound to.
func GameOf(rs fight.Ruleset) Game { return rulesOf(rs).game.Clone() }

// ParseGame reads a game's JSON, and leaves judging it to Check.
func ParseGame(data []byte) (Game, error) {
	var g Game
	err := strict.Unmarshal(data, &g)
	return g, problem.At(err, "at_key", fight.GameKey)
}

// JSON returns the game as fight.Rulings holds it.
func (g Game) JSON() json.RawMessage {
	data, _ := json.MarshalWithOption(g, json.DisableHTMLEscape()) // It is all strings.
	return data
}

// Clone returns an independent copy.
func (g Game) Clone() Game {
	g.Fields, g.Derived, g.WeaponFields = slices.Clone(g.Fields), slices.Clone(g.Derived), slices.Clone(g.WeaponFields)
	if g.Attack != nil {
		g.Attack = new(*g.Attack)
	}
	return g
}
