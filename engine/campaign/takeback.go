package campaign

import (
	"maps"
	"reflect"
	"slices"

	"riposte/engine/problem"
	"riposte/engine/sheet"
)

// TakeBack undoes the change that turned before into after, and leaves every
// later edit standing. It returns the names of what could not go back for that
// reason. It refuses if a thing that should go back is gone. After an error the roster is to be thrown away.
func (r *Roster) TakeBack(before, after *Roster) (kept []string, _ error) {
	back := after.PatchTo(before)
	for id, old := range back.characters {
		if old == nil {
			continue
		}
		whole, err := r.takeBackCharacter(old, after.characters[id])
		if err != nil {
			return nil, err
		}
		if !whole {
			kept = append(kept, r.characters[id].Sheet.Name)
		}
	}
	for id, old := range back.encounters {
		if !r.takeBackEncounter(id, old, after.encounters[id]) {
			kept = append(kept, r.encounters[id].Name)
		}
	}
	for id := range back.holdings {
		if err := r.takeBackHolding(before.holding(id), after.holding(id)); err != nil {
			return nil, err
		}
	}
	// Those who were added go last, once it is known who still picks them.
	picked := r.picked()
	for id, old := range back.characters {
		now := r.characters[id]
		switch {
		case old != nil || now == nil:
		case picked[id] || r.holdings[id] != nil || !sameMember(now, after.characters[id]):
			kept = append(kept, now.Sheet.Name)
		default:
			delete(r.characters, id)
		}
	}
	r.takeBackEvenings(back, after)
	for fight, old := range back.endings {
		if reflect.DeepEqual(r.endings[fight], after.endings[fight]) {
			patch(r.endings, map[int]*Ending{fight: old})
		}
	}
	r.armoury = r.armoury.takeBack(before.armoury, after.armoury)
	r.dropLostPicks()
	slices.Sort(kept)
	return kept, r.checkLimits()
}

// takeBackCharacter turns changed, which is nil for one who was purged, back into old.
func (r *Roster) takeBackCharacter(old, changed *member) (whole bool, _ error) {
	now := r.characters[old.ID]
	old, changed = r.refit(old), r.refit(changed)
	if sameMember(now, changed) {
		r.characters[old.ID] = old
		return true, nil
	}
	if now == nil || changed == nil { // Purged since, or back already.
		return true, nil
	}
	merged, m := r.rules.Schema().Merge(changed.Sheet, now.Sheet, old.Sheet)
	if m.Short != "" {
		return false, problem.New("life.gone", m.Short)
	}
	c, whole := now.Character, !m.Clashed
	c.Sheet = merged
	c.Template = sheet.Either(m, changed.Template, now.Template, old.Template)
	c.InBin = sheet.Either(m, changed.InBin, now.InBin, old.InBin)
	_, err := r.Put(c)
	return whole, err
}

// refit returns a character, who may be nil, as the roster's present game reads them.
func (r *Roster) refit(m *member) *member {
	if m == nil || m.schema == r.rules.Schema() {
		return m
	}
	c := m.Character
	c.Sheet, _ = r.rules.Schema().Refit(c.Sheet) // It has been written before.
	stored, _ := marshal(c)
	return r.newMember(c, m.place, stored)
}

func (r *Roster) takeBackEncounter(id string, old, changed *Encounter) (whole bool) {
	now := r.encounters[id]
	switch {
	case sameEncounter(now, changed) && old == nil:
		delete(r.encounters, id)
		return true
	case sameEncounter(now, changed):
		r.encounters[id] = old
		return true
	case now == nil || changed == nil: // Removed since, or back already.
		return true
	case old == nil:
		return false
	}
	m, e := &sheet.Merger{}, Encounter{ID: id}
	e.Name = sheet.Either(m, changed.Name, now.Name, old.Name)
	e.PlayersTitle = sheet.Either(m, changed.PlayersTitle, now.PlayersTitle, old.PlayersTitle)
	e.Notes = sheet.Either(m, changed.Notes, now.Notes, old.Notes)
	e.Picks = r.mergePicks(m, changed.Picks, now.Picks, old.Picks)
	e.Waves = r.mergeWaves(m, changed.Waves, now.Waves, old.Waves)
	e.Surprised = sheet.Either(m, changed.Surprised, now.Surprised, old.Surprised)
	e.PartyPlace = sheet.Either(m, changed.PartyPlace, now.PartyPlace, old.PartyPlace)
	if e.Places = now.Places; now.Places.Equal(changed.Places) {
		e.Places = old.Places
	}
	e.Together = now.Together
	if maps.Equal(now.Together, changed.Together) {
		e.Together = old.Together
	}
	_, err := r.PutEncounter(e) // Together the picks may be too many.
	return err == nil && !m.Clashed
}

func (r *Roster) mergePicks(m *sheet.Merger, base, ours, theirs []Pick) (merged []Pick) {
	was, our, their := byID(base), byID(ours), byID(theirs)
	seen := map[string]bool{}
	for _, p := range slices.Concat(ours, theirs) {
		if r.characters[p.ID] != nil && !seen[p.ID] {
			seen[p.ID] = true
			a, b, c := was[p.ID], our[p.ID], their[p.ID]
			merged = append(merged, Pick{p.ID, sheet.Either(m, a.Count, b.Count, c.Count), sheet.Either(m, a.Place, b.Place, c.Place), sheet.Either(m, a.Hidden, b.Hidden, c.Hidden)})
		}
	}
	return merged
}

func (r *Roster) mergeWaves(m *sheet.Merger, base, ours, theirs []Wave) (merged []Wave) {
	for _, w := range ours {
		was, their := waveIndex(base, w.ID), waveIndex(theirs, w.ID)
		switch {
		case was >= 0 && their >= 0:
			w.Turn = sheet.Either(m, base[was].Turn, w.Turn, theirs[their].Turn)
			w.Place = sheet.Either(m, base[was].Place, w.Place, theirs[their].Place)
			if maps.Equal(w.Together, base[was].Together) {
				w.Together = theirs[their].Together
			}
			w.Picks = r.mergePicks(m, base[was].Picks, w.Picks, theirs[their].Picks)
		case was >= 0 && w.equal(base[was]):
			continue
		case was >= 0:
			m.Clashed = true
		}
		merged = append(merged, w)
	}
	for _, w := range theirs {
		if waveIndex(base, w.ID) < 0 && waveIndex(ours, w.ID) < 0 {
			w.Picks = r.mergePicks(m, nil, nil, w.Picks)
			merged = append(merged, w)
		}
	}
	return merged
}

func byID(picks []Pick) map[string]Pick {
	all := make(map[string]Pick, len(picks))
	for _, p := range picks {
		all[p.ID] = p
	}
	return all
}

func (r *Roster) picked() map[string]bool {
	picked := map[string]bool{}
	for _, e := range r.encounters {
		for _, p := range e.AllPicks() {
			picked[p.ID] = true
		}
	}
	return picked
}

// checkLimits is for what comes back into a roster that has filled up since.
func (r *Roster) checkLimits() error {
	switch {
	case len(r.characters) > maxCharacters:
		return problem.New("campaign.too_many_characters", maxCharacters)
	case len(r.encounters) > maxEncounters:
		return problem.New("campaign.too_many_encounters", maxEncounters)
	}
	return nil
}
