// Package fight runs fights: their state, steps, log and undo. It does no I/O
// and knows no language. The combat systems plug in as a Ruleset.
package fight

import (
	"cmp"
	"slices"
	"time"

	"github.com/goccy/go-json"

	"riposte/engine/dice"
	"riposte/engine/problem"
	"riposte/engine/sheet"
)

// Fight is a state with its log and its undo. It is for one goroutine.
type Fight struct {
	// Clock, if set, dates each step.
	Clock func() time.Time
	// Recast, if set, is told when combatants have been added or taken away, with the state before.
	Recast func(before *State)

	rules   Ruleset
	journal Journal
	state   *State
	doc     document
	log     []Entry
	undo    []tail
	redo    []tail
	draft   json.RawMessage
	version int
	// shared is how many entries of the log's array others may still be reading.
	shared int
	// recasts indexes the entries that add or edit a combatant. What it has held never changes.
	recasts   []int
	lastTaken taken
}

// tail is what to put in place of the log after its first keep entries. A
// step, a batch and a correction are each one swap of tails, and so is their
// undoing.
type tail struct {
	keep    int
	entries []Entry
}

// Setup is what a fight starts from, as a script gives it.
type Setup struct {
	Rulings
	Between
	Setting
	Combatants []json.RawMessage `json:"combatants"`
	// Timed is what an interlude starts with from the one before.
	Timed []Afflict `json:"timed,omitempty"`
}

// NewSetup returns the setup for some sheets.
func NewSetup(rulings Rulings, sheets []sheet.Sheet) (Setup, error) {
	setup := Setup{Rulings: rulings, Combatants: []json.RawMessage{}}
	for _, sheet := range sheets {
		data, err := sheet.MarshalJSON()
		if err != nil {
			return setup, err
		}
		setup.Combatants = append(setup.Combatants, data)
	}
	return setup, nil
}

// Start begins a fight. The journal, which may be nil, gets its first record.
func Start(rs Ruleset, setup Setup, journal Journal) (*Fight, error) {
	rs, err := setup.bindAndCheck(rs)
	if err := cmp.Or(err, problem.AtKey(setup.Places.Check(), "places"), CheckSurprised(setup.Surprised)); err != nil {
		return nil, err
	}
	setup.Rulings = setup.Stated(rs)
	var first Entry
	p := &Play{State: &State{Ruleset: rs, Rulings: setup.Rulings, Board: rs.NewBoard(), Between: setup.Between, Setting: setup.Setting}, entry: &first}
	if err := p.admit(setup.Combatants, ""); err != nil {
		return nil, err
	}
	p.settle()
	for _, step := range setup.Timed {
		if trial, err := p.Try(step, NoDice); err == nil { // It is refused if someone that it names has left.
			p.State = trial.After
		}
	}
	return newFight(p.State, setup, first, journal)
}

// StartFrom begins a fight, stored nowhere, at a state that another has
// reached. Its log can be read; as a script it would start from the sheets alone.
func StartFrom(state *State) (*Fight, error) {
	sheets := make([]sheet.Sheet, len(state.Combatants))
	for i := range sheets {
		sheets[i] = state.Combatants[i].Sheet
	}
	setup, err := NewSetup(state.Rulings, sheets)
	if err != nil {
		return nil, err
	}
	setup.Setting = state.Setting
	first := Entry{Turn: state.Turn}
	if state.Turn > 0 && !state.Next().BetweenTurns {
		first.Events = []Event{TurnEvent.New(Nobody, Nobody, TurnNumber.Is(state.Turn))}
	}
	return newFight(state, setup, first, nil)
}

// newFight completes a fight's first entry, and writes it.
func newFight(state *State, setup Setup, first Entry, journal Journal) (_ *Fight, err error) {
	if first.Step, err = json.Marshal(setup); err != nil {
		return nil, err
	}
	if first.Changes, err = diff(nil, state); err != nil {
		return nil, err
	}
	f := &Fight{rules: state.Ruleset, journal: journal, doc: document{}}
	return f, f.write(Record{Op: opStart, Entries: []Entry{first}}, state)
}

// State returns the present state, which must not be changed.
func (f *Fight) State() *State { return f.state }

// Log returns the entries that are not undone. The first is the start, whose
// Step is a Setup. It is valid until the fight next changes; use Snapshot to
// keep it longer.
func (f *Fight) Log() []Entry { return f.log }

// Snapshot is a fight at one moment, for any goroutine to read.
type Snapshot struct {
	State *State
	Log   []Entry
	// recasts is the fight's, or nil if the Snapshot was put together elsewhere.
	recasts []int
}

// Recasts lists the indexes of the entries that add or edit a combatant. It must not be changed.
func (s Snapshot) Recasts() []int {
	if s.recasts == nil {
		return withRecasts(nil, s.Log, 0)
	}
	return s.recasts
}

// withRecasts brings such a list up to date with a log that has changed from an entry on.
func withRecasts(indexes []int, log []Entry, from int) []int {
	if kept, _ := slices.BinarySearch(indexes, from); kept < len(indexes) {
		indexes = slices.Clip(indexes[:kept])
	}
	for i := from; i < len(log); i++ {
		if i == 0 || JoinedEvent.Among(log[i].Events) || EditedEvent.Among(log[i].Events) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// Glance is a Snapshot that is valid only until the fight next changes.
func (f *Fight) Glance() Snapshot { return Snapshot{f.state, f.log, f.recasts} }

// Snapshot returns the fight as it is now.
func (f *Fight) Snapshot() Snapshot { return Snapshot{f.state, slices.Clone(f.log), f.recasts} }

// Share is a Snapshot that costs nothing to take. Its Log must not be changed.
func (f *Fight) Share() Snapshot {
	f.shared = max(f.shared, len(f.log))
	return Snapshot{f.state, slices.Clip(f.log), f.recasts}
}

// StateAfter rebuilds the state after the first n entries, n being at least 1.
func (s Snapshot) StateAfter(n int) (*State, error) {
	doc := document{}
	for i := range n {
		doc.advance(&s.Log[i])
	}
	return doc.state(s.State.Ruleset)
}

// Version rises whenever the log changes.
func (f *Fight) Version() int { return f.version }

// Do tries a step and commits it.
func (f *Fight) Do(step Step, source dice.Source) error {
	trial, err := f.state.Try(step, source)
	if err != nil {
		return err
	}
	return f.Commit(trial)
}

// Commit saves trials and then makes them so, as one thing to undo. The first
// must have been tried on the present state, and each on the one before.
func (f *Fight) Commit(trials ...Trial) error {
	run := f.NewRun()
	for _, t := range trials {
		if err := run.Add(t); err != nil {
			return err
		}
	}
	return f.CommitRun(run)
}

// stored returns the trial's entry as the log keeps it, with what it changes.
func (t Trial) stored() (_ Entry, err error) {
	t.Entry.Changes, err = diff(t.before, t.After)
	return t.Entry, err
}

// CanUndo reports whether there is anything to undo.
func (f *Fight) CanUndo() bool { return len(f.undo) > 0 }

// Commits counts what there is to undo.
func (f *Fight) Commits() int { return len(f.undo) }

// CanRedo reports whether there is anything to redo.
func (f *Fight) CanRedo() bool { return len(f.redo) > 0 }

// Undo takes back the latest commit.
func (f *Fight) Undo() error {
	if !f.CanUndo() {
		return problem.New("nothing_to_undo")
	}
	return f.travel(opUndo, f.undo[len(f.undo)-1])
}

// Redo restores the last commit undone, with its dice.
func (f *Fight) Redo() error {
	if !f.CanRedo() {
		return problem.New("nothing_to_redo")
	}
	return f.travel(opRedo, f.redo[len(f.redo)-1])
}

// Draft returns what SaveDraft last saved.
func (f *Fight) Draft() json.RawMessage { return f.draft }

// SaveDraft keeps a dialog's unfinished action, so that a restart does not
// lose its rolls. The engine does not read it.
func (f *Fight) SaveDraft(draft json.RawMessage) error {
	return f.write(Record{Op: opDraft, Draft: draft}, f.state)
}
