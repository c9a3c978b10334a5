package dcrs

import (
	"riposte/engine/dice"
	"riposte/engine/fight"
	"riposte/engine/sheet"
)

const checkKey = "check"

// Takes implements fight.Ruleset.
func (Ruleset) Takes() []string { return []string{fight.MechanicsKey, fight.GameKey} }

// Bind implements fight.Ruleset. The board reads the mechanics from its rulings, as it does the switches.
func (Ruleset) Bind(r fight.Rulings) (fight.Ruleset, error) {
	if _, err := houseCheck(r); err != nil {
		return nil, err
	}
	if r.Game == nil {
		return Ruleset{}, nil
	}
	rules, err := system.Bind(r.Game)
	return Ruleset{rules}, err
}

// houseCheck returns the table's own check, or nil.
func houseCheck(r fight.Rulings) (*dice.Mechanic, error) {
	if len(r.Mechanics) == 0 {
		return nil, nil
	}
	forms, err := r.ReadMechanics(Ruleset{}.Mechanics(r))
	if forms[checkKey] == nil {
		return nil, err
	}
	m, err := compileCheck(forms[checkKey])
	return m, fight.AtMechanic(err, checkKey)
}

func compileCheck(form fight.MechanicForm) (*dice.Mechanic, error) {
	return dice.CheckRule{
		Roll: form["roll"], Until: form["until"], Achievement: form["achievement"],
		LN: form["ln"], Just: form["just"], Choice: form["choice"] != "",
	}.Compile()
}

// Rescale implements fight.SupportsMechanics. No gear has a number that is rolled against.
func (Ruleset) Rescale(*sheet.Sheet, fight.Rulings) {}

// Mechanics implements fight.SupportsMechanics.
func (Ruleset) Mechanics(r fight.Rulings) []fight.Mechanic {
	names, counted := dice.CheckNames(), "count"
	if r.Changed(count) {
		counted = "count - (sum > target)"
	}
	return []fight.Mechanic{{
		Key: checkKey, Label: "mechanic.dcrs.check", Replaces: count.Key,
		Fields: []fight.MechanicField{
			{Key: "roll", Names: names[:1]},
			{Key: "until", Names: names},
			{Key: "achievement", Names: names},
			{Key: "ln", Names: names},
			{Key: "just", Names: names},
			{Key: "choice", Flag: true},
		},
		Presets: []fight.Preset{
			{Key: "reach", Form: fight.MechanicForm{"roll": "d6", "until": "sum >= target", "achievement": counted, "ln": "last", "just": "sum = target"}},
			{Key: "push", Form: fight.MechanicForm{
				"roll": "d6", "until": "sum >= target - 2", "achievement": "if(sum > target, 0, count)", "ln": "last", "just": "sum = target", "choice": "true",
			}},
			{Key: "under", Form: fight.MechanicForm{"roll": "2d6", "achievement": "target - sum", "ln": "low", "just": "sum = target"}},
			{Key: "add", Form: fight.MechanicForm{"roll": "2d6", "achievement": "(sum + target) / 2", "ln": "high", "just": "high = low"}},
		},
		Inputs: []fight.MechanicInput{{Name: "target", Usual: 9}},
		Work:   workCheck,
	}}
}

func workCheck(form fight.MechanicForm, inputs []int) (fight.Example, error) {
	m, err := compileCheck(form)
	if err != nil {
		return fight.Example{}, err
	}
	ask := dice.Ask{Who: fight.Nobody, Why: "dcrs.check"}
	e := fight.Example{Request: dice.Request{Ask: ask, Kind: dice.KindCheck, Target: max(inputs[0], 1), Mechanic: m}}
	outcomes, err := m.Outcomes(e.Request.Target)
	e.Uncounted = err
	for _, o := range outcomes {
		if len(e.Chances) == 0 || e.Chances[len(e.Chances)-1].Result != o.Count {
			e.Chances = append(e.Chances, fight.Chance{Result: o.Count})
		}
		e.Chances[len(e.Chances)-1].Chance += o.Chance
		if o.Just {
			e.Success += o.Chance
		}
	}
	return e, nil
}
