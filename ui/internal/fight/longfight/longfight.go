// Package longfight makes fights at the stated limits for tests, far quicker than playing them.
package longfight

import (
	"fmt"
	"testing"

	"github.com/goccy/go-json"

	"riposte/engine"
	"riposte/engine/systems/dcrs"
)

const sheet = `{"name": %q, "side": %q, "hp": %d, "skill": 4, "agility": 4, "accuracy": 5, "body": 3}`

// Name returns the name of a combatant.
func Name(who int) string { return fmt.Sprint("Fighter ", who) }

// New returns a fight in whose steps the GM takes 1 HP from each combatant in turn.
func New(t testing.TB, combatants, steps int) *engine.Fight {
	t.Helper()
	var setup engine.Setup
	for who := range combatants {
		setup.Combatants = append(setup.Combatants, fmt.Appendf(nil, sheet, Name(who), []engine.Side{engine.PC, engine.NPC}[who%2], engine.MaxHP))
	}
	start, err := engine.Start(dcrs.Ruleset{}, setup, nil)
	if err != nil {
		t.Fatal(err)
	}
	fight, err := engine.Reopen(start.State().Ruleset, func(yield func(engine.Record, error) bool) {
		more := yield(engine.Record{Op: "start", Entries: start.Log()}, nil)
		for i := 0; more && i < steps; i++ {
			more = yield(engine.Record{Op: "do", Entries: []engine.Entry{wound(i%combatants, engine.MaxHP-i/combatants)}}, nil)
		}
	}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return fight
}

func wound(who, hp int) engine.Entry {
	lost := engine.LostEvent.New(who, engine.Nobody, engine.Amount.Is(1))
	lost.HP = 1
	return engine.Entry{
		Step:    fmt.Appendf(nil, `{"do":"damage","actors":[%q],"amount":1}`, Name(who)),
		Events:  []engine.Event{lost},
		HP:      []engine.HPChange{{Who: who, By: engine.Nobody, From: hp, To: hp - 1}},
		Changes: []engine.Change{{At: fmt.Sprint(who, ".sheet/hp"), To: json.RawMessage(fmt.Sprint(hp - 1))}},
	}
}
