package sim

import (
	"slices"
	"sort"
)

// MostFoes is as far as a search for a number of them goes.
const MostFoes = 100

// Grades lists the verdicts that a fight can be built to, from the easiest.
func Grades() []Verdict { return []Verdict{Easy, Fair, Hard, Deadly} }

// grade puts a fight that has none above them all.
func (v Verdict) grade() int {
	if i := slices.Index(Grades(), v); i >= 0 {
		return i
	}
	return len(Grades())
}

// Least returns the first number of a range from which something holds, or one past its end.
// It tries the small ones first, since crowds are slow to simulate.
func Least(from, to int, holds func(int) bool) int {
	for step := 1; from <= to; step *= 2 {
		last := min(from+step-1, to)
		if holds(last) {
			return from + sort.Search(last-from, func(i int) bool { return holds(from + i) })
		}
		from = last + 1
	}
	return from
}

// Fitting is what Fit finds. If no Counts will do, it has the verdicts on either side of the one
// wanted: Below is empty if one of each foe is too hard already, and Above if the most are too easy.
type Fitting struct {
	Counts       []int
	Below, Above Verdict
}

// Fit changes the counts of some kinds of foe as little as gives a verdict. It keeps their
// proportions and one of each, and adds to one kind alone where that steps over the verdict.
func Fit(want Verdict, counts []int, judge func(counts []int) Verdict) (f Fitting) {
	now := 0
	for _, count := range counts {
		now += count
	}
	grade, kinds, most := func(counts []int) int { return judge(counts).grade() }, len(counts), max(now, MostFoes)
	// The first total that is too hard, or else the first that is hard enough.
	var total int
	switch is := grade(counts); {
	case is == want.grade():
		return Fitting{Counts: counts}
	case is > want.grade():
		total = Least(kinds, now-1, func(n int) bool { return grade(scaled(counts, n)) > want.grade() })
	default:
		total = Least(now+1, most, func(n int) bool { return grade(scaled(counts, n)) >= want.grade() })
	}
	if total <= most {
		if f.Above = judge(scaled(counts, total)); f.Above == want {
			return Fitting{Counts: scaled(counts, total)}
		}
	}
	if total == kinds {
		return f
	}
	fewer := scaled(counts, total-1)
	if f.Below = judge(fewer); f.Below == want {
		return Fitting{Counts: fewer}
	}
	for kind := range fewer {
		with := func(more int) []int { return slices.Replace(slices.Clone(fewer), kind, kind+1, fewer[kind]+more) }
		room := most - total + 1
		if more := Least(1, room, func(n int) bool { return grade(with(n)) >= want.grade() }); more <= room && judge(with(more)) == want {
			return Fitting{Counts: with(more)}
		}
	}
	return f
}

// scaled shares out a total in proportion to some counts, with one for each at least. No share shrinks as the total grows.
func scaled(counts []int, total int) []int {
	shares := slices.Repeat([]int{1}, len(counts))
	for range total - len(counts) {
		next := 0
		for kind := range counts {
			// The one whose share would then be least, for its count.
			if (shares[kind]+1)*counts[next] < (shares[next]+1)*counts[kind] {
				next = kind
			}
		}
		shares[next]++
	}
	return shares
}
