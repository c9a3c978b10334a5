package table

import (
	"strings"

	"riposte/engine/dice"
	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/typed"
)

// Numbers reads a dialog's number fields, and keeps the first that is bad.
// An empty field is 0.
type Numbers struct{ Err error }

func (n *Numbers) note(label string, err error) {
	if n.Err == nil {
		n.Err = problem.At(err, "at_field", label)
	}
}

// Whole reads an integer.
func (n *Numbers) Whole(label, text string) int {
	if strings.TrimSpace(text) == "" {
		return 0
	}
	value, err := typed.Whole(text)
	n.note(label, err)
	return value
}

// Tenths reads a number with one decimal.
func (n *Numbers) Tenths(label, text string) sheet.Tenths {
	if strings.TrimSpace(text) == "" {
		return 0
	}
	value, err := sheet.ParseTenths(text)
	n.note(label, err)
	return value
}

// Formula reads a number or dice. An empty field is nil.
func (n *Numbers) Formula(label, text string) *dice.Formula {
	if strings.TrimSpace(text) == "" {
		return nil
	}
	formula, err := dice.ParseFormula(text)
	n.note(label, err)
	return &formula
}

// KeyLabel names a key of a step, in the system's own words if it has them: what
// a modifier changes differs from one to the next.
func (t *Table) KeyLabel(key string) string {
	own := "fight.key." + t.State().Ruleset.Key() + "." + key
	if t.Tr.Has(own) {
		return t.Tr.T(own)
	}
	return t.Tr.T("fight.key." + key)
}
