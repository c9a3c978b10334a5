package encounters

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/ground"
	"riposte/engine/sheet"
	"riposte/ui/internal/host"
	"riposte/ui/internal/sheetview"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

// QuickFight asks who fights, with the party already picked, and starts the fight.
func QuickFight(h *host.Host) *widgets.Dialog {
	title := widgets.NewEntry(h.T("encounters.title_hint"))
	p := newPicker(h)
	p.picks = each(p.roster.Party())
	if len(p.picks) == 0 {
		p.sides = newSides()
	}
	var e campaign.Encounter
	var refusal error
	// A token that was dragged stays where it was put, for as long as that place is typed.
	put := map[string]string{}
	places := newPlacesField(h.Printer, func(id, place string) {
		put[id] = place
		p.update()
	})
	p.changed = func() {
		e.Picks = make([]campaign.Pick, 0, len(p.picks))
		for _, pick := range p.picks {
			if e.Places.Index(put[pick.ID]) != ground.Nowhere {
				pick.Place = put[pick.ID]
			}
			e.Picks = append(e.Picks, pick)
		}
		e.Picks = picks(e.Picks).at(p.roster, e.Places, "")
		places.show(p.roster, e, e.Picks)
	}
	places.entry.OnChanged = func(text string) {
		var line ground.Line
		if line, refusal = ground.Parse(text); refusal == nil {
			e.Places = line
		}
		places.entry.SetError(h.Error(refusal))
		p.update()
	}
	return p.show(h.T("encounters.quick"), h.T("encounters.start"), widgets.Column(6, places.view, title), func() error {
		sheets, err := p.roster.MusterWith(e.Picks, p.together, nil)
		if err := cmp.Or(refusal, err); err != nil {
			return err
		}
		e.Name = title.Text
		return h.StartFight(e, sheets)
	})
}

// Pick asks who joins a fight, and hands join their sheets, with names that the
// fight has not used. If join fails, the dialog shows why and stays open.
func Pick(h *host.Host, fight *fight.Fight, join func([]sheet.Sheet) error) *widgets.Dialog {
	p := newPicker(h)
	p.fight, p.present = fight, campaign.Playing(fight)
	var below fyne.CanvasObject
	place, places := "", fight.State().Places
	if len(places) > 0 {
		below = widgets.Row(8, widgets.NewMuted(h.T("ground.arrive_at")), placeSelect(places, "", h.T("ground.own_end"), func(name string) { place = name }))
	}
	return p.show(h.T("encounters.join"), h.T("action.add"), below, func() error {
		sheets, err := p.roster.MusterWith(p.picks.at(p.roster, places, place), p.together, fight)
		if err != nil {
			return err
		}
		return join(sheets)
	})
}

// picker is the roster with a count beside each character, under a line to type in.
type picker struct {
	*host.Host
	choice
	found []campaign.Character
	// read is what the typed line means, unless it is refused. It is pending
	// until the buttons are used instead.
	read    []reading
	refusal error
	pending bool
	// sides is nil unless a fight is to start with no party.
	sides *sides
	// changed, if set, hears of each change to the picks.
	changed func()

	dialog        *widgets.Dialog
	search        *widgets.Entry
	list          *widgets.List
	echo, summary *widgets.Text
	body          *fyne.Container
	preview       *sheetview.Reader
}

func newPicker(h *host.Host) *picker {
	h.Flush()
	return &picker{Host: h, choice: choice{roster: h.Campaign.Roster()}}
}

func (p *picker) show(title, confirm string, below fyne.CanvasObject, done func() error) *widgets.Dialog {
	p.summary, p.echo = widgets.NewWrapped(""), widgets.NewWrapped("")
	p.list = widgets.NewList(func() int { return len(p.found) }, func() *widgets.CharacterRow { return widgets.NewCharacterRow(newStepper(p.Printer)) }, p.fill)
	p.list.OnSelected = func(int) { p.follow(); p.showPreview() }
	p.search = widgets.NewSearch(p.T("encounters.search"), p.narrow)
	p.search.OnKey, p.search.OnPaste, p.preview = p.typedKey, p.paste, sheetview.NewReader(p.Host)
	foot := widgets.Column(6, p.summary)
	if below != nil {
		foot.Add(below)
	}
	p.search.LineBreak = ", "
	head := widgets.Column(4, p.search, p.echo)
	if p.sides != nil {
		p.search.PlaceHolder = p.T("encounters.search.no_party")
		head.Add(p.sides.view)
	}
	p.body = container.NewBorder(head, foot, nil, nil, p.list)
	p.narrow("")
	p.dialog = &widgets.Dialog{
		Title: title, Confirm: confirm, Focus: p.search, Size: fyne.NewSize(960, 600),
		Content: container.NewBorder(nil, nil, nil, widgets.Wide(340, widgets.Pad(0, 6, p.preview.Canvas)), p.body),
		OnConfirm: func() error {
			if p.pending { // What is typed counts without an Enter of its own.
				if err := p.takeTyped(); err != nil {
					return err
				}
			}
			if len(p.picks) == 0 {
				return errNobody
			}
			return done()
		},
	}
	p.dialog.Show(p.Window, p.Printer)
	p.dialog.WhenClosed(p.KeepFields("picker/"+title, p.search, below).Forget)
	return p.dialog
}

func (p *picker) typedKey(key *fyne.KeyEvent) bool {
	if !widgets.IsEnter(key) || p.search.Text == "" {
		return p.list.Step(key)
	}
	if p.joinsAtOnce() {
		p.dialog.Submit()
	} else if err := p.takeTyped(); err != nil {
		p.refusal = err
		p.update()
	}
	return true
}

// joinsAtOnce reports whether the line is all that a waiting fight needs: it
// describes someone new, and nobody else is being picked.
func (p *picker) joinsAtOnce() bool {
	return p.fight != nil && p.pending && len(p.picks) == 0 && slices.ContainsFunc(p.read, func(r reading) bool { return r.described })
}

func (p *picker) fill(i int, row *widgets.CharacterRow) {
	c := p.found[i]
	count, steps := p.picks.count(c.ID), row.End.(*stepper)
	if p.present[c.ID] && !c.Template {
		c.Sheet.Tags = []string{p.T(p.presence())}
	}
	row.Set(p.Printer, c)
	steps.set(count, func(by int) {
		p.add(c, by)
		p.pending = false
		p.update()
	})
	steps.more.SetEnabled(count < p.most(c))
	steps.offerGroup(c.Template && count > 0, count, p.together.Holds(c, count, p.fight), func(on bool) { p.together = withWord(p.together, c.ID, on) })
}

func (p *picker) presence() string {
	if p.fight != nil {
		return "encounters.fighting"
	}
	return "encounters.present"
}

func (p *picker) narrow(text string) {
	reader := p.reader()
	p.read, p.refusal = nil, nil
	p.pending = strings.TrimSpace(text) != ""
	if p.pending {
		p.read, p.refusal = reader.line(text)
	}
	if p.sides != nil {
		p.sides.guess(p.read)
		p.sides.show(p.Printer, p.read, p.update)
	}
	p.found, _ = reader.find(text)
	p.list.Mark(-1)
	p.update()
	if p.searches() {
		p.list.Mark(0)
	}
	p.showPreview()
}

// showPreview shows the sheet of whoever is selected, or else of the first who is found.
func (p *picker) showPreview() {
	if p.preview.Canvas.Hidden = len(p.found) == 0; len(p.found) > 0 {
		p.preview.ShowCharacter(p.roster, p.found[max(0, min(p.list.Selected(), len(p.found)-1))])
	}
	p.preview.Canvas.Redraw()
}

func (p *picker) reader() reader {
	if p.fight == nil {
		return reader{searcher: newSearcher(p.roster), rows: p.Campaign.Rulings().Rows(p.roster.Ruleset()), improvised: p.improvised}
	}
	state := p.fight.State()
	return reader{newSearcher(p.roster), state.Rulings.Rows(state.Ruleset), state.Combatants, p.improvised}
}

// searches reports whether the line is a search, among whose results the arrows choose.
func (p *picker) searches() bool { return len(p.read) == 1 && !p.read[0].isNew() && len(p.found) > 0 }

// follow makes the line mean whoever is selected.
func (p *picker) follow() {
	if i := p.list.Selected(); i >= 0 && p.searches() {
		p.read[0].Character = p.found[i]
		p.showEcho()
	}
}

// takeTyped adds whoever the line means, and clears the field for the next.
func (p *picker) takeTyped() error {
	p.follow()
	if p.refusal != nil {
		return p.refusal
	}
	if err := p.take(p.read); err != nil {
		return err
	}
	if p.sides != nil {
		p.sides.taken = append(p.sides.taken, p.read...)
	}
	p.search.SetText("")
	return nil
}

// showEcho says how the line is read, or why it cannot be.
func (p *picker) showEcho() {
	const shown = 8
	var lines []string
	for _, one := range p.read[:min(len(p.read), shown)] {
		lines = append(lines, widgets.Abridge(one.describe(p.Printer, p.roster.Ruleset().Schema()), 160))
	}
	if len(p.read) > shown {
		lines = append(lines, p.T("encounters.more", len(p.read)-shown))
	}
	if p.joinsAtOnce() {
		lines = append(lines, p.T("encounters.enter_joins"))
	}
	p.echo.Color = theme.Accent
	if err := cmp.Or(p.refusal, p.allows(p.read)); err != nil {
		lines, p.echo.Color = []string{widgets.Abridge(p.Error(err), 300)}, theme.Warning
	} else if len(lines) == 0 {
		lines, p.echo.Color = []string{p.T("encounters.improvise")}, theme.Muted
	}
	p.echo.SetText(strings.Join(lines, "\n"))
}

func (p *picker) update() {
	if p.changed != nil {
		p.changed()
	}
	p.showEcho()
	p.summary.Hidden = p.pending && len(p.picks) == 0
	p.summary.SetText(widgets.Abridge(p.picks.describe(p.Printer, p.roster), 140))
	p.body.Refresh() // The texts have other heights.
}
