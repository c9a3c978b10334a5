package campaign

import (
	"slices"
	"time"
)

// Gain is all that one owner earned or spent at one moment, for one reason.
type Gain struct {
	Share
	At     time.Time
	Reason string
}

// Gains gathers the lines of all ledgers and the loot of all fights, the oldest first.
func (r *Roster) Gains() (gains []Gain) {
	type occasion struct {
		owner, reason string
		at            int64
		fight         int
	}
	places := map[occasion]int{}
	gain := func(owner string, at time.Time, reason string, fight int) *Gain {
		key := occasion{owner: owner, fight: fight}
		if fight == 0 {
			key.at, key.reason = at.UnixNano(), reason
		}
		if _, known := places[key]; !known {
			places[key] = len(gains)
			gains = append(gains, Gain{Share{Owner: owner}, at, reason})
		}
		return &gains[places[key]]
	}
	for _, l := range r.AllLines() {
		g := gain(l.Owner, l.At, l.Reason, l.Fight)
		if l.Ledger == Experience {
			g.Experience += l.Amount
		} else {
			g.Money += l.Amount
		}
	}
	for _, ending := range r.Endings() {
		for _, share := range ending.Shared {
			if len(share.Items) > 0 && r.checkOwner(share.Owner) == nil {
				g := gain(share.Owner, ending.At, "", ending.Fight)
				g.Items = append(g.Items, share.Items...)
			}
		}
	}
	slices.SortStableFunc(gains, func(a, b Gain) int { return a.At.Compare(b.At) })
	return gains
}
