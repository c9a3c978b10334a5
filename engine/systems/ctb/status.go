package ctb

import (
	"slices"

	"riposte/engine/fight"
	"riposte/engine/ground"
	"riposte/engine/sheet"
)

// Doing is the sort of an action. But for Recovering, it is the "do" of the
// step that declares it.
type Doing string

// The sorts of action.
const (
	Attacking  Doing = "attack"
	InStance   Doing = "stance"
	Waiting    Doing = "wait"
	Occupied   Doing = "other"
	Extracting Doing = "extract"
	Readying   Doing = "ready"
	Shielding  Doing = "take_shield"
	Recovering Doing = "recover"
	Using      Doing = "use"
	Moving     Doing = "move"
)

// Action is what a combatant is doing, from Start to End. With no Doing they are free.
type Action struct {
	Doing Doing        `json:"doing,omitempty"`
	Start sheet.Tenths `json:"start,omitempty"`
	End   sheet.Tenths `json:"end,omitempty"`
	// Landed is set once it has landed or been lost, until the instant is over.
	Landed bool `json:"landed,omitempty"`

	Kind   Kind `json:"kind,omitempty"`
	Target int  `json:"target,omitempty"`
	// Weapon, and Other with two weapons, are those it was declared with.
	Weapon  string  `json:"weapon,omitempty"`
	Other   string  `json:"other,omitempty"`
	Height  float64 `json:"height,omitempty"`
	RunUp   float64 `json:"run_up,omitempty"`
	Pace    Pace    `json:"pace,omitempty"`
	Bare    bool    `json:"bare,omitempty"`
	Downed  bool    `json:"downed,omitempty"`
	Riposte bool    `json:"riposte,omitempty"`
	// Waived is set if the ground cannot lose it.
	Waived bool `json:"waived,omitempty"`

	// To is the place of a move, and Way the length of a charge's or a dive's when it was declared.
	To  int           `json:"to,omitempty"`
	Way ground.Length `json:"way,omitempty"`

	Stance   Defence     `json:"stance,omitempty"`
	Reaction Defence     `json:"reaction,omitempty"`
	Hand     WeaponState `json:"hand,omitempty"`

	// Ability is the one being used, on the Status's Targets, and Modifier is for its check.
	Ability  string `json:"ability,omitempty"`
	Modifier int    `json:"modifier,omitempty"`
}

// lands reports whether the action has yet to land, when it ends.
func (a *Action) lands() bool {
	return !a.Landed && (a.Doing == Attacking || a.Doing == Extracting || a.Doing == Readying || a.Doing == Shielding || a.Doing == Using || a.Doing == Moving)
}

// Status is what a fight keeps about one combatant.
type Status struct {
	Action Action `json:"action"`
	// Last is the latest attack or stance that they declared.
	Last Action `json:"last"`
	// Repeat and Usual are their standing orders.
	Repeat bool    `json:"repeat,omitempty"`
	Usual  Defence `json:"usual,omitempty"`
	// LastDefence is the reaction that they chose last.
	LastDefence Defence `json:"last_defence,omitempty"`
	// Lodged lists the weapons that are stuck in their shield.
	Lodged []Lodging `json:"lodged,omitempty"`
	// Targets are those of the ability last declared. The slice is replaced, never changed.
	Targets []int `json:"targets,omitempty"`
	// Plan holds the steps that Planned returns, without their actor. The slice is replaced, never changed.
	Plan []string `json:"plan,omitempty"`
}

// Lodging is a weapon in another's shield.
type Lodging struct {
	Owner  int    `json:"owner"`
	Weapon string `json:"weapon"`
	FF     int    `json:"ff"`
}

// CopyFrom implements fight.Status.
func (s *Status) CopyFrom(from fight.Status) {
	lodged := s.Lodged[:0]
	*s = *from.(*Status)
	s.Lodged = append(lodged, s.Lodged...)
}

// Cushion implements fight.Status.
func (*Status) Cushion() *int { return nil }

// Equal implements fight.Status.
func (s *Status) Equal(other fight.Status) bool {
	o := other.(*Status)
	return s.Action == o.Action && s.Last == o.Last && s.Repeat == o.Repeat && s.Usual == o.Usual &&
		s.LastDefence == o.LastDefence && slices.Equal(s.Lodged, o.Lodged) && slices.Equal(s.Targets, o.Targets) && slices.Equal(s.Plan, o.Plan)
}

// StatusOf returns the status of a combatant of this system.
func StatusOf(c *fight.Combatant) *Status { return c.Status.(*Status) }

// fighter is one combatant, as the rules read them.
type fighter struct {
	who int
	*Stats
	*Status
}

func fighterAt(s *fight.State, who int) fighter {
	c := &s.Combatants[who]
	return fighter{who, StatsOf(&c.Sheet), StatusOf(c)}
}

func (f fighter) busy() bool { return f.Action.Doing != "" && f.Action.Doing != Waiting }

func (f fighter) committed(now tenths) bool {
	return f.Action.Doing == Recovering || f.Action.Doing == Attacking && f.Action.End == now
}
