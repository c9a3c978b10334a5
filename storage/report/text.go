package report

import (
	"strings"

	"riposte/assets/locale"
	"riposte/engine"
)

// Text words a run of entries as plain text, each line ending in a line break.
// With full, every die, sum and change of HP follows its exchange. The state
// is the fight's latest, and gives the names.
func Text(p *locale.Printer, state *engine.State, entries []engine.Entry, full bool) string {
	var b strings.Builder
	n := newNarrator(p, state, full)
	for _, e := range entries {
		for _, passage := range n.passages(e) {
			b.WriteString(passage.plain())
		}
	}
	return b.String()
}

func (p passage) plain() string {
	if p.turn {
		return "== " + p.text + " ==\n"
	}
	// A note's later lines are indented, so that none passes for an exchange.
	text := strings.ReplaceAll(p.text, "\n", "\n  ") + "\n"
	if p.time != "" {
		text = "[" + p.time + "] " + text
	}
	for _, d := range p.details {
		text += "    " + d + "\n"
	}
	return text
}
