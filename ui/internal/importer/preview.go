package importer

import (
	"cmp"
	"context"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	icons "fyne.io/fyne/v2/theme"

	"riposte/engine/campaign"
	"riposte/engine/sheet"
	"riposte/storage/charset"
	"riposte/storage/exchange"
	"riposte/ui/internal/host"
	"riposte/ui/internal/widgets"
)

// previewDialog shows what an import would do, and lets the GM change it.
type previewDialog struct {
	*host.Host
	model
	schema *sheet.Schema
	dialog *widgets.Dialog
	// body holds the panes, or else the wait or the failure.
	body, reading *fyne.Container
	panes         fyne.CanvasObject
	columns       *columnPane
	characters    *characterPane
	findings      *findingPane
	tally         *widgets.Text
	bar           *widgets.HPBar
	// busy is set while work is under way, which cancel stops.
	busy   bool
	cancel func()
}

func showPreview(h *host.Host, name string, m model, closed func()) {
	h.Flush()
	m.options.Language, m.usual = h.Language(), charset.Encoding(h.Settings.Encoding)
	d := &previewDialog{Host: h, model: m, schema: h.Campaign.Ruleset().Schema(), cancel: func() {}}
	d.columns, d.characters, d.findings = newColumnPane(d), newCharacterPane(d), newFindingPane(d)
	right := container.NewVSplit(d.characters.view, d.findings.view)
	panes := container.NewHSplit(d.columns.view, right)
	right.Offset, panes.Offset, d.panes = 0.64, 0.4, panes
	d.body, d.reading = container.NewStack(widgets.NewEmpty(icons.FileIcon(), h.T("importer.reading"), name)), container.NewStack()
	d.tally, d.bar = widgets.NewText(""), widgets.NewProgressBar()
	d.dialog = &widgets.Dialog{
		Title: h.T("importer.title", name), Size: fyne.NewSize(1060, 700), Confirm: h.T("importer.confirm"), OnConfirm: d.confirm,
		Content:  container.NewBorder(d.reading, d.bar, nil, nil, d.body),
		Extra:    []fyne.CanvasObject{widgets.Wide(520, widgets.Pad(8, 0, d.tally))},
		OnClosed: func() { d.cancel(); closed() },
	}
	d.dialog.Show(h.Window, h.Printer)
	d.update()
}

// word gives a text about characters, or its like about gear.
func (d *previewDialog) word(characters, gear string, args ...any) string {
	if d.options.GearOf != nil {
		return d.T(gear, args...)
	}
	return d.T(characters, args...)
}

// change applies one of the GM's choices.
func (d *previewDialog) change(edit func()) {
	if d.plan != nil { // Else the file is being read again, and the choice is about the old reading.
		edit()
		d.update()
	}
}

// update works the preview out again: at once if that is quick, else in the background.
func (d *previewDialog) update() {
	d.cancel()
	roster, rulings := d.Campaign.Roster(), d.Campaign.Rulings()
	d.veterans = d.Campaign.Veterans()
	next, reread := d.detached(roster), d.plan == nil
	done := func(error) {
		d.model = next
		d.show(reread)
	}
	if d.quick() {
		next.work(context.Background(), roster, rulings, func(int, int) {})
		done(nil)
		return
	}
	d.start(func(ctx context.Context, progress host.Progress) error {
		next.work(ctx, roster, rulings, exchange.Progress(progress))
		return nil
	}, done)
}

func (d *previewDialog) start(work func(context.Context, host.Progress) error, done func(error)) {
	d.busy = true
	d.dialog.ConfirmButton().Disable()
	d.bar.Set(0, 1)
	d.bar.Show()
	var ctx context.Context
	ctx, d.cancel = context.WithCancel(context.Background())
	d.RunOwn(ctx, d.bar.Set, work, done)
}

// show puts the model on the screen. Reread says that its file is a new reading.
func (d *previewDialog) show(reread bool) {
	d.busy = false
	d.bar.Hide()
	d.dialog.SetError("")
	d.dialog.ConfirmButton().SetEnabled(d.ready())
	if reread {
		widgets.Replace(d.reading, d.readingControls())
	}
	if d.preview == nil {
		d.tally.SetText("")
		widgets.Replace(d.body, d.unread())
	} else {
		d.tally.SetText(d.status())
		d.columns.show(reread)
		d.characters.show()
		d.findings.show()
		if d.body.Objects[0] != d.panes {
			widgets.Replace(d.body, d.panes)
		}
	}
	if reread {
		d.dialog.Content.Refresh()
	}
}

// status says what Import will do, or what it is waiting for.
func (d *previewDialog) status() string {
	if n := len(d.preview.Problems()); n > 0 {
		return d.T("importer.status.problems", n)
	}
	if n := d.preview.Count(exchange.Undecided); n > 0 {
		return d.T("importer.status.undecided", n)
	}
	return d.preview.Tally(d.Printer)
}

func (d *previewDialog) setOptions(change func(*exchange.Options)) {
	d.reread(change)
	d.update()
}

func (d *previewDialog) confirm() error {
	if d.busy || !d.ready() {
		return widgets.ErrStay
	}
	var edit func(*campaign.Roster) error
	preview, into, roster := d.preview, d.Campaign, d.Campaign.Roster()
	d.start(func(ctx context.Context, progress host.Progress) (err error) {
		edit, err = preview.Stage(ctx, into, exchange.Progress(progress))
		if err == nil && preview.Game == nil { // Else the roster is yet to be read under the new game.
			edit, err = doneAhead(roster, edit)
		}
		return err
	}, func(err error) {
		if err == nil && preview.Game != nil {
			err = into.ExtendGame(preview.Game)
		}
		if err == nil && d.ChangeAndSay(d.T("importer.done", preview.Tally(d.Printer)), edit) {
			d.GoTo(host.RosterPage)
			d.dialog.Close()
			return
		}
		if preview.Game != nil {
			err = cmp.Or(err, into.RetractGame())
		}
		// The choices stay, and the window's banner is behind the dialog.
		d.show(false)
		_, failure := d.Showing()
		if err != nil {
			failure = d.Error(err)
		}
		d.dialog.SetError(failure)
	})
	return widgets.ErrStay
}
