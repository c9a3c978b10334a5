package chances

import (
	"strconv"

	"riposte/assets/locale"
	"riposte/engine/dice"
	"riposte/ui/internal/widgets"
)

// Totals turns the odds of a roll into at most so many bars, each of as many
// totals. A rare tail at either end joins the bar beside it.
func Totals(p *locale.Printer, odds dice.Odds, most int) []widgets.ChartBar {
	if len(odds) == 0 {
		return nil
	}
	least, greatest := odds[0].Total, odds[len(odds)-1].Total
	first, last := least, greatest
	if greatest-least >= most {
		first, last = odds.Quantile(rare), odds.Quantile(1-rare)
	}
	width := (last - first + most) / most
	bars := make([]widgets.ChartBar, (last-first)/width+1)
	for _, o := range odds {
		bars[(min(max(o.Total, first), last)-first)/width].Value += o.Chance
	}
	for i := range bars {
		bars[i].Label = strconv.Itoa(first + i*width)
		bars[i].Note = p.Percent(bars[i].Value, 0)
	}
	if greatest > last {
		bars[len(bars)-1].Label += "+"
	}
	return bars
}
