package fight

import (
	"cmp"
	"slices"

	"riposte/engine/ground"
	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/valid"
)

// Move takes someone to another place at once, by the rules. A system whose moves cost something has its own step.
type Move struct {
	Actor string `json:"actor"`
	To    string `json:"to"`
	// Waive sets aside a closed way, and the mover's speed.
	Waive bool `json:"waive,omitempty"`
}

// Do implements Step.
func (Move) Do() string { return "move" }

// Apply implements Step.
func (m Move) Apply(p *Play) error {
	who, to, err := m.Allowed(p.State)
	if err == nil {
		m.Make(p, who, to)
	}
	return err
}

// Allowed returns the mover and the place, or the ground's refusal.
func (m Move) Allowed(s *State) (who, to int, err error) {
	who, err = s.FindStanding(m.Actor)
	to, unknown := s.Places.Find(m.To)
	switch err = cmp.Or(err, problem.AtKey(unknown, "to")); {
	case err != nil:
	case s.Combatants[who].At == to:
		err = problem.New("ground.already_there", m.Actor, s.Places[to].Name)
	case !m.Waive:
		err = s.Refusal(s.Barrier(who, to), who, to)
	}
	return who, to, err
}

// Make carries out a move that is allowed.
func (m Move) Make(p *Play, who, to int) {
	if m.Waive {
		p.Say(WaivedEvent, who, Nobody)
	}
	p.Arrive(MovedEvent, who, to)
}

// Arrive brings someone to a place, and tells of it by an event that has a PlaceName and a WayLength.
func (p *Play) Arrive(t *EventType, who, to int) {
	if p.Logs() {
		p.Say(t, who, Nobody, PlaceName.Is(p.Places[to].Name), WayLength.Metres(p.Way(who, to)))
	}
	p.Combatants[who].At = to
	p.disengage()
}

// MoveStep returns the system's step for a combatant's move.
func (s *State) MoveStep(who, to int, waive bool) Step {
	m := Move{Actor: s.Combatants[who].Name, To: s.Places[to].Name, Waive: waive}
	if b, own := s.Board.(SupportsOwnMove); own {
		return b.OwnMove(m)
	}
	return m
}

// Movers returns those of a group who can move to a place, as many as there is room for.
// Those who are on their way there have theirs.
func (s *State) Movers(group []int, to int) (movers []int) {
	taken := map[sheet.Side]int{}
	for who := range s.Combatants {
		if c := &s.Combatants[who]; c.Stands() && (c.At == to || s.Heading(who) == to) {
			taken[c.Side]++
		}
	}
	for _, who := range group {
		c, room := &s.Combatants[who], s.Places[to].Room
		if c.Stands() && c.At != to && s.Heading(who) != to && (room == nil || taken[c.Side] < *room) && s.Barrier(who, to) == Open {
			movers = append(movers, who)
			taken[c.Side]++
		}
	}
	return movers
}

// Put is the GM's hand, which sets anyone down anywhere.
type Put struct {
	Actors []string `json:"actors"`
	To     string   `json:"to"`
}

// Do implements Step.
func (Put) Do() string { return "place" }

// Apply implements Step.
func (u Put) Apply(p *Play) error {
	all, err := p.findAll(u.Actors)
	to, unknown := p.Places.Find(u.To)
	if err := cmp.Or(err, problem.AtKey(unknown, "to")); err != nil {
		return err
	}
	for _, who := range all {
		p.Say(PutEvent, who, Nobody, PlaceName.Is(p.Places[to].Name))
		p.Combatants[who].At = to
	}
	p.disengage()
	return nil
}

// Mended implements SupportsMending.
func (u Put) Mended(s *State, _ Aimer) Step { return onPresent(s, &u, &u.Actors) }

// Lay replaces the fight's places. Everyone stays at theirs, as ground.Line.Renumber finds it.
// In a fight that had none, they start at their sheet's.
type Lay struct {
	Places ground.Line `json:"places"`
	// Apart starts the NPCs whose sheets name none at the last.
	Apart bool `json:"apart,omitempty"`
}

// Do implements Step.
func (Lay) Do() string { return "ground" }

// Apply implements Step.
func (l Lay) Apply(p *Play) error {
	if err := l.Places.Check(); err != nil {
		return problem.AtKey(err, "places")
	}
	if l.Places.Equal(p.Places) {
		return problem.New("nothing_changes")
	}
	indexes := p.Places.Renumber(l.Places)
	for who := range p.Combatants {
		switch c := &p.Combatants[who]; {
		case len(indexes) > 0:
			c.At = indexes[c.At]
		case l.Apart && c.Side != sheet.PC && l.Places.Index(c.Place) == ground.Nowhere:
			c.At = len(l.Places) - 1
		default:
			c.At = max(l.Places.Index(c.Place), 0)
		}
	}
	if b, slow := p.Board.(SupportsSlowMoves); slow {
		b.Renumber(p.State, indexes)
	}
	p.Places = l.Places
	p.disengage()
	p.Say(laidEvent, Nobody, Nobody)
	return nil
}

// startAt returns the place of a name on a sheet, which a fight with no places does not read.
func (s *State) startAt(name string) (int, error) {
	if name == "" || len(s.Places) == 0 {
		return 0, nil
	}
	at, err := s.Places.Find(name)
	return at, problem.AtKey(err, "place")
}

// Regroup puts some in a group, which is how one splits and joins. With no name they fight alone.
type Regroup struct {
	Actors []string `json:"actors"`
	Name   string   `json:"name,omitempty"`
}

// Do implements Step.
func (Regroup) Do() string { return "group" }

// Apply implements Step.
func (r Regroup) Apply(p *Play) error {
	all, err := p.findAll(r.Actors)
	if err := cmp.Or(err, valid.Text(r.Name, valid.MaxName)); err != nil {
		return err
	}
	if all = slices.DeleteFunc(all, func(who int) bool { return p.Combatants[who].Group == r.Name }); len(all) == 0 {
		return problem.New("nothing_changes")
	}
	for _, who := range all {
		p.Combatants[who].Group = r.Name
		p.Say(regroupedEvent, who, Nobody, Wording.Is(r.Name))
	}
	return nil
}

// Mended implements SupportsMending.
func (r Regroup) Mended(s *State, _ Aimer) Step { return onPresent(s, &r, &r.Actors) }
