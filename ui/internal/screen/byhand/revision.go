package byhand

import (
	"strings"

	"github.com/goccy/go-json"

	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/ui/internal/table"
)

// stepText is a stored step, opened for its keys to be retyped. A key such as
// "overrule.hit" is one inside an object.
type stepText map[string]json.RawMessage

func (s stepText) get(key string) string {
	if outer, inner, nested := strings.Cut(key, "."); nested {
		return s.object(outer).get(inner)
	}
	var text string
	if json.Unmarshal(s[key], &text) != nil {
		return string(s[key])
	}
	return text
}

func (s stepText) object(key string) stepText {
	inner := stepText{}
	_ = json.Unmarshal(s[key], &inner) // An absent object is an empty one.
	return inner
}

func (s stepText) set(key, text string) {
	outer, inner, nested := strings.Cut(key, ".")
	switch {
	case nested:
		object := s.object(outer)
		object.set(inner, text)
		s[outer], _ = json.Marshal(object) // It holds only valid JSON.
	case text == "":
		delete(s, key)
	case (key == "hit" || key == "breakage") && (text == "true" || text == "false"):
		s[key] = json.RawMessage(text)
	default:
		s[key], _ = json.Marshal(text) // A string always encodes.
		if n, err := sheet.ParseTenths(text); err == nil && (key == "height" || key == "run_up") {
			s[key] = json.RawMessage(n.String())
		}
	}
}

func (s stepText) step(rs fight.Ruleset) (fight.Step, error) {
	data, err := json.Marshal(s)
	if err != nil {
		return nil, err
	}
	return fight.UnmarshalStep(rs, data)
}

// sharedKeys lists what can be retyped in the GM's own steps.
func sharedKeys(before *fight.State, step fight.Step) []table.StepKey {
	actor := table.StepKey{Name: "actor", Values: before.Names()}
	switch step := step.(type) {
	case *fight.Set:
		return []table.StepKey{actor, {Name: "hp"}}
	case *fight.Damage, *fight.Heal:
		return []table.StepKey{{Name: "amount"}}
	case *fight.Spend:
		return []table.StepKey{{Name: "amount"}}
	case *fight.Use:
		if who := before.Index(step.Actor); before.Has(who) {
			if a := before.Combatants[who].Ability(step.Ability); a != nil && a.Check == "" {
				return nil
			}
		}
		return []table.StepKey{{Name: "modifier"}}
	case *fight.Leave:
		return []table.StepKey{actor}
	case *fight.Note:
		return []table.StepKey{{Name: "text"}}
	case *fight.FreeRoll:
		return []table.StepKey{{Name: "formula"}, {Name: "text"}}
	case *fight.Afflict:
		return []table.StepKey{actor, {Name: "name"}, {Name: "modifier", Label: "field.condition.modifier"}}
	}
	return nil
}

var errNothingToCorrect = problem.New("hand.nothing_to_correct")
