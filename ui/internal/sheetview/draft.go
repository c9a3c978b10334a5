package sheetview

import (
	"maps"
	"slices"

	"riposte/assets/locale"
	"riposte/engine/dice"
	"riposte/engine/effect"
	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/typed"
)

// draft is a sheet while it is being typed: the texts, which may be wrong,
// and the nearest sheet that is right.
type draft struct {
	rules   fight.Ruleset
	rulings fight.Rulings
	schema  *sheet.Schema
	table   []sheet.TableRow
	form    sheet.Form
	// good is form with each bad text at its last good one; sheet is made of it.
	good  sheet.Form
	sheet sheet.Sheet
	errs  []sheet.FieldError
	// cautions are the doubts about sheet.
	cautions []sheet.Caution
	// before is good as it was when the typing in one field began.
	typing sheet.Path
	before sheet.Form
	// unhurt is set on a new sheet until its HP are typed. They follow its maximum meanwhile.
	unhurt bool
}

var hpPath, maxHPPath = sheet.Path{Key: "hp"}, sheet.Path{Key: "max_hp"}

// newDraft takes a ruleset that is bound to the rulings.
func newDraft(rs fight.Ruleset, rulings fight.Rulings, s sheet.Sheet) *draft {
	schema, table := rs.Schema(), rulings.Rows(rs)
	form := schema.Form(s)
	_, errs := schema.Build(form, table)
	return &draft{rules: rs, rulings: rulings, schema: schema, table: table, form: form, good: form, sheet: s, errs: errs, cautions: schema.Cautions(s)}
}

// Blank returns a new character's sheet, which is valid as it stands.
func Blank(rs fight.Ruleset, name string, side sheet.Side) sheet.Sheet {
	form := sheet.Form{namePath: name, {Key: "side"}: string(side), hpPath: "10"}
	for _, f := range rs.Schema().Fields {
		if path := (sheet.Path{Key: f.Key}); f.Required && form[path] == "" {
			form[path] = "1"
		}
	}
	sheet, _ := rs.Schema().Build(form, rs.Tables()) // A test holds this for every system.
	return sheet
}

// followDefaults empties the fields that copy another, so that in a new sheet
// the maximum follows the HP as they are typed.
func (d *draft) followDefaults() {
	d.form = maps.Clone(d.form)
	for path := range d.form {
		if f, _ := d.schema.Field(path); isMaximum(f, path) {
			d.form[path] = ""
		}
	}
	d.good, d.unhurt = d.form, true
}

// set takes a field's text. A bad one brings back the value from before the
// typing began, and not the 2 on the way to "2o". Prose keeps what was good of it.
func (d *draft) set(path sheet.Path, text string) {
	if (path.Part == sheet.ResourcesPart || path.Part == sheet.WeaponsPart) && path.Key == namePath.Key {
		d.rename(path, text)
		return
	}
	if f, _ := d.schema.Field(path); path != d.typing || isProse(f) {
		d.before = d.good
	}
	if f, _ := d.schema.Field(path); f.Carried && f.Kind == sheet.WholeField {
		text = dice.Summed(text)
	}
	form := maps.Clone(d.form)
	form[path] = text
	d.unhurt = d.unhurt && path != hpPath
	if d.unhurt && path == maxHPPath {
		if _, err := typed.Whole(text); err == nil {
			form[hpPath] = text
		}
	}
	d.judge(form, d.before)
	d.typing = path
}

// setAll takes several texts that belong together.
func (d *draft) setAll(texts sheet.Form) {
	form := maps.Clone(d.form)
	maps.Copy(form, texts)
	d.judge(form, d.good)
}

// take makes the changes from one form to another, and leaves alone what is half typed elsewhere.
func (d *draft) take(before, after sheet.Form) {
	maps.DeleteFunc(after, func(path sheet.Path, text string) bool { old, held := before[path]; return held && old == text })
	d.setAll(after)
}

// settle makes what has been typed so far the value to fall back on.
func (d *draft) settle() { d.typing = sheet.Path{} }

// judge takes a form, and saves what it can of it: one bad value does not
// hold back the edits to other fields.
func (d *draft) judge(form, fallback sheet.Form) {
	d.settle()
	d.form, d.good = form, fallback
	sheet, errs := d.schema.Build(form, d.table)
	d.errs = errs
	for candidate := maps.Clone(form); ; sheet, errs = d.schema.Build(candidate, d.table) {
		if len(errs) == 0 {
			d.good = candidate
			break
		}
		if !revert(candidate, fallback, errs) {
			if sheet, errs = d.schema.Build(fallback, d.table); len(errs) > 0 {
				return
			}
			break
		}
	}
	sheet.Portrait, sheet.Origin, sheet.CopyOf = d.sheet.Portrait, d.sheet.Origin, d.sheet.CopyOf
	d.schema.KeepFormer(&sheet, d.sheet)
	d.sheet, d.cautions = sheet, d.schema.Cautions(sheet)
}

func revert(form, to sheet.Form, errs []sheet.FieldError) (changed bool) {
	for _, e := range errs {
		if form[e.Path] != to[e.Path] {
			form[e.Path], changed = to[e.Path], true
		}
	}
	return changed
}

func (d *draft) errorAt(path sheet.Path) error {
	if i := slices.IndexFunc(d.errs, func(e sheet.FieldError) bool { return e.Path == path }); i >= 0 {
		return d.errs[i].Err
	}
	return nil
}

// tenths reads a number's good text; an empty one counts as 0.
func (d *draft) tenths(path sheet.Path) int {
	n, _ := sheet.ParseTenths(d.good[path])
	return int(n)
}

// refusal returns the first bad value's reason, under its label, or nil.
func (d *draft) refusal(p *locale.Printer) error {
	if len(d.errs) == 0 {
		return nil
	}
	return problem.At(d.errs[0].Err, "sheet.at", p.Column(d.schema, d.errs[0].Path))
}

func (d *draft) rows(part *sheet.Part) (n int) {
	for ; n < part.Most; n++ {
		if _, ok := d.form[part.Path(n, part.Fields[0].Key)]; !ok {
			break
		}
	}
	return n
}

// addRow appends a row that is valid as it stands.
func (d *draft) addRow(p *locale.Printer, part *sheet.Part) { d.addRowWith(p, part, nil) }

// addRowWith is addRow with some good values, by their keys.
func (d *draft) addRowWith(p *locale.Printer, part *sheet.Part, given map[string]string) {
	row := d.rows(part)
	form, good := maps.Clone(d.form), maps.Clone(d.good)
	for _, f := range part.Fields {
		text := f.Default
		switch {
		case given[f.Key] != "":
			text = given[f.Key]
		case f.Rare:
		case part.Column == sheet.ResistsPart && f.Key == "by":
			text = string(effect.Half)
		case f.Kind == sheet.TextField:
			text = d.freeName(p, part, f.Key)
		case f.Kind == sheet.FormulaField:
			text = "1d6"
		case f.Kind == sheet.ChoiceField && f.Required:
			text = f.Choices(d.table)[0]
		}
		form[part.Path(row, f.Key)], good[part.Path(row, f.Key)] = text, text
	}
	d.judge(form, good)
	// Show the choices that the rules made, such as the hand of a first weapon.
	for path, text := range d.schema.Form(d.sheet) {
		if f, _ := d.schema.Field(path); f.Kind == sheet.ChoiceField && path == part.Path(row, f.Key) && form[path] == "" {
			form[path] = text
		}
	}
}

func (d *draft) freeName(p *locale.Printer, part *sheet.Part, key string) string {
	var taken []string
	for row := range d.rows(part) {
		taken = append(taken, d.form[part.Path(row, key)])
	}
	for n := len(taken) + 1; ; n++ {
		if name := partText(p, "sheet.new", part, n); !slices.Contains(taken, name) {
			return name
		}
	}
}

// partText words something about a part, in its own way if the catalogues have one.
func partText(p *locale.Printer, key string, part *sheet.Part, args ...any) string {
	if own := key + "." + part.Column; p.Has(own) {
		key = own
	}
	return p.T(key, args...)
}

func (d *draft) removeRow(part *sheet.Part, row int) {
	last := d.rows(part) - 1
	without := func(form sheet.Form) sheet.Form {
		form = d.relink(form, part.Column, d.good[part.Path(row, namePath.Key)], "")
		for _, f := range part.Fields {
			for i := row; i < last; i++ {
				form[part.Path(i, f.Key)] = form[part.Path(i+1, f.Key)]
			}
			delete(form, part.Path(last, f.Key))
		}
		return form
	}
	d.judge(without(d.form), without(d.good))
}

// mayBeEmpty reports whether "none" is a choice, rather than a way to get a default.
func (d *draft) mayBeEmpty(path sheet.Path) bool {
	form := maps.Clone(d.good)
	form[path] = ""
	sh, errs := d.schema.Build(form, d.table)
	refused := slices.ContainsFunc(errs, func(e sheet.FieldError) bool { return e.Path == path })
	return !refused && d.schema.Form(sh)[path] == ""
}
