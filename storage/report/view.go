package report

import (
	"slices"

	"github.com/goccy/go-json"

	"riposte/engine"
	"riposte/engine/problem"
)

// view is all that a reader may learn of a fight. For the players it is made
// from the engine's allow-list alone, and no format looks past it.
type view struct {
	narrator
	rules   engine.Ruleset
	rulings engine.Rulings
	entries []engine.Entry
	cast    []member
}

// member is a combatant, in joining order.
type member struct {
	engine.Figure
	// open is set when the reader may know their HP.
	open bool
	// entered is the index of the entry that brought them in, or 0.
	entered                int
	startHP                int
	dealt, taken, regained int
	// first and last are their sheet on entering and now; nil for the players.
	first, last *engine.Sheet
}

func newView(j *job, fight engine.Snapshot) (*view, error) {
	state := fight.State
	var setup engine.Setup
	if err := json.Unmarshal(fight.Log[0].Step, &setup); err != nil {
		return nil, problem.At(err, "bad_state")
	}
	v := &view{narrator: newNarrator(j.Printer, state, j.Full), rules: state.Ruleset, rulings: setup.Rulings}
	if j.Players {
		v.showPublic(fight)
	} else if err := v.showAll(fight); err != nil {
		return nil, problem.At(err, "bad_state")
	}
	v.tally()
	return v, nil
}

func (v *view) showPublic(fight engine.Snapshot) {
	v.entries, v.names = fight.State.PublicLog(fight.Log), fight.PublicNames()
	for _, f := range fight.State.Figures() {
		f.Name = v.names[f.Who]
		v.cast = append(v.cast, member{Figure: f, open: f.Side == engine.PC})
	}
	slices.SortFunc(v.cast, func(a, b member) int { return a.Who - b.Who })
}

func (v *view) showAll(fight engine.Snapshot) error {
	v.entries = fight.Log
	arrivals, err := fight.Arrivals()
	for who := range arrivals {
		c := &fight.State.Combatants[who]
		figure := engine.Figure{Who: who, Name: c.Name, Side: c.Side, Health: c.Health(), HP: c.HP, MaxHP: c.MaxHP, Marks: fight.State.Marks(who)}
		v.cast = append(v.cast, member{Figure: figure, open: true, first: &arrivals[who], last: &c.Sheet})
	}
	return err
}

// tally works out each member's part in the changes of HP.
func (v *view) tally() {
	members := map[int]*member{}
	for i := range v.cast {
		v.cast[i].startHP, members[v.cast[i].Who] = v.cast[i].HP, &v.cast[i]
	}
	for i, e := range slices.Backward(v.entries) {
		for _, event := range e.Events {
			if event.Kind == "joined" && members[event.Actor] != nil {
				members[event.Actor].entered = i
			}
		}
		for _, h := range slices.Backward(e.HP) {
			if m := members[h.Who]; m != nil {
				m.startHP = h.From
				m.taken += max(h.From-h.To, 0)
				m.regained += max(h.To-h.From, 0)
			}
			if by := members[h.By]; by != nil && h.By != h.Who {
				by.dealt += max(h.From-h.To, 0)
			}
		}
	}
}
