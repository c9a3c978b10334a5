package fight

import (
	"riposte/engine"
	"riposte/engine/campaign"
	"riposte/ui/internal/paint"
	"riposte/ui/internal/theme"
)

// refresh follows the campaign, whose encounters may have changed.
func (s *screen) refresh() {
	s.encounter = campaign.Encounter{}
	if info, err := s.Campaign.Fight(s.Campaign.Current()); err == nil && info.Title != "" {
		for _, e := range s.Campaign.Roster().Encounters() {
			if e.Name == info.Title {
				s.encounter = e
			}
		}
	}
	s.update()
}

// drawNotes puts the encounter's notes at the foot of a place, in as many lines as the list can spare.
func (s *screen) drawNotes(p *paint.Painter, r paint.Rect) (height float32) {
	if s.encounter.Notes == "" {
		return 0
	}
	text := paint.Small.Sized(13).Of(s.encounter.Notes)
	lines := min(6, int((r.H-s.list.Needs()-44)/text.Leading()))
	if r.H > 400 {
		lines = max(lines, 2)
	}
	height = 30
	if lines > 0 {
		height += float32(len(p.Lines(text, r.W-20, lines)))*text.Leading() + 4
	}
	card := paint.At(r.X, r.Bottom()-height, r.W, height)
	p.Box(card, paint.Look{Fill: theme.Inset, Radius: 8})
	p.Text(paint.At(card.X+10, card.Y+5, card.W-20, 20), paint.Strong.Sized(13).Of(s.encounter.Name))
	if lines > 0 {
		p.Paragraph(paint.At(card.X+10, card.Y+26, card.W-20, 0), text, lines)
	}
	p.Spot(card, paint.Action{ID: "notes", Radius: 8, Tap: s.then(func() { s.read(engine.Nobody) })})
	return height + 4
}
