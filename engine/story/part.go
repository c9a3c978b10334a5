package story

import (
	"slices"

	"riposte/engine/fight"
)

// Part is one thing that happened in an entry: a blow, or else some events.
type Part struct {
	Blow *Blow
	// Crowds has several only for a list, for the changes to a sheet, or for a loss of HP and the fall that it brings.
	Crowds []Crowd
}

// Parts tells each of the entry's events and changes of HP once, in order.
func (e Entry) Parts(names []string) (parts []Part) {
	if len(e.Marks) == 0 {
		return appendParts(nil, e.Crowds(names))
	}
	blows, toldBy := e.blows()
	sums := Summed(blows)
	loose := e
	loose.Events = nil
	flush := func() {
		parts, loose.Events = appendParts(parts, loose.Crowds(names)), nil
	}
	for i, event := range e.Events {
		switch {
		case toldBy[i] < 0:
			loose.Events = append(loose.Events, event)
		case opensBlow(event) || len(sums) > 0 && sums[0].Opening.Blow == blows[toldBy[i]].Opening.Blow:
			flush()
			// A volley's sums all stand where it begins.
			for len(sums) > 0 && (isVolley(blows) || sums[0].Opening.Blow <= blows[toldBy[i]].Opening.Blow) {
				parts, sums = append(parts, Part{Blow: &sums[0]}), sums[1:]
			}
		}
	}
	flush()
	return parts
}

func appendParts(parts []Part, crowds []Crowd) []Part {
	for len(crowds) > 0 {
		n := 1
		for n < len(crowds) && continues(crowds[n-1], crowds[n]) {
			n++
		}
		parts, crowds = append(parts, Part{Crowds: crowds[:n]}), crowds[n:]
	}
	return parts
}

func continues(c, next Crowd) bool {
	same := c.Actor == next.Actor && slices.Equal(c.Others, next.Others)
	if c.Is(fight.EditedEvent) {
		return same && next.Is(fight.EditedEvent)
	}
	return next.Role() > fight.OpensList || same && len(c.Changes) > 0 && next.Is(fight.DownEvent)
}

// Declared returns how many of a step's events make up the declarations that it
// opens with, and what they cost; 0 if there are none.
func Declared(events []fight.Event) (count int) {
	for i, event := range events {
		switch role := event.Role(); {
		case role.Declares() && event.Later == 0, event.Is(fight.SpentEvent) && count > 0:
			count = i + 1
		case role != fight.Prelude:
			return count
		}
	}
	return count
}
