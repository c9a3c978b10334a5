package sheetview

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	icons "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"riposte/engine/campaign"
	"riposte/engine/sheet"
	"riposte/engine/typed"
	"riposte/ui/internal/widgets"
)

// The most gear that is offered under a new row, and in a part's menu.
const (
	gearOffered = 6
	gearListed  = 15
)

func (e *editor) drawsOnArmoury(part *sheet.Part) bool {
	return e.piece == nil && slices.Contains(e.draft.schema.GearParts(), part)
}

// equip writes gear in a row, and leaves alone what is half typed elsewhere.
func (d *draft) equip(g sheet.Thing, part *sheet.Part, row int) []sheet.FieldError {
	good, _, errs := g.Equip(d.schema, d.table, d.good, row)
	if len(errs) > 0 {
		return errs
	}
	form := maps.Clone(d.form)
	for path, text := range good {
		old, held := d.good[path]
		if !held || old != text || path == part.Path(row, path.Key) {
			form[path] = text
		}
	}
	d.judge(form, good)
	return nil
}

func (e *editor) equip(g sheet.Thing, part *sheet.Part, row int) {
	if errs := e.draft.equip(g, part, row); errs != nil {
		reason := e.printer.T("join.label", e.printer.Column(e.draft.schema, errs[0].Path), e.printer.Error(errs[0].Err))
		e.tell(g.Name, reason)
		return
	}
	e.fresh = sheet.Path{}
	e.pager(part).TurnTo(row)
	e.restructure()
}

// tell stands over the sheet, which may be in a window of its own or in a dialog.
func (e *editor) tell(title, text string) {
	for _, window := range e.host.App.Driver().AllWindows() {
		if window.Canvas() == e.canvas {
			(&widgets.Dialog{Title: title, Content: widgets.NewWrapped(text)}).Show(window, e.printer)
		}
	}
}

// gearOffer lists, under a row that was just added, the gear whose name is being typed.
func (e *editor) gearOffer(part *sheet.Part, row int) fyne.CanvasObject {
	name, offers := part.Path(row, namePath.Key), widgets.Flow(4)
	offers.Hide()
	if name != e.fresh || !e.drawsOnArmoury(part) || e.entries[name] == nil {
		return offers
	}
	armoury, given := e.host.Armoury(), e.draft.form[name]
	var shown campaign.Armoury
	sought := func() string {
		if text := e.draft.form[name]; text != given {
			return strings.TrimSpace(text)
		}
		return ""
	}
	e.updates = append(e.updates, func() {
		var found campaign.Armoury
		if name == e.fresh {
			found = slices.DeleteFunc(armoury.Find(part.Column, sought()), sheet.Thing.IsItem)
		}
		found = found[:min(len(found), gearOffered)]
		if slices.EqualFunc(found, shown, sheet.Thing.Same) {
			return
		}
		shown = found
		offers.Objects = []fyne.CanvasObject{widgets.Pad(6, 0, widgets.NewMuted(e.printer.T("armoury.offer")))}
		for _, g := range found {
			offers.Objects = append(offers.Objects, widgets.NewButton(widgets.Abridge(g.Name, 30), nil, func() { e.equip(g, part, row) }))
		}
		offers.Hidden = len(found) == 0
		offers.Refresh()
	})
	e.entries[name].OnKey = func(key *fyne.KeyEvent) bool {
		takes := widgets.IsEnter(key) && sought() != "" && len(shown) > 0 && strings.HasPrefix(typed.Fold(shown[0].Name), typed.Fold(sought()))
		if takes {
			e.equip(shown[0], part, row)
		}
		return takes
	}
	return offers
}

// armouryMenu adds gear to a part, and saves its rows.
func (e *editor) armouryMenu(part *sheet.Part) fyne.CanvasObject {
	menu := widgets.NewMenuButton(e.printer.T("armoury.title"), icons.MenuDropDownIcon(), func() []*fyne.MenuItem { return e.armouryItems(part) }).Quiet()
	menu.IconPlacement = widget.ButtonIconTrailingText
	menu.Hidden = !e.drawsOnArmoury(part)
	return menu
}

func (e *editor) armouryItems(part *sheet.Part) []*fyne.MenuItem {
	d, own := e.draft, e.ownRows(part)
	label, free := "armoury.take", d.rows(part)
	if free == 1 && part.Most == 1 {
		label, free = "armoury.swap", 0
	}
	var offered, rows []sheet.Thing
	if free < part.Most {
		offered = slices.DeleteFunc(e.host.Armoury().Find(part.Column, ""), sheet.Thing.IsItem)
	}
	from, to := e.pager(part).Span(len(own))
	for _, row := range own[from:to] {
		if row < part.Len(&d.sheet) {
			g := d.schema.GearOf(d.sheet, part, row)
			rows = append(rows, g.Renamed(cmp.Or(g.Name, e.printer.GearKind(part.Column))))
		}
	}
	return e.gearItems(label, offered, rows, func(g sheet.Thing) { e.equip(g, part, free) })
}

// gearItems offers to take some gear from the armoury, and to save some rows to it.
func (e *editor) gearItems(label string, offered, rows []sheet.Thing, take func(sheet.Thing)) (items []*fyne.MenuItem) {
	p, armoury := e.printer, e.host.Armoury()
	for _, g := range offered[:min(len(offered), gearListed)] {
		items = append(items, fyne.NewMenuItem(p.T(label, widgets.Abridge(g.Name, 40)), func() { take(g) }))
	}
	if len(offered) > gearListed {
		items = append(items, &fyne.MenuItem{Label: p.T("armoury.more", len(offered)-gearListed), Disabled: true})
	}
	if len(items) > 0 && len(rows) > 0 {
		items = append(items, fyne.NewMenuItemSeparator())
	}
	for _, g := range rows {
		label := "armoury.keep"
		if i := slices.IndexFunc(armoury, func(old sheet.Thing) bool { return old.Key() == g.Key() }); i >= 0 {
			if label = "armoury.update"; g.Count > 0 {
				g.Count, g.Price = max(armoury[i].Count, 1), armoury[i].Price
			}
		}
		items = append(items, fyne.NewMenuItem(p.T(label, widgets.Abridge(g.Name, 40)), func() {
			e.host.ChangeAndSay(p.T("armoury.kept", g.Name), func(r *campaign.Roster) error { return r.SetArmoury(armoury.With(g)) })
		}))
	}
	if len(items) == 0 {
		items = append(items, &fyne.MenuItem{Label: p.T("armoury.none"), Disabled: true})
	}
	return items
}
