package locale

import (
	"slices"
	"strconv"
	"strings"

	"riposte/engine/dice"
	"riposte/engine/fight"
)

// Faces writes dice as they fell: "[6! 3 (1)]" has a 6 that exploded and a 1 that was dropped.
func (p *Printer) Faces(all []dice.Die) string {
	faces := make([]string, len(all))
	for i, die := range all {
		faces[i] = strconv.Itoa(die.Face)
		if die.Exploded {
			faces[i] += "!"
		}
		if die.Dropped {
			faces[i] = "(" + faces[i] + ")"
		}
	}
	return "[" + strings.Join(faces, " ") + "]"
}

// Readable is a formula, with names or without.
type Readable interface {
	String() string
	ComparesTotal() bool
}

// Total words what a formula came to, and what it made of its dice.
func (p *Printer) Total(formula Readable, total int, all []dice.Die) string {
	text := p.T("dice.total", formula, total)
	if strings.ContainsAny(formula.String(), "<=>") {
		text = p.T("dice.total.test", formula, total)
	}
	var notes []string
	note := func(key string, marked func(dice.Die) bool) {
		var faces []string
		for _, die := range all {
			if marked(die) {
				faces = append(faces, strconv.Itoa(die.Face))
			}
		}
		if len(faces) > 0 {
			notes = append(notes, p.T(key, strings.Join(faces, " ")))
		}
	}
	dropped := func(die dice.Die) bool { return die.Dropped }
	note("dice.exploded", func(die dice.Die) bool { return die.Exploded })
	if slices.ContainsFunc(all, dropped) {
		note("dice.kept", func(die dice.Die) bool { return !die.Dropped })
		note("dice.dropped", dropped)
	}
	note("dice.passed", func(die dice.Die) bool { return die.Passed })
	if formula.ComparesTotal() {
		notes = append(notes, p.T("dice.compared"))
	}
	if len(notes) == 0 {
		return text
	}
	return text + p.T("join.aside", strings.Join(notes, p.T("dice.join")))
}

// Outcome words what a formula came to: a number or, for a test, success or failure.
func (p *Printer) Outcome(f dice.Formula, total int) string {
	switch {
	case !f.IsTest():
		return Whole(total)
	case total == 0:
		return p.T("tray.failure")
	}
	return p.T("tray.success")
}

// Rolled is Outcome for the event of a roll from the tray.
func (p *Printer) Rolled(e fight.Event) string {
	f, _ := dice.ParseFormula(e.Text(fight.Rolled)) // One that does not parse is no test.
	return p.Outcome(f, e.Number(fight.Amount))
}
