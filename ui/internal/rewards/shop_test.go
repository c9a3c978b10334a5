package rewards

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"riposte/engine/campaign"
	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/systems/dcrs"
	"riposte/ui/internal/host/hosttest"
)

func TestTheShopRefusesWhatCannotBePaidUnlessItIsWaived(t *testing.T) {
	h := hosttest.New(t, dcrs.Ruleset{})
	h.Change(func(r *campaign.Roster) error {
		return r.Record(campaign.Line{Owner: campaign.TheParty, Ledger: campaign.Money, Amount: 12})
	})
	s := openShop(h, "", false)
	s.search.SetText("potions")
	s.dialog.Submit()
	if err := s.strike(); !problem.Has(err, "rewards.too_dear") {
		t.Errorf("a second potion with 2 coins gives %v", err)
	}
	s.price.SetText("0")
	s.dialog.Submit()
	h.Settle()
	r := hosttest.OnDisk(t, h)
	if got := fmt.Sprint(r.Bag(campaign.TheParty), r.Balance(campaign.TheParty, campaign.Money).Left()); got != "[Healing potion ×2] 2" {
		t.Errorf("the party has %s, want two potions and 2 coins", got)
	}
}

func TestASecondEnterSellsNothingElse(t *testing.T) {
	h := hosttest.New(t, dcrs.Ruleset{})
	h.Change(func(r *campaign.Roster) error {
		return r.Give(campaign.TheParty, sheet.Thing{Name: "Key", Count: 1}, sheet.Thing{Name: "Map", Count: 1})
	})
	s := openShop(h, "", true)
	s.dialog.Submit()
	s.dialog.Submit()
	if got := fmt.Sprint(h.Campaign.Roster().Bag(campaign.TheParty)); got != "[Map]" {
		t.Errorf("the party has %s, want the map", got)
	}
}

func TestARowOfATableIsReadAsLoot(t *testing.T) {
	h := hosttest.New(t, dcrs.Ruleset{})
	for text, want := range map[string]string{
		"2 potions, a rope and 3d1 coins.": "3 coins, Healing potion ×2, Rope",
		"3 wolves, guarding 5 coins":       "5 coins",
		"1,200 gp; Herb x2d1":              "1200 coins, Herb ×2",
		"薬草×２、金貨３０枚":                       "30 coins, 薬草 ×2",
		"12 pièces d'or et 2 torches":      "12 coins, Torch ×2",
	} {
		if got := Describe(h.Printer, lootIn(h, text, func(words string) bool { return strings.Contains(words, "wolves") })); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

func TestGearWithNoPriceIsSoldOnlyOnRequest(t *testing.T) {
	s := openShop(hosttest.New(t, dcrs.Ruleset{}), "", false)
	s.armoury = slices.Clone(s.armoury)
	for i := range s.armoury {
		s.armoury[i].Price = 0
	}
	weapon := s.armoury[slices.IndexFunc(s.armoury, func(t sheet.Thing) bool { return t.Part == sheet.WeaponsPart })]
	listed := func() bool {
		return slices.ContainsFunc(s.found(), func(t sheet.Thing) bool { return t.Key() == weapon.Key() })
	}
	if listed() {
		t.Errorf("%s is on sale with no price", weapon)
	}
	if s.search.SetText(weapon.Name); !listed() {
		t.Errorf("a search does not find %s", weapon)
	}
}
