package campaign

import (
	"time"

	"riposte/engine/sheet"
)

// Deed is how things came to an owner or left them outside a fight, so that the evening can tell it.
type Deed struct {
	Kind DeedKind `json:"kind"`
	// Things have only their names and counts.
	Things []sheet.Thing `json:"things,omitempty"`
	// To is the owner who was given them.
	To string `json:"to,omitempty"`
}

// DeedKind is told by "deed." + it.
type DeedKind string

// The kinds.
const (
	Bought  DeedKind = "bought"
	Sold    DeedKind = "sold"
	Found   DeedKind = "found"
	Gave    DeedKind = "gave"
	Dropped DeedKind = "dropped"
)

// NewDeed returns a deed with some things.
func NewDeed(kind DeedKind, things ...sheet.Thing) *Deed {
	d := &Deed{Kind: kind}
	for _, t := range things {
		d.Things = append(d.Things, sheet.Thing{Name: t.Name, Count: t.Count})
	}
	return d
}

// Note records a deed in which no money changes hands.
func (r *Roster) Note(owner string, at time.Time, d *Deed) error {
	return r.Record(Line{Owner: owner, Ledger: Money, At: at, Deed: d})
}
