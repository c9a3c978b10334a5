package store

import (
	"testing"

	"riposte/engine/campaign"
	"riposte/engine/fight"
)

func TestAFightKeepsItsEncounterThroughARename(t *testing.T) {
	s, id := played(t)
	c := must(s.Open(id))
	put := func(e campaign.Encounter) {
		ok(t, c.Change(func(r *campaign.Roster) error { _, err := r.PutEncounter(e); return err }))
	}
	ford := campaign.Encounter{ID: "ford", Name: "Ford"}
	put(ford)
	must(c.StartFight(ford, fight.Setup{}))
	put(campaign.Encounter{ID: "ford", Name: "Bridge"})
	put(campaign.Encounter{ID: "other", Name: "Ford"})
	ok(t, c.Close())

	c = must(s.Open(id))
	must(c.Resume(c.Current()))
	if e, _ := c.Encounter(); e.ID != "ford" {
		t.Errorf("the fight has %q, want ford", e.ID)
	}
	must(c.StartFight(campaign.Encounter{Name: "Ford"}, fight.Setup{}))
	if e, _ := c.Encounter(); e.ID != "other" {
		t.Errorf("a fight with only a title has %q", e.ID)
	}
	ok(t, c.Close())
}
