package sheetview

import (
	"slices"

	"fyne.io/fyne/v2"
	icons "fyne.io/fyne/v2/theme"

	"riposte/engine/sheet"
	"riposte/ui/internal/widgets"
)

// foremost lists the fields that a row of these parts always shows. Elsewhere
// they are those that are not Rare.
var foremost = map[string][]string{
	sheet.AbilitiesPart:  {"name", "uses", "cost"},
	sheet.ConditionsPart: {"name", "modifier", "damage", "healing"},
}

// isOccasional reports whether a part takes no box until it has a row.
func isOccasional(part *sheet.Part) bool {
	return part.Column == sheet.ResourcesPart || foremost[part.Column] != nil
}

// isRare reports whether a part is not even offered by a button of its own until it has a row.
func isRare(part *sheet.Part) bool {
	return part.Column == sheet.ResistsPart || part.Column == sheet.TriggersPart || part.Column == sheet.ExtrasPart
}

// inSight reports whether a field shows while its box or its row is folded.
func (e *editor) inSight(f sheet.Field, path sheet.Path) bool {
	d := e.draft
	switch keys, listed := foremost[path.Part]; {
	case d.errorAt(path) != nil:
		return true
	case isPayment(f) && len(d.sheet.Resources) == 0:
		return false
	case listed: // An ability's sentence tells the rest.
		return slices.Contains(keys, f.Key) || path.Part != sheet.AbilitiesPart && d.form[path] != f.Default
	}
	return !f.Rare || d.form[path] != "" && d.form[path] != "false"
}

// fold returns the fields to show of a box or a row, and the button that shows
// or hides the rest, which is hidden if there are none.
func (e *editor) fold(fields []sheet.Field, at func(key string) sheet.Path) ([]sheet.Field, fyne.CanvasObject) {
	var shown, rest []sheet.Field
	for _, f := range fields {
		switch path := at(f.Key); {
		case IsWritten(path.Part, f):
		case e.inSight(f, path):
			shown = append(shown, f)
		default:
			rest = append(rest, f)
		}
	}
	id := at(fields[0].Key)
	if e.unfolded[id] {
		shown = append(shown, rest...)
	}
	toggle := e.folder(id)
	toggle.Hidden = len(rest) == 0 && id.Part != sheet.WeaponsPart
	return shown, toggle
}

func (e *editor) folder(id sheet.Path) *widgets.Button {
	label, icon := "sheet.more", icons.MenuDropDownIcon()
	if e.unfolded[id] {
		label, icon = "sheet.less", icons.MenuDropUpIcon()
	}
	return widgets.NewButton(e.printer.T(label), icon, func() { e.unfold(id, !e.unfolded[id]) }).Quiet()
}

func (e *editor) unfold(id sheet.Path, open bool) {
	if e.unfolded == nil {
		e.unfolded = map[sheet.Path]bool{}
	}
	e.unfolded[id] = open
	e.build()
}

// isUntouched reports whether a box is the one about the table, and neither holds anything nor was asked for.
func (e *editor) isUntouched(group []sheet.Field) bool {
	return group[0].Group == "table" && !e.unfolded[sheet.Path{Key: group[0].Key}] && !slices.ContainsFunc(group, func(f sheet.Field) bool {
		return e.inSight(f.Seldom(), sheet.Path{Key: f.Key})
	})
}
