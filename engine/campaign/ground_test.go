package campaign

import (
	"fmt"
	"testing"

	"riposte/engine/fight"
	"riposte/engine/ground"
	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/systems"
)

func TestAnEncounterSetsEveryoneOnItsGround(t *testing.T) {
	rs, _ := systems.Find("dcrs")
	r := NewRoster(rs)
	put := func(text string, template bool) string {
		s, err := rs.Schema().Read([]byte(text), nil)
		id, refused := r.Put(Character{Sheet: s, Template: template})
		if err != nil || refused != nil {
			t.Fatal(err, refused)
		}
		return id
	}
	ann, orc := put(`{"name": "Ann", "side": "pc", "hp": 9, "place": "Elsewhere"}`, false), put(`{"name": "Orc", "hp": 9}`, true)
	first, _ := ground.Parse("gate, bridge, bank")
	renamed, _ := ground.Parse("gate, bridge, wood")
	e := r.Laid(r.Laid(Encounter{Name: "Raid", Picks: []Pick{{ID: orc, Count: 1, Hidden: true}}, Waves: []Wave{{Picks: []Pick{{ID: orc, Count: 1}}}}}, first), renamed)
	e.PartyPlace, e.Surprised = "Moat", sheet.PC
	if _, err := r.PutEncounter(e); !problem.Has(err, "ground.no_such_place") {
		t.Errorf("a place that it lacks gives %v", err)
	}
	e.PartyPlace = "Bridge"
	sheets, _ := r.Muster(append(e.Picks, Pick{ID: ann, Count: 1}), nil)
	setup, _ := e.Setup(fight.Rulings{}, sheets)
	f, err := fight.Start(rs, setup, nil)
	if err != nil {
		t.Fatal(err)
	}
	join, _ := r.BringIn(e, e.Waves[0], f)
	if err := f.Do(join, fight.NoDice); err != nil {
		t.Fatal(err)
	}
	s := f.State()
	r, _ = r.Following(s.Combatants)
	home, _ := r.Get(ann)
	got := fmt.Sprintln(s.PlaceOf(0), s.Combatants[0].Hidden, s.PlaceOf(1), s.PlaceOf(2), s.Combatants[2].Hidden, s.Surprised, home.Sheet.Place)
	if want := "Wood true Bridge Wood false pc Elsewhere\n"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
