package sheet

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"riposte/engine/problem"
	"riposte/engine/typed"
	"riposte/engine/valid"
)

// A sheet has no list of things beside its rows, so no rule or format can miss one. A weapon or a
// shield is its row. Any other thing is a resource, and its use is the ability that spends it.

// poolNames are no belongings, though a spell spends one. They are as Stem leaves them.
var poolNames = []string{"mp", "pm", "sp", "mana", "san", "luck", "chance", "inspiration", "spell", "spell slot", "slot", "sort", "魔力", "幸運"}

// isThing tells a belonging from a gauge such as MP or Fate. It never refills, and is marked
// as an item, is a weapon's ammunition or has a use.
func (p *Profile) isThing(r *Resource, ammunition bool) bool {
	use, _ := p.useOf(r.Name)
	return cmp.Or(r.Refills, Never) == Never && (r.Item || (ammunition || use >= 0) && !slices.Contains(poolNames, Stem(r.Name)))
}

// useOf finds the one ability that spends one of a resource, or -1. Drawn is set if abilities spend it otherwise.
func (p *Profile) useOf(resource string) (use int, drawn bool) {
	use = -1
	for i := range p.Abilities {
		if a := &p.Abilities[i]; a.Uses == resource {
			if use >= 0 || a.Price() > 1 {
				return -1, true
			}
			use = i
		}
	}
	return use, false
}

// Held is a thing on a sheet, with the indexes of its rows. They are -1 where it has none.
type Held struct {
	Thing
	// Counted is among the resources, and Row in the thing's Part.
	Counted, Row int
}

// Counted lists the things that are counted by a resource, those that have run out too.
func (s *Schema) Counted(sh *Sheet) (list []Held) {
	for i := range sh.Resources {
		r := &sh.Resources[i]
		ammunition := s.Shoots(sh, r.Name)
		if !sh.isThing(r, ammunition) {
			continue
		}
		held := Held{Thing{Name: r.Name, Count: r.Value}, i, -1}
		if use, _ := sh.useOf(r.Name); use >= 0 && !ammunition {
			held.Row, held.Part, held.Values = use, AbilitiesPart, s.Part(AbilitiesPart).values(sh, sh, use)
			if strings.Contains(Stem(held.Use()), Stem(r.Name)) {
				held.Name = held.Use()
			}
		}
		if row := slices.IndexFunc(s.WeaponNames(sh), func(name string) bool { return ammunition && alike(name, r.Name) }); row >= 0 {
			if weapons := s.Part(WeaponsPart); weapons.Arms(sh, row).Uses == r.Name {
				held.Row, held.Part, held.Values = row, WeaponsPart, weapons.values(sh, sh, row)
			}
		}
		list = append(list, held)
	}
	return list
}

// Gauges lists the resources that a fight shows: all but the things that nothing spends, such as a rope.
func (s *Schema) Gauges(sh *Sheet) []Resource {
	return slices.DeleteFunc(slices.Clone(sh.Resources), func(r Resource) bool {
		use, drawn := sh.useOf(r.Name)
		return r.Item && use < 0 && !drawn && !s.Shoots(sh, r.Name)
	})
}

// Shoots reports whether a weapon spends a resource.
func (s *Schema) Shoots(sh *Sheet, resource string) bool {
	if weapons := s.Part(WeaponsPart); weapons != nil {
		for row := range weapons.Len(sh) {
			if weapons.Arms(sh, row).Uses == resource {
				return true
			}
		}
	}
	return false
}

// Arms lists a sheet's weapons and shield, a row each.
func (s *Schema) Arms(sh *Sheet) (list []Held) {
	mended := sh.Clone(s)
	mended.Stats.Repair()
	for _, part := range s.GearParts() {
		if !part.holdsArms() {
			continue
		}
		for row := range part.Len(sh) {
			values := part.values(sh, &mended, row)
			// The second of a kind has a number on the sheet alone.
			stem := typed.Kind(values[nameKey])
			if slices.ContainsFunc(list, func(first Held) bool { return first.Name == stem }) {
				values[nameKey] = stem
			}
			t := Thing{Name: cmp.Or(values[nameKey], part.Column), Count: 1, Part: part.Column, Values: values}
			if t.isArms() {
				list = append(list, Held{t, -1, row})
			}
		}
	}
	return list
}

// values returns a row's texts. Wear goes with a weapon, but not the hand that held it.
func (p *Part) values(sh, mended *Sheet, row int) map[string]string {
	values := map[string]string{}
	for _, f := range p.Fields {
		if text := f.get(sh, row); text != "" && (!isWhereabouts(f) || text != f.get(mended, row)) {
			values[f.Key] = text
		}
	}
	return values
}

// Bag lists what a character has, each thing once, and their weapons and shield last.
func (s *Schema) Bag(sh *Sheet) (bag []Thing) {
	for _, held := range append(s.Counted(sh), s.Arms(sh)...) {
		if held.Count > 0 {
			bag = Stack(bag, held.Thing)
		}
	}
	return bag
}

// Stack returns a list with more things, each joined to any like it.
func Stack(have []Thing, more ...Thing) []Thing {
	have = slices.Clone(have)
	for _, t := range more {
		i := slices.IndexFunc(have, t.Stacks)
		switch {
		case i < 0:
			have = append(have, t)
		case have[i].Part == "" && t.Part != "":
			have[i] = t.Times(have[i].Count + t.Count)
		default:
			have[i].Count += t.Count
		}
	}
	return have
}

// counter finds the row that counts a thing, which need not be a thing's: arrows may refill.
func (s *Schema) counter(sh *Sheet, t Thing) (_ Held, found bool) {
	counted := s.Counted(sh)
	if i := slices.IndexFunc(counted, func(h Held) bool { return alike(h.Name, t.Name) }); i >= 0 {
		return counted[i], true
	}
	for i, r := range sh.Resources {
		use, drawn := sh.useOf(r.Name)
		if alike(r.Name, t.Name) && (t.Part == "" || r.Name == t.Name) || use < 0 && !drawn && alike(r.Name, t.Values[usesKey]) {
			return Held{Thing{Name: r.Name, Count: r.Value}, i, use}, true
		}
	}
	return Held{}, false
}

// Put returns a sheet with a thing in its bag, and how many of it found no room.
func (s *Schema) Put(sh Sheet, t Thing) (_ Sheet, left int, _ error) {
	if t.isArms() {
		return s.putArms(sh, t)
	}
	form, resources := s.Form(sh), s.Part(ResourcesPart)
	held, found := s.counter(&sh, t)
	if !found {
		held = Held{Thing{Name: cmp.Or(t.Values[usesKey], t.Name)}, len(sh.Resources), -1}
		if sh.Resource(held.Name) != nil {
			held.Name = t.Name
		}
		form[resources.Path(held.Counted, nameKey)] = held.Name
	}
	part := s.Part(t.Part)
	gainsUse := part != nil && held.Row < 0
	if held.Counted >= resources.Most || gainsUse && part.Len(&sh) >= part.Most {
		return sh, t.Count, nil
	}
	fits := min(t.Count, valid.MaxHP-held.Count)
	form[resources.Path(held.Counted, countKey)] = strconv.Itoa(held.Count + fits)
	if !found || form[resources.Path(held.Counted, "refills")] == string(Never) {
		delete(form, resources.Path(held.Counted, "max")) // A bag has room for more than a quiver.
		if !gainsUse && !s.Shoots(&sh, held.Name) && held.Row < 0 {
			form[resources.Path(held.Counted, itemKey)] = "true"
		}
	}
	if gainsUse {
		t.Values = maps.Clone(t.Values)
		t.Values[usesKey] = form[resources.Path(held.Counted, nameKey)]
		form, _, _ = t.Equip(s, append(s.RowsUsed(sh), s.rowsOf(t)...), form, part.Len(&sh)) // What is wrong shows below.
	}
	sh, err := s.rebuilt(sh, form, s.rowsOf(t))
	return sh, t.Count - fits, err
}

func (s *Schema) putArms(sh Sheet, t Thing) (_ Sheet, left int, err error) {
	part := s.Part(t.Part)
	t.Resource = map[string]string{countKey: "0"} // A bow comes without its arrows.
	for left = t.Count; left > 0 && err == nil && part != nil && part.Len(&sh) < part.Most; left-- {
		form, row := s.Form(sh), part.Len(&sh)
		for key, text := range t.Values {
			form[part.Path(row, key)] = text
		}
		form, _, _ = t.Equip(s, append(s.RowsUsed(sh), s.rowsOf(t)...), form, row) // What is wrong shows below.
		sh, err = s.rebuilt(sh, form, s.rowsOf(t))
	}
	return sh, left, err
}

// Take returns a sheet without a thing, and how many of it were lacking.
func (s *Schema) Take(sh Sheet, t Thing) (_ Sheet, short int, _ error) {
	if t.isArms() {
		return s.takeArms(sh, t)
	}
	held, found := s.counter(&sh, t)
	if !found {
		return sh, t.Count, nil
	}
	taken, name := min(t.Count, held.Count), sh.Resources[held.Counted].Name
	sh.SetResource(held.Counted, held.Count-taken)
	if taken == held.Count && (held.Part != "" || !s.Shoots(&sh, name) && sh.isThing(&sh.Resources[held.Counted], false)) {
		form := s.Form(sh)
		form.drop(s.Part(ResourcesPart), held.Counted)
		form.drop(s.Part(cmp.Or(held.Part, AbilitiesPart)), held.Row)
		if without, err := s.rebuilt(sh, form, nil); err == nil { // Otherwise an effect names it.
			sh = without
		}
	}
	return sh, t.Count - taken, nil
}

func (s *Schema) takeArms(sh Sheet, t Thing) (_ Sheet, short int, err error) {
	form, arms := s.Form(sh), s.Arms(&sh)
	if !slices.ContainsFunc(arms, func(h Held) bool { return h.Stacks(t) }) {
		for i := range arms { // It has been worn or edited since.
			arms[i].Values = t.Values
		}
	}
	short = t.Count
	for _, held := range slices.Backward(arms) {
		if short == 0 || held.Part != t.Part || !held.Stacks(t) {
			continue
		}
		short--
		form.drop(s.Part(t.Part), held.Row)
		// Arrows stay a thing without their bow.
		if i := sh.ResourceIndex(t.Values[usesKey]); i >= 0 && sh.isThing(&sh.Resources[i], true) {
			form[s.Part(ResourcesPart).Path(i, itemKey)] = "true"
		}
	}
	for _, held := range arms { // The first of a kind that is left needs no number.
		if name := s.Part(held.Part).Path(held.Row, nameKey); held.Part == t.Part && alike(held.Name, t.Name) && form[name] != "" {
			form[name] = held.Name
			break
		}
	}
	sh, err = s.rebuilt(sh, form, nil)
	return sh, short, err
}

func (f Form) drop(part *Part, row int) {
	for i := 0; i < len(part.Fields) && row >= 0; i++ {
		delete(f, part.Path(row, part.Fields[i].Key))
	}
}

// rowsOf names the rows of the rulings' table that a thing has chosen. It keeps them even if the table has not.
func (s *Schema) rowsOf(t Thing) (rows []TableRow) {
	if part := s.Part(t.Part); part != nil {
		for _, f := range part.Fields {
			if f.TableGroup != "" {
				rows = append(rows, TableRow{Group: f.TableGroup, Name: cmp.Or(t.Values[f.Key], f.Default)})
			}
		}
	}
	return rows
}

// rebuilt makes a sheet again from its edited form, with all that is no field.
func (s *Schema) rebuilt(old Sheet, form Form, rows []TableRow) (Sheet, error) {
	built, errs := s.Build(form, append(s.RowsUsed(old), rows...))
	if len(errs) > 0 {
		return old, problem.At(problem.At(errs[0].Err, "at_column", s.Mention(errs[0].Path).String()), "campaign.at_character", old.Name)
	}
	old.Resources, old.Abilities, old.Stats = built.Resources, built.Abilities, built.Stats
	former := old
	old.Former = nil
	s.KeepFormer(&old, former)
	return old, nil
}
