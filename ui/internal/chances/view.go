// Package chances shows a step's exact odds in the action dialogs.
package chances

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"riposte/assets/locale"
	"riposte/engine"
	"riposte/engine/dice"
	"riposte/engine/odds"
	"riposte/engine/problem"
	"riposte/ui/internal/widgets"
)

const (
	mostBars      = 32
	mostPenalties = 12
	chartHeight   = 40
)

// View is a line of figures over a small histogram. It keeps its height when
// it is empty, so that the dialog does not jump.
type View struct {
	widget.BaseWidget
	printer *locale.Printer
	asker   Asker
	figures *widgets.Text
	chart   *widgets.Chart
}

// New returns an empty view.
func New(p *locale.Printer) *View {
	v := &View{printer: p, figures: widgets.NewMuted("").Wrapped(), chart: widgets.NewChart(chartHeight)}
	v.figures.Color = ""
	v.ExtendBaseWidget(v)
	return v
}

// ShowStep shows the odds of a step, as odds.Of gives them, in place of any that
// are still being counted. A step that is refused, or has no odds, clears the view.
func (v *View) ShowStep(state *engine.State, step engine.Step, known []dice.Roll) {
	if !v.asker.Ask(state, step, known, v.showResult) {
		v.set(v.printer.T("odds.counting"), nil)
	}
}

// Clear empties the view and stops its counting.
func (v *View) Clear() {
	v.asker.Cancel()
	v.set("", nil)
}

func (v *View) showResult(r odds.Result, err error) {
	p := v.printer
	switch {
	case problem.Has(err, "odds.too_many"):
		v.set(p.Error(err), nil)
	case err != nil:
		v.set("", nil)
	case r.Penalty != nil:
		figures, bars := p.Odds(r, 0), Histogram(p, r.Penalty, mostPenalties, 0)
		for _, bar := range bars {
			if bar.Label != "0" {
				figures = append(figures, p.T("odds.each", bar.Label, bar.Note))
			}
		}
		v.set(strings.Join(figures, separator), bars)
	default:
		v.set(strings.Join(p.Odds(r, 0), separator), Histogram(p, r.TargetLoss, mostBars, fellsFrom(r)))
	}
}

// fellsFrom returns the least loss that fells the target, or 0 if none does.
func fellsFrom(r odds.Result) (least int) {
	tail := 0.0
	for loss := len(r.TargetLoss) - 1; loss > 0 && tail < r.Fell; loss-- {
		least, tail = loss, tail+r.TargetLoss[loss]
	}
	return least
}

func (v *View) set(figures string, bars []widgets.ChartBar) {
	// The chart is too low for notes.
	for i := range bars {
		bars[i].Note = ""
	}
	v.figures.SetText(figures)
	v.chart.SetBars(bars, 0)
	v.Refresh()
}

// CreateRenderer implements fyne.Widget.
func (v *View) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(widgets.Column(2, v.figures, v.chart))
}

const separator = " · "

// Brief is the text for a defence's button: the chance to be hit and the mean
// HP lost, or the chance that a feint works and the mean penalty.
func Brief(p *locale.Printer, r odds.Result) string {
	amount := r.TargetLoss
	if r.Penalty != nil {
		amount = r.Penalty
	}
	return p.Percent(r.Hit, 0) + separator + p.Decimal(amount.Mean(), 1)
}
