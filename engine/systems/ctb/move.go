package ctb

import (
	"cmp"
	"slices"

	"riposte/engine/fight"
	"riposte/engine/ground"
	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/valid"
)

// UsualSpeed is the way covered in a second at a jog, by one whose sheet does not say.
const UsualSpeed = 4 * ground.Metre

// MaxDive is the greatest distance of a dive, in metres.
const MaxDive = 3

// Move declares going to another place, which is reached when its time is up.
type Move struct {
	Declarer
	To   string `json:"to"`
	Pace Pace   `json:"pace,omitempty"`
	// Waive sets aside a closed way, now and when it lands.
	Waive bool `json:"waive,omitempty"`
}

// Do implements fight.Step.
func (Move) Do() string { return string(Moving) }

// Apply implements fight.Step.
func (m Move) Apply(p *fight.Play) error {
	f, err := m.find(p)
	if err := cmp.Or(err, m.Pace.check()); err != nil {
		return err
	}
	_, to, err := fight.Move{Actor: m.Actor, To: m.To, Waive: m.Waive}.Allowed(p.State)
	if err != nil {
		return err
	}
	lasts := MoveTime(p.State, f.who, to, m.Pace)
	if err := checkTime(lasts); err != nil {
		return err
	}
	if m.Waive {
		p.Say(fight.WaivedEvent, f.who, fight.Nobody)
	}
	p.Say(declareMove, f.who, fight.Nobody, fight.PlaceName.Is(p.Places[to].Name), fight.WayLength.Metres(p.Way(f.who, to)),
		paceValue.Is(string(m.Pace.orJog())), fight.Instant.Seconds(BoardOf(p.State).Now+lasts))
	m.begin(p, f, &Action{Doing: Moving, To: to, Pace: m.Pace, Waived: m.Waive}, lasts)
	return nil
}

// OwnMove implements fight.SupportsOwnMove.
func (*Board) OwnMove(m fight.Move) fight.Step {
	return Move{Declarer: Declarer{Actor: m.Actor}, To: m.To, Waive: m.Waive}
}

func (p Pace) orJog() Pace { return cmp.Or(p, Paces()[0]) }

func (p Pace) check() error {
	if p == "" {
		return nil
	}
	return problem.AtKey(valid.OneOf(p, Paces()), "pace")
}

// MoveTime is how long a move or a charge to a place lasts. One with a speed of 0, who moves only if that is waived, has the usual.
func MoveTime(s *fight.State, who, to int, pace Pace) sheet.Tenths {
	speed := UsualSpeed
	if own := s.Combatants[who].Speed; own != nil {
		speed = cmp.Or(*own, speed)
	}
	// A jog is 2 halves of the speed, a run 3 and a sprint 4.
	inTwoSeconds := speed * ground.Length(2+slices.Index(Paces(), pace.orJog()))
	return max(tenths((20*s.Way(who, to)+inTwoSeconds-1)/inTwoSeconds), fighterAt(s, who).Base)
}

func checkTime(lasts tenths) error {
	return problem.AtKey(valid.InRange(lasts, 1, fight.MaxSeconds), "seconds")
}

func (f fighter) landMove(p *fight.Play) {
	switch a := &f.Action; {
	case len(p.Places) == 0:
		p.Say(lostEvent, f.who, fight.Nobody)
	case !a.Waived && p.Closed(f.who, a.To) != fight.Open:
		p.Say(lostEvent, f.who, fight.Nobody)
		p.Say(thwartedEvent, f.who, fight.Nobody, causeValue.Is(string(p.Closed(f.who, a.To))))
	default:
		p.Arrive(arrivedEvent, f.who, a.To)
	}
}

// Rushes reports whether the attack is a charge or a dive, which takes the attacker to the target.
func (k Kind) Rushes() bool { return k.Charges() || k.Dives() }

// closeWith engages the target of f's attack, to whose place a charge or a dive brings f.
func (f fighter) closeWith(p *fight.Play, target int) {
	if to := p.Combatants[target].At; to != p.Combatants[f.who].At && f.Action.Kind.Rushes() {
		p.Arrive(rushedEvent, f.who, to)
	}
	p.Engage(f.who, target)
}

// Reach is how far the weapon carries. Nil is bare hands.
func (w *Weapon) Reach() ground.Reach {
	if w == nil {
		return ground.OwnPlace
	}
	return ground.ReachOf(w.Range, w.Ranged)
}

// reach is the least of those of an attack's weapons that are still in hand.
func (f fighter) reach(a *Action) ground.Reach {
	first, second := f.held(a.Weapon), f.held(a.Other)
	if first == nil || second == nil {
		return cmp.Or(first, second).Reach()
	}
	return min(first.Reach(), second.Reach())
}

// survey fills in what the places give to an attack, and says why they do not allow it.
func (a *Attack) survey(s *fight.State, f fighter, action *Action) error {
	to := s.Combatants[action.Target].At
	if a.Kind.Rushes() {
		action.Way = s.Way(f.who, to)
	}
	if a.Kind.Charges() && a.RunUp == nil {
		action.RunUp = float64(s.Distance(f.who, action.Target))
	}
	if a.Kind.Dives() && a.Height == nil {
		action.Height = max(s.Above(f.who, action.Target), 0).Metres()
	}
	switch err := checkTime(f.lasts(s, action)); {
	case a.Kind.Charges() && err != nil:
		return err
	case a.Waive:
		return nil
	case a.Kind.Charges():
		return s.Refusal(s.Barrier(f.who, to), f.who, to)
	case a.Kind.Dives() && s.Distance(f.who, action.Target) > MaxDive:
		return problem.New("ctb.dive_too_far", MaxDive)
	}
	return f.thwarted(s, action)
}

// The causes by which the ground loses an attack, beside a fight.Barrier.
const (
	outOfReach = "out_of_reach"
	drawnAway  = "drawn_away"
)

// thwart says why the ground would lose an attack if it landed now, or is empty.
func (f fighter) thwart(s *fight.State, a *Action) string {
	switch to := s.Combatants[a.Target].At; {
	case to == s.Combatants[f.who].At || a.Waived:
	case a.Kind.Rushes() && s.Way(f.who, to) > a.Way:
		return drawnAway
	case a.Kind.Rushes():
		return string(s.Closed(f.who, to))
	case !s.Reaches(f.who, a.Target, f.reach(a)):
		return outOfReach
	}
	return ""
}

// thwarted is thwart as a refusal.
func (f fighter) thwarted(s *fight.State, a *Action) error {
	switch cause := f.thwart(s, a); cause {
	case outOfReach:
		return s.OutOfReach(f.who, a.Target, f.reach(a))
	case drawnAway:
		return problem.New("ctb.way_longer", s.Combatants[a.Target].Name)
	default:
		return s.Refusal(fight.Barrier(cause), f.who, s.Combatants[a.Target].At)
	}
}

// Refusal says why who could not make the attack, be it their turn to declare or not.
func (a Attack) Refusal(s *fight.State, who int) error {
	_, err := a.action(s, fighterAt(s, who))
	return err
}

// Heading implements fight.SupportsSlowMoves.
func (*Board) Heading(s *fight.State, who int) int {
	switch a := &StatusOf(&s.Combatants[who]).Action; {
	case a.Landed:
	case a.Doing == Moving:
		return a.To
	case a.Doing == Attacking && a.Kind.Rushes() && s.Combatants[a.Target].At != s.Combatants[who].At:
		return s.Combatants[a.Target].At
	}
	return ground.Nowhere
}

// Renumber implements fight.SupportsSlowMoves.
func (*Board) Renumber(s *fight.State, indexes []int) {
	for who := range s.Combatants {
		if a := &StatusOf(&s.Combatants[who]).Action; a.Doing == Moving && len(indexes) > 0 {
			a.To = indexes[a.To]
		}
	}
}
