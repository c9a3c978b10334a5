package upgrade

import (
	"fmt"
	"testing"

	"riposte/engine/campaign"
	"riposte/engine/systems/dcrs"
)

func TestOldItemsJoinTheirOwnersSheets(t *testing.T) {
	const old = `{"characters":[
{"id":"aya","sheet":{"name":"Aya","side":"pc","hp":9,"max_hp":9,"weapons":[{"name":"Bow","damage":3,"table":"ranged","uses":"Arrows"}],
 "resources":[{"name":"Arrows","value":16,"max":20,"refills":"never"},{"name":"Potions","value":2,"refills":"never"}],
 "abilities":[{"name":"Healing potion","uses":"Potions","healing":"2d6"}]}},
{"id":"bo","sheet":{"name":"Bo","side":"pc","hp":9,"max_hp":9,"weapons":[]}}],
"holdings":[
{"id":"aya","items":[{"name":"Arrows","count":10,"part":"resource"},{"name":"Potion","count":5},{"name":"Gem","count":1000001}]},
{"id":"bo","lines":[{"id":"a","ledger":"money","amount":7,"at":"2026-03-04T12:00:00Z"}],
 "items":[{"name":"Salve","count":2},{"name":"Axe","count":2,"part":"weapon","values":{"name":"Axe","damage":"6","table":"axe"}}]},
{"id":"party","items":[{"name":"Potions","count":3,"part":"resource"}]}],
"armoury":[{"part":"ability","values":{"name":"Salve","healing":"3","uses":"Salves"},"resource":{"value":"1"}},
{"part":"ability","values":{"name":"Bolt","damage":"3","uses":"MP"},"resource":{"max":"6","refills":"rest"}}]}`
	r, err := Roster(dcrs.Ruleset{}, []byte(old), Beside{})
	if err != nil {
		t.Fatal(err)
	}
	got := fmt.Sprint(r.Bag("aya"), r.Bag("bo"), r.Bag(campaign.TheParty), r.Armoury().Wares(), r.Bag("bo")[0].Use(), r.Balance("bo", campaign.Money))
	if want := "[Arrows ×26 Healing potion ×7 Gem ×999999 Bow] [Salve ×2 Axe ×2] [Gem ×2 Healing potion ×3] [Salve]Salve{7 0}"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAnOldPotionThatOurExamplesKnowCanBeDrunkAndFateIsNoThing(t *testing.T) {
	const old = `{"characters":[{"id":"bo","sheet":{"name":"Bo","side":"pc","hp":9,"max_hp":9,"weapons":[],"resources":[{"name":"Fate","value":3,"refills":"never"}]}}],
"holdings":[{"id":"bo","items":[{"name":"回復薬","count":2},{"name":"Gem","count":1}]}]}`
	r, err := Roster(dcrs.Ruleset{}, []byte(old), Beside{})
	if err != nil {
		t.Fatal(err)
	}
	bo, _ := r.Get("bo")
	gauges := r.Ruleset().Schema().Gauges(&bo.Sheet)
	got := fmt.Sprint(r.Bag("bo"), r.Bag("bo")[0].Use(), len(gauges), gauges[0].Name)
	if want := "[回復薬 ×2 Gem]回復薬2Fate"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
