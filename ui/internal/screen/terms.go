package screen

import (
	"slices"

	"riposte/engine/fight"
	"riposte/storage/report/reference"
	"riposte/storage/store"
	"riposte/ui/internal/paint"
	"riposte/ui/internal/table"
	"riposte/ui/internal/theme"
)

const (
	termRoom = 24
	// A term is learned once it has been explained for some steps, and the help is over after many with no new one.
	stepsToLearn, stepsToRetire = 4, 60
)

// termLine explains the game's terms at the foot of the fight, each as it first comes on screen.
type termLine struct {
	all    []reference.Term
	canvas *paint.Canvas
	// open keeps its room until the GM closes it, so that nothing moves in mid-fight.
	open  bool
	shown reference.Term
	// steps counts those since it was shown, up to state.
	steps int
	state *fight.State
}

func (s *screen) unlearned() []reference.Term {
	if s.Settings.HideTerms {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(s.terms.all), func(t reference.Term) bool { return slices.Contains(s.Settings.Learned, t.Name) })
}

// learn is saved with the next change of settings, or at the end: a key must not wait for it.
func (s *screen) learn() {
	if name := s.terms.shown.Name; name != "" && !slices.Contains(s.Settings.Learned, name) {
		s.Settings.Learned = append(s.Settings.Learned, name)
	}
}

// explainTerm follows what the other panels have just drawn.
func (s *screen) explainTerm() {
	l := &s.terms
	if !l.open {
		return
	}
	defer l.canvas.Redraw()
	if state := s.table.State(); state != l.state {
		l.state = state
		switch l.steps++; l.steps {
		case stepsToLearn:
			s.learn()
		case stepsToRetire:
			s.Settings.HideTerms = true
		}
	}
	if left := s.unlearned(); len(left) > 0 && !slices.Contains(left, l.shown) {
		if i := reference.FirstIn(left, s.dialog.Canvas.Text()+s.cast.Text()); i >= 0 {
			l.shown, l.steps = left[i], 0
		} else if slices.Contains(s.Settings.Learned, l.shown.Name) {
			l.shown = reference.Term{}
		}
	}
}

// roomAboveTerms leaves their line at the foot, while there are any to learn.
func (s *screen) roomAboveTerms(p *paint.Painter) paint.Rect {
	all := paint.At(0, 0, p.W, p.H)
	if s.terms.open = s.terms.open || s.between == nil && len(s.unlearned()) > 0; s.terms.open {
		all.H -= termRoom
		p.Place(s.terms.canvas, paint.At(0, all.H, all.W, termRoom))
	}
	return all
}

func (s *screen) drawTerm(p *paint.Painter) float32 {
	line, term := paint.At(8, 4, p.W-8, p.H-4), s.terms.shown
	links := []table.Control{s.button("terms.hide", "", "terms.hide", func() {
		s.terms.open = false
		s.ChangeSettings(func(to *store.Settings) { to.HideTerms = true })
	})}
	spans := []paint.Span{paint.Small.Of(s.T("terms.idle"))}
	if term.Name != "" {
		links = slices.Insert(links, 0, s.button("terms.next", "", "terms.next", func() {
			s.learn()
			s.terms.shown = reference.Term{}
		}))
		spans = []paint.Span{paint.Strong.Sized(12).In(theme.Accent).Of(term.Name + "   "), paint.Small.In(theme.Text).Of(term.Meaning)}
	}
	p.Text(line.To(s.drawer.Links(p, line, links)), spans...)
	return p.H
}
