package locale

import (
	"slices"
	"strconv"
	"strings"

	"riposte/engine"
	"riposte/engine/dice"
)

// Names holds the combatants' names by index, as engine.State.Names gives them.
type Names []string

// Of returns a name, or "" for nobody.
func (n Names) Of(who int) string {
	if who < 0 || who >= len(n) {
		return ""
	}
	return n[who]
}

// Event words an event or a mark.
func (p *Printer) Event(e engine.Event, names Names) string {
	return p.eventOf(e, names.Of(e.Actor), names.Of(e.Target))
}

// setting is the key of the sentence that some edits have to themselves, such as one of who rolls.
func setting(args []string) string {
	key := "event.set." + engine.ParseMention(args[0]).Column
	if args[2] == "" {
		return key + ".none"
	}
	return key
}

func (p *Printer) eventOf(e engine.Event, actor, target string) string {
	key, args := "event."+p.wording(e, ""), e.Args
	switch {
	case e.Is(engine.TurnEvent) && len(args) > 1:
		key += ".timed"
	case e.Kind == "edited" && len(args) == 3 && p.Has(setting(args)):
		key = setting(args)
	case e.Kind == "rolled" && len(args) == 3:
		args = []string{args[0], p.Rolled(e), args[2]}
	case e.Kind == "edited" && len(args) == 3:
		args = []string{args[0], p.mentionedValue(args[0], args[1]), p.mentionedValue(args[0], args[2])}
	}
	return p.fill(key, values{args: args, actor: actor, target: target})
}

// Line is a line of a log: a turn's heading, or the sentences of an exchange.
type Line struct {
	Text string
	// Turn is the number of the turn that a heading opens, and otherwise 0.
	Turn int
	// Time is when it happened, in a system with a clock.
	Time engine.Tenths
}

// Lines words an entry. It is one line, unless the clock or the turn moves on in
// it, or it passes from an exchange to somebody who had no part in that.
func (p *Printer) Lines(e engine.Entry, names Names) []Line {
	var lines []Line
	var parties []int
	for events := p.retell(e.Events); len(events) > 0; {
		actor, count := p.Run(events, names)
		event := p.Several(events[0], count)
		events = events[count:]
		apart := parties != nil && event.Actor != engine.Nobody && !slices.Contains(parties, event.Actor)
		if event.Target != engine.Nobody {
			parties = []int{event.Actor, event.Target}
		} else if apart || event.Is(engine.TurnEvent) {
			parties = nil
		}
		text, last := p.eventOf(event, actor, names.Of(event.Target)), len(lines)-1
		time := max(e.Time, event.Later)
		switch {
		case event.Is(engine.TurnEvent) && len(event.Args) > 0:
			turn, _ := strconv.Atoi(event.Args[0]) // The engine wrote it.
			lines = append(lines, Line{Text: text, Turn: turn, Time: time})
		case last < 0 || apart || lines[last].Turn != 0 || lines[last].Time != time:
			lines = append(lines, Line{Text: strings.TrimLeft(text, " "), Time: time})
		case strings.HasPrefix(text, " "): // It continues a list.
			lines[last].Text += text
		default:
			lines[last].Text += p.T("join.sentence") + text
		}
	}
	return lines
}

// Detail words a roll or a sum, with whose it is.
func (p *Printer) Detail(d engine.Detail, names Names) string {
	who, text := engine.Nobody, ""
	if d.Roll != nil {
		who, text = d.Roll.Who, p.T("join.label", p.T("roll."+d.Roll.Why), p.Roll(*d.Roll))
	} else if d.Sum != nil {
		who, text = d.Sum.Who, p.Sum(*d.Sum)
	}
	if names.Of(who) == "" {
		return text
	}
	return p.T("join.owner", names.Of(who), text)
}

// Sum words every term of a sum: "damage: weapon 6 + attack value 2 = 8".
func (p *Printer) Sum(s engine.Sum) string {
	text, added := "", false
	for i, t := range s.Terms {
		label, scale := t.Name, "scale."+t.Label
		if label == "" {
			label = p.T("term." + t.Label)
		}
		switch {
		case len(s.Terms) == 1:
			text = Whole(t.Value) + p.T("join.aside", label)
		case i == 0:
			text = label + " " + Whole(t.Value)
		case p.Has(scale): // The log keeps a halving as the difference that it made.
			if added {
				text = "(" + text + ")"
			}
			text, added = text+" "+p.T(scale), false
		case t.Value < 0:
			text, added = text+" − "+label+" "+Whole(-t.Value), true
		default:
			text, added = text+" + "+label+" "+Whole(t.Value), true
		}
	}
	if len(s.Terms) > 1 {
		text += " = " + Whole(s.Total)
	}
	return p.T("join.label", p.T("sum."+s.Label), text)
}

// Roll words a roll's faces and what they come to, and says if it was typed.
func (p *Printer) Roll(r dice.Roll) string {
	text := p.Reading(r)
	if len(r.Faces) > 0 && (!r.Under() || r.Sides == 0) {
		text = p.Faces(r.Dice()) + " → " + text
	}
	if r.Mechanic != nil && len(r.Faces) > 0 {
		text = p.houseRoll(r, text)
	}
	if r.Typed {
		return p.T("dice.typed", text)
	}
	return text
}

// Reading words what a roll comes to.
func (p *Printer) Reading(r dice.Roll) string {
	switch {
	case r.Kind == dice.KindCheck && r.Success:
		return p.T("dice.check.just", r.Value, r.Last)
	case r.Kind == dice.KindCheck:
		return p.T("dice.check", r.Value, r.Last)
	case r.Kind == dice.KindTotal && r.Formula != nil:
		return p.Total(r.Formula, r.Value, r.Dice())
	case r.Formula != nil && len(r.Faces) == 0 && !r.Summed:
		return p.T("dice.house.given", r.Target, DiceOf(r.Request), r.Success)
	case r.Formula != nil && (r.Sides == 0 || r.Summed):
		return p.T("dice.house.under", r.Target, DiceOf(r.Request), r.Success, r.Value)
	case len(r.Faces) == 0:
		return p.T("dice.given", r.Target, r.Sides, r.Success)
	}
	return p.T("dice.under", r.Target, r.Sides, r.Success, r.Value)
}
