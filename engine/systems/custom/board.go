package custom

import (
	"github.com/goccy/go-json"

	"riposte/engine/dice"
	"riposte/engine/effect"
	"riposte/engine/fight"
	"riposte/engine/game"
	"riposte/engine/problem"
	"riposte/engine/turns"
)

// Board is the order, and whose go it is.
type Board struct {
	turns.Order
	// Open is set while a turn has goes left; it is then the go of Acting.
	Open   bool `json:"open,omitempty"`
	Acting int  `json:"acting,omitempty"`
	// Known counts the combatants that the order has taken into account.
	Known   int `json:"known,omitempty"`
	scratch dice.Values
}

var _ turns.Board = (*Board)(nil)

// BoardOf returns the board of a fight of this system.
func BoardOf(s *fight.State) *Board { return s.Board.(*Board) }

// CopyFrom implements fight.Board.
func (b *Board) CopyFrom(from fight.Board) {
	places, scratch := b.Places[:0], b.scratch
	*b = *from.(*Board)
	b.Places, b.scratch = append(places, b.Places...), scratch
}

// Prepare implements fight.Board.
func (b *Board) Prepare(s *fight.State) error {
	sound := !b.Open || b.IndexOf(b.Acting) >= 0
	for who := range s.Combatants {
		sound = sound && s.Has(StatusOf(&s.Combatants[who]).LastTarget)
	}
	for _, place := range b.Places {
		sound = sound && s.Has(place.Who) && StatusOf(&s.Combatants[place.Who]).Placed
	}
	if !sound {
		return problem.New("bad_reference")
	}
	return b.Fits(s)
}

// Withdraw implements fight.Board. They keep their place, and Settle ends their go.
func (*Board) Withdraw(*fight.Play, int) {}

// Next implements fight.Board.
func (b *Board) Next(s *fight.State) fight.Cue {
	who := b.current(s)
	if who == fight.Nobody && !b.due(s) {
		// Only a state that is not settled gets here with someone standing.
		who = append(turns.Standing(s), fight.Nobody)[0]
	}
	return b.Cue(s, who)
}

// Marks implements fight.Board.
func (*Board) Marks(s *fight.State, who int) []fight.Event {
	temp := StatusOf(&s.Combatants[who]).Temp
	if temp == 0 {
		return nil
	}
	return []fight.Event{tempMark.New(who, fight.Nobody, fight.Amount.Is(temp))}
}

type reported struct {
	HP        int            `json:"hp"`
	Down      bool           `json:"down"`
	Left      bool           `json:"left"`
	Temp      int            `json:"temp"`
	Resources map[string]int `json:"resources"`
	Values    map[string]int `json:"values"`
	fight.Whereabouts
}

// Report implements fight.Board.
func (*Board) Report(s *fight.State) (json.RawMessage, error) {
	where := s.Whereabouts()
	return turns.Report(s, func(who int, c *fight.Combatant) reported {
		return reported{c.HP, c.Down, c.Left, StatusOf(c).Temp, c.ResourceValues(), s.Values(who), where[who]}
	})
}

// room returns a value for every slot. It is the board's, so that a simulation allocates none.
func (b *Board) room(r *game.Rules) dice.Values {
	if len(b.scratch.Numbers) != r.Slots.Size || len(b.scratch.Dice) != r.Slots.Modifier {
		b.scratch = r.NewValues(r.Slots.Size)
	}
	return b.scratch
}

// modifiers adds up a combatant's conditions for a kind of roll.
func modifiers(c *fight.Combatant, on effect.Applies) int {
	return fight.Tally{}.Conditions(c, on).Total()
}

// MayUse implements fight.Board. No ability takes an action here.
func (*Board) MayUse(*fight.Play, int) error { return nil }

// TakeAction implements fight.Board.
func (*Board) TakeAction(p *fight.Play, u fight.Usage) { u.AtOnce(p) }

// Attack implements fight.SupportsAttackEffects.
func (*Board) Attack(p *fight.Play, actor, target int, weapon string, modifier int, choice fight.Strike) {
	k := newBlow(p.Ruleset.Game(), &Attack{Weapon: weapon, Modifier: modifier, Defence: choice.Defence, Keep: choice.Keep, Overrule: choice.Overrule})
	if k.actor, k.target = actor, target; !k.UsesModifier {
		k.Modifier, k.Bonus = 0, modifier
	}
	if k.arm(&p.Combatants[actor]) == nil && p.Reaches(actor, target, k.weapon.Reach()) {
		p.Fail(k.bind(p.State))
		k.strike(p)
	}
}
