package armoury

import (
	"io"
	"strings"

	"fyne.io/fyne/v2"

	"riposte/engine/campaign"
	"riposte/storage/disk"
	"riposte/storage/exchange"
	"riposte/ui/internal/importer"
	"riposte/ui/internal/widgets"
)

func (v *view) chooseImport() {
	widgets.ChooseOpen(v.Window, v.Printer, v.T("armoury.title"), []string{".csv", ".tsv", ".txt", ".xlsx", ".json"}, v.importFile)
}

func (v *view) importFile(path string) {
	before := v.Campaign.Roster()
	importer.Gear(v.Host, path, v.Armoury(), func() {
		if !before.PatchTo(v.Campaign.Roster()).Empty() {
			v.changes++
			v.status.SetText(v.T("armoury.imported"))
			v.show("")
		}
	})
}

func (v *view) exportItems() (items []*fyne.MenuItem) {
	for _, format := range exchange.GearFormats() {
		items = append(items, fyne.NewMenuItem(strings.ToUpper(string(format)), func() {
			name := widgets.FileName(v.T("armoury.title"), format.Extension())
			widgets.ChooseSave(v.Window, v.Printer, v.T("action.export"), name, func(path string) { v.exportFile(path, format, v.Armoury()) })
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
