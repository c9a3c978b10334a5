package store

import (
	"errors"
	"testing"

	"github.com/goccy/go-json"

	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/strict"
	"riposte/storage/disk"
	"riposte/storage/upgrade"
)

func sheetIn(c *Campaign, id string) sheet.Sheet {
	character, _ := c.Roster().Get(id)
	return character.Sheet
}

func wantHP(t *testing.T, c *Campaign, id string, want int) {
	t.Helper()
	if got := sheetIn(c, id).HP; got != want {
		t.Errorf("%s has %d HP, want %d", id, got, want)
	}
}

func editing(id string, edit func(*sheet.Sheet)) func(*campaign.Roster) error {
	return func(r *campaign.Roster) error {
		character, _ := r.Get(id)
		edit(&character.Sheet)
		_, err := r.Put(character)
		return err
	}
}

func inAFight(t *testing.T) (*Store, *Campaign) {
	s, c := created(t)
	ok(t, errors.Join(c.Change(addCast), start(c)))
	return s, c
}

func TestWhatIsForOneFightStaysInIt(t *testing.T) {
	_, c := inAFight(t)
	ok(t, play(fight.Edit{Actor: "Aya", Values: map[string]strict.Text{"side": "npc", "hidden": "true", "hp": "9", "roller": "app"}})(c))
	ok(t, c.Change(editing("aya", func(s *sheet.Sheet) { s.Name = "Bandit 1" })))
	home, away := sheetIn(c, "aya"), c.Live().State().Combatants[0]
	if home.Side != sheet.PC || home.Hidden || home.HP != 9 || home.Roller != sheet.AppDice || home.Name != "Bandit 1" {
		t.Errorf("the roster has %+v, want a PC in plain sight at 9 HP, with the app's dice, called Bandit 1", home.Profile)
	}
	if away.Side != sheet.NPC || !away.Hidden || away.Name == "Bandit 1" {
		t.Errorf("the fight has %+v, want a hidden NPC with a name of her own", away.Profile)
	}
}

func TestTypingIsOneEntryThatUndoPassesOver(t *testing.T) {
	_, c := inAFight(t)
	ok(t, wound(c))
	for _, hp := range []int{0, 1, 18} {
		ok(t, c.ChangeRun("hp", editing("aya", func(s *sheet.Sheet) { s.HP = hp })))
	}
	if f := c.Live(); len(f.Log()) != 3 || f.State().Combatants[0].Down {
		t.Errorf("the log has %d entries, want 3, with Aya standing", len(f.Log()))
	}
	ok(t, c.Live().Undo())
	wantHP(t, c, "aya", 20) // Her maximum.
	ok(t, c.Live().Redo())
	ok(t, errors.Join(wound(c), c.Undo()))
	wantHP(t, c, "aya", 14)
}

func TestAPromotedCopyHasOneStateToo(t *testing.T) {
	_, c := inAFight(t)
	var id string
	ok(t, c.Change(func(r *campaign.Roster) (err error) {
		id, err = r.Promote(1, c.Live().State().Combatants[1].Sheet)
		return err
	}))
	ok(t, play(fight.Damage{Actors: []string{"Bandit 1"}, Amount: 6})(c))
	wantHP(t, c, id, 14)
	if ok(t, c.Undo()); c.Live().State().Combatants[1].Origin != "" {
		t.Error("undone, the copy still stands for a character")
	}
}

func TestTheLogTellsAGiftByItsCount(t *testing.T) {
	_, c := inAFight(t)
	potion := sheet.Thing{Name: "Potion", Count: 1, Part: sheet.AbilitiesPart, Values: map[string]string{"name": "Potion", "uses": "Potion", "healing": "4"}}
	ok(t, c.Change(func(r *campaign.Roster) error { return r.Give("aya", potion, sheet.Thing{Name: "Rope", Count: 1}) }))
	ok(t, errors.Join(wound(c), c.Change(func(r *campaign.Roster) error { return r.Move("aya", campaign.TheParty, potion) })))
	if events := c.Live().Log()[3].Events; len(events) != 1 || !events[0].Is(fight.SpentEvent) || events[0].Text(fight.Subject) != "Potion" {
		t.Errorf("the log says %v, want one potion fewer", events)
	}
}

func TestAPotionThatWasGivenAwayIsNotDrunkByARedoOrACorrection(t *testing.T) {
	_, c := inAFight(t)
	potion := sheet.Thing{Name: "Potion", Count: 1, Part: sheet.AbilitiesPart, Values: map[string]string{"name": "Potion", "uses": "Potion", "healing": "4", "free": "true"}}
	f, drink, quiet := c.Live(), fight.Use{Actor: "Aya", Ability: "Potion", Targets: []string{"Aya"}}, func(int, int) {}
	ok(t, errors.Join(c.Change(func(r *campaign.Roster) error { return r.Give("aya", potion) }), wound(c), f.Do(drink, fight.NoDice), f.Undo(),
		c.Change(func(r *campaign.Roster) error { return r.Move("aya", campaign.TheParty, potion) })))
	past := must(must(f.Revise(2)).Rewind(t.Context(), quiet))
	_, err := past.Rework(t.Context(), must(past.State.Try(drink, fight.NoDice)), fight.Amends{}, quiet)
	if redone := f.Redo(); !problem.Has(err, "life.gone") || !problem.Has(redone, "life.gone") {
		t.Errorf("correcting gives %v and redoing %v, want two refusals", err, redone)
	}
}

func TestAGiftThatHasBeenUsedIsNotUndone(t *testing.T) {
	_, c := inAFight(t)
	ok(t, c.Change(func(r *campaign.Roster) error { return r.Give("aya", sheet.Thing{Name: "Torch", Count: 2}) }))
	ok(t, play(fight.Spend{Actor: "Aya", Resource: "Torch", Amount: 1})(c))
	if err := c.Undo(); !problem.Has(err, "life.played_since") {
		t.Errorf("undoing gives %v, want a refusal", err)
	}
}

func TestANewGameKeepsTheRostersUndo(t *testing.T) {
	_, c := created(t)
	ok(t, errors.Join(c.Change(addCast), setMaxHP(25)(c)))
	rulings := c.Rulings()
	rulings.Game = json.RawMessage(`{"fields": [{"key": "luck", "default": 3}]}`)
	ok(t, errors.Join(c.SetRulings(rulings), c.Undo()))
	if aya := sheetIn(c, "aya"); aya.MaxHP != 20 || c.Ruleset().Schema().Form(aya)[sheet.Path{Key: "luck"}] != "3" {
		t.Errorf("Aya is %+v, want 20 HP at most and a luck of 3", aya.Profile)
	}
}

func TestAnOlderFormatsPausedFightIsAddedOnceWhenItIsResumed(t *testing.T) {
	s, c := inAFight(t)
	untouched := c.Roster().Clone()
	ok(t, errors.Join(wound(c), c.Pause(), editing("aya", func(s *sheet.Sheet) { s.HP = 13 })(untouched)))
	old := must(c.parseRoster(disk.Content{Version: 2, Data: must(untouched.Encode())}))
	ok(t, errors.Join(c.saveRoster(old), c.Close()))
	for _, want := range []int{13, 10} {
		c := must(s.Open(c.ID()))
		wantHP(t, c, "aya", want)
		must(c.Resume(1))
		wantHP(t, c, "aya", 10)
		ok(t, errors.Join(c.Pause(), c.Close()))
	}
}

func TestOneWhoYieldedInAnOlderFormatIsBeaten(t *testing.T) {
	const line = `{"op":"do","entries":[{"step":{"do":"leave","actor":"Rat","how":"yield"},"changes":[{"at":"1.standing/left","to":true}`
	got := string(upgrade.Line("ctb", disk.Content{Version: 2, Data: []byte(line + `]}]}`)}))
	if want := line + `,{"at":"1.standing/yielded","to":true}]}]}`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
