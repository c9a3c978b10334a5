package story

import (
	"slices"

	"riposte/engine/fight"
	"riposte/engine/sheet"
)

// Formats 1 and 2 stored no marks. This file guesses them from the order of
// events, and is the only one that guesses.

func (e *Entry) unmarked() bool {
	return len(e.Marks) == 0 && (len(e.HP) > 0 || slices.ContainsFunc(e.Events, opensBlow)) &&
		!slices.ContainsFunc(e.Events, func(v fight.Event) bool { return v.HP > 0 })
}

func (e *Entry) guessMarks() {
	e.Events, e.Details = slices.Clone(e.Events), slices.Clone(e.Details)
	from := 0
	for n, change := range e.HP {
		if i := slices.IndexFunc(e.Events[from:], func(v fight.Event) bool { return mayTell(v, change) }); i >= 0 {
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
	e.Marks = append(e.Marks, fight.Blow{Actor: opening.Actor, Target: opening.Target})
	whole, paid := len(e.Marks), false
	for at > 0 && e.Events[at-1].Blow == 0 && e.Events[at-1].Role() == fight.Prelude {
		at--
	}
	for i, opened := at, false; i < len(e.Events); i++ {
		event := &e.Events[i]
		pays := event.Is(fight.SpentEvent)
		if opened && (e.endsBlow(opening, *event) || event.Role() == fight.Prelude && (paid || !pays) && e.precedesBlow(i)) {
			return
		}
		event.Blow, opened, paid = whole, opened || opensBlow(*event), paid || pays
		if (opening.Kind == "use" || opening.Kind == "use.on") && slices.Contains(showsTarget, event.Kind) {
			if last := e.Marks[len(e.Marks)-1]; last.Within != whole || last.Target != event.Actor {
				e.Marks = append(e.Marks, fight.Blow{Actor: opening.Actor, Target: event.Actor, Within: whole})
			}
			event.Blow = len(e.Marks)
		}
	}
}

// showsTarget lists the events by which an ability showed its targets.
var showsTarget = []string{"hp.absorbed", "hp.lost", "hp.healed", "use.no_wound", "condition.began"}

// endsBlow is true of what others pay, of what the GM does to HP, and of all that comes once the clock has run on or the turn has ended.
func (e *Entry) endsBlow(opening, event fight.Event) bool {
	othersPay := event.Is(fight.SpentEvent) && event.Actor != opening.Actor
	byGM := event.HP > 0 && e.HP[event.HP-1].By == fight.Nobody
	return opensBlow(event) || event.Later != opening.Later || event.Is(fight.TurnEvent) || event.Role() == fight.Tick || othersPay || byGM
}

func (e *Entry) precedesBlow(at int) bool {
	for at < len(e.Events) && e.Events[at].Role() == fight.Prelude {
		at++
	}
	return at < len(e.Events) && opensBlow(e.Events[at])
}

// guessDetails moves on to the next blow at a detail of somebody with no part in this one, or
// when it starts over. Beside a secret blow nothing is left to a guess: all are that one's.
func (e *Entry) guessDetails() {
	openings := slices.DeleteFunc(slices.Clone(e.Events), func(v fight.Event) bool { return !opensBlow(v) })
	if secret := slices.IndexFunc(openings, func(v fight.Event) bool { return v.Secret }); secret >= 0 {
		openings = openings[secret : secret+1]
	}
	first := 0
	for i := 0; i < len(e.Details) && len(openings) > 0; i++ {
		d, now := &e.Details[i], openings[0]
		apart := d.Who() != now.Actor && d.Who() != now.Target && now.Target != fight.Nobody
		again := i > first && d.Who() == e.Details[first].Who() && purpose(*d) == purpose(e.Details[first])
		switch {
		case len(openings) > 1 && (apart || again && openings[1].Actor == now.Actor):
			openings, first = openings[1:], i
		case d.Who() == fight.Nobody && !now.Secret: // The turn has ended.
			return
		}
		d.Blow = openings[0].Blow
	}
}

func purpose(d fight.Detail) string {
	if d.Roll != nil {
		return "roll." + d.Roll.Why
	}
	if d.Sum != nil {
		return "sum." + d.Sum.Label
	}
	return ""
}

func mayTell(event fight.Event, change fight.HPChange) bool {
	switch {
	case event.Actor != change.Who:
		return false
	case event.Is(fight.SetEvent):
		return event.Number(fight.Remaining) == change.To
	case event.Is(fight.HealedEvent) && change.From < 0 && change.To == 0: // It was counted from 0.
		return true
	case event.Is(fight.EditedEvent):
		return sheet.ParseMention(event.Text(fight.EditedField)).Column == "hp"
	}
	return (event.Role() == fight.Wound || event.Role() == fight.Tick || event.Is(fight.HealedEvent)) && event.Number(fight.Amount) != 0
}
