package campaign

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"riposte/engine/problem"
	"riposte/engine/typed"
	"riposte/engine/valid"
)

const maxItems = 10_000

// Item is so many of one thing: plain loot, or a row taken off a sheet.
type Item struct {
	Name  string `json:"name"`
	Count int    `json:"count"`
	// Part is the Column of the part of a sheet that it belongs in, and Values
	// are its row there, as a Form's text by key. Plain loot has neither.
	Part   string            `json:"part,omitempty"`
	Values map[string]string `json:"values,omitempty"`
}

// stacksWith reports whether the two differ only in Count.
func (it Item) stacksWith(other Item) bool {
	return it.Part == other.Part && maps.Equal(it.Values, other.Values) && (it.Name == other.Name || typed.Fold(it.Name) == typed.Fold(other.Name))
}

// Items lists what a character carries besides their sheet's gear, or TheParty's stash.
func (r *Roster) Items(owner string) []Item { return slices.Clone(r.holding(owner).Items) }

// AddItem gives an item to a character or TheParty. It joins any like it.
func (r *Roster) AddItem(owner string, it Item) error {
	h := r.holding(owner)
	if err := cmp.Or(r.checkOwner(owner), h.add(it)); err != nil {
		return err
	}
	return r.hold(h)
}

func (h *holding) add(items ...Item) (err error) {
	h.Items, err = checkedItems(h.Items, items)
	return err
}

// checkedItems is withItems for items that may be refused.
func checkedItems(have, more []Item) ([]Item, error) {
	for _, it := range more {
		it.Name = strings.TrimSpace(it.Name)
		if it.Name == "" {
			return nil, problem.New("text_needed")
		}
		if err := cmp.Or(valid.Text(it.Name, valid.MaxName), checkAmount(it.Count, 1)); err != nil {
			return nil, err
		}
		have = withItems(have, it)
		if err := checkAmount(have[slices.IndexFunc(have, it.stacksWith)].Count, 1); err != nil {
			return nil, problem.At(err, "campaign.at_character", it.Name)
		}
		if len(have) > maxItems {
			return nil, problem.New("too_many_rows", maxItems)
		}
	}
	return have, nil
}

// removeItem takes Count of an item from a character or TheParty.
func (r *Roster) removeItem(owner string, it Item) error {
	if err := checkAmount(it.Count, 1); err != nil {
		return err
	}
	h := r.holding(owner)
	left, short := withoutItems(h.Items, []Item{it})
	if len(short) > 0 {
		return problem.New("rewards.too_few", it.Name, it.Count)
	}
	h.Items = left
	return r.hold(h)
}

func withItems(have []Item, more ...Item) []Item {
	have = slices.Clone(have)
	for _, it := range more {
		if i := slices.IndexFunc(have, it.stacksWith); i >= 0 {
			have[i].Count += it.Count
		} else {
			have = append(have, it)
		}
	}
	return have
}

// withoutItems takes what there is of each item, and names those of which there was too little.
func withoutItems(have, taken []Item) (left []Item, short []string) {
	left = slices.Clone(have)
	for _, it := range taken {
		i := slices.IndexFunc(left, it.stacksWith)
		if i < 0 || left[i].Count < it.Count {
			short = append(short, it.Name)
		}
		if i >= 0 {
			left[i].Count -= it.Count
		}
	}
	return slices.DeleteFunc(left, func(it Item) bool { return it.Count <= 0 }), short
}
