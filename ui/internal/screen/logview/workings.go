package logview

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"riposte/engine/dice"
	"riposte/engine/fight"
	"riposte/engine/story"
	"riposte/ui/internal/paint"
)

// setWorkings adds an entry's sentences, and then its dice and sums under the names of whose they are.
func (v *View) setWorkings(s setter, e *fight.Entry) {
	m := v.model
	s.height += 6
	for _, line := range m.tr.Lines(story.TellEntry(*e), m.names) {
		if line.Turn == 0 {
			s.wrap(phrase{paint.Body.Sized(13).Of(line.Text)}, s.width, 0)
		}
	}
	owner := fight.Nobody
	under := func(who int) {
		s.height += 2
		if who != owner {
			s.height += 5
			s.wrap(phrase{m.name(who, paint.Strong.Sized(12))}, s.width, 0)
		}
		owner = who
	}
	for _, d := range e.Details {
		switch {
		case d.Roll != nil:
			under(d.Roll.Who)
			v.setRoll(s, *d.Roll)
		case d.Sum != nil:
			under(d.Sum.Who)
			s.wrap(phrase{paint.Small.Of(m.tr.Sum(*d.Sum))}, s.width, 0)
		}
	}
	s.height += 4
}

func (v *View) setRoll(s setter, roll dice.Roll) {
	const size, step = 22, 26
	m := v.model
	label := m.tr.RollName(roll.Ask)
	if roll.Typed {
		label = m.tr.T("dice.typed", label)
	}
	s.wrap(phrase{paint.Small.Of(label)}, s.width, 0)
	faces := paint.DiceOf(roll)
	if len(faces) > 0 && (roll.Kind == dice.KindScore || roll.Kind == dice.KindChance) {
		roll.Faces = nil // The die shows its face, so the words need not.
	}
	reading := paint.Body.Sized(13).Of(m.tr.Reading(roll))
	used := float32(0)
	for row := range slices.Chunk(faces, max(1, int(s.width/step))) {
		line := paint.At(margin+1, s.height+4, s.width, size)
		s.add(line, func(p *paint.Painter, r paint.Rect) { p.Dice(r, row) })
		s.height += size + 7
		used = float32(len(row))*step + 4
	}
	if used > 0 && used+s.p.Width(reading) <= s.width {
		s.text(paint.At(margin+used, s.height-size-3, s.width-used, size), reading)
		return
	}
	s.wrap(phrase{reading}, s.width, 0)
}

func (v *View) setFoot(s setter, r paint.Rect, index int) {
	m, id := v.model, strconv.Itoa(index)
	r.W += 4
	r = s.link(r, m.tr.T("logview.copy"), paint.Action{ID: "copy" + id, Menu: func() []*fyne.MenuItem { return v.copies(index) }})
	if v.corrects(index) {
		r = s.link(r, m.tr.T("fight.log.correct"), paint.Action{ID: "correct" + id, Tap: func() { v.correct(index) }})
	}
	if index == 0 {
		return
	}
	step := paint.Small.Of(m.tr.T("logview.step", index))
	timed := paint.Small.Of(step.Text + " · " + m.tr.T("logview.seconds", m.fight.Log()[index].Time))
	_, hasClock := m.state.Board.Clock()
	if hasClock && s.p.Width(timed) <= r.W {
		step = timed
	}
	s.text(r, step)
}
