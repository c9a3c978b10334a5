package sheetview

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"riposte/engine/sheet"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

// head is the portrait, the name and side, and the derived values.
func (e *editor) head(fields []sheet.Field) fyne.CanvasObject {
	at := func(key string) sheet.Path { return sheet.Path{Key: key} }
	rest := widgets.Row(8)
	name := e.field(fields[0], at(fields[0].Key))
	for _, f := range fields[1:] {
		rest.Add(e.field(f, at(f.Key)))
	}
	e.entries[namePath].TextStyle.Bold = true
	values := widgets.Column(8, container.NewBorder(nil, nil, nil, rest, name), e.reasons(fields, at), e.derived())
	if e.portrait == nil {
		return widgets.NewCard(values)
	}
	// The portrait is first, so that Tab goes from the name on to the numbers.
	portrait := container.New(gutter, container.NewVBox(e.portrait()))
	return widgets.NewCard(container.New(layout.NewBorderLayout(nil, nil, portrait, nil), portrait, values))
}

// derived shows the values that follow from the others, such as targets.
func (e *editor) derived() fyne.CanvasObject {
	tiles := widgets.Flow(6)
	var shown []sheet.Derived
	e.updates = append(e.updates, func() {
		now := e.draft.schema.Derived(e.draft.sheet)
		if slices.Equal(now, shown) {
			return
		}
		shown, tiles.Objects = now, nil
		for _, d := range now {
			tile := widgets.Row(6, widgets.NewMuted(e.printer.Derived(d)), widgets.NewHeading(strconv.Itoa(d.Value)).In(theme.Accent))
			tiles.Objects = append(tiles.Objects, widgets.NewInset(widgets.Pad(3, 9, tile)))
		}
		tiles.Refresh()
	})
	return tiles
}

func (e *editor) group(fields []sheet.Field) fyne.CanvasObject {
	at := func(key string) sheet.Path { return sheet.Path{Key: key} }
	shown, toggle := e.fold(fields, at)
	return widgets.NewPanel(e.printer.T("group."+fields[0].Group), e.fields(shown, fields, at, toggle))
}

// isMaximum reports whether a field bounds the one that it copies. A resource's value copies its maximum instead.
func isMaximum(f sheet.Field, path sheet.Path) bool {
	return f.DefaultFrom != "" && path.Part != sheet.ResourcesPart
}

// fields lays out some values and the button that folds others, then their
// bars, then the reasons for any of all that are refused.
func (e *editor) fields(fields, all []sheet.Field, at func(key string) sheet.Path, toggle fyne.CanvasObject) fyne.CanvasObject {
	short, gauges := widgets.Flow(8), container.NewGridWithRows(1)
	column := widgets.Column(6, short)
	for _, f := range fields {
		if isProse(f) {
			column.Add(e.field(f, at(f.Key)))
		} else {
			short.Add(e.field(f, at(f.Key)))
		}
		if isMaximum(f, at(f.Key)) {
			gauges.Add(e.gauge(at(f.DefaultFrom), at(f.Key)))
		}
	}
	if toggle.Visible() {
		short.Add(widgets.Column(0, layout.NewSpacer(), toggle))
	}
	short.Hidden, gauges.Hidden = len(short.Objects) == 0, len(gauges.Objects) == 0
	column.Add(gauges)
	for _, f := range fields {
		if isMaximum(f, at(f.Key)) {
			column.Add(e.excess(at(f.DefaultFrom), at(f.Key)))
		}
	}
	column.Add(e.explanation(fields, at))
	column.Add(e.reasons(all, at))
	column.Add(e.cautions(all, at))
	return column
}

// gauge draws a value against its maximum: HP, wind, or a shield's wear.
func (e *editor) gauge(now, most sheet.Path) fyne.CanvasObject {
	bar := widgets.NewHPBar()
	e.updates = append(e.updates, func() {
		bar.Set(e.draft.tenths(now), e.draft.tenths(most)) // With no maximum, the bar is full.
	})
	return container.NewBorder(nil, nil, widgets.NewMuted(e.printer.FullField(e.draft.schema, now)), nil, container.New(gutter, bar))
}

// excess warns of a value above its maximum, which the rules allow, and offers to lower it.
func (e *editor) excess(now, most sheet.Path) fyne.CanvasObject {
	d := e.draft
	text := widgets.NewMuted("").Wrapped().In(theme.Warning)
	lower := widgets.NewButton("", nil, func() {
		d.settle()
		e.entries[now].SetText(e.entries[most].Text)
	})
	box := container.NewBorder(nil, nil, nil, container.NewCenter(lower), text)
	e.updates = append(e.updates, func() {
		box.Hidden = strings.TrimSpace(d.good[most]) == "" || d.errorAt(most) != nil || d.tenths(now) <= d.tenths(most)
		if !box.Hidden {
			text.Text = e.printer.T("sheet.above_maximum", e.printer.Field(d.schema, now))
			lower.Text = e.printer.T("sheet.lower_to", e.entries[most].Text)
			box.Refresh()
		}
	})
	return box
}

// reasons stands beneath a set of fields, since one is too narrow for a sentence.
func (e *editor) reasons(fields []sheet.Field, at func(key string) sheet.Path) fyne.CanvasObject {
	text := widgets.NewMuted("").Wrapped().In(theme.Danger)
	e.updates = append(e.updates, func() {
		var lines []string
		for _, f := range fields {
			if err := e.draft.errorAt(at(f.Key)); err != nil {
				lines = append(lines, e.printer.T("join.label", e.printer.Field(e.draft.schema, at(f.Key)), e.printer.Error(err)))
			}
		}
		text.Hidden = len(lines) == 0
		text.SetText(strings.Join(lines, "\n"))
	})
	return text
}

// cautions warns of values that are valid, but perhaps not what was meant.
func (e *editor) cautions(fields []sheet.Field, at func(key string) sheet.Path) fyne.CanvasObject {
	text := widgets.NewMuted("").Wrapped().In(theme.Warning)
	e.updates = append(e.updates, func() {
		lines := e.printer.Cautions(e.draft.cautions, func(field string) bool {
			return slices.ContainsFunc(fields, func(f sheet.Field) bool { return at(f.Key).String() == field })
		})
		text.Hidden = len(lines) == 0
		text.SetText(strings.Join(lines, "\n"))
	})
	return text
}
