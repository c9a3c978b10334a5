package dice

import (
	"cmp"
	"slices"

	"riposte/engine/problem"
)

const (
	// maxThrows is the most faces that are tried in counting one check: a fraction of a second's worth.
	maxThrows = 3_000_000
	// maxApart is the most throws, or results, that are told apart at once.
	maxApart = 100_000
	// maxCounted is the most targets whose outcomes are kept.
	maxCounted = 256
	// sampleSize is the rolls in a Sample.
	sampleSize = 512
)

type listing struct {
	outcomes []CheckOutcome
	err      error
}

// Outcomes lists every result of a check as the app plays it, or says that
// they are too many to count. The list is shared, and must not be changed.
func (m *Mechanic) Outcomes(target int) ([]CheckOutcome, error) {
	m.lock.Lock()
	known, ok := m.counted[target]
	m.lock.Unlock()
	if ok {
		return known.outcomes, known.err
	}
	known.outcomes, known.err = m.outcomes(target)
	m.lock.Lock()
	defer m.lock.Unlock()
	if len(m.counted) >= maxCounted {
		clear(m.counted)
	}
	m.counted[target] = known
	return known.outcomes, known.err
}

// Sample stands in for Outcomes where an estimate will do, as in tactics. It is
// the same every time.
func (m *Mechanic) Sample(target int) []CheckOutcome {
	var ended chances[Check]
	dice := NewRandom(0, 0)
	for range sampleSize {
		ended.add(dice.CheckBy(Ask{}, m, target), 1.0/sampleSize)
	}
	return inOrder(&ended)
}

// outcomes throws one die at a time. Throws that differ only in what no formula
// reads have the same future, and are counted as one.
func (p *program) outcomes(target int) ([]CheckOutcome, error) {
	going, next, ended := new(chances[throw]), new(chances[throw]), new(chances[Check])
	t := &throw{atTarget: target}
	dice, unread, work := p.diceIn(t), p.unread(), 0
	going.add(*t, 1)
	for len(going.values) > 0 {
		work += len(going.values) * p.sides
		for i, from := range going.values {
			if work > maxThrows || len(next.values)+len(ended.values) > maxApart {
				return nil, problem.New("check_too_varied", target)
			}
			chance := going.chances[i] / float64(p.sides)
			for face := 1; face <= p.sides && chance > 0; face++ {
				*t = from
				if p.endsWith(t, face, dice, unread) {
					ended.add(p.result(t), chance)
				} else {
					next.add(*t, chance)
				}
			}
		}
		going, next = next, going
		next.clear()
	}
	return inOrder(ended), nil
}

// endsWith adds a face to a throw of so many dice to a roll. One that goes on forgets what is unread.
func (p *program) endsWith(t *throw, face, dice int, unread []int) bool {
	t.add(face)
	if t[atCount]%dice == 0 && p.stops(t) {
		return true
	}
	for _, at := range unread {
		t[at] = 0
	}
	return false
}

// unread lists the values that a throw which goes on can forget. The next die replaces the last.
func (p *program) unread() []int {
	unread := []int{atLast}
	for _, at := range []int{atSum, atFirst, atHigh, atLow} {
		read := p.repeats && p.until.expr.Uses(at) || p.achievement.expr.Uses(at) || p.ln.expr.Uses(at) || p.just.expr.Uses(at)
		if !read {
			unread = append(unread, at)
		}
	}
	return unread
}

// chances adds up the chance of each value, in the order met, so that sums round alike every time.
type chances[T comparable] struct {
	values  []T
	chances []float64
	places  map[T]int
}

func (c *chances[T]) add(value T, chance float64) {
	if i, ok := c.places[value]; ok {
		c.chances[i] += chance
		return
	}
	if c.places == nil {
		c.places = map[T]int{}
	}
	c.places[value] = len(c.values)
	c.values, c.chances = append(c.values, value), append(c.chances, chance)
}

func (c *chances[T]) clear() {
	c.values, c.chances = c.values[:0], c.chances[:0]
	clear(c.places)
}

// inOrder lists results as CheckOutcomes does: by achievement, by LN, and a Just Number last.
func inOrder(c *chances[Check]) []CheckOutcome {
	all := make([]CheckOutcome, len(c.values))
	for i := range all {
		all[i] = CheckOutcome{c.values[i], c.chances[i]}
	}
	slices.SortFunc(all, func(a, b CheckOutcome) int {
		just := -1
		if a.Just {
			just = 1
		}
		return cmp.Or(a.Count-b.Count, a.Last-b.Last, just)
	})
	return all
}
