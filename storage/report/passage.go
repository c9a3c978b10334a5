package report

import (
	"slices"
	"strings"
	"unicode"

	"riposte/assets/locale"
	"riposte/engine/fight"
	"riposte/engine/story"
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

// narrator words one fight.
type narrator struct {
	*locale.Printer
	story.Account
	// full adds every die, sum and change of HP.
	full bool
}

func newNarrator(p *locale.Printer, a story.Account, full bool) *narrator {
	return &narrator{p.For(a.Ruleset), a, full}
}

// course words all the entries, as one where a crowd does the same.
func (n *narrator) course() (all []passage) {
	for _, e := range story.Gathered(n.Entries) {
		all = append(all, n.passages(e)...)
	}
	return all
}

// passages words an entry, with each blow's workings under it.
func (n *narrator) passages(e story.Entry) []passage {
	lines := n.Lines(e, n.Names)
	out := make([]passage, len(lines))
	for i, line := range lines {
		out[i] = passage{turn: line.Turn != 0, opens: line.Turn, text: clean(line.Text)}
		if n.Timed && line.Turn == 0 {
			out[i].time = n.T("report.seconds", line.Time)
		}
	}
	rest := looseLine(e, lines)
	if !n.full || rest < 0 {
		return out
	}
	lineOf := func(blow int) int {
		for ; blow > 0; blow = e.Around(blow) {
			if at := slices.IndexFunc(lines, func(l locale.Line) bool { return slices.Contains(l.Blows, blow) }); at >= 0 {
				return at
			}
		}
		return rest
	}
	parts := make([]story.Entry, len(lines))
	for _, d := range e.Details {
		parts[lineOf(d.Blow)].Details = append(parts[lineOf(d.Blow)].Details, d)
	}
	blowOf := make([]int, len(e.HP)+1)
	for _, event := range e.Events {
		blowOf[min(event.HP, len(e.HP))] = event.Blow
	}
	for i, h := range e.HP {
		parts[lineOf(blowOf[i+1])].HP = append(parts[lineOf(blowOf[i+1])].HP, h)
	}
	for i := range out {
		out[i].details = n.workings(parts[i])
	}
	return out
}

// looseLine returns the line that takes the workings of no blow, or -1 if there are only headings.
func looseLine(e story.Entry, lines []locale.Line) int {
	for i, line := range slices.Backward(lines) {
		// After the harm that ends a turn, most of the dice are the next turn's.
		if len(line.Blows) > 0 || i == len(lines)-1 && line.Turn == 0 && e.Events[0].Role() == fight.Tick {
			return i
		}
	}
	return slices.IndexFunc(lines, func(l locale.Line) bool { return l.Turn == 0 })
}

// workings lists the rolls and sums, a line for each run of one combatant's,
// and then the changes of HP.
func (n *narrator) workings(e story.Entry) []string {
	var lines []string
	last, between := fight.Nobody, n.T("report.join.clause")
	for i, d := range e.Details {
		if who := d.Who(); i > 0 && who == last {
			lines[len(lines)-1] += between + clean(n.Detail(d, nil))
		} else {
			lines, last = append(lines, clean(n.Detail(d, n.Names))), who
		}
	}
	for _, h := range e.HP {
		lines = append(lines, n.hpChange(h))
	}
	return lines
}

func (n *narrator) name(who int) string { return locale.Names(n.Names).Of(who) }

func (n *narrator) hpChange(h fight.HPChange) string {
	return n.T("report.hp_change", n.name(h.Who), h.From, h.To)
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
