package encounters

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	icons "fyne.io/fyne/v2/theme"

	"riposte/assets/locale"
	"riposte/engine/campaign"
	"riposte/engine/ground"
	"riposte/engine/sheet"
	"riposte/engine/story"
	"riposte/ui/internal/groundview"
	"riposte/ui/internal/paint"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

// placesField is a typed line of places, over a preview in which tokens can be dragged.
type placesField struct {
	view, line *fyne.Container
	entry      *widgets.Entry
	ground     groundview.View
	preview    *fyne.Container
	// cast has the ID of each figure.
	cast []string
}

// newPlacesField tells put of each character who is dragged to a place.
func newPlacesField(p *locale.Printer, put func(id, place string)) *placesField {
	f := &placesField{entry: widgets.NewEntry(p.T("ground.hint")), ground: groundview.View{Tr: p, Size: 24}}
	f.entry.LineBreak = ", "
	canvas := paint.New(func(p *paint.Painter) float32 {
		f.ground.Draw(p, paint.At(1, 0, p.W-2, p.H-1))
		return p.H
	})
	f.ground.Mouse = &groundview.Mouse{Redraw: canvas.Redraw, Drop: func(who []int, to int) {
		var ids []string
		for _, one := range who {
			ids = append(ids, f.cast[one])
		}
		for _, id := range slices.Compact(ids) {
			put(id, f.ground.Places[to].Name)
		}
	}}
	layouts := widgets.NewMenuButton(p.T("ground.layouts"), nil, func() (items []*fyne.MenuItem) {
		for _, layout := range ground.Layouts(p.T) {
			items = append(items, fyne.NewMenuItem(layout.Name, func() { f.entry.SetText(layout.Places.Typed(p.T)) }))
		}
		return items
	})
	f.preview = container.New(f, canvas)
	f.preview.Hide()
	f.line = container.NewBorder(nil, nil, nil, container.NewVBox(layouts), f.entry.WithError())
	f.view = widgets.Column(2, f.line, f.preview)
	return f
}

// MinSize implements fyne.Layout.
func (f *placesField) MinSize([]fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(0, theme.Scaled(f.ground.Height()))
}

// Layout implements fyne.Layout.
func (*placesField) Layout(objects []fyne.CanvasObject, size fyne.Size) { objects[0].Resize(size) }

// show previews where some picks start in an encounter.
func (f *placesField) show(r *campaign.Roster, e campaign.Encounter, all picks) {
	f.ground.Places, f.ground.Figures, f.cast = e.Places, nil, nil
	if f.preview.Hidden = len(e.Places) == 0; f.preview.Hidden {
		all = nil
	}
	var mint story.Mint
	for _, pick := range all {
		c, _ := r.Get(pick.ID)
		if c.Sheet.Side == sheet.PC {
			pick.Place = cmp.Or(pick.Place, e.PartyPlace)
		}
		figure := groundview.Figure{
			Stand: story.Stand{At: max(0, e.Places.Index(cmp.Or(pick.Place, c.Sheet.Place))), Heading: ground.Nowhere},
			Token: paint.Token{Side: c.Sheet.Side, Letter: mint.Token(c.Sheet.Name)}, Name: c.Sheet.Name, Group: c.ID, Faded: pick.Hidden || c.Sheet.Hidden,
		}
		for range pick.Count {
			figure.Who = len(f.cast)
			f.ground.Figures, f.cast = append(f.ground.Figures, figure), append(f.cast, c.ID)
		}
	}
	f.view.Refresh()
}

// placeSelect chooses one of some places, or with a label for that, none.
func placeSelect(places ground.Line, chosen, none string, changed func(name string)) *widgets.Select {
	var names []string
	if none != "" {
		names = []string{""}
	}
	for _, place := range places {
		names = append(names, place.Name)
	}
	return widgets.SelectOf(names, max(0, slices.Index(names, chosen)), func(name string) string { return widgets.Abridge(cmp.Or(name, none), 24) }, changed)
}

func farEnd(places ground.Line) string {
	if len(places) == 0 {
		return ""
	}
	return places[len(places)-1].Name
}

// at returns the picks with a place for each that has none: the one named or else, for a foe, the far end.
func (p picks) at(r *campaign.Roster, places ground.Line, name string) picks {
	if p = slices.Clone(p); len(places) == 0 && name == "" {
		return p
	}
	for i := range p {
		c, _ := r.Get(p[i].ID)
		if p[i].Place = cmp.Or(p[i].Place, name); p[i].Place == "" && c.Sheet.Side != sheet.PC && places.Index(c.Sheet.Place) == ground.Nowhere {
			p[i].Place = farEnd(places)
		}
	}
	return p
}

// edited returns the picks with one of them changed. A character who has none is given one.
func (p picks) edited(id string, edit func(*campaign.Pick)) picks {
	p = p.plus(id, max(0, 1-p.count(id)))
	edit(&p[slices.IndexFunc(p, func(pick campaign.Pick) bool { return pick.ID == id })])
	return p
}

func (p *plan) editPick(wave, id string, edit func(*campaign.Pick)) {
	p.screen.Flush()
	p.change("", func(e *campaign.Encounter) {
		if cast := picksOf(e, wave); cast != nil {
			*cast = picks(*cast).edited(id, edit)
		}
	})
}

// readPlaces lays each keystroke's line over the encounter as it was before the typing, so that a half-typed name moves nobody.
func (p *plan) readPlaces(text string) (func(*campaign.Encounter), error) {
	line, err := ground.Parse(text)
	return func(e *campaign.Encounter) {
		laid := p.screen.Campaign.Roster().Laid(p.untyped, line)
		e.Places, e.PartyPlace, e.Picks, e.Waves = laid.Places, laid.PartyPlace, laid.Picks, laid.Waves
	}, err
}

// startButton changes where and how a pick starts.
func (p *plan) startButton(wave string, pick campaign.Pick, copies, together bool) fyne.CanvasObject {
	s := p.screen
	return widgets.NewMenuButton("", icons.MoreHorizontalIcon(), func() (items []*fyne.MenuItem) {
		add := func(label string, on bool, edit func(*campaign.Pick)) {
			items = append(items, &fyne.MenuItem{Label: label, Checked: on, Action: func() { p.editPick(wave, pick.ID, edit) }})
		}
		if copies {
			items = append(items, &fyne.MenuItem{Label: s.T("encounters.together"), Checked: together, Action: func() {
				p.change("", func(e *campaign.Encounter) { *togetherOf(e, wave) = withWord(*togetherOf(e, wave), pick.ID, !together) })
			}})
		}
		add(s.T("ground.starts_hidden"), pick.Hidden, func(edited *campaign.Pick) { edited.Hidden = !pick.Hidden })
		if len(p.Places) > 0 {
			items = append(items, fyne.NewMenuItemSeparator())
		}
		for _, place := range p.Places {
			add(place.Name, place.Name == pick.Place, func(edited *campaign.Pick) { edited.Place = place.Name })
		}
		return items
	}).Quiet()
}

// toggleGround shows the ground's controls, or puts them away unless one holds a mistake.
func (p *plan) toggleGround() {
	s := p.screen
	s.Flush()
	s.laying = !s.laying || p.places.entry.ErrorText() != ""
	s.Window.Canvas().Unfocus()
	if p.showAll(); s.laying {
		widgets.FitHeight(p.scroll.Content, p.scroll.Size().Width)
		widgets.Reveal(p.scroll, p.ground, 0)
		s.Window.Canvas().Focus(p.places.entry)
	}
}

// showOutset offers who is surprised and, on places, where the party starts.
func (p *plan) showOutset() {
	s, sides := p.screen, []sheet.Side{"", sheet.PC, sheet.NPC}
	p.outset.Objects = []fyne.CanvasObject{widgets.SelectOf(sides, slices.Index(sides, p.Surprised),
		func(side sheet.Side) string { return s.T("ground.surprised." + cmp.Or(string(side), "none")) },
		func(side sheet.Side) { p.change("", func(e *campaign.Encounter) { e.Surprised = side }) })}
	if len(p.Places) > 0 {
		p.outset.Objects = append(p.outset.Objects, widgets.Row(8, widgets.NewMuted(s.T("ground.party_at")), placeSelect(p.Places, p.PartyPlace, "", func(name string) {
			s.Flush()
			p.change("", func(e *campaign.Encounter) { e.PartyPlace = name })
		})))
	}
	p.places.line.Hidden, p.outset.Hidden = !s.laying, !s.laying && p.Surprised == ""
	p.ground.Hidden = p.outset.Hidden && len(p.Places) == 0
	p.lay.Hidden = !p.ground.Hidden
	p.outset.Refresh()
}
