// Package chances counts odds off the UI thread, and shapes them for a chart.
package chances

import (
	"strconv"

	"riposte/assets/locale"
	"riposte/engine/odds"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

// rare is the chance that a tail must have to get bars of its own.
const rare = 0.001

// Histogram turns a distribution into at most so many bars. A rare tail joins
// the last bar, whose label then ends in "+". Amounts from grave up, if it is
// above 0, are in the colour of danger, and nothing at all is in a quiet one.
func Histogram(p *locale.Printer, d odds.Distribution, most, grave int) []widgets.ChartBar {
	first, last := 0, len(d)-1
	for first < last && d[first] == 0 {
		first++
	}
	for tail := 0.0; last > first && tail+d[last] < rare; last-- {
		tail += d[last]
	}
	var bars []widgets.ChartBar
	if first == 0 && len(d) > 0 {
		bars, first, most = append(bars, widgets.ChartBar{Value: d[0], Label: "0", Color: theme.Muted}), 1, most-1
	}
	width := max(1, (last-first+most)/most)
	for from := first; from <= last; from += width {
		bar := widgets.ChartBar{Label: strconv.Itoa(from)}
		for _, chance := range d[from:min(from+width, len(d))] {
			bar.Value += chance
		}
		if grave > 0 && from >= grave {
			bar.Color = theme.Danger
		}
		if tail := d.AtLeast(min(from+width, len(d))); from+width > last && tail > 0 {
			bar.Value, bar.Label = bar.Value+tail, bar.Label+"+"
		}
		bars = append(bars, bar)
	}
	for i := range bars {
		bars[i].Note = p.Percent(bars[i].Value, 0)
	}
	return bars
}

// FellsFrom returns the least loss that fells the target, or 0 if none does.
func FellsFrom(r odds.Result) (least int) {
	tail := 0.0
	for loss := len(r.TargetLoss) - 1; loss > 0 && tail < r.Fell; loss-- {
		least, tail = loss, tail+r.TargetLoss[loss]
	}
	return least
}
