package campaign

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/typed"
	"riposte/engine/valid"
)

// Encounter is a fight prepared beforehand.
type Encounter struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// PlayersTitle is what players' copies call its fights. The Name is the GM's alone.
	PlayersTitle string `json:"players_title,omitempty"`
	Notes        string `json:"notes,omitempty"`
	Picks        []Pick `json:"picks,omitempty"`
	Waves        []Wave `json:"waves,omitempty"`
	// Together holds for the waves too, where they have no word of their own.
	Together Together `json:"together,omitempty"`
	fight.Setting
	// PartyPlace is where the PCs start, but for those whose pick has a place.
	PartyPlace string `json:"party_place,omitempty"`
}

// without returns an independent copy that lacks some picks.
func (e Encounter) without(gone func(Pick) bool) Encounter {
	e = e.clone()
	e.Picks = slices.DeleteFunc(e.Picks, gone)
	for i := range e.Waves {
		e.Waves[i].Picks = slices.DeleteFunc(e.Waves[i].Picks, gone)
	}
	return e
}

func (e Encounter) clone() Encounter {
	e.Picks, e.Waves, e.Together = slices.Clone(e.Picks), slices.Clone(e.Waves), maps.Clone(e.Together)
	for i := range e.Waves {
		e.Waves[i].Picks, e.Waves[i].Together = slices.Clone(e.Waves[i].Picks), maps.Clone(e.Waves[i].Together)
	}
	return e
}

// AllPicks lists the encounter's picks, and then those of its waves. It must not be changed.
func (e Encounter) AllPicks() []Pick {
	all := slices.Clip(e.Picks)
	for _, w := range e.Waves {
		all = append(all, w.Picks...)
	}
	return all
}

// Pick is so many of one template or character.
type Pick struct {
	ID    string `json:"id"`
	Count int    `json:"count"`
	// Place, if set, is where they start, whatever their sheet says. Hidden starts them hidden.
	Place  string `json:"place,omitempty"`
	Hidden bool   `json:"hidden,omitempty"`
}

// Encounters lists the encounters by name.
func (r *Roster) Encounters() []Encounter {
	list := make([]Encounter, 0, len(r.encounters))
	for _, next := range r.sorted.encounters.sort(r.encounters) {
		e, _ := r.Encounter(next.id)
		list = append(list, e)
	}
	return list
}

type encounterKey struct {
	name typed.SortKey
	id   string
}

func (k encounterKey) compare(other encounterKey) int {
	return cmp.Or(k.name.Compare(other.name), strings.Compare(k.id, other.id))
}

// Encounter returns a copy of the encounter with this id.
func (r *Roster) Encounter(id string) (Encounter, bool) {
	e := r.encounters[id]
	if e == nil {
		return Encounter{}, false
	}
	return e.clone(), true
}

// PutEncounter replaces the encounter with the same ID, or adds one whose ID
// is empty. It returns the ID. Picks of one character are added up, and those
// of none are dropped.
func (r *Roster) PutEncounter(e Encounter) (id string, err error) {
	if e.Name = strings.TrimSpace(e.Name); e.Name == "" {
		return "", problem.New("text_needed")
	}
	if err := cmp.Or(valid.Text(e.Name, valid.MaxName), valid.Text(e.PlayersTitle, valid.MaxName), valid.Text(e.Notes, valid.MaxText), e.checkGround()); err != nil {
		return "", err
	}
	if e.Picks, err = r.merge(e.Picks); err != nil {
		return "", err
	}
	if e.Waves, err = r.checkWaves(e.Waves); err != nil {
		return "", err
	}
	e.Together = e.Together.among(e.AllPicks())
	e.ID = cmp.Or(e.ID, newID())
	if r.encounters[e.ID] == nil && len(r.encounters) >= maxEncounters {
		return "", problem.New("campaign.too_many_encounters", maxEncounters)
	}
	r.encounters[e.ID] = &e
	return e.ID, nil
}

// RemoveEncounter removes the encounter with this id.
func (r *Roster) RemoveEncounter(id string) {
	delete(r.encounters, id)
	r.dropLostHoldings()
}

func (r *Roster) merge(picks []Pick) (merged []Pick, _ error) {
	total := 0
	for _, p := range picks {
		switch {
		case p.Count == 0:
			continue
		case r.characters[p.ID] == nil:
			return nil, errNoCharacter
		case p.Count < 0:
			return nil, problem.New("out_of_range", p.Count, 0, fight.MaxCombatants)
		case p.Count > fight.MaxCombatants-total:
			return nil, problem.New("too_many_combatants", fight.MaxCombatants)
		}
		total += p.Count
		if i := slices.IndexFunc(merged, func(m Pick) bool { return m.ID == p.ID }); i >= 0 {
			merged[i].Count += p.Count
		} else {
			merged = append(merged, p)
		}
	}
	return merged, nil
}
