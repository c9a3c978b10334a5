package sim

import (
	"math"
	"slices"

	"riposte/engine/fight"
	"riposte/engine/game"
)

// Ending is how a run ends, for the PCs.
type Ending int

// The endings. In a Draw nobody stands; a Stalemate is a draw at the cap.
const (
	Win Ending = iota
	Loss
	Draw
	Stalemate
	endings
)

// Report is what came of the runs. It holds only whole numbers, so that it
// does not depend on the order in which they finished.
type Report struct {
	Runs int
	// Count is the runs of each Ending, and First the number of the first of them.
	Count, First [endings]int
	// Lengths counts the runs by their number of turns.
	Lengths [MaxTurns + 1]int
	// Party is the PCs who stood at the start.
	Party []Member
	// Unplayed is what the foes could do and never did, in their order.
	Unplayed []Unplayed
}

// Member is how one PC fared, summed over the runs.
type Member struct {
	Who int
	// Downs counts the runs in which they went down, and Outs those at whose end they still were.
	Downs, Outs int
	// Lost leaves out the HP below 0, and those that were healed.
	Lost int64
}

func newReport(from *fight.State) *Report {
	r := new(Report)
	for who := range from.Combatants {
		if c := &from.Combatants[who]; isPC(c) && c.Stands() {
			r.Party = append(r.Party, Member{Who: who})
		}
	}
	return r
}

// Clone returns an independent copy.
func (r *Report) Clone() *Report {
	c := *r
	c.Party = slices.Clone(r.Party)
	return &c
}

func (r *Report) reset() {
	*r = Report{Party: r.Party}
	for i, m := range r.Party {
		r.Party[i] = Member{Who: m.Who}
	}
}

func (r *Report) add(run int, ending Ending, turns int, from, end *fight.State, fell []bool) {
	r.count(ending, 1, run)
	r.Lengths[turns]++
	for i := range r.Party {
		m := &r.Party[i]
		c := &end.Combatants[m.Who]
		m.Lost += int64(max(from.Combatants[m.Who].HP-max(c.HP, 0), 0))
		m.Downs += game.Truth(fell[m.Who])
		m.Outs += game.Truth(c.Down)
	}
}

func (r *Report) count(ending Ending, runs, first int) {
	if runs > 0 && (r.Count[ending] == 0 || first < r.First[ending]) {
		r.First[ending] = first
	}
	r.Count[ending] += runs
	r.Runs += runs
}

func (r *Report) merge(other *Report) {
	for ending := range endings {
		r.count(ending, other.Count[ending], other.First[ending])
	}
	for turns, runs := range other.Lengths {
		r.Lengths[turns] += runs
	}
	for i, m := range other.Party {
		r.Party[i].Downs += m.Downs
		r.Party[i].Outs += m.Outs
		r.Party[i].Lost += m.Lost
	}
}

// Share returns a number of runs as a share of all.
func (r *Report) Share(runs int) float64 { return float64(runs) / float64(r.Runs) }

// Draws counts the runs that neither side won.
func (r *Report) Draws() int { return r.Count[Draw] + r.Count[Stalemate] }

// MeanLoss returns the HP that a PC loses in a run.
func (r *Report) MeanLoss(m Member) float64 { return float64(m.Lost) / float64(r.Runs) }

// MeanTurns returns the mean length of a run.
func (r *Report) MeanTurns() float64 {
	var total int64
	for turns, runs := range r.Lengths {
		total += int64(turns) * int64(runs)
	}
	return float64(total) / float64(r.Runs)
}

// Interval returns Wilson's 95% interval for the PCs' chance to win.
func (r *Report) Interval() (low, high float64) {
	const z = 1.959964
	n, share := float64(r.Runs), r.Share(r.Count[Win])
	middle, half := share+z*z/(2*n), z*math.Sqrt(share*(1-share)/n+z*z/(4*n*n))
	low, high = (middle-half)/(1+z*z/n), (middle+half)/(1+z*z/n)
	if r.Count[Win] == 0 {
		low = 0
	}
	if r.Count[Win] == r.Runs {
		high = 1
	}
	return low, high
}

// Verdict is a word for how hard a fight is. Its text is "sim.verdict." + Verdict.
type Verdict string

// The verdicts. Unjudged is none: the foes were weaker in the runs than they are.
const (
	Unjudged Verdict = "none"
	Easy     Verdict = "easy"
	Fair     Verdict = "fair"
	Hard     Verdict = "hard"
	Deadly   Verdict = "deadly"
	Endless  Verdict = "endless"
)

// MeanDowns returns how many PCs are down at the end of a run.
func (r *Report) MeanDowns() (downs float64) {
	for _, m := range r.Party {
		downs += r.Share(m.Outs)
	}
	return downs
}

// SomeRise reports whether any PC went down in a run and stood at its end.
func (r *Report) SomeRise() bool {
	return slices.ContainsFunc(r.Party, func(m Member) bool { return m.Outs < m.Downs })
}

// notableRisk is the chance of going down from which a fight is not easy for a PC.
const notableRisk = 0.15

// MostAtRisk returns the PC who goes down most often, and whether that is often enough to mention.
func (r *Report) MostAtRisk() (Member, bool) {
	if len(r.Party) == 0 {
		return Member{}, false
	}
	worst := slices.MaxFunc(r.Party, func(a, b Member) int { return a.Downs - b.Downs })
	return worst, r.Share(worst.Downs) >= notableRisk
}

// likelyWin is the chance to win below which a fight is Hard, whoever goes down.
const likelyWin = 0.85

// Doubtful reports whether the party loses often enough to make a fight Hard.
func (r *Report) Doubtful() bool { return r.Share(r.Count[Win]) < likelyWin }

// Verdict judges the fight by the chance to win and by the PC most at risk,
// whom a mean over the party would hide.
func (r *Report) Verdict() Verdict { return r.verdictWith(0) }

// Settled reports whether more runs would hardly change the verdict.
func (r *Report) Settled() bool { return r.verdictWith(-3) == r.verdictWith(3) }

// verdictWith gives the party so many standard errors of luck.
func (r *Report) verdictWith(luck float64) Verdict {
	margin := func(runs int) float64 {
		n := float64(r.Runs + 4) // Agresti and Coull's, which is not 0 where every run agrees.
		return luck * math.Sqrt(float64(runs+2)*(n-float64(runs+2))/n) / n
	}
	worst, _ := r.MostAtRisk()
	switch wins, downs := r.Share(r.Count[Win])+margin(r.Count[Win]), r.Share(worst.Downs)-margin(worst.Downs); {
	case len(r.Unplayed) > 0:
		return Unjudged
	case r.Share(r.Count[Stalemate]) >= 0.5:
		return Endless
	case wins < 0.6:
		return Deadly
	case wins < likelyWin || downs >= 0.5:
		return Hard
	case wins < 0.98 || downs >= notableRisk:
		return Fair
	}
	return Easy
}
