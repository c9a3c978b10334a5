package dice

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
