package engine

import (
	"reflect"
	"strings"

	"github.com/goccy/go-json"

	"riposte/engine/dice"
	"riposte/engine/problem"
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

var newSharedStep = StepMaker(Set{}, Damage{}, Heal{}, Join{}, Leave{}, Return{}, Edit{},
	Afflict{}, Cure{}, Note{}, FreeRoll{}, Rule{}, Spend{}, Use{}, Volley{})

// MarshalStep writes a step as a script does, without dice.
func MarshalStep(step Step) (json.RawMessage, error) {
	keys, err := json.Marshal(step)
	return joinObjects([]byte(`{"do":"`+step.Do()+`"}`), keys), err
}

// UnmarshalStep reads what MarshalStep writes, and returns a pointer to the
// step. An unknown key is an error.
func UnmarshalStep(rs Ruleset, data []byte) (Step, error) {
	o, err := readObject(data)
	if err != nil {
		return nil, err
	}
	do, _ := valueText(o["do"])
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
		o.moveDice("amount", "roll")
	}
	return step, o.fill(reflect.ValueOf(step).Elem())
}

// moveDice lets a key that holds a number be given dice, which another key holds.
func (o object) moveDice(from, to string) {
	text, _ := valueText(o[from])
	_, notNumber := typed.Whole(text)
	_, notDice := dice.ParseFormula(text)
	if notNumber != nil && notDice == nil && o[to] == nil {
		o[to] = o[from]
		delete(o, from)
	}
}

// UnmarshalStrictly reads a JSON object into the struct that v points to. It
// goes key by key, so that an error can name the key and the cause, and it
// takes numbers as people type them.
func UnmarshalStrictly[T any](data []byte, v *T) error {
	return fillValue(reflect.ValueOf(v).Elem(), data)
}

func (o object) fill(v reflect.Value) error {
	for _, key := range o.keys() {
		field, ok := fieldByKey(v, key)
		if !ok {
			return problem.New("unknown_key", key)
		}
		if err := fillValue(field, o[key]); err != nil {
			return problem.At(err, "at_key", key)
		}
	}
	return nil
}

func fieldByKey(v reflect.Value, key string) (reflect.Value, bool) {
	for _, f := range reflect.VisibleFields(v.Type()) {
		if name, _, _ := strings.Cut(f.Tag.Get("json"), ","); name == key && name != "" && name != "-" {
			return v.FieldByIndex(f.Index), true
		}
	}
	return reflect.Value{}, false
}

func fillValue(v reflect.Value, data json.RawMessage) error {
	if string(data) == "null" {
		return nil
	}
	if own, ok := v.Addr().Interface().(json.Unmarshaler); ok {
		return own.UnmarshalJSON(data)
	}
	switch v.Kind() {
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		return fillValue(v.Elem(), data)
	case reflect.Struct:
		o, err := readObject(data)
		if err != nil {
			return err
		}
		return o.fill(v)
	case reflect.Slice:
		return fillList(v, data)
	case reflect.Int:
		text, _ := valueText(data)
		n, err := typed.Whole(text)
		v.SetInt(int64(n))
		return err
	}
	if json.Unmarshal(data, v.Addr().Interface()) != nil {
		return problem.New("wrong_type."+v.Kind().String(), string(data))
	}
	// A sheet's names are trimmed, so a step's must be too.
	if v.Kind() == reflect.String {
		v.SetString(strings.TrimSpace(v.String()))
	}
	return nil
}

func fillList(v reflect.Value, data json.RawMessage) error {
	var items []json.RawMessage
	if json.Unmarshal(data, &items) != nil {
		return problem.New("not_list")
	}
	v.Set(reflect.MakeSlice(v.Type(), len(items), len(items)))
	for i, item := range items {
		if err := fillValue(v.Index(i), item); err != nil {
			return problem.At(err, "at_item", i+1)
		}
	}
	return nil
}
