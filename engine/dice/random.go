package dice

import (
	"math/bits"
	"math/rand/v2"
)

// Random is the app's dice. As a Roller it keeps no faces, which suits a
// simulation; as a Source it does.
type Random struct{ pcg rand.PCG }

// NewRandom returns dice that repeat for the same seed and stream.
func NewRandom(seed, stream uint64) *Random {
	r := new(Random)
	r.Seed(seed, stream)
	return r
}

// Seed starts the dice again.
func (r *Random) Seed(seed, stream uint64) { r.pcg.Seed(mix(seed), mix(stream^mix(seed))) }

// mix spreads neighbouring seeds over the generator's whole state.
func mix(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// Face rolls one die. The bias is below sides in 2^64.
func (r *Random) Face(sides int) int {
	high, _ := bits.Mul64(r.pcg.Uint64(), uint64(sides))
	return int(high) + 1
}

// Check implements Roller.
func (r *Random) Check(_ Ask, target int) Check {
	run := checkRun{target: target}
	for run.goesOn() {
		run = run.with(r.Face(checkSides))
	}
	return run.result()
}

// Score implements Roller.
func (r *Random) Score(_ Ask, _, sides int) int { return r.Face(sides) }

// Chance implements Roller.
func (r *Random) Chance(_ Ask, most, sides int) bool { return r.Face(sides) <= most }

// ScoreBy implements Roller.
func (r *Random) ScoreBy(ask Ask, f *Formula, _ int) int { return r.Total(ask, *f) }

// ChanceBy implements Roller.
func (r *Random) ChanceBy(ask Ask, f *Formula, score int) bool { return r.Total(ask, *f) <= score }

// Total implements Roller.
func (r *Random) Total(_ Ask, f Formula) int {
	if f.expr != nil {
		total, _ := f.expr.Eval(Values{}, r) // A Formula is within the limits whatever its faces.
		return total
	}
	total := f.Fixed
	for _, g := range f.Groups {
		for range g.Count {
			total += g.sign() * r.Face(g.Sides)
		}
	}
	return total
}

// Roll implements Source.
func (r *Random) Roll(req Request) (Roll, error) { return req.fromFaces(r.next) }

func (r *Random) next(sides int) (int, bool) {
	if sides == Fudge {
		return r.Face(fudgeSides) - fudgeShift, true
	}
	return r.Face(sides), true
}
