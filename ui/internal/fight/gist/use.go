package gist

import (
	"slices"

	"riposte/assets/locale"
	"riposte/engine"
)

func opensUse(event engine.Event) bool { return event.Kind == "use" || event.Kind == "use.on" }

// befalls lists the events by which an ability shows its targets.
var befalls = []string{"hp.lost", "hp.healed", "use.no_wound", "condition.began"}

// used gives a blow to each target of an ability. If none is told, its user stands in.
func used(tr *locale.Printer, whole Blow, ledger Ledger) (blows []Blow) {
	first := whole.Events[0]
	whole.Ability, whole.Means, whole.Events = true, first.Args[0], whole.Events[1:]
	own := func(target int) Blow {
		b := whole
		b.Target, b.Events = target, []engine.Event{first}
		return b
	}
	var shared []engine.Event
	for _, event := range whole.Events {
		if !slices.Contains(befalls, kindOf(event)) {
			shared = append(shared, event)
			continue
		}
		if len(blows) == 0 || blows[len(blows)-1].Target != event.Actor {
			blows = append(blows, own(event.Actor))
		}
		last := &blows[len(blows)-1]
		last.Events = append(last.Events, event)
	}
	switch {
	case len(blows) > 0:
	case whole.Target == engine.Nobody:
		blows = append(blows, own(whole.Actor))
	default:
		blows = append(blows, own(whole.Target))
	}
	// The cost and the check are told once.
	blows[0].Events = append(blows[0].Events, shared...)
	for i := range blows {
		blows[i].judgeUse(tr, ledger)
	}
	return blows
}

func (b *Blow) judgeUse(tr *locale.Printer, ledger Ledger) {
	for _, event := range b.Events {
		changed := len(event.Args) > 0 && event.Args[0] != "0"
		if changed && (event.Kind == "hp.lost" || event.Kind == "hp.healed") {
			b.suffer(ledger)
		}
	}
	b.Annotate(tr)
	condition, afflicted := b.Find("condition.began")
	switch {
	case b.Has("use.failed"):
		b.Judge(tr, "use.failed", Harmless)
	case b.Has("hp.lost"):
		b.Judge(tr, "hit", Harmful)
	case b.Has("hp.healed"):
		b.Judge(tr, "use.healed", Harmless)
	case afflicted:
		b.Judge(tr, "use.condition", Notable, condition.Args[0])
		return
	case b.Has("use.no_wound"):
		b.Judge(tr, "no_harm", Harmless)
	default:
		b.Judge(tr, "use.done", Harmless)
	}
	if afflicted {
		b.Notes = append(b.Notes, condition.Args[0])
	}
}
