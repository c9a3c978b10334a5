package campaign

import (
	"reflect"
	"testing"
	"time"

	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/strict"
)

var dusk = time.Date(2026, 3, 1, 18, 0, 0, 0, time.UTC)

func potions(n int) sheet.Thing { return sheet.Thing{Name: "Potion", Count: n} }

func TestSpoilsAreAwardedWithTheEndingAndUndoneWithIt(t *testing.T) {
	r := cast()
	road := must(r.PutEncounter(Encounter{Name: "Road"}))
	ok(t, r.SetReward("bandit", Reward{10, 3, []sheet.Thing{potions(1)}}))
	ok(t, r.SetReward(road, Reward{Experience: 100}))
	f := begin(r, Pick{ID: "aya", Count: 1}, Pick{ID: "bandit", Count: 3})
	edit(t, f, "Bandit 1", map[string]strict.Text{"name": "Chief"})
	ok(t, f.Do(fight.Damage{Actors: []string{"Chief", "Bandit 2"}, Amount: 99}, nil))
	if got := must(r.Spoils(1, f.Snapshot(), road)).Reward; !reflect.DeepEqual(got, Reward{20, 6, []sheet.Thing{potions(2)}}) {
		t.Errorf("with one standing the spoils are %v", got)
	}
	ok(t, f.Do(fight.Leave{Actor: "Bandit 3"}, nil))
	spoils, before := must(r.Spoils(1, f.Snapshot(), road)), r.Clone()
	ok(t, r.End(Ending{Fight: 1, At: dusk}, f.Snapshot(), Payout{"Road", []Share{{"aya", spoils.Reward}}, spoils.Paid}))
	r = must(Decode(rules, must(r.Encode())))
	ending, _ := r.Ending(1)
	ending.Fight = 4
	r.ReplaceEndings(map[int]Ending{1: ending})
	if lines := r.AllLines(); len(lines) != 2 || lines[0].Fight != 4 || lines[0].Amount != 120 || lines[0].Owner != "aya" || !lines[0].At.Equal(dusk) {
		t.Errorf("the lines are %v", lines)
	}
	again := Encounter{ID: road, Picks: []Pick{{ID: "bandit", Count: 2}}}
	if was, is := before.Worth(again).Experience, r.Worth(again).Experience; was != 120 || is != 20 {
		t.Errorf("the road was worth %d and is worth %d, want 120 and then its bandits' 20", was, is)
	}
	spent := r.Clone()
	if kept := must(r.UndoEnd(4, f.State())); len(kept) > 0 || !r.PatchTo(before).Empty() {
		t.Errorf("undone, it keeps %v in %s", kept, must(r.Encode()))
	}
	ok(t, spent.Take("aya", potions(1)))
	ok(t, spent.Record(Line{Owner: "aya", Ledger: Money, Amount: -4, At: dusk}))
	if kept := must(spent.UndoEnd(4, f.State())); !reflect.DeepEqual(kept, []sheet.Thing{potions(1)}) || spent.Balance("aya", Money) != (Balance{0, 4}) {
		t.Errorf("after spending it keeps %v and %v", kept, spent.Lines("aya"))
	}
}

func TestTakingBackALineLeavesLaterOnes(t *testing.T) {
	r := cast()
	before := r.Clone()
	ok(t, r.Record(Line{Owner: TheParty, Ledger: Money, Amount: 50, At: dusk}))
	after := r.Clone()
	ok(t, r.Record(Line{Owner: TheParty, Ledger: Money, Amount: 7, At: dusk}))
	if kept := must(r.TakeBack(before, after)); len(kept) > 0 || r.Balance(TheParty, Money).Left() != 7 {
		t.Errorf("it keeps %q and %v", kept, r.Lines(TheParty))
	}
}
