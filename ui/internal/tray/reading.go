package tray

import (
	"errors"

	"riposte/engine/dice"
	"riposte/ui/internal/chances"
	"riposte/ui/internal/paint"
)

// reading is what the tray makes of the formula as it is typed.
type reading struct {
	formula dice.Formula
	blank   bool
	err     error
	// odds says in a line how the formula falls.
	odds string
}

func (r reading) valid() bool { return !r.blank && r.err == nil }

func (t *Tray) read() {
	t.chart.SetBars(nil, 0)
	t.marked.View.Hide()
	t.reading = reading{blank: isBlank(t.typed.formula)}
	if !t.reading.blank {
		t.reading.formula, t.reading.err = dice.ParseFormula(t.typed.formula)
	}
	if from, to, placed := dice.Place(t.reading.err); placed {
		t.marked.Mark(t.typed.formula, from, to)
		t.reading.err = errors.Unwrap(t.reading.err) // The mark says where.
	}
	t.formula.SetError(t.Error(t.reading.err))
	if t.reading.valid() {
		t.countOdds()
	}
	t.redraw()
}

// countOdds is quick, since odds that would take long are refused at once.
func (t *Tray) countOdds() {
	odds, err := t.reading.formula.Odds()
	switch {
	case err != nil:
		t.reading.odds = t.T("tray.odds.none", t.Error(err))
	case t.reading.formula.IsTest():
		t.reading.odds = t.T("tray.odds.test", t.Percent(odds.Mean(), 1))
	case len(odds) == 1:
		t.reading.odds = t.T("tray.odds.fixed", odds[0].Total)
	default:
		t.reading.odds = t.T("tray.odds.range", odds[0].Total, odds[len(odds)-1].Total, t.Decimal(odds.Mean(), 1))
		t.chart.SetBars(chances.Totals(t.Printer, odds, 40), 0)
	}
}

func (t *Tray) oddsLines() []paint.Span {
	lines := []paint.Span{paint.Strong.Of(t.reading.odds)}
	if t.reading.valid() && t.reading.formula.ComparesTotal() {
		lines = append(lines, paint.Small.Of(t.T("formula.compares")))
	}
	return lines
}

func (t *Tray) verdict(th throw) string {
	return t.Outcome(*th.roll.Formula, th.roll.Value)
}
