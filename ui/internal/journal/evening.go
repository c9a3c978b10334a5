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
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

// opening is as much of a text as is quick to lay out.
func opening(text string) string {
	const most = 4000
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most]) + "…"
	}
	return text
}

// eveningPane shows one evening, and saves what is typed of it.
type eveningPane struct {
	*host.Host
	content fyne.CanvasObject
	// stored is the evening as it was last shown. Its Day is empty while none is.
	stored store.Evening

	title, about *widgets.Text
	// The form takes the place of what it wrote, while the GM asks for it.
	form, written *fyne.Container
	write         *widgets.Button
	fields        []*field
	present       *field
	course        *course
	scroll        *container.Scroll
}

func newEveningPane(h *host.Host, open func(place)) *eveningPane {
	d := &eveningPane{Host: h, title: widgets.NewTitle("").Truncated(), about: widgets.NewMuted("").Truncated(), written: widgets.Column(8)}
	d.course = newCourse(h, open, func() { d.scroll.Refresh() })
	title := d.field("journal.title", widgets.NewEntry(h.T("journal.title.hint")), func(e *campaign.Evening) *string { return &e.Title })
	titleForPlayers := d.field("field.players_title", widgets.NewEntry(h.T("journal.players_title.hint")), func(e *campaign.Evening) *string { return &e.PlayersTitle })
	d.present = d.field("journal.present.label", widgets.NewEntry(""), func(e *campaign.Evening) *string { return &e.Present })
	notes := d.field("journal.notes", d.notes("journal.notes.hint", 7), func(e *campaign.Evening) *string { return &e.Notes })
	secret := d.field("journal.secret", d.notes("journal.secret.hint", 3), func(e *campaign.Evening) *string { return &e.Secret })
	d.form = widgets.Column(8, container.NewGridWithColumns(2, title.view(), titleForPlayers.view()), d.present.view(), notes.view(), secret.view())
	d.scroll = container.NewVScroll(widgets.NewCard(widgets.Pad(6, 8, widgets.Column(14, d.form, d.written, d.course.rows))))
	d.write = widgets.NewButton("", icons.DocumentCreateIcon(), func() {
		d.Flush()
		if d.setWriting(d.form.Hidden); !d.form.Hidden {
			d.scroll.ScrollToTop()
			d.Window.Canvas().Focus(notes.entry)
		}
	})
	d.setWriting(false)
	actions := widgets.Row(6, d.write,
		widgets.NewButton(h.T("action.export"), icons.DocumentSaveIcon(), func() { d.send(export.Ask) }),
		widgets.NewButton(h.T("action.print"), icons.DocumentPrintIcon(), func() { d.send(export.Print) }))
	head := widgets.Pad(4, 0, container.NewBorder(nil, nil, nil, container.NewCenter(actions), widgets.Column(0, d.title, d.about)))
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

// send gives the evening to be printed or exported, with all that has been typed.
func (d *eveningPane) send(act func(*host.Host, report.Subject)) {
	e := d.stored
	d.Flush()
	e.Evening = d.Campaign.Roster().Evening(e.Day)
	act(d.Host, report.Chronicle(d.Campaign, e))
}

func (d *eveningPane) leave() {
	d.stored = store.Evening{}
	d.course.leave()
	for _, f := range d.fields {
		f.leave()
	}
}

func (d *eveningPane) setWriting(on bool) {
	d.form.Hidden = !on
	if d.write.SetText(d.T("journal.write")); on {
		d.write.SetText(d.T("journal.done"))
	}
	d.showWritten()
	d.scroll.Refresh()
}

func (d *eveningPane) show(e store.Evening, all []store.Evening) {
	other := e.Day != d.stored.Day
	if d.stored = e; other {
		d.scroll.ScrollToTop()
		d.setWriting(false)
	}
	fighters := d.JoinList(e.Fighters())
	heads := []string{cmp.Or(e.Title, e.PlayersTitle), report.DayText(d.Printer, e.Day), widgets.Abridge(cmp.Or(e.Present, fighters), 200)}
	heads = slices.DeleteFunc(heads, func(text string) bool { return text == "" })
	d.title.SetText(heads[0])
	d.about.SetText(strings.Join(heads[1:], d.T("report.join.facts")))
	d.present.entry.SetPlaceHolder(cmp.Or(widgets.Abridge(fighters, 120), d.T("journal.present.hint")))
	for _, f := range d.fields {
		f.show(e.Evening)
	}
	d.course.show(e, all)
	if d.form.Hidden {
		d.showWritten()
		d.scroll.Refresh()
	}
}

func (d *eveningPane) showWritten() {
	d.written.Objects = nil
	if notes := strings.TrimSpace(d.stored.Notes); notes != "" {
		d.written.Objects = append(d.written.Objects, widgets.NewWrapped(opening(notes)))
	}
	if secret := strings.TrimSpace(d.stored.Secret); secret != "" {
		d.written.Objects = append(d.written.Objects, widgets.Labelled(d.T("journal.secret"), widgets.NewWrapped(opening(secret)).In(theme.Warning)))
	}
	d.written.Hidden = !d.form.Hidden || d.written.Objects == nil
}
