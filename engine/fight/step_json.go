package fight

import (
	"reflect"

	"github.com/goccy/go-json"

	"riposte/engine/dice"
	"riposte/engine/problem"
	"riposte/engine/strict"
	"riposte/engine/typed"
)

// StepMaker returns a Ruleset.NewStep for the types of the given steps.
func StepMaker(steps ...Step) func(do string) Step {
	return func(do string) Step {
		for _, step := range steps {
			if step.Do() == do {
				return reflect.New(reflect.TypeOf(step)).Interface().(Step)
			}
		}
		return nil
	}
}

var newSharedStep = StepMaker(Set{}, Damage{}, Heal{}, Join{}, Leave{}, Return{}, Edit{}, TakeUp{},
	Afflict{}, Cure{}, Note{}, FreeRoll{}, Rule{}, Spend{}, Use{}, Apply{}, Volley{}, Rest{}, Count{}, Put{}, Lay{}, Regroup{})

// MarshalStep writes a step as a script does, without dice.
func MarshalStep(step Step) (json.RawMessage, error) {
	keys, err := json.Marshal(step)
	return strict.Join([]byte(`{"do":"`+step.Do()+`"}`), keys), err
}

// UnmarshalStep reads what MarshalStep writes, and returns a pointer to the
// step. An unknown key is an error.
func UnmarshalStep(rs Ruleset, data []byte) (Step, error) {
	o, err := strict.ReadObject(data)
	if err != nil {
		return nil, err
	}
	do, _ := strict.TextOf(o["do"])
	step := newSharedStep(do)
	if step == nil {
		step = rs.NewStep(do)
	}
	if step == nil {
		return nil, problem.New("unknown_step", do)
	}
	delete(o, "do")
	switch step.(type) {
	case *Damage, *Heal:
		moveDice(o, "amount", "roll")
	case *Afflict:
		// A value of 0 takes the condition off, as any below does, and is not the same as none.
		if text, _ := strict.TextOf(o["value"]); text == "0" {
			o["value"] = []byte("-1")
		}
	}
	return step, o.Fill(reflect.ValueOf(step).Elem())
}

// moveDice lets a key that holds a number be given dice, which another key holds.
func moveDice(o strict.Object, from, to string) {
	text, _ := strict.TextOf(o[from])
	_, notNumber := typed.Whole(text)
	_, notDice := dice.ParseFormula(text)
	if notNumber != nil && notDice == nil && o[to] == nil {
		o[to] = o[from]
		delete(o, from)
	}
}
