package encounters

import (
	"slices"

	"fyne.io/fyne/v2"

	"riposte/assets/locale"
	"riposte/engine/sheet"
	"riposte/ui/internal/widgets"
)

// sides guesses who the players' characters are among those typed, when the roster has none.
type sides struct {
	view *fyne.Container
	// taken are the items of earlier lines, and told the sides that the GM has ticked, by name.
	taken []reading
	told  map[string]sheet.Side
}

func newSides() *sides { return &sides{view: widgets.Flow(4), told: map[string]sheet.Side{}} }

// guess takes lone names for the party, until foes have followed it. A GM who
// marks any PC has marked them all.
func (s *sides) guess(read []reading) {
	marked := slices.ContainsFunc(slices.Concat(s.taken, read), func(r reading) bool { return r.sided && r.Sheet.Side == sheet.PC })
	var party, foes bool
	note := func(r reading) {
		party = party || r.Sheet.Side == sheet.PC
		foes = foes || party && !r.lone && r.Sheet.Side != sheet.PC
	}
	for _, r := range s.taken {
		note(r)
	}
	for i := range read {
		r := &read[i]
		told, ticked := s.told[r.Sheet.Name]
		if r.lone && ticked {
			r.Sheet.Side = told
		} else if r.lone && !marked && !foes {
			r.Sheet.Side = sheet.PC
		}
		note(*r)
	}
}

// show offers a box for each guess, which changes the reading.
func (s *sides) show(p *locale.Printer, read []reading, changed func()) {
	const mostBoxes = 12
	s.view.Objects = []fyne.CanvasObject{widgets.NewMuted(p.T("encounters.players"))}
	for i := range read {
		sh := &read[i].Sheet
		if !read[i].lone || len(s.view.Objects) > mostBoxes {
			continue
		}
		s.view.Objects = append(s.view.Objects, widgets.NewCheck(widgets.Abridge(sh.Name, 16), sh.Side == sheet.PC, func(on bool) {
			sh.Side = sheet.NPC
			if on {
				sh.Side = sheet.PC
			}
			s.told[sh.Name] = sh.Side
			changed()
		}))
	}
	s.view.Hidden = len(s.view.Objects) == 1
}
