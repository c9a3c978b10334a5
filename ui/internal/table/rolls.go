package table

import (
	"errors"
	"fmt"
	"hash/fnv"
	"slices"
	"strings"

	"riposte/engine/dice"
	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/story"
)

// Rolls holds the dice of one action. The app's dice follow from the seed and
// from whose roll it is, so however often the action is tried, or declared
// again, they stay the same.
type Rolls struct {
	Seed  uint64 `json:"seed"`
	Slots []Slot `json:"slots,omitempty"`
	// Calls is shared by all copies, so that going back from the grid of checks loses nothing.
	Calls *Calls `json:"calls,omitempty"`
}

// Calls is what has been called in the grid of checks.
type Calls struct {
	Answers
	// Ruled holds the outcomes that the GM has given, by the key of each check's roll.
	Ruled map[string]string `json:"ruled,omitempty"`
}

func (r *Rolls) calls() *Calls {
	if r.Calls == nil {
		r.Calls = &Calls{}
	}
	return r.Calls
}

func (r *Rolls) ruling(need Need) string {
	if r.Calls == nil {
		return ""
	}
	return r.Calls.Ruled[need.Key]
}

// rule gives a check an outcome, or with none leaves it to the dice.
func (r *Rolls) rule(need Need, outcome string) {
	if r.calls().Ruled == nil {
		r.Calls.Ruled = map[string]string{}
	}
	r.Calls.Ruled[need.Key] = outcome
}

// Slot is one roll.
type Slot struct {
	Key string `json:"key"`
	// Text is what was typed; a slot that is Made with none is the app's roll, or else old.
	Text string `json:"text,omitempty"`
	Made bool   `json:"made,omitempty"`
	// old is a roll of the log that has not been retyped.
	old *dice.Roll
}

// NewRolls returns fresh dice.
func (t *Table) NewRolls() *Rolls { return &Rolls{Seed: t.Seed()} }

// Recall takes up the rolls that a step was played with, in the state before it.
func (r *Rolls) Recall(s *fight.State, step fight.Step, rolls []dice.Roll) {
	_, _ = s.Try(step, &recalled{rolls}) // It only learns what each was for, which the log does not hold.
	counts := counter{}
	for _, roll := range rolls {
		need := counts.next(roll.Request)
		r.set(Slot{Key: need.Key, Made: true, old: &roll})
		if roll.Outcome != "" {
			r.rule(need, roll.Outcome)
		}
	}
}

// recalled answers with old rolls in their order, and gives each its purpose.
type recalled struct{ rolls []dice.Roll }

func (r *recalled) Roll(req dice.Request) (dice.Roll, error) {
	if len(r.rolls) == 0 || r.rolls[0].Ask != req.Ask {
		return dice.Roll{}, errRollNeeded
	}
	roll := &r.rolls[0]
	roll.Purpose, r.rolls = req.Purpose, r.rolls[1:]
	return roll.Refit(req)
}

// WasTyped reports whether a roll was typed, be it one that is recalled.
func (r *Rolls) WasTyped(need Need) bool {
	slot := r.find(need.Key)
	return slot.Text != "" || slot.old != nil && slot.old.Typed
}

func (r *Rolls) set(slot Slot) {
	if i := slices.IndexFunc(r.Slots, func(s Slot) bool { return s.Key == slot.Key }); i >= 0 {
		r.Slots[i] = slot
	} else {
		r.Slots = append(r.Slots, slot)
	}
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
	next := Rolls{Seed: r.Seed, Slots: slices.Clone(r.Slots), Calls: r.Calls}
	for _, s := range made {
		next.set(s)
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
			r.set(Slot{Key: need.Key})
		}
		return slot.Text
	}
	return ""
}

// AnyMade reports whether any of these rolls has been made.
func (r *Rolls) AnyMade(needs []Need) bool {
	return slices.ContainsFunc(needs, func(n Need) bool { return r.find(n.Key).Made })
}

// read makes a roll from its slot, or by the app if that is empty.
func (r *Rolls) read(need Need, slot Slot) (dice.Roll, error) {
	switch {
	case slot.old != nil:
		return slot.old.Refit(need.Request)
	case strings.TrimSpace(slot.Text) != "":
		return need.Request.Read(slot.Text)
	}
	stream := fnv.New64()
	stream.Write([]byte(need.Key))
	return dice.NewRandom(r.Seed, stream.Sum64()).Roll(need.Request)
}

// Need is a roll that a step takes. Its Key names it by who makes it, why, on whom if it is an effect's, and which such roll it is.
type Need struct {
	Key     string
	Request dice.Request
	nth     int
}

type counter map[string]int

func (c counter) next(req dice.Request) Need {
	kind := fmt.Sprint("dice.", req.Who, ".", req.Why, ".")
	if req.On != 0 {
		kind += fmt.Sprint(req.On, ".", req.Cause, ".")
	}
	c[kind]++
	return Need{fmt.Sprint(kind, c[kind]), req, c[kind]}
}

// Reach says which rolls that are not yet made an attempt may make.
type Reach int

// The reaches.
const (
	// MadeOnly makes none: it shows what is known so far.
	MadeOnly Reach = iota
	// AppOnly makes nobody's, and those of the combatants for whom the app rolls.
	AppOnly
	// Every makes them all, from their slots' texts or else by the app.
	Every
)

// Attempt is a step tried as far as its dice go.
type Attempt struct {
	Trial fight.Trial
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
	// Paused is set if the trial has stopped short of effects whose dice are left to Finish.
	Paused bool
}

// Complete reports whether the dialog has all its dice. Unless it is Paused, the trial can then be committed.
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

// DiceOf returns the rolls that a combatant has shown, one that is still being typed included.
func (a Attempt) DiceOf(who int) []dice.Roll {
	partial := a.Partial
	if a.Bad != nil {
		partial.Last = 0 // It has no LN yet.
	}
	return slices.DeleteFunc(append(a.Trial.Entry.Rolls(), partial), func(r dice.Roll) bool { return r.Who != who || len(r.Faces) == 0 })
}

// Sum returns the last sum of a combatant's with one of these labels.
func (a Attempt) Sum(who int, labels ...string) (total int, found bool) {
	for _, d := range a.Trial.Entry.Details {
		if d.Sum != nil && d.Sum.Who == who && slices.Contains(labels, d.Sum.Label) {
			total, found = d.Sum.Total, true
		}
	}
	return total, found
}

// Loss returns the HP that a combatant loses, once nothing is left to roll.
func (a Attempt) Loss(who int) (loss int) {
	for _, change := range a.Trial.Entry.HP {
		if change.Who == who && a.Complete() {
			loss += change.From - change.To
		}
	}
	return loss
}

// Option tells players of a defence, with the roll that it would have the defender make next.
func (a Attempt) Option(name string, defender int) story.Option {
	if a.Stuck && a.Pending().Request.Who == defender {
		return story.Option{Name: name, Roll: a.Pending().Request}
	}
	return story.Option{Name: name}
}

// Try works a step out with these dice, and changes nothing.
func (r *Rolls) Try(s *fight.State, step fight.Step, reach Reach) Attempt {
	return r.Source(s, reach).try(step)
}

// Source answers requests from an action's dice, and lists them.
type Source struct {
	Needs  []Need
	counts counter
	rolls  *Rolls
	state  *fight.State
	reach  Reach
	// fields hold the typed dice that are not yet made, by roller.
	fields map[int]*field
	// made lists the rolls that this try has added.
	made []Slot
	// pause says which rolls of effects are left to Finish, and begun is set once any other roll has been asked for.
	pause pause
	begun bool
	// deferred is set once a survey has made up a roll that the table owes to an effect.
	deferred bool
}

type pause int

const (
	never pause = iota
	// afterOwn leaves those that come after the action's own dice, and atCheck any check as well.
	afterOwn
	atCheck
)

func (s *Source) pauses(need Need, f *field) bool {
	req := need.Request
	if req.On == 0 || s.pause == never {
		return false
	}
	if req.Check != "" {
		return s.begun || s.pause == atCheck
	}
	return s.begun && (f == nil || f.rest == "" || !f.wants(need))
}

// Source returns the dice as a dice.Source, for one try of a step.
func (r *Rolls) Source(s *fight.State, reach Reach) *Source {
	return &Source{counts: counter{}, rolls: r, state: s, reach: reach}
}

func (s *Source) try(step fight.Step) Attempt {
	trial, err := s.state.Try(step, s)
	a := Attempt{Trial: trial, Needs: s.Needs}
	if errors.Is(err, errPaused) {
		a.Paused, a.Needs = true, a.Needs[:len(a.Needs)-1]
	} else if missing := (*fight.MissingRoll)(nil); errors.As(err, &missing) {
		a.Stuck = true
	} else {
		a.Refusal = err
	}
	return a
}

var (
	errRollNeeded = problem.New("roll_needed")
	errPaused     = errors.New("paused")
)

// Roll implements dice.Source.
func (s *Source) Roll(req dice.Request) (dice.Roll, error) {
	need := s.counts.next(req)
	s.Needs, s.begun = append(s.Needs, need), s.begun || req.On == 0
	roll, err := s.answer(need)
	roll.Outcome = s.rolls.ruling(need)
	return roll, err
}

func (s *Source) answer(need Need) (dice.Roll, error) {
	req := need.Request
	if slot := s.rolls.find(need.Key); slot.Made || slot.Text != "" {
		// Typed dice that no longer fit, as after a new modifier, are asked for again.
		if roll, err := s.rolls.read(need, slot); err == nil || s.reach == Every {
			return roll, err
		}
	}
	if roll, certain := req.Certain(); certain {
		return roll, nil
	}
	f := s.fields[req.Who]
	if s.pauses(need, f) {
		return dice.Roll{}, errPaused
	}
	if s.reach == Every && s.fields != nil && req.On != 0 {
		// A row's text is for the rolls that its player can foresee.
		s.Needs, s.deferred = s.Needs[:len(s.Needs)-1], s.deferred || atTable(s.state, req.Who)
		return s.rolls.read(need, Slot{})
	}
	if roll, text, typed := f.take(need); typed {
		s.made = append(s.made, Slot{Key: need.Key, Text: text, Made: true})
		return roll, nil
	}
	if s.reach != Every && (s.reach == MadeOnly || f != nil && f.bad != nil || atTable(s.state, req.Who) && (f == nil || !f.leftToApp)) {
		return dice.Roll{}, errRollNeeded
	}
	s.made = append(s.made, Slot{Key: need.Key, Made: true})
	return s.rolls.read(need, Slot{})
}

// atTable is false for Nobody, whose rolls are the app's.
func atTable(s *fight.State, who int) bool { return s.Has(who) && s.Combatants[who].RollsAtTable() }
