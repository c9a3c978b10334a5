package table

import (
	"errors"
	"fmt"
	"hash/fnv"
	"slices"
	"strings"

	"riposte/engine"
	"riposte/engine/dice"
	"riposte/engine/problem"
	"riposte/engine/typed"
)

// Rolls holds the dice of one action. The app's dice follow from the seed and
// from whose roll it is, so however often the action is tried, or declared
// again, they stay the same.
type Rolls struct {
	Seed  uint64 `json:"seed"`
	Slots []Slot `json:"slots,omitempty"`
}

// Slot is one roll.
type Slot struct {
	Key string `json:"key"`
	// Text is what was typed; a slot that is Made with none is the app's roll.
	Text string `json:"text,omitempty"`
	Made bool   `json:"made,omitempty"`
}

// NewRolls returns fresh dice.
func (t *Table) NewRolls() *Rolls { return &Rolls{Seed: t.Seed()} }

// Slot returns the slot with a key, adding it if it is new.
func (r *Rolls) Slot(key string) *Slot {
	i := slices.IndexFunc(r.Slots, func(s Slot) bool { return s.Key == key })
	if i < 0 {
		i, r.Slots = len(r.Slots), append(r.Slots, Slot{Key: key})
	}
	return &r.Slots[i]
}

func (r *Rolls) find(key string) Slot {
	for _, s := range r.Slots {
		if s.Key == key {
			return s
		}
	}
	return Slot{}
}

// with returns a copy that has further rolls.
func (r *Rolls) with(made []Slot) Rolls {
	next := Rolls{Seed: r.Seed, Slots: slices.Clone(r.Slots)}
	for _, s := range made {
		*next.Slot(s.Key) = s
	}
	return next
}

// Reopen takes back the last of these rolls if it was typed, and returns its
// text. One that the app made stays, and so do those before it.
func (r *Rolls) Reopen(needs []Need) (text string) {
	for _, need := range slices.Backward(needs) {
		slot := r.find(need.Key)
		if !slot.Made {
			continue
		}
		if slot.Text != "" {
			*r.Slot(need.Key) = Slot{Key: need.Key}
		}
		return slot.Text
	}
	return ""
}

// AnyMade reports whether any of these rolls has been made.
func (r *Rolls) AnyMade(needs []Need) bool {
	return slices.ContainsFunc(needs, func(n Need) bool { return r.find(n.Key).Made })
}

// Reach says which rolls that are not yet made an attempt may make.
type Reach int

// The reaches.
const (
	// MadeOnly makes none: it shows what is known so far.
	MadeOnly Reach = iota
	// AppOnly makes those of the combatants for whom the app rolls.
	AppOnly
	// Every makes them all, from their slots' texts or else by the app.
	Every
)

// Need is a roll that a step takes.
type Need struct {
	Key     string
	Request dice.Request
}

// Attempt is a step tried as far as its dice go.
type Attempt struct {
	Trial engine.Trial
	// Needs lists the rolls asked for, in order. If Stuck, the last was not answered.
	Needs   []Need
	Stuck   bool
	Refusal error
	// Partial is the typed roll that the trial lacks: one that is unfinished, or
	// that waits behind a roll of the app's. Bad is why it cannot be read.
	Partial dice.Roll
	Bad     error
	// Spare is the typed text that no roll takes.
	Spare string
}

// Complete reports whether the trial can be committed.
func (a Attempt) Complete() bool { return a.Refusal == nil && !a.Stuck && a.Spare == "" }

// Pending returns the roll that the attempt is stuck on.
func (a Attempt) Pending() Need { return a.Needs[len(a.Needs)-1] }

// Known lists the rolls that are made or typed, for the odds.
func (a Attempt) Known() []dice.Roll {
	known := a.Trial.Entry.Rolls()
	if a.Partial.Typed && a.Bad == nil {
		known = append(known, a.Partial)
	}
	return known
}

// Try works a step out with these dice, and changes nothing.
func (r *Rolls) Try(s *engine.State, step engine.Step, reach Reach) Attempt {
	return r.Source(s, reach).try(step)
}

// Source answers requests from an action's dice, and lists them.
type Source struct {
	Needs []Need
	keys  Keys
	rolls *Rolls
	state *engine.State
	reach Reach
	// field holds typed dice that are not yet made; it may be nil.
	field *field
	// made lists the rolls that this try has added.
	made []Slot
}

// Source returns the dice as a dice.Source, for one try of a step.
func (r *Rolls) Source(s *engine.State, reach Reach) *Source {
	return &Source{keys: Keys{}, rolls: r, state: s, reach: reach}
}

func (s *Source) try(step engine.Step) Attempt {
	trial, err := s.state.Try(step, s)
	a := Attempt{Trial: trial, Needs: s.Needs}
	if missing := (*engine.MissingRoll)(nil); errors.As(err, &missing) {
		a.Stuck = true
	} else {
		a.Refusal = err
	}
	return a
}

// Keys names each roll of a step by who makes it, why, and how often so far.
type Keys map[dice.Ask]int

// Next returns the key of the next such roll.
func (k Keys) Next(ask dice.Ask) string {
	ask.For = 0 // It is not in the key, so it must not part the count.
	k[ask]++
	return fmt.Sprint("dice.", ask.Who, ".", ask.Why, ".", k[ask])
}

var errRollNeeded = problem.New("roll_needed")

// Roll implements dice.Source.
func (s *Source) Roll(req dice.Request) (dice.Roll, error) {
	need := Need{s.keys.Next(req.Ask), req}
	s.Needs = append(s.Needs, need)
	slot := s.rolls.find(need.Key)
	if slot.Made || s.reach == Every {
		// Typed dice that no longer fit, as after a new modifier, are asked for again.
		if roll, err := s.rolls.read(need, slot.Text); err == nil || s.reach == Every {
			return roll, err
		}
	}
	text, given := s.field.take(need)
	if !given && (s.reach == MadeOnly || atTable(s.state, req.Who) && !s.field.leftToApp(req.Who)) {
		return dice.Roll{}, errRollNeeded
	}
	roll, err := s.rolls.read(need, text)
	if err != nil {
		s.field.partial, s.field.bad = roll, err
		return roll, err
	}
	s.made = append(s.made, Slot{Key: need.Key, Text: text, Made: true})
	return roll, nil
}

func atTable(s *engine.State, who int) bool { return s.Has(who) && s.Combatants[who].RollsAtTable() }

// A GM may answer in any of the three languages, whichever the app is in.
var (
	yesWords = []string{"y", "yes", "o", "oui", "はい"}
	noWords  = []string{"n", "no", "non", "いいえ"}
)

// read makes a roll from its text, or by the app if there is none.
func (r *Rolls) read(need Need, text string) (dice.Roll, error) {
	if strings.TrimSpace(text) != "" {
		return readTyped(need.Request, text)
	}
	stream := fnv.New64()
	stream.Write([]byte(need.Key))
	return dice.NewRandom(r.Seed, stream.Sum64()).Roll(need.Request)
}

func readTyped(req dice.Request, text string) (dice.Roll, error) {
	switch word := typed.Fold(text); {
	case slices.Contains(yesWords, word):
		text = "+"
	case slices.Contains(noWords, word):
		text = "-"
	}
	roll, err := req.Read(text)
	// Against a score, players call the total of their dice, and 14 is no face of a d10.
	if req.Under() && req.Sides == 0 && len(roll.Faces) == 0 && problem.Has(err, "impossible_face") {
		if total, notTotal := req.Read("=" + text); notTotal == nil {
			return total, nil
		}
	}
	return roll, err
}
