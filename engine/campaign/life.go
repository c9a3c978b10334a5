package campaign

import (
	"bytes"
	"cmp"
	"iter"
	"maps"
	"slices"

	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/typed"
	"riposte/engine/valid"
)

// A character has one state. While they are in the open fight it is their combatant's: Following shows that on
// the roster, and TakeUp brings the roster's changes into the fight.

// Lead says that the roster is ahead of a fight until that has taken up a revision.
type Lead struct {
	Fight int `json:"fight"`
	// Began is its Identity.
	Began    string `json:"began"`
	Revision int    `json:"revision"`
}

// cast yields the combatants who have a character on the roster.
func (r *Roster) cast(combatants []fight.Combatant) iter.Seq2[*fight.Combatant, *member] {
	return func(yield func(*fight.Combatant, *member) bool) {
		for i := range combatants {
			if m := r.characters[combatants[i].Origin]; m != nil && !m.Template && !yield(&combatants[i], m) {
				return
			}
		}
	}
}

// atHome is homeward, fitted to the roster's game.
func (r *Roster) atHome(s, home sheet.Sheet) (sheet.Sheet, error) {
	return r.rules.Schema().Refit(homeward(s, home))
}

// homeward returns a combatant's sheet less what is for one fight only, which is as the roster has it.
func homeward(s, home sheet.Sheet) sheet.Sheet {
	s.Side, s.Place, s.Hidden, s.Group, s.Origin, s.CopyOf = home.Side, home.Place, home.Hidden, home.Group, "", ""
	s.Name, s.Alias = unnumbered(s.Name, home.Name), unnumbered(s.Alias, home.Alias)
	return s
}

// sameSheet reports whether two would be stored alike.
func sameSheet(a, b sheet.Sheet) bool {
	if a.HP != b.HP {
		return false
	}
	x, _ := a.MarshalJSON() // Both have been written before.
	y, _ := b.MarshalJSON()
	return bytes.Equal(x, y)
}

// unnumbered takes off the number that tells namesakes apart in a fight.
func unnumbered(name, own string) string {
	if stem := typed.Kind(name); stem == own || stem == valid.WithRoomForNumber(own) {
		return own
	}
	return name
}

// Following returns the roster with its characters as some combatants are, and a patch that lists those
// who differ. If none does, that is r itself. It runs after each step, so it copies only the characters.
func (r *Roster) Following(combatants []fight.Combatant) (*Roster, Patch) {
	next, changed := r, Patch{characters: map[string]*member{}}
	for combatant, m := range r.cast(combatants) {
		c, err := m.Character, error(nil)
		if c.Sheet, err = r.atHome(combatant.Sheet, m.Sheet); err != nil || sameSheet(c.Sheet, m.Sheet) {
			continue
		}
		if next == r {
			next = new(*r)
			next.characters = maps.Clone(r.characters)
		}
		if !sheet.SameRows(m.Sheet.Resources, c.Sheet.Resources) {
			next.Remember(c.ID, r.rules.Schema().Note(r.had[c.ID], m.Sheet, c.Sheet))
		}
		_, _ = next.Put(c) // They were on the roster already.
		changed.characters[c.ID] = m
	}
	return next, changed
}

// TakeUp returns the step that brings some combatants of the fight with this number into line with
// the roster. What is for one fight only changes where the roster differs from an earlier one.
func (r *Roster) TakeUp(number int, combatants []fight.Combatant, earlier *Roster) (step fight.TakeUp, _ error) {
	promoted := r.promotedIn(number, combatants)
	for _, combatant := range combatants {
		to, err := r.wanted(combatant.Sheet, cmp.Or(r.characters[combatant.Origin], promoted[combatant.Name]), earlier)
		if err != nil {
			return step, err
		}
		if to == nil {
			continue
		}
		if err := step.Add(combatant.Sheet, *to); err != nil {
			return step, err
		}
	}
	return step, nil
}

// wanted returns the sheet that a combatant should have, or nil if they have it. Their character may be nil.
func (r *Roster) wanted(own sheet.Sheet, m *member, earlier *Roster) (*sheet.Sheet, error) {
	was := cmp.Or(earlier.characters[own.Origin], m)
	if m == nil && was != nil && was.Promoted != nil { // The promotion is undone.
		own.Origin = ""
		return &own, nil
	}
	if m == nil || m.Template {
		return nil, nil
	}
	from, err := r.atHome(own, was.Sheet)
	if err != nil || sameSheet(from, m.Sheet) && own.Origin == m.ID {
		return nil, err
	}
	to, merger := m.Sheet, &sheet.Merger{}
	to.Name, to.Alias = sheet.Either(merger, from.Name, to.Name, own.Name), sheet.Either(merger, from.Alias, to.Alias, own.Alias)
	to.Side, to.Place = sheet.Either(merger, from.Side, to.Side, own.Side), sheet.Either(merger, from.Place, to.Place, own.Place)
	to.Hidden, to.Group = sheet.Either(merger, from.Hidden, to.Hidden, own.Hidden), sheet.Either(merger, from.Group, to.Group, own.Group)
	to.Origin, to.CopyOf = m.ID, own.CopyOf
	return &to, nil
}

// promotedIn finds, by their combatants' names, those made from a fight that it does not yet know them as.
func (r *Roster) promotedIn(number int, combatants []fight.Combatant) map[string]*member {
	promoted := map[string]*member{}
	for _, m := range r.characters {
		if m.Promoted != nil && m.Promoted.Fight == number && !slices.ContainsFunc(combatants, func(c fight.Combatant) bool { return c.Origin == m.ID }) {
			promoted[m.Promoted.Name] = m
		}
	}
	return promoted
}

// Settle adds to the roster what a fight that was played apart from it has done.
func (r *Roster) Settle(number int, f fight.Snapshot) error {
	arrivals, err := f.Arrivals()
	if err != nil {
		return err
	}
	promoted := r.promotedIn(number, f.State.Combatants)
	for who, arrival := range arrivals {
		now := f.State.Combatants[who].Sheet
		m := cmp.Or(r.characters[now.Origin], promoted[now.Name], promoted[arrival.Name])
		if m == nil || m.Template {
			continue
		}
		c := m.Character
		if now.Origin == "" { // Their sheet dates from the middle of the fight.
			arrival, c.Promoted = m.Sheet, &Promotion{number, now.Name}
		}
		base, err1 := r.atHome(arrival, m.Sheet)
		now, err2 := r.atHome(now, m.Sheet)
		if now.HP == m.Sheet.HP { // The GM has copied it over.
			base.HP = now.HP
		}
		if !sameSheet(now, c.Sheet) {
			c.Sheet, _ = r.rules.Schema().Merge(base, now, c.Sheet)
		}
		if err := cmp.Or(err1, err2, r.putPlayed(c)); err != nil {
			return err
		}
	}
	r.reopen(Ending{Fight: number})
	return nil
}

// Rest brings characters back to full HP, and restores what else sleep does.
func (r *Roster) Rest(ids ...string) error {
	return r.update(ids, func(c *Character) {
		c.Sheet.HP = max(c.Sheet.HP, c.Sheet.MaxHP)
		c.Sheet.Recover(true)
	})
}
