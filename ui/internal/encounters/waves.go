package encounters

import (
	"slices"

	"fyne.io/fyne/v2"
	icons "fyne.io/fyne/v2/theme"

	"riposte/assets/locale"
	"riposte/engine/campaign"
	"riposte/engine/valid"
	"riposte/ui/internal/widgets"
)

// Cast gives "Wolf ×4, Ogre".
func Cast(p *locale.Printer, r *campaign.Roster, chosen []campaign.Pick) string {
	return picks(chosen).list(p, r)
}

// arrival is when picks come: with the rest, at a turn, or on the GM's word.
type arrival struct {
	later bool
	turn  int
}

// usualTurn is offered first for a wave that is given a turn.
const usualTurn = 2

// arrivalControl edits an arrival. Only what is not yet a wave may come from the start.
func arrivalControl(p *locale.Printer, now arrival, changed func(arrival)) fyne.CanvasObject {
	labels := []string{p.T("encounters.wave.at_turn"), p.T("encounters.wave.on_word"), p.T("encounters.wave.from_start")}
	arrivals := []arrival{{true, max(now.turn, usualTurn)}, {later: true}, {}}
	chosen := 2
	if now.later {
		labels = labels[:2]
		chosen = 1 - min(now.turn, 1)
	}
	turn := newStepper(p)
	row := widgets.Row(6)
	var step func(by int)
	show := func() {
		turn.Hidden = now.turn == 0
		turn.set(now.turn, step)
		turn.fewer.SetEnabled(now.turn > 1)
		turn.more.SetEnabled(now.turn < valid.MaxScore)
		row.Refresh()
	}
	step = func(by int) {
		now.turn += by
		show()
		changed(now)
	}
	row.Objects = []fyne.CanvasObject{widgets.NewSelect(labels, chosen, func(i int) { now = arrivals[i]; step(0) }), turn}
	show()
	return row
}

// picksOf finds the picks of a wave, or with no ID the encounter's own. It is nil if the wave is gone.
func picksOf(e *campaign.Encounter, wave string) *[]campaign.Pick {
	if wave == "" {
		return &e.Picks
	}
	if w := waveOf(e, wave); w != nil {
		return &w.Picks
	}
	return nil
}

// togetherOf finds the GM's word for a wave or, if there is no such wave, for the encounter.
func togetherOf(e *campaign.Encounter, wave string) *campaign.Together {
	if w := waveOf(e, wave); w != nil {
		return &w.Together
	}
	return &e.Together
}

func waveOf(e *campaign.Encounter, id string) *campaign.Wave {
	for i := range e.Waves {
		if e.Waves[i].ID == id {
			return &e.Waves[i]
		}
	}
	return nil
}

func (p *plan) showWaves() {
	p.waves.Objects, p.waves.Hidden = nil, len(p.Waves) == 0
	for i, w := range p.Waves {
		p.waves.Objects = append(p.waves.Objects, p.wavePanel(i+1, w))
	}
	p.waves.Refresh()
}

func (p *plan) wavePanel(number int, w campaign.Wave) fyne.CanvasObject {
	s := p.screen
	when := arrivalControl(s.Printer, arrival{true, w.Turn}, func(a arrival) {
		p.changeWave(p.ID+"/"+w.ID, w.ID, func(w *campaign.Wave) { w.Turn = a.turn })
	})
	if len(p.Places) > 0 {
		when = widgets.Row(6, when, placeSelect(p.Places, w.Place, "", func(name string) {
			s.Flush()
			p.changeWave("", w.ID, func(w *campaign.Wave) { w.Place = name })
		}))
	}
	rows := widgets.Column(2)
	p.wavePagers.Of(w.ID, castShown).Fill(rows, s.Printer, len(w.Picks), func(i int) fyne.CanvasObject { return p.castRow(w.ID, w.Picks[i]) }, p.scroll.Refresh)
	add := widgets.NewButton(s.T("encounters.add"), icons.ContentAddIcon(), func() { p.addTo(w.ID, arrival{}) })
	remove := widgets.NewButton("", icons.DeleteIcon(), func() { p.removeWave(w.ID) }).Quiet()
	return widgets.NewPanel(s.T("encounters.wave", number), widgets.Column(4, when, rows), add, remove)
}

func (p *plan) changeWave(run, id string, edit func(*campaign.Wave)) {
	p.change(run, func(e *campaign.Encounter) {
		if w := waveOf(e, id); w != nil {
			edit(w)
		}
	})
}

func (p *plan) removeWave(id string) {
	p.change("", func(e *campaign.Encounter) {
		e.Waves = slices.DeleteFunc(e.Waves, func(w campaign.Wave) bool { return w.ID == id })
	})
}

func (p *plan) add()     { p.addTo("", arrival{}) }
func (p *plan) addWave() { p.addTo("", arrival{true, usualTurn}) }

// addTo picks for a wave. With no wave named, it asks when they come.
func (p *plan) addTo(wave string, when arrival) {
	s := p.screen
	chosen := newPicker(s.Host)
	chosen.together, chosen.present = p.TogetherIn(wave), map[string]bool{}
	for _, pick := range p.AllPicks() {
		chosen.present[pick.ID] = true
	}
	var below fyne.CanvasObject
	if wave == "" {
		below = arrivalControl(s.Printer, when, func(a arrival) { when = a })
	}
	chosen.show(s.T("encounters.add_title"), s.T("action.add"), below, func() error {
		s.Change(func(r *campaign.Roster) error {
			if err := chosen.keep(r); err != nil {
				return err
			}
			return p.edit(r, func(e *campaign.Encounter) {
				cast, added := picksOf(e, wave), chosen.picks
				if when.later {
					e.Waves = append(e.Waves, campaign.Wave{Turn: when.turn, Picks: added, Together: chosen.together, Place: farEnd(e.Places)})
				} else if cast != nil {
					if wave == "" {
						added = added.at(r, e.Places, "")
					}
					*cast, *togetherOf(e, wave) = append(*cast, added...), chosen.together
				}
			})
		})
		return nil
	})
}
