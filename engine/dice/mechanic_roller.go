package dice

// Checker is a Roller that rolls a table's own check as a whole.
type Checker interface {
	CheckBy(ask Ask, m *Mechanic, target int) Check
}

// Scorer is a Roller that is told when a formula stands in for the one die of
// Score or Chance.
type Scorer interface {
	ScoreBy(ask Ask, f *Formula, score int) int
	ChanceBy(ask Ask, f *Formula, score int) bool
}

// CheckWith rolls a check under a mechanic. A roller that is no Checker is asked die by die.
func CheckWith(r Roller, ask Ask, m *Mechanic, target int) Check {
	if checker, ok := r.(Checker); ok {
		return checker.CheckBy(ask, m, target)
	}
	return m.play(target, func(sides int) int { return r.Score(ask, sides, sides) })
}

// ScoreWith rolls a formula whose margin against a score matters.
func ScoreWith(r Roller, ask Ask, f *Formula, score int) int {
	if scorer, ok := r.(Scorer); ok {
		return scorer.ScoreBy(ask, f, score)
	}
	return r.Total(ask, *f)
}

// ChanceWith reports whether a formula comes to a score or less.
func ChanceWith(r Roller, ask Ask, f *Formula, score int) bool {
	if scorer, ok := r.(Scorer); ok {
		return scorer.ChanceBy(ask, f, score)
	}
	return r.Total(ask, *f) <= score
}

// CheckBy implements Checker.
func (r *Recorder) CheckBy(ask Ask, m *Mechanic, target int) Check {
	return r.roll(Request{Ask: ask, Kind: KindCheck, Target: target, Mechanic: m}).Check()
}

// ScoreBy implements Scorer.
func (r *Recorder) ScoreBy(ask Ask, f *Formula, score int) int {
	return r.roll(Against(ask, KindScore, f, score)).Value
}

// ChanceBy implements Scorer.
func (r *Recorder) ChanceBy(ask Ask, f *Formula, score int) bool {
	return r.roll(Against(ask, KindChance, f, score)).Success
}
