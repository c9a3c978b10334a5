package game

import (
	"bytes"
	"cmp"
	"slices"
	"sync/atomic"

	"github.com/goccy/go-json"

	"riposte/engine/dice"
	"riposte/engine/effect"
	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/valid"
)

// System is what a combat system lets a game be.
type System struct {
	// Schema describes its sheets under no game. Their numbers are names in formulas.
	Schema *sheet.Schema
	// Whole is set if the game gives the turns, the attack and the checks too.
	Whole bool
	// latest spares compiling a fight's game again at each undo.
	latest, plain atomic.Pointer[Rules]
}

// Bind returns the rules of a game's JSON, which may be nil, or its first fault.
func (s *System) Bind(text json.RawMessage) (*Rules, error) {
	if text == nil {
		return s.Plain(), nil
	}
	if last := s.latest.Load(); last != nil && bytes.Equal(last.text, text) {
		return last, nil
	}
	g, err := Parse(bytes.TrimSpace(text))
	if err != nil {
		return nil, err
	}
	rules, faults := s.compile(g)
	if faults != nil {
		return nil, faults[0].Located()
	}
	rules.text = slices.Clone(text)
	s.latest.Store(rules)
	return rules, nil
}

// Plain returns the rules under no game.
func (s *System) Plain() *Rules {
	if s.plain.Load() == nil {
		var g Game
		if s.Whole {
			g.Initiative = "d20"
		}
		rules, _ := s.compile(g)
		s.plain.CompareAndSwap(nil, rules)
	}
	return s.plain.Load()
}

// Rules is a game made ready to play. It never changes.
type Rules struct {
	Game   Game
	System *System
	Schema *sheet.Schema
	Slots  Layout

	// BlankWeapon holds the defaults of a weapon's fields, for one who has none.
	BlankWeapon sheet.Values
	// LeastHP is how low harm can take anyone.
	LeastHP    int
	Initiative *Formula
	// Attack is nil in a game that has none.
	Attack     *AttackRules
	Checks     []*CheckRules
	Conditions []*Listed
	Triggers   []Trigger
	Tables     []*TableRules

	text []byte
	// numbers are the system's own fields that formulas may name.
	numbers  []sheet.Field
	derived  []*dice.Expr
	lookups  []*dice.Table
	scopes   [siteCount]dice.Scope
	programs effect.Memo[source, *Program]
}

// AttackRules is an attack's formulas. Defences has one for each to choose from, or the only one, or none.
type AttackRules struct {
	Roll, Hits, Damage *dice.Expr
	Defences, Marks    []*dice.Expr
	// Reads is all that they read of the two sheets.
	Reads
	UsesModifier bool
}

// All lists the formulas.
func (a *AttackRules) All() []*dice.Expr {
	return slices.Concat([]*dice.Expr{a.Roll, a.Hits, a.Damage}, a.Defences, a.Marks)
}

// CheckRules is a check's formulas. It has none if the system rolls it.
type CheckRules struct {
	Check
	Rolled, Totalled *dice.Expr
	whens            []*dice.Expr
}

// The slots of a check's formulas.
const (
	ScoreSlot = iota
	NeedsSlot
	RollSlot
	TotalSlot
	CheckSlots
)

// Outcome returns the index of the outcome at these values.
func (c *CheckRules) Outcome(v dice.Values) (int, error) {
	for i, when := range c.whens {
		if when == nil {
			continue
		}
		if holds, err := when.Eval(v, nil); holds != 0 || err != nil {
			return i, InFormula(err, when)
		}
	}
	return len(c.Outcomes) - 1, nil
}

// AgainstScore reports whether its outcomes compare with the score, as those of a roll under a skill do.
func (c *CheckRules) AgainstScore() bool { return Uses(ScoreSlot, c.whens...) }

// OutcomeOf returns the index of the outcome with a key, or -1.
func (c *CheckRules) OutcomeOf(key string) int {
	return slices.IndexFunc(c.Outcomes, func(o Outcome) bool { return o.Key == key })
}

// Fails reports whether the outcome at an index is a failure: the one of that key or a worse, or else the last.
func (c *CheckRules) Fails(outcome int) bool {
	if first := c.OutcomeOf(Failure); first >= 0 {
		return outcome >= first
	}
	return outcome == len(c.Outcomes)-1
}

// ReadsScore reports whether the score has any say in the check.
func (c *CheckRules) ReadsScore() bool {
	return c.Rolled == nil || Uses(ScoreSlot, c.Rolled, c.Totalled) || Uses(ScoreSlot, c.whens...)
}

// Listed is a listed condition.
type Listed struct {
	Condition
	Runs                      []Trigger
	modifier, damage, healing *dice.Expr
	counted                   bool
}

// At returns what the condition does while it has a value.
func (l *Listed) At(value int) (c effect.Condition, err error) {
	c = effect.Condition{Name: l.Key, Label: l.Label, Value: value, Counted: l.counted, Applies: cmp.Or(l.Applies, effect.OnAll)}
	if l.modifier == nil && l.damage == nil && l.healing == nil {
		return c, nil
	}
	values := dice.Values{Numbers: []int{value}}
	bind := func(e *dice.Expr) *dice.Formula {
		if e == nil || err != nil {
			return nil
		}
		f, fault := e.Bind(values)
		err = InFormula(fault, e)
		return &f
	}
	if modifier := bind(l.modifier); modifier != nil {
		c.Modifier = modifier.Fixed
	}
	c.Damage, c.Healing = bind(l.damage), bind(l.healing)
	return c, err
}

// Trigger is one of the game's, or of a listed condition's.
type Trigger struct {
	effect.Trigger
	*Program
}

// TableRules is a table's formulas. Rolled is nil if it is only read at a given result.
type TableRules struct {
	Table
	Lookup *dice.Table
	Rolled *dice.Expr
	// Texts and Programs have an item for each row.
	Texts    [][]Piece
	Programs []*Program
}

// Piece is some of a row's text, and the formula in braces that follows it, if any.
type Piece struct {
	Text    string
	Formula *dice.Expr
}

// Listed returns the listed condition with a key, or nil.
func (r *Rules) Listed(key string) *Listed {
	for _, l := range r.Conditions {
		if l.Key == key {
			return l
		}
	}
	return nil
}

// Check returns the check with a key, or nil.
func (r *Rules) Check(key string) *CheckRules {
	if i := slices.IndexFunc(r.Checks, func(c *CheckRules) bool { return c.Key == key }); i >= 0 {
		return r.Checks[i]
	}
	return nil
}

// Table returns the table with a key, or nil.
func (r *Rules) Table(key string) *TableRules {
	if i := slices.IndexFunc(r.Tables, func(t *TableRules) bool { return t.Key == key }); i >= 0 {
		return r.Tables[i]
	}
	return nil
}

// InFormula names a formula as the place of an error, if there is one.
func InFormula(err error, e *dice.Expr) error {
	if err == nil {
		return nil
	}
	return problem.At(err, "game.in_formula", e)
}

// Uses reports whether any of the formulas, which may be nil, mentions a slot.
func Uses(slot int, formulas ...*dice.Expr) bool {
	return slices.ContainsFunc(formulas, func(e *dice.Expr) bool { return e != nil && e.Uses(slot) })
}

// DefenceOf returns the index of the attack's defence with a key. An empty key is the first.
func (r *Rules) DefenceOf(key string) (int, error) {
	var keys []string
	for i, d := range r.Game.attack().Defences {
		if keys = append(keys, d.Key); d.Key == key {
			return i, nil
		}
	}
	if key == "" {
		return 0, nil
	}
	return 0, problem.AtKey(valid.OneOf(key, keys), "defence")
}
