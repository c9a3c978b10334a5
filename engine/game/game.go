// Package game is the rules that a GM writes: a sheet's fields, conditions,
// triggers and tables in any system, and the checks and the attack of a whole
// game. It judges them, and compiles them and the effects on sheets for a fight to run.
package game

import (
	"cmp"

	"github.com/goccy/go-json"

	"riposte/engine/effect"
	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/strict"
)

// Limits of a game.
const (
	MaxFields       = 200
	MaxWeaponFields = 50
	MaxDerived      = 100
	MaxConditions   = 200
	MaxTriggers     = 50
	MaxChecks       = 100
	MaxTables       = 500
	MaxRows         = 1000
	// MaxChoices is the most marks or defences of an attack, and outcomes of a check.
	MaxChoices = 20
)

// Key is where rulings and scripts hold a game.
const Key = "game"

// Game is the GM's definition, as it is written. Check says what is wrong with one.
type Game struct {
	Name         string            `json:"name,omitempty"`
	Words        *Words            `json:"words,omitempty"`
	Fields       []sheet.GameField `json:"fields,omitempty"`
	Derived      []Derived         `json:"derived,omitempty"`
	WeaponFields []sheet.GameField `json:"weapon_fields,omitempty"`
	// DamageTypes are those to offer. A sheet holds the Title of one, or any other word.
	DamageTypes []DamageType `json:"damage_types,omitempty"`
	// LeastHP is the floor of harm, if there is one.
	LeastHP Text `json:"least_hp,omitempty"`
	// Initiative left empty is 0 for everyone.
	Initiative Text  `json:"initiative,omitempty"`
	Order      Order `json:"order,omitempty"`
	Turns      Turns `json:"turns,omitempty"`
	// Attack is nil in a game that leaves attacks to the table.
	Attack     *Attack          `json:"attack,omitempty"`
	Checks     []Check          `json:"checks,omitempty"`
	Conditions []Condition      `json:"conditions,omitempty"`
	Triggers   []effect.Trigger `json:"triggers,omitempty"`
	Tables     []Table          `json:"tables,omitempty"`
}

// Words are what its players say in place of ours. Any may be empty, and Turns is then Turn with an s.
type Words struct {
	Turn   string `json:"turn,omitempty"`
	Turns  string `json:"turns,omitempty"`
	Go     string `json:"go,omitempty"`
	Better string `json:"better,omitempty"`
	Worse  string `json:"worse,omitempty"`
}

// Text is a formula or a default: a string, which JSON may give as a number.
type Text = strict.Text

// Derived is a value worked out, with no dice, from the fields and from earlier ones.
type Derived struct {
	Key     string `json:"key"`
	Label   string `json:"label,omitempty"`
	Formula Text   `json:"formula"`
}

// DamageType is one that the game knows. An import that reads its Key writes its Title.
type DamageType struct {
	Key   string `json:"key"`
	Label string `json:"label,omitempty"`
}

// Attack is the formulas of an attack. It has a Defence, or Defences to choose from, or neither.
type Attack struct {
	Roll Text `json:"roll"`
	// Better left empty has two rolls judged by what they bring the attacker.
	Better   Direction `json:"better,omitempty"`
	Defence  Text      `json:"defence,omitempty"`
	Defences []Defence `json:"defences,omitempty"`
	Marks    []Mark    `json:"marks,omitempty"`
	Hits     Text      `json:"hits"`
	Damage   Text      `json:"damage"`
}

// Direction says which of two rolls is the better.
type Direction string

// The directions.
const (
	High Direction = "high"
	Low  Direction = "low"
)

// Defence is one that a target may choose.
type Defence struct {
	Key   string `json:"key"`
	Label string `json:"label,omitempty"`
	Roll  Text   `json:"roll"`
}

// Mark is something that an attack's rolls may be, such as a critical. Its effects run last, hit or miss.
type Mark struct {
	Key     string      `json:"key"`
	Label   string      `json:"label,omitempty"`
	When    Text        `json:"when"`
	Effects effect.List `json:"effects,omitempty"`
}

// Check is a roll with named outcomes, the best first. Total left empty is the roll.
type Check struct {
	Key      string    `json:"key"`
	Label    string    `json:"label,omitempty"`
	Roll     Text      `json:"roll"`
	Total    Text      `json:"total,omitempty"`
	Outcomes []Outcome `json:"outcomes"`
}

// Outcome is that of a check if it is the first whose When holds, or else the last.
type Outcome struct {
	Key   string `json:"key"`
	Label string `json:"label,omitempty"`
	When  Text   `json:"when,omitempty"`
}

// The one check of a system that rolls in its own way, and its outcomes.
const (
	SystemCheck = "check"
	Success     = "success"
	Failure     = "failure"
)

// Condition is one that the game lists. It is borne with a value, which its formulas read as its key.
type Condition struct {
	Key      string         `json:"key"`
	Label    string         `json:"label,omitempty"`
	Modifier Text           `json:"modifier,omitempty"`
	Applies  effect.Applies `json:"applies,omitempty"`
	Damage   Text           `json:"damage,omitempty"`
	Healing  Text           `json:"healing,omitempty"`
	// Skips refuses the bearer's attacks, feints and uses.
	Skips bool `json:"skips,omitempty"`
	// Own is for the bearer's attacks, and Against for those on the bearer.
	Own     effect.Keep `json:"own,omitempty"`
	Against effect.Keep `json:"against,omitempty"`
	// Afar, if set, replaces Against for a weapon whose weapon.range is above 0.
	Afar     effect.Keep      `json:"afar,omitempty"`
	Triggers []effect.Trigger `json:"triggers,omitempty"`
	Length
}

// Length is how long a condition usually lasts, in the keys of the step that
// puts one on. It is proposed to a GM who picks the condition by hand. An effect heeds only Lasting.
type Length struct {
	Ends    string       `json:"ends,omitempty"`
	Turns   int          `json:"turns,omitempty"`
	Seconds sheet.Tenths `json:"seconds,omitempty"`
	Lasting bool         `json:"lasting,omitempty"`
}

// Table is one to roll on, or for formulas to read.
type Table struct {
	Key   string `json:"key"`
	Label string `json:"label,omitempty"`
	Roll  Text   `json:"roll,omitempty"`
	Rows  []Row  `json:"rows"`
}

// Row is for the results up to To that no row before it takes. Its Text may have formulas in braces.
type Row struct {
	To      int         `json:"to"`
	Text    string      `json:"text,omitempty"`
	Values  []int       `json:"values,omitempty"`
	Effects effect.List `json:"effects,omitempty"`
}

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

// Orders lists the orders, the default first.
func Orders() []Order { return []Order{HighFirst, LowFirst} }

// AllTurns lists the ways to take turns, the default first.
func AllTurns() []Turns { return []Turns{Fixed, Reroll, Sides, Free} }

// Title is the label, or else the key.
func (d DamageType) Title() string { return cmp.Or(d.Label, d.Key) }

// Title is the label, or else the key.
func (d Derived) Title() string { return cmp.Or(d.Label, d.Key) }

// Title is the label, or else the key.
func (d Defence) Title() string { return cmp.Or(d.Label, d.Key) }

// Title is the label, or else the key.
func (m Mark) Title() string { return cmp.Or(m.Label, m.Key) }

// Title is the label, or else the key.
func (c Check) Title() string { return cmp.Or(c.Label, c.Key) }

// Title is the label, or else the key.
func (o Outcome) Title() string { return cmp.Or(o.Label, o.Key) }

// Title is the label, or else the key.
func (c Condition) Title() string { return cmp.Or(c.Label, c.Key) }

// Title is the label, or else the key.
func (t Table) Title() string { return cmp.Or(t.Label, t.Key) }

// Says returns its words, which may be none.
func (g *Game) Says() Words { return *cmp.Or(g.Words, new(Words)) }

// Parse reads a game's JSON, and leaves judging it to Check.
func Parse(data []byte) (Game, error) {
	var g Game
	err := strict.Unmarshal(data, &g)
	return g, problem.AtKey(err, Key)
}

// JSON returns the game as rulings hold it.
func (g Game) JSON() json.RawMessage {
	data, _ := json.MarshalWithOption(g, json.DisableHTMLEscape()) // It is all text and numbers.
	return data
}

// Clone returns an independent copy.
func (g Game) Clone() (clone Game) {
	_ = json.Unmarshal(g.JSON(), &clone) // It reads what it wrote.
	return clone
}
