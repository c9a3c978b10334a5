package campaign

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/strict"
	"riposte/engine/systems/ctb"
)

func sheetIn(r *Roster, id string) sheet.Sheet {
	c, _ := r.Get(id)
	return c.Sheet
}

// editsOf are things that may happen to a sheet; n makes a name or a value new.
var editsOf = []func(s *sheet.Sheet, n int){
	func(s *sheet.Sheet, n int) { s.Name = fmt.Sprint("Aya/", n) },
	func(s *sheet.Sheet, n int) { s.HP, s.Notes = n, fmt.Sprint("note\n", n) },
	func(s *sheet.Sheet, n int) { ctb.StatsOf(s).Armour = n },
	func(s *sheet.Sheet, _ int) { ctb.StatsOf(s).Shield = nil },
	func(s *sheet.Sheet, n int) { ctb.StatsOf(s).Weapons[0].Name = fmt.Sprint("Lance/", n) },
	func(s *sheet.Sheet, n int) { ctb.StatsOf(s).Weapons[0].AN = n },
	func(s *sheet.Sheet, _ int) { ctb.StatsOf(s).Weapons[0].State = ctb.Broken },
	func(s *sheet.Sheet, _ int) { ctb.StatsOf(s).Weapons = ctb.StatsOf(s).Weapons[:1] },
	func(s *sheet.Sheet, n int) {
		axe := ctb.Weapon{Name: fmt.Sprint("Axe ", n), State: ctb.Stowed, RA: n, FF: n, Length: "long"}
		ctb.StatsOf(s).Weapons = append(ctb.StatsOf(s).Weapons, axe)
	},
	func(s *sheet.Sheet, n int) {
		s.Resources = []sheet.Resource{{Name: fmt.Sprint("MP", n), Value: n, Refills: sheet.Never}}
		s.Abilities = []sheet.Ability{{Name: "Bolt", Uses: s.Resources[0].Name, Cost: 1}}
	},
	func(s *sheet.Sheet, n int) {
		s.Extras = append(slices.Clone(s.Extras), sheet.Extra{Name: "Loot", Value: fmt.Sprint(n)})
	},
}

func TestAllThatAFightChangedIsKeptAndUndone(t *testing.T) {
	schema := rules.Schema()
	rapid.Check(t, func(rt *rapid.T) {
		r := cast()
		change(t, r, "aya", func(s *sheet.Sheet) { editsOf[9](s, 99) })
		first, f := sheetIn(r, "aya"), begin(r, Pick{"aya", 1})
		for n, i := range rapid.SliceOfN(rapid.IntRange(0, len(editsOf)-1), 1, 8).Draw(rt, "edits") {
			old := f.State().Combatants[0].Sheet
			next := old.Clone(rules.Schema())
			editsOf[i](&next, n+1)
			if step := fight.NewEdit(schema, old, next); len(step.Values) > 0 {
				ok(t, f.Do(step, nil))
			}
		}
		carries, text := proposed(r, f)
		ok(t, r.End(1, time.Time{}, carries))
		if lost := schema.Diff(sheetIn(r, "aya"), f.State().Combatants[0].Sheet); len(lost) > 0 {
			rt.Fatalf("%s loses %v", text, lost)
		}
		r = must(Decode(rules, must(r.Encode())))
		if kept, left := must(r.UndoEnd(1)), schema.Diff(first, sheetIn(r, "aya")); len(kept)+len(left) > 0 {
			rt.Fatalf("undoing %s leaves %v, for %v", text, left, kept)
		}
	})
}

func TestRenamingOnTheRosterLosesNothing(t *testing.T) {
	r := cast()
	change(t, r, "aya", func(s *sheet.Sheet) { editsOf[9](s, 6) })
	f := battered(t, r)
	ok(t, f.Do(fight.Spend{Actor: "Aya", Resource: "MP6", Amount: 4}, nil))
	edit(t, f, "Aya", map[string]strict.Text{"weapon2_uses": "MP6"})
	change(t, r, "aya", func(s *sheet.Sheet) {
		s.Name, ctb.StatsOf(s).Weapons[0].Name = "Ayame", "Pike"
		s.Resources = []sheet.Resource{{Name: "Mana", Value: 6, Refills: sheet.Never}}
		s.Abilities = []sheet.Ability{{Name: "Bolt", Uses: "Mana", Cost: 1}}
	})
	carries, _ := proposed(r, f)
	ok(t, r.End(1, time.Time{}, carries))
	expect := func(want string) {
		t.Helper()
		s := sheetIn(r, "aya")
		w := ctb.StatsOf(&s).Weapons
		if got := fmt.Sprintf("%s %d %s %s %s %v", s.Name, s.HP, w[0].Name, w[0].State, w[1].Uses, s.ResourceValues()); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	expect("Ayame 23 Pike broken Mana map[Mana:2]")
	change(t, r, "aya", func(s *sheet.Sheet) { ctb.StatsOf(s).Weapons[0].Name = "Stick" })
	must(r.UndoEnd(1))
	expect("Ayame 30 Stick first  map[Mana:6]")
}

func TestAPromotedCopyMayBeRenamed(t *testing.T) {
	r := cast()
	f := battered(t, r)
	id := must(r.Promote(1, f.State().Combatants[1].Sheet))
	edit(t, f, "Bandit 1", map[string]strict.Text{"name": "Goro", "hp": "5", "hidden": "true"})
	carries, _ := proposed(r, f)
	ok(t, r.End(1, time.Time{}, carries))
	if s := sheetIn(r, id); s.Name != "Goro" || s.HP != 5 || s.Hidden {
		t.Errorf("%+v", s.Profile)
	}
}
