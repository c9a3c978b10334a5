package table

import (
	"errors"
	"slices"
	"strings"

	"riposte/engine/dice"
	"riposte/engine/fight"
)

// field deals what is typed for one roller out to their rolls in a step, and never to anyone else's.
type field struct {
	rest string
	// asked is where it starts. From there it goes on only to what the GM can foresee,
	// so "12 4" is a blow and its damage. Without it, every roll is dealt in turn, as in a grid.
	asked Need
	// leftToApp has the app roll what is not typed.
	leftToApp bool
	pause     pause

	// taken are the rolls that it has made, and last the text of the latest that it tried.
	taken []dice.Roll
	last  string
	// lacking are the rolls that it had no text for. Partial and bad tell of the first, if its text could not be read.
	lacking []Need
	partial dice.Roll
	bad     error
}

// follows gives the kind of roll that may be typed after another.
var follows = map[dice.Kind]dice.Kind{
	dice.KindChance: dice.KindScore, dice.KindScore: dice.KindTotal, dice.KindCheck: dice.KindTotal, dice.KindTotal: dice.KindTotal,
}

func (f *field) wants(need Need) bool {
	switch {
	case f.asked.Key == "":
		return true
	case len(f.taken) == 0:
		return need.Key == f.asked.Key
	}
	return need.Request.Who == f.asked.Request.Who && need.Request.Kind == follows[f.taken[len(f.taken)-1].Kind]
}

// take reads a roll off the start of the text. The field may be nil.
func (f *field) take(need Need) (roll dice.Roll, text string, typed bool) {
	if f == nil || !f.wants(need) {
		return roll, "", false
	}
	if text, f.rest = need.Request.Cut(f.rest, f.asked.Key != ""); text != "" {
		f.last = text
		if roll, f.bad = need.Request.Read(text); f.bad == nil {
			f.taken = append(f.taken, roll)
			return roll, text, true
		}
		f.last, f.rest, f.partial = strings.TrimSpace(text+" "+f.rest), "", roll
	}
	f.lacking = append(f.lacking, need)
	return roll, "", false
}

func (f *field) mistyped() bool { return f.bad != nil || f.rest != "" }

// field returns the field of a step's one question. It asks for the first roll that the
// table makes, or else the first that is more than a preliminary, or none if none is
// left. The app's chances on the way are taken to succeed.
func (r *Rolls) field(s *fight.State, step fight.Step, text string, at pause) *field {
	source := &hopeful{Source: r.Source(s, MadeOnly)}
	source.pause = at
	_, _ = s.Try(step, source) // Only the rolls that it asks for matter.
	return &field{asked: source.asked, rest: strings.TrimSpace(text), pause: at}
}

type hopeful struct {
	*Source
	asked Need
}

func (h *hopeful) Roll(req dice.Request) (dice.Roll, error) {
	roll, err := h.Source.Roll(req)
	if err == nil || errors.Is(err, errPaused) {
		return roll, err
	}
	preliminary := req.Kind == dice.KindChance && !atTable(h.state, req.Who)
	if !preliminary || h.asked.Key == "" {
		h.asked = h.Needs[len(h.Needs)-1]
	}
	if preliminary {
		return dice.Roll{Request: req, Success: true}, nil
	}
	return roll, err
}

// deal tries a step with the dice that are made and those in the field.
func (r *Rolls) deal(s *fight.State, step fight.Step, f *field, reach Reach) (Attempt, []Slot) {
	source := r.Source(s, reach)
	source.pause = f.pause
	if f.asked.Key != "" {
		source.fields = map[int]*field{f.asked.Request.Who: f}
	}
	a := source.try(step)
	// While a roll of the app's is still to come, so may be the use of the text.
	waits := a.Stuck && !atTable(s, a.Pending().Request.Who)
	if waits && f.last == "" && f.rest != "" {
		if roll, _, typed := f.take(f.asked); typed {
			f.partial = roll
		}
	}
	a.Partial, a.Bad = f.partial, f.bad
	if !waits {
		a.Spare = f.rest
	}
	return a, source.made
}

// Preview tries a step with the rolls that are made and the text of the dice
// field. The app rolls nothing.
func (r *Rolls) Preview(s *fight.State, step fight.Step, text string) Attempt {
	a, _ := r.deal(s, step, r.field(s, step, text, afterOwn), MadeOnly)
	return a
}

// Enter makes the typed rolls and those of the app, as far as they go; with
// forThem, also those of the player who is asked. It returns the dice as they
// then are, and the text that stays in the field: all of it, if any part found no use.
func (r *Rolls) Enter(s *fight.State, step fight.Step, text string, forThem bool) (next Rolls, left string, _ Attempt) {
	return r.enter(s, step, text, forThem, afterOwn)
}

func (r *Rolls) enter(s *fight.State, step fight.Step, text string, forThem bool, at pause) (next Rolls, left string, _ Attempt) {
	r.calls()
	f := r.field(s, step, text, at)
	f.leftToApp = forThem
	a, made := r.deal(s, step, f, AppOnly)
	if f.mistyped() {
		return r.with(slices.DeleteFunc(made, func(s Slot) bool { return s.Text != "" })), text, a
	}
	return r.with(made), "", a
}
