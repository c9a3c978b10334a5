package game

import (
	"slices"

	"riposte/engine/dice"
	"riposte/engine/problem"
	"riposte/engine/sheet"
)

// Formula is one that may name the values of two sheets.
type Formula struct {
	*dice.Expr
	Reads
}

// Reads lists, in their order, the slots of each frame that must be loaded, so that no more is worked out.
type Reads struct {
	Actor, Target []int
	// Ground is set if they name the distance or the height between the two.
	Ground bool
}

func (r *Rules) formulaOf(e *dice.Expr) *Formula { return &Formula{e, r.reads(e)} }

func (r *Rules) reads(formulas ...*dice.Expr) Reads {
	var actor, target []int
	for _, e := range formulas {
		for _, slot := range e.Slots() {
			if slot < r.Slots.Frame {
				actor = append(actor, slot)
			} else if slot < r.Slots.Distance {
				target = append(target, slot-r.Slots.Frame)
			}
		}
	}
	return Reads{r.through(actor), r.through(target), Uses(r.Slots.Distance, formulas...) || Uses(r.Slots.Above, formulas...)}
}

// through adds what the derived values among some slots read.
func (r *Rules) through(slots []int) []int {
	for slot := r.Slots.Frame - 1; slot >= r.Slots.Derived; slot-- {
		if e := r.derived[slot-r.Slots.Derived]; e != nil && slices.Contains(slots, slot) {
			slots = append(slots, e.Slots()...)
		}
	}
	slices.Sort(slots)
	return slices.Compact(slots)
}

// NewValues returns room for so many slots.
func (r *Rules) NewValues(size int) dice.Values {
	return dice.Values{Numbers: make([]int, size), Dice: make([]dice.Formula, r.Slots.Modifier)}
}

// Load puts some values of a sheet in the frame at an offset. Borne gives the value of a listed condition.
func (r *Rules) Load(v dice.Values, offset int, slots []int, s *sheet.Sheet, borne func(key string) int) error {
	l, numbers := &r.Slots, v.Numbers[offset:]
	for _, slot := range slots {
		switch {
		case slot < l.Fields:
			numbers[slot] = r.numbers[slot].Number(s)
		case slot < l.HP:
			Put(v, offset+slot, &s.Fields[slot-l.Fields])
		case slot == l.HP:
			numbers[slot] = s.HP
		case slot == l.HP+1:
			numbers[slot] = s.MaxHP
		case slot < l.Conditions:
			numbers[slot] = Truth(s.Side == sheet.PC)
		case slot < l.Derived:
			numbers[slot] = borne(r.Conditions[slot-l.Conditions].Key)
		default:
			value, err := r.derived[slot-l.Derived].Eval(dice.Values{Numbers: numbers, Dice: v.Dice[offset:]}, nil)
			if numbers[slot] = value; err != nil {
				return problem.At(err, "game.in_derived", s.Name, r.Game.Derived[slot-l.Derived].Title())
			}
		}
	}
	return nil
}

// Put gives a slot the value of a field.
func Put(v dice.Values, slot int, value *sheet.Value) {
	if value.Kind == sheet.DiceKind {
		v.Dice[slot] = value.Dice
	} else {
		v.Numbers[slot] = value.Number
	}
}

// Truth is 1 or 0.
func Truth(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// derivedOf gives a sheet's derived values, with no conditions. One that is past the limits of a formula reads 0.
func (r *Rules) derivedOf(s *sheet.Sheet) (all []sheet.Derived) {
	v := r.NewValues(r.Slots.Frame)
	for slot := range r.Slots.Frame {
		_ = r.Load(v, 0, []int{slot}, s, func(string) int { return 0 }) // A step that needs it says why it fails.
	}
	for i, d := range r.Game.Derived {
		all = append(all, sheet.Derived{Key: d.Key, Value: v.Numbers[r.Slots.Derived+i], Label: d.Title()})
	}
	return all
}

// Number is a whole number of a sheet that an effect can set: one of the system's, or of the game's.
type Number struct {
	Path  sheet.Path
	field sheet.Field
	// own is its index among the game's fields, or -1.
	own int
}

// Set gives it a value, held within its limits, and returns the one that it had and the new one.
func (n *Number) Set(s *sheet.Sheet, value int) (from, to int) {
	if from = n.field.Number(s); n.own >= 0 && from != value {
		s.Fields = slices.Clone(s.Fields)
	}
	if from == value {
		return from, from
	}
	return from, n.field.SetNumber(s, value)
}

func (r *Rules) number(key string) *Number {
	own := slices.IndexFunc(r.Game.Fields, func(f sheet.GameField) bool { return f.Key == key })
	path := sheet.Path{Key: key}
	if own >= 0 {
		path = r.Schema.GamePath(sheet.Path{}, key)
	} else if !slices.ContainsFunc(r.numbers, func(f sheet.Field) bool { return f.Key == key }) {
		return nil
	}
	if f, _ := r.Schema.Field(path); f.Kind == sheet.WholeField {
		return &Number{path, f, own}
	}
	return nil
}
