package table

import (
	"cmp"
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

// Slot is one roll's field.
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

// Reopen lets the last typed roll be typed again, and reports whether there was one.
func (r *Rolls) Reopen() bool {
	for i := len(r.Slots) - 1; i >= 0; i-- {
		if s := &r.Slots[i]; s.Made && s.Text != "" {
			s.Made = false
			return true
		}
	}
	return false
}

// Reach says which rolls that are not yet made an attempt may make.
type Reach int

// The reaches.
const (
	// MadeOnly makes none: it shows what is known so far.
	MadeOnly Reach = iota
	// AppOnly makes those of the combatants for whom the app rolls.
	AppOnly
	// Every makes them all, from their fields or else by the app.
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
}

// Complete reports whether the trial can be committed.
func (a Attempt) Complete() bool { return a.Refusal == nil && !a.Stuck }

// Pending returns the roll that the attempt is stuck on.
func (a Attempt) Pending() Need { return a.Needs[len(a.Needs)-1] }

// Try works a step out with these dice, and changes nothing.
func (r *Rolls) Try(s *engine.State, step engine.Step, reach Reach) Attempt {
	source := r.Source(s, reach)
	trial, err := s.Try(step, source)
	a := Attempt{Trial: trial, Needs: source.Needs}
	if missing := (*engine.MissingRoll)(nil); errors.As(err, &missing) {
		a.Stuck = true
	} else {
		a.Refusal = err
	}
	return a
}

// Source answers requests from an action's dice, and lists them.
type Source struct {
	Needs []Need
	keys  Keys
	rolls *Rolls
	state *engine.State
	reach Reach
}

// Source returns the dice as a dice.Source, for one try of a step.
func (r *Rolls) Source(s *engine.State, reach Reach) *Source {
	return &Source{keys: Keys{}, rolls: r, state: s, reach: reach}
}

// Keys names each roll of a step by who makes it, why, and how often so far.
type Keys map[dice.Ask]int

// Next returns the key of the next such roll.
func (k Keys) Next(ask dice.Ask) string {
	k[ask]++
	return fmt.Sprint("dice.", ask.Who, ".", ask.Why, ".", k[ask])
}

// Roll implements dice.Source.
func (s *Source) Roll(req dice.Request) (dice.Roll, error) {
	key := s.keys.Next(req.Ask)
	s.Needs = append(s.Needs, Need{key, req})
	slot := *s.rolls.Slot(key)
	byApp := slot.Text == "" && (!s.state.Has(req.Who) || !s.state.Combatants[req.Who].RollsAtTable())
	switch {
	case !slot.Made && s.reach != Every && (s.reach == MadeOnly || !byApp):
		return dice.Roll{}, problem.New("roll_needed")
	case strings.TrimSpace(slot.Text) != "":
		return read(req, slot.Text)
	}
	stream := fnv.New64()
	stream.Write([]byte(key))
	return dice.NewRandom(s.rolls.Seed, stream.Sum64()).Roll(req)
}

// A GM may answer in any of the three languages, whichever the app is in.
var (
	yesWords = []string{"y", "yes", "o", "oui", "はい"}
	noWords  = []string{"n", "no", "non", "いいえ"}
)

func read(req dice.Request, text string) (dice.Roll, error) {
	if word := typed.Fold(text); slices.Contains(yesWords, word) {
		text = "+"
	} else if slices.Contains(noWords, word) {
		text = "-"
	}
	return req.Read(text)
}

// Advance makes the pending roll from its field, or by the app if that is
// empty, and then those that follow if they are the app's or were typed ahead.
// What is typed after a single die goes on to the next roll, so "12 4" is a
// d20 and its damage.
func (r *Rolls) Advance(s *engine.State, step engine.Step) Attempt {
	a, rest := r.Try(s, step, MadeOnly), ""
	for first := true; a.Stuck; first = false {
		need := a.Pending()
		slot := r.Slot(need.Key)
		if slot.Text = cmp.Or(rest, slot.Text); slot.Text == "" && !first {
			break
		}
		text, after := splitDie(need.Request, slot.Text)
		if _, err := read(need.Request, text); text != "" && err != nil {
			return a
		}
		slot.Text, slot.Made, rest = text, true, after
		a = r.Try(s, step, AppOnly)
		for i, made := range a.Needs {
			if !a.Stuck || i < len(a.Needs)-1 {
				r.Slot(made.Key).Made = true
			}
		}
	}
	return a
}

func splitDie(req dice.Request, text string) (die, rest string) {
	if req.Sides == 0 {
		return strings.TrimSpace(text), ""
	}
	die, rest, _ = strings.Cut(strings.ReplaceAll(typed.Narrow(text), ",", " "), " ")
	return die, strings.TrimSpace(rest)
}
