package wrapup

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"riposte/engine/campaign"
	"riposte/engine/sheet"
	"riposte/ui/internal/host"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

// newCard shows one character's values, each with the reason if it is refused.
func newCard(h *host.Host, m *model, s *survivor, edited func()) fyne.CanvasObject {
	rows := widgets.Column(4, container.NewBorder(nil, nil, widget.NewIcon(theme.SideIcon(s.Sheet.Side)), nil,
		widgets.NewText(s.Sheet.Name).Strong().Truncated()))
	reason := widgets.NewWrapped("").In(theme.Danger)
	schema := m.roster.Ruleset().Schema()
	check := func() {
		old := reason.Text
		reason.Text, reason.Hidden = "", true
		if faults := m.faults(s); len(faults) > 0 {
			reason.Text, reason.Hidden = h.T("join.label", h.Column(schema, faults[0].Path), h.Error(faults[0].Err)), false
		}
		if top := h.Window.Canvas().Overlays().Top(); top != nil && reason.Text != old {
			top.Refresh() // The dialog makes room for the reason.
		}
	}
	for i := range s.carries {
		rows.Add(newRow(h, schema, &s.carries[i], func() {
			edited()
			check()
		}))
	}
	rows.Add(reason)
	check()
	return widgets.NewCard(rows)
}

func newRow(h *host.Host, schema *sheet.Schema, carry *campaign.Carry, changed func()) fyne.CanvasObject {
	label, field := h.Slot(schema, carry.Slot)
	if carry.Part == sheet.ConditionsPart {
		return newConditionRow(h, carry, changed)
	}
	if field.Key == campaign.KeptKey || !field.Carried && !isNumber(field) {
		return newKeepRow(h, schema, carry, changed)
	}
	editor, set := newEditor(h, field, carry.To, func(text string) {
		carry.To = text
		changed()
	})
	was := widgets.NewText(h.Value(field, carry.Roster) + "  →").In(theme.Muted)
	row := container.NewBorder(nil, nil, nil, widgets.Row(10, was, widgets.Wide(170, editor)), widgets.NewText(label).Truncated())
	if !carry.Disputed() {
		return row
	}
	take := func(key, text string) fyne.CanvasObject {
		return widgets.NewButton(h.T(key, h.Value(field, text)), nil, func() { set(text) })
	}
	return widgets.Column(4, row, container.NewBorder(nil, nil, nil,
		container.NewCenter(widgets.Row(6, take("wrapup.take.roster", carry.Roster), take("wrapup.take.fight", carry.Fight))),
		widgets.NewWrapped(h.T("wrapup.disputed", h.Value(field, carry.Began))).In(theme.Warning)))
}

func isNumber(f sheet.Field) bool {
	return f.Kind == sheet.WholeField || f.Kind == sheet.DecimalField
}

// newKeepRow asks whether to keep a change that is taken whole, as of a name or of gear.
func newKeepRow(h *host.Host, schema *sheet.Schema, carry *campaign.Carry, changed func()) fyne.CanvasObject {
	offered := *carry
	offered.To = carry.Fight
	keep := widgets.NewCheck(h.T("life.keep"), carry.To == carry.Fight, func(on bool) {
		carry.To = carry.Roster
		if on {
			carry.To = carry.Fight
		}
		changed()
	})
	row := container.NewBorder(nil, nil, nil, widgets.Wide(170, keep), widgets.NewText(h.Describe(schema, offered)).Truncated())
	if !carry.Disputed() {
		return row
	}
	return widgets.Column(4, row, widgets.NewWrapped(h.T("life.disputed")).In(theme.Warning))
}

// newConditionRow asks whether a lasting condition is on the sheet after the fight.
func newConditionRow(h *host.Host, carry *campaign.Carry, changed func()) fyne.CanvasObject {
	label := carry.Row
	if k := carry.Condition; k != nil {
		label = h.Lasting(*k)
	}
	stays := widgets.NewCheck(h.T("sheet.condition_stays"), carry.To == "true", func(on bool) {
		carry.To = strconv.FormatBool(on)
		changed()
	})
	return container.NewBorder(nil, nil, nil, widgets.Wide(170, stays), widgets.NewText(label).In(theme.Warning).Truncated())
}

// newEditor returns a control for a field, and a way to set it as the GM would.
func newEditor(h *host.Host, field sheet.Field, text string, changed func(string)) (_ fyne.CanvasObject, set func(string)) {
	values := field.Values
	if field.Kind == sheet.FlagField {
		values = []string{strconv.FormatBool(false), strconv.FormatBool(true)}
	}
	if len(values) == 0 {
		entry := widgets.NewEntry("")
		entry.Text, entry.OnChanged = h.Value(field, text), changed
		return entry, func(text string) { entry.SetText(h.Value(field, text)) }
	}
	labels := make([]string, len(values))
	for i, value := range values {
		labels[i] = h.Value(field, value)
	}
	choice := widgets.NewSelect(labels, slices.Index(values, text), func(i int) { changed(values[i]) })
	return choice, func(text string) { choice.SetSelectedIndex(slices.Index(values, text)) }
}
