package story

import (
	"slices"

	"riposte/engine/dice"
	"riposte/engine/effect"
	"riposte/engine/fight"
	"riposte/engine/sheet"
)

// veil is a state as players may know it: the one allow-list for all that they are shown of a fight.
type veil struct{ *fight.State }

func (s veil) openPC(who int) bool {
	return s.Has(who) && s.Combatants[who].Side == sheet.PC && !s.Combatants[who].Hidden
}

func (s veil) disguises(who int) bool {
	return s.Has(who) && s.Combatants[who].Side != sheet.PC && s.Combatants[who].Alias != ""
}

func (s veil) conceals(e fight.Event) bool { return e.Secret || s.Hides(e.Actor) || s.Hides(e.Target) }

// event returns what players may read of an event or a mark.
func (s veil) event(e fight.Event) (_ fight.Event, shown bool) {
	switch audience := e.Type().Audience; {
	case audience == fight.GMOnly || s.conceals(e):
		return fight.Event{}, false
	case e.Is(fight.TurnEvent):
		// A turn is as long as its slowest combatant makes it, who may be hidden.
		e = fight.TurnEvent.New(e.Actor, e.Target, fight.TurnNumber.Is(e.Number(fight.TurnNumber)))
	case e.Is(fight.CheckedEvent):
		e = s.check(e)
	case audience == fight.Everyone || s.openPC(e.Actor):
	case audience == fight.Vaguely:
		e = e.Vague()
	default:
		return fight.Event{}, false
	}
	if s.disguises(e.Actor) {
		e = unnamed(e)
	}
	if e.Trigger != nil && !s.openPC(e.Trigger.Who) {
		e.Trigger = nil
	}
	return e, true
}

// check tells of one without what it needed, which is often a foe's number, and of an NPC's without its total.
func (s veil) check(e fight.Event) fight.Event {
	known := []fight.Arg{fight.OutcomeName.Is(e.Text(fight.OutcomeName)), fight.CheckName.Is(e.Text(fight.CheckName)),
		fight.ScoreName.Is(e.Text(fight.ScoreName)), fight.OutcomeRank.Is(e.Number(fight.OutcomeRank))}
	if s.openPC(e.Actor) {
		known = append(known, fight.Amount.Is(e.Number(fight.Amount)))
	} else {
		e = e.Vague()
	}
	e.Args = fight.CheckedEvent.New(e.Actor, e.Target, known...).Args
	return e
}

// unnoticed reports whether players are not even told that an event took place: an NPC's
// check that no PC forced on them, or one more wound with nothing between.
func (s veil) unnoticed(e Entry, event fight.Event, told []fight.Event) bool {
	switch {
	case s.openPC(event.Actor):
		return false
	case event.Is(fight.CheckedEvent):
		return event.Trigger != nil || event.Blow < 1 || event.Blow > len(e.Marks) || !s.openPC(e.Marks[event.Blow-1].Actor)
	case len(told) == 0 || !event.Is(fight.LostEvent):
		return false
	}
	last := told[len(told)-1]
	return last.Role() == fight.Wound && last.Actor == event.Actor && last.Blow == event.Blow
}

// dropIdle leaves out the GM's applying of effects of which nothing else is told.
func (e *Entry) dropIdle(marks []fight.Blow) {
	if !fight.ApplyEvent.Among(e.Events) {
		return
	}
	all, busy := Entry{Marks: marks}, map[int]bool{}
	for _, event := range e.Events {
		for blow := event.Blow; blow > 0 && !event.Is(fight.ApplyEvent); blow = all.Around(blow) {
			busy[blow] = true
		}
	}
	e.Events = slices.DeleteFunc(e.Events, func(v fight.Event) bool { return v.Is(fight.ApplyEvent) && !busy[v.Blow] })
}

func unnamed(e fight.Event) fight.Event {
	for i, value := range e.Type().Values {
		if _, names := value.(fight.NameValue); names && i < len(e.Args) {
			e.Args, e.Unnamed = slices.Clone(e.Args), true
			e.Args[i] = ""
		}
	}
	return e
}

// entries returns what players may see of some, with the details that keep lets through. What only follows
// on a hidden combatant's step, such as a new turn, joins the entry before, so that the steps cannot be counted.
func (s veil) entries(log []fight.Entry, keep func(fight.Detail) bool) (public []Entry) {
	for _, stored := range log {
		e := TellEntry(stored)
		switch out := s.entry(e, keep); {
		case len(out.Events) == 0:
		case len(public) > 0 && s.onlyFollows(e, out):
			public[len(public)-1].join(out)
		default:
			public = append(public, out)
		}
	}
	return public
}

// onlyFollows reports whether a step is a hidden one's, and nothing of its own is in what is told of it.
func (s veil) onlyFollows(e, told Entry) bool {
	first, seen := e.Events[0], told.Events[0]
	switch {
	case !s.conceals(first) || first.Role() == fight.Tick:
		return false
	case seen.Later != 0 || seen.Role() == fight.Tick || s.firstSeenIsTriggered(e) || seen.Is(fight.TurnEvent):
		return true
	}
	// A step for several may merely begin with one who is hidden.
	return seen.Type() != first.Type() && len(e.HP) == 0 && len(told.Marks) == 0
}

// firstSeenIsTriggered reports whether it is somebody's go beginning that first comes in sight.
func (s veil) firstSeenIsTriggered(e Entry) bool {
	at := slices.IndexFunc(e.Events, func(v fight.Event) bool { return !s.conceals(v) })
	return at >= 0 && e.Events[at].Trigger != nil && e.Events[at].Trigger.When == effect.ActionStart
}

// entry returns what players may see of one, with the details that keep lets through.
func (s veil) entry(e Entry, keep func(fight.Detail) bool) Entry {
	out := Entry{Turn: e.Turn, Time: e.Time, Events: make([]fight.Event, 0, len(e.Events))}
	unseen := s.unseenBlows(e)
	var gap fight.Event // The place in a list that a hidden one has left.
	for _, event := range e.Events {
		if event.Role() > fight.OpensList && gap.Kind != "" && gap.Role() < event.Role() {
			event.Kind = gap.Kind
		}
		if gap = (fight.Event{}); s.unnoticed(e, event, out.Events) {
			continue
		}
		if !s.addEvent(&out, event, e.change(event), unseen[event.Blow]) && event.Role() >= fight.OpensList {
			gap = event
		}
	}
	for _, d := range e.Details {
		if !unseen[d.Blow] && !d.Others && s.openIn(e, d.Who()) && keep(d) {
			out.Details = append(out.Details, d)
		}
	}
	out.dropIdle(e.Marks)
	out.keepMarks(e.Marks)
	return out
}

// unseenBlows holds the numbers of the blows that are secret, with those within them.
func (s veil) unseenBlows(e Entry) (unseen map[int]bool) {
	for _, event := range e.Events {
		if event.Blow > 0 && s.conceals(event) && opensBlow(event) {
			if unseen == nil {
				unseen = map[int]bool{}
			}
			unseen[event.Blow] = true
		}
	}
	for n, mark := range e.Marks {
		if unseen[mark.Within] {
			unseen[n+1] = true
		}
	}
	return unseen
}

// addEvent reports whether anything of an event is shown. A PC's wound shows even when its cause does not.
func (s veil) addEvent(out *Entry, event fight.Event, changes []fight.HPChange, unseen bool) bool {
	role := event.Role()
	if unseen {
		event.Blow = 0
	}
	if unseen && role == fight.Wound && event.Trigger == nil {
		event.Kind, event.Args = fight.UnseenEvent.Key, []string{event.Text(fight.Amount)}
	}
	told, shown := s.event(event)
	shown = shown && (!unseen || role != fight.OpensBlow && role != fight.InBlow && role != fight.Aside)
	told.HP = 0
	if len(changes) > 0 && s.openPC(changes[0].Who) {
		change := changes[0]
		if unseen || s.Hides(change.By) {
			change.By = fight.Nobody
		}
		if !shown {
			told, shown = fight.SetEvent.New(change.Who, fight.Nobody, fight.Remaining.Is(change.To)), true
		}
		out.HP = append(out.HP, change)
		told.HP = len(out.HP)
	}
	if shown {
		out.Events = append(out.Events, told)
	}
	return shown
}

// keepMarks keeps the blows that any event is left of, and numbers them anew, so that no gap tells of the others.
func (e *Entry) keepMarks(all []fight.Blow) {
	if len(all) == 0 {
		return
	}
	numbers := map[int]int{}
	for _, event := range e.Events {
		numbers[event.Blow] = 0
	}
	for n, mark := range all {
		mark.Within = numbers[mark.Within]
		if _, told := numbers[n+1]; told {
			e.Marks = append(e.Marks, mark)
			numbers[n+1] = len(e.Marks)
		} else {
			numbers[n+1] = mark.Within
		}
	}
	for i := range e.Events {
		e.Events[i].Blow = numbers[e.Events[i].Blow]
	}
	for i := range e.Details {
		e.Details[i].Blow = numbers[e.Details[i].Blow]
	}
}

// detail reports whether a PC's roll or sum may be printed for players. A roll against
// a score has the defender's values in its target, and a chance may have the other weapon's.
func (s veil) detail(d fight.Detail) bool {
	if d.Sum != nil {
		return d.Sum.Own
	}
	return !d.Roll.Under() && !s.tellsOfOthers(d.Roll.Ask)
}

func (s veil) tellsOfOthers(ask dice.Ask) bool { return s.Ruleset.RollType(ask.Why).TellsOfOthers }

// openIn reports whether who is a PC who is not hidden, and was not in an entry.
func (s veil) openIn(e Entry, who int) bool {
	wasHidden := func(v fight.Event) bool { return v.Secret && v.Actor == who && v.Target == fight.Nobody }
	return s.openPC(who) && !slices.ContainsFunc(e.Events, wasHidden)
}
