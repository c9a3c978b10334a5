// Package armoury lists and edits the campaign's weapons, shields, abilities and items.
package armoury

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	icons "fyne.io/fyne/v2/theme"

	"riposte/assets/locale"
	"riposte/engine/campaign"
	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/ui/internal/host"
	"riposte/ui/internal/sheetview"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

type view struct {
	*host.Host
	schema *sheet.Schema
	dialog *widgets.Dialog
	search *widgets.Entry
	list   *widgets.List
	rows   campaign.Armoury
	detail *fyne.Container
	// status and undo stand in for the window's notices, which the dialog covers.
	status *widgets.Text
	undo   *widgets.Button
	// changes counts those made here that can still be undone.
	changes int
}

// Show opens the armoury over the window.
func Show(h *host.Host) { open(h) }

func open(h *host.Host) *view {
	h.Flush()
	v := &view{Host: h, schema: h.Campaign.Ruleset().Schema(), detail: container.NewStack(), status: widgets.NewMuted(h.T("armoury.help")).Wrapped()}
	v.search = widgets.NewSearch(h.T("action.search"), func(string) { v.show("") })
	v.list = widgets.NewPairList(func() int { return len(v.rows) }, v.fillRow)
	v.list.OnSelected = v.describe
	v.search.OnKey = func(key *fyne.KeyEvent) bool {
		if widgets.IsEnter(key) && len(v.rows) > 0 {
			v.edit(v.rows[max(0, v.list.Selected())])
			return true
		}
		return v.list.Step(key)
	}
	v.undo = widgets.NewButton(h.T("action.undo"), nil, func() {
		v.Undo()
		v.changes--
		v.status.SetText(v.T("armoury.help"))
		v.show("")
	})
	add := widgets.NewMenuButton(h.T("armoury.new"), icons.ContentAddIcon(), v.newItems).Primary()
	left := container.NewBorder(container.NewBorder(nil, nil, nil, add, v.search), nil, nil, nil, v.list)
	foot := container.NewBorder(nil, nil, nil, container.NewCenter(v.undo), v.status)
	v.dialog = &widgets.Dialog{
		Title: h.T("armoury.title"), Focus: v.search, Size: fyne.NewSize(800, 600),
		Content: container.NewBorder(nil, foot, nil, nil, container.NewGridWithColumns(2, left, v.detail)),
		Extra: []fyne.CanvasObject{
			widgets.NewButton(h.T("armoury.import"), icons.FolderOpenIcon(), v.chooseImport).Quiet(),
			widgets.NewMenuButton(h.T("action.export"), icons.DocumentSaveIcon(), v.exportItems).Quiet(),
		},
	}
	v.dialog.Show(h.Window, h.Printer)
	v.show("")
	return v
}

// show lists what the search finds, and selects the gear with this Key, or else the first.
func (v *view) show(key string) {
	v.rows, v.schema = nil, v.Campaign.Ruleset().Schema()
	armoury := v.Armoury()
	for _, part := range v.schema.GearParts() {
		v.rows = append(v.rows, armoury.Find(part.Column, v.search.Text)...)
	}
	v.rows = append(v.rows, armoury.Find("", v.search.Text)...)
	selected := min(0, len(v.rows)-1)
	for i := 0; i < len(v.rows) && key != ""; i++ {
		if v.rows[i].Key() == key {
			selected = i
		}
	}
	v.undo.Hidden = v.changes == 0
	v.list.Refresh()
	v.list.Mark(selected)
	v.describe(selected)
	v.dialog.Content.Refresh()
}

func (v *view) fillRow(i int, name, kind *widgets.Text) {
	g := v.rows[i]
	name.Text, name.Color, kind.Text = g.Name, "", v.ThingKind(g)
	if g.Count > 0 {
		name.Text = g.String()
	}
	if g.Price > 0 {
		kind.Text = v.T("shop.costs", g.Price)
	}
	if len(v.doubts(g)) > 0 {
		name.Text, name.Color = "! "+g.Name, theme.Warning
	}
}

// doubts words what the rulings no longer allow of some gear, or else what seems unmeant.
func (v *view) doubts(g sheet.Thing) (lines []string) {
	alone, errs := g.Alone(v.schema, v.Campaign.Rulings().Rows(v.Campaign.Ruleset()))
	for _, e := range errs {
		lines = append(lines, v.T("join.label", v.FullField(v.schema, e.Path), v.Error(e.Err)))
	}
	if len(errs) > 0 {
		return lines
	}
	return v.Cautions(v.schema.Cautions(alone), func(field string) bool { return strings.HasPrefix(field, g.Part) })
}

func (v *view) describe(i int) {
	if i < 0 {
		widgets.Replace(v.detail, widgets.NewMuted(v.T("armoury.none")).Centred())
		return
	}
	g := v.rows[i]
	column := widgets.Column(4, widgets.NewHeading(g.Name).Truncated())
	kind := widgets.NewMuted(v.ThingKind(g))
	if column.Add(kind); g.Example {
		kind.Text += v.T("join.aside", v.T("armoury.example"))
	}
	if g.Price > 0 {
		column.Add(widgets.NewText(v.T("shop.lot", g.Count, g.Price)))
	}
	for _, doubt := range v.doubts(g) {
		column.Add(widgets.NewMuted(doubt).Wrapped().In(theme.Warning))
	}
	if g.Part != "" && (g.Use() == "" || g.Count == 0) {
		v.addValues(column, v.schema.Part(g.Part), g.Values)
	}
	if words := v.sentence(g); words != nil {
		column.Add(widgets.NewWrapped(words.String()))
	}
	v.addValues(column, v.schema.Part(sheet.ResourcesPart), g.Resource)
	buttons := widgets.Flow(6,
		widgets.NewButton(v.T("armoury.edit"), icons.DocumentCreateIcon(), func() { v.edit(g) }),
		widgets.NewButton(v.T("action.remove"), icons.DeleteIcon(), func() {
			v.dialog.SetError(v.Error(v.store(v.Armoury().Without(g), "", v.T("armoury.removed", g.Name))))
		}).Quiet())
	widgets.Replace(v.detail, widgets.Pad(0, 8, container.NewBorder(nil, buttons, nil, nil, container.NewVScroll(widgets.Pad(0, 8, column)))))
}

// sentence says what some gear does beyond its numbers.
func (v *view) sentence(g sheet.Thing) locale.Sentence {
	rs := v.Campaign.Ruleset()
	alone, errs := g.Alone(rs.Schema(), v.Campaign.Rulings().Rows(rs))
	switch w := v.Wording(rs.Game()); {
	case len(errs) > 0:
	case g.Part == sheet.AbilitiesPart:
		a := alone.Abilities[0]
		if g.IsItem() {
			a.Uses = "" // It goes without saying.
		}
		return w.Ability(&a)
	case g.Part == sheet.TriggersPart:
		return w.Trigger(alone.Triggers[0])
	case g.Part == sheet.WeaponsPart:
		return w.WeaponOf("", rs.Schema().Part(g.Part).Arms(&alone, 0).Effects.Effects())
	}
	return nil
}

func (v *view) addValues(column *fyne.Container, part *sheet.Part, values map[string]string) {
	for _, f := range part.Fields {
		if text := values[f.Key]; text != "" && text != "false" && f.Key != "name" && !sheetview.IsWritten(part.Column, f) {
			label := widgets.NewMuted(v.FullField(v.schema, part.Path(0, f.Key)))
			column.Add(container.NewBorder(nil, nil, nil, widgets.NewText(widgets.Abridge(v.Value(f, text), 24)), label))
		}
	}
}

func (v *view) newItems() (items []*fyne.MenuItem) {
	items = append(items, fyne.NewMenuItem(v.T("armoury.kind.item"), func() { v.edit(sheet.Thing{Count: 1}) }))
	for _, part := range v.schema.GearParts() {
		items = append(items, fyne.NewMenuItem(v.GearKind(part.Column), func() { v.edit(sheet.Thing{Part: part.Column}) }))
	}
	return items
}

func (v *view) edit(old sheet.Thing) {
	sheetview.EditGear(v.Host, old, func(g sheet.Thing) error {
		others := v.Armoury().Without(old)
		switch {
		case g.Same(old):
			return nil
		case others.Has(g):
			return problem.New("name_taken", g.Name)
		}
		return v.store(others.With(g), g.Key(), v.T("armoury.kept", g.Name))
	})
}

// store makes a list the campaign's, as one thing to undo, and says so.
func (v *view) store(list campaign.Armoury, key, said string) error {
	before := v.Campaign.Roster()
	if err := v.ChangeInDialog(func(r *campaign.Roster) error { return r.SetArmoury(list) }); err != nil {
		return err
	}
	if !before.PatchTo(v.Campaign.Roster()).Empty() {
		v.changes++
	}
	v.status.SetText(said)
	v.show(key)
	return nil
}
