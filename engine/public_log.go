package engine

import (
	"slices"

	"riposte/engine/dice"
)

// PublicLog returns what players may see of a log. What only follows on a
// hidden combatant's step, such as a new turn, joins the entry before, so that
// the steps cannot be counted.
func (s *State) PublicLog(log []Entry) (public []Entry) {
	for _, e := range log {
		out, shown := s.Public(e)
		if !shown {
			continue
		}
		unseenStep := len(e.Events) > 0 && s.conceals(e.Events[0])
		if len(public) == 0 || !unseenStep || len(e.HP) > 0 || slices.ContainsFunc(out.Events, s.opensBlow) {
			public = append(public, out)
			continue
		}
		last := &public[len(public)-1]
		for _, event := range out.Events {
			if !event.Is(TurnEvent) && event.Later == 0 && out.Time != last.Time {
				event.Later = out.Time
			}
			last.Events = append(last.Events, event)
		}
	}
	return public
}

func (s *State) opensBlow(e Event) bool { return e.Role() == OpensBlow }

// Public returns what players may see of an entry, and whether that is
// anything. It is judged by who is hidden, and who is a PC, in s.
func (s *State) Public(e Entry) (Entry, bool) {
	out := Entry{Turn: e.Turn, Time: e.Time, Events: s.publicEvents(e.Events)}
	veiled := s.veiled(e)
	for _, h := range e.HP {
		if !s.openPC(h.Who) {
			continue
		}
		// A PC's wound shows even when its cause does not.
		if !slices.ContainsFunc(out.Events, func(v Event) bool { return v.Actor == h.Who || v.Target == h.Who }) {
			out.Events = slices.Insert(out.Events, 0, SetEvent.New(h.Who, Nobody, Remaining.Is(h.To)))
		}
		if veiled || s.hides(h.By) {
			h.By = Nobody
		}
		out.HP = append(out.HP, h)
	}
	for _, d := range e.Details {
		if !veiled && s.publicDetail(d, e) {
			out.Details = append(out.Details, d)
		}
	}
	return out, len(out.Events) > 0
}

// veiled reports whether an entry has a secret blow, whose dice would tell of it.
func (s *State) veiled(e Entry) bool {
	return slices.ContainsFunc(e.Events, func(v Event) bool { return s.conceals(v) && s.opensBlow(v) })
}

func (s *State) publicDetail(d Detail, e Entry) bool {
	if d.Sum != nil {
		return d.Sum.Own && s.openIn(e, d.Sum.Who)
	}
	// A roll against a score has the defender's values in its target, and a
	// chance may have the other weapon's.
	return d.Roll != nil && !d.Roll.Under() && s.openIn(e, d.Roll.Who) && !s.tellsOfOthers(d.Roll.Ask)
}

func (s *State) tellsOfOthers(ask dice.Ask) bool { return s.Ruleset.RollType(ask.Why).TellsOfOthers }

// openIn reports whether who is a PC who is not hidden, and was not in an entry.
func (s *State) openIn(e Entry, who int) bool {
	wasHidden := func(v Event) bool { return v.Secret && v.Actor == who && v.Target == Nobody }
	return s.openPC(who) && !slices.ContainsFunc(e.Events, wasHidden)
}

// PublicDice returns the PCs' own rolls in an entry. A single die comes
// without the score that it was rolled against.
func (s *State) PublicDice(e Entry) (rolls []dice.Roll) {
	if s.veiled(e) {
		return nil
	}
	for _, roll := range e.Rolls() {
		if s.openIn(e, roll.Who) && !s.tellsOfOthers(roll.Ask) {
			roll.Request, roll.Success = publicRequest(roll.Request), roll.Success && !roll.Under()
			rolls = append(rolls, roll)
		}
	}
	return rolls
}

// PublicAsks returns the PCs' own among the rolls that are being asked for,
// and none while it is a hidden combatant who acts.
func (s *State) PublicAsks(asked []dice.Request) (public []dice.Request) {
	if s.hides(s.Next().Who) {
		return nil
	}
	for _, req := range asked {
		if s.openPC(req.Who) && !s.tellsOfOthers(req.Ask) {
			public = append(public, publicRequest(req))
		}
	}
	return public
}

func publicRequest(req dice.Request) dice.Request {
	if req.Under() {
		req.Target = 0
	}
	return req
}

func (s *State) publicEvents(events []Event) (public []Event) {
	unseen := false // Whether the blow in progress is secret.
	var gap Event   // The place in a list that a hidden one has left.
	for _, e := range events {
		switch role := e.Role(); {
		case role == OpensBlow:
			unseen = s.conceals(e)
		case (role == InBlow || role == Aside) && unseen:
			continue
		case role == Wound && unseen:
			e.Kind = UnseenEvent.Key
		case role > OpensList && gap.Kind != "" && gap.Role() < role:
			e.Kind = gap.Kind
		}
		gap = Event{}
		if told, shown := s.publicEvent(e); shown {
			public = append(public, told)
		} else if e.Role() >= OpensList {
			gap = e
		}
	}
	return public
}
