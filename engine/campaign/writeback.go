package campaign

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"riposte/engine"
	"riposte/engine/problem"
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
	Path engine.Path `json:"-"`
	// Began is what the combatant entered the fight with and Fight what they
	// ended it with; Roster is what the roster has now.
	Began  string `json:"-"`
	Fight  string `json:"-"`
	Roster string `json:"from"`
	// To is what will be written. The GM may change it.
	To string `json:"to"`
	// Condition is the lasting condition that a To of "true" puts on, and
	// Replaced, once it is written, the one that the roster had.
	Condition *engine.LastingCondition `json:"condition,omitempty"`
	Replaced  *engine.LastingCondition `json:"replaced,omitempty"`
}

// Disputed reports whether the roster's value changed while the fight went on.
func (c Carry) Disputed() bool { return c.Roster != c.Began && c.Roster != c.Fight }

// Ending records that a fight is over, and what it wrote back.
type Ending struct {
	Fight   int       `json:"fight"`
	At      time.Time `json:"at"`
	Written []Carry   `json:"written,omitempty"`
	// Shared is what Award gave out.
	Shared []Share `json:"shared,omitempty"`
	// Began tells its fight from another of the same number. Old endings lack it.
	Began string `json:"began,omitempty"`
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
// order: each character's own lasting values, and those of their gear,
// resources and conditions that differ. A value that the fight left alone stays as the roster has it.
func (r *Roster) Propose(number int, fight engine.Snapshot) ([]Carry, error) {
	arrivals, err := fight.Arrivals()
	if err != nil {
		return nil, err
	}
	var carries []Carry
	seen := map[string]bool{}
	for who, arrival := range arrivals {
		sheet := fight.State.Combatants[who].Sheet
		c, ok := r.plays(number, sheet)
		if !ok || c.Template || seen[c.ID] {
			continue
		}
		seen[c.ID] = true
		if sheet.Origin != c.ID {
			arrival = c.Sheet // One who was promoted has no earlier sheet on the roster.
		}
		sheet.Refill(engine.AfterFight)
		began, ended := r.lasting(c.ID, arrival), r.lasting(c.ID, sheet)
		for _, carry := range r.lasting(c.ID, c.Sheet) {
			end := find(ended, carry.Slot)
			if end == nil {
				continue
			}
			carry.Fight, carry.Began = end.Roster, cmp.Or(find(began, carry.Slot), &carry).Roster
			if carry.Fight != carry.Began {
				carry.To = carry.Fight
			}
			if carry.Part == "" || carry.Fight != carry.Roster {
				carries = append(carries, carry)
			}
		}
		carries = append(carries, proposeConditions(c, arrival.Lasting, sheet.Lasting)...)
	}
	return carries, nil
}

// lasting lists a sheet's carried values, as carries that change nothing.
func (r *Roster) lasting(id string, sheet engine.Sheet) []Carry {
	return r.lastingIn(id, sheet, r.rules.Schema().Form(sheet))
}

func (r *Roster) lastingIn(id string, sheet engine.Sheet, form engine.Form) (values []Carry) {
	schema := r.rules.Schema()
	for _, path := range schema.Paths(sheet) {
		if f, _ := schema.Field(path); f.Carried {
			slot := Slot{Character: id, Part: path.Part, Key: path.Key}
			if path.Part != "" {
				slot.Row = form[engine.Path{Part: path.Part, Row: path.Row, Key: "name"}]
			}
			values = append(values, Carry{Slot: slot, Path: path, Roster: form[path], To: form[path]})
		}
	}
	return values
}

func find(carries []Carry, slot Slot) *Carry {
	if i := slices.IndexFunc(carries, func(c Carry) bool { return c.Slot == slot }); i >= 0 {
		return &carries[i]
	}
	return nil
}

// Carried returns a character as the carries would leave them, or what is
// wrong with the values. Other characters' carries are ignored.
func (r *Roster) Carried(c Character, carries []Carry) (Character, []engine.FieldError) {
	c, _, errs := r.carried(c, carries)
	return c, errs
}

// carried also returns the lasting values as they were.
func (r *Roster) carried(c Character, carries []Carry) (_ Character, present []Carry, errs []engine.FieldError) {
	schema := r.rules.Schema()
	c.Sheet.Lasting = carryConditions(c, carries)
	form := schema.Form(c.Sheet)
	present = r.lastingIn(c.ID, c.Sheet, form)
	for _, carry := range carries {
		if at := find(present, carry.Slot); at != nil {
			if form[at.Path] = carry.To; carry.To == "" {
				errs = append(errs, engine.FieldError{Path: at.Path, Err: problem.New("required")})
			}
		}
	}
	// The sheet keeps its choices even if the campaign's tables have lost them.
	sheet, more := schema.Build(form, schema.RowsUsed(c.Sheet))
	sheet.Portrait = c.Sheet.Portrait
	c.Sheet = sheet
	return c, present, append(errs, more...)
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
		c, before, errs := r.carried(old, own[old.ID])
		if len(errs) > 0 {
			// The GM sees labels here, not a script's keys.
			column := r.rules.Schema().Mention(errs[0].Path).String()
			return problem.At(problem.At(errs[0].Err, "at_column", column), "campaign.at_character", old.Sheet.Name)
		}
		after := r.lasting(c.ID, c.Sheet)
		for _, was := range before {
			if shown := find(own[old.ID], was.Slot); shown != nil && shown.Roster != was.Roster {
				return problem.New("campaign.stale_carry", old.Sheet.Name)
			}
			if now := find(after, was.Slot); now != nil && now.To != was.Roster {
				ending.Written = append(ending.Written, Carry{Slot: was.Slot, Roster: was.Roster, To: now.To})
			}
		}
		ending.Written = append(ending.Written, writtenConditions(old, c, own[old.ID])...)
		if _, err := r.Put(c); err != nil {
			return err
		}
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
		present, whole := r.lasting(c.ID, c.Sheet), true
		var back []Carry
		for _, w := range own[c.ID] {
			if now := find(present, w.Slot); now != nil && now.Roster == w.To || w.isCondition() && conditionUnchanged(c, w) {
				back = append(back, Carry{Slot: w.Slot, To: w.Roster, Condition: w.Replaced})
			} else {
				whole = false
			}
		}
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
