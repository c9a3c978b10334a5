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
	h.Open(&table.StepDialog{Table: h.Table, Title: "hand.hp", Fill: func(page *table.Page, n *table.Numbers) engine.Step {
		chosen = slices.DeleteFunc(chosen, func(who int) bool { return !h.State().Has(who) })
		ways := table.Chips("how", []change{damage, heal, set}, &how, func(c change) string { return h.Tr.T("hand.hp." + string(c)) })
		toggle := func(who int) {
			on := slices.Contains(chosen, who)
			chosen = slices.DeleteFunc(chosen, func(i int) bool { return i == who || how == set })
			if !on {
				chosen = append(chosen, who)
			}
		}
		toggles, names := []table.Control{{Kind: table.Muted, Text: h.Tr.T("hand.hp.choose")}}, []string(nil)
		for _, who := range chosen {
			names = append(names, h.Name(who))
			toggles = append(toggles, table.Control{Kind: table.Toggle, ID: "who." + h.Name(who), Text: h.Name(who), On: true, Press: func() { toggle(who) }})
		}
		label := h.Tr.T("field.hp")
		page.Rows = []table.Row{table.Line(ways...), table.Line(toggles...), table.Line(table.Field("amount", label, 6, &amount))}
		page.Acting, page.Targets, page.Digits, page.Keys = []int{}, chosen, "amount", h.Tr.T("hand.hp.keys")
		h.AimBy(page, toggle)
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
