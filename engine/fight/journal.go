package fight

import (
	"cmp"
	"iter"
	"slices"

	"github.com/goccy/go-json"

	"riposte/engine/problem"
)

// Journal keeps a fight's records. A record for which Append fails has not
// happened, and the fight stays as it was.
type Journal interface {
	Append(Record) error
}

// Record is one line of a fight's journal.
type Record struct {
	Op string `json:"op"`
	// Drop is how many entries a correction takes off the log before its own.
	Drop    int             `json:"drop,omitempty"`
	Entries []Entry         `json:"entries,omitempty"`
	Draft   json.RawMessage `json:"draft,omitempty"`
	// encoded is the record as JSON, if that was made beforehand.
	encoded []byte
}

// MarshalJSON implements json.Marshaler. For a correction, which can be long, it has nothing left to do.
func (r Record) MarshalJSON() ([]byte, error) {
	if r.encoded != nil {
		return r.encoded, nil
	}
	type fields Record
	return json.Marshal(fields(r))
}

const (
	opStart = "start"
	opDo    = "do"
	opUndo  = "undo"
	opRedo  = "redo"
	opDraft = "draft"
)

// Reopen rebuilds a fight from its records, without running any rule. Later
// records go to journal, which may be nil.
func Reopen(rs Ruleset, records iter.Seq2[Record, error], journal Journal) (*Fight, error) {
	f := &Fight{rules: rs, journal: journal, doc: document{}}
	n := 0
	for record, err := range records {
		n++
		if err != nil {
			return nil, err
		}
		if !f.accepts(record) {
			return nil, problem.New("bad_record", n)
		}
		f.replay(record)
	}
	if n == 0 {
		return nil, problem.New("bad_record", 1)
	}
	var err error
	if f.state, err = f.doc.state(rs); err != nil {
		return nil, err
	}
	return f, nil
}

func (f *Fight) accepts(r Record) bool {
	if len(f.log) == 0 {
		return r.Op == opStart && len(r.Entries) == 1
	}
	switch r.Op {
	case opDo:
		return r.Drop >= 0 && r.Drop < len(f.log)
	case opUndo:
		return f.CanUndo()
	case opRedo:
		return f.CanRedo()
	}
	return r.Op == opDraft
}

// write saves a record and then acts on it. The state that it leads to is
// decoded from the document if the caller does not have it.
func (f *Fight) write(r Record, state *State) (err error) {
	if err := f.save(r); err != nil {
		return err
	}
	f.replay(r)
	if state == nil {
		if state, err = f.doc.state(f.rules); err != nil {
			state = nil
		}
	}
	f.adopt(cmp.Or(state, f.state))
	return err
}

func (f *Fight) adopt(state *State) {
	before := f.state
	if f.state = state; f.Recast != nil && len(before.Combatants) != len(state.Combatants) {
		f.Recast(before)
	}
}

func (f *Fight) save(r Record) error {
	if f.journal == nil {
		return nil
	}
	return f.journal.Append(r)
}

func (f *Fight) replay(r Record) {
	switch r.Op {
	case opStart:
		f.swap(tail{entries: r.Entries})
	case opDo:
		back := f.swap(tail{len(f.log) - r.Drop, r.Entries})
		if len(r.Entries) != 1 || !r.Entries[0].TakesUp() {
			f.undo, f.redo = append(f.undo, back), nil
		}
	case opUndo:
		f.redo = append(f.redo, f.swap(pop(&f.undo).then(r.Entries)))
	case opRedo:
		f.undo = append(f.undo, f.swap(pop(&f.redo).then(r.Entries)))
	case opDraft:
		f.draft = r.Draft
	}
}

// swap puts a tail on the log and returns the one that it replaced.
func (f *Fight) swap(t tail) tail {
	old := f.swapLog(t)
	f.doc.revert(old.entries)
	f.doc.apply(t.entries)
	return old
}

// swapLog is swap without the document. It leaves what was shared as it is.
func (f *Fight) swapLog(t tail) tail {
	old := tail{t.keep, slices.Clone(f.log[t.keep:])}
	f.log = f.log[:t.keep]
	if t.keep < f.shared && len(t.entries) > 0 {
		f.log, f.shared = slices.Clip(f.log), 0
	}
	f.log = append(f.log, t.entries...)
	f.recasts = withRecasts(f.recasts, f.log, t.keep)
	f.version++
	return old
}

func (t tail) then(more []Entry) tail { return tail{t.keep, append(slices.Clip(t.entries), more...)} }

func pop(stack *[]tail) tail {
	top := (*stack)[len(*stack)-1]
	*stack = (*stack)[:len(*stack)-1]
	return top
}
