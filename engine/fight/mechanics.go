package fight

import (
	"maps"
	"slices"
	"strings"

	"github.com/goccy/go-json"

	"riposte/engine/dice"
	"riposte/engine/problem"
	"riposte/engine/strict"
	"riposte/engine/valid"
)

// Mechanic describes one key of Rulings.Mechanics, so that an editor need name no system.
type Mechanic struct {
	Key string
	// Label is its name in the catalogues. Label + "." + the key of a field, or
	// Label + ".preset." + that of a preset, names those; ".about" after any explains it.
	Label string
	// Replaces is the key of the switch that it sets aside.
	Replaces string
	// Fields has one item, with the mechanic's own Key, if it is a single formula.
	Fields  []MechanicField
	Presets []Preset
	// Inputs are the numbers that an Example is worked for.
	Inputs []MechanicInput
	// Work gives the Example, with one value for each of Inputs, or the form's first fault.
	Work func(form MechanicForm, inputs []int) (Example, error)
}

// MechanicField is a formula of a mechanic, or a flag.
type MechanicField struct {
	Key string
	// Names are those that it may use. Each is explained by "mechanic.name." + it.
	Names []string
	Flag  bool
}

// MechanicInput is a name with a usual value. Its label is "mechanic.name." + Name.
type MechanicInput struct {
	Name  string
	Usual int
}

// MechanicForm holds a mechanic's texts by field. A flag that is set is "true".
type MechanicForm map[string]string

// Preset is a ready-made mechanic.
type Preset struct {
	Key  string
	Form MechanicForm
}

// Example is a mechanic at work on some inputs.
type Example struct {
	// Request is its roll, which a dice.Source answers, as does Request.Read
	// with a roll from a book. It has no Kind if the mechanic rolls nothing.
	Request dice.Request
	// Working is the formula of one that rolls nothing, with its values, and Value its result.
	Working string
	Value   int
	// Chances has each result that the roll can have, from the least, unless Uncounted says why not.
	Chances   []Chance
	Uncounted error
	// Success is the chance of Roll.Success: a Just Number, or a roll at most the score.
	Success float64
}

// Chance is that of one result.
type Chance struct {
	Result int
	Chance float64
}

// MechanicsOf lists a ruleset's mechanics, if it has any.
func MechanicsOf(rs Ruleset, r Rulings) []Mechanic {
	if mechanist, ok := rs.(SupportsMechanics); ok {
		return mechanist.Mechanics(r)
	}
	return nil
}

// ReadMechanics returns the forms of those that the rulings define, by key. It
// refuses an unknown key, and leaves the formulas to the system.
func (r Rulings) ReadMechanics(all []Mechanic) (map[string]MechanicForm, error) {
	forms := map[string]MechanicForm{}
	if !given(r.Mechanics) {
		return forms, nil
	}
	o, err := strict.ReadObject(r.Mechanics)
	if err != nil {
		return nil, problem.AtKey(err, MechanicsKey)
	}
	for _, key := range o.Keys() {
		i := slices.IndexFunc(all, func(m Mechanic) bool { return m.Key == key })
		if i < 0 {
			return nil, problem.AtKey(problem.New("unknown_key", key), MechanicsKey)
		}
		if !given(o[key]) {
			continue
		}
		forms[key], err = all[i].read(o[key])
		if err != nil {
			return nil, AtMechanic(err, key)
		}
	}
	return forms, nil
}

// AtMechanic names a mechanic as the place of an error, if there is one.
func AtMechanic(err error, key string) error {
	return problem.AtKey(problem.AtKey(err, key), MechanicsKey)
}

func (m Mechanic) single() bool { return len(m.Fields) == 1 }

func (m Mechanic) read(data json.RawMessage) (MechanicForm, error) {
	if m.single() {
		text, err := m.Fields[0].read(data)
		return MechanicForm{m.Key: text}, err
	}
	o, err := strict.ReadObject(data)
	if err != nil {
		return nil, err
	}
	form := MechanicForm{}
	for _, key := range o.Keys() {
		i := slices.IndexFunc(m.Fields, func(f MechanicField) bool { return f.Key == key })
		if i < 0 {
			return nil, problem.New("unknown_key", key)
		}
		form[key], err = m.Fields[i].read(o[key])
		if err != nil {
			return nil, problem.AtKey(err, key)
		}
	}
	return form.tidy(), nil
}

func (f MechanicField) read(data json.RawMessage) (string, error) {
	if !f.Flag {
		text, plain := strict.TextOf(data)
		if !plain {
			return "", problem.New("wrong_type.string", string(data))
		}
		return strings.TrimSpace(text), nil
	}
	var set bool
	err := strict.Unmarshal(data, &set)
	if set {
		return "true", err
	}
	return "", err
}

// tidy returns the form without its blanks.
func (f MechanicForm) tidy() MechanicForm {
	tidy := MechanicForm{}
	for key, text := range f {
		if strings.TrimSpace(text) != "" {
			tidy[key] = strings.TrimSpace(text)
		}
	}
	return tidy
}

// Form returns the mechanic in force, and whether the rulings define it. The form is the caller's own.
func (m Mechanic) Form(r Rulings) (form MechanicForm, defined bool) {
	o, _ := strict.ReadObject(r.Mechanics) // Rulings that define nothing have no object.
	if given(o[m.Key]) {
		if form, err := m.read(o[m.Key]); err == nil {
			return form, true
		}
	}
	return maps.Clone(m.Presets[0].Form), false
}

// PresetOf returns the key of the preset that a form spells, spaces and case aside, or "".
func (m Mechanic) PresetOf(form MechanicForm) string {
	same := func(a, b string) bool {
		return strings.EqualFold(strings.ReplaceAll(a, " ", ""), strings.ReplaceAll(b, " ", ""))
	}
	for _, preset := range m.Presets {
		if maps.EqualFunc(preset.Form, form.tidy(), same) {
			return preset.Key
		}
	}
	return ""
}

// Try works the Example for some inputs; those that are left out take their usual values.
func (m Mechanic) Try(form MechanicForm, inputs ...int) (Example, error) {
	if err := valid.Scores(inputs...); err != nil {
		return Example{}, err
	}
	all := make([]int, len(m.Inputs))
	for i, input := range m.Inputs {
		all[i] = input.Usual
	}
	copy(all, inputs)
	return m.Work(form.tidy(), all)
}

// With returns the rulings under a form, which Rulings.Check then judges. The
// first preset is not written, so that a table which goes back to it defines nothing.
func (m Mechanic) With(r Rulings, form MechanicForm) (Rulings, error) {
	all := map[string]json.RawMessage{}
	if given(r.Mechanics) {
		if err := json.Unmarshal(r.Mechanics, &all); err != nil {
			return r, err
		}
	}
	var err error
	delete(all, m.Key)
	if m.PresetOf(form) != m.Presets[0].Key {
		all[m.Key], err = m.write(form.tidy())
	}
	r.Mechanics = nil
	if err == nil && len(all) > 0 {
		r.Mechanics, err = json.MarshalWithOption(all, json.DisableHTMLEscape())
	}
	return r, err
}

func (m Mechanic) write(form MechanicForm) (json.RawMessage, error) {
	if m.single() {
		return json.MarshalWithOption(form[m.Key], json.DisableHTMLEscape())
	}
	values := map[string]any{}
	for _, f := range m.Fields {
		if form[f.Key] != "" && f.Flag {
			values[f.Key] = true
		} else if form[f.Key] != "" {
			values[f.Key] = form[f.Key]
		}
	}
	return json.MarshalWithOption(values, json.DisableHTMLEscape())
}
