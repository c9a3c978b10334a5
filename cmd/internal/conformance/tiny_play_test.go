package conformance

import (
	"cmp"
	"context"

	"github.com/goccy/go-json"

	"riposte/engine"
	"riposte/engine/dice"
	"riposte/engine/odds"
	"riposte/engine/problem"
	"riposte/engine/sim"
)

// tinyBoard goes round in joining order, from the combatant at From.
type tinyBoard struct {
	From int `json:"from,omitempty"`
}

func (b *tinyBoard) CopyFrom(from engine.Board)            { *b = *from.(*tinyBoard) }
func (*tinyBoard) Prepare(*engine.State) error             { return nil }
func (*tinyBoard) Withdraw(*engine.Play, int)              {}
func (*tinyBoard) Edited(*engine.Play, int)                {}
func (*tinyBoard) Clock() (engine.Tenths, bool)            { return 0, false }
func (*tinyBoard) Marks(*engine.State, int) []engine.Event { return nil }

func (*tinyBoard) Activity(*engine.State, int) (_ engine.Activity, busy bool) { return }

func (b *tinyBoard) Settle(p *engine.Play) {
	p.FellWounded()
	if p.AnyStands() && (p.Turn == 0 || b.Next(p.State).Who == engine.Nobody) {
		b.From = 0
		p.EndTurn()
		p.OpenTurn()
	}
}

func (b *tinyBoard) Next(s *engine.State) engine.Cue {
	for who := b.From; s.Has(who); who++ {
		if s.Combatants[who].Stands() {
			return engine.Cue{Who: who, Phase: "strike"}
		}
	}
	return engine.Cue{Who: engine.Nobody}
}

func (*tinyBoard) MayUse(*engine.Play, int) error                           { return nil }
func (*tinyBoard) TakeAction(p *engine.Play, u engine.Usage)                { u.AtOnce(p) }
func (*tinyBoard) Passes(*engine.Play, *engine.Usage) bool                  { return true }
func (*tinyBoard) Answers(*engine.State, engine.Step) engine.Answer         { return engine.Answer{} }
func (*tinyBoard) StandAside(*engine.State, int, engine.Tenths) engine.Step { return nil }

func (*tinyBoard) Lineup(s *engine.State) (all []int) {
	for who := range s.Combatants {
		all = append(all, who)
	}
	return all
}

func (*tinyBoard) Report(s *engine.State) (json.RawMessage, error) {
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

func (s strike) allowed(p *engine.Play) (actor, target int, err error) {
	actor, actorErr := p.Find(s.Actor)
	target, targetErr := p.Find(s.Target)
	err = cmp.Or(actorErr, targetErr)
	if err == nil && actor != p.Next().Who {
		err = problem.New("tiny.out_of_turn", s.Actor)
	}
	return actor, target, err
}

func (s strike) Apply(p *engine.Play) error {
	actor, target, err := s.allowed(p)
	if err != nil {
		return err
	}
	p.BeginBlow(actor, target)
	loss := rollWound(p, actor)
	p.Say(tinyStrike, actor, target, engine.Amount.Is(loss))
	p.Harm(engine.Harm{By: actor, Who: target, Amount: loss, Wound: engine.LostEvent})
	p.Board.(*tinyBoard).From = actor + 1
	return nil
}

func rollWound(p *engine.Play, actor int) int {
	die := dice.Formula{Groups: []dice.Group{{Count: 1, Sides: p.Ruleset.(tiny).Die}}}
	wound := p.OwnTally("tiny.wound", actor).Add("tiny.die", p.Dice.Total(dice.Ask{Who: actor, Why: "tiny.strike"}, die))
	for _, value := range p.Combatants[actor].Stats.(*tinyStats).values {
		wound = wound.Add("tiny.field", value)
	}
	if p.Rulings.Changed(tinySwitches[0]) {
		wound = wound.To("tiny.half", wound.Total()/2)
	}
	return wound.AtLeast(0).Total()
}

func (s strike) Odds(p *engine.Play, w *odds.Walker) (odds.Result, error) {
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

func (tiny) NewPlayer(_ context.Context, _ *engine.State, tactics sim.Tactics) (sim.Player, error) {
	return tinyPlayer{tactics}, nil
}

func (tinyPlayer) Begin(*engine.State) {}

func (t tinyPlayer) Step(s *engine.State) engine.Step {
	who := s.Next().Who
	return strike{Actor: s.Combatants[who].Name, Target: s.Combatants[t.Target(s, who)].Name}
}
