package importer

import (
	"context"
	"io"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	icons "fyne.io/fyne/v2/theme"

	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/systems"
	"riposte/engine/typed"
	"riposte/storage/disk"
	"riposte/storage/exchange"
	"riposte/ui/internal/host"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

// batch is one thing that can be exported.
type batch struct {
	label      string
	ruleset    fight.Ruleset
	rulings    fight.Rulings
	characters []campaign.Character
}

func batchesOf(h *host.Host, listed []campaign.Character, selected *campaign.Character) (all []batch) {
	add := func(label string, characters ...campaign.Character) {
		all = append(all, batch{label, h.Campaign.Ruleset(), h.Campaign.Rulings(), characters})
	}
	everyone := h.Campaign.Roster().Characters()
	add(h.T("importer.who.everyone", len(everyone)), everyone...)
	if len(listed) > 1 && len(listed) != len(everyone) {
		add(h.T("importer.who.listed", len(listed)), listed...)
	}
	if selected != nil {
		add(h.T("importer.who.one", selected.Sheet.Name), *selected)
	}
	return all
}

// blankBatches has the campaign's own system first, with its rulings' choices.
func blankBatches(h *host.Host) []batch {
	own := h.Campaign.Ruleset()
	all := []batch{{label: h.T("system." + own.Key()), ruleset: own, rulings: h.Campaign.Rulings()}}
	for _, rs := range systems.All() {
		if rs.Key() != own.Key() {
			all = append(all, batch{label: h.T("system." + rs.Key()), ruleset: rs})
		}
	}
	return all
}

type exportDialog struct {
	*host.Host
	batch  batch
	format exchange.Format
	about  *widgets.Text
	copy   *widgets.Button
	gm     *widgets.Check
	dialog *widgets.Dialog
}

// showExport asks what to write, and how. Title is a key of the catalogues.
func showExport(h *host.Host, title string, batches []batch, formats []exchange.Format) {
	d := &exportDialog{Host: h, batch: batches[0], format: formats[0], about: widgets.NewWrapped("").In(theme.Muted)}
	what := widgets.SelectOf(batches, 0, func(b batch) string { return b.label }, func(b batch) { d.batch = b; d.show() })
	format := widgets.SelectOf(formats, 0, func(f exchange.Format) string { return h.T("exchange.format." + string(f)) }, func(f exchange.Format) { d.format = f; d.show() })
	line := func(label string, control fyne.CanvasObject) fyne.CanvasObject {
		return container.NewBorder(nil, nil, widgets.Wide(110, widgets.NewText(label)), nil, control)
	}
	d.copy = widgets.NewButton(h.T("importer.copy"), icons.ContentCopyIcon(), d.toClipboard)
	d.gm = widgets.NewCheck(h.T("importer.gm"), false, func(bool) { d.show() })
	d.dialog = &widgets.Dialog{
		Title: h.T(title), Confirm: h.T("importer.save"), OnConfirm: d.save, Extra: []fyne.CanvasObject{d.copy}, Size: fyne.NewSize(520, 340),
		Content: widgets.Column(8, line(h.T(title+".what"), what), line(h.T("importer.format"), format), d.gm, d.about),
	}
	d.dialog.Show(h.Window, h.Printer)
	d.show()
}

func (d *exportDialog) show() {
	about := d.T("importer.about." + string(d.format))
	if d.gm.Hidden = !d.format.IsShared(); !d.gm.Hidden && !d.gm.Checked {
		about += d.T("join.sentence") + d.T("importer.for_players")
	}
	if left := d.leftOut(); left != nil {
		about += "\n" + typed.Capital(d.Error(left))
	}
	d.about.SetText(about)
	d.copy.SetEnabled(d.format != exchange.XLSX && d.format != exchange.Udonarium)
	d.dialog.SetError("")
	d.dialog.Content.Refresh()
}

func (d *exportDialog) leftOut() error {
	out := exchange.Export{Ruleset: d.batch.ruleset}
	for _, c := range d.batch.characters {
		if d.gm.Checked || c.IsPC() && !c.Sheet.Hidden {
			out.Characters = append(out.Characters, exchange.Character{Sheet: c.Sheet})
		}
	}
	return out.LeftOut(d.format)
}

// writer returns the writing, which any goroutine may do.
func (d *exportDialog) writer() func(io.Writer) error {
	out := exchange.Export{Ruleset: d.batch.ruleset, Rulings: d.batch.rulings, Printer: d.Printer}
	from, characters, format, gm := d.Campaign, d.batch.characters, d.format, d.gm.Checked
	return func(w io.Writer) (err error) {
		if out.Characters, err = exchange.Gather(from, characters, format, gm); err != nil {
			return err
		}
		return out.Write(w, format)
	}
}

func (d *exportDialog) toClipboard() {
	var text strings.Builder
	var err error
	if d.format == exchange.CCFOLIA && len(d.batch.characters) > 1 {
		err = problem.New("importer.one_at_a_time")
	} else {
		err = d.writer()(&text)
	}
	if err != nil {
		d.dialog.SetError(d.Error(err))
		return
	}
	d.App.Clipboard().SetContent(strings.TrimPrefix(text.String(), "\ufeff"))
	d.dialog.Close()
	d.Notify(d.T("importer.copied"), nil)
}

func (d *exportDialog) save() error {
	if err := d.format.Holds(len(d.batch.characters)); err != nil {
		return err
	}
	name, write := widgets.FileName(d.batch.ruleset.Key(), d.format.Extension()), d.writer()
	widgets.ChooseSave(d.Window, d.Printer, d.dialog.Title, name, func(path string) {
		d.dialog.Close()
		d.Run(d.dialog.Title, func(ctx context.Context, _ host.Progress) error {
			return disk.WriteFile(path, func(w io.Writer) error {
				if err := write(w); err != nil {
					return err
				}
				return ctx.Err()
			})
		}, func() { d.Notify(d.T("importer.saved", path), nil) })
	})
	return widgets.ErrStay
}
