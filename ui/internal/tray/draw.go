package tray

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"riposte/storage/store"
	"riposte/ui/internal/paint"
	"riposte/ui/internal/theme"
)

const (
	gap        = 10
	lineHeight = 22
	// margin keeps the drawing clear of its scroll bar.
	margin = 8
)

// draw shows all that is under the fields, from the top down.
func (t *Tray) draw(p *paint.Painter) (height float32) {
	height = gap / 2
	for _, part := range []func(*paint.Painter, paint.Rect) float32{t.drawFault, t.drawLatest, t.drawOdds, t.drawSaved, t.drawHistory} {
		if used := part(p, paint.At(0, height, p.W-margin, lineHeight)); used > 0 {
			height += used + gap
		}
	}
	return height
}

func (t *Tray) drawFault(p *paint.Painter, r paint.Rect) (height float32) {
	err := t.reading.err
	if err == nil {
		err = t.refusal
	} else if t.marked.View.Visible() {
		size := t.marked.View.MinSize()
		height = p.Units(size.Height) + 4
		p.Place(t.marked.View, paint.At(r.X, r.Y, p.Units(size.Width), height-4))
	}
	r.Y += height
	return height + p.Paragraph(r, paint.Body.In(theme.Danger).Of(t.Error(err)), 0)
}

// drawLatest gives the total first, and then its dice.
func (t *Tray) drawLatest(p *paint.Painter, r paint.Rect) float32 {
	if len(t.history) == 0 {
		return p.Paragraph(r, paint.Small.Of(t.T("tray.help")), 0)
	}
	th, behind := t.history[len(t.history)-1], p.Behind()
	inner := r.Inset(gap, 0)
	line := paint.At(inner.X, r.Y+4, inner.W, 48)
	end := p.Text(line, paint.Heading.Sized(34).Of(t.verdict(th)))
	p.TextRight(line.From(end+gap), paint.Small.Of(t.caption(th)))
	inner.Y = line.Bottom()
	inner.Y += drawDice(p, inner, paint.DiceOf(th.roll))
	r.H = inner.Y + 4 - r.Y
	behind(r, paint.Look{Fill: theme.Inset, Radius: 8})
	return r.H
}

// drawDice wraps the dice, smaller if they are many.
func drawDice(p *paint.Painter, r paint.Rect, all []paint.Die) float32 {
	const step = 1.25
	size := float32(34)
	if len(all) > 12 {
		size = 21
	}
	across := max(1, int(r.W/size/step))
	for i, d := range all {
		p.Die(r.X+float32(i%across)*size*step, r.Y+float32(i/across)*size*step, size, d)
	}
	return float32((len(all)+across-1)/across) * size * step
}

func (t *Tray) caption(th throw) string {
	parts := []string{th.purpose, th.formula}
	if th.secret {
		parts = append(parts, t.T("tray.secret"))
	}
	return strings.Join(slices.DeleteFunc(parts, isBlank), " · ")
}

func (t *Tray) drawOdds(p *paint.Painter, r paint.Rect) float32 {
	top := r.Y
	for _, span := range t.oddsLines() {
		r.Y += p.Paragraph(r, span, 0)
	}
	if len(t.chart.Bars()) > 2 {
		r.Y, r.H = r.Y+4, 96
		p.Place(t.chart, r)
		r.Y += r.H
	}
	return r.Y - top
}

// drawSaved has a button for each saved formula, which rolls it.
func (t *Tray) drawSaved(p *paint.Painter, r paint.Rect) float32 {
	all := t.Campaign.Formulas()
	if len(all) == 0 {
		return 0
	}
	p.Text(r, paint.Small.Of(t.T("tray.saved")))
	chip := paint.At(r.X, r.Bottom(), 0, 28)
	for i, f := range all {
		label := paint.Body.Of(labelOf(f))
		chip.W = min(r.W, p.Width(label)+2*gap+1)
		if chip.Right() > r.Right() {
			chip.X, chip.Y = r.X, chip.Bottom()+5
		}
		p.Box(chip, paint.Tint(theme.Accent, 6))
		p.Text(chip.Inset(gap, 0), label)
		p.Spot(chip, paint.Action{
			ID: "saved" + strconv.Itoa(i), Tabbed: true, Radius: 6,
			Tap:  func() { t.Roll(f.Formula, f.Name) },
			Menu: func() []*fyne.MenuItem { return t.menuOn(f) },
		})
		chip.X = chip.Right() + 5
	}
	return chip.Bottom() - r.Y
}

func (t *Tray) menuOn(f store.SavedFormula) []*fyne.MenuItem {
	return []*fyne.MenuItem{
		fyne.NewMenuItem(t.T("tray.fill"), func() { t.fill(f.Formula, f.Name) }),
		fyne.NewMenuItem(t.T("tray.forget"), func() { t.forget(f) }),
	}
}

// drawHistory lists the rolls before the latest. A click brings one back to the fields.
func (t *Tray) drawHistory(p *paint.Painter, r paint.Rect) float32 {
	if len(t.history) < 2 {
		return 0
	}
	p.Text(r, paint.Small.Of(t.T("tray.history")))
	row := paint.At(r.X, r.Bottom(), r.W, 26)
	for back := 2; back <= len(t.history); back++ {
		if p.Sees(row.Y, row.H) {
			t.drawEarlier(p, row, back)
		}
		row.Y += row.H
	}
	return row.Y - r.Y
}

func (t *Tray) drawEarlier(p *paint.Painter, row paint.Rect, back int) {
	th := t.history[len(t.history)-back]
	end := p.Text(row.From(row.X+4), paint.Strong.Of(t.verdict(th)))
	split := row.X + row.W*0.62
	p.Text(row.From(max(end+gap, row.X+36)).To(split), paint.Small.Of(t.caption(th)))
	p.Dice(row.From(split+4).Inset(0, 4), paint.DiceOf(th.roll))
	p.Spot(row, paint.Action{ID: "earlier" + strconv.Itoa(back), Radius: 4, Tap: func() { t.recall(back) }})
}
