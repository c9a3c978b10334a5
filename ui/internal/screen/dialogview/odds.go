package dialogview

import (
	"reflect"
	"strings"

	"riposte/engine/odds"
	"riposte/engine/problem"
	"riposte/ui/internal/chances"
	"riposte/ui/internal/paint"
	"riposte/ui/internal/table"
	"riposte/ui/internal/theme"
)

// oddsBook keeps the odds that a page asks for, by the ID of their card, so
// that they are not counted again on every key press.
type oddsBook map[string]*counted

type counted struct {
	asker  chances.Asker
	query  *table.Query
	result *odds.Result
	err    error
}

func sameQuery(a, b *table.Query) bool {
	return a != nil && a.State == b.State && reflect.DeepEqual(a.Step, b.Step) && reflect.DeepEqual(a.Known, b.Known)
}

// follow asks for the odds that are new, and calls late for those that take a while.
func (book oddsBook) follow(page table.Page, late func()) {
	wanted := map[string]*table.Query{}
	for _, card := range page.Choices.Cards {
		wanted[card.ID] = card.Query
	}
	for id, c := range book {
		if wanted[id] == nil {
			c.asker.Cancel()
			delete(book, id)
		}
	}
	for id, query := range wanted {
		if query == nil {
			continue
		}
		if book[id] == nil {
			book[id] = &counted{}
		}
		book[id].ask(query, late)
	}
}

func (c *counted) ask(q *table.Query, late func()) {
	if sameQuery(c.query, q) {
		return
	}
	c.query, c.result, c.err = q, nil, nil
	waiting := false
	waiting = !c.asker.Ask(q.State, q.Step, q.Known, func(r odds.Result, err error) {
		c.err = err
		if err == nil {
			c.result = &r
		}
		if waiting {
			late()
		}
	})
}

func (book oddsBook) words(card table.Choice) []table.Remark {
	if c := book[card.ID]; c != nil && c.result != nil {
		return card.Words(*c.result)
	}
	return nil
}

// fullOdds draws every figure of the chosen card's odds while the rare choices
// are unfolded, and their chart if it has a shape.
func (d *View) fullOdds(p *paint.Painter, r paint.Rect) float32 {
	if rare := d.page.Choices.Rare; rare == nil || !rare.On {
		return 0
	}
	for _, card := range d.page.Choices.Cards {
		switch c := d.odds[card.ID]; {
		case !card.On || c == nil:
		case c.result != nil:
			height := p.Paragraph(r, paint.Small.Of(strings.Join(d.Tr.Odds(*c.result, 0), " · ")), 3)
			return height + d.chart(p, paint.At(r.X, r.Y+height+4, r.W, 48), *c.result)
		case problem.Has(c.err, "odds.too_many"):
			return p.Paragraph(r, paint.Small.Of(d.Tr.Error(c.err)), 3)
		}
	}
	return 0
}

func (d *View) chart(p *paint.Painter, r paint.Rect, result odds.Result) (height float32) {
	const label = 14
	amounts := result.TargetLoss
	if result.Penalty != nil {
		amounts = result.Penalty
	}
	bars := chances.Histogram(d.Tr, amounts, int(r.W/26), chances.FellsFrom(result))
	if len(bars) < 3 {
		return 0
	}
	tallest, width := 0.0, min(44, r.W/float32(len(bars)))
	for _, bar := range bars {
		tallest = max(tallest, bar.Value)
	}
	for i, bar := range bars {
		x, tall, color := r.X+float32(i)*width, (r.H-label)*float32(bar.Value/tallest), bar.Color
		if color == "" {
			color = theme.Accent
		}
		p.Box(paint.At(x, r.Bottom()-label-tall, width-3, tall), paint.Look{Fill: color, Radius: 2})
		p.TextCentred(paint.At(x-2, r.Bottom()-label, width+1, label), paint.Small.Sized(11).Of(bar.Label))
	}
	return r.H + 4
}

// Pause drops the odds that are still being counted.
func (d *View) Pause() {
	for id, c := range d.odds {
		if c.result == nil && c.err == nil {
			c.asker.Cancel()
			delete(d.odds, id)
		}
	}
}

// Resume asks for them again, and takes the focus back.
func (d *View) Resume() {
	d.odds.follow(d.page, d.Canvas.Refresh)
	d.Refocus()
}
