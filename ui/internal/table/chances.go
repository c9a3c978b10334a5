package table

import (
	"strings"

	"riposte/engine/dice"
	"riposte/engine/fight"
	"riposte/engine/odds"
)

// sure is how near to 1 a sum of chances comes when it is 1 but for rounding.
const sure = 1 - 1e-12

// Chances returns a question for the odds, or nil if the GM hides them.
func (t *Table) Chances(s *fight.State, step fight.Step, known []dice.Roll) *Query {
	if !t.ShowOdds {
		return nil
	}
	return &Query{s, step, known}
}

// Alert returns a remark that warns.
func Alert(text string) Remark { return Remark{text, Caution} }

// Plain returns a remark in the colour of text.
func Plain(text string) Remark { return Remark{text, Normal} }

// ForDefender words odds as the one who is struck at cares about them.
func (t *Table) ForDefender(r odds.Result) []Remark {
	if r.Penalty != nil {
		return []Remark{t.safety("odds.resists", 1-r.Hit), {Text: t.amount("odds.takes", r.Penalty)}}
	}
	hurt := r.TargetLoss.AtLeast(1)
	lines := []Remark{t.safety("odds.unhurt", 1-hurt)}
	if hurt > 0 {
		lines = append(lines, Remark{Text: t.amount("odds.loses", r.TargetLoss)})
	}
	if r.Fell > 0 {
		lines = append(lines, Remark{t.Tr.T("odds.goes_down", t.Tr.Percent(r.Fell, 0)), Danger})
	}
	for _, text := range t.Tr.Afflictions(r, 0) {
		lines = append(lines, Alert(text))
	}
	return lines
}

func (t *Table) safety(key string, chance float64) Remark {
	switch {
	case chance <= 1-sure:
		return Remark{t.Tr.T(key + ".never"), Normal}
	case chance >= 0.5:
		return Remark{t.Tr.T(key, t.Tr.Percent(chance, 0)), Good}
	}
	return Remark{t.Tr.T(key, t.Tr.Percent(chance, 0)), Normal}
}

// amount gives an amount that is certain as it is, and any other as a mean.
func (t *Table) amount(key string, d odds.Distribution) string {
	for amount, chance := range d.All() {
		if chance >= sure {
			return t.Tr.T(key, amount)
		}
	}
	return t.Tr.T(key+".mean", t.Tr.Decimal(d.Mean(), 1))
}

// ForAttacker words odds as the one who strikes cares about them.
func (t *Table) ForAttacker(r odds.Result) []Remark {
	if r.Penalty != nil {
		return []Remark{{t.Tr.T("odds.feints", t.Tr.Percent(r.Hit, 0)), Normal}, {Text: t.amount("odds.takes", r.Penalty)}}
	}
	wounds, afflictions := r.TargetLoss.AtLeast(1), t.Tr.Afflictions(r, 0)
	switch {
	case wounds > 0:
	case len(r.TargetGain) > 0:
		return []Remark{{t.amount("odds.heals", r.TargetGain), Normal}}
	case len(afflictions) > 0:
		return []Remark{{strings.Join(afflictions, " · "), Normal}}
	case r.Hit > 0:
		return []Remark{{t.Tr.T("odds.connects", t.Tr.Percent(r.Hit, 0)), Normal}}
	}
	first := t.Tr.T("odds.wounds", t.Tr.Percent(wounds, 0))
	if r.Fell > 0 {
		first += " · " + t.Tr.T("odds.fells", t.Tr.Percent(r.Fell, 0))
	}
	return []Remark{{first, Normal}, {Text: strings.Join(append([]string{t.amount("odds.deals", r.TargetLoss)}, afflictions...), " · ")}}
}
