package story

import (
	"slices"

	"riposte/engine/dice"
	"riposte/engine/fight"
)

// Pending is the action that the GM is putting together. It may hold secrets.
type Pending struct {
	// Actors and Targets are set once it is declared.
	Actors, Targets []int
	// Asked lists the rolls that are wanted from the table.
	Asked []dice.Request
	// Defences holds the options of each target who has yet to choose.
	Defences map[int][]Option
	// Struck holds the blows as far as they are rolled, where the rules let a defender know their value.
	Struck []fight.Entry
}

// Option is a roll to make or, with a Name, a defence to choose. One that takes no roll has no Roll.Kind.
type Option struct {
	Name string
	Roll dice.Request
}

// Ask is what the table wants of one player: a roll, or a choice among several options.
type Ask struct {
	Who     int
	Options []Option
	// Against are the values of the blows that they answer.
	Against []Value
}

// Value is what a roll of some purpose comes to.
type Value struct {
	Why   string
	Total int
}

// act tells of a hidden one's action only if it is aimed at a player, who must answer it.
func (st *Stage) act(s veil, p Pending) {
	inSight := func(all []int) []int {
		return slices.DeleteFunc(slices.Clone(all), func(who int) bool { return !s.Has(who) || s.Hides(who) })
	}
	actors, targets := inSight(p.Actors), inSight(p.Targets)
	st.Unseen = len(p.Actors) > 0 && len(actors) == 0 && slices.ContainsFunc(targets, s.openPC)
	if len(actors) > 0 {
		st.Actors = actors
	}
	if len(targets) > 0 && (st.Actors != nil || st.Unseen) {
		st.Targets = targets
	}
	for _, who := range st.Targets {
		if s.openPC(who) && len(p.Defences[who]) > 1 {
			st.ask(s, p, who, p.Defences[who]...)
		}
	}
	for _, req := range p.Asked {
		if s.openPC(req.Who) && !slices.ContainsFunc(st.Asks, func(a Ask) bool { return a.Who == req.Who }) {
			st.ask(s, p, req.Who, Option{Roll: req})
		}
	}
	if st.Actors == nil && !st.Unseen && len(st.Asks) == 1 && st.Asks[0].Who == st.Next {
		st.Actors = []int{st.Next}
	}
}

func (st *Stage) ask(s veil, p Pending, who int, options ...Option) {
	ask := Ask{Who: who}
	for _, o := range options {
		if o.Roll = s.request(o.Roll); o.Name != "" && !s.Combatants[who].RollsAtTable() {
			o.Roll = dice.Request{}
		}
		ask.Options = append(ask.Options, o)
	}
	for _, e := range p.Struck {
		ask.Against = append(ask.Against, ValuesAt(s.State, e, who)...)
	}
	st.Asks = append(st.Asks, ask)
}

// ValuesAt returns what the first roll of each blow at a target comes to.
func ValuesAt(s *fight.State, e fight.Entry, target int) (values []Value) {
	for n, blow := range e.Blows {
		at := slices.IndexFunc(e.Details, func(d fight.Detail) bool { return d.Blow == n+1 && d.Roll != nil })
		if blow.Target != target || at < 0 || e.Details[at].Who() != blow.Actor {
			continue
		}
		if sum, _ := (veil{s}).carriedOn(e.Details[at:]); sum != nil {
			values = append(values, Value{Why: e.Details[at].Roll.Why, Total: sum.Total})
		}
	}
	return values
}

// request leaves out the score that a die is rolled against, and all that is another's in a formula.
func (s veil) request(req dice.Request) dice.Request {
	if req.Under() {
		req.Target = 0
	}
	if req.Kind == dice.KindTotal {
		req.Formula, req.Bonus = new(req.Called()), 0
	}
	return req
}
