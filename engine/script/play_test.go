package script_test

import (
	"fmt"
	"testing"

	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/script"
)

// The table's row draws from it again without end, and one who is doomed does so as their go starts.
const endlessTable = `{"ruleset": "custom",
 "game": {"tables": [{"key": "again", "roll": "1", "rows": [{"to": 1, "effects": [{"do": "draw", "table": "again"}]}]}],
  "conditions": [{"key": "doomed", "triggers": [{"when": "action_start", "effects": [{"do": "draw", "table": "again"}]}]}]},
 "combatants": [{"name": "Ann", "hp": 9}, {"name": "Bo", "hp": 9}],
 "steps": [{"do": "initiative", "values": {"Ann": 2, "Bo": 1}}, {"do": "condition", "actor": "Bo", "name": "doomed"},
  {%s, "refused": true, "expect": {"next": "Ann", "combatants": {"Bo": {"hp": 9}}}}]}`

func TestAStepMarkedAsRefusedIsPlayedWhole(t *testing.T) {
	const (
		onASix = `"do": "apply", "targets": ["Bo"], "effects": [{"do": "draw", "table": "again", "if": "d6 = 6"}]`
		volley = `"do": "volley", "steps": [{"do": "damage", "actors": ["Bo"], "amount": "d10"}, {"do": "next"}]`
	)
	for step, refused := range map[string]bool{
		`"do": "apply", "targets": ["Bo"], "effects": [{"do": "damage", "amount": "d4"}, {"do": "draw", "table": "again"}]`: true,
		`"do": "apply", "targets": ["Bo"], "effects": [{"do": "damage", "amount": "d4"}]`:                                   false,
		`"do": "next"`:           true,
		onASix + `, "dice": [6]`: true,
		onASix + `, "dice": [5]`: false,
		volley + `, "dice": [1]`: true,
	} {
		s, err := script.Parse(fmt.Appendf(nil, endlessTable, step))
		if err != nil {
			t.Fatal(err)
		}
		if _, err := s.Run(fight.NoDice); refused && err != nil || !refused && !problem.Has(err, "not_refused") {
			t.Errorf("%s: want refused %v, got %v", step, refused, err)
		}
	}
}
