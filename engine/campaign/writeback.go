package campaign

import (
	"maps"
	"slices"
	"time"

	"riposte/engine/effect"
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

// Carry is one value that a fight may write back to the roster, as a Form's text.
type Carry struct {
	Slot
	// Path is where the value is on the roster's sheet.
	Path sheet.Path `json:"-"`
	// Began is what the combatant entered the fight with and Fight what they
	// ended it with; Roster is what the roster has now.
	Began  string `json:"-"`
	Fight  string `json:"-"`
	Roster string `json:"from"`
	// To is what will be written. The GM may change it.
	To string `json:"to"`
	// Condition is the lasting condition that a To of "true" puts on, and
	// Replaced, once it is written, the one that the roster had.
	Condition *effect.Condition `json:"condition,omitempty"`
	Replaced  *effect.Condition `json:"replaced,omitempty"`
	// Whole is the row that a Key of KeptKey is about, unless it is a condition.
	Whole *WholeRow `json:"whole,omitempty"`
}

// WholeRow is a row that is gained or lost, and its place. It is never changed.
type WholeRow struct {
	At     int               `json:"at"`
	Values map[string]string `json:"values"`
}

func (c Carry) gains() bool { return c.Whole != nil && c.Roster != "true" && c.To == "true" }
func (c Carry) loses() bool { return c.Whole != nil && c.Roster == "true" && c.To != "true" }

// Changes reports whether writing it would change anything.
func (c Carry) Changes() bool { return c.To != c.Roster || c.isCondition() && c.To == c.Fight }

// Disputed reports whether the roster's value changed while the fight went on.
func (c Carry) Disputed() bool { return c.Roster != c.Began && c.Roster != c.Fight }

// Ending records that a fight is over, and what it wrote back.
type Ending struct {
	Fight   int       `json:"fight"`
	At      time.Time `json:"at"`
	Written []Carry   `json:"written,omitempty"`
	// Shared is what Award gave out.
	Shared []Share `json:"shared,omitempty"`
	// Began is its fight's Identity.
	Began string `json:"began,omitempty"`
}

// Identity tells a fight from another of the same number: two computers do not
// start theirs in the same instant. It is empty if the start is not known.
func Identity(started time.Time) string {
	if started.IsZero() {
		return ""
	}
	return started.UTC().Format(time.RFC3339Nano)
}

// Endings lists the endings by their fights' numbers.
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

// Ending returns the end of the fight with this number, if it has ended.
func (r *Roster) Ending(fight int) (Ending, bool) {
	if e := r.endings[fight]; e != nil {
		return *e, true
	}
	return Ending{}, false
}

// Propose lists what the fight with this number would write back, in joining
// order: each character's HP and the like, and all else that the fight changed.
// A value that the fight left alone stays as the roster has it.
func (r *Roster) Propose(number int, fight fight.Snapshot) ([]Carry, error) {
	arrivals, err := fight.Arrivals()
	if err != nil {
		return nil, err
	}
	var carries []Carry
	seen, former := map[string]bool{}, fight.Names()
	for who, arrival := range arrivals {
		sh := fight.State.Combatants[who].Sheet
		c, ok := r.playedBy(number, sh, former[who])
		if !ok || c.Template || seen[c.ID] {
			continue
		}
		seen[c.ID] = true
		promoted := sh.Origin != c.ID
		if promoted {
			arrival.Name, arrival.Lasting = c.Promoted.Name, c.Sheet.Lasting
		}
		sh.Refill(sheet.AfterFight)
		for _, carry := range r.compare(arrival, sh, c) {
			field, _ := fieldAt(r.rules.Schema(), carry.Slot, 0)
			switch {
			case promoted && field.Carried: // The roster's sheet dates from the middle of the fight.
				carry.Began, carry.To = carry.Roster, carry.Fight
			case carry.Part == "" && slices.Contains(forOneFight, carry.Key):
				carry.To = carry.Roster
			}
			carries = append(carries, carry)
		}
	}
	return carries, nil
}

// forOneFight are the values that are offered, but kept only if the GM says so.
var forOneFight = []string{"side", "roller", "hidden", "group"}

func find(carries []Carry, slot Slot) *Carry {
	if i := slices.IndexFunc(carries, func(c Carry) bool { return c.Slot == slot }); i >= 0 {
		return &carries[i]
	}
	return nil
}

// End writes carries to the roster and marks the fight as ended, which it can
// be only once. After an error the roster is to be thrown away.
func (r *Roster) End(fight int, at time.Time, carries []Carry) error {
	if r.endings[fight] != nil {
		return problem.New("campaign.fight_ended", fight)
	}
	ending := &Ending{Fight: fight, At: at}
	own := byCharacter(carries)
	for _, old := range r.concerned(carries) {
		written, err := r.write(old, own[old.ID])
		if err != nil {
			return err
		}
		ending.Written = append(ending.Written, written...)
	}
	r.endings[fight] = ending
	return nil
}

func byCharacter(carries []Carry) map[string][]Carry {
	own := map[string][]Carry{}
	for _, carry := range carries {
		own[carry.Character] = append(own[carry.Character], carry)
	}
	return own
}

// concerned lists the characters that carries name, but never a template.
func (r *Roster) concerned(carries []Carry) (list []Character) {
	seen := map[string]bool{}
	for _, carry := range carries {
		if c, ok := r.Get(carry.Character); ok && !c.Template && !seen[c.ID] {
			list, seen[c.ID] = append(list, c), true
		}
	}
	return list
}

// UndoEnd takes back what a fight wrote and lets it go on. A value that has
// changed again since is left as it is; it returns the names of their owners.
func (r *Roster) UndoEnd(fight int) (kept []string, _ error) {
	ending := r.endings[fight]
	if ending == nil {
		return nil, problem.New("nothing_to_undo")
	}
	own := byCharacter(ending.Written)
	for _, c := range r.concerned(ending.Written) {
		back, whole := r.reverse(c, own[c.ID])
		restored, errs := r.Carried(c, back)
		if len(errs) > 0 {
			// The old gear no longer fits the sheet, as when a hand now holds something else.
			whole = false
			restored, errs = r.Carried(c, slices.DeleteFunc(back, func(b Carry) bool { return b.Part != "" }))
		}
		if len(errs) == 0 {
			if _, err := r.Put(restored); err != nil {
				return nil, err
			}
		}
		if !whole {
			kept = append(kept, c.Sheet.Name)
		}
	}
	delete(r.endings, fight)
	gone, err := r.unaward(ending)
	return append(kept, gone...), err
}
