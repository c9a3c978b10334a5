package campaign

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/sheet"
)

// Slot names one value of a character. A row is known by its name, so that it
// is still found after rows are added or moved.
type Slot struct {
	Character string `json:"character"`
	// Part is a Part's Column, or empty; Row is then the row's name.
	Part string `json:"part,omitempty"`
	Row  string `json:"row,omitempty"`
	Key  string `json:"key"`
}

// Change is what became of a value, as a Form's text.
type Change struct {
	Slot
	From string `json:"from"`
	To   string `json:"to"`
}

// Ending records that a fight is over, and what came of it.
type Ending struct {
	Fight int       `json:"fight"`
	At    time.Time `json:"at,omitzero"`
	// Written is how the characters left the fight, against how they entered it.
	Written []Change `json:"written,omitempty"`
	// Shared is what was given out, and Paid has the IDs of the characters and the encounter whose one reward that was.
	Shared []Share  `json:"shared,omitempty"`
	Paid   []string `json:"paid,omitempty"`
	// Began is its fight's Identity.
	Began string `json:"began,omitempty"`

	// Open is set if the fight is not over, and the rest is for when it is. Kept is the loot that an undone
	// ending could not take back, and no other fight pays what is Paid.
	// Apart is set while the roster lacks what the fight has done: see Settle.
	Open  bool          `json:"open,omitempty"`
	Kept  []sheet.Thing `json:"kept,omitempty"`
	Apart bool          `json:"apart,omitempty"`
}

// Identity tells a fight from another of the same number: two computers do not
// start theirs in the same instant. It is empty if the start is not known.
func Identity(started time.Time) string {
	if started.IsZero() {
		return ""
	}
	return started.UTC().Format(time.RFC3339Nano)
}

// Endings lists the endings by their fights' numbers, the Open ones too.
func (r *Roster) Endings() []Ending {
	list := make([]Ending, 0, len(r.endings))
	for _, fight := range slices.Sorted(maps.Keys(r.endings)) {
		list = append(list, *r.endings[fight])
	}
	return list
}

// ReplaceEndings puts endings in place of those of the fights with these
// numbers. If one has a new number, those promoted in its fight follow it.
func (r *Roster) ReplaceEndings(endings map[int]Ending) {
	r.renumberLines(endings)
	for fight := range endings {
		delete(r.endings, fight)
	}
	for _, e := range endings {
		r.endings[e.Fight] = &e
	}
	for _, m := range r.characters {
		if m.Promoted == nil {
			continue
		}
		if e, replaced := endings[m.Promoted.Fight]; replaced && e.Fight != m.Promoted.Fight {
			c := m.Character
			c.Promoted = &Promotion{e.Fight, c.Promoted.Name}
			_, _ = r.Put(c) // It was on the roster already.
		}
	}
}

// Ending returns what is recorded of the end of the fight with this number, and whether it has ended.
func (r *Roster) Ending(fight int) (_ Ending, ended bool) {
	if e := r.endings[fight]; e != nil {
		return *e, !e.Open
	}
	return Ending{Fight: fight}, false
}

// End marks a fight as ended, which it can be only once, refills what its end refills, and gives out its rewards.
// The ending comes with its Fight, At and Began. After an error the roster is to be thrown away.
func (r *Roster) End(e Ending, f fight.Snapshot, pay Payout) error {
	old, ended := r.Ending(e.Fight)
	if ended {
		return problem.New("campaign.fight_ended", e.Fight)
	}
	if old.Apart {
		if err := r.Settle(e.Fight, f); err != nil {
			return err
		}
	}
	arrivals, err := f.ArrivalsUnder(r.rules.Schema())
	for who, arrival := range arrivals {
		c, ok := r.Get(f.State.Combatants[who].Origin)
		if !ok || c.Template {
			continue
		}
		spent := c.Sheet
		if c.Sheet.Refill(sheet.AfterFight); !c.Sheet.Equal(&spent) {
			_, putErr := r.Put(c)
			err = cmp.Or(err, putErr)
		}
		for _, change := range r.rules.Schema().Changes(homeward(arrival, c.Sheet), c.Sheet) {
			e.Written = append(e.Written, Change{Slot{c.ID, change.Part, change.Row, change.Field.Key}, change.From, change.To})
		}
	}
	e.Kept, e.Paid, r.endings[e.Fight] = old.Kept, slices.Concat(old.Paid, pay.Paid), &e
	return cmp.Or(err, r.award(&e, pay))
}

// UndoEnd lets a fight go on from a state. It takes back the rewards and the refills of its end, and returns the
// loot that its owners no longer have. What has happened to the characters since stands.
func (r *Roster) UndoEnd(number int, state *fight.State) (kept []sheet.Thing, _ error) {
	ending, ended := r.Ending(number)
	if !ended {
		return nil, problem.New("nothing_to_undo")
	}
	for combatant, m := range r.cast(state.Combatants) {
		spent, err1 := r.atHome(combatant.Sheet, m.Sheet)
		c, refilled := m.Character, spent
		refilled.Refill(sheet.AfterFight)
		c.Sheet, _ = r.rules.Schema().Merge(refilled, c.Sheet, spent)
		if _, err2 := r.Put(c); cmp.Or(err1, err2) != nil {
			return nil, cmp.Or(err1, err2)
		}
	}
	kept, err := r.unaward(&ending)
	r.reopen(Ending{Fight: number, Began: ending.Began, Paid: ending.Paid, Kept: slices.Concat(ending.Kept, kept)})
	return kept, err
}

// reopen keeps a record of a fight that goes on only if it says something.
func (r *Roster) reopen(e Ending) {
	if e.Open, r.endings[e.Fight] = true, &e; len(e.Kept) == 0 {
		delete(r.endings, e.Fight)
	}
}
