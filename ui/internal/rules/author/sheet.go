package author

import (
	"slices"

	"fyne.io/fyne/v2"

	"riposte/engine/game"
	"riposte/engine/sheet"
	"riposte/ui/internal/widgets"
)

func (e *Editor) sheetRows(t *tab) []fyne.CanvasObject {
	fields := list[sheet.GameField]{
		Editor: e, tab: t, name: game.InFields, most: game.MaxFields, form: fieldForm,
		in:    func(g *game.Game) *[]sheet.GameField { return &g.Fields },
		names: func(f *sheet.GameField) (_, _ *string) { return &f.Key, &f.Label },
		line:  func(f sheet.GameField) string { return e.words.Field(f) },
	}
	derived := list[game.Derived]{
		Editor: e, tab: t, name: game.InDerived, most: game.MaxDerived, blank: game.Derived{Formula: "0"}, first: "formula",
		in:    func(g *game.Game) *[]game.Derived { return &g.Derived },
		names: func(d *game.Derived) (_, _ *string) { return &d.Key, &d.Label },
		line:  func(d game.Derived) string { return e.words.Derived(d) },
		form: func(f form, d *game.Derived) []fyne.CanvasObject {
			return []fyne.CanvasObject{f.formula("formula", &d.Formula, "")}
		},
	}
	if !e.whole() {
		fields.wording = "skills"
		return append(fields.rows(), derived.rows()...)
	}
	weapons := fields
	weapons.name, weapons.most, weapons.prefix = game.InWeaponFields, game.MaxWeaponFields, "weapon."
	weapons.in = func(g *game.Game) *[]sheet.GameField { return &g.WeaponFields }
	title := form{e, t, game.Place{}}.text("name", (*game.Text)(&e.game.Name), "")
	return slices.Concat([]fyne.CanvasObject{title}, fields.rows(), derived.rows(), weapons.rows())
}

func fieldForm(f form, field *sheet.GameField) []fyne.CanvasObject {
	label := func(kind sheet.Kind) string { return f.T("game.kind." + string(kind)) }
	kind := widgets.SelectOf(sheet.Kinds(), max(slices.Index(sheet.Kinds(), field.Kind), 0), label, func(kind sheet.Kind) { f.setKind(field, kind) })
	return []fyne.CanvasObject{f.row("kind", kind), f.text("default", &field.Default, "")}
}

// setKind says how many sheets have a value that the new kind cannot hold.
func (f form) setKind(field *sheet.GameField, kind sheet.Kind) {
	old := *field
	field.Kind = kind
	other := f.game.Clone()
	*field = old
	if _, err := (sheet.GameField{Kind: kind}).Read(field.Default); err == nil && !f.canBecome(other, field.Title()) {
		f.build()
		return
	}
	unfit := slices.DeleteFunc(f.held(f.at.List, field.Key), func(h Holder) bool {
		return !slices.ContainsFunc(h.Values, func(text string) bool {
			_, err := sheet.GameField{Kind: kind}.Read(game.Text(text))
			return err != nil
		})
	})
	f.reshape(func() { field.Kind = kind })
	f.focus(f.place("default"))
	if len(unfit) > 0 && len(f.faults) == 0 {
		f.Notify(f.T("author.unfit", field.Title(), len(unfit)), nil)
	}
}
