package campaign

import (
	"slices"
	"strings"
	"time"

	"riposte/engine/valid"
)

// Gain is all that one owner earned or spent at one moment, for one reason.
type Gain struct {
	Share
	At                    time.Time
	Reason, PlayersReason string
	// Fight is the number of the fight whose ending gave it, or 0.
	Fight int
	Deed  *Deed
	// lines has the IDs of its lines in the owner's ledgers.
	lines []string
}

// Gains gathers the lines of all ledgers and the loot of all fights, the oldest first.
func (r *Roster) Gains() (gains []Gain) {
	type occasion struct {
		owner, reason, playersReason string
		at                           int64
		fight                        int
		deed                         *Deed
	}
	places := map[occasion]int{}
	gain := func(l Line) *Gain {
		key := occasion{owner: l.Owner, fight: l.Fight, deed: l.Deed}
		if l.Fight == 0 {
			key.at, key.reason, key.playersReason = l.At.UnixNano(), l.Reason, l.PlayersReason
		}
		if _, known := places[key]; !known {
			places[key] = len(gains)
			gains = append(gains, Gain{Share: Share{Owner: l.Owner}, At: l.At, Reason: l.Reason, PlayersReason: l.PlayersReason, Fight: l.Fight, Deed: l.Deed})
		}
		return &gains[places[key]]
	}
	for _, l := range r.AllLines() {
		g := gain(l)
		g.lines = append(g.lines, l.ID)
		if l.Ledger == Experience {
			g.Experience += l.Amount
		} else {
			g.Money += l.Amount
		}
	}
	for _, ending := range r.Endings() {
		for _, share := range ending.Shared {
			if len(share.Items) > 0 && r.checkOwner(share.Owner) == nil {
				g := gain(Line{Owner: share.Owner, At: ending.At, Fight: ending.Fight})
				g.Items = append(g.Items, share.Items...)
			}
		}
	}
	slices.SortStableFunc(gains, func(a, b Gain) int { return a.At.Compare(b.At) })
	return gains
}

// SetPlayersReason says what players read as the reason for a gain that no fight gave.
func (r *Roster) SetPlayersReason(g Gain, reason string) error {
	h := r.holding(g.Owner)
	h.Lines = slices.Clone(h.Lines)
	for i, l := range h.Lines {
		if slices.Contains(g.lines, l.ID) {
			// Undo and merging tell lines apart by their IDs alone.
			h.Lines[i].ID, h.Lines[i].PlayersReason = newID(), strings.TrimSpace(reason)
		}
	}
	if err := valid.Text(reason, valid.MaxText); err != nil {
		return err
	}
	return r.hold(h)
}
