package encounters

import (
	"strconv"

	"fyne.io/fyne/v2"
	icons "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

// stepper is a count between a minus and a plus.
type stepper struct {
	widget.BaseWidget
	count       *widgets.Text
	fewer, more *widgets.Button
	step        func(by int)
}

func newStepper() *stepper {
	s := &stepper{count: widgets.NewHeading("").Centred()}
	s.fewer = widgets.NewButton("", icons.ContentRemoveIcon(), func() { s.step(-1) })
	s.more = widgets.NewButton("", icons.ContentAddIcon(), func() { s.step(1) })
	s.ExtendBaseWidget(s)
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

func (s *stepper) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(widgets.Row(2, s.fewer, widgets.Wide(32, s.count), s.more))
}
