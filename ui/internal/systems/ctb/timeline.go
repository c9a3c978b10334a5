package ctb

import (
	"slices"

	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/systems/ctb"
	"riposte/ui/internal/table"
)

// The timeline shows at least two turns' length, and at most this many.
const mostTurnsShown = 4

// Lineup implements table.System.
func (*System) Lineup(t *table.Table) table.Lineup {
	s := t.State()
	lineup := table.Lineup{Places: make([]table.Place, len(s.Combatants)), Then: fight.Nobody, Timeline: clockOf(s, s, ctb.BoardOf(s).Now)}
	lineup.Timeline.Lane = func(who int) table.Lane { return table.Lane{Bar: groupBar(t, who)} }
	for who := range s.Combatants {
		if a, busy := ctb.BoardOf(s).Activity(s, who); busy {
			lineup.Places[who].Note = t.Tr.T("fight.seconds", a.To)
		}
		lineup.Places[who].Spent = actionOf(s, who).Landed
	}
	if due := ctb.Due(s); len(due) > max(1, len(t.Together(due))) {
		lineup.Then = due[max(1, len(t.Together(due)))]
	}
	return lineup
}

func colorOf(s *fight.State, who int, doing ctb.Doing) table.Color {
	switch doing {
	case ctb.Attacking:
		return table.SideColor(s.Combatants[who].Side)
	case ctb.InStance:
		return table.Good
	case ctb.Recovering:
		return table.Caution
	case ctb.Using, ctb.Moving:
		return table.Accent
	}
	return table.Quiet
}

// scattered reports whether the members of a folded group attack more than one target.
func scattered(t *table.Table, who int) bool {
	first := actionOf(t.State(), who)
	return first.Doing == ctb.Attacking && slices.ContainsFunc(t.Folded(who), func(other int) bool { return actionOf(t.State(), other).Target != first.Target })
}

// barOf returns a combatant's action in a state.
func barOf(t *table.Table, s *fight.State, who int) table.Bar {
	a, busy := ctb.BoardOf(s).Activity(s, who)
	if !busy {
		return table.Bar{}
	}
	bar := table.Bar{From: a.From, To: a.To, Color: colorOf(s, who, actionOf(s, who).Doing)}
	switch action := actionOf(s, who); action.Doing {
	case ctb.Attacking:
		bar.Text = t.Tr.T("play.ctb.bar.attack", action.Kind, s.Combatants[action.Target].Name)
		bar.Long = t.Tr.T("play.ctb.bar.attack", nameOf(t, action.Kind), s.Combatants[action.Target].Name)
		if action.Riposte {
			bar.Long = ""
			bar.Text = t.Tr.T("play.ctb.bar.riposte", s.Combatants[action.Target].Name)
		}
	case ctb.InStance:
		def, _ := ctb.DEF(s, who, action.Stance)
		bar.Text = t.Tr.T("play.ctb.option", action.Stance, def)
		bar.Long = t.Tr.T("play.ctb.option", nameOf(t, action.Stance), def)
	default:
		bar.Text = t.Tr.Event(a.What, s.Names())
	}
	return bar
}

// groupBar is barOf for the first of a folded group who is busy, without the target if they have several.
func groupBar(t *table.Table, who int) table.Bar {
	s, members := t.State(), t.Folded(who)
	if i := slices.IndexFunc(members, func(one int) bool { return actionOf(s, one).Doing != "" && !actionOf(s, one).Landed }); i >= 0 {
		who = members[i]
	}
	bar := barOf(t, s, who)
	if bar.Text != "" && scattered(t, who) {
		bar.Text, bar.Long = nameOf(t, actionOf(s, who).Kind), ""
	}
	return bar
}

// clockOf returns a timeline from a moment, long enough for the actions that are under way in ahead.
func clockOf(s, ahead *fight.State, now sheet.Tenths, later ...sheet.Tenths) *table.Timeline {
	b := ctb.BoardOf(s)
	length := max(b.TurnEnd-b.TurnStart, 1)
	to := slices.Max(append(later, now+2*length))
	for who := range ahead.Combatants {
		to = max(to, actionOf(ahead, who).End)
	}
	return &table.Timeline{Now: now, TurnEnd: b.TurnEnd, To: min(to, b.Now+mostTurnsShown*length)}
}

func (d *grid) timeline(p *preview) *table.Timeline {
	s := d.State()
	now := ctb.BoardOf(s).Now
	if opens(s) {
		now = ctb.BoardOf(s).TurnStart
	}
	var ends []sheet.Tenths
	for _, lane := range d.lanes {
		for _, l := range lane.later {
			ends = append(ends, l.until)
		}
	}
	line := clockOf(s, p.state, now, ends...)
	line.Lane = func(who int) table.Lane { return d.drawLane(p, who) }
	return line
}

func (d *grid) drawLane(p *preview, who int) table.Lane {
	who = d.leaderOf(who)
	in := d.lanes[who].first
	lane := table.Lane{Bar: barOf(d.Table, p.state, who), Later: d.laterBars(who), Select: func() { d.who, d.slot = who, 0 }}
	if in == nil {
		lane.Bar = groupBar(d.Table, who)
		return lane
	}
	lane.Bar.Planned = true
	if crowd := d.crowd(in); crowd != nil {
		d.groupLane(&lane, in, len(slices.DeleteFunc(slices.Clone(crowd), func(other int) bool { return d.ahead != nil && d.lanes[other].first.move != in.move })))
	}
	if err := p.refusals[who]; err != nil {
		lane.Bar = table.Bar{From: lane.Bar.From, To: lane.Bar.To, Text: d.Tr.Error(err), Color: table.Danger, Planned: true}
	}
	return lane
}
