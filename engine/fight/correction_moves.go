package fight

import (
	"context"
	"slices"

	"riposte/engine/dice"
	"riposte/engine/problem"
)

// move is one step as it was played: an entry's, or one of a volley's.
type move struct {
	step Step
	Answer
	// order is its place among the moves, and index that of its entry in the log.
	order, index int
	// part is what it did by itself, if it was in a volley.
	part   *Entry
	moment int
	rolls  []dice.Roll
	// stood lists its targets who then stood.
	stood []string
	done  bool
}

// moment is the time in a system with a clock, and otherwise the turn.
func (s *State) moment() int {
	if now, kept := s.Board.Clock(); kept {
		return int(now)
	}
	return s.Turn
}

// course is the steps after a corrected one, as they were played.
type course struct {
	moves []*move
	// conditionRolls are those that fell between the steps.
	conditionRolls map[conditionAsk]dice.Roll
	// end is the state that they led to.
	end *State
}

// conditionAsk names the nth roll for someone's conditions and triggers at a moment.
type conditionAsk struct {
	dice.Ask
	moment, nth int
}

// read plays the old steps once more, to learn what each answered and which
// dice were its own. Where the rules no longer give what was stored, the stored state wins.
func (r Revision) read(ctx context.Context, progress func(done, total int)) (course, error) {
	c, doc := course{conditionRolls: map[conditionAsk]dice.Roll{}}, r.doc.clone()
	state, err := doc.state(r.rules)
	for index := r.index; index < len(r.log) && err == nil; index++ {
		progress(index-r.index, len(r.log)-r.index)
		doc.advance(&r.log[index])
		var fits bool
		if fits, err = c.add(state, &r.log[index], index); err == nil && !fits {
			state, err = doc.state(r.rules)
		}
		if err == nil {
			err = ctx.Err()
		}
	}
	c.moves = slices.DeleteFunc(c.moves, func(m *move) bool { return m.index == r.index })
	c.end = state
	return c, err
}

// add takes an entry's moves, plays them on s, and reports whether the rules took them all.
func (c *course) add(s *State, old *Entry, index int) (fits bool, _ error) {
	step, err := UnmarshalStep(s.Ruleset, old.Step)
	steps := []Step{step}
	volley, inVolley := step.(*Volley)
	if err == nil && inVolley {
		steps, err = volley.Read(s.Ruleset)
	}
	if err != nil {
		return false, problem.At(err, "at_step", index, "")
	}
	rolls, fits := old.Rolls(), true
	for _, step := range steps {
		m := &move{step: step, Answer: s.Board.Answers(s, step), index: index, moment: s.moment(), stood: standingTargets(s, step)}
		if inVolley {
			m.part = new(Entry)
		}
		fits = c.play(s, m, &rolls) && fits
		c.moves = append(c.moves, m)
	}
	last := c.moves[len(c.moves)-1]
	last.rolls = append(last.rolls, rolls...)
	return fits, nil
}

// play gives a move those of its entry's rolls that it uses.
func (c *course) play(s *State, m *move, rolls *[]dice.Roll) bool {
	fits := true
	counts := map[conditionAsk]int{}
	source := sourceFunc(func(req dice.Request) (dice.Roll, error) {
		roll, found := take(rolls, sameAsk(req.Ask))
		switch {
		case !found:
			return roll, problem.New("roll_needed")
		case req.For != 0:
			c.conditionRolls[nextConditionAsk(counts, req.Ask, s.moment())] = roll
		default:
			m.rolls = append(m.rolls, roll)
		}
		return roll.Refit(req)
	})
	roller := &dice.Recorder{Source: source, Rolled: func(dice.Roll) {}, Failed: func(dice.Request, error) { fits = false }}
	return (&Play{State: s, Dice: roller, entry: m.part}).Do(m.step) == nil && fits
}

func nextConditionAsk(counts map[conditionAsk]int, ask dice.Ask, moment int) conditionAsk {
	key := conditionAsk{Ask: ask, moment: moment}
	counts[key]++
	key.nth = counts[key]
	return key
}

func standingTargets(s *State, step Step) (stood []string) {
	if mendable, ok := step.(SupportsMending); ok {
		mendable.Mended(s, func(_, target string) string {
			if s.stands(target) {
				stood = append(stood, target)
			}
			return target
		})
	}
	return stood
}

func (s *State) stands(name string) bool {
	who := s.Index(name)
	return who != Nobody && s.Combatants[who].Stands()
}
