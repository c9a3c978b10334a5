package store

import (
	"errors"
	"maps"
	"slices"
	"testing"
	"time"

	"riposte/engine/campaign"
	"riposte/engine/effect"
	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/sheet"
)

func TestAnInterludeIsWrittenOnlyOnceSomethingIsDone(t *testing.T) {
	s, c := created(t)
	if f := must(c.InPlay()); f != nil {
		t.Fatal("there is an interlude with no party")
	}
	ok(t, c.Change(addCast))
	before, f := files(c.dir), must(c.InPlay())
	if must(c.InPlay()) != f || c.Scene() != 0 || !maps.Equal(files(c.dir), before) {
		t.Fatal("looking at it has changed something")
	}
	ok(t, f.Do(fight.Damage{Actors: []string{"Aya"}, Amount: 3}, nil))
	if !IsInterlude(c.Scene()) || c.Current() != 0 || len(must(c.Fights())) != 0 || len(must(c.Scenes())) != 1 {
		t.Errorf("the scene is %d, the fight %d, and the fights %v", c.Scene(), c.Current(), must(c.Fights()))
	}
	ok(t, c.Close())
	wantSound(t, s, c.ID())
	c = must(s.Open(c.ID()))
	if f = must(c.InPlay()); f.State().Combatants[0].HP != 17 || !f.CanUndo() {
		t.Errorf("after a restart Aya has %d HP, want 17 and a step to undo", f.State().Combatants[0].HP)
	}
	if ok(t, start(c)); c.Current() != 1 || must(c.InPlay()).State().Interlude {
		t.Errorf("the first fight has the number %d, or an interlude beside it", c.Current())
	}
	if err := f.Do(fight.Note{Text: "late"}, nil); !problem.Has(err, "storage.fight_closed") {
		t.Errorf("a late step gives %v", err)
	}
	ok(t, c.Close())
}

func TestAFightStartsWithWhatTheInterludeLeft(t *testing.T) {
	_, c := created(t)
	ok(t, c.Change(addCast))
	f := must(c.InPlay())
	for _, step := range []fight.Step{
		fight.Damage{Actors: []string{"Aya"}, Amount: 3}, fight.Afflict{Actor: "Aya", Condition: effect.Condition{Name: "Fever"}},
		fight.Afflict{Actor: "Aya", Condition: effect.Condition{Name: "Haste"}, Ends: fight.AfterTurns, Turns: 2},
	} {
		ok(t, f.Do(step, nil))
	}
	ok(t, start(c))
	got, want := c.Live().State().Combatants[0], f.State().Combatants[0]
	if got.HP != 17 || !slices.Equal(got.Conditions, want.Conditions) {
		t.Errorf("Aya has %d HP and %+v, want 17 and %+v", got.HP, got.Conditions, want.Conditions)
	}
}

func TestCountersAndTimedConditionsOutlastWhateverEndsAnInterlude(t *testing.T) {
	s, c := created(t)
	ok(t, c.Change(addCast))
	for i, over := range []func() error{
		func() error { return errors.Join(start(c), end(c)) },
		func() error {
			later := s.now().AddDate(0, 0, 7)
			s.now = func() time.Time { return later }
			return nil
		},
		func() error {
			return c.SetRulings(fight.Rulings{Tables: []sheet.TableRow{{Group: "weapon", Name: "whip", Values: []int{1, 1, 2, 2, 3, 4}}}})
		},
		func() error {
			return c.Change(func(r *campaign.Roster) error {
				_, err := r.Put(campaign.Character{Sheet: sheetOf("Bo", "pc")})
				return err
			})
		},
	} {
		f := must(c.InPlay())
		ok(t, f.Do(fight.Count{Name: "Alarm", By: 1}, nil))
		if i == 1 {
			ok(t, f.Do(fight.Afflict{Actor: "Aya", Condition: effect.Condition{Name: "Blessed"}, Ends: fight.AfterTurns, Turns: 3}, nil))
		}
		ok(t, over())
		next := must(c.InPlay())
		if timed := next.State().Timed(); i > 0 && (len(timed) != 1 || timed[0].Turns != 3) {
			t.Errorf("after change %d the timed conditions are %+v, want Blessed for 3 turns", i, timed)
		}
		if got := next.State().Counters; next == f || got[0].Value != i+1 || len(next.State().Combatants) != len(c.Roster().Party()) {
			t.Errorf("after change %d the counters are %v among %v, want a new interlude with %d", i, got, next.State().Names(), i+1)
		}
	}
	ok(t, c.Close())
	other := storeAt(tempDir(t))
	imported := must(other.ImportArchive(exported(t, s, c.ID())))
	if got := must(other.Read(must(other.Campaigns())[0].ID)).Roster().Counters; len(got) != 1 || got[0].Value != 4 {
		t.Errorf("the archive %v has the counters %v", imported, got)
	}
}
