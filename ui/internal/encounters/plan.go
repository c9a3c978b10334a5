package encounters

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	icons "fyne.io/fyne/v2/theme"

	"riposte/engine/campaign"
	"riposte/engine/sheet"
	"riposte/engine/valid"
	"riposte/ui/internal/rewards"
	"riposte/ui/internal/simulate"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

// plan edits one encounter, and saves as the user types.
type plan struct {
	screen *screen
	// Encounter is as the roster has it.
	campaign.Encounter

	view         *fyne.Container
	foot         fyne.CanvasObject
	scroll       *container.Scroll
	name, notes  *widgets.Entry
	playersTitle *widgets.Entry
	cast, party  *fyne.Container
	summary      *widgets.Text
	worth        *widgets.Text
	gauge        *simulate.Gauge
	pager        widgets.Pager
	waves        *fyne.Container
	wavePagers   widgets.Pagers
	places       *placesField
	outset       *fyne.Container
	// These are in sight only once the encounter uses them, or the GM asks; lay is the button that asks for the ground.
	ground *widgets.Panel
	titled *fyne.Container
	lay    *widgets.Button
	// untyped is the encounter before the typing in hand.
	untyped campaign.Encounter
	// saving is set while our own edit comes back as a refresh.
	saving bool
}

func newPlan(s *screen) *plan {
	p := &plan{screen: s, name: widgets.NewEntry(""), notes: widgets.NewMultiLineEntry(""), cast: widgets.Column(2), party: widgets.Flow(4), summary: widgets.NewMuted("").Truncated()}
	p.name.TextStyle.Bold = true
	p.waves = widgets.Column(8)
	p.pager.Size = castShown
	p.worth = widgets.NewMuted("").Wrapped()
	p.saveAsTyped(p.name, "name", text(valid.MaxName, func(e *campaign.Encounter) *string { return &e.Name }))
	p.playersTitle = widgets.NewEntry(s.T("journal.players_title.hint"))
	p.saveAsTyped(p.playersTitle, "players_title", text(valid.MaxName, func(e *campaign.Encounter) *string { return &e.PlayersTitle }))
	p.saveAsTyped(p.notes, "notes", text(valid.MaxText, func(e *campaign.Encounter) *string { return &e.Notes }))
	p.outset, p.places = widgets.Flow(8), newPlacesField(s.Printer, func(id, place string) {
		p.editPick("", id, func(pick *campaign.Pick) { pick.Place = place })
	})
	p.saveAsTyped(p.places.entry, "places", p.readPlaces)
	p.ground = widgets.NewPanel(s.T("field.places"), widgets.Column(6, p.places.view, p.outset), widgets.NewButton("", icons.DocumentCreateIcon(), p.toggleGround).Quiet())
	p.titled = widgets.Labelled(s.T("field.players_title"), p.playersTitle.WithError())
	p.notes.PlaceHolder = s.T("field.notes")
	p.notes.SetMinRowsVisible(2)
	more := widgets.Column(0, widgets.NewMenuButton("", icons.MoreHorizontalIcon(), p.moreItems).Quiet())
	p.lay = widgets.NewButton(s.T("encounters.ground"), icons.ContentAddIcon(), p.toggleGround).Quiet()
	boxes := widgets.Column(8,
		widgets.Pad(2, 2, widgets.Column(6, container.NewBorder(nil, nil, nil, more, p.name.WithError()), p.titled, p.notes.WithError())),
		widgets.NewPanel(s.T("encounters.cast"), widgets.Column(4, p.cast, p.party, p.worth), widgets.NewButton(s.T("encounters.add"), icons.ContentAddIcon(), p.add)),
		p.ground, p.waves,
		widgets.Flow(4, p.lay, widgets.NewButton(s.T("encounters.wave.new"), icons.ContentAddIcon(), p.addWave).Quiet(),
			widgets.NewButton(s.T("rewards.title"), icons.ContentAddIcon(), p.editReward).Quiet()))
	p.gauge = simulate.NewGauge(s.Host)
	p.foot = widgets.NewCard(container.NewBorder(p.gauge.View, nil, nil, widgets.Row(8, p.buttons()...), p.summary))
	p.scroll = container.NewVScroll(boxes)
	p.notes.OnWheel = p.scroll.Scrolled
	p.view = container.NewBorder(nil, p.foot, nil, nil, p.scroll)
	return p
}

func (p *plan) moreItems() []*fyne.MenuItem {
	s := p.screen
	return []*fyne.MenuItem{
		fyne.NewMenuItem(s.T("field.players_title"), func() {
			p.titled.Show()
			p.scroll.Refresh()
			s.Window.Canvas().Focus(p.playersTitle)
		}),
		fyne.NewMenuItem(s.T("roster.duplicate"), p.duplicate),
		fyne.NewMenuItem(s.T("encounters.delete"), p.remove),
	}
}

// buttons act on everyone who would fight.
func (p *plan) buttons() []fyne.CanvasObject {
	return []fyne.CanvasObject{
		widgets.NewButton(p.screen.T("sim.open"), theme.IconDice, p.simulate),
		widgets.NewButton(p.screen.T("encounters.start"), theme.IconSword, p.start).Primary(),
	}
}

func (p *plan) change(run string, edit func(*campaign.Encounter)) bool {
	return p.screen.ChangeRun(run, func(r *campaign.Roster) error { return p.edit(r, edit) })
}

func (p *plan) edit(r *campaign.Roster, edit func(*campaign.Encounter)) (err error) {
	if e, ok := r.Encounter(p.ID); ok {
		edit(&e)
		_, err = r.PutEncounter(e)
	}
	return err
}

func (p *plan) show(e campaign.Encounter) {
	old := *p
	p.Encounter = e
	if p.saving {
		if !e.Places.Equal(old.Places) {
			p.showAll()
		}
		return
	}
	p.untyped = e
	for key, entry := range p.fields() {
		if text := p.stored(key); text != old.stored(key) {
			entry.Text = text
			p.refuse(entry, key, nil)
			entry.Refresh()
		}
	}
	p.showAll()
}

// showAll shows all but the typed fields.
func (p *plan) showAll() {
	p.titled.Hidden = p.playersTitle.Text == "" && p.screen.Window.Canvas().Focused() != p.playersTitle
	p.showOutset()
	p.showCast()
	p.showWaves()
	p.showReward()
	p.showParty()
	p.summarise()
	if p.isPlaced() {
		p.scroll.Refresh() // The panels have other heights.
	}
}

// isPlaced is false of a new plan, which is laid out once it is put in the page.
func (p *plan) isPlaced() bool { return !p.view.Size().IsZero() }

const castShown = 20

// castRow shows a pick of the wave with this ID, or of the encounter itself.
func (p *plan) castRow(wave string, pick campaign.Pick) fyne.CanvasObject {
	s := p.screen
	c, _ := s.Campaign.Roster().Get(pick.ID)
	count := newStepper(s.Printer)
	count.set(pick.Count, func(by int) {
		p.change(p.ID+"/"+wave+"/"+c.ID, func(e *campaign.Encounter) {
			if cast := picksOf(e, wave); cast != nil {
				*cast = picks(*cast).plus(c.ID, by)
			}
		})
	})
	count.more.SetEnabled(!c.IsPC())
	together := c.Template && p.TogetherIn(wave).Holds(c, pick.Count, nil)
	row := widgets.NewCharacterRow(widgets.Row(2, count, p.startButton(wave, pick, c.Template, together)))
	if c.Sheet.Tags = nil; together {
		c.Sheet.Tags = []string{s.T("encounters.together")}
	}
	if pick.Hidden {
		c.Sheet.Tags = append([]string{s.T("fight.hidden")}, c.Sheet.Tags...)
	}
	if pick.Place != "" {
		c.Sheet.Tags = append([]string{pick.Place}, c.Sheet.Tags...)
	}
	if c.InBin {
		c.Sheet.Tags = []string{s.T("encounters.in_bin")}
	}
	row.Set(s.Printer, c)
	return row
}

func (p *plan) showCast() {
	s := p.screen
	p.pager.Fill(p.cast, s.Printer, len(p.Picks), func(i int) fyne.CanvasObject { return p.castRow("", p.Picks[i]) }, p.scroll.Refresh)
	if len(p.Picks) == 0 {
		p.cast.Add(widgets.NewMuted(s.T("encounters.cast_empty")).Wrapped())
	}
}

// A roster may have PCs by the hundred; beyond these, fights are started with the picker.
const partyShown = 24

// partyIDs lists the PCs whom the encounter does not name itself.
func (p *plan) partyIDs() []string {
	var ids []string
	named := picks(p.AllPicks())
	for _, id := range p.screen.Campaign.Roster().Party() {
		if len(ids) < partyShown && named.count(id) == 0 {
			ids = append(ids, id)
		}
	}
	return ids
}

func (p *plan) showParty() {
	s := p.screen
	p.party.Objects = nil
	for _, id := range p.partyIDs() {
		c, _ := s.Campaign.Roster().Get(id)
		p.party.Objects = append(p.party.Objects, widgets.NewCheck(widgets.Abridge(c.Sheet.Name, 24), !s.absent[id], func(joins bool) {
			s.absent[id] = !joins
			p.summarise()
		}))
	}
	if p.party.Hidden = len(p.party.Objects) == 0; !p.party.Hidden {
		p.party.Objects = slices.Insert(p.party.Objects, 0, fyne.CanvasObject(widgets.Pad(0, 8, widgets.NewMuted(s.T("encounters.party")))))
	}
	p.party.Refresh()
}

// everyone is the party members who join, and then the encounter's own cast.
func (p *plan) everyone() picks {
	party := slices.DeleteFunc(p.partyIDs(), func(id string) bool { return p.screen.absent[id] })
	return append(each(party), picks(p.Picks).present(p.screen.Campaign.Roster())...)
}

func (p *plan) summarise() {
	roster, first := p.screen.Campaign.Roster(), p.everyone()
	later := picks(campaign.Encounter{Waves: p.Waves}.AllPicks()).present(roster)
	p.summary.SetText(slices.Concat(first, later).describe(p.screen.Printer, roster))
	p.gauge.Judge(first, p.Encounter)
	p.places.show(roster, p.Encounter, first)
	if p.isPlaced() {
		// The gauge may have come or gone. To refresh the whole view would draw each of its icons again.
		p.view.Layout.Layout(p.view.Objects, p.view.Size())
		p.foot.Refresh()
	}
}

// withSheets hands use the sheets of all who are there from the start, and shows any error.
func (p *plan) withSheets(use func([]sheet.Sheet) error) {
	p.screen.Flush()
	all := choice{roster: p.screen.Campaign.Roster(), picks: p.everyone(), together: p.Together}
	sheets, err := all.muster()
	if err == nil {
		err = use(sheets)
	}
	p.screen.Fail(err)
}

func (p *plan) start() {
	p.withSheets(func(sheets []sheet.Sheet) error { return p.screen.StartFight(p.Encounter, sheets) })
}

func (p *plan) simulate() {
	p.withSheets(func(sheets []sheet.Sheet) error { return simulate.ShowSheets(p.screen.Host, sheets, p.Encounter) })
}

func (p *plan) duplicate() {
	p.screen.Flush()
	double := p.Encounter
	double.ID = ""
	p.screen.put(double, p.screen.Campaign.Roster().Reward(p.ID))
}

func (p *plan) remove() {
	p.screen.ChangeAndSay(p.screen.T("encounters.deleted", p.Name), func(r *campaign.Roster) error {
		r.RemoveEncounter(p.ID)
		return nil
	})
}

func (p *plan) editReward() {
	rewards.Edit(p.screen.Host, p.ID, p.screen.T("rewards.about.encounter"))
}

// showReward words all that the encounter is worth, with its foes and waves.
func (p *plan) showReward() {
	worth := p.screen.Campaign.Roster().Worth(p.Encounter)
	p.worth.Hidden = worth.Empty()
	p.worth.SetText(p.screen.T("rewards.in_all", rewards.Describe(p.screen.Printer, worth)))
}
