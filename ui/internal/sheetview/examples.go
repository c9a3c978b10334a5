package sheetview

import (
	"slices"

	"fyne.io/fyne/v2"

	"riposte/engine/sheet"
	"riposte/ui/internal/widgets"
)

// exampleOffer names each example by its weapons.
func (e *editor) exampleOffer() fyne.CanvasObject {
	offer := widgets.Flow(4, widgets.Pad(6, 4, widgets.NewMuted(e.printer.T("sheet.examples"))))
	for _, example := range e.examples {
		label := e.printer.JoinList(e.draft.schema.WeaponNames(&example))
		offer.Add(widgets.NewButton(label, nil, func() { e.startFrom(example) }))
	}
	offer.Hidden = len(e.examples) == 0
	return offer
}

// startFrom takes an example's numbers and gear, and leaves the keyboard on the first of them.
func (e *editor) startFrom(example sheet.Sheet) {
	d := e.draft
	s := d.sheet
	s.Stats, s.Fields, s.HP, s.MaxHP = example.Stats, example.Fields, example.HP, example.MaxHP
	s.Resources = slices.DeleteFunc(slices.Clone(s.Resources), func(r sheet.Resource) bool { return d.schema.Shoots(&d.sheet, r.Name) })
	for _, r := range example.Resources {
		if s.Resource(r.Name) == nil && d.schema.Shoots(&example, r.Name) {
			s.Resources = append(s.Resources, r)
		}
	}
	d.judge(d.schema.Form(s), d.good)
	d.followDefaults()
	e.leave(nil)
	e.writings = nil
	e.restructure()
	e.focus(hpPath)
}
