package custom

import (
	"cmp"
	"maps"
	"slices"

	"riposte/engine/dice"
	"riposte/engine/effect"
	"riposte/engine/fight"
	"riposte/engine/game"
	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/turns"
	"riposte/engine/valid"
)

// The reasons for a roll, as a dice.Ask gives them.
const (
	WhyInitiative = "custom.initiative"
	WhyAttack     = "custom.attack"
	WhyDefence    = "custom.defence"
	WhyDamage     = "custom.damage"
)

// Initiative sets the order and opens a turn.
type Initiative struct {
	// Values gives totals by name, in place of rolls. The first given in a group stands for its members who have none.
	Values map[string]int `json:"values,omitempty"`
}

// Do implements fight.Step.
func (Initiative) Do() string { return "initiative" }

// Apply implements fight.Step.
func (in Initiative) Apply(p *fight.Play) error {
	b := BoardOf(p.State)
	if err := in.allowed(p.State); err != nil {
		return err
	}
	if !b.OpenTurn(p) {
		return nil
	}
	if err := in.rollAll(p); err != nil {
		return err
	}
	b.sort(p.State)
	event := orderEvents.First
	for _, place := range b.Places {
		p.Say(event, place.Who, fight.Nobody)
		event = orderEvents.Then
	}
	b.passOn(p)
	return nil
}

func (in Initiative) allowed(s *fight.State) error {
	switch {
	case !s.AnyStands():
		return problem.New("nobody_stands")
	case !BoardOf(s).due(s):
		return problem.New("custom.initiative_not_due")
	case len(in.Values) == 0:
		return nil
	}
	for _, name := range slices.Sorted(maps.Keys(in.Values)) {
		_, err := s.FindStanding(name)
		if err := cmp.Or(err, checkTotal(in.Values[name])); err != nil {
			return problem.AtKey(err, "values")
		}
	}
	return nil
}

func checkTotal(total int) error { return valid.InRange(total, -valid.MaxHP, valid.MaxHP) }

// rollAll ranks all who stand, in joining order. The first of a group rolls for all of it.
func (in Initiative) rollAll(p *fight.Play) (err error) {
	b, groups := BoardOf(p.State), map[string]int{}
	for who := len(p.Combatants) - 1; who >= 0; who-- {
		c := &p.Combatants[who]
		if total, typed := in.Values[c.Name]; typed && c.Group != "" {
			groups[c.Group] = total
		}
	}
	b.Known = len(p.Combatants)
	b.Roll(p.State, func(who int, shared *turns.Place) (place turns.Place) {
		c := &p.Combatants[who]
		total, typed := in.Values[c.Name]
		forGroup, typedForGroup := groups[c.Group]
		switch {
		case typed:
			logTyped(p, who, total)
		case typedForGroup:
			total = forGroup
		case shared != nil:
			total = shared.Total
		case err == nil:
			total, err = rollInitiative(p, who)
		}
		return turns.Place{Total: total}
	})
	return err
}

func logTyped(p *fight.Play, who, total int) {
	p.OwnTally("custom.initiative", who).Add("custom.typed", total)
}

func rollInitiative(p *fight.Play, who int) (int, error) {
	r, c := p.Ruleset.Game(), &p.Combatants[who]
	values := BoardOf(p.State).room(r)
	if err := p.Load(values, r.Initiative.Reads, who, who); err != nil {
		return 0, err
	}
	total := p.Throw(dice.Ask{Who: who, Why: WhyInitiative}, r.Initiative.Expr, values, dice.Call{Bonus: modifiers(c, effect.OnInitiative)})
	return p.OwnTally("custom.initiative", who).Add("custom.rolled", total).Conditions(c, effect.OnInitiative).Total(), nil
}

// compare is negative if a ranks before b, leaving whole sides aside.
func compare(s *fight.State, a, b turns.Place) int {
	if a.Total != b.Total && s.Ruleset.Game().Game.Order == game.LowFirst {
		return a.Total - b.Total
	}
	if a.Total != b.Total {
		return b.Total - a.Total
	}
	return cmp.Or(sideFirst(s, sheet.PC, a, b), a.Who-b.Who)
}

// sideFirst is negative if a alone is of the side, and positive if b alone is.
func sideFirst(s *fight.State, side sheet.Side, a, b turns.Place) int {
	switch s.Combatants[a.Who].Side {
	case s.Combatants[b.Who].Side:
		return 0
	case side:
		return -1
	}
	return 1
}

func (b *Board) sort(s *fight.State) {
	slices.SortFunc(b.Places, func(x, y turns.Place) int { return compare(s, x, y) })
	if turnsOf(s) == game.Sides {
		first := s.Combatants[b.Places[0].Who].Side
		slices.SortStableFunc(b.Places, func(x, y turns.Place) int { return sideFirst(s, first, x, y) })
	}
}
