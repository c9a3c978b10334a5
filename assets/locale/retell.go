package locale

import (
	"slices"
	"strings"

	"riposte/engine"
)

// The engine records each step of the rules, but a log should say what
// happened. So beside "event." + kind, a catalogue may have:
//
//	kind=word   for an event whose last argument is that word
//	kind.own    for what befalls the one who strikes
//	kind+next   one sentence for two events in a row, with the first one's
//	            names and the arguments of both
//	kind.aside  for a remark that does not keep two such
//	            events apart, and is told before them
func (p *Printer) retell(events []engine.Event) []engine.Event {
	var told []engine.Event
	for len(events) > 0 {
		e, count := p.WholeRow(events)
		events = events[count:]
		if !GoesWithoutSaying(e) {
			told = append(told, e)
		}
	}
	striker := engine.Nobody
	for i, e := range told {
		if e.Target != engine.Nobody {
			striker = e.Actor
		} else if e.Actor == striker && p.Has("event."+e.Kind+".own") {
			told[i].Kind += ".own"
		}
		if p.Has("event." + e.Kind + ".aside") {
			told[i].Kind += ".aside"
		}
	}
	// From the end, since a blow belongs with its wound more than with the defence.
	for i := len(told) - 1; i > 0; i-- {
		at := i - 1
		for at > 0 && p.isAside(told[at]) {
			at--
		}
		first, next := told[at], told[i]
		kind := p.wording(first, "+"+next.Kind)
		if first.Later == next.Later && p.Has("event."+kind) {
			first.Kind, first.Args = kind, slices.Concat(first.Args, next.Args)
			told[i] = first
			told = slices.Delete(told, at, at+1)
		}
	}
	return told
}

// GoesWithoutSaying reports whether an event is only the end of a go, which the next one shows.
func GoesWithoutSaying(e engine.Event) bool { return strings.HasSuffix(e.Kind, ".done") }

// isAside reports whether an event is a remark on a blow, as the GM's overruling always is.
func (p *Printer) isAside(e engine.Event) bool {
	return strings.HasPrefix(e.Kind, "overruled.") || strings.HasSuffix(e.Kind, ".aside")
}

// wording returns an event's kind and a suffix, with its last argument if the catalogues tell that apart.
func (p *Printer) wording(e engine.Event, suffix string) string {
	if len(e.Args) > 0 {
		kind := e.Kind + "=" + e.Args[len(e.Args)-1] + suffix
		if p.Has("event." + kind) {
			return kind
		}
	}
	return e.Kind + suffix
}
