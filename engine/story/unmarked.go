package story

import (
	"slices"

	"riposte/engine"
)

// Formats 1 and 2 stored no marks. This file guesses them from the order of
// events, and is the only one that guesses.

func (e *Entry) unmarked() bool {
	return len(e.Marks) == 0 && (len(e.HP) > 0 || slices.ContainsFunc(e.Events, opensBlow)) &&
		!slices.ContainsFunc(e.Events, func(v engine.Event) bool { return v.HP > 0 })
}

func (e *Entry) guessMarks() {
	e.Events, e.Details = slices.Clone(e.Events), slices.Clone(e.Details)
	from := 0
	for n, change := range e.HP {
		if i := slices.IndexFunc(e.Events[from:], func(v engine.Event) bool { return mayTell(v, change) }); i >= 0 {
			e.Events[from+i].HP = n + 1
			from += i + 1
		}
	}
	for i, event := range e.Events {
		if opensBlow(event) {
			e.guessBlow(i)
		}
	}
	e.guessDetails()
}

// guessBlow gives an opening the payment just before it and the events that follow from it.
func (e *Entry) guessBlow(at int) {
	opening := e.Events[at]
	e.Marks = append(e.Marks, engine.Blow{Actor: opening.Actor, Target: opening.Target})
	whole, paid := len(e.Marks), false
	for at > 0 && e.Events[at-1].Blow == 0 && e.Events[at-1].Role() == engine.Prelude {
		at--
	}
	for i, opened := at, false; i < len(e.Events); i++ {
		event := &e.Events[i]
		pays := event.Is(engine.SpentEvent)
		if opened && (e.endsBlow(opening, *event) || event.Role() == engine.Prelude && (paid || !pays) && e.precedesBlow(i)) {
			return
		}
		event.Blow, opened, paid = whole, opened || opensBlow(*event), paid || pays
		if (opening.Kind == "use" || opening.Kind == "use.on") && slices.Contains(showsTarget, event.Kind) {
			if last := e.Marks[len(e.Marks)-1]; last.Within != whole || last.Target != event.Actor {
				e.Marks = append(e.Marks, engine.Blow{Actor: opening.Actor, Target: event.Actor, Within: whole})
			}
			event.Blow = len(e.Marks)
		}
	}
}

// showsTarget lists the events by which an ability showed its targets.
var showsTarget = []string{"hp.absorbed", "hp.lost", "hp.healed", "use.no_wound", "condition.began"}

// endsBlow is true of what others pay, of what the GM does to HP, and of all that comes once the clock has run on or the turn has ended.
func (e *Entry) endsBlow(opening, event engine.Event) bool {
	othersPay := event.Is(engine.SpentEvent) && event.Actor != opening.Actor
	byGM := event.HP > 0 && e.HP[event.HP-1].By == engine.Nobody
	return opensBlow(event) || event.Later != opening.Later || event.Is(engine.TurnEvent) || event.Role() == engine.Tick || othersPay || byGM
}

func (e *Entry) precedesBlow(at int) bool {
	for at < len(e.Events) && e.Events[at].Role() == engine.Prelude {
		at++
	}
	return at < len(e.Events) && opensBlow(e.Events[at])
}

// guessDetails moves on to the next blow at a detail of somebody with no part in this one, or
// when it starts over. Beside a secret blow nothing is left to a guess: all are that one's.
func (e *Entry) guessDetails() {
	openings := slices.DeleteFunc(slices.Clone(e.Events), func(v engine.Event) bool { return !opensBlow(v) })
	if secret := slices.IndexFunc(openings, func(v engine.Event) bool { return v.Secret }); secret >= 0 {
		openings = openings[secret : secret+1]
	}
	first := 0
	for i := 0; i < len(e.Details) && len(openings) > 0; i++ {
		d, now := &e.Details[i], openings[0]
		apart := d.Who() != now.Actor && d.Who() != now.Target && now.Target != engine.Nobody
		again := i > first && d.Who() == e.Details[first].Who() && purpose(*d) == purpose(e.Details[first])
		switch {
		case len(openings) > 1 && (apart || again && openings[1].Actor == now.Actor):
			openings, first = openings[1:], i
		case d.Who() == engine.Nobody && !now.Secret: // The turn has ended.
			return
		}
		d.Blow = openings[0].Blow
	}
}

func purpose(d engine.Detail) string {
	if d.Roll != nil {
		return "roll." + d.Roll.Why
	}
	if d.Sum != nil {
		return "sum." + d.Sum.Label
	}
	return ""
}

func mayTell(event engine.Event, change engine.HPChange) bool {
	switch {
	case event.Actor != change.Who:
		return false
	case event.Is(engine.SetEvent):
		return event.Number(engine.Remaining) == change.To
	case event.Is(engine.EditedEvent):
		return engine.ParseMention(event.Text(engine.EditedField)).Column == "hp"
	}
	return (event.Role() == engine.Wound || event.Role() == engine.Tick || event.Is(engine.HealedEvent)) && event.Number(engine.Amount) != 0
}
