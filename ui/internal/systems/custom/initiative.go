package custom

import (
	"strings"

	"riposte/engine"
	"riposte/engine/systems/custom"
	"riposte/engine/turns"
	"riposte/ui/internal/table"
)

func initiative(t *table.Table) table.Dialog {
	totals := &table.Totals{
		Why: custom.WhyInitiative, Takes: func(who int) bool { return t.State().Combatants[who].Stands() },
		// With no formula, the table has its own way.
		Wanted: strings.TrimSpace(string(custom.GameOf(t.State().Ruleset).Initiative)) == "",
		Step: func(totals map[int]int) engine.Step {
			step := custom.Initiative{Values: map[string]int{}}
			for who, total := range totals {
				step.Values[t.Name(who)] = total
			}
			return step
		},
	}
	return t.Initiative(custom.Initiative{}, totals)
}

func rollIn(t *table.Table, who int) table.Dialog {
	totals := &table.Totals{
		Why: custom.WhyInitiative, Takes: func(other int) bool { return other == who }, Wanted: true,
		Step: func(totals map[int]int) engine.Step {
			step := turns.RollIn{Actor: t.Name(who)}
			for _, total := range totals {
				step.Value = &total
			}
			return step
		},
	}
	return &table.RollCall{
		Table: t, ID: "roll_in", Title: func() string { return t.Name(who) }, Label: "play.roll_initiative", Step: totals.Step(nil), Totals: totals,
	}
}
