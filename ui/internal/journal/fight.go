package journal

import (
	"context"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	icons "fyne.io/fyne/v2/theme"

	"riposte/assets/locale"
	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/storage/store"
	"riposte/ui/internal/campaigns"
	"riposte/ui/internal/export"
	"riposte/ui/internal/host"
	"riposte/ui/internal/screen/logview"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
	"riposte/ui/internal/wrapup"
)

// longFight is the number of steps and combatants from which a log is read in the background.
const longFight = 300

// fightPane shows one fight, and what can be done with it.
type fightPane struct {
	*host.Host
	content *fyne.Container
	info    store.FightInfo
	phrase  string
	// asked counts the logs asked for, so that a late one is not shown.
	asked int
}

// leave forgets the fight, which is no longer shown or may have moved on.
func (d *fightPane) leave() {
	d.info = store.FightInfo{}
	d.asked++
}

// show opens the log at what it has of a phrase, unless that is empty.
func (d *fightPane) show(info store.FightInfo, phrase string) {
	d.info, d.phrase = info, phrase
	log := container.NewStack()
	head := widgets.Column(4,
		widgets.NewTitle(d.FightTitle(info)).Truncated(),
		widgets.NewMuted(playersTitle(info).beside(d.Printer, facts(d.Host, info))).Truncated(),
		widgets.Pad(4, 0, d.actions()),
		d.written())
	widgets.Rewrap(d.content, widgets.Pad(0, 6, container.NewBorder(head, nil, nil, nil, widgets.NewCard(log))))
	d.load(log)
}

func (d *fightPane) actions() fyne.CanvasObject {
	number := d.info.Number
	first := widgets.NewButton(d.T("journal.resume"), icons.MediaPlayIcon(), d.resume).Primary()
	if !d.info.Ended.IsZero() {
		first = widgets.NewButton(d.T("journal.undo_end"), icons.ContentUndoIcon(), func() { wrapup.Undo(d.Host, number) })
	}
	words := playersTitle(d.info)
	title := widgets.NewButton(d.T(words.label), words.icon(), func() { words.ask(d.Host) }).Quiet()
	name := widgets.NewButton(d.T("journal.rename"), icons.DocumentCreateIcon(), func() { rename(d.Host, d.info) }).Quiet()
	name.Hidden, title.Hidden = d.info.Started.IsZero(), d.info.Started.IsZero()
	return widgets.Flow(6, first,
		widgets.NewButton(d.T("action.export"), icons.DocumentSaveIcon(), func() { export.Fight(d.Host, number) }),
		widgets.NewButton(d.T("action.print"), icons.DocumentPrintIcon(), func() { export.PrintFight(d.Host, number) }),
		name, title)
}

func (d *fightPane) resume() {
	if d.info.Number != 0 && d.info.Ended.IsZero() {
		d.Fail(d.OpenFight(d.info.Number))
	}
}

// written sums up what the fight changed in a few lines; a button shows the rest.
func (d *fightPane) written() fyne.CanvasObject {
	const most = 4
	lines := written(d.Printer, d.Campaign.Roster(), d.info.Number)
	column := widgets.Column(2, widgets.NewMuted(d.T("journal.written")))
	for _, line := range lines[:min(len(lines), most)] {
		column.Add(widgets.NewWrapped(line))
	}
	if len(lines) > most {
		column.Add(widgets.Row(0, widgets.NewButton(d.T("journal.written.all", len(lines)), nil, func() {
			all := &widgets.Dialog{Title: d.T("journal.written"), Content: widgets.NewWrapped(strings.Join(lines, "\n")), Size: fyne.NewSize(620, 0)}
			all.Show(d.Window, d.Printer)
		}).Quiet()))
	}
	card := widgets.Pad(4, 0, widgets.NewCard(column))
	card.Hidden = len(lines) == 0
	return card
}

func (d *fightPane) load(into *fyne.Container) {
	d.asked++
	asked, c, number := d.asked, d.Campaign, d.info.Number
	var fight *fight.Fight
	var damage error
	show := func() {
		if asked == d.asked {
			into.Objects = []fyne.CanvasObject{d.logView(fight, damage)}
			into.Refresh()
		}
	}
	if d.info.Steps+len(d.info.Cast) < longFight {
		fight, damage = c.ReadFight(number)
		show()
		return
	}
	d.Run(d.T("journal.reading"), func(ctx context.Context, _ host.Progress) error {
		fight, damage = c.ReadFight(number)
		return ctx.Err()
	}, show)
}

func (d *fightPane) logView(fight *fight.Fight, damage error) fyne.CanvasObject {
	switch {
	case damage != nil:
		return container.NewVScroll(widgets.NewEmpty(icons.ErrorIcon(), d.T("journal.unreadable"), d.Error(damage),
			widgets.NewButton(d.T("campaigns.check"), icons.SearchIcon(), func() { campaigns.Check(d.Host) }).Primary()))
	case len(fight.Log()) == 1:
		return widgets.NewEmpty(theme.IconDice, d.T("journal.no_steps"), "")
	}
	view := logview.NewPast(fight, d.Printer)
	view.Search.SetText(d.phrase)
	return view.Content
}

// written words what a fight changed, one line for each character.
func written(p *locale.Printer, roster *campaign.Roster, number int) (lines []string) {
	ending, _ := roster.Ending(number)
	last := ""
	for _, w := range ending.Written {
		c, ok := roster.Get(w.Character)
		if !ok {
			continue
		}
		text := p.Describe(roster.Ruleset().Schema(), w)
		if w.Character == last {
			lines[len(lines)-1] += " · " + text
			continue
		}
		lines, last = append(lines, p.T("join.label", c.Sheet.Name, text)), w.Character
	}
	return lines
}
