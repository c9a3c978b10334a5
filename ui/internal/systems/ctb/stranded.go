package ctb

import (
	"slices"
	"strconv"
	"strings"

	"riposte/engine/fight"
	"riposte/engine/systems/ctb"
	"riposte/ui/internal/table"
)

// stranded lists those whose attack has lost its target, and who have not been asked.
func (sys *System) stranded(s *fight.State) (all []int) {
	for who := range s.Combatants {
		a := actionOf(s, who)
		if a.Doing == ctb.Attacking && !a.Landed && a.TargetGone(s) && !sys.carriesOn[attackID{who, a.End}] {
			all = append(all, who)
		}
	}
	return all
}

// strandedFirst asks those who have lost their target, before the dialog goes on.
type strandedFirst struct {
	system *System
	table  *table.Table
	then   table.Dialog
}

func (d strandedFirst) Page() table.Page {
	sys, t := d.system, d.table
	stranded := sys.stranded(t.State())
	if len(stranded) == 0 {
		sys.question = nil
		return d.then.Page()
	}
	if sys.question == nil || !slices.Equal(sys.question.who, stranded) {
		sys.question = &redirect{Table: t, system: sys, who: stranded}
		for _, who := range stranded {
			to := table.Foe(t.State(), who, fight.Nobody, reachOf(t.State(), who))
			if mayTurn(t, who, to) != nil {
				to = giveUp
			}
			sys.question.to = append(sys.question.to, to)
		}
	}
	return sys.question.Page()
}

// mayTurn says why an attack cannot be turned on another, if it cannot.
func mayTurn(t *table.Table, who, to int) error {
	return t.State().Allows(ctb.Retarget{Actor: t.Name(who), Target: t.NameOrNone(to)})
}

// What a stranded attacker can do, beside turning on another.
const (
	giveUp  = fight.Nobody
	carryOn = -2
)

// redirect asks those whose target has fallen or left what they do.
type redirect struct {
	*table.Table
	system  *System
	who, to []int
	row     int
}

func (d *redirect) choices(row int) []table.Control {
	id := "to" + strconv.Itoa(row)
	choices := slices.DeleteFunc(d.Targets(id, d.who[row], &d.to[row]), func(c table.Control) bool {
		to := d.State().Index(strings.TrimPrefix(c.ID, id+"."))
		return d.State().Combatants[to].Down || mayTurn(d.Table, d.who[row], to) != nil
	})
	for _, to := range []int{giveUp, carryOn} {
		choices = append(choices, table.Control{Kind: table.Chip, ID: id + strconv.Itoa(to), Text: d.label(to), On: d.to[row] == to, Press: func() { d.to[row] = to }})
	}
	return choices
}

func (d *redirect) label(to int) string {
	switch to {
	case giveUp:
		return d.Tr.T("play.ctb.abort")
	case carryOn:
		return d.Tr.T("play.ctb.carry_on")
	}
	return d.NameOrNone(to)
}

func (d *redirect) Page() table.Page {
	page := table.Page{
		ID: "redirect", Title: d.Tr.T("play.ctb.stranded"), Keys: d.Tr.T("play.ctb.keys.redirect"),
		Accept: table.Control{Text: d.Tr.T("action.apply"), Press: d.commit}, Recalls: true,
		Across: func(by int) { table.Cycle(d.choices(d.row), by) }, Down: func(by int) { d.row = (d.row + by + len(d.who)) % len(d.who) },
	}
	page.Acting, page.Targets = d.who[d.row:d.row+1], d.to[d.row:d.row+1]
	d.AimBy(&page, func(who int) {
		if who != d.who[d.row] && d.State().Combatants[who].Stands() && d.Report(mayTurn(d.Table, d.who[d.row], who)) {
			d.to[d.row] = who
		}
	})
	for row, who := range d.who {
		page.Rows = append(page.Rows, table.Row{Current: row == d.row, Controls: []table.Control{
			{Kind: table.Text, Text: d.Tr.T("play.ctb.was_attacking", d.Name(who), d.Name(actionOf(d.State(), who).Target))},
			{Kind: table.Pick, ID: "to" + strconv.Itoa(row), Key: d.LetterOf(d.to[row]), Text: d.label(d.to[row]), Options: func() []table.Control { return d.choices(row) }},
		}})
	}
	return page
}

func (d *redirect) commit() {
	var steps []fight.Step
	for row, who := range d.who {
		switch to := d.to[row]; to {
		case carryOn:
			if d.system.carriesOn == nil {
				d.system.carriesOn = map[attackID]bool{}
			}
			d.system.carriesOn[attackID{who, actionOf(d.State(), who).End}] = true
		case giveUp:
			steps = append(steps, ctb.Abort{Actor: d.Name(who)})
		default:
			steps = append(steps, ctb.Retarget{Actor: d.Name(who), Target: d.NameOrNone(to)})
		}
	}
	d.Do(steps...)
}
