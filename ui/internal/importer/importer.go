// Package importer brings characters and gear in, by way of a preview, and
// takes characters out again.
package importer

import (
	"path/filepath"

	"fyne.io/fyne/v2"

	"riposte/engine/campaign"
	"riposte/engine/problem"
	"riposte/storage/exchange"
	"riposte/ui/internal/host"
	"riposte/ui/internal/widgets"
)

var extensions = []string{".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".json", ".xml", ".zip", ".md"}

// Items returns the roster's menu items. Shown gives the characters that its
// list shows, and the one who is selected, or nil.
func Items(h *host.Host, shown func() (listed []campaign.Character, selected *campaign.Character)) []*fyne.MenuItem {
	return []*fyne.MenuItem{
		host.Item(h.T("importer.file"), fyne.KeyI, func() {
			widgets.ChooseOpen(h.Window, h.Printer, h.T("importer.choose"), extensions, func(path string) { Files(h, path) })
		}),
		host.ShiftItem(h.T("importer.paste"), fyne.KeyV, func() { Paste(h) }),
		fyne.NewMenuItemSeparator(),
		fyne.NewMenuItem(h.T("importer.export"), func() {
			h.Flush()
			listed, selected := shown()
			showExport(h, "importer.export.title", batchesOf(h, listed, selected), exchange.Formats())
		}),
		fyne.NewMenuItem(h.T("importer.blank"), func() {
			showExport(h, "importer.blank.title", blankBatches(h), []exchange.Format{exchange.XLSX, exchange.CSV, exchange.TSV})
		}),
	}
}

// Files previews each file in turn.
func Files(h *host.Host, paths ...string) {
	if len(paths) > 0 {
		showPreview(h, filepath.Base(paths[0]), model{source: loader(paths[0])}, func() { Files(h, paths[1:]...) })
	}
}

// Gear previews a file of gear on its way into an armoury.
func Gear(h *host.Host, path string, into campaign.Armoury, closed func()) {
	showPreview(h, filepath.Base(path), model{source: loader(path), options: exchange.Options{GearOf: h.Campaign.Ruleset()}, armoury: into}, closed)
}

// Paste previews the clipboard: cells from a spreadsheet, or CCFOLIA's text.
func Paste(h *host.Host) {
	text := h.App.Clipboard().Content()
	if text == "" {
		h.Fail(problem.New("importer.empty_clipboard"))
		return
	}
	showPreview(h, h.T("importer.clipboard"), model{source: func() ([]byte, error) { return []byte(text), nil }}, func() {})
}
