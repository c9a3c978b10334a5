package campaign

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"riposte/engine/sheet"
)

// Reward is what beating an NPC, one copy of a template or an encounter is worth.
type Reward struct {
	Experience int           `json:"experience,omitempty"`
	Money      int           `json:"money,omitempty"`
	Items      []sheet.Thing `json:"items,omitempty"`
}

// Empty reports whether there is nothing to gain.
func (w Reward) Empty() bool { return w.Experience == 0 && w.Money == 0 && len(w.Items) == 0 }

// Plus returns the sum of two rewards.
func (w Reward) Plus(other Reward) Reward {
	return Reward{w.Experience + other.Experience, w.Money + other.Money, sheet.Stack(w.Items, other.Items...)}
}

func sameReward(a, b *Reward) bool { return reflect.DeepEqual(a, b) }

// Reward returns what the character or encounter with this ID is worth.
func (r *Roster) Reward(id string) Reward {
	if w := r.holding(id).Reward; w != nil {
		return Reward{}.Plus(*w)
	}
	return Reward{}
}

// SetReward says what the character or encounter with this ID is worth.
func (r *Roster) SetReward(id string, w Reward) (err error) {
	if r.characters[id] == nil && r.encounters[id] == nil {
		return errNoCharacter
	}
	w.Items, err = stacked(nil, w.Items...)
	if err := cmp.Or(err, checkAmount(w.Experience, 0), checkAmount(w.Money, 0)); err != nil {
		return err
	}
	h := r.holding(id)
	h.Reward = &w
	if w.Empty() {
		h.Reward = nil
	}
	return r.hold(h)
}

// Share is what one character, or TheParty, gains at the end of a fight.
type Share struct {
	Owner string `json:"owner"`
	Reward
}

// Payout is the rewards of a fight as the GM has shared them out.
type Payout struct {
	Reason string
	Shares []Share
	// Paid is that of the Spoils.
	Paid []string
}

func (r *Roster) award(ending *Ending, pay Payout) error {
	fight, reason := ending.Fight, pay.Reason
	for _, s := range pay.Shares {
		if s.Empty() {
			continue
		}
		err := r.Give(s.Owner, s.Items...)
		h := r.holding(s.Owner)
		for _, l := range []Line{{Ledger: Experience, Amount: s.Experience}, {Ledger: Money, Amount: s.Money}} {
			if l.Amount != 0 {
				l.At, l.Reason, l.Fight = ending.At, reason, fight
				l.ID = fmt.Sprintf("%s-%d-%d-%d", l.Ledger, fight, ending.At.Unix(), len(ending.Shared))
				err = cmp.Or(err, h.record(l))
			}
		}
		if err := cmp.Or(err, r.hold(h)); err != nil {
			return err
		}
		s.Items = sheet.Stack(nil, s.Items...)
		ending.Shared = append(ending.Shared, s)
	}
	return nil
}

// unaward takes back what award gave, and returns the items that their owners no longer have.
func (r *Roster) unaward(ending *Ending) (gone []sheet.Thing, _ error) {
	for _, s := range ending.Shared {
		short, err := r.reclaim(s.Owner, s.Items...)
		if err != nil {
			return nil, err
		}
		gone = append(gone, short...)
		h := r.holding(s.Owner)
		h.Lines = slices.DeleteFunc(slices.Clone(h.Lines), func(l Line) bool { return l.Fight == ending.Fight })
		if err := r.hold(h); err != nil {
			return nil, err
		}
	}
	return gone, nil
}

// renumberLines makes lines follow endings, which are listed by their fights' old numbers.
func (r *Roster) renumberLines(endings map[int]Ending) {
	moved := func(l Line) bool {
		e, replaced := endings[l.Fight]
		return replaced && e.Fight != l.Fight
	}
	for id, old := range r.holdings {
		if !slices.ContainsFunc(old.Lines, moved) {
			continue
		}
		h := r.holding(id)
		h.Lines = slices.Clone(h.Lines)
		for i, l := range h.Lines {
			if moved(l) {
				h.Lines[i].Fight = endings[l.Fight].Fight
			}
		}
		_ = r.hold(h) // It was stored before.
	}
}
