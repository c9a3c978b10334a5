package odds_test

import (
	"math"
	"slices"
	"testing"

	"riposte/engine/dice"
	"riposte/engine/fight"
	"riposte/engine/odds"
	"riposte/engine/systems/ctb"
	"riposte/engine/systems/dcrs"
)

// everyFace is dice that run through every face of every die, like an
// odometer. It shares nothing with the Walker.
type everyFace struct {
	faces, sides []int
	at           int
	chance       float64
	// given answers the first rolls, in place of the dice.
	given []dice.Roll
	asked int
}

func (e *everyFace) face(sides int) int {
	if e.at == len(e.faces) {
		e.faces, e.sides = append(e.faces, 1), append(e.sides, sides)
	}
	e.at++
	e.chance /= float64(sides)
	return e.faces[e.at-1]
}

func (e *everyFace) turn() bool {
	for n := len(e.faces); n > 0; n-- {
		if e.faces[n-1] < e.sides[n-1] {
			e.faces[n-1]++
			e.faces, e.sides = e.faces[:n], e.sides[:n]
			return true
		}
	}
	return false
}

func (e *everyFace) known() *dice.Roll {
	if e.asked++; e.asked <= len(e.given) {
		return &e.given[e.asked-1]
	}
	return nil
}

func (e *everyFace) Check(_ dice.Ask, target int) (c dice.Check) {
	if r := e.known(); r != nil {
		return r.Check()
	}
	for ; target > 0; target -= c.Last {
		c.Count, c.Last = c.Count+1, e.face(6)
	}
	c.Just = target == 0
	return c
}

func (e *everyFace) CheckBy(ask dice.Ask, m *dice.Mechanic, target int) dice.Check {
	if r := e.known(); r != nil {
		return r.Check()
	}
	return m.Play(target, func(sides int) int { return e.Score(ask, sides, sides) })
}

func (e *everyFace) ChanceBy(ask dice.Ask, f *dice.Formula, score int) bool {
	if e.asked < len(e.given) {
		return e.known().Success
	}
	return e.Total(ask, *f) <= score
}

func (e *everyFace) ScoreBy(ask dice.Ask, f *dice.Formula, _ int) int { return e.Total(ask, *f) }

func (e *everyFace) Score(_ dice.Ask, _, sides int) int {
	if r := e.known(); r != nil {
		return r.Value
	}
	return e.face(sides)
}

// Chance tosses a coin and weighs it, or a d100 of reflex would cost a hundredfold.
func (e *everyFace) Chance(_ dice.Ask, most, sides int) bool {
	if r := e.known(); r != nil {
		return r.Success
	}
	comes, faces := e.face(2) == 1, 0
	for face := 1; face <= sides; face++ {
		if face <= most == comes {
			faces++
		}
	}
	e.chance *= 2 * float64(faces) / float64(sides)
	return comes
}

func (e *everyFace) Total(_ dice.Ask, f dice.Formula) int {
	if r := e.known(); r != nil {
		return r.Value
	}
	total := f.Fixed
	for _, g := range f.Groups {
		for range g.Count {
			if face := e.face(g.Sides); g.Minus {
				total -= face
			} else {
				total += face
			}
		}
	}
	return total
}

// observe adds what a whole step did, as the two states show it. They do not show a hit.
func observe(r *odds.Result, step fight.Step, before, after *fight.State, actor, target int, chance float64) {
	was, is := &before.Combatants[target], &after.Combatants[target]
	if step.Do() == "feint" {
		r.Penalty.Add(dcrs.StatusOf(is).Penalty, chance)
		return
	}
	r.TargetLoss.Add(was.HP-is.HP, chance)
	r.ActorLoss.Add(before.Combatants[actor].HP-after.Combatants[actor].HP, chance)
	add := func(to *float64, so bool) {
		if so {
			*to += chance
		}
	}
	add(&r.Fell, was.Stands() && is.HP <= 0)
	if step.Do() != "land" {
		return
	}
	breaks := func(who int) bool {
		return !slices.EqualFunc(ctb.StatsOf(&before.Combatants[who].Sheet).Weapons, ctb.StatsOf(&after.Combatants[who].Sheet).Weapons,
			func(a, b ctb.Weapon) bool { return a.State == ctb.Broken == (b.State == ctb.Broken) })
	}
	add(&r.AttackerWeaponBreaks, breaks(actor))
	add(&r.DefenderWeaponBreaks, breaks(target))
	shield := ctb.StatsOf(&is.Sheet).Shield
	add(&r.ShieldBreaks, shield != nil && shield.Broken && !ctb.StatsOf(&was.Sheet).Shield.Broken)
}

func bruteForce(t *testing.T, s *fight.State, step fight.Step, actor, target int, given []dice.Roll) (r odds.Result) {
	e := &everyFace{given: given}
	p := &fight.Play{State: new(fight.State), Dice: e}
	for more := true; more; more = e.turn() {
		p.CopyFrom(s)
		e.at, e.asked, e.chance = 0, 0, 1
		if err := p.Do(step); err != nil {
			t.Fatal(err)
		}
		observe(&r, step, s, p.State, actor, target, e.chance)
	}
	return r
}

// compare fails where two results differ by more than tolerance allows at the exact chance.
func compare(t *testing.T, step fight.Step, exact, other odds.Result, tolerance func(chance float64) float64) {
	t.Helper()
	chances := func(r odds.Result) map[string]odds.Distribution {
		return map[string]odds.Distribution{
			"target": r.TargetLoss, "actor": r.ActorLoss, "penalty": r.Penalty,
			"hit, fell, breakages": {r.Hit, r.Fell, r.AttackerWeaponBreaks, r.DefenderWeaponBreaks, r.ShieldBreaks},
		}
	}
	for name, want := range chances(other) {
		got := slices.Clone(chances(exact)[name])
		got.Add(len(want), 0)
		want.Add(len(got), 0)
		for i := range got {
			if math.Abs(got[i]-want[i]) > tolerance(got[i]) || got[i] == 0 && want[i] > 0 {
				text, _ := fight.MarshalStep(step)
				t.Fatalf("%s: %s [%d] is %v, but %v the other way", text, name, i, got[i], want[i])
			}
		}
	}
}

func TestOddsEqualBruteForceOverTheRealStep(t *testing.T) {
	var seen odds.Result
	eachStep(t, 40, 2, func(t *testing.T, s *fight.State, step fight.Step, actor, target int) {
		trial, err := s.Try(step, dice.NewRandom(uint64(s.Combatants[actor].HP), 1))
		must(t, err)
		rolls := trial.Entry.Rolls()
		for made := range len(rolls) + 1 {
			exact, err := odds.Of(t.Context(), s, step, rolls[:made])
			must(t, err)
			brute := bruteForce(t, s, step, actor, target, rolls[:made])
			brute.Hit = exact.Hit
			compare(t, step, exact, brute, func(float64) float64 { return 1e-10 })
			if sum := exact.TargetLoss.AtLeast(0) + exact.Penalty.AtLeast(0); math.Abs(sum-1) > 1e-12 {
				t.Fatalf("the chances sum to %v", sum)
			}
			seen.ShieldBreaks += exact.ShieldBreaks
			seen.DefenderWeaponBreaks += exact.DefenderWeaponBreaks
			seen.ActorLoss.Add(1, exact.ActorLoss.AtLeast(1))
		}
	})
	if seen.ShieldBreaks == 0 || seen.DefenderWeaponBreaks == 0 || seen.ActorLoss[1] == 0 {
		t.Errorf("the random fights missed a rule: %+v", seen)
	}
}

// hits reads a hit from the log.
func hits(e fight.Entry, target int) bool {
	return slices.ContainsFunc(e.Details, func(d fight.Detail) bool {
		return d.Sum != nil && (d.Sum.Label == "ctb.mr" || d.Sum.Label == "dcrs.damage")
	}) || slices.ContainsFunc(e.Events, func(e fight.Event) bool {
		return e.Kind == "dcrs.feint.works" || e.Kind == "ctb.weapon_breaks" && e.Actor == target
	})
}

func TestOddsAgreeWithSampledLoggedSteps(t *testing.T) {
	const samples = 1000
	source := dice.NewRandom(3, 0)
	eachStep(t, 10, 14, func(t *testing.T, s *fight.State, step fight.Step, actor, target int) {
		exact, err := odds.Of(t.Context(), s, step, nil)
		must(t, err)
		var sampled odds.Result
		for range samples {
			trial, err := s.Try(step, source)
			must(t, err)
			observe(&sampled, step, s, trial.After, actor, target, 1.0/samples)
			if hits(trial.Entry, target) {
				sampled.Hit += 1.0 / samples
			}
		}
		compare(t, step, exact, sampled, func(p float64) float64 { return 5*math.Sqrt(math.Abs(p*(1-p))/samples) + 3.0/samples })
	})
}
