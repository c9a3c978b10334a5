package store

import (
	"cmp"
	"slices"

	"riposte/engine/problem"
	"riposte/engine/valid"
)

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
