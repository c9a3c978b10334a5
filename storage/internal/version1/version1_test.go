package version1

import "testing"

func TestAnythingNewIsOutsideVersionOne(t *testing.T) {
	roster := func(text string) bool { return Roster("ctb", []byte(text)) }
	sheet := func(keys string) bool { return roster(`{"characters":[{"id":"a","sheet":{` + keys + `}}]}`) }
	damage := func(value string) bool { return sheet(`"weapons":[{"damage":` + value + `}]`) }
	head := func(keys string) bool { return Head([]byte(`{` + keys + `}`)) }
	entry := func(keys string) bool { return Record("dcrs", []byte(`{"op":"do","entries":[{`+keys+`}]}`)) }
	step := func(keys string) bool { return entry(`"step":{` + keys + `}`) }
	for _, c := range []struct {
		holds      func(string) bool
		old, later string
	}{
		{roster, `{"encounters":[]}`, `{"evenings":[]}`},
		{roster, `{"endings":[{"written":[{"key":"hp"}]}]}`, `{"endings":[{"written":[{"key":"mp"}]}]}`},
		{sheet, `"notes":"alias"`, `"alias":"x"`},
		{sheet, `"hp":7`, `"hp":"2d6"`},
		{sheet, `"weapons":[{"length":"long"}]`, `"weapons":[{"length":"ranged"}]`},
		{damage, `"2d6-1d4+3"`, `"4d6kh3"`},
		{damage, `-3`, `"d66"`},
		{damage, `"100d1000"`, `"60d6+41d6"`},
		{head, `"ruleset":"ctb"`, `"ruleset":"custom"`},
		{head, `"ruleset":"ctb","rulings":{"die":"d100"}`, `"ruleset":"ctb","rulings":{"die":"d6"}`},
		{head, `"ruleset":"dcrs","tables":[]`, `"ruleset":"dcrs","mechanics":{}`},
		{step, `"do":"pass"`, `"do":"use"`},
		{step, `"do":"heal","amount":3`, `"do":"heal","amount":"1d6"`},
		{step, `"do":"feint","sustain":true`, `"do":"attack","sustain":true`},
		{step, `"do":"edit","values":{"weapon2_name":"x"}`, `"do":"edit","values":{"resource2_name":"x"}`},
		{step, `"combatants":[{"hp":"７"}]`, `"combatants":[{"resources":[]}]`},
		{step, `"combatants":[]`, `"combatants":[],"game":{}`},
		{entry, `"events":[{"kind":"down"}]`, `"events":[{"kind":"poisoned"}]`},
		{entry, `"changes":[{"at":"12.status/penalty"}]`, `"changes":[{"at":"12.status/group"}]`},
		{entry, `"details":[{"roll":{"kind":"total"}}]`, `"details":[{"roll":{"kind":"pool"}}]`},
	} {
		if !c.holds(c.old) || c.holds(c.later) {
			t.Errorf("version 1 must hold %s and not %s", c.old, c.later)
		}
	}
}
