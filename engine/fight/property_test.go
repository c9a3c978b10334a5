package fight_test

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/goccy/go-json"

	"riposte/assets/locale"
	"riposte/engine/dice"
	"riposte/engine/enginetest"
	"riposte/engine/fight"
	"riposte/engine/story"
	"riposte/engine/systems"
)

// tape is a journal in memory, through the same JSON as on disk.
type tape struct {
	lines [][]byte
	fail  error
}

func (j *tape) Append(r fight.Record) error {
	line, err := json.Marshal(r)
	if err = errors.Join(j.fail, err); err == nil {
		j.lines = append(j.lines, line)
	}
	return err
}

func (j *tape) records(yield func(fight.Record, error) bool) {
	for _, line := range j.lines {
		var r fight.Record
		if err := json.Unmarshal(line, &r); !yield(r, err) {
			return
		}
	}
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

var dump = enginetest.Dump

type played struct {
	*fight.Fight
	random  *enginetest.Random
	journal *tape
	start   string
}

var fights = flag.Int("fights", 3, "random fights for each system")

// eachFight plays seeded fights of every system, with the GM's steps, undo and redo mixed in.
func eachFight(t *testing.T, check func(*testing.T, played)) {
	for _, rs := range systems.All() {
		recipe := must(os.ReadFile("../systems/" + rs.Key() + "/testdata/random.json"))
		for seed := range uint64(*fights) {
			t.Run(fmt.Sprint(rs.Key(), seed), func(t *testing.T) {
				p := played{random: enginetest.NewRandom(rs, recipe, seed).OnPlaces(), journal: new(tape)}
				p.Fight = must(fight.Start(rs, p.random.Setup(), p.journal))
				p.start = dump(p.State())
				if err := p.random.Play(p.Fight, 150); err != nil {
					t.Fatal(err)
				}
				check(t, p)
			})
		}
	}
}

func same(t *testing.T, what, got, want string) {
	t.Helper()
	if got != want {
		t.Fatalf("%s gives\n%s\nwant\n%s", what, got, want)
	}
}

func TestUndoingEverythingRestoresTheStartAndRedoTheEnd(t *testing.T) {
	eachFight(t, func(t *testing.T, p played) {
		end, log, undone := dump(p.State()), string(must(json.Marshal(p.Log()))), 0
		for p.Undo() == nil {
			undone++
		}
		same(t, "undoing", dump(p.State()), p.start)
		for range undone {
			if err := p.Redo(); err != nil {
				t.Fatal(err)
			}
		}
		same(t, "redoing", dump(p.State()), end)
		same(t, "the redone log", string(must(json.Marshal(p.Log()))), log)
	})
}

func TestAReopenedFightEqualsTheLiveOne(t *testing.T) {
	eachFight(t, func(t *testing.T, p played) {
		again := must(fight.Reopen(p.State().Ruleset, p.journal.records, nil))
		for p.CanUndo() {
			same(t, "reopening", dump(again.State()), dump(p.State()))
			if err := errors.Join(p.Undo(), again.Undo()); err != nil {
				t.Fatal(err)
			}
		}
	})
}

// The step runs on the state itself here, not on the copy that Try gives it.
func TestARefusedStepRollsNothingAndChangesNothing(t *testing.T) {
	eachFight(t, func(t *testing.T, p played) {
		state, refused := p.State().Clone(), 0
		for range 100 {
			before, rolled := dump(state), false
			roller := &dice.Recorder{Source: dice.NewRandom(1, 1), Rolled: func(dice.Roll) { rolled = true }}
			step := p.random.Step(state)
			if (&fight.Play{State: state, Dice: roller}).Do(step) != nil {
				refused++
				// What a volley allows next may depend on the dice that it has rolled.
				rolled = rolled && step.Do() != "volley"
				same(t, step.Do(), fmt.Sprint(rolled, dump(state)), fmt.Sprint(false, before))
			}
		}
		if refused == 0 {
			t.Error("no step was refused")
		}
	})
}

func TestAStepThatCannotBeSavedHasNotHappened(t *testing.T) {
	eachFight(t, func(t *testing.T, p played) {
		before, entries := dump(p.State()), len(p.Log())
		p.journal.fail = errors.New("disk full")
		if p.Do(fight.Note{Text: "x"}, fight.NoDice) == nil || p.Undo() == nil || len(p.Log()) != entries {
			t.Fatal("a failed write was not refused")
		}
		same(t, "a failed write", dump(p.State()), before)
	})
}

func TestAnExportedScriptReplaysEveryKindOfStep(t *testing.T) {
	eachFight(t, func(t *testing.T, p played) { enginetest.Replay(t, p.Fight) })
}

func TestTheLogAccountsForEveryPointOfHP(t *testing.T) {
	eachFight(t, func(t *testing.T, p played) {
		hp := map[int]int{}
		for _, e := range p.Log() {
			for _, change := range e.HP {
				// Healing may count from 0, or from the least HP, for one who is below.
				last, known := hp[change.Who]
				if lifted := last < change.From && change.From <= 0 && change.To > change.From; known && last != change.From && !lifted {
					t.Fatalf("HP jumps from %d to %d", last, change.From)
				}
				hp[change.Who] = change.To
			}
		}
		for who, want := range hp {
			if got := p.State().Combatants[who].HP; got != want {
				t.Errorf("the log ends at %d HP, the state at %d", want, got)
			}
		}
	})
}

var rawKey = regexp.MustCompile(`[{}]|\b(event|sum|term|roll|error|ruling|field)\.\w`)

func TestEverythingThatHappensHasItsWords(t *testing.T) {
	eachFight(t, func(t *testing.T, p played) {
		tr, names := locale.New(locale.French), p.State().Names()
		var texts []string
		for _, e := range p.Log() {
			for _, line := range tr.Lines(story.TellEntry(e), names) {
				texts = append(texts, line.Text)
			}
			for _, d := range e.Details {
				texts = append(texts, tr.Detail(d, names))
			}
		}
		for who := range names {
			texts = append(texts, tr.Error(p.State().Allows(p.random.Step(p.State()))))
			for _, mark := range p.State().Marks(who) {
				texts = append(texts, tr.Event(mark, names))
			}
		}
		isRaw := func(text string) bool {
			return rawKey.MatchString(text) || strings.Contains(text, p.State().Ruleset.Key()+".")
		}
		if i := slices.IndexFunc(texts, isRaw); i >= 0 {
			t.Error("not worded:", texts[i])
		}
	})
}
