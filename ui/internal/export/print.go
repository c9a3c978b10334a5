package export

import (
	"context"
	"os"
	"path/filepath"

	"riposte/engine/problem"
	"riposte/storage/report"
	"riposte/ui/internal/host"
	"riposte/ui/internal/widgets"
)

// Print hands a subject's PDF to the system's viewer, whose own dialog chooses
// the printer. It first asks whose copy it is, if that matters. A log is printed in brief.
func Print(h *host.Host, subject report.Subject) {
	o := usual(h)
	if !report.HoldsSecrets(subject) {
		printWith(h, subject, o)
		return
	}
	AskCopy(h, subject.Title(h.Printer), func(players bool) {
		o.Players = players
		printWith(h, subject, o)
	})
}

func printWith(h *host.Host, subject report.Subject, o report.Options) {
	title := report.TitleOf(subject, o)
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
