package dice

import (
	"bytes"
	"strconv"

	"github.com/goccy/go-json"

	"riposte/engine/internal/jsontext"
	"riposte/engine/problem"
	"riposte/engine/typed"
)

const maxAchievement = 9999

// Answer is one item of a script's dice: a face, or a whole result.
type Answer struct {
	Face    int
	Check   *Check
	Total   *int
	Success *bool
	// Faces are all those of a check at which a player chose to stop.
	Faces *[]int
	// Outcome overrules the check whose dice come next.
	Outcome string
}

func (a Answer) isFace() bool {
	return a.Check == nil && a.Total == nil && a.Success == nil && a.Faces == nil && a.Outcome == ""
}

type resultJSON struct {
	Achievement *whole   `json:"achievement,omitempty"`
	LN          *whole   `json:"ln,omitempty"`
	Just        bool     `json:"just,omitempty"`
	Total       *whole   `json:"total,omitempty"`
	Success     *bool    `json:"success,omitempty"`
	Faces       *[]whole `json:"faces,omitempty"`
	Outcome     string   `json:"outcome,omitempty"`
}

// whole is a number as scripts give it: 4, 4.0 or "４".
type whole int

func (w *whole) UnmarshalJSON(data []byte) error {
	n, err := typed.Whole(jsontext.Of(data))
	*w = whole(n)
	return err
}

func convert[To, From ~int](from []From) []To {
	to := make([]To, len(from))
	for i, n := range from {
		to[i] = To(n)
	}
	return to
}

// MarshalJSON writes a face as a number and a result as an object.
func (a Answer) MarshalJSON() ([]byte, error) {
	if a.isFace() {
		return []byte(strconv.Itoa(a.Face)), nil
	}
	r := resultJSON{Total: (*whole)(a.Total), Success: a.Success, Outcome: a.Outcome}
	if c := a.Check; c != nil {
		r.Achievement, r.LN, r.Just = (*whole)(&c.Count), (*whole)(&c.Last), c.Just
	}
	if a.Faces != nil {
		r.Faces = new(convert[whole](*a.Faces))
	}
	return json.Marshal(r)
}

// UnmarshalJSON reads either form.
func (a *Answer) UnmarshalJSON(data []byte) error {
	if !bytes.HasPrefix(data, []byte("{")) {
		return (*whole)(&a.Face).UnmarshalJSON(data)
	}
	var r resultJSON
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(&r)
	*a = Answer{Total: (*int)(r.Total), Success: r.Success, Outcome: r.Outcome}
	if r.Achievement != nil && r.LN != nil {
		a.Check = &Check{Count: int(*r.Achievement), Last: int(*r.LN), Just: r.Just}
	}
	if r.Faces != nil {
		a.Faces = new(convert[int](*r.Faces))
	}
	if err != nil || a.isFace() {
		return problem.New("bad_result", typed.OneLine(string(data)))
	}
	return nil
}

// List is a Source that serves a fixed run of answers in order.
type List struct {
	Answers []Answer
	used    int
}

// Roll implements Source.
func (l *List) Roll(req Request) (Roll, error) {
	if l.used < len(l.Answers) && l.Answers[l.used].Outcome != "" {
		outcome := l.Answers[l.used].Outcome
		l.used++
		roll, err := l.Roll(req)
		roll.Outcome = outcome
		return roll, err
	}
	if l.used < len(l.Answers) && !l.Answers[l.used].isFace() {
		l.used++
		return req.fromResult(l.Answers[l.used-1])
	}
	return req.fromFaces(func(int) (int, bool) {
		if l.used == len(l.Answers) || !l.Answers[l.used].isFace() {
			return 0, false
		}
		l.used++
		return l.Answers[l.used-1].Face, true
	})
}

// Done fails if answers are left over.
func (l *List) Done() error {
	if left := len(l.Answers) - l.used; left > 0 {
		return problem.New("too_many_dice", left)
	}
	return nil
}

func (req Request) fromResult(a Answer) (Roll, error) {
	roll := Roll{Request: req, Typed: true}
	switch {
	case req.Kind == KindCheck && a.Faces != nil:
		return req.stoppedAt(*a.Faces)
	case req.totalled() && a.Total != nil:
		return req.scored(req.asTotal().fromResult(a))
	case req.Kind == KindCheck && a.Check != nil:
		roll.setCheck(*a.Check)
		if roll.Value < 0 || roll.Value > maxAchievement {
			return roll, problem.New("bad_achievement", roll.Value, maxAchievement)
		}
		if roll.Last < 1 || roll.Last > checkSides {
			return roll, problem.New("impossible_face", roll.Last, checkSides)
		}
	case req.Kind == KindTotal && a.Total != nil:
		roll.Value = *a.Total
		if !req.Formula.allows(roll.Value) {
			return roll, problem.New("impossible_total", roll.Value, req.Formula)
		}
	case req.Kind == KindChance && a.Success != nil:
		roll.Success = *a.Success
	default:
		return roll, problem.New("result_does_not_fit")
	}
	return roll, nil
}
