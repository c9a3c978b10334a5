package campaign

import (
	"bytes"
	"maps"
	"slices"

	"riposte/engine/problem"
	"riposte/engine/sheet"
)

// TheParty stands for the whole party where a character's ID would name the
// owner of ledgers or a bag. Its things are the stash.
const TheParty = "party"

// holding is what belongs to a character, an encounter or the party. Only the party
// has Items here: a character's are on their sheet.
type holding struct {
	ID     string        `json:"id"`
	Lines  []Line        `json:"lines,omitempty"`
	Items  []sheet.Thing `json:"items,omitempty"`
	Reward *Reward       `json:"reward,omitempty"`
	stored []byte
}

func sameHolding(a, b *holding) bool {
	return a == b || a != nil && b != nil && bytes.Equal(a.stored, b.stored)
}

// holding returns a copy whose slices must be replaced, not changed.
func (r *Roster) holding(id string) holding {
	if h := r.holdings[id]; h != nil {
		return *h
	}
	return holding{ID: id}
}

// hold stores a holding. An empty one leaves no trace in the file.
func (r *Roster) hold(h holding) (err error) {
	if len(h.Lines) == 0 && len(h.Items) == 0 && h.Reward == nil {
		delete(r.holdings, h.ID)
		return nil
	}
	h.stored, err = marshal(h)
	r.holdings[h.ID] = &h
	return err
}

func (r *Roster) checkOwner(id string) error {
	if id != TheParty && r.characters[id] == nil {
		return errNoCharacter
	}
	return nil
}

// dropLostHoldings forgets what belonged to characters and encounters that are gone.
func (r *Roster) dropLostHoldings() {
	maps.DeleteFunc(r.holdings, func(id string, _ *holding) bool {
		return r.checkOwner(id) != nil && r.encounters[id] == nil
	})
}

func (r *Roster) decodeHoldings(list []holding) error {
	for _, h := range list {
		if r.holdings[h.ID] != nil {
			return problem.AtKey(problem.New("key_twice", h.ID), "holdings")
		}
		if err := r.hold(h); err != nil {
			return err
		}
	}
	return nil
}

// takeBackHolding undoes what turned old into changed, unless a thing has since moved on.
func (r *Roster) takeBackHolding(old, changed holding) error {
	now := r.holding(old.ID)
	if bytes.Equal(now.stored, changed.stored) {
		return r.hold(old)
	}
	added, removed := linesNotIn(changed.Lines, old.Lines), linesNotIn(old.Lines, changed.Lines)
	now.Lines = append(linesNotIn(now.Lines, added), linesNotIn(removed, now.Lines)...)
	slices.SortStableFunc(now.Lines, Line.compare)

	gained, _ := without(changed.Items, old.Items)
	lost, _ := without(old.Items, changed.Items)
	left, short := without(now.Items, gained)
	if len(short) > 0 {
		return problem.New("life.gone", short[0].Name)
	}
	now.Items = sheet.Stack(left, lost...)
	if sameReward(now.Reward, changed.Reward) {
		now.Reward = old.Reward
	}
	return r.hold(now)
}
