package locale

import (
	"strings"

	"riposte/engine/effect"
)

// Resists words all of a sheet's in a line.
func (w *Wording) Resists(resists []effect.Resist) string {
	words := make([]string, len(resists))
	for i, r := range resists {
		words[i] = w.Resist(r).String()
	}
	return strings.Join(words, w.T("sentence.dot"))
}

// NamedTrigger words one after its name, if it has one.
func (w *Wording) NamedTrigger(t effect.Trigger) string {
	if t.Name == "" {
		return w.Trigger(t).String()
	}
	return w.T("join.cause", t.Name, w.Trigger(t))
}
