// Package dice holds the sources of rolls that the rules draw on.
package dice

// Ask says who rolls and why. Why is the catalogue entry "roll." + Why.
type Ask struct {
	Who int    `json:"who"`
	Why string `json:"why"`
	// For is whose condition it is rolled for, counted from 1. Such a roll
	// belongs to them and to the turn, not to the step that it fell in.
	For int `json:"for,omitempty"`
	// Name is set for an effect's check: its title, a tab, and the sheet.Mention of its score. Either may be empty.
	Name string `json:"name,omitempty"`
}

// Check is the result of rolling d6 until their sum reaches a target.
type Check struct {
	Count int  `json:"achievement"`
	Last  int  `json:"ln"`
	Just  bool `json:"just"`
	// Given marks a result that the table worked out, with no faces behind it.
	Given bool `json:"-"`
}

// Roller answers whole rolls, so that a dialog can prompt for one and odds can
// branch over results rather than faces. It cannot fail: one that has no
// answer returns a possible result and keeps the error for its owner.
type Roller interface {
	// Check rolls d6 until their sum reaches target.
	Check(ask Ask, target int) Check
	// Score rolls one die whose margin against score matters.
	Score(ask Ask, score, sides int) int
	// Chance reports whether one die shows at most most.
	Chance(ask Ask, most, sides int) bool
	// Total rolls a formula that has dice in it.
	Total(ask Ask, formula Formula) int
	// CheckBy is Check under a table's own mechanic.
	CheckBy(ask Ask, m *Mechanic, target int) Check
	// ScoreBy and ChanceBy roll a table's own formula in place of the one die.
	ScoreBy(ask Ask, f *Formula, score int) int
	ChanceBy(ask Ask, f *Formula, score int) bool
}

// Recorder is a Roller that takes its rolls from a Source and reports each.
// After the first failure it asks no more and returns placeholders.
type Recorder struct {
	Source Source
	// Rolled receives every roll that was answered.
	Rolled func(Roll)
	// Failed receives the first request that was not.
	Failed  func(Request, error)
	stopped bool
}

func (r *Recorder) roll(req Request) Roll {
	if !r.stopped {
		roll, err := r.Source.Roll(req)
		if err == nil {
			roll.Call = Call{}
			r.Rolled(roll)
			return roll
		}
		r.stopped = true
		r.Failed(req, err)
	}
	return Roll{Value: 1, Last: 1}
}

// Check implements Roller.
func (r *Recorder) Check(ask Ask, target int) Check {
	return r.roll(Request{Ask: ask, Kind: KindCheck, Target: target}).Check()
}

// Score implements Roller.
func (r *Recorder) Score(ask Ask, score, sides int) int {
	return r.roll(Request{Ask: ask, Kind: KindScore, Target: score, Sides: sides}).Value
}

// Chance implements Roller.
func (r *Recorder) Chance(ask Ask, most, sides int) bool {
	return r.roll(Request{Ask: ask, Kind: KindChance, Target: most, Sides: sides}).Success
}

// Total implements Roller.
func (r *Recorder) Total(ask Ask, formula Formula) int {
	return r.roll(Request{Ask: ask, Kind: KindTotal, Formula: &formula}).Value
}

// CheckBy implements Roller.
func (r *Recorder) CheckBy(ask Ask, m *Mechanic, target int) Check {
	return r.roll(Request{Ask: ask, Kind: KindCheck, Target: target, Mechanic: m}).Check()
}

// ScoreBy implements Roller.
func (r *Recorder) ScoreBy(ask Ask, f *Formula, score int) int {
	return r.roll(Against(ask, KindScore, f, score)).Value
}

// ChanceBy implements Roller.
func (r *Recorder) ChanceBy(ask Ask, f *Formula, score int) bool {
	return r.roll(Against(ask, KindChance, f, score)).Success
}
