package store

import (
	"cmp"
	"slices"

	"github.com/goccy/go-json"
	"github.com/tidwall/gjson"

	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/systems"
	"riposte/engine/valid"
	"riposte/storage/disk"
	"riposte/storage/upgrade"
)

// head is what campaign.json holds.
type head struct {
	Name     string `json:"name"`
	Ruleset  string `json:"ruleset"`
	Archived bool   `json:"archived,omitempty"`
	fight.Rulings
	// Current is the number of the fight being played, unless that has ended.
	Current int `json:"current,omitempty"`
	// Formulas are those that the GM has saved in the dice tray.
	Formulas []SavedFormula `json:"formulas,omitempty"`
}

func parseHead(content disk.Content) (head, error) {
	h, err := decodeKnown[head](withoutLineage(upgrade.Head(content)))
	if err != nil {
		return h, err
	}
	rs, err := h.bound()
	if err != nil {
		return h, notUnderstood(err)
	}
	h.Rulings = h.Stated(rs)
	return h, nil
}

// bound returns the campaign's system as its rulings shape it.
func (h head) bound() (fight.Ruleset, error) {
	rs, err := systems.Find(h.Ruleset)
	if err != nil {
		return nil, err
	}
	if err := h.Check(rs); err != nil {
		return nil, err
	}
	return h.Bind(rs)
}

func (h head) Encode() ([]byte, error) { return json.Marshal(h) }

// loadHead fails if the campaign cannot be opened at all. It still names it if it can.
func loadHead(f folder) (head, document, error) {
	h, doc, found := load(f, headFile, parseHead)
	if !found || isNewer(doc.damage) {
		h.Name = cmp.Or(nameIn(f.path(headFile)), h.Name)
		return h, doc, f.unusable(headFile, doc.damage)
	}
	return h, doc, nil
}

// nameIn makes out the name in a campaign.json that cannot be used.
func nameIn(path string) string {
	sealed, _, _ := disk.ReadFile(path, maxDocument) // Without it there is no name.
	return tidy(gjson.GetBytes(sealed, "data.name").Str)
}

const maxFormulas = 200

// SavedFormula is a dice formula that the GM keeps at hand.
type SavedFormula struct {
	// Name may be empty.
	Name    string `json:"name,omitempty"`
	Formula string `json:"formula"`
}

// Formulas returns the campaign's saved formulas.
func (c *Campaign) Formulas() []SavedFormula { return slices.Clone(c.head.Formulas) }

// SetFormulas replaces them.
func (c *Campaign) SetFormulas(formulas []SavedFormula) error {
	if len(formulas) > maxFormulas {
		return problem.New("too_many_formulas", maxFormulas)
	}
	for _, f := range formulas {
		if err := cmp.Or(valid.Text(f.Name, valid.MaxName), valid.Text(f.Formula, valid.MaxText)); err != nil {
			return err
		}
	}
	return c.changeHead(func(h *head) { h.Formulas = slices.Clone(formulas) })
}
