package fight_test

import (
	"reflect"
	"testing"

	"riposte/engine/dice"
	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/systems"
)

// alterEach makes b differ from a in one value at a time, and calls visit. Both start and end zero.
func alterEach(a, b reflect.Value, path string, visit func(path string)) {
	if b.Type() == reflect.TypeFor[dice.Formula]() {
		alterFormula(a, b, path, visit)
		return
	}
	switch b.Kind() {
	case reflect.Interface:
		alterEach(a.Elem().Elem(), b.Elem().Elem(), path, visit)
		return
	case reflect.Struct:
		for i := range b.NumField() {
			if field := b.Type().Field(i); field.IsExported() {
				alterEach(a.Field(i), b.Field(i), path+"."+field.Name, visit)
			}
		}
		return
	case reflect.Pointer:
		a.Set(reflect.New(b.Type().Elem()))
		b.Set(reflect.New(b.Type().Elem()))
		alterEach(a.Elem(), b.Elem(), path, visit)
	case reflect.Slice:
		a.Set(reflect.MakeSlice(b.Type(), 1, 1))
		b.Set(reflect.MakeSlice(b.Type(), 1, 1))
		alterEach(a.Index(0), b.Index(0), path, visit)
	case reflect.Map:
		b.Set(reflect.MakeMap(b.Type()))
		b.SetMapIndex(reflect.ValueOf("x"), reflect.Zero(b.Type().Elem()))
	case reflect.String:
		b.SetString("x")
	case reflect.Bool:
		b.SetBool(true)
	default:
		b.Set(reflect.ValueOf(1).Convert(b.Type()))
	}
	a.SetZero()
	visit(path)
	b.SetZero()
}

// alterFormula goes through text, since a formula's tree is its own.
func alterFormula(a, b reflect.Value, path string, visit func(path string)) {
	for _, pair := range [][2]string{{"0", "1"}, {"d6", "2d6"}, {"d6", "d8"}, {"d6", "-d6"}, {"0", "d6!"}, {"d6!", "d8!"}} {
		for i, value := range []reflect.Value{a, b} {
			formula, _ := dice.ParseFormula(pair[i])
			value.Set(reflect.ValueOf(formula))
		}
		visit(path + " " + pair[1])
	}
	a.SetZero()
	b.SetZero()
}

// A field that the comparison forgot would never be saved.
func TestAChangeToAnyFieldOfACombatantIsSeen(t *testing.T) {
	for _, rs := range systems.All() {
		blank := func() *fight.Combatant {
			c := &fight.Combatant{Sheet: sheet.Sheet{Stats: rs.Schema().NewStats()}, Status: rs.NewStatus()}
			reflect.ValueOf(c.Stats).Elem().SetZero()
			return c
		}
		a, b := blank(), blank()
		alterEach(reflect.ValueOf(a).Elem(), reflect.ValueOf(b).Elem(), rs.Key(), func(path string) {
			if (*fight.Combatant).Equal(a, b) || (*fight.Combatant).Equal(b, a) {
				t.Errorf("a change to %s is not seen", path)
			}
		})
		if !(*fight.Combatant).Equal(a, b) {
			t.Errorf("%s: two blank combatants differ", rs.Key())
		}
	}
}
