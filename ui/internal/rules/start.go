package rules

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"riposte/assets/locale"
	"riposte/engine/fight"
	"riposte/storage/report/reference"
	"riposte/ui/internal/widgets"
)

// Start asks for the few rulings that a new campaign should settle at once.
type Start struct {
	View *fyne.Container

	*locale.Printer
	editor editor
	// resized runs when the view may need another height.
	resized func()
}

// NewStart returns the questions for a system, which may have none.
func NewStart(window fyne.Window, p *locale.Printer, rs fight.Ruleset, resized func()) *Start {
	s := &Start{View: widgets.Column(8), Printer: p, editor: editor{rules: rs}, resized: resized}
	if presets := Presets(p, rs); presets != nil {
		s.View.Add(s.gameChoice(window, presets))
	}
	for i, m := range fight.MechanicsOf(rs, fight.Rulings{}) {
		if i == 0 {
			s.View.Add(widgets.NewWrapped(p.T("rules.start.guess", p.T("system."+rs.Key()))))
			s.View.Add(s.presets(m))
		} else {
			s.View.Add(s.lesserPresets(m))
		}
	}
	return s
}

// Rulings returns what has been chosen.
func (s *Start) Rulings() fight.Rulings { return s.editor.rulings }

// presets shows them all, each in words and with a worked roll.
func (s *Start) presets(m fight.Mechanic) fyne.CanvasObject {
	grid := container.NewGridWithColumns(2)
	var radios []*widget.RadioGroup
	for i, preset := range m.Presets {
		key := m.Label + ".preset." + preset.Key
		radio := widget.NewRadioGroup([]string{s.T(key)}, nil)
		radio.Required = true
		if i == 0 {
			radio.Selected = s.T(key)
		}
		radio.OnChanged = func(string) {
			s.editor.rulings = s.editor.withMechanic(m.Key, preset.Form)
			for _, other := range radios {
				if other != radio {
					other.Selected = ""
					other.Refresh()
				}
			}
		}
		radios = append(radios, radio)
		words := widgets.Column(2, widgets.NewWrapped(s.T(key+".about")), widgets.NewMuted(reference.Worked(s.Printer, m, preset.Form)).Wrapped())
		card := widgets.Column(0, radio, container.New(layout.NewCustomPaddedLayout(0, 8, 8, 8), words))
		grid.Add(widgets.NewInset(card))
	}
	return grid
}

// lesserPresets words only the one that is chosen.
func (s *Start) lesserPresets(m fight.Mechanic) fyne.CanvasObject {
	label := func(preset fight.Preset) string { return s.T(m.Label + ".preset." + preset.Key) }
	words := func(preset fight.Preset) string {
		return s.T(m.Label+".preset."+preset.Key+".about") + s.T("join.sentence") + reference.Worked(s.Printer, m, preset.Form)
	}
	about := widgets.NewMuted(words(m.Presets[0])).Wrapped()
	answer := widgets.SelectOf(m.Presets, 0, label, func(preset fight.Preset) {
		s.editor.rulings = s.editor.withMechanic(m.Key, preset.Form)
		about.SetText(words(preset))
		s.resized()
	})
	return widgets.Column(2, container.NewBorder(nil, nil, widgets.Wide(170, widgets.NewText(s.T(m.Label)).Strong()), nil, answer), about)
}
