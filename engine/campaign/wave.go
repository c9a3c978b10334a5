package campaign

import (
	"cmp"
	"maps"
	"slices"

	"github.com/goccy/go-json"

	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/valid"
)

const maxWaves = 50

// Wave is a part of an encounter that arrives once the fight is under way.
type Wave struct {
	// ID is given by PutEncounter. The step that brings the wave in names it.
	ID string `json:"id"`
	// Turn is when it is due, or 0 if it waits for the GM's word.
	Turn  int    `json:"turn,omitempty"`
	Picks []Pick `json:"picks,omitempty"`
	// Place is for the picks that have none.
	Place    string   `json:"place,omitempty"`
	Together Together `json:"together,omitempty"`
}

// Due reports whether the wave's turn has come, or is the next step: those
// who join just before a turn take part in all of it.
func (w Wave) Due(s *fight.State) bool {
	turn := s.Turn
	if s.Next().BetweenTurns {
		turn++
	}
	return w.Turn > 0 && turn >= w.Turn
}

func (w Wave) equal(other Wave) bool {
	return w.ID == other.ID && w.Turn == other.Turn && w.Place == other.Place && slices.Equal(w.Picks, other.Picks) && maps.Equal(w.Together, other.Together)
}

func (r *Roster) checkWaves(waves []Wave) (checked []Wave, _ error) {
	if len(waves) > maxWaves {
		return nil, problem.New("too_many_rows", maxWaves)
	}
	for _, w := range waves {
		if w.Turn < 0 || w.Turn > valid.MaxScore {
			return nil, problem.New("out_of_range", w.Turn, 1, valid.MaxScore)
		}
		if waveIndex(checked, w.ID) >= 0 {
			return nil, problem.New("key_twice", w.ID)
		}
		picks, err := r.merge(w.Picks)
		if err != nil {
			return nil, err
		}
		checked = append(checked, Wave{cmp.Or(w.ID, newID()), w.Turn, picks, w.Place, w.Together.among(picks)})
	}
	return checked, nil
}

func waveIndex(waves []Wave, id string) int {
	return slices.IndexFunc(waves, func(w Wave) bool { return w.ID == id })
}

// Awaited lists the waves that a fight's log has not brought in, the earliest
// first and those on the GM's word last. Each is cut down to those who can
// come: nobody from the bin, and no PC who is in the fight already.
func (r *Roster) Awaited(e Encounter, fight *fight.Fight) []Wave {
	if len(e.Waves) == 0 {
		return nil
	}
	come, playing := wavesIn(fight.Log()), Playing(fight)
	e = e.without(func(p Pick) bool {
		c, ok := r.Get(p.ID)
		return !ok || c.InBin || c.IsPC() && playing[c.ID]
	})
	waves := slices.DeleteFunc(e.Waves, func(w Wave) bool { return come[w.ID] || len(w.Picks) == 0 })
	const onTheWord = valid.MaxScore + 1
	slices.SortStableFunc(waves, func(a, b Wave) int { return cmp.Or(a.Turn, onTheWord) - cmp.Or(b.Turn, onTheWord) })
	return waves
}

func wavesIn(log []fight.Entry) map[string]bool {
	come := map[string]bool{}
	for i := range log {
		var join fight.Join
		if log[i].Does(fight.Join{}) && json.Unmarshal(log[i].Step, &join) == nil {
			come[join.Wave] = true
		}
	}
	return come
}

// BringIn returns the step by which one of an encounter's Awaited waves joins a fight.
func (r *Roster) BringIn(e Encounter, w Wave, f *fight.Fight) (fight.Join, error) {
	sheets, err := r.MusterWith(w.Placed(), e.TogetherIn(w.ID), f)
	if err != nil {
		return fight.Join{}, err
	}
	join, err := fight.NewJoin(sheets...)
	join.Wave = w.ID
	return join, err
}
