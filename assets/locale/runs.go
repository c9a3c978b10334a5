package locale

import (
	"slices"
	"strconv"
	"strings"

	"riposte/engine"
	"riposte/engine/typed"
)

// Run counts the events, from the first, that can be told as one because they
// say the same of numbered copies, and gives their name: "Wolf 1–12". That
// takes a wording under "event." + kind + ".several", or a list in which they are tied.
func (p *Printer) Run(events []engine.Event, names Names) (name string, count int) {
	first := events[0]
	stem, number := typed.SplitNumber(names.Of(first.Actor))
	numbers := []int{number}
	for _, next := range events[1:] {
		nextStem, n := typed.SplitNumber(names.Of(next.Actor))
		// Copies are named in the order of their numbers, which must not misstate an order of play.
		inOrder := n > numbers[len(numbers)-1] || !strings.HasSuffix(next.Kind, ".then")
		if number == 0 || n == 0 || nextStem != stem || !inOrder || !p.sharesSentence(first, next) {
			break
		}
		numbers = append(numbers, n)
	}
	if len(numbers) == 1 {
		return names.Of(first.Actor), 1
	}
	return p.Copies(stem, numbers), len(numbers)
}

func (p *Printer) sharesSentence(first, next engine.Event) bool {
	if first.Later != next.Later || first.Secret != next.Secret || first.Target != next.Target || !slices.Equal(first.Args, next.Args) {
		return false
	}
	alike := first.Kind == next.Kind || strings.HasSuffix(first.Kind, ".first")
	return strings.HasSuffix(next.Kind, ".tied") || alike && p.Has("event."+next.Kind+".several")
}

// Several returns an event as it is worded for a run of this many.
func (p *Printer) Several(e engine.Event, count int) engine.Event {
	if count > 1 && p.Has("event."+e.Kind+".several") {
		e.Kind += ".several"
	}
	return e
}

// Copies names numbered copies at once: "Wolf 1, 3–5".
func (p *Printer) Copies(stem string, numbers []int) string {
	numbers = slices.Sorted(slices.Values(numbers))
	var spans []string
	for from := 0; from < len(numbers); {
		to := from
		for to+1 < len(numbers) && numbers[to+1] == numbers[to]+1 {
			to++
		}
		if to == from {
			spans = append(spans, strconv.Itoa(numbers[from]))
		} else {
			spans = append(spans, p.T("join.span", strconv.Itoa(numbers[from]), strconv.Itoa(numbers[to])))
		}
		from = to + 1
	}
	return typed.JoinNumber(stem, strings.Join(spans, p.T("join.list")))
}
