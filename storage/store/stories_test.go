package store

import (
	"fmt"
	"testing"
	"time"

	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/strict"
)

func setMaxHP(hp int) func(*Campaign) error {
	return func(c *Campaign) error {
		return c.Change(func(r *campaign.Roster) error {
			aya, _ := r.Get("aya")
			aya.Sheet.MaxHP = hp
			_, err := r.Put(aya)
			return err
		})
	}
}

func earn(c *Campaign) error {
	return c.Change(func(r *campaign.Roster) error {
		return r.Record(campaign.Line{Owner: "aya", Ledger: campaign.Experience, Amount: 5, At: noon})
	})
}

func TestALevelGainedOnTheDayOfCreationStartsFromTheSheetThatWasPlayed(t *testing.T) {
	_, c := created(t)
	defer c.Close()
	for _, step := range []func(*Campaign) error{func(c *Campaign) error { return c.Change(addCast) }, setMaxHP(24), start, end, setMaxHP(25)} {
		ok(t, step(c))
	}
	wantStory(t, c, "4: max_hp 24>25;")
}

func storyOf(c *Campaign) (text string) {
	for _, s := range c.Roster().ScoreChanges("aya") {
		text += fmt.Sprintf("%d: %s %s>%s;", s.At.Local().Day(), s.Key, s.From, s.To)
	}
	return text
}

func wantStory(t *testing.T, c *Campaign, want string) {
	t.Helper()
	if got := storyOf(c); got != want {
		t.Errorf("the story is %q, want %q", got, want)
	}
}

func TestAStoryHasALineADayAndUndoRemovesIt(t *testing.T) {
	s, c := created(t)
	ok(t, c.Change(addCast))
	ok(t, setMaxHP(4)(c))
	ok(t, setMaxHP(20)(c))
	ok(t, earn(c))
	ok(t, setMaxHP(2)(c))
	ok(t, setMaxHP(25)(c))
	s.now = func() time.Time { return noon.AddDate(0, 0, 1) }
	ok(t, setMaxHP(30)(c))
	wantStory(t, must(s.Read(c.ID())), "4: max_hp 20>25;5: max_hp 25>30;")
	s.now = func() time.Time { return noon.AddDate(0, 0, 2) }
	ok(t, c.Undo())
	wantStory(t, must(s.Read(c.ID())), "4: max_hp 20>25;")
}

func TestAFightsEditsLeaveTheStoryWhenTheyAreUndoneAfterARestart(t *testing.T) {
	s, c := created(t)
	ok(t, c.Change(addCast))
	ok(t, start(c))
	ok(t, play(fight.Edit{Actor: "Aya", Values: map[string]strict.Text{"skill": "6", "weapon2_name": "Yari", "weapon2_damage": "4", "weapon2_table": "slash"}})(c))
	ok(t, end(c))
	ok(t, c.Close())
	c = must(s.Open(c.ID()))
	defer c.Close()
	wantStory(t, c, "4: skill 3>6;")
	must(c.UndoEnd(1))
	ok(t, onFight((*fight.Fight).Undo)(c))
	wantStory(t, c, "")
}

func TestAScoreAndItsStoryAreOneWrite(t *testing.T) {
	for _, forGood := range []bool{false, true} {
		atEveryPoint(t, forGood, func(f *failing) {
			s, c := created(t)
			ok(t, c.Change(addCast))
			ok(t, earn(c))
			c.disk.Around = f.around
			want := ""
			if setMaxHP(25)(c) == nil {
				want = "4: max_hp 20>25;"
			}
			ok(t, c.Close())
			wantSound(t, s, c.ID())
			if got := storyOf(must(s.Read(c.ID()))); got != want {
				t.Errorf("the story is %q, want %q", got, want)
			}
		})
	}
}
