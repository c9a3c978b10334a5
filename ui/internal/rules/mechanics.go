package rules

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"riposte/engine/dice"
	"riposte/engine/effect"
	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/typed"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

// mechanic returns the one with this key. Its presets follow the switches.
func (e editor) mechanic(key string) fight.Mechanic {
	all := fight.MechanicsOf(e.rules, e.rulings)
	return all[slices.IndexFunc(all, func(m fight.Mechanic) bool { return m.Key == key })]
}

// withMechanic returns the rulings under a valid form. What a switch can say is left to that switch.
func (e editor) withMechanic(key string, form fight.MechanicForm) fight.Rulings {
	for _, s := range e.rules.Switches() {
		if s.Key != e.mechanic(key).Replaces {
			continue
		}
		for _, value := range s.Values {
			switched := editor{rules: e.rules, rulings: e.rulings.With(s, value)}
			if m := switched.mechanic(key); m.PresetOf(form) == m.Presets[0].Key {
				e = switched
				break
			}
		}
	}
	rulings, _ := e.mechanic(key).With(e.rulings, form) // Rulings that were checked can be read.
	return rulings
}

// mechanicDraft is a mechanic as it is typed, which outlasts the fields.
type mechanicDraft struct {
	// form may be wrong; saved is the campaign's, as last seen.
	form, saved fight.MechanicForm
}

// mechanicView edits one of the ways in which a table rolls.
type mechanicView struct {
	*page
	*mechanicDraft
	mechanic fight.Mechanic
	content  *fyne.Container
	presets  []string
	choice   *widgets.Select
	about    *widgets.Text
	entries  map[string]*widgets.Entry
	checks   map[string]*widgets.Check
	marked   *widgets.Marked
	fault    *widgets.Text
	example  *exampleView
	// filling is set while the fields are written to, and saving while the campaign is.
	filling, saving bool
}

func newMechanicView(p *page, m fight.Mechanic) *mechanicView {
	if p.drafts[m.Key] == nil {
		p.drafts[m.Key] = &mechanicDraft{}
	}
	v := &mechanicView{
		page: p, mechanicDraft: p.drafts[m.Key], mechanic: m, marked: widgets.NewMarked(),
		entries: map[string]*widgets.Entry{}, checks: map[string]*widgets.Check{},
		about: widgets.NewWrapped(""), fault: widgets.NewWrapped("").In(theme.Danger),
	}
	v.example = newExampleView(p, m, v.try)
	var labels []string
	for _, preset := range m.Presets {
		v.presets = append(v.presets, preset.Key)
		labels = append(labels, p.T(m.Label+".preset."+preset.Key))
	}
	v.choice = widgets.NewSelect(append(labels, p.T("rules.dice.own")), 0, v.choose)
	fields, flags := container.New(layout.NewFormLayout()), widgets.Column(0)
	for _, f := range m.Fields {
		if f.Flag {
			flags.Add(v.check(f))
		} else {
			fields.Add(widgets.NewMuted(p.T(m.Label + "." + f.Key)))
			fields.Add(widgets.PassWheel(v.entry(f), p.scrollDice))
		}
	}
	head := widgets.Flow(8, widgets.NewText(p.T(m.Label)).Strong(), v.choice)
	v.content = widgets.Column(5, head, v.about, fields, flags, v.marked.View, v.fault, v.example.content)
	if v.form != nil {
		v.fill()
	}
	return v
}

func (v *mechanicView) entry(f fight.MechanicField) *widgets.Entry {
	entry := widgets.NewEntry("")
	entry.Saves = true
	entry.OnChanged = func(text string) { v.set(f.Key, v.keyed(f, text)) }
	entry.OnFocus = func() { v.explain(f) }
	entry.OnBlur = v.Flush
	v.entries[f.Key] = entry
	return entry
}

// keyed puts a formula's names for those typed in the window's language.
func (v *mechanicView) keyed(f fight.MechanicField, text string) string {
	return effect.Word.ReplaceAllStringFunc(text, func(word string) string {
		for _, name := range f.Names {
			if typed.Fold(v.T("mechanic.word."+name)) == typed.Fold(word) {
				return name
			}
		}
		return word
	})
}

func (v *mechanicView) check(f fight.MechanicField) *widgets.Check {
	v.checks[f.Key] = widgets.NewCheck(v.T(v.mechanic.Label+"."+f.Key), false, func(on bool) {
		text := ""
		if on {
			text = "true"
		}
		v.explain(f)
		v.set(f.Key, text)
	})
	return v.checks[f.Key]
}

// explain says what a field is for, and the names that it may use.
func (v *mechanicView) explain(f fight.MechanicField) {
	help := v.T(v.mechanic.Label + "." + f.Key + ".about")
	var names []string
	for _, name := range f.Names {
		meaning := v.T("join.aside", v.T("mechanic.name."+name))
		if key := "mechanic.word." + name; v.Has(key) && v.T(key) != name {
			name += "/" + v.T(key)
		}
		names = append(names, name+meaning)
	}
	if names != nil {
		help += v.T("join.sentence") + v.T("rules.dice.names", v.JoinList(names))
	}
	v.diceHelp.Say(help)
	v.side.tabs.Refresh()
}

// choose takes a preset. The last choice, the table's own, starts from what is there.
func (v *mechanicView) choose(i int) {
	if i == len(v.presets) {
		v.Window.Canvas().Focus(v.entries[v.mechanic.Fields[0].Key])
		return
	}
	at := slices.IndexFunc(v.mechanic.Presets, func(p fight.Preset) bool { return p.Key == v.presets[i] })
	v.form = maps.Clone(v.mechanic.Presets[at].Form)
	v.fill()
	v.saveSoon()
	v.Flush()
}

func (v *mechanicView) set(key, text string) {
	if !v.filling {
		v.form[key] = text
		v.try()
		v.saveSoon()
	}
}

// saveSoon saves the form if it is valid. One that is not stays as typed, and the window says "Not saved".
func (v *mechanicView) saveSoon() {
	key, form := v.mechanic.Key, maps.Clone(v.form)
	_, err := v.mechanic.Try(form)
	field, cause := v.faultyField(err)
	v.refuse("mechanic "+key, problem.At(cause, "sheet.at", v.T(v.mechanic.Label+"."+field)))
	v.SaveSoon("mechanic "+key, func() {
		if err == nil {
			v.saving = true
			v.change(func(e editor) fight.Rulings { return e.withMechanic(key, form) })
			v.saving = false
		}
	})
}

// refresh leaves what is being typed, unless the mechanic was changed elsewhere, as by undo.
func (v *mechanicView) refresh(e editor) {
	v.mechanic = e.mechanic(v.mechanic.Key)
	now, _ := v.mechanic.Form(e.rulings)
	if maps.Equal(now, v.saved) {
		return
	}
	v.saved = now
	if !v.saving {
		v.form = maps.Clone(now)
		v.refuse("mechanic "+v.mechanic.Key, nil)
		v.fill()
	}
}

func (v *mechanicView) fill() {
	v.filling = true
	for key, entry := range v.entries {
		entry.SetText(v.form[key])
	}
	for key, check := range v.checks {
		check.SetChecked(v.form[key] != "")
	}
	v.filling = false
	v.try()
}

// try shows what the form is, and either its example or its fault.
func (v *mechanicView) try() {
	label := v.mechanic.Label
	v.choice.Selected, v.about.Text = v.T("rules.dice.own"), v.T(label+".about")
	if preset := v.mechanic.PresetOf(v.form); preset != "" {
		v.choice.Selected, v.about.Text = v.T(label+".preset."+preset), v.T(label+".preset."+preset+".about")
	}
	_, err := v.mechanic.Try(v.form)
	v.showFault(err)
	v.example.content.Hidden = err != nil
	if err == nil {
		v.example.show(v.mechanic, v.form)
	}
	v.choice.Refresh()
	v.about.Refresh()
	v.fitDice()
}

// faultyField parts an error from the key of its field, which the GM knows by its label.
func (v *mechanicView) faultyField(err error) (key string, cause error) {
	var fault *problem.Error
	if errors.As(err, &fault) && fault.Code == "at_key" {
		return fault.Args[0], fault.Cause
	}
	return v.mechanic.Fields[0].Key, err
}

func (v *mechanicView) showFault(err error) {
	key, err := v.faultyField(err)
	v.marked.View.Hide()
	if from, to, placed := dice.Place(err); placed {
		v.marked.Mark(strings.TrimSpace(v.form[key]), from, to)
		err = errors.Unwrap(err) // The mark says where.
	}
	for other, entry := range v.entries {
		if other == key {
			entry.SetError(v.Error(err))
		} else {
			entry.SetError("")
		}
	}
	v.fault.Hidden = err == nil
	v.fault.SetText(v.T("join.label", v.T(v.mechanic.Label+"."+key), v.Error(err)))
}

func (p *page) scrollDice(turn *fyne.ScrollEvent) { p.diceTab.Scrolled(turn) }

// fitDice makes room for texts that have grown or gone.
func (p *page) fitDice() {
	widgets.FitHeight(p.diceTab.Content, p.diceTab.Size().Width)
	p.diceTab.Refresh()
}
