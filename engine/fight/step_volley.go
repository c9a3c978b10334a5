package fight

import (
	"github.com/goccy/go-json"

	"riposte/engine/problem"
	"riposte/engine/valid"
)

// maxVolley is the most steps in a volley.
const maxVolley = 200

// Volley is several steps played in order, as one entry of the log. Unlike any
// other step it may have rolled before it is refused, since dice decide what is allowed next.
type Volley struct {
	Steps []json.RawMessage `json:"steps"`
}

// NewVolley returns the volley of these steps.
func NewVolley(steps ...Step) (Volley, error) {
	var v Volley
	for _, step := range steps {
		data, err := MarshalStep(step)
		if err != nil {
			return v, err
		}
		v.Steps = append(v.Steps, data)
	}
	return v, nil
}

// Do implements Step.
func (Volley) Do() string { return "volley" }

// Read returns pointers to the volley's steps.
func (v Volley) Read(rs Ruleset) ([]Step, error) {
	if err := valid.InRange(len(v.Steps), 1, maxVolley); err != nil {
		return nil, problem.AtKey(err, "steps")
	}
	steps := make([]Step, len(v.Steps))
	for i, data := range v.Steps {
		step, err := UnmarshalStep(rs, data)
		switch step.(type) {
		case *Volley, *Rule, *Join, *Edit:
			err = problem.New("not_in_volley", step.Do())
		}
		if err != nil {
			return nil, problem.AtItem(err, i)
		}
		steps[i] = step
	}
	return steps, nil
}

// Apply implements Step.
func (v Volley) Apply(p *Play) error {
	steps, err := v.Read(p.Ruleset)
	if err != nil {
		return err
	}
	before := p.Clone()
	for i, step := range steps {
		if err := p.Do(step); err != nil {
			p.CopyFrom(before)
			return problem.AtItem(err, i)
		}
	}
	return nil
}
