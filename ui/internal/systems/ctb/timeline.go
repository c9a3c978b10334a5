package ctb

import (
	"slices"
	"strconv"

	"riposte/engine/fight"
	"riposte/engine/systems/ctb"
	"riposte/ui/internal/table"
)

// The timeline shows at least two turns' length, and at most this many.
const mostTurnsShown = 4

// Lineup implements table.System.
func (*System) Lineup(t *table.Table) table.Lineup {
	s, names := t.State(), t.State().Names()
	lineup := table.Lineup{Places: make([]table.Place, len(s.Combatants)), Then: fight.Nobody}
	for who := range s.Combatants {
		if a, busy := ctb.BoardOf(s).Activity(s, who); busy {
			lineup.Places[who].Note = t.Tr.T("play.ctb.place", t.Tr.Event(a.What, names), a.To)
			lineup.Places[who].Brief = t.Tr.T("players.seconds", a.To)
		}
		if group := t.Group(who); group != nil && who == group[len(group)-1] && scattered(t, who) {
			lineup.Places[who].Note = t.Tr.T("play.ctb.place", actionOf(s, who).Kind, actionOf(s, who).End)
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
	case ctb.Using:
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
		bar.Long = t.Tr.T("play.ctb.bar.attack", t.Tr.T("play.ctb.name."+string(action.Kind)), s.Combatants[action.Target].Name)
		if action.Riposte {
			bar.Long = ""
			bar.Text = t.Tr.T("play.ctb.bar.riposte", s.Combatants[action.Target].Name)
		}
	case ctb.InStance:
		def, _ := ctb.DEF(s, who, action.Stance)
		bar.Text = t.Tr.T("play.ctb.option", action.Stance, def)
		bar.Long = t.Tr.T("play.ctb.option", t.Tr.T("play.ctb.name."+string(action.Stance)), def)
	default:
		bar.Text = t.Tr.Event(a.What, s.Names())
	}
	return bar
}

func (d *grid) timeline(p *preview) *table.Timeline {
	s := d.State()
	b := ctb.BoardOf(s)
	length := max(b.TurnEnd-b.TurnStart, 1)
	line := &table.Timeline{Title: d.Tr.T("play.ctb.declare", d.count()), Now: b.Now, TurnEnd: b.TurnEnd}
	if opens(s) {
		line.Title, line.Now = d.Tr.T("play.ctb.declare.everyone", d.count()), b.TurnStart
	}
	if d.count() == 0 {
		line.Title = d.Tr.T("play.ctb.declare.nobody")
	}
	line.To = line.Now + 2*length
	for who := range s.Combatants {
		line.To = max(line.To, actionOf(p.state, who).End)
		for _, l := range d.lanes[who].later {
			line.To = max(line.To, l.until)
		}
	}
	line.To = min(line.To, b.Now+mostTurnsShown*length)
	line.Lane = func(who int) table.Lane { return d.drawLane(p, who) }
	return line
}

func (d *grid) drawLane(p *preview, who int) table.Lane {
	who = d.leaderOf(who)
	in, id := d.lanes[who].first, "lane"+strconv.Itoa(who)
	lane := table.Lane{Bar: barOf(d.Table, p.state, who), Later: d.laterBars(who), Select: func() { d.who, d.slot = who, 0 }}
	if in == nil {
		lane.Note = table.Remark{Text: d.Tr.T("play.ctb.busy", lane.Bar.To)}
		if scattered(d.Table, who) {
			lane.Bar.Text, lane.Bar.Long = d.Tr.T("play.ctb.name."+string(actionOf(d.State(), who).Kind)), ""
		}
		return lane
	}
	lane.Bar.Planned = true
	lane.Picks = []table.Control{{Kind: table.Pick, ID: id + ".move", Text: in.title(d.Table), Options: func() []table.Control { return d.chips(in) }}}
	if in.doing == ctb.Attacking {
		lane.Picks = append(lane.Picks, d.PickTarget(id+".target", "", who, &in.target))
	}
	if crowd := d.crowd(in); crowd != nil {
		d.groupLane(&lane, in, len(crowd))
	}
	if err := p.refusals[who]; err != nil {
		lane.Bar = table.Bar{From: lane.Bar.From, To: lane.Bar.To, Text: d.Tr.Error(err), Color: table.Danger, Planned: true}
	}
	return lane
}
