package story

import (
	"cmp"
	"reflect"
	"slices"
	"time"

	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/sheet"
)

// StoredEvening is what the GM wrote of an evening, with what happened on it.
type StoredEvening struct {
	campaign.Evening
	Fights, Interludes []StoredFight
	Awards             []campaign.Gain
	Scores             []campaign.ScoreChange
}

// Evening is one evening of play.
type Evening struct {
	Day                           campaign.Day
	Title, Present, Notes, Secret string
	// Moments are in the order that they happened.
	Moments []Moment
}

// Moment is something that happened on an evening. One of its pointers is set.
type Moment struct {
	at time.Time
	// Opens is set on the first of those between two fights. A fight's rewards count with the fight.
	Opens bool
	Fight *Account
	// Steps were taken between fights, one after another.
	Steps  *Account
	Award  *Award
	Deed   *Deed
	Growth *Growth
	Shown  *campaign.Showing
}

// Award is what each of some owners earned or spent.
type Award struct {
	campaign.Reward
	// Names has an empty one for the party.
	Names  []string
	Reason string
	// Fight is the number of the one that gave it, or 0.
	Fight int
	// Gains is nil for the players.
	Gains []campaign.Gain
}

// Deed is a purchase, a sale, a find, a gift or a loss. Name and To are empty for the party.
type Deed struct {
	Kind     campaign.DeedKind
	Name, To string
	Things   []sheet.Thing
	// Money is what the owner gained by it.
	Money int
}

// Growth is changes to one PC's scores.
type Growth struct {
	Name    string
	Changes []campaign.ScoreChange
}

// Fights lists the evening's, in order.
func (e *Evening) Fights() (fights []Account) {
	for _, m := range e.Moments {
		if m.Fight != nil {
			fights = append(fights, *m.Fight)
		}
	}
	return fights
}

func (e *Evening) empty() bool { return e.Title+e.Present+e.Notes == "" && len(e.Moments) == 0 }

// eveningTeller tells one evening.
type eveningTeller struct {
	campaignTeller
	Evening
	// played has those who fought as they were then, since someone may have been hidden or disguised in a fight alone.
	played map[string]sheet.Sheet
}

func (c campaignTeller) evening(stored StoredEvening) Evening {
	t := eveningTeller{c, Evening{Day: stored.Day, Title: stored.PlayersTitle, Present: stored.Present, Notes: stored.Notes}, map[string]sheet.Sheet{}}
	if t.reader == GM {
		t.Title, t.Secret = cmp.Or(stored.Title, t.Title), stored.Secret
	}
	for _, f := range stored.Fights {
		t.fight(f)
	}
	for _, gain := range stored.Awards {
		if gain.Deed != nil {
			t.deed(gain)
		} else {
			t.award(gain)
		}
	}
	for _, change := range stored.Scores {
		if name, known := t.name(change.Character); known {
			t.add(Moment{at: change.At, Growth: &Growth{name, []campaign.ScoreChange{change}}})
		}
	}
	for _, shown := range stored.Shown {
		t.add(Moment{at: shown.At, Shown: &shown})
	}
	for _, interlude := range stored.Interludes {
		t.interlude(interlude)
	}
	t.gather()
	t.divide()
	return t.Evening
}

// after returns the place that follows all that had happened by a time.
func (t *eveningTeller) after(at time.Time) int {
	place, _ := slices.BinarySearchFunc(t.Moments, at, func(m Moment, at time.Time) int { return cmp.Or(m.at.Compare(at), -1) })
	return place
}

func (t *eveningTeller) add(m Moment) { t.Moments = slices.Insert(t.Moments, t.after(m.at), m) }

// fight stands where it ended, just before its rewards, or else where it began.
func (t *eveningTeller) fight(stored StoredFight) {
	account, combatants := t.account(stored)
	at := stored.Started
	if campaign.DayOf(stored.Ended) == t.Day {
		at = stored.Ended
	}
	t.add(Moment{at: at, Fight: &account})
	for _, c := range combatants {
		t.played[c.Origin] = c.Sheet
	}
}

// name is empty for the party.
func (t *eveningTeller) name(id string) (_ string, known bool) {
	owner, isCharacter := t.Roster.Get(id)
	if t.reader == GM || !isCharacter {
		return owner.Sheet.Name, true
	}
	inFight := t.played[id]
	return cmp.Or(owner.Sheet.Alias, inFight.Alias, owner.Sheet.Name), owner.IsPC() && !owner.Sheet.Hidden && !inFight.Hidden
}

func (t *eveningTeller) award(gain campaign.Gain) {
	name, known := t.name(gain.Owner)
	award := Award{Reward: gain.Reward, Names: []string{name}, Reason: gain.PlayersReason, Fight: gain.Fight}
	if t.reader == GM {
		award.Reason, award.Gains = cmp.Or(gain.Reason, gain.PlayersReason), []campaign.Gain{gain}
	}
	if known {
		t.add(Moment{at: gain.At, Award: &award})
	}
}

// deed tells only the known side of a gift.
func (t *eveningTeller) deed(gain campaign.Gain) {
	name, known := t.name(gain.Owner)
	deed := Deed{Kind: gain.Deed.Kind, Name: name, Things: gain.Deed.Things, Money: gain.Money}
	if deed.Kind == campaign.Gave {
		to, seen := t.name(gain.Deed.To)
		_, stays := t.Roster.Get(gain.Deed.To)
		switch {
		case !seen || !stays && gain.Deed.To != campaign.TheParty:
			deed.Kind = campaign.Dropped
		case known:
			deed.To = to
		default:
			deed.Kind, deed.Name, known = campaign.Found, to, true
		}
	}
	if known {
		t.add(Moment{at: gain.At, Deed: &deed})
	}
}

// interlude adds its steps, in runs that end wherever something else happened.
func (t *eveningTeller) interlude(stored StoredFight) {
	if t.Read == nil {
		t.add(Moment{at: stored.Started, Steps: &Account{}})
		return
	}
	played, err := t.Read(stored.Number)
	if err != nil {
		t.add(Moment{at: stored.Started, Steps: &Account{Damage: err}})
		return
	}
	played = fight.Snapshot{State: played.State, Log: withoutEdits(played.Log)}
	times := stepTimes(played.Log, stored.Started)
	for from, to := 1, 2; from < len(times); from, to = to, to+1 {
		for place := t.after(times[from]); to < len(times) && t.after(times[to]) == place; {
			to++
		}
		if run := TellRun(played, t.reader, from, to); len(run.Entries) > 0 {
			t.add(Moment{at: times[from], Steps: &run})
		}
	}
}

// withoutEdits leaves out the changes to sheets and bags, which an evening tells as growth and as deeds.
func withoutEdits(log []fight.Entry) (kept []fight.Entry) {
	for i, e := range log {
		if takesUp := e.TakesUp(); takesUp || fight.EditedEvent.Among(e.Events) {
			e.Events = slices.DeleteFunc(slices.Clone(e.Events), func(v fight.Event) bool {
				return v.Is(fight.EditedEvent) && v.HP == 0 || takesUp && (v.Is(fight.SpentEvent) || v.Is(fight.RegainedEvent))
			})
		}
		if i == 0 || len(e.Events) > 0 {
			kept = append(kept, e)
		}
	}
	return kept
}

// stepTimes gives a step that a correction added the time of the one before.
func stepTimes(log []fight.Entry, last time.Time) []time.Time {
	times := make([]time.Time, len(log))
	for i := range log {
		last = *cmp.Or(log[i].At, &last)
		times[i] = last
	}
	return times
}

// gather makes one moment of like awards in a row, and of one PC's changes.
func (t *eveningTeller) gather() {
	var all []Moment
	for _, m := range t.Moments {
		if len(all) == 0 || !all[len(all)-1].absorbs(m) {
			all = append(all, m)
		}
	}
	t.Moments = all
}

func (t *eveningTeller) divide() {
	between, lastFight := false, -1
	for i, m := range t.Moments {
		if m.Fight != nil {
			between, lastFight = false, m.Fight.Number
		} else if !between && (m.Award == nil || m.Award.Fight != lastFight) {
			between, t.Moments[i].Opens = true, true
		}
	}
}

func (m Moment) absorbs(next Moment) bool {
	if g, h := m.Growth, next.Growth; g != nil && h != nil && g.Changes[0].Character == h.Changes[0].Character {
		g.Changes = append(g.Changes, h.Changes...)
		return true
	}
	a, b := m.Award, next.Award
	if a == nil || b == nil || a.Fight != b.Fight || a.Reason != b.Reason || !reflect.DeepEqual(a.Reward, b.Reward) || slices.Contains(a.Names, b.Names[0]) {
		return false
	}
	a.Names, a.Gains = append(a.Names, b.Names...), append(a.Gains, b.Gains...)
	return true
}
