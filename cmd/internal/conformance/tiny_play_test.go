package conformance

import (
	"cmp"
	"context"

	"github.com/goccy/go-json"

	"riposte/engine/dice"
	"riposte/engine/fight"
	"riposte/engine/ground"
	"riposte/engine/odds"
	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/sim"
)

// tinyBoard goes round in joining order, from the combatant at From.
type tinyBoard struct {
	From int `json:"from,omitempty"`
}

func (b *tinyBoard) CopyFrom(from fight.Board)           { *b = *from.(*tinyBoard) }
func (*tinyBoard) Prepare(*fight.State) error            { return nil }
func (*tinyBoard) Withdraw(*fight.Play, int)             {}
func (*tinyBoard) Edited(*fight.Play, int)               {}
func (*tinyBoard) Clock() (sheet.Tenths, bool)           { return 0, false }
func (*tinyBoard) Marks(*fight.State, int) []fight.Event { return nil }

func (*tinyBoard) Activity(*fight.State, int) (_ fight.Activity, busy bool) { return }

func (b *tinyBoard) Settle(p *fight.Play) {
	p.FellWounded()
	if p.AnyStands() && (p.Turn == 0 || b.Next(p.State).Who == fight.Nobody) {
		b.From = 0
		p.EndTurn()
		p.OpenTurn()
	}
}

func (b *tinyBoard) Next(s *fight.State) fight.Cue {
	for who := b.From; s.Has(who); who++ {
		if s.Combatants[who].Stands() {
			return fight.Cue{Who: who, Phase: "strike"}
		}
	}
	return fight.Cue{Who: fight.Nobody}
}

func (*tinyBoard) MayUse(*fight.Play, int) error                         { return nil }
func (*tinyBoard) TakeAction(p *fight.Play, u fight.Usage)               { u.AtOnce(p) }
func (*tinyBoard) Answers(*fight.State, fight.Step) fight.Answer         { return fight.Answer{} }
func (*tinyBoard) StandAside(*fight.State, int, sheet.Tenths) fight.Step { return nil }

func (*tinyBoard) Lineup(s *fight.State) (all []int) {
	for who := range s.Combatants {
		all = append(all, who)
	}
	return all
}

func (*tinyBoard) Report(s *fight.State) (json.RawMessage, error) {
	hp := map[string]int{}
	for _, c := range s.Combatants {
		hp[c.Name] = c.HP
	}
	return json.Marshal(map[string]map[string]int{"hp": hp})
}

type strike struct {
	Actor  string `json:"actor"`
	Target string `json:"target"`
}

func (strike) Do() string { return "strike" }

func (s strike) allowed(p *fight.Play) (actor, target int, err error) {
	actor, actorErr := p.Find(s.Actor)
	target, targetErr := p.Find(s.Target)
	err = cmp.Or(actorErr, targetErr)
	if err == nil && actor != p.Next().Who {
		err = problem.New("tiny.out_of_turn", s.Actor)
	}
	return actor, target, err
}

func (s strike) Apply(p *fight.Play) error {
	actor, target, err := s.allowed(p)
	if err != nil {
		return err
	}
	p.BeginBlow(actor, target)
	loss := rollWound(p, actor)
	p.Say(tinyStrike, actor, target, fight.Amount.Is(loss))
	p.Harm(&fight.Harm{By: actor, Who: target, Amount: loss, Wound: fight.LostEvent})
	p.Board.(*tinyBoard).From = actor + 1
	return nil
}

func rollWound(p *fight.Play, actor int) int {
	die := dice.Formula{Groups: []dice.Group{{Count: 1, Sides: p.Ruleset.(tiny).die}}}
	wound := p.OwnTally("tiny.wound", actor).Add("tiny.die", p.Dice.Total(dice.Ask{Who: actor, Why: "tiny.strike"}, die))
	for _, value := range p.Combatants[actor].Fields {
		wound = wound.Add("tiny.field", value.Number)
	}
	if p.Rulings.Changed(tinySwitches[0]) {
		wound = wound.To("tiny.half", wound.Total()/2)
	}
	return wound.AtLeast(0).Total()
}

func (s strike) Odds(p *fight.Play, w *odds.Walker) (odds.Result, error) {
	actor, _, err := s.allowed(p)
	if err != nil {
		return odds.Result{}, err
	}
	result, loss := odds.Result{Hit: 1, ActorLoss: odds.Distribution{1}}, 0
	for chance := range w.Paths(func() { loss = rollWound(p, actor) }) {
		result.TargetLoss.Add(loss, chance)
	}
	return result, nil
}

type tinyPlayer struct{ sim.Tactics }

func (tiny) NewPlayer(_ context.Context, _ *fight.State, tactics sim.Tactics) (sim.Player, error) {
	return tinyPlayer{tactics}, nil
}

func (tinyPlayer) Begin(*fight.State) {}

func (t tinyPlayer) Step(s *fight.State) fight.Step {
	who := s.Next().Who
	return strike{Actor: s.Combatants[who].Name, Target: s.Combatants[t.Target(s, who, ground.Anywhere)].Name}
}
