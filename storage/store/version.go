package store

import (
	"github.com/goccy/go-json"
	"github.com/tidwall/gjson"

	"riposte/engine/campaign"
	"riposte/engine/problem"
	"riposte/storage/disk"
	"riposte/storage/internal/unknown"
	"riposte/storage/internal/version1"
)

// The versions of the format that are read and written. A campaign's version
// is that of campaign.json, which no other file of it exceeds.
const (
	firstVersion  = 1
	latestVersion = 2
)

// isNewer reports whether a file is sound, but holds what only a later program
// understands. It is then neither written nor replaced by an older copy.
func isNewer(err error) bool {
	return problem.Has(err, "storage.newer") || problem.Has(err, "storage.not_understood")
}

func notUnderstood(cause error) error { return problem.At(cause, "storage.not_understood") }

// versionFor readies the campaign for data that is about to be written, and
// returns the version to seal it with. Once that is the latest, nothing is judged.
func (c *Campaign) versionFor(fitsFirst func() bool) (int, error) {
	if c.headDoc.version == latestVersion {
		return latestVersion, nil
	}
	if fitsFirst() {
		return firstVersion, nil
	}
	return latestVersion, c.raise()
}

// raise backs the campaign up, and then closes all of it to older programs
// with one write. A crash on either side of that write leaves it whole.
func (c *Campaign) raise() error {
	if c.headDoc.damage != nil {
		return c.unusable(headFile, c.headDoc.damage)
	}
	if err := c.backUp(true); err != nil {
		return err
	}
	return c.saveHead(&c.headDoc, c.head, latestVersion)
}

// sealRecord makes a journal's next line.
func (c *Campaign) sealRecord(record []byte, prev uint32) ([]byte, uint32, error) {
	version, err := c.versionFor(func() bool { return version1.Record(c.head.Ruleset, record) })
	line, sum := seal(version, record, prev)
	return line, sum, err
}

// rosterFitsFirst judges only what has changed, so a long roster costs no more.
func (c *Campaign) rosterFitsFirst(next *campaign.Roster, back campaign.Patch) bool {
	changes, err := next.EncodePart(back)
	return err == nil && c.rosterForm.fitsFirst && version1.Roster(c.head.Ruleset, changes)
}

// rosterForm is what reading roster.json learned of the way it was stored.
type rosterForm struct {
	fitsFirst bool
	unknown   *unknown.Keys
}

func formOf(r *campaign.Roster, stored []byte) (rosterForm, error) {
	if version1.Roster(r.Ruleset().Key(), stored) {
		return rosterForm{fitsFirst: true}, nil
	}
	known, err := r.EncodeUnderstood()
	return rosterForm{unknown: unknown.Find(stored, known)}, err
}

// unknownIn finds the keys of stored that were not decoded into v.
func unknownIn[T any](stored []byte, v T) (*unknown.Keys, error) {
	known, err := json.Marshal(v)
	return unknown.Find(stored, known), err
}

// lowestForHead returns the lowest version that holds a campaign.json.
func lowestForHead(data []byte) int {
	if version1.Head(data) {
		return firstVersion
	}
	return latestVersion
}

// nameIn makes out the name in a campaign.json that cannot be used.
func nameIn(path string) string {
	sealed, _, _ := disk.ReadFile(path, maxDocument) // Without it there is no name.
	return tidy(gjson.GetBytes(sealed, "data.name").Str)
}
