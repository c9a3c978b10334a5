package exchange

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"riposte/engine/sheet"
	"riposte/engine/statblock"
)

// putReading adds to a form what the game makes of a creature's block. A row replaces any of its name, and the GM's others stay.
func (f *formMaker) putReading(form sheet.Form, b *statblock.Block) {
	read := f.reader.Read(b)
	read.Fields, read.CreatureKind = f.schema.New().Fields, shorten(read.CreatureKind)
	s := sheet.Sheet{Profile: read.Profile, Stats: f.schema.NewStats()}
	weapons := f.schema.Part(sheet.WeaponsPart)
	for row, w := range read.Weapons {
		weapons.Add(&s)
		w.Fields = weapons.Arms(&s, row).Fields
		*weapons.Arms(&s, row) = w.Arms
	}
	rows := f.schema.Form(s)
	for row, w := range read.Weapons {
		f.putWeapon(rows, weapons.Path(row, nameKey), w)
	}
	for _, field := range f.schema.Fields {
		if path := (sheet.Path{Key: field.Key}); !isGameField(field) && slices.Contains([]string{"speed", "creature_kind", "challenge"}, field.Name()) && rows[path] != "" {
			form[path] = rows[path]
		}
	}
	for i, key := range statblock.Abilities {
		path := f.schema.GamePath(sheet.Path{}, key+"_prof")
		if field, _ := f.schema.Field(path); field.Kind == sheet.WholeField && read.Training[i] != 0 {
			form[path] = strconv.Itoa(read.Training[i])
		}
	}
	maps.DeleteFunc(form, func(path sheet.Path, _ string) bool { return path.Part == sheet.EntriesPart })
	f.addRows(form, rows)
}

// putWeapon fills the game's own fields, where the number of the damage may stand apart from its dice.
func (f *formMaker) putWeapon(form sheet.Form, name sheet.Path, w statblock.Weapon) {
	form[name] = w.Name
	values := map[string]string{statBonus: strconv.Itoa(w.Bonus), statDamage: w.Damage}
	if _, apart := f.stats[statPlus]; apart {
		rolled, plus := statblock.SplitDamage(w.Damage)
		values[statDamage], values[statPlus] = cmp.Or(rolled, "0"), strconv.Itoa(plus)
	}
	for stat, text := range values {
		if field, held := f.stats[stat]; held {
			form[sheet.Path{Part: name.Part, Row: name.Row, Key: field.Key}] = text
		}
	}
}

// addRows puts the rows of one form after those of another, less its namesakes.
func (f *formMaker) addRows(form, rows sheet.Form) {
	nameOf := func(in sheet.Form, path sheet.Path) sheet.Path {
		path.Key = f.schema.Part(path.Part).Fields[0].Key
		return sheet.Path{Part: path.Part, Key: in[path]}
	}
	var names map[sheet.Path]bool
	last, old := map[string]int{}, maps.Clone(form)
	for path := range old {
		if path.Part == "" || path.Part == sheet.ExtrasPart {
			continue
		}
		if names == nil {
			names = map[sheet.Path]bool{}
			for path := range rows {
				if path.Part != "" {
					names[nameOf(rows, path)] = true
				}
			}
		}
		if names[nameOf(old, path)] {
			delete(form, path)
		} else {
			last[path.Part] = max(last[path.Part], path.Row)
		}
	}
	for path, text := range rows {
		if path.Part != "" && text != "" {
			path.Row += last[path.Part]
			form[path] = text
		}
	}
}
