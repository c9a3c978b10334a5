package sheetview

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"riposte/engine/effect"
	"riposte/engine/sheet"
	"riposte/engine/typed"
	"riposte/engine/valid"
	"riposte/ui/internal/widgets"
)

func (d *draft) resources() *sheet.Part { return d.schema.Part(sheet.ResourcesPart) }

// resourceNames lists the names that a cost can pick from.
func (d *draft) resourceNames() (names []string) {
	for _, r := range d.sheet.Resources {
		names = append(names, r.Name)
	}
	return names
}

// relink returns a form in which what names a resource or a weapon names another instead, or else none.
func (d *draft) relink(form sheet.Form, part, from, to string) sheet.Form {
	form, from, to = maps.Clone(form), strings.TrimSpace(from), strings.TrimSpace(to)
	for path, text := range form {
		if text == "" || path.Part == "" {
			continue
		}
		if f, _ := d.schema.Field(path); f.Kind == sheet.EffectsField {
			form[path] = string(effect.NewList(relinked(effect.List(text).Copy(), part, from, to)...))
		} else if f.NamesResource && part == sheet.ResourcesPart && strings.TrimSpace(text) == from {
			form[path] = to
		}
	}
	return form
}

// relinked is relink for effects. Those that would name nothing go.
func relinked(list []effect.Effect, part, from, to string) (kept []effect.Effect) {
	for _, e := range list {
		for outcome, branch := range e.Then {
			if e.Then[outcome] = relinked(branch, part, from, to); e.Then[outcome] == nil {
				delete(e.Then, outcome)
			}
		}
		name := map[string]*string{sheet.ResourcesPart: &e.Resource, sheet.WeaponsPart: &e.Weapon}[part]
		if name != nil && *name != "" && *name == from {
			if *name = to; to == "" {
				continue
			}
		}
		kept = append(kept, e)
	}
	return kept
}

// rename is set for the name of a resource or a weapon, which takes along all that uses it. Under
// a name that is refused, they stay with the last good one.
func (d *draft) rename(path sheet.Path, text string) {
	form := maps.Clone(d.form)
	form[path] = text
	taken := d.resourceNames()
	if path.Part == sheet.WeaponsPart {
		taken = d.schema.WeaponNames(&d.sheet)
	}
	if name := strings.TrimSpace(text); name != "" && !slices.Contains(taken, name) {
		linked := d.relink(form, path.Part, d.good[path], text)
		if _, errs := d.schema.Build(linked, d.table); !slices.ContainsFunc(errs, func(e sheet.FieldError) bool { return e.Path == path }) {
			form = linked
		}
	}
	d.judge(form, d.good)
}

// resourceChoice picks among the sheet's resources, and follows their names as they are typed.
func (e *editor) resourceChoice(path sheet.Path) fyne.CanvasObject {
	holder := container.NewStack()
	var shown []string
	e.updates = append(e.updates, func() {
		names := append([]string{""}, e.draft.resourceNames()...)
		if slices.Equal(names, shown) {
			return
		}
		shown = names
		labels := append([]string{e.printer.T("value.none")}, names[1:]...)
		if len(names) == 1 {
			labels[0] = e.printer.T("sheet.no_resource")
		}
		widgets.Replace(holder, widgets.NewSelect(labels, slices.Index(names, e.draft.form[path]), func(i int) {
			e.draft.settle()
			e.set(path, names[i])
		}))
	})
	return holder
}

var gaugeText = regexp.MustCompile(`^(\d{1,6}) ?/ ?(\d{1,6})$`)

// resourceOffer is a button that makes a resource of an extra field such as "MP 6/6".
func (e *editor) resourceOffer(extras *sheet.Part, row int) fyne.CanvasObject {
	d := e.draft
	read := func() (name string, numbers []string) {
		text := strings.TrimSpace(d.form[extras.Path(row, "value")])
		if len(text) > valid.MaxName {
			return "", nil
		}
		return strings.TrimSpace(d.good[extras.Path(row, "name")]), gaugeText.FindStringSubmatch(typed.Narrow(text))
	}
	offer := container.NewHBox(widgets.NewButton(e.printer.T("sheet.make_resource"), nil, func() {
		name, numbers := read()
		d.removeRow(extras, row)
		d.addRowWith(e.printer, d.resources(), map[string]string{"name": name, "value": numbers[1], "max": numbers[2]})
		e.restructure()
	}))
	e.updates = append(e.updates, func() {
		name, numbers := read()
		offer.Hidden = numbers == nil || d.sheet.Resource(name) != nil || len(d.sheet.Resources) >= d.resources().Most
	})
	return offer
}
