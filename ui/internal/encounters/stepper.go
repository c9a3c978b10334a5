package encounters

import (
	"strconv"

	icons "fyne.io/fyne/v2/theme"

	"riposte/assets/locale"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

// stepper is a count between a minus and a plus, and for copies whether they act together.
type stepper struct {
	widgets.Compound
	count       *widgets.Text
	fewer, more *widgets.Button
	step        func(by int)
	together    *widgets.Check
}

func newStepper(p *locale.Printer) *stepper {
	s := &stepper{count: widgets.NewHeading("").Centred()}
	s.fewer = widgets.NewButton("", icons.ContentRemoveIcon(), func() { s.step(-1) })
	s.more = widgets.NewButton("", icons.ContentAddIcon(), func() { s.step(1) })
	s.together = widgets.NewCheck(p.T("encounters.together"), false, nil)
	s.together.Hidden = true
	s.Hold(s, widgets.Row(2, s.together, s.fewer, widgets.Wide(32, s.count), s.more))
	return s
}

func (s *stepper) set(count int, step func(by int)) {
	s.step = step
	if s.count.Color = theme.Accent; count == 0 {
		s.count.Color = theme.Muted
	}
	s.count.SetText(strconv.Itoa(count))
	s.fewer.SetEnabled(count > 0)
}

// offerGroup shows whether copies act together, where there are several or a group to join.
func (s *stepper) offerGroup(copies bool, count int, together bool, changed func(bool)) {
	s.together.Hidden = !copies || count < 2 && !together
	s.together.Checked, s.together.OnChanged = together, changed
	s.Refresh()
}
