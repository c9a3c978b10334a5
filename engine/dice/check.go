package dice

// checkSides is the die of a check.
const checkSides = 6

// checkRun is a check being rolled. Its methods are the whole mechanic: the
// app's dice, typed faces and the odds all go through them.
type checkRun struct{ target, sum, count, last int }

func (r checkRun) with(face int) checkRun { return checkRun{r.target, r.sum + face, r.count + 1, face} }

func (r checkRun) goesOn() bool { return r.sum < r.target }

func (r checkRun) result() Check { return Check{Count: r.count, Last: r.last, Just: r.sum == r.target} }

// CheckOutcome is one result of a check, with its chance.
type CheckOutcome struct {
	Check
	Chance float64
}

// CheckOutcomes lists every result of a check against a target of 1 or more.
func CheckOutcomes(target int) (all []CheckOutcome) {
	// going[sum] is the chance of a run that goes on with that sum after count
	// dice. Such runs have the same future, whatever their faces.
	going, next := make([]float64, target), make([]float64, target)
	going[0] = 1
	for count := range target {
		var ended endings
		clear(next)
		for sum := count; sum < target; sum++ {
			chance := going[sum] / checkSides
			for face := 1; face <= checkSides && chance > 0; face++ {
				run := checkRun{target: target, sum: sum, count: count}.with(face)
				if run.goesOn() {
					next[run.sum] += chance
				} else {
					ended.add(run.result(), chance)
				}
			}
		}
		all = ended.appendTo(all)
		going, next = next, going
	}
	return all
}

// endings gathers the runs that end on the same throw, by LN and then by Just.
type endings [2 * checkSides]CheckOutcome

func (e *endings) add(result Check, chance float64) {
	at := 2 * (result.Last - 1)
	if result.Just {
		at++
	}
	e[at].Check = result
	e[at].Chance += chance
}

func (e *endings) appendTo(all []CheckOutcome) []CheckOutcome {
	for i := range e {
		if e[i].Chance > 0 {
			all = append(all, e[i])
		}
	}
	return all
}
