package store

import (
	"cmp"

	"github.com/goccy/go-json"

	"riposte/engine"
	"riposte/engine/systems"
	"riposte/storage/internal/unknown"
)

// head is what campaign.json holds.
type head struct {
	Name     string `json:"name"`
	Ruleset  string `json:"ruleset"`
	Archived bool   `json:"archived,omitempty"`
	engine.Rulings
	// Current is the number of the fight being played, unless that has ended.
	Current int `json:"current,omitempty"`
	// Formulas are those that the GM has saved in the dice tray.
	Formulas []SavedFormula `json:"formulas,omitempty"`

	unknown *unknown.Keys
}

func parseHead(data []byte) (head, error) {
	h, err := decode[head](data)
	if err != nil {
		return h, err
	}
	if _, err := h.bound(); err != nil {
		return h, notUnderstood(err)
	}
	h.unknown, err = unknownIn(data, h)
	return h, err
}

// bound returns the campaign's system as its rulings shape it.
func (h head) bound() (engine.Ruleset, error) {
	rs, err := systems.Find(h.Ruleset)
	if err != nil {
		return nil, err
	}
	if err := h.Check(rs); err != nil {
		return nil, err
	}
	return h.Bind(rs)
}

func (h head) encode() ([]byte, error) {
	data, err := json.Marshal(h)
	return h.unknown.Into(data), err
}

// loadHead fails if the campaign cannot be opened at all. It still names it if it can.
func loadHead(f folder) (head, document, error) {
	h, doc, found := load(f, headFile, parseHead)
	if !found || isNewer(doc.damage) {
		h.Name = cmp.Or(nameIn(f.path(headFile)), h.Name)
		return h, doc, f.unusable(headFile, doc.damage)
	}
	return h, doc, nil
}

// saveHead writes the lowest version that holds h, but none below least.
func (f folder) saveHead(doc *document, h head, least int) error {
	data, err := h.encode()
	if err != nil {
		return err
	}
	return f.save(doc, data, max(least, lowestForHead(data)))
}
