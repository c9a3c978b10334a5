package journal

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	icons "fyne.io/fyne/v2/theme"

	"riposte/engine/campaign"
	"riposte/storage/report"
	"riposte/storage/store"
	"riposte/ui/internal/export"
	"riposte/ui/internal/host"
	"riposte/ui/internal/widgets"
)

// rowsAtOnce is how many fights or awards show before a page must be turned.
const rowsAtOnce = 12

// eveningPane shows one evening, and saves what is typed of it.
type eveningPane struct {
	*host.Host
	content fyne.CanvasObject
	// stored is the evening as it was last shown. Its Day is empty while none is.
	stored store.Evening
	open   func(place)

	date    *widgets.Text
	fields  []*field
	present *field
	lists   *fyne.Container
	scroll  *container.Scroll
}

func newEveningPane(h *host.Host, open func(place)) *eveningPane {
	d := &eveningPane{Host: h, open: open, date: widgets.NewTitle("").Truncated(), lists: widgets.Column(8)}
	title := d.field("journal.title", widgets.NewEntry(h.T("journal.title.hint")), func(e *campaign.Evening) *string { return &e.Title })
	titleForPlayers := d.field("field.players_title", widgets.NewEntry(h.T("journal.players_title.hint")), func(e *campaign.Evening) *string { return &e.PlayersTitle })
	d.present = d.field("journal.present.label", widgets.NewEntry(""), func(e *campaign.Evening) *string { return &e.Present })
	notes := d.field("journal.notes", d.notes("journal.notes.hint", 7), func(e *campaign.Evening) *string { return &e.Notes })
	secret := d.field("journal.secret", d.notes("journal.secret.hint", 3), func(e *campaign.Evening) *string { return &e.Secret })
	written := widgets.Column(8, container.NewGridWithColumns(2, title.view(), titleForPlayers.view()), d.present.view(), notes.view(), secret.view())
	d.scroll = container.NewVScroll(widgets.Column(8, widgets.NewCard(widgets.Pad(4, 4, written)), d.lists))
	actions := widgets.Row(6,
		widgets.NewButton(h.T("action.export"), icons.DocumentSaveIcon(), func() { d.hand(export.Ask) }),
		widgets.NewButton(h.T("action.print"), icons.DocumentPrintIcon(), func() { d.hand(export.Print) }))
	head := widgets.Pad(4, 0, container.NewBorder(nil, nil, nil, actions, d.date))
	d.content = widgets.Pad(0, 6, container.NewBorder(head, nil, nil, nil, d.scroll))
	return d
}

func (d *eveningPane) field(key string, entry *widgets.Entry, part func(*campaign.Evening) *string) *field {
	f := newField(d.Host, key, entry, part)
	d.fields = append(d.fields, f)
	return f
}

func (d *eveningPane) notes(hint string, rows int) *widgets.Entry {
	entry := widgets.NewMultiLineEntry(d.T(hint))
	entry.SetMinRowsVisible(rows)
	entry.OnWheel = func(e *fyne.ScrollEvent) { d.scroll.Scrolled(e) }
	return entry
}

// hand gives the evening to be printed or exported, with all that has been typed.
func (d *eveningPane) hand(act func(*host.Host, report.Subject)) {
	e := d.stored
	d.Flush()
	e.Evening = d.Campaign.Roster().Evening(e.Day)
	act(d.Host, report.Chronicle(d.Campaign, e))
}

func (d *eveningPane) leave() {
	d.stored = store.Evening{}
	for _, f := range d.fields {
		f.leave()
	}
}

func (d *eveningPane) show(e store.Evening, all []store.Evening) {
	if e.Day != d.stored.Day {
		d.scroll.ScrollToTop()
	}
	d.stored = e
	d.date.SetText(report.DayText(d.Printer, e.Day))
	fighters := strings.Join(e.Fighters(), d.T("join.list"))
	d.present.entry.SetPlaceHolder(cmp.Or(widgets.Abridge(fighters, 120), d.T("journal.present.hint")))
	for _, f := range d.fields {
		f.show(e.Evening)
	}
	d.lists.Objects = nil
	d.list("journal.fights", len(e.Fights), func(i int) fyne.CanvasObject { return d.fightRow(e.Fights[i]) })
	d.list("journal.awards", len(e.Awards), func(i int) fyne.CanvasObject { return d.awardRow(e.Awards[i]) })
	if e.Day == d.Campaign.Today() {
		left := unfinishedBefore(e.Day, all)
		d.list("journal.left", len(left), func(i int) fyne.CanvasObject { return d.fightRow(left[i]) })
	}
	d.scroll.Refresh()
}

// unfinishedBefore lists the fights of earlier evenings that can go on, the latest first.
func unfinishedBefore(day campaign.Day, all []store.Evening) (fights []store.FightInfo) {
	for _, e := range slices.Backward(all) {
		for _, f := range slices.Backward(e.Fights) {
			if e.Day < day && f.Ended.IsZero() {
				fights = append(fights, f)
			}
		}
	}
	return fights
}

// list adds a panel, unless it would be empty.
func (d *eveningPane) list(key string, rows int, row func(int) fyne.CanvasObject) {
	if rows == 0 {
		return
	}
	column := widgets.Column(4)
	pager := &widgets.Pager{Size: rowsAtOnce}
	pager.Fill(column, d.Printer, rows, row, d.scroll.Refresh)
	d.lists.Objects = append(d.lists.Objects, widgets.NewPanel(d.T(key), column))
}

func (d *eveningPane) fightRow(f store.FightInfo) fyne.CanvasObject {
	at := place{day: d.stored.Day, fight: f.Number}
	if f.Ended.IsZero() && !f.Started.IsZero() {
		at.day = campaign.DayOf(f.Started)
	}
	buttons := widgets.Row(4)
	if f.Ended.IsZero() {
		buttons.Add(widgets.NewButton(d.T("journal.resume"), icons.MediaPlayIcon(), func() { d.Fail(d.OpenFight(f.Number)) }))
	}
	buttons.Add(widgets.NewButton(d.T("fight.log"), nil, func() { d.open(at) }))
	return container.NewBorder(nil, nil, nil, container.NewCenter(buttons), widgets.Column(0,
		widgets.NewText(d.FightTitle(f)).Strong().Truncated(),
		widgets.NewMuted(facts(d.Host, f)).Truncated()))
}

// awardRow lets the GM write what players read as the reason. For a fight's reward that is its title.
func (d *eveningPane) awardRow(g campaign.Gain) fyne.CanvasObject {
	roster, fights := d.Campaign.Roster(), d.stored.Fights
	what := widgets.NewText(d.T("join.label", ownerName(d.Printer, roster, g.Owner), report.RewardText(d.Printer, g.Reward))).Truncated()
	words := playersWords{"journal.players_reason", g.Reason, g.PlayersReason, func(r *campaign.Roster, text string) error { return r.SetPlayersReason(g, text) }}
	if i := slices.IndexFunc(fights, func(f store.FightInfo) bool { return f.Number == g.Fight }); i >= 0 {
		words = playersTitle(fights[i])
	}
	ask := widgets.NewButton("", words.icon(), func() { words.ask(d.Host) }).Quiet()
	return container.NewBorder(nil, nil, nil, ask, container.NewGridWithColumns(2, what, widgets.NewMuted(words.beside(d.Printer, g.Reason)).Truncated()))
}
