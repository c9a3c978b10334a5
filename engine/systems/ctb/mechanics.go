package ctb

import (
	"slices"

	"riposte/engine/dice"
	"riposte/engine/fight"
)

const (
	rollKey  = "roll"
	woundKey = "wound"
)

var woundNames = []string{"weapon", "mr", "strength", "weight", "ec0"}

// house is the table's own mechanics; each is nil unless it is given.
type house struct {
	roll  *dice.Formula
	wound *dice.Arithmetic
}

// Takes implements fight.Ruleset.
func (Ruleset) Takes() []string { return []string{fight.MechanicsKey, fight.GameKey} }

// Bind implements fight.Ruleset. The board reads the mechanics from its rulings, as it does the switches.
func (Ruleset) Bind(r fight.Rulings) (fight.Ruleset, error) {
	if _, err := readHouse(r); err != nil {
		return nil, err
	}
	if r.Game == nil {
		return Ruleset{}, nil
	}
	rules, err := system.Bind(r.Game)
	return Ruleset{rules}, err
}

func readHouse(r fight.Rulings) (h house, _ error) {
	if len(r.Mechanics) == 0 {
		return h, nil
	}
	forms, err := r.ReadMechanics(Ruleset{}.Mechanics(r))
	if err != nil {
		return h, err
	}
	if form := forms[rollKey]; form != nil {
		roll, err := dice.ParseRoll(form[rollKey])
		if err != nil {
			return h, fight.AtMechanic(err, rollKey)
		}
		h.roll = &roll
	}
	if form := forms[woundKey]; form != nil {
		wound, err := dice.ParseArithmetic(form[woundKey], woundNames)
		if err != nil {
			return h, fight.AtMechanic(err, woundKey)
		}
		h.wound = &wound
	}
	return h, nil
}

// rollAgainst makes a roll whose margin against a score matters.
func (o *options) rollAgainst(p *fight.Play, ask dice.Ask, score int) int {
	if o.roll != nil {
		return p.Dice.ScoreBy(ask, o.roll, score)
	}
	return p.Dice.Score(ask, score, o.sides)
}

// succeeds makes a roll against a score whose margin does not matter.
func (o *options) succeeds(p *fight.Play, ask dice.Ask, score int) bool {
	if o.roll != nil {
		return p.Dice.ChanceBy(ask, o.roll, score)
	}
	return p.Dice.Chance(ask, score, o.sides)
}

// houseWound adds the table's wound, before armour. The log keeps its formula and the values that went in.
func (h *house) houseWound(p *fight.Play, t fight.Tally, by fighter, weapon, mr int) fight.Tally {
	values, working := []int{weapon, mr, by.Strength, int(by.Weight) / 10, by.EC0}, ""
	if p.Logs() {
		working = h.wound.With(values)
	}
	return t.Named(working, woundOf(h.wound, values))
}

func woundOf(formula *dice.Arithmetic, values []int) int {
	return min(max(formula.Of(values), -dice.MaxResult), dice.MaxResult)
}

// Mechanics implements fight.SupportsMechanics.
func (Ruleset) Mechanics(r fight.Rulings) []fight.Mechanic {
	roll := func(text string) fight.Preset {
		return fight.Preset{Key: text, Form: fight.MechanicForm{rollKey: text}}
	}
	wound := func(key, text string) fight.Preset {
		return fight.Preset{Key: key, Form: fight.MechanicForm{woundKey: text}}
	}
	rounded := map[string]string{"nearest": "R", "up": "U"}[r.Value(rounding)]
	return []fight.Mechanic{{
		Key: rollKey, Label: "mechanic.ctb.roll", Replaces: die.Key,
		Fields:  []fight.MechanicField{{Key: rollKey}},
		Presets: startingAt(r.Value(die), roll("d20"), roll("2d10"), roll("3d6"), roll("d100")),
		Inputs:  []fight.MechanicInput{{Name: "score", Usual: 12}},
		Work:    workRoll,
	}, {
		Key: woundKey, Label: "mechanic.ctb.wound", Replaces: marginDamage.Key,
		Fields: []fight.MechanicField{{Key: woundKey, Names: slices.Clone(woundNames)}},
		Presets: startingAt(r.Value(marginDamage), wound("full", "weapon + mr"), wound("half", "weapon + mr / 2"+rounded), wound("none", "weapon"),
			wound("strength", "weapon + min(mr, 5) + strength / 5"), wound("scaled", "weapon * (10 + mr) / 10R")),
		Inputs: []fight.MechanicInput{
			{Name: "weapon", Usual: 6}, {Name: "mr", Usual: 4}, {Name: "strength", Usual: 12}, {Name: "weight", Usual: 75}, {Name: "ec0", Usual: 10},
		},
		Work: workWound,
	}}
}

// startingAt puts first the preset that a switch's value names.
func startingAt(key string, presets ...fight.Preset) []fight.Preset {
	i := max(slices.IndexFunc(presets, func(p fight.Preset) bool { return p.Key == key }), 0)
	return slices.Concat(presets[i:i+1], presets[:i], presets[i+1:])
}

func workRoll(form fight.MechanicForm, inputs []int) (fight.Example, error) {
	roll, err := dice.ParseRoll(form[rollKey])
	if err != nil {
		return fight.Example{}, err
	}
	score := inputs[0]
	e := fight.Example{Request: dice.Against(dice.Ask{Who: fight.Nobody, Why: "ctb.attack"}, dice.KindScore, &roll, score)}
	totals, err := roll.Odds()
	e.Uncounted = err
	for _, o := range totals {
		e.Chances = append(e.Chances, fight.Chance{Result: o.Total, Chance: o.Chance})
		if o.Total <= score {
			e.Success += o.Chance
		}
	}
	return e, nil
}

func workWound(form fight.MechanicForm, inputs []int) (fight.Example, error) {
	wound, err := dice.ParseArithmetic(form[woundKey], woundNames)
	if err != nil {
		return fight.Example{}, err
	}
	return fight.Example{Working: wound.With(inputs), Value: max(woundOf(&wound, inputs), 0)}, nil
}
