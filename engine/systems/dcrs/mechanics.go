package dcrs

import (
	"riposte/engine"
	"riposte/engine/dice"
)

const checkKey = "check"

// Takes implements engine.Ruleset.
func (Ruleset) Takes() []string { return []string{engine.MechanicsKey} }

// Bind implements engine.Ruleset. The board reads the mechanics from its rulings, as it does the switches.
func (Ruleset) Bind(r engine.Rulings) (engine.Ruleset, error) {
	if _, err := houseCheck(r); err != nil {
		return nil, err
	}
	return Ruleset{}, nil
}

// houseCheck returns the table's own check, or nil.
func houseCheck(r engine.Rulings) (*dice.Mechanic, error) {
	if len(r.Mechanics) == 0 {
		return nil, nil
	}
	forms, err := r.ReadMechanics(Ruleset{}.Mechanics(r))
	if forms[checkKey] == nil {
		return nil, err
	}
	m, err := compileCheck(forms[checkKey])
	return m, engine.AtMechanic(err, checkKey)
}

func compileCheck(form engine.MechanicForm) (*dice.Mechanic, error) {
	return dice.CheckRule{
		Roll: form["roll"], Until: form["until"], Achievement: form["achievement"],
		LN: form["ln"], Just: form["just"], Choice: form["choice"] != "",
	}.Compile()
}

// Rescale implements engine.SupportsMechanics. No gear has a number that is rolled against.
func (Ruleset) Rescale(*engine.Sheet, engine.Rulings) {}

// Mechanics implements engine.SupportsMechanics.
func (Ruleset) Mechanics(r engine.Rulings) []engine.Mechanic {
	names, counted := dice.CheckNames(), "count"
	if r.Changed(count) {
		counted = "count - (sum > target)"
	}
	return []engine.Mechanic{{
		Key: checkKey, Label: "mechanic.dcrs.check", Replaces: count.Key,
		Fields: []engine.MechanicField{
			{Key: "roll", Names: names[:1]},
			{Key: "until", Names: names, Optional: true},
			{Key: "achievement", Names: names},
			{Key: "ln", Names: names},
			{Key: "just", Names: names},
			{Key: "choice", Optional: true, Flag: true},
		},
		Presets: []engine.Preset{
			{Key: "reach", Form: engine.MechanicForm{"roll": "d6", "until": "sum >= target", "achievement": counted, "ln": "last", "just": "sum = target"}},
			{Key: "push", Form: engine.MechanicForm{
				"roll": "d6", "until": "sum >= target - 2", "achievement": "if(sum > target, 0, count)", "ln": "last", "just": "sum = target", "choice": "true",
			}},
			{Key: "under", Form: engine.MechanicForm{"roll": "2d6", "achievement": "target - sum", "ln": "low", "just": "sum = target"}},
			{Key: "add", Form: engine.MechanicForm{"roll": "2d6", "achievement": "(sum + target) / 2", "ln": "high", "just": "high = low"}},
		},
		Inputs: []engine.MechanicInput{{Name: "target", Usual: 9}},
		Work:   workCheck,
	}}
}

func workCheck(form engine.MechanicForm, inputs []int) (engine.Example, error) {
	m, err := compileCheck(form)
	if err != nil {
		return engine.Example{}, err
	}
	ask := dice.Ask{Who: engine.Nobody, Why: "dcrs.check"}
	e := engine.Example{Request: dice.Request{Ask: ask, Kind: dice.KindCheck, Target: max(inputs[0], 1), Mechanic: m}}
	outcomes, err := m.Outcomes(e.Request.Target)
	e.Uncounted = err
	for _, o := range outcomes {
		if len(e.Chances) == 0 || e.Chances[len(e.Chances)-1].Result != o.Count {
			e.Chances = append(e.Chances, engine.Chance{Result: o.Count})
		}
		e.Chances[len(e.Chances)-1].Chance += o.Chance
		if o.Just {
			e.Success += o.Chance
		}
	}
	return e, nil
}
