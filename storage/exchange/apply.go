package exchange

import (
	"bytes"
	"context"
	"slices"

	"riposte/engine/campaign"
	"riposte/engine/problem"
	"riposte/storage/store"
)

// Count returns how many characters have an action.
func (p *Preview) Count(action Action) (n int) {
	for i := range p.Entries {
		if p.Entries[i].Action == action {
			n++
		}
	}
	return n
}

// Problems lists all that holds the import back, but for undecided names.
func (p *Preview) Problems() (all []error) {
	if p.fault != nil {
		all = append(all, p.fault)
	}
	for i := range p.Entries {
		if e := &p.Entries[i]; e.Action != Skip {
			all = append(all, e.Problems...)
		}
	}
	return all
}

// Ready fails unless the import can go ahead.
func (p *Preview) Ready() error {
	if problems := p.Problems(); len(problems) == 1 {
		return problems[0]
	} else if len(problems) > 1 {
		return problem.At(problems[0], "exchange.has_problems", len(problems))
	}
	if i := slices.IndexFunc(p.Entries, func(e Entry) bool { return e.Action == Undecided }); i >= 0 {
		return problem.New("exchange.undecided", p.Count(Undecided), p.Entries[i].Name)
	}
	return nil
}

// Stage stores the portraits, which no sheet names yet, and returns the edit
// that makes the whole import, for Campaign.Change. Any goroutine may call it.
func (p *Preview) Stage(ctx context.Context, c *store.Campaign, progress Progress) (func(*campaign.Roster) error, error) {
	if err := p.Ready(); err != nil {
		return nil, err
	}
	entries := slices.DeleteFunc(slices.Clone(p.Entries), func(e Entry) bool { return e.Action == Skip })
	stored := map[*byte]string{} // Characters who share an image share its bytes.
	for i := range entries {
		e := &entries[i]
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if e.Image != nil && stored[&e.Image[0]] == "" {
			name, err := c.AddPortrait(bytes.NewReader(e.Image))
			if err != nil {
				return nil, problem.At(err, "exchange.at_portrait", e.Name)
			}
			stored[&e.Image[0]] = name
		}
		if e.Image != nil {
			e.Portrait = stored[&e.Image[0]]
		}
		progress(i+1, len(entries))
	}
	return func(r *campaign.Roster) error { return p.put(r, entries) }, nil
}

func putAll(r *campaign.Roster, entries []Entry) error {
	for i := range entries {
		if _, err := entries[i].Put(r); err != nil {
			return err
		}
	}
	return nil
}

// Put adds or updates the character, and returns their ID. A reward that the GM has set stays.
func (e *Entry) Put(r *campaign.Roster) (string, error) {
	c := campaign.Character{Template: e.Template}
	// One who has since been removed is added again.
	if old, there := r.Get(e.Match); there && e.Action == Update {
		c = old
		c.InBin = false
	}
	c.Sheet = e.Sheet
	id, err := r.Put(c)
	if reward := r.Reward(id); err == nil && e.Experience > 0 && reward.Experience == 0 {
		reward.Experience = e.Experience
		err = r.SetReward(id, reward)
	}
	return id, err
}
