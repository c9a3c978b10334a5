package story_test

import (
	"fmt"
	"os"
	"reflect"
	"slices"
	"testing"

	"github.com/goccy/go-json"

	"riposte/engine/dice"
	"riposte/engine/enginetest"
	"riposte/engine/fight"
	"riposte/engine/story"
	"riposte/engine/systems"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func stageOf(f *fight.Fight) story.Stage { return story.NewStage(f.Snapshot(), story.Pending{}) }

// eachFight plays seeded fights of every system, with the GM's steps mixed in.
func eachFight(t *testing.T, check func(*testing.T, *fight.Fight)) {
	for _, rs := range systems.All() {
		recipe := must(os.ReadFile("../systems/" + rs.Key() + "/testdata/random.json"))
		for seed := range uint64(6) {
			t.Run(fmt.Sprint(rs.Key(), seed), func(t *testing.T) {
				random := enginetest.NewRandom(rs, recipe, seed).OnPlaces()
				f := must(fight.Start(rs, random.Setup(), nil))
				if err := random.Play(f, 250); err != nil {
					t.Fatal(err)
				}
				check(t, f)
			})
		}
	}
}

// sorted spells some things so that two lists can be compared whatever their order.
func sorted[T any](all []T) (texts []string) {
	for _, v := range all {
		texts = append(texts, string(must(json.Marshal(v))))
	}
	slices.Sort(texts)
	return texts
}

func whoDoesWhat(events []fight.Event) (all []string) {
	for _, e := range events {
		all = append(all, fmt.Sprint(e.Kind, e.Actor, e.Target))
	}
	return all
}

func wantEachOnce(t *testing.T, e story.Entry, names []string, events []fight.Event, hp []fight.HPChange, details []fight.Detail) {
	t.Helper()
	var told []fight.Event
	var changes []fight.HPChange
	var inBlows []fight.Detail
	for _, part := range e.Parts(names) {
		if b := part.Blow; b != nil {
			told, changes, inBlows = append(told, b.Events...), append(changes, b.HP...), append(inBlows, b.Details...)
		}
		for _, c := range part.Crowds {
			changes = append(changes, c.Changes...)
			for _, c.Actor = range c.Actors() {
				if c.Role() >= fight.OpensList { // Copies who share a place are told by its first event.
					c.Kind = events[slices.IndexFunc(events, func(v fight.Event) bool { return v.Actor == c.Actor && v.Role() >= fight.OpensList })].Kind
				}
				told = append(told, c.Event)
			}
		}
	}
	// An ability that only leads to attacks, or an apply that does nothing to anyone, is no blow.
	mayBeBare := fight.ApplyEvent.Among(events) || slices.ContainsFunc(e.Marks, func(b fight.Blow) bool { return b.Within > 0 })
	for _, d := range details {
		if d.Blow == 0 || mayBeBare && !slices.ContainsFunc(e.Blows(), func(b story.Blow) bool { return slices.Contains(b.Details, d) }) {
			inBlows = append(inBlows, d)
		}
	}
	for what, pair := range map[string][2][]string{
		"events": {sorted(whoDoesWhat(told)), sorted(whoDoesWhat(events))}, "HP": {sorted(changes), sorted(hp)}, "details": {sorted(inBlows), sorted(details)},
	} {
		if !slices.Equal(pair[0], pair[1]) {
			t.Fatalf("the %s told are\n%v\nwant\n%v", what, pair[0], pair[1])
		}
	}
}

// hasEffects reports whether a fight could not be of the formats that stored no marks.
func hasEffects(f *fight.Fight) bool { return len(f.State().Ruleset.Game().Conditions) > 0 }

func withoutMarks(e fight.Entry) fight.Entry {
	e.Blows, e.Events, e.Details = nil, slices.Clone(e.Events), slices.Clone(e.Details)
	for i := range e.Events {
		e.Events[i].Blow, e.Events[i].HP = 0, 0
	}
	for i := range e.Details {
		e.Details[i].Blow = 0
	}
	return e
}

func TestEveryEventRollAndChangeOfHPIsToldOnce(t *testing.T) {
	eachFight(t, func(t *testing.T, f *fight.Fight) {
		names := f.State().Names()
		for _, e := range f.Log() {
			wantEachOnce(t, story.TellEntry(e), names, e.Events, e.HP, e.Details)
			if old := story.TellEntry(withoutMarks(e)); !hasEffects(f) {
				wantEachOnce(t, old, names, e.Events, e.HP, old.Details)
			}
		}
		for _, e := range story.Gathered(story.TellEntries(f.Snapshot(), story.Players, 0, len(f.Log()))) {
			wantEachOnce(t, e, names, e.Events, e.HP, e.Details)
		}
	})
}

// spelled leaves out of blows what depends on their place in an entry.
func spelled(blows []story.Blow, details bool) (all []string) {
	for _, b := range blows {
		events := slices.DeleteFunc(slices.Clone(b.Events), func(e fight.Event) bool { return e.Is(fight.DownEvent) })
		text := fmt.Sprint(b.Actor, b.Target, b.Outcome, b.Loss, b.Gain, b.Backlash, b.HP, whoDoesWhat(events))
		for i := 0; details && i < len(b.Details); i++ {
			text += fmt.Sprint(sorted([]any{b.Details[i].Roll, b.Details[i].Sum}))
		}
		all = append(all, text)
	}
	return all
}

// A step alone shows what is its own, so several in one entry must each keep just that.
func TestEachBlowOfAVolleyKeepsWhatItHasAlone(t *testing.T) {
	compared := 0
	eachFight(t, func(t *testing.T, f *fight.Fight) {
		const length = 6
		for from := 1; from+length < len(f.Log()); from += length / 2 {
			var volley fight.Volley
			var rolls replay
			var alone []story.Blow
			for _, e := range f.Log()[from : from+length] {
				volley.Steps, rolls, alone = append(volley.Steps, e.Step), append(rolls, e.Rolls()...), append(alone, story.TellEntry(e).Blows()...)
			}
			if len(alone) < 2 {
				continue
			}
			before := must(f.Snapshot().StateAfter(from))
			trial, err := before.Try(volley, &rolls)
			if err != nil {
				continue // Some steps cannot be in a volley.
			}
			compared++
			told := story.TellEntry(trial.Entry)
			if got, want := spelled(told.Blows(), true), spelled(alone, true); !reflect.DeepEqual(got, want) {
				t.Fatalf("in a volley the blows are\n%q\nand alone\n%q", got, want)
			}
			if !slices.ContainsFunc(told.Events, func(e fight.Event) bool { return e.Role() >= fight.OpensList }) {
				wantEachOnce(t, told, f.State().Names(), trial.Entry.Events, trial.Entry.HP, trial.Entry.Details)
			}
		}
	})
	if compared < 50 {
		t.Errorf("only %d volleys were compared, want 50 at least", compared)
	}
}

type replay []dice.Roll

func (r *replay) Roll(dice.Request) (roll dice.Roll, _ error) {
	roll, *r = (*r)[0], (*r)[1:]
	return roll, nil
}

func TestAnEntryWithNoMarksIsReadAsOneWithThem(t *testing.T) {
	eachFight(t, func(t *testing.T, f *fight.Fight) {
		for _, e := range f.Log() {
			if hasEffects(f) || fight.AbsorbedEvent.Among(e.Events) || slices.ContainsFunc(e.Events, func(v fight.Event) bool { return v.Secret }) {
				continue // Nothing tells whose doing temporary HP was, and details beside a secret are not guessed.
			}
			if got, want := spelled(story.TellEntry(withoutMarks(e)).Blows(), false), spelled(story.TellEntry(e).Blows(), false); !reflect.DeepEqual(got, want) {
				t.Fatalf("%s is guessed as\n%q\nwant\n%q", e.Step, got, want)
			}
		}
	})
}

func TestABriefLogKeepsTheDeclarationsThatNeverLand(t *testing.T) {
	entry := func(kind string, actor, target int) story.Entry {
		return story.Entry{Events: []fight.Event{{Kind: kind, Actor: actor, Target: target}}}
	}
	const declare = "ctb.declare.attack"
	log := []story.Entry{entry(declare, 0, 1), entry(declare, 1, 0), entry(declare, 2, 0), entry("ctb.strike", 0, 1), entry(declare, 0, 1)}
	var actors [][]int
	for _, e := range story.Abridged(log) {
		var of []int
		for _, event := range e.Events {
			of = append(of, event.Actor)
		}
		actors = append(actors, of)
	}
	if want := [][]int{{1, 2}, {0}, {0}}; !slices.EqualFunc(actors, want, slices.Equal) || len(log[1].Events) != 1 {
		t.Errorf("the entries are of %v, and the log is now %v", actors, log)
	}
}
