package campaign

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"riposte/engine/dice"
	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/systems/ctb"
)

// packed has an archer with potions and spells, and a squire with nothing.
func packed() *Roster {
	r := NewRoster(rules)
	for _, who := range [][2]string{{"wren", `,
		"weapons": [{"name": "Bow", "uses": "Arrows"}, {"name": "Dagger", "state": "broken"}], "shield": {"name": "Targe", "sd": 4, "max_sd": 9},
		"resources": [{"name": "Arrows", "value": 16, "max": 20}, {"name": "Potions", "value": 2}, {"name": "MP", "value": 6},
			{"name": "Ki", "value": 4}, {"name": "Sanity", "max": 50}, {"name": "Rage", "max": 2, "refills": "rest"}],
		"abilities": [{"name": "Healing potion", "uses": "Potions", "healing": "5", "free": true}, {"name": "Bolt", "uses": "MP"},
			{"name": "Palm", "uses": "Ki", "cost": 2}, {"name": "Roar", "uses": "Rage"}, {"name": "Shove"}]`}, {"pip", ""}} {
		s := must(rules.Schema().Read([]byte(`{"name": "`+who[0]+`", "side": "pc", "hp": 4, "max_hp": 20, "base": 2`+who[1]+`}`), nil))
		must(r.Put(Character{ID: who[0], Sheet: s}))
	}
	return r
}

func wantBag(t *testing.T, r *Roster, owner, want string) {
	t.Helper()
	if got := fmt.Sprint(r.Bag(owner)); got != "["+want+"]" {
		t.Errorf("%s has %s, want [%s]", owner, got, want)
	}
}

func loot(r *Roster, texts ...string) []sheet.Thing {
	var things []sheet.Thing
	for _, text := range texts {
		things = append(things, must(sheet.ReadThing(text)))
	}
	return r.Identify(r.Armoury(), dice.NewRandom(1, 0), things...)
}

func give(t *testing.T, r *Roster, from, name string, count int, to string) {
	t.Helper()
	all := r.Bag(from)
	ok(t, r.Move(from, to, all[slices.IndexFunc(all, func(t sheet.Thing) bool { return t.Name == name })].Times(count)))
}

func TestABagHasEachThingOnceAndNoSpell(t *testing.T) {
	r := packed()
	wantBag(t, r, "wren", "Arrows ×16 Healing potion ×2 Bow Dagger Targe")
	if err := r.Move("wren", "pip", sheet.Thing{Name: "MP", Count: 1}); !problem.Has(err, "rewards.too_few") {
		t.Errorf("giving MP gives %v", err)
	}
}

func TestALootedPotionCanBeDrunk(t *testing.T) {
	for _, text := range []string{"2 potions", "Potion x2", "ＨＥＡＬＩＮＧ　ＰＯＴＩＯＮＳ×２", "potion ×2d1"} {
		r := packed()
		ok(t, r.Give("pip", loot(r, text)...))
		f := begin(r, Pick{ID: "pip", Count: 1})
		ok(t, f.Do(fight.Use{Actor: "pip", Ability: r.Bag("pip")[0].Use(), Targets: []string{"pip"}}, dice.NewRandom(1, 0)))
		pip := &f.State().Combatants[0]
		if got := fmt.Sprint(pip.HP, rules.Schema().Bag(&pip.Sheet)); got != "9 [Healing potion]" {
			t.Errorf("after drinking one of %q, pip has %s", text, got)
		}
	}
}

func TestThingsMoveWholeAndNothingIsLostForLackOfRoom(t *testing.T) {
	r := packed()
	ok(t, r.Give("wren", loot(r, "10 arrows", "Bow", "targe")...))
	wantBag(t, r, "wren", "Arrows ×26 Healing potion ×2 Bow ×2 Dagger Targe")
	wantBag(t, r, TheParty, "Targe")
	give(t, r, "wren", "Bow", 2, "pip")
	give(t, r, "wren", "Arrows", 6, "pip")
	give(t, r, "wren", "Dagger", 1, "pip")
	give(t, r, "wren", "Targe", 1, "pip")
	give(t, r, "wren", "Healing potion", 2, TheParty)
	give(t, r, TheParty, "Healing potion", 1, "pip")
	wantBag(t, r, "wren", "Arrows ×20")
	wantBag(t, r, "pip", "Arrows ×6 Healing potion Bow ×2 Dagger Targe")
	wren, _ := r.Get("wren")
	pip, _ := r.Get("pip")
	if wren.Sheet.Ability("Healing potion") != nil || len(ctb.StatsOf(&wren.Sheet).Weapons) > 0 {
		t.Errorf("wren can still use what she gave: %s", must(wren.Sheet.MarshalJSON()))
	}
	stats := ctb.StatsOf(&pip.Sheet)
	if bow := stats.Weapons[0]; bow.State != ctb.First || !pip.Sheet.CanPay(bow.Uses, 6) || stats.Weapons[2].State != ctb.Broken || stats.Shield.SD != 40 {
		t.Errorf("pip should hold a loaded bow, a broken dagger and a worn shield: %s", must(pip.Sheet.MarshalJSON()))
	}
}

func TestAWeaponThatSpendsItselfIsOneThing(t *testing.T) {
	r := packed()
	javelin := sheet.Thing{Name: "Javelin", Count: 3, Part: sheet.WeaponsPart, Values: map[string]string{"name": "Javelin", "uses": "Javelins"}}
	ok(t, r.Give("pip", javelin))
	ok(t, r.Give("pip", loot(r, "2 javelins")...))
	wantBag(t, r, "pip", "Javelins ×5")
	give(t, r, "pip", "Javelins", 5, "wren")
	wren, _ := r.Get("wren")
	pip, _ := r.Get("pip")
	if got := fmt.Sprint(rules.Schema().WeaponNames(&wren.Sheet), rules.Schema().WeaponNames(&pip.Sheet), wren.Sheet.CanPay("Javelins", 5)); got != "[Bow Dagger Javelin] [] true" {
		t.Errorf("the weapons are %s, want wren to have the javelins", got)
	}
}

func TestADealMovesTheThingAndTheMoney(t *testing.T) {
	r, shop := packed(), Armoury{{Name: "Arrows", Count: 10, Price: 5}}
	ok(t, r.Record(Line{Owner: "pip", Ledger: Money, Amount: 3}))
	ok(t, r.Record(Line{Owner: TheParty, Ledger: Money, Amount: 4}))
	arrows := func(n int, selling bool) Deal {
		return Deal{Owner: "pip", Thing: shop[0].Times(n), Price: shop.Price(shop[0].Times(n), selling)}
	}
	if err := r.Clone().Buy(arrows(15, false)); !problem.Has(err, "rewards.too_dear") {
		t.Errorf("paying 8 with 7 gives %v", err)
	}
	ok(t, r.Buy(arrows(11, false)))
	ok(t, r.Sell(arrows(5, true)))
	wantBag(t, r, "pip", "Arrows ×6")
	if own, party := r.Balance("pip", Money).Left(), r.Balance(TheParty, Money).Left(); own != 2 || party != 1 {
		t.Errorf("pip has %d and the party %d, want 2 and 1", own, party)
	}
}

func TestGivingNeverChangesHowManyThereAre(t *testing.T) {
	owners := []string{"wren", "pip", TheParty}
	count := func(r *Roster) string {
		sums := map[string]int{}
		for _, owner := range owners {
			for _, t := range r.Bag(owner) {
				sums[strings.Join([]string{t.Name, t.Part, t.Values["state"], t.Values["sd"]}, "/")] += t.Count
			}
		}
		return fmt.Sprint(sums)
	}
	start := packed()
	ok(t, start.Give("pip", loot(start, "Rope x3", "3 bows", "Dagger", "Targe x2", "Potion")...))
	rapid.Check(t, func(t *rapid.T) {
		r := start.Clone()
		for range 8 {
			from, to := rapid.SampledFrom(owners).Draw(t, "from"), rapid.SampledFrom(owners).Draw(t, "to")
			if bag := r.Bag(from); len(bag) > 0 {
				thing := rapid.SampledFrom(bag).Draw(t, "thing")
				if err := r.Move(from, to, thing.Times(rapid.IntRange(1, thing.Count).Draw(t, "count"))); err != nil {
					t.Fatal(err)
				}
			}
		}
		if got, want := count(r), count(start); got != want {
			t.Errorf("there are %s, want %s", got, want)
		}
	})
}

func TestAGiftThatIsGoneCannotBeTakenBack(t *testing.T) {
	for _, taker := range []string{"pip", TheParty} {
		for name, gone := range map[string]int{"Healing potion": 1, "Arrows": 2, "Dagger": 1} {
			r := packed()
			before := r.Clone()
			give(t, r, "wren", name, gone, taker)
			after := r.Clone()
			ok(t, r.Take(taker, r.Bag(taker)[0].Times(1)))
			if _, err := r.TakeBack(before, after); !problem.Has(err, "life.gone") {
				t.Errorf("taking back %s from %s gives %v, want a refusal", name, taker, err)
			}
		}
	}
}
