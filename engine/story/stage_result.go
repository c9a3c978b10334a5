package story

import (
	"slices"

	"riposte/engine/dice"
	"riposte/engine/fight"
)

// Result is the last thing that came of something. With no Blows its first sentence tells it.
type Result struct {
	Entry Entry
	// Blows are summed, as a volley's are by target.
	Blows []Blow
	Rolls []Roll
}

// Roll is a player's own, with the value that counts.
type Roll struct {
	dice.Roll
	Reading Reading
	Total   int
}

// Reading says what players are told of a roll, beside its dice.
type Reading int

// The readings.
const (
	DiceAlone Reading = iota
	// Totalled has the Total, with every bonus and penalty.
	Totalled
	Passed
	Failed
)

func (s veil) result(log []fight.Entry) Result {
	end := len(log)
	for i, stored := range slices.Backward(log) {
		e := TellEntry(stored)
		told := s.entry(e, s.detail)
		if len(told.Events) == 0 || i > 0 && s.onlyFollows(e, told) {
			continue
		}
		if told.Events[0].Is(fight.TurnEvent) && len(told.Marks) == 0 { // An order is no result.
			end = i
			continue
		}
		r := Result{Entry: s.entries(log[i:end], s.detail)[0]}
		r.Blows, r.Rolls = Summed(r.Entry.Blows()), s.rolls(s.entries(log[i:end], func(fight.Detail) bool { return true })[0].Details)
		end = i
		if r.matters() {
			return r
		}
	}
	return Result{}
}

// matters reports whether it is worth the large type.
func (r Result) matters() bool {
	first := r.Entry.Events[0]
	switch {
	case len(r.Blows) > 0, first.Is(fight.NoteEvent), first.Is(fight.RolledEvent), first.Is(fight.UnseenEvent):
		return true
	case first.Role() == fight.Tick && first.HP == 0:
		return false
	case fight.CheckedEvent.Among(r.Entry.Events):
		return true
	}
	return len(r.Entry.HP) > 0 || len(r.Rolls) > 0
}

func (s veil) rolls(details []fight.Detail) (rolls []Roll) {
	for i, d := range details {
		if d.Roll == nil || s.tellsOfOthers(d.Roll.Ask) {
			continue
		}
		r := Roll{Roll: *d.Roll}
		r.Outcome = ""
		switch sum, again := s.carriedOn(details[i:]); {
		case r.Kind == dice.KindChance && r.Success:
			r.Reading = Passed
		case r.Kind == dice.KindChance:
			r.Reading = Failed
		case sum != nil && sum.Own:
			r.Reading, r.Total = Totalled, sum.Total
		case sum == nil && !again && (r.Sides == 0 || len(r.Faces) == 0):
			r.Reading, r.Total = Totalled, r.Value
		}
		if r.Under() {
			r.Target, r.Success = 0, false
		}
		if r.Reading != DiceAlone || len(r.Faces) > 0 {
			rolls = append(rolls, r)
		}
	}
	return rolls
}

// carriedOn returns the sum that the first of these details, a roll, ends in. If
// there is none, again says that the roll is made once more before one counts.
func (s veil) carriedOn(details []fight.Detail) (sum *fight.Sum, again bool) {
	ask := details[0].Roll.Ask
	labels := s.Ruleset.RollType(ask.Why).Sums
	for _, d := range details[1:] {
		switch {
		case d.Blow != details[0].Blow:
			return sum, false
		case d.Roll != nil && d.Roll.Ask == ask:
			return sum, len(labels) > 0
		case d.Sum != nil && d.Sum.Who == ask.Who && slices.Contains(labels, d.Sum.Label):
			sum = d.Sum
		}
	}
	return sum, false
}
