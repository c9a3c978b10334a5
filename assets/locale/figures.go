package locale

import (
	"math"
	"strconv"
	"strings"
)

// certain is how near to 1 a sum of chances comes when it is 1 but for rounding.
const certain = 1 - 1e-12

// Percent writes a chance with so many decimals. Only what cannot happen is
// 0%, and only what must is 100%.
func (p *Printer) Percent(chance float64, decimals int) string {
	percent, unit, sign := 100*chance, math.Pow10(-decimals), ""
	switch {
	case chance > 0 && percent < unit/2+1e-12:
		percent, sign = unit, "<"
	case chance < certain && percent >= 100-unit/2:
		percent, sign = 100-unit, ">"
	}
	return p.T("figure.percent", sign+p.Decimal(percent, decimals))
}

// Whole writes a whole number, with a true minus sign.
func Whole(n int) string { return strings.Replace(strconv.Itoa(n), "-", "−", 1) }

// Decimal writes a number with so many decimals.
func (p *Printer) Decimal(x float64, decimals int) string {
	return p.Number(strconv.FormatFloat(x, 'f', decimals, 64))
}

// Thousands writes a count with its digits in groups of three.
func (p *Printer) Thousands(n int) string {
	text := strconv.Itoa(n)
	for at := len(text) - 3; at > 0; at -= 3 {
		text = text[:at] + p.T("figure.thousands") + text[at:]
	}
	return text
}
