// Package turns is the order of play of the systems in which each has one go a turn.
package turns

import (
	"iter"
	"slices"

	"github.com/goccy/go-json"

	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/sheet"
)

// The phases of a Cue.
const (
	PhaseInitiative = "initiative"
	PhaseAct        = "act"
)

// Order is the part of a board that ranks the combatants. One who goes down or leaves stays in it.
type Order struct {
	Places []Place `json:"order,omitempty"`
	// Ended is set when a turn's end has left nobody standing to open the next.
	Ended bool `json:"ended,omitempty"`
	// done counts, once hasty, the places at the head that are known to have no go left.
	hasty, untimed bool
	done           int
}

// Place is a combatant's initiative.
type Place struct {
	Who   int `json:"who"`
	Total int `json:"total"`
	// Tiebreak parts equal totals, in a system that has one.
	Tiebreak int `json:"tiebreak,omitempty"`
	// Tie is the same, and not 0, for those who act simultaneously.
	Tie int `json:"tie,omitempty"`
	// Unrolled marks a newcomer who went last with no Total.
	Unrolled bool `json:"unrolled,omitempty"`
}

// Go is the part of a status that says whether a combatant has a go to come.
type Go struct {
	// Placed is set while they hold a place in the order.
	Placed bool `json:"placed,omitempty"`
	// WentIn is the last turn in which their go ended or was lost.
	WentIn int `json:"went_in,omitempty"`
}

func (g *Go) itself() *Go { return g }

func (g *Go) waitsIn(turn int) bool { return g.Placed && g.WentIn != turn }

// GoOf returns the Go that a combatant's status embeds.
func GoOf(c *fight.Combatant) *Go { return c.Status.(interface{ itself() *Go }).itself() }

// TurnOrder implements Board.
func (o *Order) TurnOrder() *Order { return o }

// OrderOf returns the Order that a fight's board embeds.
func OrderOf(s *fight.State) *Order { return s.Board.(Board).TurnOrder() }

// Waits reports whether a combatant's go in this turn is in progress or to come.
func Waits(s *fight.State, who int) bool {
	c := &s.Combatants[who]
	return c.Stands() && GoOf(c).waitsIn(s.Turn)
}

// Standing lists, in order, those who have a place and stand.
func Standing(s *fight.State) (all []int) {
	for _, place := range OrderOf(s).Places {
		if s.Combatants[place.Who].Stands() {
			all = append(all, place.Who)
		}
	}
	return all
}

// Waiting lists, in order, those whose go in this turn is in progress or to come.
func Waiting(s *fight.State) []int {
	return slices.DeleteFunc(Standing(s), func(who int) bool { return !Waits(s, who) })
}

// Hasten spares a simulated fight some searching. In it a go that has passed
// never comes back and, if untimed, no action ends a condition or sets a trigger off.
func (o *Order) Hasten(untimed bool) { o.hasty, o.untimed, o.done = true, untimed, 0 }

// Untimed is as Hasten was told.
func (o *Order) Untimed() bool { return o.untimed }

// Ahead gives, once hasty, the holders of the places that the go has not left behind, and takes it past those that the caller goes past.
func (o *Order) Ahead() iter.Seq[int] {
	return func(yield func(int) bool) {
		for o.done < len(o.Places) && yield(o.Places[o.done].Who) {
			o.done++
		}
	}
}

// StartGo is Play.StartAction, and reports whether they stand.
func (o *Order) StartGo(p *fight.Play, who int) bool {
	if o.untimed {
		return p.Combatants[who].Stands()
	}
	return p.StartAction(who)
}

// EndGo is Play.EndAction.
func (o *Order) EndGo(p *fight.Play, who int) {
	if !o.untimed {
		p.EndAction(who)
	}
}

// FirstToCome returns who holds the first place that the go has not passed, whether or not they stand, or Nobody.
func (o *Order) FirstToCome(s *fight.State) int {
	for i := o.done; i < len(o.Places); i++ {
		if who := o.Places[i].Who; GoOf(&s.Combatants[who]).waitsIn(s.Turn) {
			if o.hasty {
				o.done = i
			}
			return who
		}
	}
	return fight.Nobody
}

// FirstWaiting returns the index of the first place whose holder waits, or -1.
func (o *Order) FirstWaiting(s *fight.State) int {
	for i := o.done; i < len(o.Places); i++ {
		if c := &s.Combatants[o.Places[i].Who]; c.Stands() && GoOf(c).waitsIn(s.Turn) {
			if o.hasty {
				o.done = i
			}
			return i
		}
	}
	return -1
}

// WhoAt returns who holds the place at an index, or Nobody for -1.
func (o *Order) WhoAt(i int) int {
	if i < 0 {
		return fight.Nobody
	}
	return o.Places[i].Who
}

// IndexOf returns the index of a combatant's place, or -1.
func (o *Order) IndexOf(who int) int {
	if o.done < len(o.Places) && o.Places[o.done].Who == who {
		return o.done
	}
	return slices.IndexFunc(o.Places, func(p Place) bool { return p.Who == who })
}

// OpenTurn ends the turn in progress, and opens the next if that leaves anyone standing.
func (o *Order) OpenTurn(p *fight.Play) bool {
	if !o.Ended {
		p.EndTurn()
	}
	if o.Ended, o.done = !p.AnyStands(), 0; !o.Ended {
		p.OpenTurn()
	}
	return !o.Ended
}

// Roll gives a place to all who stand, in joining order. For one of a group,
// place is given that of an earlier member, if there is one, to share.
func (o *Order) Roll(s *fight.State, place func(who int, shared *Place) Place) {
	o.Places = o.Places[:0]
	for who := range s.Combatants {
		c := &s.Combatants[who]
		if GoOf(c).Placed = c.Stands(); !c.Stands() {
			continue
		}
		var shared *Place
		for i := len(o.Places) - 1; c.Group != "" && shared == nil && i >= 0; i-- {
			if s.Combatants[o.Places[i].Who].Group == c.Group {
				shared = &o.Places[i]
			}
		}
		own := place(who, shared)
		own.Who = who
		o.Places = append(o.Places, own)
	}
}

// Put gives a row one place, just ahead of the one that is now at an index.
func (o *Order) Put(s *fight.State, row []int, place Place, at int) {
	inRow := func(p Place) bool { return slices.Contains(row, p.Who) }
	places := slices.DeleteFunc(slices.Clone(o.Places[:at]), inRow)
	for _, who := range row {
		place.Who, GoOf(&s.Combatants[who]).Placed = who, true
		places = append(places, place)
	}
	o.Places = slices.Concat(places, slices.DeleteFunc(o.Places[at:], inRow))
}

// Cue returns what the fight waits for, given whose go it is.
func (o *Order) Cue(s *fight.State, who int) fight.Cue {
	if who != fight.Nobody {
		return fight.Cue{Who: who, Phase: PhaseAct}
	}
	cue := fight.Cue{Who: fight.Nobody, BetweenTurns: true, TurnEnded: o.Ended}
	if s.AnyStands() {
		cue.Phase = PhaseInitiative
	}
	return cue
}

// Fits fails on a stored order that does not fit the combatants.
func (o *Order) Fits(s *fight.State) error {
	placed := make([]bool, len(s.Combatants))
	for _, place := range o.Places {
		if !s.Has(place.Who) || placed[place.Who] {
			return problem.New("bad_reference")
		}
		placed[place.Who] = true
	}
	for who := range s.Combatants {
		if GoOf(&s.Combatants[who]).Placed && !placed[who] {
			return problem.New("bad_reference")
		}
	}
	return nil
}

// Lineup implements fight.Board: the order, then newcomers, then those out of the fight.
func (*Order) Lineup(s *fight.State) []int {
	all, listed := Standing(s), make([]bool, len(s.Combatants))
	for _, who := range all {
		listed[who] = true
	}
	for _, standing := range []bool{true, false} {
		for who := range s.Combatants {
			if !listed[who] && s.Combatants[who].Stands() == standing {
				all = append(all, who)
			}
		}
	}
	return all
}

// Clock implements fight.Board.
func (*Order) Clock() (sheet.Tenths, bool) { return 0, false }

// Activity implements fight.Board.
func (*Order) Activity(*fight.State, int) (_ fight.Activity, busy bool) { return }

// Edited implements fight.Board. A place does not follow the sheet.
func (*Order) Edited(*fight.Play, int) {}

// Report is the state as scripts see it, with what a system tells of each combatant.
func Report[Row any](s *fight.State, row func(who int, c *fight.Combatant) Row) (json.RawMessage, error) {
	report := struct {
		Turn       int            `json:"turn"`
		Order      []string       `json:"order"`
		Next       *string        `json:"next"`
		Combatants map[string]Row `json:"combatants"`
	}{Turn: s.Turn, Order: []string{}, Combatants: map[string]Row{}}
	for _, place := range OrderOf(s).Places {
		report.Order = append(report.Order, s.Combatants[place.Who].Name)
	}
	if who := s.Next().Who; who != fight.Nobody {
		report.Next = &s.Combatants[who].Name
	}
	for who := range s.Combatants {
		report.Combatants[s.Combatants[who].Name] = row(who, &s.Combatants[who])
	}
	return json.Marshal(report)
}
