package report

import (
	"slices"
	"strings"
	"unicode"

	"riposte/assets/locale"
	"riposte/engine"
)

// passage is one line of a log: a turn's heading, or an exchange with its workings.
type passage struct {
	turn bool
	// opens is the number of the turn that a heading opens.
	opens int
	// time is set in a system with a clock.
	time, text string
	details    []string
}

// narrator words entries.
type narrator struct {
	*locale.Printer
	names       locale.Names
	clock, full bool
}

// passages words an entry. Its workings go under its first exchange, or under the last of a volley.
func (n narrator) passages(e engine.Entry) []passage {
	var out []passage
	var details []string
	if n.full {
		details = n.workings(e)
	}
	for _, line := range n.Lines(e, n.names) {
		if line.Turn != 0 {
			out = append(out, passage{turn: true, opens: line.Turn, text: line.Text})
			continue
		}
		time := ""
		if n.clock {
			time = n.T("report.seconds", line.Time)
		}
		out = append(out, passage{time: time, text: clean(line.Text)})
	}
	at := slices.IndexFunc(out, func(p passage) bool { return !p.turn })
	if at < 0 {
		return out
	}
	for several := hasSeveralStrikers(e); several && at+1 < len(out) && !out[at+1].turn; {
		at++
	}
	// After the harm that ends a turn, most of the dice are the next turn's.
	if last := len(out) - 1; opensWithTick(e) && !out[last].turn {
		at = last
	}
	out[at].details = details
	return out
}

func opensWithTick(e engine.Entry) bool {
	kind := strings.TrimSuffix(e.Events[0].Kind, ".vague")
	return kind == "condition.harms" || kind == "condition.heals"
}

// hasSeveralStrikers tells a volley by its events, since the players' copy has no steps.
func hasSeveralStrikers(e engine.Entry) bool {
	var first *engine.Event
	for i, event := range e.Events {
		switch {
		case event.Target == engine.Nobody || event.Later != 0:
		case first == nil:
			first = &e.Events[i]
		case event.Actor != first.Actor && event.Actor != first.Target:
			return true
		}
	}
	return false
}

// workings lists the rolls and sums, a line for each run of one combatant's,
// and then the changes of HP.
func (n narrator) workings(e engine.Entry) []string {
	var lines []string
	last, between := engine.Nobody, n.T("report.join.clause")
	for i, d := range e.Details {
		if who := owner(d); i > 0 && who == last {
			lines[len(lines)-1] += between + clean(n.Detail(d, nil))
		} else {
			lines, last = append(lines, clean(n.Detail(d, n.names))), who
		}
	}
	for _, h := range e.HP {
		lines = append(lines, n.hpChange(h))
	}
	return lines
}

func (n narrator) hpChange(h engine.HPChange) string {
	return n.T("report.hp_change", n.names.Of(h.Who), h.From, h.To)
}

func owner(d engine.Detail) int {
	switch {
	case d.Roll != nil:
		return d.Roll.Who
	case d.Sum != nil:
		return d.Sum.Who
	}
	return engine.Nobody
}

// clean keeps users' line breaks, and blanks the control characters that a
// terminal or a printer would obey.
func clean(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\r' || r == '\u2028' || r == '\u2029':
			return '\n'
		case r != '\n' && unicode.IsControl(r):
			return ' '
		}
		return r
	}, strings.ReplaceAll(text, "\r\n", "\n"))
}
