// Package importer brings characters and gear in, by way of a preview, and
// takes characters out again.
package importer

import (
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"riposte/engine/campaign"
	"riposte/engine/problem"
	"riposte/storage/exchange"
	"riposte/ui/internal/host"
	"riposte/ui/internal/widgets"
)

var extensions = []string{".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".json", ".xml", ".zip", ".md"}

// Items returns the roster's menu items. Shown gives the characters that its
// list shows, and the one who is selected, or nil. Open is as for Paste.
func Items(h *host.Host, open func(id string), shown func() (listed []campaign.Character, selected *campaign.Character)) []*fyne.MenuItem {
	return []*fyne.MenuItem{
		host.Item(h.T("importer.file"), fyne.KeyO, func() {
			widgets.ChooseOpen(h.Window, h.Printer, h.T("importer.choose"), extensions, func(path string) { Files(h, path) })
		}),
		host.ShiftItem(h.T("importer.paste"), fyne.KeyV, func() { Paste(h, open) }),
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

// Paste previews the clipboard, unless PasteOne takes it.
func Paste(h *host.Host, open func(id string)) {
	text := h.App.Clipboard().Content()
	if text == "" {
		h.Fail(problem.New("importer.empty_clipboard"))
		return
	}
	if !PasteOne(h, text, open) {
		showPreview(h, h.T("importer.clipboard"), model{source: func() ([]byte, error) { return []byte(text), nil }}, func() {})
	}
}

// A longer text is a book, which is read with a preview and off the window's goroutine.
const longestPaste = 100_000

// Creatures returns the templates that a pasted text describes, if it is stat blocks and they are sound.
func Creatures(h *host.Host, text string) []exchange.Entry {
	if len(text) > longestPaste || !strings.Contains(strings.TrimSpace(text), "\n") {
		return nil
	}
	h.Flush()
	entries, err := exchange.Creatures(text, h.Campaign.Roster(), h.Campaign.Rulings(), h.Language())
	if err != nil || slices.ContainsFunc(entries, func(e exchange.Entry) bool { return !e.Template }) {
		return nil
	}
	for i, e := range entries { // The same block again is the template that it made.
		if old, there := h.Campaign.Roster().Get(e.Match); there && old.Template && old.Sheet.Notes == e.Notes {
			entries[i].Action, entries[i].Sheet = exchange.Update, old.Sheet
		}
	}
	return entries
}

// PasteOne adds a lone stat block to the bestiary and opens it, and reports whether the text was one.
func PasteOne(h *host.Host, text string, open func(id string)) bool {
	entries, id := Creatures(h, text), ""
	if len(entries) != 1 {
		return false
	}
	if h.ChangeAndSay(h.T("roster.pasted", entries[0].Name), func(r *campaign.Roster) (err error) { id, err = entries[0].Put(r); return err }) {
		open(id)
	}
	return true
}
