package table

import (
	"slices"
	"strconv"
	"strings"

	"riposte/engine"
	"riposte/engine/dice"
	"riposte/engine/problem"
	"riposte/engine/typed"
)

// field deals the text of the dice field out to a step's rolls. It starts at
// the roll that is asked for. What follows a roll against a score goes on to the same
// roller's attack or damage, so "12 4" is a d20 and its damage, and is never
// taken for a roll that the GM did not foresee.
type field struct {
	asked Need
	rest  string
	last  *dice.Request
	// words counts those that have gone to rolls against a score.
	words int
	// forThem has the app roll for whoever is asked.
	forThem bool
	partial dice.Roll
	bad     error
}

func (f *field) leftToApp(who int) bool { return f != nil && f.forThem && who == f.asked.Request.Who }

func (f *field) wants(need Need) bool {
	if f.last == nil {
		return need.Key == f.asked.Key
	}
	follows := map[dice.Kind]dice.Kind{dice.KindChance: dice.KindScore, dice.KindScore: dice.KindTotal}
	return need.Request.Who == f.last.Who && need.Request.Kind == follows[f.last.Kind]
}

func (f *field) take(need Need) (text string, given bool) {
	if f == nil || f.rest == "" || !f.wants(need) {
		return "", false
	}
	f.last = &need.Request
	if !need.Request.Under() {
		text, f.rest = f.rest, ""
		return text, true
	}
	text, f.rest = firstRoll(need, separators.Replace(f.rest))
	f.words += len(strings.Fields(text))
	return text, text != ""
}

// firstRoll cuts a text after its shortest start that makes a roll. If none does, it is all that roll's.
func firstRoll(need Need, text string) (roll, rest string) {
	text = strings.TrimSpace(text)
	req := need.Request
	first, after, _ := strings.Cut(text, " ")
	if req.Chooses() {
		// Only a space tells where a player chose to stop.
		return first, strings.TrimSpace(after)
	}
	// A check's faces may be typed with nothing between them.
	byDigit := req.Kind == dice.KindCheck && req.NextSides(nil) <= 9 && !strings.Contains(first, "/")
	for end := 1; end <= len(text); end++ {
		if !byDigit && end < len(text) && text[end] != ' ' {
			continue
		}
		if _, err := readTyped(req, text[:end]); !unfinished(err) {
			return text[:end], strings.TrimSpace(text[end:])
		}
	}
	return text, ""
}

func unfinished(err error) bool {
	return problem.Has(err, "check_unfinished") || problem.Has(err, "too_few_dice")
}

var separators = strings.NewReplacer(",", " ", ";", " ")

// ask returns the roll that the field is for: the first that the table makes,
// or else the first that is more than a preliminary. It is empty if none is
// left. The app's chances on the way are taken to succeed.
func (r *Rolls) ask(s *engine.State, step engine.Step) Need {
	source := &hopeful{Source: r.Source(s, MadeOnly)}
	_, _ = s.Try(step, source) // Only the rolls that it asks for matter.
	if len(source.unmade) == 0 {
		return Need{}
	}
	if last := source.unmade[len(source.unmade)-1]; source.stopped {
		return last
	}
	return source.unmade[0]
}

type hopeful struct {
	*Source
	unmade  []Need
	stopped bool
}

func (h *hopeful) Roll(req dice.Request) (dice.Roll, error) {
	roll, err := h.Source.Roll(req)
	if err == nil {
		return roll, nil
	}
	h.unmade = append(h.unmade, h.Needs[len(h.Needs)-1])
	if req.Kind == dice.KindChance && !atTable(h.state, req.Who) {
		return dice.Roll{Request: req, Success: true}, nil
	}
	h.stopped = true
	return roll, err
}

// deal tries a step with the dice that are made and those in the field.
func (r *Rolls) deal(s *engine.State, step engine.Step, f *field, reach Reach) (Attempt, []Slot) {
	source := r.Source(s, reach)
	source.field = f
	a := source.try(step)
	// While a roll of the app's is still to come, so may be the use of the text.
	waits := a.Stuck && !atTable(s, a.Pending().Request.Who)
	if waits && f.last == nil && f.bad == nil {
		if text, given := f.take(f.asked); given {
			f.partial, f.bad = r.read(f.asked, text)
		}
	}
	a.Partial, a.Bad = f.partial, f.bad
	if !waits && a.Bad == nil {
		a.Spare = f.rest
	}
	return a, source.made
}

func (r *Rolls) field(s *engine.State, step engine.Step, text string) *field {
	return &field{asked: r.ask(s, step), rest: typed.Narrow(text)}
}

// Preview tries a step with the rolls that are made and the text of the dice
// field. The app rolls nothing.
func (r *Rolls) Preview(s *engine.State, step engine.Step, text string) Attempt {
	a, _ := r.deal(s, step, r.field(s, step, text), MadeOnly)
	return a
}

// Enter makes the typed rolls and those of the app, as far as they go; with
// forThem, also those of the player who is asked. It returns the dice as they
// then are, and the text that stays in the field: all of it, if any part found no use.
func (r *Rolls) Enter(s *engine.State, step engine.Step, text string, forThem bool) (next Rolls, left string, _ Attempt) {
	f := r.field(s, step, text)
	f.forThem = forThem
	a, made := r.deal(s, step, f, AppOnly)
	if a.Bad != nil || a.Spare != "" {
		return r.with(slices.DeleteFunc(made, func(s Slot) bool { return s.Text != "" })), text, a
	}
	return r.with(made), "", a
}

// RollText is a roll as it would be typed in its field.
func RollText(r dice.Roll) string {
	faces := make([]string, len(r.Faces))
	for i, face := range r.Faces {
		faces[i] = strconv.Itoa(face)
	}
	switch {
	case len(faces) > 0:
		return strings.Join(faces, " ")
	case r.Kind == dice.KindTotal || r.Summed:
		return "=" + strconv.Itoa(r.Value)
	case r.Kind == dice.KindCheck && r.Success:
		return strconv.Itoa(r.Value) + "/" + strconv.Itoa(r.Last) + "!"
	case r.Kind == dice.KindCheck:
		return strconv.Itoa(r.Value) + "/" + strconv.Itoa(r.Last)
	case r.Success:
		return "+"
	}
	return "-"
}
