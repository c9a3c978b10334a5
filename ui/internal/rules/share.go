package rules

import (
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"riposte/assets/locale"
	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/storage/report/reference"
	"riposte/storage/store"
	"riposte/ui/internal/widgets"
)

const rulingsExtension = ".json"

// shareItems export the campaign's rulings, and import another table's.
func (p *page) shareItems() []*fyne.MenuItem {
	return []*fyne.MenuItem{
		fyne.NewMenuItem(p.worded("rules.export")+"…", p.exportRulings),
		fyne.NewMenuItem(p.worded("rules.import")+"…", func() {
			widgets.ChooseOpen(p.Window, p.Printer, p.worded("rules.import"), []string{rulingsExtension}, p.previewImport)
		}),
	}
}

func (p *page) exportRulings() {
	p.Flush()
	name := widgets.FileName(p.worded("rules.export.name", p.Campaign.Name()), rulingsExtension)
	widgets.ChooseSave(p.Window, p.Printer, p.worded("rules.export"), name, func(path string) {
		err := store.ExportRulings(path, p.Campaign.Ruleset(), p.Campaign.Rulings())
		p.Fail(err)
		if err == nil {
			p.Notify(p.T("campaigns.exported", path), nil)
		}
	})
}

// dropped takes a file of rulings, and leaves any other to the importer of characters.
func (p *page) dropped(path string) bool {
	_, _, err := store.ImportRulings(path)
	if !strings.EqualFold(filepath.Ext(path), rulingsExtension) || problem.Has(err, "rulings_file.other_kind") {
		return false
	}
	p.previewImport(path)
	return true
}

// previewImport shows what a file would change, and changes it if the GM agrees.
func (p *page) previewImport(path string) {
	p.Flush()
	theirs, err := p.editor().readFile(p.Printer, path)
	if p.Fail(err); err == nil {
		p.preview(p.worded("rules.import"), filepath.Base(path), theirs)
	}
}

func (p *page) preview(title, source string, theirs fight.Rulings) {
	e := p.editor()
	next := e.withRowsInUse(theirs)
	changes := e.changes(p.Printer, next)
	if len(changes) == 0 {
		p.Notify(p.worded("rules.import.same"), nil)
		return
	}
	(&widgets.Dialog{
		Title: title, Confirm: p.worded("rules.import.confirm"), Size: fyne.NewSize(600, 0),
		Content: widgets.Column(6, append([]fyne.CanvasObject{widgets.NewMuted(p.worded("rules.import.about", source)).Wrapped()}, bullets("•", changes)...)...),
		OnConfirm: func() error {
			p.changeAndSay(p.worded("rules.imported"), func(editor) fight.Rulings { return next })
			return nil
		},
	}).Show(p.Window, p.Printer)
}

// withRowsInUse returns other rulings, with any row of ours that they lack and a sheet uses, and our game if they have none.
func (e editor) withRowsInUse(other fight.Rulings) fight.Rulings {
	if other.Game == nil {
		other.Game = e.rulings.Game
	}
	other.Tables = slices.Clone(other.Tables)
	for _, row := range e.defaults().Tables {
		if !slices.ContainsFunc(other.Tables, idOf(row).is) {
			other.Tables = append(other.Tables, row)
		}
	}
	return other
}

// changes words how other rulings differ from these.
func (e editor) changes(p *locale.Printer, other fight.Rulings) (lines []string) {
	for _, definition := range other.Redefined(e.rulings) {
		lines = append(lines, p.T("rules.import."+definition, strings.Join(reference.Definition(p, e.rules, other, definition), p.T("join.sentence"))))
	}
	lines = append(lines, e.losses(p, other)...)
	for _, s := range e.rules.Switches() {
		if old := e.rulings.Value(s); old != other.Value(s) {
			lines = append(lines, p.T("rules.import.was", reference.Setting(p, e.rules, other, s), p.T("ruling."+e.rules.Key()+"."+s.Key+"."+old)))
		}
	}
	ours, theirs := e.rows(), other.Rows(e.rules)
	for _, row := range theirs {
		name := reference.RowName(p, e.rules, row)
		switch i := slices.IndexFunc(ours, idOf(row).is); {
		case i < 0:
			lines = append(lines, p.T("rules.import.row_added", name, cellsOf(row)))
		case !slices.Equal(ours[i].Values, row.Values):
			lines = append(lines, p.T("rules.import.was", p.T("join.label", name, cellsOf(row)), cellsOf(ours[i])))
		}
	}
	for _, row := range ours {
		if !slices.ContainsFunc(theirs, idOf(row).is) {
			lines = append(lines, p.T("rules.row_removed", row.Name))
		}
	}
	return lines
}

func cellsOf(row sheet.TableRow) string {
	cells := make([]string, len(row.Values))
	for i, n := range row.Values {
		cells[i] = strconv.Itoa(n)
	}
	return strings.Join(cells, " ")
}
