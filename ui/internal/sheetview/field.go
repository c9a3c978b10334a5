package sheetview

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/layout"

	"riposte/engine/dice"
	"riposte/engine/sheet"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

var entryWidths = map[sheet.FieldKind]float32{
	sheet.TextField: 160, sheet.WholeField: 54, sheet.DecimalField: 54, sheet.FormulaField: 84,
}

// isProse reports whether a field needs a line to itself.
func isProse(f sheet.Field) bool {
	return f.Kind == sheet.LongTextField || f.Kind == sheet.TagsField
}

// field is one value under its label, which turns red with a bad value.
func (e *editor) field(f sheet.Field, path sheet.Path) fyne.CanvasObject {
	name := e.printer.FullField(e.draft.schema, path)
	label := widgets.NewMuted(name)
	e.updates = append(e.updates, func() {
		color := theme.Muted
		if e.draft.errorAt(path) != nil {
			color = theme.Danger
		}
		if label.Color != color {
			label.In(color).Refresh()
		}
	})
	var control fyne.CanvasObject
	switch {
	case f.NamesResource:
		control = e.resourceChoice(path)
	case path.Part == sheet.ResistsPart && f.Key == "by":
		control = e.resistBy(f, path)
	case path.Part != "" && f.Nest == "" && f.Name() == "type":
		control = e.damageType(f, path)
	case f.Kind == sheet.ChoiceField:
		control = e.choice(f, path)
	case f.Kind == sheet.FlagField:
		// It is its own label, and stands level with the fields beside it.
		check := widgets.NewCheck(name, e.draft.form[path] == "true", func(on bool) { e.set(path, strconv.FormatBool(on)) })
		return widgets.Column(0, layout.NewSpacer(), check)
	case f.Kind == sheet.LongTextField:
		control = e.entry(f, path)
	default:
		control = widgets.Wide(entryWidths[f.Kind], widgets.PassWheel(e.entry(f, path), e.scroll))
	}
	return widgets.Column(2, label, control)
}

func (e *editor) entry(f sheet.Field, path sheet.Path) *widgets.Entry {
	entry := widgets.NewEntry("")
	switch f.Kind {
	case sheet.LongTextField:
		entry = e.proseEntry(path)
	case sheet.TagsField:
		entry.PlaceHolder = e.printer.T("sheet.tags_hint")
	case sheet.WholeField, sheet.DecimalField, sheet.FormulaField:
		entry.PlaceHolder = e.whenEmpty(f, path)
	}
	entry.Text = e.printer.Value(f, e.draft.form[path])
	entry.OnChanged = func(text string) { e.set(path, text) }
	entry.Overtypes = f.Kind != sheet.TextField && !isProse(f)
	entry.OnFocus = func() {
		e.draft.settle()
		widgets.Reveal(e.view, entry, 0)
	}
	entry.Saves = e.left != nil
	entry.OnBlur = func() {
		if f.Carried && f.Kind == sheet.WholeField && entry.Text != dice.Summed(entry.Text) {
			entry.Text = dice.Summed(entry.Text)
			entry.Refresh()
		}
		if e.left != nil {
			e.left()
		}
	}
	e.entries[path] = entry
	e.updates = append(e.updates, func() {
		entry.SetError(e.printer.Error(e.draft.errorAt(path)))
		copied := e.draft.good[sheet.Path{Part: path.Part, Row: path.Row, Key: f.DefaultFrom}]
		if f.DefaultFrom != "" && entry.PlaceHolder != copied {
			entry.SetPlaceHolder(copied)
		}
	})
	return entry
}

// whenEmpty is what a number stands for while it is left empty.
func (e *editor) whenEmpty(f sheet.Field, path sheet.Path) string {
	switch key := "sheet.empty." + f.Key; {
	case f.DefaultFrom != "" || f.Required:
		return ""
	case e.printer.Has(key) && (f.Rare || path.Part == sheet.ResourcesPart):
		return e.printer.T(key)
	case f.Rare:
		return ""
	}
	return cmp.Or(f.Default, "0")
}

// usualRow is about as many bytes as a row of notes holds.
const usualRow = 110

// proseEntry grows with its lines, up to a point.
func (e *editor) proseEntry(path sheet.Path) *widgets.Entry {
	entry, shown, least := widgets.NewMultiLineEntry(""), 0, 4
	entry.OnWheel = e.scroll
	if path.Part != "" {
		least = 1
	}
	e.updates = append(e.updates, func() {
		text := e.draft.form[path]
		rows := max(least, min(16, strings.Count(text, "\n")+1+len(text)/usualRow))
		if rows != shown {
			shown = rows
			entry.SetMinRowsVisible(rows)
		}
	})
	return entry
}

func (e *editor) choice(f sheet.Field, path sheet.Path) fyne.CanvasObject {
	values, now := slices.Clone(f.Choices(e.draft.table)), e.draft.form[path]
	if e.draft.mayBeEmpty(path) {
		values = slices.Insert(values, 0, "")
	}
	if !slices.Contains(values, now) { // As a row that the rulings no longer have.
		values = append(values, now)
	}
	labels := make([]string, len(values))
	for i, value := range values {
		switch label := e.printer.Value(f, value); {
		case value == "" && e.printer.Has("sheet.unset."+f.Key):
			labels[i] = e.printer.T("sheet.unset." + f.Key)
		case value == "":
			labels[i] = e.printer.T("value.none")
		case slices.Contains(labels, label):
			labels[i] = label + e.printer.T("join.aside", i+1)
		default:
			labels[i] = label
		}
	}
	return widgets.NewSelect(labels, slices.Index(values, now), func(i int) {
		e.draft.settle()
		e.set(path, values[i])
	})
}
