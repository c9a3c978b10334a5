// Package sheetview shows and edits a character sheet. What it holds follows from
// the system's Schema.
package sheetview

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	icons "fyne.io/fyne/v2/theme"

	"riposte/assets/locale"
	"riposte/engine/sheet"
	"riposte/ui/internal/host"
	"riposte/ui/internal/widgets"
)

// editor is the boxes of a sheet over a draft.
type editor struct {
	printer *locale.Printer
	canvas  fyne.Canvas
	draft   *draft
	// changed runs after each edit, good or bad; the path is empty if rows changed.
	changed func(sheet.Path)
	// left runs when the focus leaves a field. With it, edits count as saved.
	left func()
	// portrait draws the picture, and may be nil.
	portrait func() fyne.CanvasObject
	// examples are what a new sheet may start from.
	examples []sheet.Sheet

	// piece is set to edit only a row of that part, and inFight for a sheet under a fight's own game.
	host    *host.Host
	piece   *sheet.Part
	lot     *lot
	inFight bool
	// fresh is the name of a row that was just added, until anything else is edited.
	fresh sheet.Path

	view *container.Scroll
	// updates bring marks, bars and derived values up to date with the draft.
	updates []func()
	entries map[sheet.Path]*widgets.Entry
	// writings are by the first path of their rows.
	writings map[sheet.Path]*writing
	// pagers are by a part's column.
	pagers widgets.Pagers
	// things are the bag's rows, and packer adds to them. Empty, it shows only if bagOpen.
	things   []sheet.Held
	packer   *widgets.Entry
	bagPager widgets.Pager
	bagOpen  bool
	// unfolded has the first path of each box or row that shows all its fields.
	unfolded map[sheet.Path]bool
}

var namePath = sheet.Path{Key: "name"}

// build lays the sheet out afresh, as when its rows have changed.
func (e *editor) build() {
	defer e.refocus()()
	e.updates, e.entries = nil, map[sheet.Path]*widgets.Entry{}
	if e.piece != nil {
		e.buildPiece()
		return
	}
	e.things = e.draft.things()
	var boxes, prose []fyne.CanvasObject
	var rare []*fyne.MenuItem
	column := widgets.Column(8)
	for i, group := range groups(e.draft.schema.Fields) {
		switch {
		case i == 0:
			column.Objects = append(column.Objects, e.head(group), e.exampleOffer())
		case e.isUntouched(group):
			rare = append(rare, fyne.NewMenuItem(e.printer.T("group."+group[0].Group), func() { e.unfold(sheet.Path{Key: group[0].Key}, true) }))
		case slices.ContainsFunc(group, isProse):
			prose = append(prose, e.group(group))
		default:
			boxes = append(boxes, e.group(group))
		}
	}
	column.Add(container.New(&pairs{}, boxes...))
	adders := widgets.Flow(6)
	for i := range e.draft.schema.Parts {
		part := &e.draft.schema.Parts[i]
		if part.Column == sheet.ResourcesPart {
			e.addBag(column, adders)
		}
		switch {
		case part.Column == sheet.EntriesPart && len(e.ownRows(part)) == 0: // Only an import makes them.
		case isRare(part) && e.draft.rows(part) == 0:
			rare = append(rare, fyne.NewMenuItem(partText(e.printer, "sheet.add", part), func() { e.addRow(part) }))
		case part.Column == sheet.ExtrasPart || part.Column == sheet.EntriesPart:
			prose = append(prose, e.part(part))
		case isOccasional(part) && len(e.ownRows(part)) == 0:
			adders.Add(e.adder(part))
		default:
			column.Add(e.part(part))
		}
	}
	if rare != nil {
		adders.Add(widgets.NewMenuButton(e.printer.T("sheet.more"), icons.MoreHorizontalIcon(), func() []*fyne.MenuItem { return rare }).Quiet())
	}
	if len(adders.Objects) > 0 {
		column.Add(adders)
	}
	column.Objects = append(column.Objects, prose...)
	e.show(column)
}

// addBag adds the bag to the column or, while it is empty and shut, the button that opens it to the adders.
func (e *editor) addBag(column, adders *fyne.Container) {
	if len(e.things) > 0 || e.bagOpen {
		column.Add(e.bag())
		return
	}
	adders.Add(widgets.NewButton(e.printer.T("sheet.add_thing"), icons.ContentAddIcon(), func() {
		e.bagOpen = true
		e.build()
		e.canvas.Focus(e.packer)
	}).Quiet())
}

func (e *editor) show(column fyne.CanvasObject) {
	e.update()
	content := container.New(gutter, column)
	if e.view == nil {
		e.view = container.NewVScroll(content)
		return
	}
	e.layOut(content)
}

func (e *editor) layOut(content fyne.CanvasObject) {
	// Twice, so that the boxes have wrapped before the scroll position is judged.
	content.Resize(e.view.Content.Size())
	content.Resize(fyne.NewSize(content.Size().Width, content.MinSize().Height))
	e.view.Content = content
	e.view.Refresh()
}

func groups(fields []sheet.Field) (all [][]sheet.Field) {
	index := map[string]int{}
	for _, f := range fields {
		if _, seen := index[f.Group]; !seen {
			index[f.Group], all = len(all), append(all, nil)
		}
		all[index[f.Group]] = append(all[index[f.Group]], f)
	}
	return all
}

func (e *editor) scroll(turn *fyne.ScrollEvent) { e.view.Scrolled(turn) }

// fieldsShown bounds the fields of one part that are on screen at once.
const fieldsShown = 40

func (e *editor) pager(part *sheet.Part) *widgets.Pager {
	return e.pagers.Of(part.Column, max(5, fieldsShown/(len(part.Fields)-len(written[part.Column]))/5*5))
}

func (e *editor) update() {
	for _, update := range e.updates {
		update()
	}
}

func (e *editor) set(path sheet.Path, text string) {
	if path != e.fresh {
		e.fresh = sheet.Path{}
	}
	e.draft.set(path, text)
	if hp := e.entries[hpPath]; e.draft.unhurt && path == maxHPPath && hp != nil {
		hp.Text = e.draft.form[hpPath]
		hp.Refresh()
	}
	e.update()
	e.changed(path)
}

// restructure follows a change that the present widgets cannot show.
func (e *editor) restructure() {
	e.build()
	e.changed(sheet.Path{})
}

// focus puts the keyboard in a field with its text selected, ready to be replaced.
func (e *editor) focus(path sheet.Path) {
	if entry := e.entries[path]; entry != nil {
		e.canvas.Focus(entry)
		entry.SelectAll()
	}
}

// refocus takes the keyboard from a field that is about to go, and returns what
// gives it to that field's successor.
func (e *editor) refocus() func() {
	for path, entry := range e.entries {
		if c := e.canvas; c.Focused() == entry {
			entry.OnBlur = nil
			c.Unfocus()
			return func() { e.focus(path) }
		}
	}
	return func() {}
}
