package report

import (
	"slices"
	"strings"
)

const cellPadding = 4

// grid is a table with its columns' widths.
type grid struct {
	table
	widths []float64
	// slack is the part of each width that its cells do not need.
	slack float64
	// padding is above and below each row. Boxed draws the columns' edges too,
	// for a table that is filled in with a pencil.
	padding float64
	boxed   bool
}

func (p *pages) table(t table) { p.grid(grid{table: t, padding: 2 * p.scale}) }

// grid keeps each row in one piece, and repeats the titles on each page.
func (p *pages) grid(g grid) {
	head, body := p.boldType(7.5, softInk), p.plainType(8.5, 0)
	g.share(p.width(), head, body)
	titles, titlesHeight := g.cells(head, g.titles())
	if len(g.rows) <= 8 {
		all := titlesHeight
		for _, row := range g.rows {
			_, height := g.cells(body, row)
			all += height
		}
		p.keep(all)
	}
	for i, row := range g.rows {
		cells, height := g.cells(body, row)
		if i == 0 || !p.fits(height) {
			p.keep(titlesHeight + height)
			p.row(g, head, titles, softInk)
		}
		p.row(g, body, cells, hairline)
	}
	p.y += 4 * p.scale
}

func (g grid) cells(s style, row []string) (cells [][]string, height float64) {
	for i, text := range row {
		cells = append(cells, s.wrap(text, g.widths[i]-2*cellPadding+0.01))
		height = max(height, float64(len(cells[i]))*s.leading()+2*g.padding)
	}
	return cells, height
}

func (p *pages) row(g grid, s style, cells [][]string, ruleGrey float64) {
	lines := len(slices.MaxFunc(cells, func(a, b []string) int { return len(a) - len(b) }))
	p.room(s.leading() + g.padding)
	p.y += g.padding
	for n := range lines {
		p.room(s.leading())
		x := p.left()
		for i, cell := range cells {
			if g.boxed && i > 0 {
				p.rule(point{x, p.y - g.padding}, point{x, p.y + s.leading() + g.padding}, 0.4, hairline)
			}
			if n < len(cell) && g.columns[i].number {
				p.write(s, x+g.widths[i]-g.slack/2-cellPadding-s.width(cell[n]), p.y, cell[n])
			} else if n < len(cell) {
				p.write(s, x+cellPadding, p.y, cell[n])
			}
			x += g.widths[i]
		}
		p.y += s.leading()
	}
	p.y += g.padding
	p.across(p.y, 0.4, ruleGrey)
}

// share divides a width among the columns. Each gets what its longest word
// needs if it can, and the rest goes to those with the most text.
func (g *grid) share(total float64, head, body style) {
	least, most := make([]float64, len(g.columns)), make([]float64, len(g.columns))
	var sumLeast, sumMost float64
	for i, c := range g.columns {
		measure := func(s style, text string, breaks bool) {
			for line := range strings.SplitSeq(text, "\n") {
				line = s.drawable(line)
				word := s.width(line)
				if most[i] = max(most[i], min(word, total)+2*cellPadding); breaks {
					word = s.longestWord(line)
				}
				least[i] = max(least[i], min(word, total/4)+2*cellPadding)
			}
		}
		measure(head, c.title, true)
		for _, row := range g.rows {
			// A short cell is not worth two lines.
			measure(body, row[i], body.width(row[i]) > 8*body.size)
		}
		sumLeast, sumMost = sumLeast+least[i], sumMost+most[i]
	}
	g.widths, g.slack = most, max(total-sumMost, 0)/float64(len(most))
	for i := range most {
		switch {
		case sumMost <= total:
			most[i] += g.slack
		case sumLeast >= total:
			most[i] = least[i] * total / sumLeast
		default:
			most[i] = least[i] + (most[i]-least[i])*(total-sumLeast)/(sumMost-sumLeast)
		}
	}
}
