package fight

import (
	"github.com/goccy/go-json"

	"riposte/engine/sheet"
)

// StartFrom begins a fight, stored nowhere, at a state that another has
// reached. Its log can be read; as a script it would start from the sheets alone.
func StartFrom(state *State) (*Fight, error) {
	sheets := make([]sheet.Sheet, len(state.Combatants))
	for i := range sheets {
		sheets[i] = state.Combatants[i].Sheet
	}
	setup, err := NewSetup(state.Rulings, sheets)
	if err != nil {
		return nil, err
	}
	setup.Setting = state.Setting
	first := Entry{Turn: state.Turn}
	if state.Turn > 0 && !state.Next().BetweenTurns {
		first.Events = []Event{TurnEvent.New(Nobody, Nobody, TurnNumber.Is(state.Turn))}
	}
	if first.Step, err = json.Marshal(setup); err != nil {
		return nil, err
	}
	if first.Changes, err = diff(nil, state); err != nil {
		return nil, err
	}
	f := &Fight{rules: state.Ruleset, doc: document{}}
	return f, f.write(Record{Op: opStart, Entries: []Entry{first}}, state)
}
