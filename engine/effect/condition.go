package effect

import (
	"cmp"
	"strconv"

	"riposte/engine/dice"
	"riposte/engine/problem"
)

// Applies says which rolls a condition modifies.
type Applies string

// OnAll is every roll but initiative.
const (
	OnAll        Applies = "all"
	OnAttack     Applies = "attack"
	OnDefence    Applies = "defence"
	OnInitiative Applies = "initiative"
)

// AllApplies lists the values of Applies, the default first.
func AllApplies() []Applies { return []Applies{OnAll, OnAttack, OnDefence, OnInitiative} }

// Condition is what a named state does to its bearer for as long as it lasts.
type Condition struct {
	Name string `json:"name,omitempty"`
	// Label and Value are those of one that the game lists, whose key is its Name.
	Label string `json:"label,omitempty"`
	Value int    `json:"value,omitempty"`
	// Counted is set on one whose value the game's triggers count, so that 1 is worth saying.
	Counted  bool    `json:"counted,omitempty"`
	Modifier int     `json:"modifier,omitempty"`
	Applies  Applies `json:"applies,omitempty"`
	// Damage or Healing applies as each turn ends.
	Damage  *dice.Formula `json:"damage,omitempty"`
	Healing *dice.Formula `json:"healing,omitempty"`
}

// Called is its label, or else its name.
func (c Condition) Called() string { return cmp.Or(c.Label, c.Name) }

// Title is what it is called, with its value if that says more.
func (c Condition) Title() string {
	if c.Value > 1 || c.Counted && c.Value == 1 {
		return c.Called() + " " + strconv.Itoa(c.Value)
	}
	return c.Called()
}

// Hurts reports whether it is bad for its bearer.
func (c Condition) Hurts() bool { return c.Damage != nil || c.Modifier < 0 }

// Ticks reports whether it harms or heals as each turn ends.
func (c Condition) Ticks() bool { return c.Damage != nil || c.Healing != nil }

// Modifies reports whether its modifier goes on a kind of roll.
func (c *Condition) Modifies(on Applies) bool {
	return c.Applies == on || (c.Applies == OnAll || c.Applies == "") && on != OnInitiative
}

// Check fails on one that both harms and heals.
func (c Condition) Check() error {
	if c.Damage != nil && c.Healing != nil {
		return problem.New("harms_and_heals")
	}
	return nil
}
