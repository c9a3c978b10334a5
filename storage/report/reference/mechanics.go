package reference

import (
	"slices"
	"strings"

	"riposte/assets/locale"
	"riposte/engine/dice"
	"riposte/engine/fight"
)

// describer is a ruleset that can put the game that it is bound to in a few sentences.
type describer interface {
	Describe(fight.Words) (rolls, sheets []string)
}

// Definition words one of the GM's definitions, by its key in the rulings.
func Definition(p *locale.Printer, rs fight.Ruleset, rulings fight.Rulings, key string) []string {
	return slices.Concat(define(p, rs, rulings, key))
}

// Dice is the part of a Definition that says what is rolled.
func Dice(p *locale.Printer, rs fight.Ruleset, rulings fight.Rulings, key string) []string {
	rolls, _ := define(p, rs, rulings, key)
	return rolls
}

func define(p *locale.Printer, rs fight.Ruleset, rulings fight.Rulings, key string) (rolls, sheets []string) {
	if key == fight.GameKey {
		bound, err := rulings.Bind(rs)
		if err != nil {
			return nil, nil // A game that is refused has no words.
		}
		if game, describes := bound.(describer); describes {
			rolls, sheets = game.Describe(p.T)
		}
		return rolls, append(sheets, Game{p.Wording(bound.Game())}.contents()...)
	}
	for _, m := range fight.MechanicsOf(rs, rulings) {
		form, _ := m.Form(rulings)
		rolls = append(rolls, mechanic(p, m, form)...)
	}
	return rolls, nil
}

// mechanic words how a table rolls: the preset if it is one, and the formulas.
func mechanic(p *locale.Printer, m fight.Mechanic, form fight.MechanicForm) []string {
	var parts []string
	for _, f := range m.Fields {
		label := p.T(m.Label + "." + f.Key)
		if form[f.Key] != "" && f.Flag {
			parts = append(parts, label)
		} else if form[f.Key] != "" {
			parts = append(parts, p.T("join.label", label, form[f.Key]))
		}
	}
	formulas := p.T("rules.dice.formulas", strings.Join(parts, p.T("rules.dice.between")))
	if preset := m.PresetOf(form); preset != "" {
		key := m.Label + ".preset." + preset
		return []string{p.T("rules.dice.preset", p.T(m.Label), p.T(key), p.T(key+".about")), formulas}
	}
	return []string{p.T("rules.dice.house", p.T(m.Label)), formulas}
}

// Replacing returns the table's own mechanic that sets a switch aside, if there is one.
func Replacing(rs fight.Ruleset, rulings fight.Rulings, switchKey string) (fight.Mechanic, fight.MechanicForm, bool) {
	for _, m := range fight.MechanicsOf(rs, rulings) {
		if form, defined := m.Form(rulings); defined && m.Replaces == switchKey {
			return m, form, true
		}
	}
	return fight.Mechanic{}, nil, false
}

// Worked words one roll under a mechanic, always the same. It is empty if the form is not valid.
func Worked(p *locale.Printer, m fight.Mechanic, form fight.MechanicForm) string {
	example, err := m.Try(form)
	if err != nil {
		return ""
	}
	if example.Request.Kind == "" {
		return p.T("rules.dice.worked.sum", example.Working, example.Value)
	}
	random := dice.NewRandom(1, 0)
	roll, _ := random.Roll(example.Request) // The app's dice never fail.
	for tries := 0; tries < 100 && !isTelling(roll); tries++ {
		roll, _ = random.Roll(example.Request)
	}
	var faces []string
	for _, face := range roll.Faces {
		faces = append(faces, p.Thousands(face))
	}
	return p.T("rules.dice.worked", roll.Target, p.JoinList(faces), Result(p, roll))
}

// isTelling reports whether a roll shows how a mechanic works: an ordinary
// success, whose figures cannot be taken for each other.
func isTelling(roll dice.Roll) bool {
	if roll.Under() {
		return roll.Success && roll.Value < roll.Target && 2*roll.Value != roll.Target
	}
	return !roll.Success && roll.Value > 2 && !slices.Contains(roll.Faces, roll.Value)
}

// Result words what an example's roll comes to.
func Result(p *locale.Printer, roll dice.Roll) string {
	switch {
	case roll.Kind == dice.KindCheck:
		return p.T("rules.dice.result.check", p.Reading(roll))
	case !roll.Under():
		return p.Reading(roll)
	case roll.Success:
		return p.T("rules.dice.result.success", roll.Value, roll.Target-roll.Value)
	}
	return p.T("rules.dice.result.failure", roll.Value, roll.Value-roll.Target)
}
