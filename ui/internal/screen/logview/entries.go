package logview

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"riposte/engine/story"
	"riposte/ui/internal/paint"
	"riposte/ui/internal/theme"
)

// mostRows is how many rows an entry has until it is opened.
const mostRows = 8

// set lays a block out.
func (v *View) set(s setter, b block) {
	m := v.model
	turn := m.missedTurn(b.from)
	if turn > 0 {
		s.heading(m.tr.T("event.turn", turn))
	}
	run := m.runAt(b.from)
	if m.folds(b.from) && run.from == b.from && !story.HandsDiceOver(*m.entry(b.from)) {
		v.setFold(s, run)
	}
	if m.folds(b.from) && !m.unfolded[run.from] {
		v.setRows(s, m.rows(m.folded(run)))
		return
	}
	rows := m.rows(story.TellEntry(*m.entry(b.from)))
	for len(rows) > 0 && rows[0].heading != "" {
		s.row(rows[0])
		rows = rows[1:]
	}
	// What follows a heading belongs to the next turn, so it stays outside the entry's frame.
	end := slices.IndexFunc(rows, func(r row) bool { return r.heading != "" })
	if end < 0 {
		end = len(rows)
	}
	if end > 0 {
		v.setEntry(s, b.from, rows[:end])
	}
	v.setRows(s, rows[end:])
}

func (v *View) setRows(s setter, rows []row) {
	for _, r := range rows {
		if r.secret {
			if r.detail.String() != "" {
				r.detail = append(r.detail, paint.Small.Of(" · "))
			}
			r.detail = append(r.detail, paint.Small.In(theme.Warning).Of(v.model.tr.T("logview.secret")))
		}
		s.row(r)
	}
}

// frame returns the place around all that was added since a height.
func (s setter) frame(top float32) paint.Rect {
	return paint.At(margin-6, top, s.width+12, s.height-top)
}

func (v *View) setFold(s setter, run block) {
	m, top, key := v.model, s.height, "logview.show"
	if m.unfolded[run.from] {
		key = "logview.hide"
	}
	line := s.line(24)
	s.text(line, paint.Small.Of(m.label(run)))
	s.textRight(line, paint.Small.Of(m.tr.T(key)))
	s.height += line.H
	action := paint.Action{ID: "run" + strconv.Itoa(run.from), Radius: 6, Tap: func() { v.toggleRun(run) }}
	s.add(s.frame(top), func(p *paint.Painter, r paint.Rect) { p.Spot(r, action) })
}

// setEntry adds the rows of the nth listed entry, and its workings if it is open.
func (v *View) setEntry(s setter, n int, rows []row) {
	m, index := v.model, v.model.index(n)
	top, under, open := s.height, len(s.marks), m.open[index]
	if !open && len(rows) > mostRows {
		more := row{detail: phrase{paint.Small.Of(m.tr.T("logview.more", len(rows)-mostRows))}}
		rows = append(rows[:mostRows:mostRows], more)
	}
	if open { // The workings have every sentence.
		rows = slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return r.who == nil && !r.secret })
	}
	v.setRows(s, rows)
	action := paint.Action{
		ID: strconv.Itoa(index), Radius: 6,
		Tap: func() { v.toggle(n) }, Menu: func() []*fyne.MenuItem { return v.menu(index) },
	}
	var foot paint.Rect
	if open {
		if len(rows) > 0 {
			s.add(s.line(1), func(p *paint.Painter, r paint.Rect) { p.Box(r, paint.Look{Fill: theme.Line}) })
		}
		v.setWorkings(s, m.entry(n))
		foot = s.line(26)
		s.height += foot.H + 4
	}
	s.add(s.frame(top), func(p *paint.Painter, r paint.Rect) { p.Spot(r, action) })
	if !open {
		return
	}
	v.setFoot(s, foot, index)
	s.add(s.frame(top), func(p *paint.Painter, r paint.Rect) { p.Box(r, paint.Look{Fill: theme.Inset, Radius: 6}) })
	last := len(s.marks) - 1
	s.marks = slices.Insert(s.marks[:last], under, s.marks[last])
	s.height += 4
}
