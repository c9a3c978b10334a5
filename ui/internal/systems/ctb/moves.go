package ctb

import (
	"slices"
	"strconv"

	"riposte/engine/fight"
	"riposte/engine/odds"
	"riposte/engine/sheet"
	"riposte/engine/systems/ctb"
	"riposte/ui/internal/table"
)

// option is a move as one combatant could make it now.
type option struct {
	move
	step    fight.Step
	action  ctb.Action
	refusal error
}

// More cards than this leave no room for their lines.
const mostCards = 5

// options lists every move of an intent's owner, the common ones first, and counts those.
func (d *grid) options(in *intent, p *preview) (all []option, common int) {
	scratch := d.stateFor(in, p).Clone()
	stats := ctb.StatsOf(&scratch.Combatants[in.who].Sheet)
	moves := allMoves(stats)
	if in.doing == ctb.Moving {
		moves = append(moves, in.move)
	}
	for _, m := range moves {
		step, action, err := trial(d.Table, scratch, *in, m)
		all = append(all, option{m, step, action, err})
	}
	firsts := []move{normalAttack, {ctb.Attacking, string(ctb.AR)}, best(scratch, in.who, ctb.PR1, ctb.PR2), best(scratch, in.who, ctb.PN, ctb.PN2), dodge}
	if d.ahead != nil {
		firsts = slices.Insert(firsts, 2, d.groundMoves(in, p)...)
	} else if d.crowd(in) != nil {
		firsts = slices.Insert(firsts[:4], 2, move{ctb.Attacking, string(ctb.AC)})
	}
	if stats.Main() == nil {
		firsts = append(gearMoves(stats), firsts...)
	}
	for _, m := range firsts {
		if i := slices.IndexFunc(all, func(o option) bool { return o.move == m && o.refusal == nil }); i >= common && common < mostCards {
			first := all[i]
			all = slices.Insert(slices.Delete(all, i, i+1), common, first)
			common++
		}
	}
	return all, common
}

// best returns whichever of two stances has the higher DEF.
func best(s *fight.State, who int, plain, withTwo ctb.Defence) move {
	one, _ := ctb.DEF(s, who, plain)
	if two, equipped := ctb.DEF(s, who, withTwo); equipped && two > one {
		return move{ctb.InStance, string(withTwo)}
	}
	return move{ctb.InStance, string(plain)}
}

func (d *grid) chip(in *intent, o option) table.Control {
	return table.Control{
		Kind: table.Chip, ID: "move." + string(o.doing) + o.code, Text: o.label(d.Table), On: o.move == in.move, Refusal: d.Tr.Error(o.refusal),
		Press: func() {
			if in.move, in.closing, d.who = o.move, false, in.who; in == d.lanes[in.who].first {
				d.slot = 0
			}
		},
	}
}

func (d *grid) offerMoves(page *table.Page, in *intent, p *preview, delay sheet.Tenths) {
	options, common := d.options(in, p)
	var chips, others []table.Control
	var commands []table.Command
	for i, o := range options {
		o.action.End += delay
		chip := d.chip(in, o)
		if i < common {
			chip.Key = strconv.Itoa(i + 1)
		}
		switch {
		case i < common || chip.On:
			page.Choices.Cards = append(page.Choices.Cards, d.card(chip, in, o, p))
		case o.refusal == nil && d.rare:
			others = append(others, chip)
		}
		command := table.Command{Label: chip.Text, Shortcut: chip.Key, Run: chip.Press, Refusal: chip.Refusal}
		if o.doing != ctb.Extracting && o.doing != ctb.Readying { // Theirs is a weapon's name.
			command.Code = o.code
		}
		chips, commands = append(chips, chip), append(commands, command)
	}
	page.Choices.Rare, page.Unseen = d.Unfold(&d.rare), func() []table.Command { return commands }
	page.Across = func(by int) { table.Cycle(chips, by) }
	page.Rows = []table.Row{table.Line(others...), table.Line(append(d.abilities(in), in.details(d.Table, d.rare, in == d.lanes[in.who].intents()[0], p.refusals[in.who] != nil)...)...)}
	if in.doing == ctb.Using {
		d.aimAbility(page, in)
	} else {
		d.aim(page, in)
	}
	if d.slot > 0 {
		page.Title = d.Tr.T("play.ctb.from", page.Title, ctb.BoardOf(d.State()).Now+delay)
	}
}

func (d *grid) aim(page *table.Page, in *intent) {
	s := d.State()
	d.AimBy(page, func(who int) {
		if who == in.who {
			return
		}
		in.target, in.aimed = who, true
		if in.doing != ctb.Attacking && !in.closing {
			in.move = normalAttack
		}
	})
	// A click on a name means to choose for them. Their key, or the list of targets, aims at them.
	aim := page.Aim
	page.Click = func(who int) {
		if s.Combatants[who].Stands() {
			d.who, d.slot = who, 0
		} else {
			aim(who)
		}
	}
	if in.aims() {
		page.Rows[1].Controls = slices.Insert(page.Rows[1].Controls, 0, d.pickTarget(in, aim))
	}
	if in.aims() && s.Has(in.target) {
		target := &s.Combatants[in.target]
		page.Title, page.Targets = d.Tr.T("play.ctb.on", d.Name(in.who), target.Name, target.HP, target.MaxHP), []int{in.target}
		page.Rows = append(page.Rows, d.warnings(in)...)
	}
	if crowd := d.crowd(in); crowd != nil {
		page.Title = d.GroupName(in.who, len(crowd))
		if in.aims() {
			page.Title, page.Targets = d.Tr.T("join.label", page.Title, d.aimOf(in)), d.Spread(crowd, in.groupTarget())
			page.Rows[1].Controls = append([]table.Control{d.spreadButton(in)}, page.Rows[1].Controls...)
		}
	}
}

func (d *grid) pickTarget(in *intent, aim func(who int)) table.Control {
	target := in.target
	if d.crowd(in) != nil {
		target = in.groupTarget()
	}
	pick := d.PickTarget("target", d.Tr.T("fight.key.target"), in.who, &target)
	options := pick.Options
	pick.Options = func() []table.Control {
		all := options()
		for i, option := range all {
			all[i].Press = func() { option.Press(); aim(target) }
		}
		return all
	}
	return pick
}

func (d *grid) card(chip table.Control, in *intent, o option, p *preview) table.Choice {
	card, s := table.Choice{Control: chip, Words: d.ForAttacker}, d.stateFor(in, p)
	card.Refusal = ""
	say := func(key string, args ...any) { card.Lines = append(card.Lines, table.Plain(d.Tr.T(key, args...))) }
	switch {
	case o.refusal != nil:
		card.Lines = []table.Remark{table.Alert(d.Tr.Error(o.refusal))}
	case o.doing == ctb.Attacking:
		say("play.ctb.card.attack", ctb.Score(s, in.who, &o.action), o.action.End)
		card.Query = d.Chances(s, o.step, nil)
		card.Words = func(r odds.Result) []table.Remark { return d.ForAttacker(r)[:1] }
		if o.action.Kind == ctb.DS {
			card.Words = func(r odds.Result) []table.Remark {
				return []table.Remark{table.Plain(d.Tr.T("play.ctb.odds.disarms", d.Tr.Percent(r.Hit, 0)))}
			}
		} else if figure := d.figure(&o.action); figure != "" && card.Query == nil {
			card.Lines = append(card.Lines, table.Plain(figure))
		} else if figure != "" {
			card.Words = func(r odds.Result) []table.Remark {
				return []table.Remark{table.Plain(figure + " · " + d.Tr.T("odds.wounds", d.Tr.Percent(r.TargetLoss.AtLeast(1), 0)))}
			}
		}
	case o.doing == ctb.Moving:
		card.Text = in.title(d.Table)
		say("play.ctb.card.move", s.Way(in.who, in.to).Metres(), o.action.End)
	case o.doing == ctb.InStance || o.move == dodge:
		def, _ := ctb.DEF(s, in.who, ctb.Defence(o.code))
		say("play.ctb.card.stance", def, o.action.End)
		card.Lines = append(card.Lines, d.coming(p, in.who, o.action.End))
	default:
		say("play.ctb.card.until", o.action.End)
	}
	return card
}

// coming counts the attacks that would land on a combatant by a time.
func (d *grid) coming(p *preview, who int, by sheet.Tenths) table.Remark {
	n := 0
	for other := range p.state.Combatants {
		if a := actionOf(p.state, other); a.Doing == ctb.Attacking && a.Target == who && a.End <= by {
			n++
		}
	}
	if n == 0 {
		return table.Remark{Text: d.Tr.T("play.ctb.card.calm")}
	}
	return table.Alert(d.Tr.T("play.ctb.card.coming", n))
}

func (d *grid) warnings(in *intent) []table.Row {
	s := d.State()
	switch {
	case s.Combatants[in.target].Down:
		return []table.Row{table.Say(table.Warning, d.Tr.T("play.ctb.warn.downed", d.Name(in.target)))}
	case s.Combatants[in.target].Side == s.Combatants[in.who].Side:
		return []table.Row{table.Say(table.Warning, d.Tr.T("play.warn.ally", d.Name(in.target)))}
	case in.bare:
		return []table.Row{table.Say(table.Muted, d.Tr.T("play.ctb.warn.bare"))}
	}
	return nil
}
