package export

import (
	"context"
	"os"
	"path/filepath"

	"fyne.io/fyne/v2"

	"riposte/engine/problem"
	"riposte/storage/report"
	"riposte/ui/internal/host"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

// Print hands a subject's PDF to the system's viewer, whose own dialog chooses
// the printer. It first asks whose copy it is, if that matters. A log is printed in brief.
func Print(h *host.Host, subject report.Subject) {
	o := usual(h, subject)
	if !subject.HoldsSecrets() {
		printWith(h, subject, o)
		return
	}
	// Enter gives the players', since that mistake costs only paper.
	box := &widgets.Dialog{
		Title:   h.T("export.whose"),
		Content: widgets.Column(10, widgets.NewText(subject.Title(h.Printer)).In(theme.Muted).Truncated(), widgets.NewWrapped(h.T("export.whose.about"))),
		Confirm: h.T("report.players_copy"),
		Size:    fyne.NewSize(540, 0),
	}
	box.OnConfirm = func() error {
		err := o.Check(subject)
		if err == nil {
			printWith(h, subject, o)
		}
		return err
	}
	box.Extra = []fyne.CanvasObject{widgets.NewButton(h.T("export.gm_copy"), nil, func() {
		box.Close()
		o.Players = false
		printWith(h, subject, o)
	})}
	box.Show(h.Window, h.Printer)
}

func printWith(h *host.Host, subject report.Subject, o report.Options) {
	title := subject.CopyTitle(o)
	h.Run(h.T("export.working", title), func(ctx context.Context, progress host.Progress) error {
		// Only this user can read the folder, since a log has secrets.
		folder, err := os.MkdirTemp("", "riposte-")
		if err != nil {
			return problem.At(err, "at_file", os.TempDir())
		}
		path, err := filepath.Abs(filepath.Join(folder, widgets.FileName(title, "."+string(o.Format))))
		if err == nil {
			err = writeFile(ctx, path, subject, o, progress)
		}
		if err != nil {
			_ = os.Remove(folder) // It is empty, and harmless if it stays.
			return err
		}
		if openFile(path) != nil {
			return problem.New("export.no_viewer", path)
		}
		return nil
	}, func() { h.Notify(h.T("export.opened"), nil) })
}
