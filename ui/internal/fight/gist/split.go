package gist

import (
	"slices"
	"strconv"
	"strings"

	"riposte/assets/locale"
	"riposte/engine"
)

// Ledger hands out an entry's changes of HP in order, each once.
type Ledger map[[2]int][]engine.HPChange

// NewLedger returns the ledger of an entry.
func NewLedger(e engine.Entry) Ledger {
	l := Ledger{}
	for _, change := range e.HP {
		key := [2]int{change.Who, change.By}
		l[key] = append(l[key], change)
	}
	return l
}

// Take returns the next change that one combatant, or Nobody, made to another's HP.
func (l Ledger) Take(who, by int) (change engine.HPChange, found bool) {
	key := [2]int{who, by}
	if len(l[key]) == 0 {
		return change, false
	}
	change, l[key] = l[key][0], l[key][1:]
	return change, true
}

func kindOf(event engine.Event) string { return strings.TrimSuffix(event.Kind, ".vague") }

// IsTick reports whether an event is a condition's harm or healing at the end of a turn.
func IsTick(event engine.Event) bool {
	return kindOf(event) == "condition.harms" || kindOf(event) == "condition.heals"
}

// Split starts a blow at each event of the kinds that open one, and gives it its
// events and its losses. The use of an ability gives a blow for each target,
// which is complete; the system's word gives each of the others its means and verdict.
func Split(tr *locale.Printer, e engine.Entry, word func(*Blow), opening ...string) (blows []Blow) {
	opens := func(event engine.Event) bool { return opensUse(event) || slices.Contains(opening, event.Kind) }
	ledger := NewLedger(e)
	for _, b := range spans(e.Events, opens) {
		if opensUse(b.Events[0]) {
			blows = append(blows, used(tr, b, ledger)...)
			continue
		}
		b.count(ledger)
		blows = append(blows, b)
	}
	markFallen(blows, e.Events)
	for i := range blows {
		if !blows[i].Ability {
			word(&blows[i])
		}
	}
	return blows
}

// spans gives each opening the events that follow from it, and the payment just before it.
func spans(events []engine.Event, opens func(engine.Event) bool) (blows []Blow) {
	paysForNext := func(i int) bool {
		return events[i].Kind == "resource.spent" && i+1 < len(events) && opens(events[i+1]) && events[i+1].Actor == events[i].Actor
	}
	for i, first := range events {
		if !opens(first) {
			continue
		}
		b := Blow{Actor: first.Actor, Target: first.Target, From: i, To: i + 1}
		for ; b.To < len(events); b.To++ {
			next := events[b.To]
			if opens(next) || paysForNext(b.To) || !followsFrom(first, next) {
				break
			}
		}
		b.Events = slices.Clip(events[i:b.To])
		if i > 0 && paysForNext(i-1) {
			b.From, b.Events = i-1, append(b.Events, events[i-1])
		}
		blows = append(blows, b)
	}
	return blows
}

// followsFrom is false of what others pay, and of all that comes once the clock has run on or the turn has ended.
func followsFrom(opening, event engine.Event) bool {
	othersPay := event.Kind == "resource.spent" && event.Actor != opening.Actor
	return event.Later == opening.Later && !event.Is(engine.TurnEvent) && !IsTick(event) && !othersPay
}

func (b *Blow) count(ledger Ledger) {
	for _, event := range b.Events {
		switch {
		case !strings.HasSuffix(kindOf(event), ".wound"):
		case event.Actor == b.Target:
			if !b.suffer(ledger) && len(event.Args) > 0 {
				// Beside a hidden one's blow, players are not told who caused which change.
				loss, _ := strconv.Atoi(event.Args[0]) // The engine wrote it.
				b.Loss += loss
			}
		case event.Actor == b.Actor:
			change, _ := ledger.Take(b.Actor, b.Target)
			b.Backlash += change.From - change.To
		}
	}
}

// suffer takes the target's next change of HP at the actor's hands, and reports whether the entry tells it.
func (b *Blow) suffer(ledger Ledger) bool {
	change, told := ledger.Take(b.Target, b.Actor)
	if told {
		b.Loss, b.Gain, b.Left = b.Loss+max(0, change.From-change.To), b.Gain+max(0, change.To-change.From), change.To
	}
	return told
}

func markFallen(blows []Blow, events []engine.Event) {
	fallen := map[int]bool{}
	for i, event := range events {
		ofCondition := i > 0 && IsTick(events[i-1]) && events[i-1].Actor == event.Actor
		if event.Kind == "down" && !ofCondition {
			fallen[event.Actor] = true
		}
	}
	for i := range slices.Backward(blows) {
		b := &blows[i]
		b.Down = fallen[b.Target]
		delete(fallen, b.Target)
	}
}
