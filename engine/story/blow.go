package story

import (
	"slices"

	"riposte/engine/fight"
)

// Blow is one combatant's action on another, who is themself for an ability with no other target.
// Its Actor is Nobody for effects that the GM applies.
type Blow struct {
	Actor, Target int
	// Opening says with what. The blows of one ability share theirs.
	Opening fight.Event
	// Events, Details and HP are those of the entry that it tells. What several share is the first one's.
	Events  []fight.Event
	Details []fight.Detail
	HP      []fight.HPChange
	// Outcome is its verdict's key, and Decisive the event with that verdict's values.
	Outcome  string
	Tone     fight.Tone
	Decisive fight.Event
	// Loss and Gain are the damage and the healing that the target took, and Left what they have
	// after either. Backlash is the actor's own loss. Each is 0 if the reader may not know.
	Loss, Gain, Left, Backlash int
	// Down is set if the target went down of it.
	Down bool
	// Of is set on a sum of blows: those at one target, or those that do the same to several.
	Of []Blow
}

// Blows returns nothing for an entry in which nobody strikes, feints or uses an ability.
func (e Entry) Blows() []Blow {
	blows, _ := e.blows()
	return blows
}

// blows also returns, for each event, the place of the blow that tells it, or -1.
func (e Entry) blows() (blows []Blow, toldBy []int) {
	if len(e.Marks) == 0 {
		return nil, nil
	}
	blows, places := e.openBlows()
	blows = e.withoutBare(blows, places)
	place := func(mark int) int {
		if mark < 1 || mark > len(places) {
			return -1
		}
		return places[mark-1]
	}
	for _, event := range e.Events {
		at := place(event.Blow)
		if at >= 0 && !blows[at].take(event, e.change(event)) {
			at = -1
		}
		toldBy = append(toldBy, at)
	}
	for _, d := range e.Details {
		if at := place(d.Blow); at >= 0 {
			blows[at].Details = append(blows[at].Details, d)
		}
	}
	for i := range blows {
		blows[i].judge()
	}
	return blows, toldBy
}

// openBlows makes a blow of each mark that has an opening, and says where each mark's is. The marks
// within it that have none are its targets: the first takes its place, and each other is a blow more.
func (e Entry) openBlows() (blows []Blow, places []int) {
	openings, used := make([]*fight.Event, len(e.Marks)), make([]bool, len(e.Marks))
	for i, event := range e.Events {
		if n := event.Blow - 1; n >= 0 && n < len(e.Marks) {
			used[n] = true
			if opensBlow(event) && openings[n] == nil {
				openings[n] = &e.Events[i]
			}
		}
	}
	places, aimed := make([]int, len(e.Marks)), make([]bool, len(e.Marks))
	for n, mark := range e.Marks {
		whole := mark.Within - 1
		switch {
		case openings[n] != nil:
			b := Blow{Actor: mark.Actor, Target: mark.Target, Opening: *openings[n]}
			if b.Target == fight.Nobody {
				b.Target = b.Actor
			}
			places[n], blows = len(blows), append(blows, b)
		case whole < 0 || whole >= n || places[whole] < 0:
			places[n] = -1
		case !used[n]:
			places[n] = places[whole]
		case !aimed[whole]:
			places[n], aimed[whole] = places[whole], true
			blows[places[n]].Target = mark.Target
		default:
			places[n], blows = len(blows), append(blows, Blow{Actor: mark.Actor, Target: mark.Target, Opening: blows[places[whole]].Opening})
		}
	}
	return blows, places
}

// withoutBare leaves out the blows that only lead to other things: an ability to its attacks,
// or the GM's effects to a table's row. It makes places say where the others now are.
func (e Entry) withoutBare(blows []Blow, places []int) (kept []Blow) {
	mayBeBare, does := make([]bool, len(blows)), make([]bool, len(blows))
	for i, b := range blows {
		mayBeBare[i] = mayBeBare[i] || b.Opening.Is(fight.ApplyEvent)
		if whole := e.Marks[b.Opening.Blow-1].Within; whole > 0 && whole <= len(places) && places[whole-1] >= 0 {
			mayBeBare[places[whole-1]] = true
		}
	}
	if !slices.Contains(mayBeBare, true) {
		return blows
	}
	for _, event := range e.Events {
		if n := event.Blow - 1; n >= 0 && n < len(places) && places[n] >= 0 && !opensBlow(event) && event.Role() != fight.Prelude {
			trial := blows[places[n]]
			does[places[n]] = does[places[n]] || trial.take(event, nil)
		}
	}
	now := make([]int, len(blows))
	for i, b := range blows {
		if now[i] = -1; does[i] || !mayBeBare[i] {
			now[i], kept = len(kept), append(kept, b)
		}
	}
	for n, at := range places {
		if at >= 0 {
			places[n] = now[at]
		}
	}
	return kept
}

// take reports whether one of the blow's events is told with it, and not by itself.
func (b *Blow) take(event fight.Event, changes []fight.HPChange) bool {
	// What a trigger does is its own, but for the blows that it strikes.
	if !event.Trigger.Same(b.Opening.Trigger) {
		return false
	}
	switch event.Role() {
	case fight.OpensBlow, fight.InBlow, fight.Aside, fight.Prelude:
	case fight.Outcome, fight.Wound:
		if event.Actor != b.Actor && event.Actor != b.Target {
			return false
		}
	default:
		if !event.Is(fight.DownEvent) || event.Actor != b.Target {
			return false
		}
		b.Down = true
	}
	b.Events, b.HP = append(b.Events, event), append(b.HP, changes...)
	for _, c := range changes {
		if c.Who == b.Target {
			loss := max(0, c.From-c.To)
			if loss > 0 && event.Role() == fight.Wound { // The least HP may have cut it short.
				loss = max(loss, event.Number(fight.Amount))
			}
			b.Loss, b.Gain, b.Left = b.Loss+loss, b.Gain+max(0, c.To-c.From), c.To
		} else {
			b.Backlash += max(0, c.From-c.To)
		}
	}
	return true
}

func (b *Blow) judge() {
	for _, v := range b.Opening.Type().Verdicts {
		at := slices.IndexFunc(b.Events, func(e fight.Event) bool {
			return v.After != nil && e.Is(v.After) && (v.OfEither || e.Actor == b.Target)
		})
		if v.After != nil && at < 0 || v.If != nil && !v.If(b.Events, b.Details) {
			continue
		}
		b.Outcome, b.Tone = v.Key, v.Tone
		if at >= 0 {
			b.Decisive = b.Events[at]
		}
		return
	}
}

// Remarks lists the events that may be worth a word beside the verdict.
func (b Blow) Remarks() []fight.Event {
	return slices.DeleteFunc(slices.Clone(b.Events), func(e fight.Event) bool {
		return slices.ContainsFunc(b.Opening.Type().Verdicts, func(v fight.Verdict) bool {
			return v.Key == b.Outcome && v.Silences != nil && e.Is(v.Silences)
		})
	})
}

// Parties lists those who struck a blow or a sum of them, and those whom they struck, each once.
func (b Blow) Parties() (actors, targets []int) {
	if b.Of == nil {
		return []int{b.Actor}, []int{b.Target}
	}
	for _, part := range b.Of {
		if !slices.Contains(actors, part.Actor) {
			actors = append(actors, part.Actor)
		}
		if !slices.Contains(targets, part.Target) {
			targets = append(targets, part.Target)
		}
	}
	return actors, targets
}

// isVolley reports whether several struck these blows.
func isVolley(blows []Blow) bool {
	return slices.ContainsFunc(blows, func(b Blow) bool { return b.Actor != blows[0].Actor })
}

// Summed tells many blows in few: a volley's by target, and as one those that do the same to a crowd.
func Summed(blows []Blow) []Blow {
	if isVolley(blows) {
		return sumBy(blows, 2, func(b Blow) int { return b.Target })
	}
	type alike struct {
		means, outcome, decisive, remarks string
		loss, gain                        int
		down                              bool
	}
	struck := map[int]int{}
	for _, b := range blows {
		struck[b.Target]++
	}
	if len(struck) < len(blows) {
		return blows
	}
	return sumBy(blows, leastCrowd, func(b Blow) alike {
		remarks := ""
		for _, e := range b.Remarks() {
			if e.Role() == fight.Outcome || e.Role() == fight.Aside {
				remarks += e.Kind + toldValues(e)
			}
		}
		return alike{saying(b.Opening).args, b.Outcome, toldValues(b.Decisive), remarks, b.Loss, b.Gain, b.Down}
	})
}

// toldValues is an event's values, but for a check's arithmetic.
func toldValues(e fight.Event) string {
	if e.Is(fight.CheckedEvent) {
		return e.Text(fight.CheckName) + "\x00" + e.Text(fight.OutcomeName)
	}
	return saying(e).args
}

// sumBy adds up the blows that share a key, if they are enough, in the place of the first.
func sumBy[K comparable](blows []Blow, least int, key func(Blow) K) (sums []Blow) {
	groups, keys := map[K][]Blow{}, make([]K, len(blows))
	for i, b := range blows {
		keys[i] = key(b)
		groups[keys[i]] = append(groups[keys[i]], b)
	}
	for i, b := range blows {
		switch group := groups[keys[i]]; {
		case group == nil:
		case len(group) < least:
			sums = append(sums, b)
		default:
			sums, groups[keys[i]] = append(sums, sum(group)), nil
		}
	}
	return sums
}

// sum has the gravest verdict of its blows. At one target it has the losses of all, and at several what each lost.
func sum(blows []Blow) Blow {
	s := blows[0]
	s.Of, s.Events, s.Details, s.HP = blows, nil, nil, nil
	for _, b := range blows {
		s.Events, s.Details, s.HP = append(s.Events, b.Events...), append(s.Details, b.Details...), append(s.HP, b.HP...)
	}
	if blows[1].Target != s.Target {
		return s
	}
	s.Outcome, s.Tone, s.Decisive = "no_harm", fight.Harmless, fight.Event{}
	s.Loss, s.Gain, s.Backlash = 0, 0, 0
	for _, b := range blows {
		if b.Loss > 0 || b.Gain > 0 {
			s.Loss, s.Gain, s.Left = s.Loss+b.Loss, s.Gain+b.Gain, b.Left
		}
		if b.Tone != fight.Harmless && s.Tone != fight.Harmful {
			s.Outcome, s.Tone, s.Decisive = b.Outcome, b.Tone, b.Decisive
		}
		s.Down = s.Down || b.Down
	}
	return s
}
