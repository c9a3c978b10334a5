package fight

import (
	"bytes"
	"cmp"
	"slices"
	"strconv"

	"github.com/goccy/go-json"

	"riposte/engine/dice"
	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/typed"
)

// TakeUp brings in what has happened to some combatants outside the fight. It is no part of the
// fight's undo: when the steps before it are undone, redone or corrected, it makes the same difference again.
type TakeUp struct {
	// Revision tells the campaign which of its changes the fight has seen.
	Revision int           `json:"revision,omitempty"`
	Sheets   []SheetChange `json:"sheets,omitempty"`
	// Counters is what has happened to the party's.
	Counters []Count `json:"counters,omitempty"`
}

// Empty reports whether it changes nothing.
func (t TakeUp) Empty() bool { return len(t.Sheets) == 0 && len(t.Counters) == 0 }

// SheetChange is a combatant's sheet before and after.
type SheetChange struct {
	From json.RawMessage `json:"from"`
	To   json.RawMessage `json:"to"`
}

// Add takes one more combatant.
func (t *TakeUp) Add(from, to sheet.Sheet) error {
	before, err1 := from.MarshalJSON()
	after, err2 := to.MarshalJSON()
	t.Sheets = append(t.Sheets, SheetChange{before, after})
	return cmp.Or(err1, err2)
}

// Do implements Step.
func (TakeUp) Do() string { return "take_up" }

// Apply implements Step. It passes over those who are not in the fight, and sets off no triggers.
func (t TakeUp) Apply(p *Play) error {
	roller, schema := p.Dice, p.Ruleset.Schema()
	defer func() { p.Dice = roller }()
	p.Dice = nil
	for _, c := range t.Counters {
		p.Counters, _ = c.on(p.Counters)
	}
	for _, change := range t.Sheets {
		from, err1 := sheet.Unmarshal(schema, change.From)
		to, err2 := sheet.Unmarshal(schema, change.To)
		if cmp.Or(err1, err2) != nil {
			return problem.AtKey(problem.New("not_object"), "sheets")
		}
		who := slices.IndexFunc(p.Combatants, func(c Combatant) bool {
			return c.Origin == from.Origin && (c.Origin != "" || c.Name == from.Name)
		})
		if who == Nobody {
			continue
		}
		merged, m := schema.Merge(from, to, p.Combatants[who].Sheet)
		if m.Short != "" {
			return problem.New("life.gone", m.Short)
		}
		merged.HP = max(merged.HP, min(p.Ruleset.Game().LeastHP, to.HP))
		for n, name := 2, merged.Name; !slices.Contains([]int{Nobody, who}, p.Index(merged.Name)); n++ {
			merged.Name = typed.JoinNumber(name, strconv.Itoa(n))
		}
		if err := p.replaceSheet(who, merged, p.tellCounts(who, merged)); err != nil {
			return err
		}
	}
	return nil
}

// tellCounts tells what a new sheet has more or fewer of, and returns its other differences.
// A row that comes or goes is told by its name alone.
func (p *Play) tellCounts(who int, to sheet.Sheet) (rest []sheet.Difference) {
	from := p.Combatants[who].Sheet
	was, is := from.ResourceValues(), to.ResourceValues()
	for _, c := range p.Ruleset.Schema().Changes(from, to) {
		switch {
		case c.Part == sheet.ResourcesPart && c.Field.Carried:
			p.sayCount(who, c.Row, was[c.Row], is[c.Row])
		case c.Field.Key != sheet.KeptKey:
			rest = append(rest, sheet.Difference{Path: c.Path, From: c.From, To: c.To})
		case c.To == "true":
			rest = append(rest, sheet.Difference{Path: c.Path, To: c.Row})
		default:
			rest = append(rest, sheet.Difference{Path: c.Path, From: c.Row})
		}
	}
	return rest
}

// TakesUp reports whether the entry's step is a TakeUp.
func (e *Entry) TakesUp() bool { return e.Does(TakeUp{}) }

func takeUps(entries []Entry) (steps []json.RawMessage) {
	for i := range entries {
		if entries[i].TakesUp() {
			steps = append(steps, entries[i].Step)
		}
	}
	return steps
}

// Revision returns that of the latest TakeUp, or 0.
func (f *Fight) Revision() int {
	for i := len(f.log) - 1; i > 0; i-- {
		if f.log[i].TakesUp() {
			var t TakeUp
			_ = json.Unmarshal(f.log[i].Step, &t) // It was written from one.
			return t.Revision
		}
	}
	return 0
}

// TakeUp commits the step. If it ends someone's go, the app rolls for what follows.
// One that carries on from the last, as typing does, takes its place in the log.
func (f *Fight) TakeUp(t TakeUp) error {
	state, record, last := f.state, Record{Op: opDo}, f.lastTaken
	if last.version == f.version && len(last.sheets) == 1 && len(t.Sheets) == 1 && t.Counters == nil && bytes.Equal(last.sheets[0].To, t.Sheets[0].From) {
		state, record.Drop, t.Sheets = last.before, 1, []SheetChange{{last.sheets[0].From, t.Sheets[0].To}}
	}
	run := &Run{from: state, state: state}
	if err := run.Do(t, f.ownDice()); err != nil {
		return err
	}
	record.Entries = f.dated(run.entries)
	if err := f.write(record, run.state); err != nil {
		return err
	}
	if t.Counters == nil {
		f.lastTaken = taken{f.version, state, t.Sheets}
	}
	return nil
}

// taken is a TakeUp, with the state before it and the fight's version after it.
type taken struct {
	version int
	before  *State
	sheets  []SheetChange
}

func (f *Fight) ownDice() dice.Source { return dice.NewRandom(uint64(f.version), uint64(len(f.log))) }

// travel undoes or redoes. The take-ups that the tail would lose are played again after it.
func (f *Fight) travel(op string, t tail) error {
	lost := takeUps(f.log[t.keep:])
	if lost = lost[min(len(takeUps(t.entries)), len(lost)):]; len(lost) == 0 {
		return f.write(Record{Op: op}, nil)
	}
	doc := f.doc.clone()
	doc.revert(f.log[t.keep:])
	for i := range t.entries {
		doc.advance(&t.entries[i])
	}
	state, err := doc.state(f.rules)
	if err != nil {
		return err
	}
	run := &Run{from: state, state: state}
	for _, data := range lost {
		var step TakeUp
		if err := cmp.Or(json.Unmarshal(data, &step), run.Do(step, f.ownDice())); err != nil {
			return err
		}
	}
	return f.write(Record{Op: op, Entries: f.dated(run.entries)}, run.state)
}
