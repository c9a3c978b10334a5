package locale

import (
	"reflect"
	"testing"

	"riposte/engine/fight"
	"riposte/engine/script"
	"riposte/engine/story"
)

func TestWhatHappensAfterTheClockRunsOnHasItsOwnLine(t *testing.T) {
	s, err := script.Parse([]byte(`{"ruleset": "ctb", "combatants": [{"name": "{0}", "hp": 5, "base": 2.5, "weapons": [{"name": "Axe", "state": "stowed"}]}],
	 "steps": [{"do": "ready", "actor": "{0}", "weapon": "Axe"}]}`))
	if err != nil {
		t.Fatal(err)
	}
	f, err := s.Run(fight.NoDice)
	if err != nil {
		t.Fatal(err)
	}
	want := []Line{{Text: "{0} reaches for a weapon (Axe)."}, {Text: "{0} has a weapon ready (Axe).", Time: 25}, {Text: "Turn 2 (2.5 s)", Turn: 2, Time: 25}}
	if got := New(English).Lines(story.TellEntry(f.Log()[1]), f.State().Names()); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestEachBlowOfTwoWeaponsNamesItsWeapon(t *testing.T) {
	s, err := script.Parse([]byte(`{"ruleset": "ctb", "combatants": [{"name": "B", "hp": 50, "base": 2},
	 {"name": "A", "side": "pc", "hp": 9, "base": 2, "weapons": [
	  {"name": "Sword", "state": "first", "an": 12}, {"name": "Dirk", "state": "second", "an": 12}]}],
	 "steps": [{"do": "attack", "actor": "A", "kind": "AN", "target": "B", "two_weapons": true}, {"do": "wait", "actor": "B", "seconds": 9},
	  {"do": "land", "actor": "A", "dice": [20, 20]}]}`))
	if err != nil {
		t.Fatal(err)
	}
	f, err := s.Run(fight.NoDice)
	if err != nil {
		t.Fatal(err)
	}
	const want = "A makes a normal attack on B. First weapon: Sword. The blow misses. Second weapon: Dirk. The blow misses."
	for _, reader := range []story.Reader{story.GM, story.Players} {
		entry := story.TellEntries(f.Snapshot(), reader, len(f.Log())-1, len(f.Log()))[0]
		if got := New(English).Lines(entry, f.State().Names())[0].Text; got != want {
			t.Errorf("got %q", got)
		}
	}
}

func TestPluralsAndFrenchTypography(t *testing.T) {
	for want, got := range map[string]string{
		" waits 1 second.":     New(English).T("event.ctb.declare.wait", 1),
		" waits 1.5 seconds.":  New(English).T("event.ctb.declare.wait", 1.5),
		" attend 1,5 seconde.": New(French).T("event.ctb.declare.wait", 1.5),
		"a :b\u00a0: c":        New(French).T("join.label", "a :b", "c"),
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestASumShowsAHalvingAsOne(t *testing.T) {
	armour, shield := fight.Term{Label: "armour", Value: 5}, fight.Term{Label: "dcrs.shield", Value: 2}
	for want, sum := range map[string]fight.Sum{
		"(armour 5 + shield 2) ÷ 2 (club or axe) = 3": {Total: 3, Terms: []fight.Term{armour, shield, {Label: "dcrs.club_axe", Value: -4}}},
		"armour 5 ÷ 2 + shield 2 = 4":                 {Total: 4, Terms: []fight.Term{armour, {Label: "halved", Value: -3}, shield}},
		"armour 5 − Curse 7 = −2":                     {Total: -2, Terms: []fight.Term{armour, {Name: "Curse", Value: -7}}},
	} {
		sum.Label = "loss"
		if got := New(English).Sum(sum); got != "HP lost: "+want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
