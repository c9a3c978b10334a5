package screen

import (
	"strings"

	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/ui/internal/encounters"
	"riposte/ui/internal/paint"
	"riposte/ui/internal/table"
	"riposte/ui/internal/theme"
)

// refresh follows the campaign, whose encounters may have changed.
func (s *screen) refresh() {
	s.encounter, _ = s.Campaign.Encounter()
	if s.between != nil {
		s.between.follow()
	}
	s.update()
}

func (s *screen) awaited() []campaign.Wave {
	return s.Campaign.Roster().Awaited(s.encounter, s.table.Fight)
}

// waveText gives "Turn 3: Wolf ×4".
func (s *screen) waveText(w campaign.Wave) string {
	cast := encounters.Cast(s.Printer, s.Campaign.Roster(), w.Picks)
	switch {
	case w.Due(s.table.State()):
		return s.T("encounters.wave.due", cast)
	case w.Turn > 0:
		return s.T("encounters.wave.turn", w.Turn, cast)
	}
	return s.T("encounters.wave.waiting", cast)
}

func (s *screen) bringIn(w campaign.Wave) {
	join, err := s.Campaign.Roster().BringIn(s.encounter, w, s.table.Fight)
	if s.table.Report(err) {
		s.table.Do(join)
	}
}

// remindOfWave puts a wave that is due on the page that opens the turn, where the GM is looking.
func (s *screen) remindOfWave() {
	if !strings.HasPrefix(s.shown.ID, "initiative#") {
		return // Finding the waves reads the whole log.
	}
	waves := s.awaited()
	if len(waves) == 0 || !waves[0].Due(s.table.State()) {
		return
	}
	bring := s.button("due", "", "encounters.wave.bring", func() { s.bringIn(waves[0]) })
	s.shown.Rows = append(s.shown.Rows, table.Line(table.Control{Kind: table.Warning, Text: s.waveText(waves[0])}, bring))
}

// waveCommands put every awaited wave in the palette.
func (s *screen) waveCommands() (all []table.Command) {
	for _, w := range s.awaited() {
		label := s.T("encounters.wave.command", s.waveText(w))
		all = append(all, table.Command{Label: label, Run: s.then(func() { s.bringIn(w) })})
	}
	return all
}

const waveRoom = 26

func (s *screen) drawWave(p *paint.Painter, r paint.Rect, w campaign.Wave) {
	style := paint.Small.Sized(13)
	if w.Due(s.table.State()) {
		style = paint.Strong.Sized(13).In(theme.Warning)
		p.Box(r.Inset(0, 1), paint.Look{Fill: theme.Inset, Border: theme.Warning, Radius: 6})
	}
	bring := s.button("wave."+w.ID, "", "encounters.wave.bring", func() { s.bringIn(w) })
	text := style.Of(s.waveText(w))
	if p.Width(text)+p.Width(paint.Small.Of(bring.Text))+28 > r.W {
		bring.Text = "+" // Who comes matters more than the word.
	}
	end := s.drawer.Links(p, r.Inset(4, 2), []table.Control{bring})
	p.Text(r.From(r.X+6).To(end), text)
}

// drawEncounter puts the encounter's card at the foot of a place: the next
// waves, and its notes in as many lines as can be spared.
func (s *screen) drawEncounter(p *paint.Painter, r paint.Rect, spare float32) (height float32) {
	waves, roomy := s.awaited(), spare > 100
	if len(waves) == 0 && (s.encounter.Notes == "" || spare < 34) {
		return 0
	}
	mostWaves, leastLines := 1, 0
	if roomy {
		mostWaves, leastLines = 3, 2
	}
	waves = waves[:min(len(waves), mostWaves)]
	foot := float32(len(waves)) * waveRoom
	text := paint.Small.Sized(13).Of(s.encounter.Notes)
	lines := max(leastLines, min(6, int((spare-44-foot)/text.Leading())))
	height = 30 + foot
	if lines > 0 && s.encounter.Notes != "" {
		height += float32(len(p.Lines(text, r.W-20, lines)))*text.Leading() + 4
	}
	card := paint.At(r.X, r.Bottom()-height, r.W, height)
	p.Box(card, paint.Look{Fill: theme.Inset, Radius: 8})
	p.Text(paint.At(card.X+10, card.Y+5, card.W-20, 20), paint.Strong.Sized(13).Of(s.encounter.Name))
	if s.encounter.Notes != "" {
		if lines > 0 {
			p.Paragraph(paint.At(card.X+10, card.Y+26, card.W-20, 0), text, lines)
		}
		p.Spot(paint.At(card.X, card.Y, card.W, card.H-foot), paint.Action{ID: "notes", Radius: 8, Tap: s.then(func() { s.read(fight.Nobody) })})
	}
	for i, w := range waves {
		s.drawWave(p, paint.At(card.X+4, card.Bottom()-3-foot+float32(i)*waveRoom, card.W-8, waveRoom), w)
	}
	return height + 4
}
