package history

import (
	"context"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	icons "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"riposte/storage"
	"riposte/ui/campaigns"
	"riposte/ui/export"
	"riposte/ui/host"
	"riposte/ui/theme"
	"riposte/ui/widgets"
	"riposte/ui/wrapup"
)

// longFight is the number of steps from which a log is read in the background.
const longFight = 1000

// detailPane shows one fight, and what can be done with it.
type detailPane struct {
	*host.Host
	content *fyne.Container
	info    storage.FightInfo
	full    bool
	// asked counts the logs asked for, so that a late one is not shown.
	asked int
}

func newDetailPane(h *host.Host) *detailPane {
	return &detailPane{Host: h, content: container.NewStack()}
}

func (d *detailPane) set(o fyne.CanvasObject) {
	d.content.Objects = []fyne.CanvasObject{o}
	d.content.Refresh()
}

func (d *detailPane) showNone() {
	d.info = storage.FightInfo{}
	d.asked++
	d.set(widgets.NewEmpty(icons.SearchIcon(), d.T("history.no_match"), d.T("history.no_match.advice")))
}

func (d *detailPane) show(info storage.FightInfo) {
	d.info = info
	log := container.NewStack()
	head := widgets.Column(4,
		widgets.NewTitle(d.FightTitle(info)).Truncated(),
		widgets.NewMuted(facts(d.Host, info)).Truncated(),
		widgets.NewText(strings.Join(castNames(info), d.T("join.list"))).Truncated(),
		widgets.Pad(4, 0, d.actions()))
	full := widgets.NewCheck(d.T("history.full"), d.full, func(on bool) {
		d.full = on
		d.load(log)
	})
	d.set(widgets.Pad(0, 6, container.NewBorder(head, nil, nil, nil, widgets.NewPanel(d.T("history.log"), log, full))))
	d.load(log)
}

func (d *detailPane) actions() fyne.CanvasObject {
	number := d.info.Number
	first := widgets.NewButton(d.T("history.resume"), icons.MediaPlayIcon(), d.resume).Primary()
	if !d.info.Ended.IsZero() {
		first = widgets.NewButton(d.T("history.undo_end"), icons.ContentUndoIcon(), func() { wrapup.Undo(d.Host, number) })
	}
	return widgets.Flow(6, first,
		widgets.NewButton(d.T("action.export"), icons.DocumentSaveIcon(), func() { export.Fight(d.Host, number) }),
		widgets.NewButton(d.T("action.print"), icons.DocumentPrintIcon(), func() { export.PrintFight(d.Host, number) }))
}

func (d *detailPane) resume() {
	if d.info.Number != 0 && d.info.Ended.IsZero() {
		d.Fail(d.OpenFight(d.info.Number))
	}
}

func (d *detailPane) load(into *fyne.Container) {
	d.asked++
	asked, c, roster, p, number, full := d.asked, d.Campaign, d.Campaign.Roster(), d.Printer, d.info.Number, d.full
	var lines []line
	var damage error
	read := func() {
		fight, err := c.ReadFight(number)
		if damage = err; err == nil {
			lines = append(writtenLines(p, roster, number), logLines(p, fight, full)...)
		}
	}
	show := func() {
		if asked == d.asked {
			into.Objects = []fyne.CanvasObject{d.logView(lines, damage)}
			into.Refresh()
		}
	}
	if d.info.Steps < longFight {
		read()
		show()
		return
	}
	d.Run(d.T("history.reading"), func(ctx context.Context, _ host.Progress) error {
		read()
		return ctx.Err()
	}, show)
}

func (d *detailPane) logView(lines []line, damage error) fyne.CanvasObject {
	switch {
	case damage != nil:
		return widgets.NewEmpty(icons.ErrorIcon(), d.T("history.unreadable"), d.Error(damage),
			widgets.NewButton(d.T("campaigns.check"), icons.SearchIcon(), func() { campaigns.Check(d.Host) }).Primary())
	case len(lines) == 0:
		return widgets.NewEmpty(theme.IconDice, d.T("history.no_steps"), "")
	}
	return newLines(lines)
}

// newLines is a virtual list whose rows are as tall as their wrapped text.
func newLines(lines []line) *widget.List {
	const side, gap = 8, 2
	var list *widget.List
	list = widget.NewList(func() int { return len(lines) },
		func() fyne.CanvasObject { return widgets.Pad(0, side, widgets.NewWrapped("")) },
		func(i int, o fyne.CanvasObject) {
			text, l := o.(*fyne.Container).Objects[0].(*widgets.Text), lines[i]
			text.Text, text.Bold, text.Color, text.SizeName = l.text, l.style == heading, theme.Text, theme.SizeBody
			switch l.style {
			case heading:
				text.Color = theme.Accent
			case detail:
				text.Color, text.SizeName = theme.Muted, theme.SizeSmall
			}
			text.Refresh()
			if width := list.Size().Width - 2*side; width > 0 {
				list.SetItemHeight(i, text.HeightFor(width)+gap)
			}
		})
	list.HideSeparators, list.OnSelected = true, list.Unselect
	return list
}
