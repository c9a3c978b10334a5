package game

import (
	"math/bits"

	"riposte/engine/effect"
)

// Live is a set of a program's names of let, the total of a check among them. Odds
// tell two courses of a step apart only by the names that may yet be read.
type Live uint64

// lastBit stands for all the names from there on.
const lastBit = 63

func (l *Layout) bit(slot int) Live { return 1 << min(slot-l.Total, lastBit) }

// ReadsTotal reports whether the total of a check is among them.
func (n Live) ReadsTotal() bool { return n&1 != 0 }

// Append appends the values of those names to a list.
func (n Live) Append(list []int, l *Layout, numbers []int) []int {
	for ; n != 0; n &= n - 1 {
		bit := bits.TrailingZeros64(uint64(n))
		if bit == lastBit {
			return append(list, numbers[l.Total+bit:]...)
		}
		list = append(list, numbers[l.Total+bit])
	}
	return list
}

// noteLive goes through a program from its end.
func (p *Program) noteLive(l *Layout) {
	var marks Live
	for i := range p.Marks {
		marks |= l.before(p.Marks[len(p.Marks)-1-i], marks)
	}
	// The list is run again for the next target.
	p.Live = l.before(p.Each, marks|l.before(p.Each, marks))
	l.before(p.Once, p.Live)
}

// reachesOut reports whether an effect of Each may change more than its target: the actor, or a name that the next target reads.
func (p *Program) reachesOut(e *effect.Effect) bool {
	return e.On == effect.OnSelf || e.Do == effect.Attack || e.Do == effect.Draw ||
		e.Do == effect.Let && p.Live != 0 || e.Do == effect.Check && p.Live.ReadsTotal()
}

// before returns what is live before a list, given what is after it, and notes it on each effect.
func (l *Layout) before(ops []Op, live Live) Live {
	for i := len(ops) - 1; i >= 0; i-- {
		op := &ops[i]
		op.Live = live
		switch {
		case op.Rolls != nil:
			for _, branch := range op.Branches {
				op.LiveInBranches |= l.before(branch, live)
			}
			live = op.LiveInBranches &^ l.bit(l.Total)
		case op.Slot >= l.Total && op.Slot < l.Total+lastBit:
			live &^= l.bit(op.Slot)
		}
		if live |= l.read(op.First) | l.read(op.Second); op.Test != nil {
			live |= l.read(op.Test) | op.Live
		}
	}
	return live
}

func (l *Layout) read(f *Formula) (names Live) {
	if f == nil {
		return 0
	}
	for _, slot := range f.Slots() {
		if slot >= l.Total {
			names |= l.bit(slot)
		}
	}
	return names
}
