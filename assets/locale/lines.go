package locale

import (
	"slices"
	"strings"

	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/story"
	"riposte/engine/typed"
)

// Line is a line of a log: a turn's heading, or the sentences of an exchange.
type Line struct {
	Text string
	// Turn is the number of the turn that a heading opens, and otherwise 0.
	Turn int
	// Time is when it happened, in a system with a clock.
	Time sheet.Tenths
	// Blows are the numbers of those that open in it.
	Blows []int
}

// Lines words an entry. It is one line, unless the clock or the turn moves on in
// it, opensLine says so, or it passes from an exchange to somebody who had no part in that.
func (p *Printer) Lines(e story.Entry, names Names) []Line {
	var lines []Line
	var parties []int
	var before sentence
	for _, s := range p.retell(e.Crowds(names)) {
		apart := parties != nil && s.Actor != fight.Nobody && !slices.Contains(parties, s.Actor)
		apart = apart || opensLine(e, before, s)
		if s.Target != fight.Nobody {
			parties = []int{s.Actor, s.Target}
		} else if apart || s.Is(fight.TurnEvent) {
			parties = nil
		}
		text, last := p.Sentence(s.Crowd, p.Actors(s.Crowd, names), names.Of(s.Target)), len(lines)-1
		text = p.withCause(text, before, s)
		switch time := max(e.Time, s.Later); {
		case s.Is(fight.TurnEvent):
			lines = append(lines, Line{Text: text, Turn: s.Number(fight.TurnNumber), Time: time})
		case last < 0 || apart || lines[last].Turn != 0 || lines[last].Time != time:
			lines = append(lines, Line{Text: strings.TrimLeft(text, " "), Time: time})
		case s.role > fight.OpensList:
			lines[last].Text += text
		default:
			lines[last].Text += p.T("join.sentence") + text
		}
		if last = len(lines) - 1; s.role == fight.OpensBlow || apart && s.Blow != before.Blow && e.Around(s.Blow) > 0 {
			lines[last].Blows = append(lines[last].Blows, s.Blow)
		}
		for _, check := range s.Checks {
			lines[last].Blows = append(lines[last].Blows, check.Blow)
		}
		before = s
	}
	return lines
}

// opensLine gives a line to each trigger, to each of an ability's attacks, and to each of several targets where checks are made.
func opensLine(e story.Entry, before, s sentence) bool {
	whole := e.Around(s.Blow)
	if same := s.Trigger.Same(before.Trigger); !same || whole == 0 || s.Blow == before.Blow {
		return !same
	}
	return s.role == fight.OpensBlow || e.Marks[whole-1].Target == fight.Nobody && fight.CheckedEvent.Among(e.Events)
}

// withCause starts the first sentence of a trigger with why it runs, unless it names that itself.
func (p *Printer) withCause(text string, before, s sentence) string {
	if s.Trigger == nil || s.Trigger.Same(before.Trigger) || s.Trigger.Name != "" && s.Trigger.Name == s.Text(fight.Subject) {
		return text
	}
	return p.T("join.cause", p.Cause(s.Trigger), text)
}

// sentence is a crowd whose Kind may have become that of a text in the catalogues.
type sentence struct {
	story.Crowd
	role fight.Role
}

// The engine records each step of the rules, but a log should say what
// happened. So beside "event." + kind, a catalogue may have:
//
//	kind.own    for what befalls the one who strikes
//	kind+next   one sentence for two events in a row, with the first one's names and
//	            the values of both; with ".same" if the two have one Subject
func (p *Printer) retell(crowds []story.Crowd) []sentence {
	told := make([]sentence, 0, len(crowds))
	striker := fight.Nobody
	for len(crowds) > 0 {
		c, count := p.WholeRow(crowds)
		s := sentence{c, c.Role()}
		if ended := endings(crowds); len(ended) > 1 {
			s.Kind, s.Args, count = "conditions.ended", []string{p.JoinList(ended)}, len(ended)
		}
		crowds = crowds[count:]
		if s.Target != fight.Nobody {
			striker = s.Actor
		} else if s.Actor == striker && p.Has("event."+s.Kind+".own") {
			s.Kind += ".own"
		}
		untitled := s.Is(fight.ApplyEvent) && s.Text(fight.Wording) == "" && len(crowds) > 0
		if s.role != fight.Unsaid && !untitled {
			told = append(told, s)
		}
	}
	// From the end, since a blow belongs with its wound more than with the defence.
	for i := len(told) - 1; i > 0; i-- {
		at := i - 1
		for at > 0 && told[at].role == fight.Aside && !p.Has("event."+told[at].Kind+"+"+told[i].Kind) {
			at--
		}
		if both, fuses := p.fused(told[at], told[i]); fuses {
			told[i] = both
			told = slices.Delete(told, at, at+1)
		}
	}
	return told
}

// endings names the conditions that the first crowds lose together.
func endings(crowds []story.Crowd) (names []string) {
	first := crowds[0]
	for _, c := range crowds {
		if !c.Is(fight.ConditionEndedEvent) || c.Unnamed || c.Later != first.Later || !c.Trigger.Same(first.Trigger) || !slices.Equal(c.Actors(), first.Actors()) {
			break
		}
		names = append(names, c.Text(fight.Subject))
	}
	return names
}

func (p *Printer) fused(first, next sentence) (_ sentence, fuses bool) {
	key := p.wording("event.", first.Event, "+"+next.Kind)
	if first.Later != next.Later || len(first.Others)+len(next.Others) > 0 || !p.Has(key) {
		return first, false
	}
	if sameSubject(first.Event, next.Event) && p.Has(key+".same") {
		key += ".same"
	}
	first.Kind, first.Args = strings.TrimPrefix(key, "event."), slices.Concat(p.named(first.Event), p.named(next.Event))
	return first, true
}

// sameSubject reports whether an ability and its cost are one thing, as "Potion" and "Potions" are.
func sameSubject(use, cost fight.Event) bool {
	ability := typed.Fold(use.Text(fight.Subject))
	return ability != "" && strings.HasPrefix(typed.Fold(cost.Text(fight.Subject)), ability)
}
