package hand

import (
	"slices"

	"riposte/engine/fight"
	"riposte/engine/ground"
	"riposte/engine/sheet"
	"riposte/ui/internal/table"
)

// layer is the dialog that types a fight's places anew.
type layer struct {
	Hand
	text string
	// apart sends the foes to the far end of a fight's first places.
	apart bool
}

// Places opens it.
func (h Hand) Places() {
	s := h.State()
	engaged := slices.ContainsFunc(s.Combatants, func(c fight.Combatant) bool { return len(c.Fights) > 0 })
	h.Open(&layer{Hand: h, text: s.Places.Typed(h.Tr.T), apart: !engaged})
}

func (d *layer) Page() table.Page {
	field := table.Field("places", "", 120, &d.text)
	field.Hint = d.Tr.T("ground.hint")
	var layouts []table.Control
	for _, layout := range ground.Layouts(d.Tr.T) {
		layouts = append(layouts, table.Action("layout."+layout.Name, "", layout.Name, func() { d.text = layout.Places.Typed(d.Tr.T) }))
	}
	page := table.Page{ID: "places", Title: d.Tr.T("field.places"), Focus: field.ID, Rows: []table.Row{table.Line(field), table.Line(layouts...)}}
	if len(d.State().Places) == 0 {
		page.Rows = append(page.Rows, table.Line(table.Flag("apart", d.Tr.T("ground.apart"), &d.apart)))
	}
	steps, after, err := d.steps()
	page.Ahead, page.Accept = after, table.Control{Text: d.Tr.T("action.apply"), Refusal: d.Tr.Error(err), Press: func() { d.Do(steps...) }}
	if err != nil {
		page.Rows = append(page.Rows, table.Say(table.Warning, page.Accept.Refusal))
	}
	return page
}

// steps returns those that lay the typed line, and what they would leave.
func (d *layer) steps() (steps []fight.Step, after *fight.State, _ error) {
	s := d.State()
	line, err := ground.Parse(d.text)
	if err != nil || line.Equal(s.Places) {
		return nil, nil, err
	}
	steps = []fight.Step{fight.Lay{Places: line}}
	var foes []string
	for i := range s.Combatants {
		if c := &s.Combatants[i]; c.Side != sheet.PC && c.Stands() && line.Index(c.Place) == ground.Nowhere {
			foes = append(foes, c.Name)
		}
	}
	if d.apart && len(s.Places) == 0 && len(line) > 1 && foes != nil {
		steps = append(steps, fight.Put{Actors: foes, To: line[len(line)-1].Name})
	}
	scratch := &fight.Play{State: s.Clone()}
	for _, step := range steps {
		if err := step.Apply(scratch); err != nil {
			return nil, nil, err
		}
	}
	return steps, scratch.State, nil
}
