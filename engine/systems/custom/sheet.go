package custom

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/goccy/go-json"

	"riposte/engine/dice"
	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/typed"
	"riposte/engine/valid"
)

// Stats is the system's part of a sheet.
type Stats struct {
	// Values has one for each of the game's Fields.
	Values  []Value
	Weapons []Weapon
	rules   *rules
	// former holds, as JSON, the stored values that the game has no field for.
	former json.RawMessage
}

// Weapon is a row of a sheet.
type Weapon struct {
	Name string
	// Values has one for each of the game's WeaponFields.
	Values []Value
	// Uses names the resource that pays for an attack; see Price.
	Uses string
	Cost int
}

// Value is what a field holds, under the name of its kind.
type Value struct {
	Number int
	Dice   dice.Formula
	Text   string
}

func (v Value) equal(o Value) bool {
	return v.Number == o.Number && v.Text == o.Text && v.Dice.Equal(o.Dice)
}

// read makes a value of this kind from text.
func (k Kind) read(text string) (v Value, err error) {
	text = strings.TrimSpace(text)
	switch {
	case text == "":
	case k == TextKind:
		v.Text, err = text, valid.Text(text, valid.MaxText)
	case k == DiceKind:
		v.Dice, err = dice.ParseFormula(text)
	default:
		v.Number, err = typed.Whole(text)
		if err == nil && max(v.Number, -v.Number) > valid.MaxHP {
			err = problem.New("out_of_range", v.Number, -valid.MaxHP, valid.MaxHP)
		}
	}
	return v, err
}

// price is how much of its resource one attack takes.
func (w *Weapon) price() int { return sheet.Price(w.Uses, w.Cost) }

// StatsOf returns the stats of a sheet of this system.
func StatsOf(s *sheet.Sheet) *Stats { return s.Stats.(*Stats) }

// Weapon returns the weapon of this name, or nil.
func (s *Stats) Weapon(name string) *Weapon {
	for i := range s.Weapons {
		if s.Weapons[i].Name == name {
			return &s.Weapons[i]
		}
	}
	return nil
}

// CopyFrom implements sheet.Stats.
func (s *Stats) CopyFrom(from sheet.Stats) {
	o := from.(*Stats)
	s.rules, s.former = o.rules, o.former
	s.Values = append(s.Values[:0], o.Values...)
	s.Weapons = slices.Grow(s.Weapons[:0], len(o.Weapons))[:len(o.Weapons)]
	for i, w := range o.Weapons {
		w.Values = append(s.Weapons[i].Values[:0], w.Values...)
		s.Weapons[i] = w
	}
}

// Equal implements sheet.Stats.
func (s *Stats) Equal(other sheet.Stats) bool {
	o := other.(*Stats)
	sameWeapon := func(a, b Weapon) bool {
		return a.Name == b.Name && a.Uses == b.Uses && a.Cost == b.Cost && slices.EqualFunc(a.Values, b.Values, Value.equal)
	}
	return s.rules.sameSheet(o.rules) && slices.Equal(s.former, o.former) &&
		slices.EqualFunc(s.Values, o.Values, Value.equal) && slices.EqualFunc(s.Weapons, o.Weapons, sameWeapon)
}

// sameSheet reports whether two games store a sheet alike.
func (r *rules) sameSheet(o *rules) bool {
	alike := func(a, b Field) bool {
		return a.Key == b.Key && cmp.Or(a.Kind, NumberKind) == cmp.Or(b.Kind, NumberKind)
	}
	return r == o || slices.EqualFunc(r.game.Fields, o.game.Fields, alike) && slices.EqualFunc(r.game.WeaponFields, o.game.WeaponFields, alike)
}

// ArmourValue implements sheet.Stats. A game's armour is in its own formulas.
func (*Stats) ArmourValue() int { return 0 }

// Cautions implements sheet.Stats.
func (*Stats) Cautions() []sheet.Caution { return nil }

// Derived implements sheet.Stats. A value that is past the limits of a formula reads 0.
func (s *Stats) Derived(hp, maxHP int) (all []sheet.Derived) {
	r := s.rules
	numbers := make([]int, r.slots.frame)
	for i := range s.Values {
		numbers[i] = s.Values[i].Number
	}
	numbers[r.slots.hp], numbers[r.slots.hp+1] = hp, maxHP
	for i, d := range r.game.Derived {
		value, _ := r.derived[i].Eval(dice.Values{Numbers: numbers}, nil) // A step that needs it says why it fails.
		numbers[r.slots.derived+i] = value
		all = append(all, sheet.Derived{Key: d.Key, Value: value, Label: d.Title()})
	}
	return all
}

// Rest implements sheet.Stats. No field is restored.
func (*Stats) Rest() {}

// Repair implements sheet.Stats. Nothing breaks in this system.
func (*Stats) Repair() {}

const nest = "fields"

// sharedColumn matches the keys that a sheet or a weapon has in any game.
var sharedColumn = regexp.MustCompile(`^(name|side|hp_dice|roller|hidden|alias|group|tags|notes|portrait|origin|uses|cost|(weapon|resource|ability|condition|extra)\d+_.*)$`)

// Column returns the key of a field in forms, edits and spreadsheets. It is
// the field's own unless every sheet has one of that name, as "notes".
func (f Field) Column() string {
	if sharedColumn.MatchString(f.Key) {
		return nest + "." + f.Key
	}
	return f.Key
}

func (f Field) describe(value sheet.Ref[Value]) sheet.Field {
	var field sheet.Field
	switch f.Kind {
	case DiceKind:
		field = sheet.FormulaOf(f.Column(), func(s *sheet.Sheet, row int) *dice.Formula { return &value(s, row).Dice })
	case TextKind:
		field = sheet.LineOf(f.Column(), func(s *sheet.Sheet, row int) *string { return &value(s, row).Text })
	default:
		field = sheet.WholeOf(f.Column(), -valid.MaxHP, valid.MaxHP, func(s *sheet.Sheet, row int) *int { return &value(s, row).Number })
	}
	return field.Labelled(f.Title()).Under(nest).Or(strings.TrimSpace(string(f.Default)))
}

func (r *rules) newSchema() *sheet.Schema {
	var fields []sheet.Field
	for i, f := range r.game.Fields {
		fields = append(fields, f.describe(func(s *sheet.Sheet, _ int) *Value { return &StatsOf(s).Values[i] }).In("scores"))
	}
	newStats := func() sheet.Stats { return &Stats{rules: r, Values: slices.Clone(r.blank)} }
	return sheet.NewSchema("custom", newStats, fields, []sheet.Part{r.weaponsPart()}, checkWeapons)
}

func (r *rules) weaponsPart() sheet.Part {
	fields := []sheet.Field{sheet.NameOf("name", func(s *sheet.Sheet, row int) *string { return &StatsOf(s).Weapons[row].Name }).Needed()}
	for i, f := range r.game.WeaponFields {
		fields = append(fields, f.describe(func(s *sheet.Sheet, row int) *Value { return &StatsOf(s).Weapons[row].Values[i] }))
	}
	pays := func(s *sheet.Sheet, row int) *string { return &StatsOf(s).Weapons[row].Uses }
	cost := func(s *sheet.Sheet, row int) *int { return &StatsOf(s).Weapons[row].Cost }
	return sheet.Part{
		Key: "weapons", Column: "weapon", Most: 50,
		Fields: append(fields, sheet.UsesOf(pays), sheet.CostOf(pays, cost)),
		Len:    func(s *sheet.Sheet) int { return len(StatsOf(s).Weapons) },
		Add: func(s *sheet.Sheet) {
			StatsOf(s).Weapons = append(StatsOf(s).Weapons, Weapon{Values: slices.Clone(r.blankWeapon)})
		},
	}
}

func checkWeapons(s *sheet.Sheet) []sheet.FieldError {
	var names []string
	for _, w := range StatsOf(s).Weapons {
		names = append(names, w.Name)
	}
	return sheet.RepeatedNames("weapon", names)
}
