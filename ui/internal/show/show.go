// Package show lets the GM put a picture or a text on the players' window between fights.
package show

import (
	"cmp"
	"context"
	"os"
	"path/filepath"

	"fyne.io/fyne/v2"
	icons "fyne.io/fyne/v2/theme"

	"riposte/engine/campaign"
	"riposte/engine/problem"
	"riposte/ui/internal/host"
	"riposte/ui/internal/widgets"
)

// Ask opens the dialog. Shown runs once something is up.
func Ask(h *host.Host, shown func()) {
	keeper, picture := h.Campaign, ""
	text := widgets.NewMultiLineEntry(h.T("show.text"))
	text.SetMinRowsVisible(4)
	choose := widgets.NewButton(h.T("show.picture"), icons.FileImageIcon(), nil)
	box := &widgets.Dialog{
		Title: h.T("show.title"), Content: text, Confirm: h.T("show.confirm"), Extra: []fyne.CanvasObject{choose}, Focus: text, Size: fyne.NewSize(560, 0),
	}
	life, closed := context.WithCancel(context.Background())
	choose.OnTapped = func() {
		widgets.ChooseOpen(h.Window, h.Printer, h.T("show.title"), widgets.ImageExtensions, func(path string) {
			var name string
			box.ConfirmButton().Disable()
			h.RunOwn(life, nil, func(context.Context, host.Progress) error {
				file, err := os.Open(path)
				if err == nil {
					defer file.Close()
					name, err = keeper.AddPicture(file)
				}
				return problem.At(err, "at_file", filepath.Base(path))
			}, func(err error) {
				if picture = cmp.Or(name, picture); err == nil {
					choose.SetText(widgets.Abridge(filepath.Base(path), 30))
				}
				box.ConfirmButton().Enable()
				box.SetError(h.Error(err))
			})
		})
	}
	box.OnClosed = closed
	box.OnConfirm = func() error {
		put := func(r *campaign.Roster) error {
			return r.Show(campaign.Showing{At: keeper.Now(), Text: text.Text, Picture: picture})
		}
		// What is refused stays in the dialog, with the reason.
		if err := put(keeper.Roster().Clone()); err != nil {
			return err
		}
		if h.Change(put) {
			shown()
		}
		return nil
	}
	h.KeepDialog("show", box.Show(h.Window, h.Printer))
}

// Toggle is the GM's one button: it asks what to show, or else puts away what is up.
func Toggle(h *host.Host, shown func()) (label string, run func()) {
	if !h.Campaign.Roster().Showing().Up {
		return h.T("show.open"), func() { Ask(h, shown) }
	}
	return h.T("show.put_away"), func() { h.ChangeAndSay(h.T("show.put_away.done"), (*campaign.Roster).PutAway) }
}
