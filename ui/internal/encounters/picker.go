package encounters

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"riposte/engine"
	"riposte/engine/campaign"
	"riposte/engine/problem"
	"riposte/ui/internal/host"
	"riposte/ui/internal/widgets"
)

// QuickFight asks who fights, with the party already picked, and starts the fight.
func QuickFight(h *host.Host) *widgets.Dialog {
	title := widgets.NewEntry(h.T("encounters.title_hint"))
	p := &picker{Host: h, picks: each(h.Campaign.Roster().Party())}
	return p.show(h.T("encounters.quick_title"), h.T("encounters.start"), title, func(chosen picks) error { return start(h, title.Text, chosen) })
}

// Pick asks who joins a fight, and hands join their sheets, with names that the
// fight has not used. If join fails, the dialog shows why and stays open.
func Pick(h *host.Host, fight *engine.Fight, join func([]engine.Sheet) error) *widgets.Dialog {
	return (&picker{Host: h}).show(h.T("encounters.join"), h.T("action.add"), nil, func(chosen picks) error {
		sheets, err := h.Campaign.Roster().Muster(chosen, fight)
		if err != nil {
			return err
		}
		return join(sheets)
	})
}

var errNobody = problem.New("encounters.nobody")

func muster(h *host.Host, chosen picks) ([]engine.Sheet, error) {
	if len(chosen) == 0 {
		return nil, errNobody
	}
	return h.Campaign.Roster().Muster(chosen, nil)
}

func start(h *host.Host, title string, chosen picks) error {
	sheets, err := muster(h, chosen)
	if err != nil {
		return err
	}
	return h.StartFight(title, sheets)
}

// picker is the roster with a count beside each character.
type picker struct {
	*host.Host
	picks picks
	found []campaign.Character
	// typed is the count in the search field, or 0 once the buttons have been used instead.
	typed int

	search  *widgets.Entry
	list    *widgets.List
	summary *widgets.Text
	nobody  *widgets.Text
}

func (p *picker) show(title, confirm string, below fyne.CanvasObject, done func(picks) error) *widgets.Dialog {
	p.Flush()
	p.summary, p.nobody = widgets.NewWrapped(""), widgets.NewMuted(p.T("roster.no_match")).Centred()
	p.list = widgets.NewList(func() int { return len(p.found) }, func() fyne.CanvasObject { return widgets.NewCharacterRow(newStepper()) }, p.fill)
	p.search = widgets.NewSearch(p.T("encounters.search"), p.narrow)
	p.search.OnKey = func(key *fyne.KeyEvent) bool {
		if widgets.IsEnter(key) && p.search.Text != "" {
			p.takeTyped()
			return true
		}
		return p.list.Step(key)
	}
	p.narrow("")
	foot := widgets.Column(6, p.summary)
	if below != nil {
		foot.Add(below)
	}
	return (&widgets.Dialog{
		Title: title, Confirm: confirm, Focus: p.search, Size: fyne.NewSize(560, 580),
		Content: container.NewBorder(p.search, foot, nil, nil, container.NewStack(p.list, p.nobody)),
		OnConfirm: func() error {
			if p.search.Text != "" && p.typed > 0 { // What is typed counts without an Enter of its own.
				p.takeTyped()
			}
			if len(p.picks) == 0 {
				return errNobody
			}
			return done(p.picks)
		},
	}).Show(p.Window, p.Printer)
}

func (p *picker) fill(i int, o fyne.CanvasObject) {
	row, c := o.(*widgets.CharacterRow), p.found[i]
	row.Set(p.Printer, c)
	row.End.(*stepper).set(p.picks.count(c.ID), func(by int) {
		p.picks, p.typed = p.picks.plus(c.ID, by), 0
		p.update()
	})
}

func (p *picker) narrow(text string) {
	p.found, p.typed = find(p.Campaign.Roster(), text)
	p.nobody.Hidden = len(p.found) > 0
	p.list.Mark(-1)
	p.update()
	if text != "" && len(p.found) > 0 {
		p.list.Mark(0)
	}
}

// takeTyped adds the typed number of whoever is selected, and clears the field for the next.
func (p *picker) takeTyped() {
	if i := p.list.Selected(); i >= 0 {
		p.picks = p.picks.plus(p.found[i].ID, p.typed)
		p.search.SetText("")
	}
}

func (p *picker) update() {
	p.summary.SetText(widgets.Abridge(p.picks.describe(p.Printer, p.Campaign.Roster()), 140))
	p.list.Refresh()
}
