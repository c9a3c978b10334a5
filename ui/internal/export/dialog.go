package export

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	icons "fyne.io/fyne/v2/theme"

	"riposte/assets/locale"
	"riposte/storage/report"
	"riposte/storage/store"
	"riposte/ui/internal/host"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

// Ask shows the export dialog for a subject.
func Ask(h *host.Host, subject report.Subject) {
	d := &dialog{h: h, subject: subject, options: usual(h, subject)}
	d.show()
}

type dialog struct {
	h       *host.Host
	subject report.Subject
	options report.Options

	box          *widgets.Dialog
	about        *widgets.Text
	paper, depth *widgets.Select
	print        *widgets.Button
}

func (d *dialog) show() {
	h, o := d.h, &d.options
	format := choose(d, &o.Format, d.subject.Formats(), func(f report.Format) string { return h.T("export.format." + string(f)) })
	language := choose(d, &o.Language, locale.Languages(), func(l locale.Language) string { return locale.New(l).T("language.name") })
	d.paper = choose(d, &o.Paper, report.Papers(), func(p report.Paper) string { return h.T("report.paper." + string(p)) })
	d.depth = choose(d, &o.Full, []bool{false, true}, func(full bool) string {
		isChronicle := d.subject.IsChronicle()
		switch {
		case isChronicle && full:
			return h.T("journal.with_logs")
		case isChronicle:
			return h.T("journal.without_logs")
		case full:
			return h.T("export.full")
		}
		return h.T("export.brief")
	})
	d.about = widgets.NewMuted("").Wrapped()
	d.print = widgets.NewButton(h.T("action.print"), icons.DocumentPrintIcon(), func() {
		d.box.Close()
		d.keepPaper()
		printWith(h, d.subject, *o)
	})
	page := container.NewGridWithColumns(2, widgets.Labelled(h.T("export.language"), language), widgets.Labelled(h.T("export.paper"), d.paper))
	content, first := widgets.Column(10, widgets.NewText(d.subject.Title(h.Printer)).In(theme.Muted).Truncated()), language
	hasFormats := len(d.subject.Formats()) > 1
	if hasFormats {
		first = format
		content.Add(container.NewGridWithColumns(2, widgets.Labelled(h.T("export.format"), format), widgets.Labelled(h.T("export.depth"), d.depth)))
	}
	content.Add(page)
	if d.subject.HoldsSecrets() {
		whose := choose(d, &o.Players, []bool{true, false}, func(players bool) string {
			if players {
				return h.T("export.players")
			}
			return h.T("export.gm")
		})
		content.Add(widgets.Labelled(h.T("export.whose"), whose))
	}
	if hasFormats {
		content.Add(d.about)
	}
	d.describe()
	d.box = &widgets.Dialog{
		Title: h.T("action.export"), Content: content, Confirm: h.T("export.save"), OnConfirm: d.confirm,
		Extra: []fyne.CanvasObject{d.print}, Focus: first, Size: fyne.NewSize(540, 0),
	}
	d.box.Show(h.Window, h.Printer)
}

// choose returns a list that sets one of the options.
func choose[T comparable](d *dialog, option *T, values []T, label func(T) string) *widgets.Select {
	return widgets.SelectOf(values, max(slices.Index(values, *option), 0), label, func(value T) {
		*option = value
		d.refresh()
	})
}

func (d *dialog) describe() { d.about.SetText(d.h.T("export.about." + string(d.options.Format))) }

// refresh disables what the format has no use for, and says why it would be refused.
func (d *dialog) refresh() {
	format := d.options.Format
	widgets.SetEnabled(d.paper, format == report.PDF || format == report.HTML)
	widgets.SetEnabled(d.depth, format != report.Script)
	widgets.SetEnabled(d.print, format == report.PDF)
	d.describe()
	d.box.SetError(d.h.Error(d.options.Check(d.subject)))
}

// confirm asks for a path. The dialog stays behind the chooser, in case that is cancelled.
func (d *dialog) confirm() error {
	h := d.h
	if err := d.options.Check(d.subject); err != nil {
		return err
	}
	title := d.subject.CopyTitle(d.options)
	widgets.ChooseSave(h.Window, h.Printer, h.T("action.export"), widgets.FileName(title, "."+string(d.options.Format)), func(path string) {
		d.box.Close()
		d.keepPaper()
		save(h, path, d.subject, d.options)
	})
	return widgets.ErrStay
}

// keepPaper makes the chosen paper the one that Print uses from now on.
func (d *dialog) keepPaper() {
	if paper := d.options.Paper; paper != usual(d.h, d.subject).Paper {
		d.h.ChangeSettings(func(s *store.Settings) { s.Paper = string(paper) })
	}
}
