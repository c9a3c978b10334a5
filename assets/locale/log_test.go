package locale

import (
	"slices"
	"testing"

	"riposte/engine"
	"riposte/engine/script"
)

func TestWhatHappensAfterTheClockRunsOnHasItsOwnLine(t *testing.T) {
	s, err := script.Parse([]byte(`{"ruleset": "ctb", "combatants": [{"name": "{0}", "hp": 5, "base": 2.5, "weapons": [{"name": "Axe", "state": "stowed"}]}],
	 "steps": [{"do": "ready", "actor": "{0}", "weapon": "Axe"}]}`))
	if err != nil {
		t.Fatal(err)
	}
	f, err := s.Run(engine.NoDice)
	if err != nil {
		t.Fatal(err)
	}
	want := []Line{{Text: "{0} reaches for a weapon (Axe)."}, {Text: "{0} has a weapon ready (Axe).", Time: 25}, {Text: "Turn 2 (2.5 s)", Turn: 2, Time: 25}}
	if got := New(English).Lines(f.Log()[1], f.State().Names()); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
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
