package sheetview

import (
	"slices"

	"fyne.io/fyne/v2"

	"riposte/engine/effect"
	"riposte/engine/sheet"
	"riposte/ui/internal/sentences"
	"riposte/ui/internal/widgets"
)

// resistBy picks how a type is resisted, and asks for a number only if it is by one.
func (e *editor) resistBy(f sheet.Field, path sheet.Path) fyne.CanvasObject {
	ways := []string{string(effect.Half), string(effect.All), string(effect.Double)}
	var labels []string
	for _, way := range append(slices.Clip(ways), "number") {
		labels = append(labels, e.printer.T("write.resist."+way))
	}
	chosen, row := slices.Index(ways, e.draft.form[path]), widgets.Row(6)
	if chosen < 0 {
		chosen = len(ways)
		row.Add(widgets.Wide(entryWidths[sheet.WholeField], e.entry(f, path)))
	}
	row.Objects = slices.Insert(row.Objects, 0, fyne.CanvasObject(widgets.NewSelect(labels, chosen, func(i int) {
		e.draft.settle()
		e.set(path, append(slices.Clip(ways), "1")[i])
		e.build()
		e.focus(path)
	})))
	return row
}

// damageType offers the game's types. In a resistance it takes a listed condition's label too.
func (e *editor) damageType(f sheet.Field, path sheet.Path) fyne.CanvasObject {
	w, entry := e.printer.Wording(e.draft.rules.Game()), e.entry(f, path)
	offers := sentences.Types(w)
	if path.Part == sheet.ResistsPart {
		for _, l := range w.Rules.Conditions {
			offers = append(offers, l.Title())
		}
		entry.Text = w.Condition(entry.Text)
		entry.OnChanged = func(text string) {
			if !slices.Contains(sentences.Types(w), text) {
				text = w.ConditionKey(text)
			}
			e.set(path, text)
		}
	}
	return sentences.Offering(entry, 130, func() []string { return offers })
}

// resistLine says a resistance in words.
func (e *editor) resistLine(row int) fyne.CanvasObject {
	line := widgets.NewMuted("").Wrapped()
	e.updates = append(e.updates, func() {
		if resists := e.draft.sheet.Resists; row < len(resists) {
			line.SetText(e.printer.Wording(e.draft.rules.Game()).Resist(resists[row]).String())
		}
	})
	return line
}
