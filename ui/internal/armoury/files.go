package armoury

import (
	"context"
	"io"
	"os"
	"strings"

	"fyne.io/fyne/v2"

	"riposte/engine/campaign"
	"riposte/storage/disk"
	"riposte/storage/exchange"
	"riposte/ui/internal/host"
	"riposte/ui/internal/sheet"
	"riposte/ui/internal/widgets"
)

func (v *view) chooseImport() {
	widgets.ChooseOpen(v.Window, v.Printer, v.T("armoury.title"), []string{".csv", ".tsv", ".txt", ".xlsx", ".json"}, v.importFile)
}

func (v *view) importFile(path string) {
	rs, rulings := v.Campaign.Ruleset(), v.Campaign.Rulings()
	var read *exchange.GearImport
	v.RunOwn(v.shown, func(int, int) {}, func(context.Context, host.Progress) error {
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		defer file.Close()
		data, err := io.ReadAll(io.LimitReader(file, exchange.MaxFileSize+1))
		if err == nil {
			read, err = exchange.ReadGear(data, rs, rulings)
		}
		return err
	}, func(err error) {
		if err == nil {
			err = v.take(read)
		}
		v.dialog.SetError(v.Error(err))
	})
}

func (v *view) take(read *exchange.GearImport) error {
	if len(read.Problems) > 0 {
		v.report(v.T("armoury.refused"), read.Problems)
		return nil
	}
	before := sheet.Armoury(v.Host)
	after := before.With(read.Gear...)
	added := len(after) - len(before)
	said := v.T("armoury.imported", added, len(read.Gear)-added)
	err := v.store(after, "", said)
	if err == nil && len(read.Notes) > 0 {
		v.report(said, read.Notes)
	}
	return err
}

func (v *view) report(title string, errs []error) {
	const most = 30
	lines := widgets.Column(6)
	for _, err := range errs[:min(len(errs), most)] {
		lines.Add(widgets.NewWrapped(v.Error(err)))
	}
	if len(errs) > most {
		lines.Add(widgets.NewMuted(v.T("armoury.and_more", len(errs)-most)))
	}
	(&widgets.Dialog{Title: title, Content: lines, Size: fyne.NewSize(600, 0)}).Show(v.Window, v.Printer)
}

func (v *view) exportItems() (items []*fyne.MenuItem) {
	for _, format := range exchange.GearFormats() {
		items = append(items, fyne.NewMenuItem(strings.ToUpper(string(format)), func() {
			name := widgets.FileName(v.T("armoury.title"), format.Extension())
			widgets.ChooseSave(v.Window, v.Printer, v.T("action.export"), name, func(path string) { v.exportFile(path, format, sheet.Armoury(v.Host)) })
		}))
	}
	return items
}

func (v *view) exportFile(path string, format exchange.Format, gear campaign.Armoury) {
	out := exchange.Export{Ruleset: v.Campaign.Ruleset(), Rulings: v.Campaign.Rulings(), Printer: v.Printer}
	err := disk.WriteFile(path, func(w io.Writer) error { return out.WriteGear(w, format, gear) })
	v.dialog.SetError(v.Error(err))
	if err == nil {
		v.status.SetText(v.T("importer.saved", path))
	}
}
