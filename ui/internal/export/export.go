// Package export saves and prints logs, sheets and tables.
package export

import (
	"cmp"
	"context"
	"io"

	"fyne.io/fyne/v2"

	"riposte/engine/problem"
	"riposte/storage/disk"
	"riposte/storage/report"
	"riposte/ui/internal/host"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

// Fight asks how to export the fight with this number, finished or not.
func Fight(h *host.Host, number int) { withFight(h, number, Ask) }

// PrintFight prints the fight with this number, in brief.
func PrintFight(h *host.Host, number int) { withFight(h, number, Print) }

func withFight(h *host.Host, number int, act func(*host.Host, report.Subject)) {
	info, err := h.Campaign.Fight(number)
	if h.Fail(err); err == nil {
		act(h, report.Log(h.Campaign, info))
	}
}

// AllFights asks how to export all of the campaign's fights as one document.
func AllFights(h *host.Host) {
	fights, err := h.Campaign.Fights()
	if err == nil && len(fights) == 0 {
		err = problem.New("report.no_fights")
	}
	if h.Fail(err); err == nil {
		Ask(h, report.Log(h.Campaign, fights...))
	}
}

// usual returns the options that need no asking. The copy is the players' wherever there is one.
func usual(h *host.Host, subject report.Subject) report.Options {
	return report.Options{Players: subject.HasPlayersCopy(), Format: report.PDF, Language: h.Language(), Paper: cmp.Or(report.Paper(h.Settings.Paper), report.A4)}
}

// writeFile replaces the file only if all goes well.
func writeFile(ctx context.Context, path string, s report.Subject, o report.Options, progress host.Progress) error {
	o.Progress = func(done float64) { progress(int(100*done), 100) }
	return disk.WriteFile(path, func(w io.Writer) error { return report.Write(ctx, w, s, o) })
}

func save(h *host.Host, path string, s report.Subject, o report.Options) {
	h.Run(h.T("export.working", s.CopyTitle(o)),
		func(ctx context.Context, progress host.Progress) error { return writeFile(ctx, path, s, o, progress) },
		func() { h.Notify(h.T("export.saved", path), nil) })
}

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
	path, err := h.Printouts.NewFile(widgets.FileName(title, "-*."+string(o.Format)))
	if h.Fail(err); err != nil {
		return
	}
	h.Run(h.T("export.working", title), func(ctx context.Context, progress host.Progress) error {
		if err := writeFile(ctx, path, subject, o, progress); err != nil {
			return err
		}
		if openFile(path) != nil {
			return problem.New("export.no_viewer", path)
		}
		return nil
	}, func() { h.Notify(h.T("export.opened"), nil) })
}
