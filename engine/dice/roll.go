package dice

import "riposte/engine/problem"

// Kind is the sort of roll; there is one for each method of Roller.
type Kind string

// The kinds of roll.
const (
	KindCheck  Kind = "check"
	KindScore  Kind = "score"
	KindChance Kind = "chance"
	KindTotal  Kind = "total"
)

// Request is a roll that the rules need.
type Request struct {
	Ask
	Kind    Kind     `json:"kind"`
	Target  int      `json:"target,omitempty"`
	Sides   int      `json:"sides,omitempty"`
	Formula *Formula `json:"formula,omitempty"`
	// Mechanic is set for a check that the table rolls in its own way.
	Mechanic *Mechanic `json:"mechanic,omitempty"`
	Call     `json:"-"`
}

// Roll is a request with its answer.
type Roll struct {
	Request
	// Faces is empty when the result was given in place of the dice.
	Faces []int `json:"faces,omitempty"`
	// Value is the achievement of a check, the face of one die, or a total.
	Value int `json:"value"`
	Last  int `json:"ln,omitempty"`
	// Success is a Just Number in a check; otherwise a die at most the target.
	Success bool `json:"success,omitempty"`
	Typed   bool `json:"typed,omitempty"`
	// Summed marks a roll against a score whose total was given in place of the dice.
	Summed bool `json:"summed,omitempty"`
	// Outcome is the one that the GM gives the check that it is rolled for, whatever the dice say.
	Outcome string `json:"outcome,omitempty"`
}

// Check reads the roll as the result of a check.
func (r Roll) Check() Check {
	return Check{Count: r.Value, Last: r.Last, Just: r.Success, Given: len(r.Faces) == 0}
}

func (r *Roll) setCheck(c Check) { r.Value, r.Last, r.Success = c.Count, c.Last, c.Just }

// Source answers requests with rolls that can be logged.
type Source interface {
	Roll(Request) (Roll, error)
}

// fromFaces draws as many faces as the request takes.
func (req Request) fromFaces(next func(sides int) (int, bool)) (Roll, error) {
	if req.totalled() {
		return req.scored(req.asTotal().fromFaces(next))
	}
	roll := Roll{Request: req}
	if req.Kind == KindTotal {
		total, t, err := req.Formula.traced(next)
		roll.Value, roll.Faces = total, t.faces()
		return roll, err
	}
	var err error
	draw := func(sides int) int {
		if err != nil {
			return sides
		}
		face, ok := next(sides)
		switch {
		case !ok:
			err = req.tooFew(roll.Faces)
		case face < 1 || face > sides:
			err = problem.New("impossible_face", face, sides)
		default:
			roll.Faces = append(roll.Faces, face)
		}
		return face
	}
	switch {
	case req.Mechanic != nil:
		roll.setCheck(req.Mechanic.Play(req.Target, func(sides int) int {
			face := draw(sides)
			if err != nil {
				return 0
			}
			return face
		}))
	case req.Kind == KindCheck:
		run := checkRun{target: req.Target}
		for run.goesOn() && err == nil {
			run = run.with(draw(checkSides))
		}
		roll.setCheck(run.result())
	default:
		roll.Value = draw(req.Sides)
		roll.Success = roll.Value <= req.Target
	}
	return roll, err
}

func (req Request) tooFew(faces []int) error {
	if req.Mechanic != nil {
		return req.Mechanic.unfinished(req.Target, faces)
	}
	if req.Kind == KindCheck {
		return problem.New("check_unfinished", throwOf(req.Target, faces)[atSum], req.Target)
	}
	return problem.New("too_few_dice", 1)
}

// Answers returns the roll as a script writes it.
func (r Roll) Answers() []Answer {
	if r.Outcome != "" {
		return append([]Answer{{Outcome: r.Outcome}}, r.asChosen(r.given())...)
	}
	return r.asChosen(r.given())
}

// given returns the faces one by one, or else the result.
func (r Roll) given() []Answer {
	var answers []Answer
	for _, face := range r.Faces {
		answers = append(answers, Answer{Face: face})
	}
	switch {
	case len(answers) > 0:
		return answers
	case r.Kind == KindCheck:
		return []Answer{{Check: &Check{Count: r.Value, Last: r.Last, Just: r.Success}}}
	case r.Kind == KindTotal || r.Summed:
		return []Answer{{Total: &r.Value}}
	}
	return []Answer{{Success: &r.Success}}
}

// Refit answers another request with the same dice, if they are just the ones it takes.
func (r Roll) Refit(req Request) (Roll, error) {
	roll, err := req.fromAnswers(r.given())
	roll.Typed, roll.Outcome = r.Typed, r.Outcome
	return roll, err
}

func (req Request) fromAnswers(answers []Answer) (Roll, error) {
	list := List{Answers: req.asChosen(answers)}
	roll, err := list.Roll(req)
	if err == nil {
		err = list.Done()
	}
	return roll, err
}
