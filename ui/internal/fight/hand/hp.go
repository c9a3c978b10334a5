package hand

import (
	"slices"

	"riposte/engine"
	"riposte/engine/problem"
	"riposte/ui/internal/fight/table"
)

type change string

const (
	damage change = "damage"
	heal   change = "heal"
	set    change = "set"
)

// Damage opens the dialog that takes HP, with nobody chosen.
func (h Hand) Damage() { h.changeHP(engine.Nobody, damage) }

// Heal opens the same dialog, to give HP back.
func (h Hand) Heal() { h.changeHP(engine.Nobody, heal) }

// changeHP opens the dialog that damages or heals one or several.
func (h Hand) changeHP(first int, how change) {
	var chosen []int
	if first != engine.Nobody {
		chosen = []int{first}
	}
	amount := ""
	h.Open(&table.StepDialog{Table: h.Table, Title: h.Tr.T("hand.hp"), Fill: func(page *table.Page, n *table.Numbers) engine.Step {
		ways := table.Chips("how", []change{damage, heal, set}, &how, func(c change) string { return h.Tr.T("hand.hp." + string(c)) })
		var toggles []table.Control
		var names []string
		for who, name := range h.State().Names() {
			if h.State().Combatants[who].Left {
				continue
			}
			on := slices.Contains(chosen, who)
			toggles = append(toggles, table.Control{Kind: table.Toggle, ID: "who." + name, Text: name, Key: table.Letter(who), On: on, Press: func() {
				if chosen = slices.DeleteFunc(chosen, func(i int) bool { return i == who || how == set }); !on {
					chosen = append(chosen, who)
				}
			}})
			if on {
				names = append(names, name)
			}
		}
		label := h.Tr.T("field.hp")
		page.Rows = []table.Row{table.Line(ways...), table.Line(toggles...), table.Line(table.Field("amount", label, 6, &amount))}
		page.Letter, page.Digits, page.Keys = table.ByLetter(toggles), "amount", h.Tr.T("hand.hp.keys")
		page.Across = func(by int) { table.Cycle(ways, by) }
		step := engine.Damage{Actors: names, Amount: n.Whole(label, amount)}
		if amount == "" && len(names) > 0 {
			n.Err = problem.At(problem.New("required"), "at_field", label)
		}
		return hpStep(how, step, n)
	}})
}

func hpStep(how change, step engine.Damage, n *table.Numbers) engine.Step {
	switch {
	case how == heal:
		return engine.Heal(step)
	case how == set && len(step.Actors) == 1:
		return engine.Set{Actor: step.Actors[0], HP: &step.Amount}
	case how == set:
		n.Err = problem.New("hand.set_one")
	}
	return step
}
