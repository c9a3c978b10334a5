package story

import (
	"slices"

	"riposte/engine/fight"
	"riposte/engine/sheet"
)

// Entry is a step as one reader may know it. Its events and details say which
// of the Marks they belong to, and its events which change of HP they tell of.
type Entry struct {
	Turn    int
	Time    sheet.Tenths
	Events  []fight.Event
	Details []fight.Detail
	HP      []fight.HPChange
	Marks   []fight.Blow
}

// TellEntry tells the GM an entry. It shares what it need not change.
func TellEntry(stored fight.Entry) Entry {
	e := Entry{Turn: stored.Turn, Time: stored.Time, Events: stored.Events, Details: stored.Details, HP: stored.HP, Marks: stored.Blows}
	if e.unmarked() {
		e.guessMarks()
	}
	if fight.DownEvent.Among(e.Events) {
		e.Events = slices.Clone(e.Events)
		for i := range e.Events {
			if e.Events[i].Is(fight.DownEvent) {
				e.placeFall(i)
			}
		}
	}
	return e
}

// TellEntries tells a reader some of a fight's entries. Players' are judged by who is hidden, and who is a PC, now.
func TellEntries(fight fight.Snapshot, reader Reader, from, to int) []Entry {
	if s := (veil{fight.State}); reader == Players {
		return s.entries(fight.Log[from:to], s.detail)
	}
	entries := make([]Entry, 0, to-from)
	for _, stored := range fight.Log[from:to] {
		entries = append(entries, TellEntry(stored))
	}
	return entries
}

// placeFall gives a fall to the blow that caused it. The rules fell nobody until all who
// act at once have acted, so it is told before the later blows, or else is said to come late.
func (e *Entry) placeFall(at int) {
	fall := e.Events[at]
	fall.Blow = 0
	cause := at - 1
	for cause >= 0 && (e.Events[cause].Actor != fall.Actor || !changesHP(e.Events[cause])) {
		cause--
	}
	between := e.Events[cause+1 : at]
	next := slices.IndexFunc(between, opensBlow)
	tookPart := func(v fight.Event) bool { return v.Actor == fall.Actor || v.Target == fall.Actor }
	late := next >= 0 || cause < 0 && at > 0 && !e.Events[0].Is(fight.ReturnedEvent)
	if cause >= 0 && e.Events[cause].Blow > 0 {
		fall.Blow = e.Events[cause].Blow
		if next >= 0 && !slices.ContainsFunc(between[next:], tookPart) && fall.Later == e.Events[cause].Later {
			for next > 0 && between[next-1].Blow == between[next].Blow {
				next--
			}
			copy(e.Events[cause+2+next:at+1], between[next:])
			at, late = cause+1+next, false
		}
	}
	if late {
		fall.Args = fight.DownEvent.New(fall.Actor, fall.Target, fight.Timing.Is("late")).Args
	}
	e.Events[at] = fall
}

func changesHP(e fight.Event) bool {
	return e.HP > 0 || e.Role() == fight.Wound || e.Is(fight.SetEvent)
}

func opensBlow(e fight.Event) bool { return e.Role() == fight.OpensBlow }

// change returns the change of HP that an event tells of, or none.
func (e *Entry) change(event fight.Event) []fight.HPChange {
	if event.HP < 1 || event.HP > len(e.HP) {
		return nil
	}
	return e.HP[event.HP-1 : event.HP : event.HP]
}

// Around returns the number of the blow that one is within, or 0.
func (e *Entry) Around(blow int) int {
	if blow < 1 || blow > len(e.Marks) || e.Marks[blow-1].Within >= blow {
		return 0
	}
	return e.Marks[blow-1].Within
}

// join adds a later entry to e, whose lists must be its own.
func (e *Entry) join(next Entry) {
	shift := func(n, by int) int {
		if n == 0 {
			return 0
		}
		return n + by
	}
	for _, event := range next.Events {
		event.Blow, event.HP = shift(event.Blow, len(e.Marks)), shift(event.HP, len(e.HP))
		if !event.Is(fight.TurnEvent) && event.Later == 0 && next.Time != e.Time {
			event.Later = next.Time
		}
		e.Events = append(e.Events, event)
	}
	for _, d := range next.Details {
		d.Blow = shift(d.Blow, len(e.Marks))
		e.Details = append(e.Details, d)
	}
	marks := len(e.Marks)
	for _, mark := range next.Marks {
		mark.Within = shift(mark.Within, marks)
		e.Marks = append(e.Marks, mark)
	}
	e.HP = append(e.HP, next.HP...)
}

// Joined makes one entry of several that follow each other.
func Joined(entries []Entry) Entry {
	if len(entries) == 1 {
		return entries[0]
	}
	all := Entry{Turn: entries[0].Turn, Time: entries[0].Time}
	for _, e := range entries {
		all.join(e)
	}
	return all
}
