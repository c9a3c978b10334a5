// Package longfight makes fights at the stated limits for tests, far quicker than playing them.
package longfight

import (
	"fmt"
	"testing"

	"github.com/goccy/go-json"

	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/systems/dcrs"
	"riposte/engine/valid"
)

const sheetText = `{"name": %q, "side": %q, "hp": %d, "skill": 4, "agility": 4, "accuracy": 5, "body": 3}`

// Name returns the name of a combatant.
func Name(who int) string { return fmt.Sprint("Fighter ", who) }

// New returns a fight in whose steps the GM takes 1 HP from each combatant in turn.
func New(t testing.TB, combatants, steps int) *fight.Fight {
	t.Helper()
	var setup fight.Setup
	for who := range combatants {
		setup.Combatants = append(setup.Combatants, fmt.Appendf(nil, sheetText, Name(who), []sheet.Side{sheet.PC, sheet.NPC}[who%2], valid.MaxHP))
	}
	start, err := fight.Start(dcrs.Ruleset{}, setup, nil)
	if err != nil {
		t.Fatal(err)
	}
	fight, err := fight.Reopen(start.State().Ruleset, func(yield func(fight.Record, error) bool) {
		more := yield(fight.Record{Op: "start", Entries: start.Log()}, nil)
		for i := 0; more && i < steps; i++ {
			more = yield(fight.Record{Op: "do", Entries: []fight.Entry{wound(i%combatants, valid.MaxHP-i/combatants)}}, nil)
		}
	}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return fight
}

func wound(who, hp int) fight.Entry {
	lost := fight.LostEvent.New(who, fight.Nobody, fight.Amount.Is(1))
	lost.HP = 1
	return fight.Entry{
		Step:    fmt.Appendf(nil, `{"do":"damage","actors":[%q],"amount":1}`, Name(who)),
		Events:  []fight.Event{lost},
		HP:      []fight.HPChange{{Who: who, By: fight.Nobody, From: hp, To: hp - 1}},
		Changes: []fight.Change{{At: fmt.Sprint(who, ".sheet/hp"), To: json.RawMessage(fmt.Sprint(hp - 1))}},
	}
}
