package ctb

import (
	"cmp"
	"slices"
	"strconv"

	"riposte/engine"
	"riposte/engine/ctb"
	"riposte/ui/internal/fight/table"
)

func pickReaction(t *table.Table, id, label string, chosen *ctb.Defence) table.Control {
	return table.PickOf(id, label, append([]ctb.Defence{""}, ctb.Reactions()...), chosen, func(d ctb.Defence) string {
		return t.Tr.T("ctb.defence." + string(cmp.Or(d, "ask")))
	})
}

func orders(t *table.Table, who int) table.Dialog {
	st := ctb.StatusOf(&t.State().Combatants[who])
	step := ctb.Orders{Actor: t.Name(who), Repeat: st.Repeat, Reaction: st.Usual}
	return &table.StepDialog{Table: t, Title: t.Tr.T("join.label", t.Name(who), t.Tr.T("play.ctb.orders")), Fill: func(page *table.Page, _ *table.Numbers) engine.Step {
		repeat, reaction := table.Flag("repeat", t.Tr.T("play.ctb.repeat"), &step.Repeat), pickReaction(t, "usual", t.Tr.T("play.ctb.usual"), &step.Reaction)
		page.Rows = []table.Row{table.Line(repeat), table.Line(reaction), table.Say(table.Muted, t.Tr.T("play.ctb.orders.help"))}
		page.Across, page.Down = func(int) { repeat.Press() }, func(by int) { table.Cycle(reaction.Options(), by) }
		return step
	}}
}

func retarget(t *table.Table, who int) table.Dialog {
	target := actionOf(t.State(), who).Target
	return &table.StepDialog{Table: t, Title: t.Tr.T("join.label", t.Name(who), t.Tr.T("play.ctb.retarget")), Fill: func(page *table.Page, _ *table.Numbers) engine.Step {
		targets := t.Targets("target", who, &target)
		page.Rows = []table.Row{table.Line(targets...)}
		page.Letter, page.Across = table.ByLetter(targets), func(by int) { table.Cycle(targets, by) }
		return ctb.Retarget{Actor: t.Name(who), Target: t.Name(target)}
	}}
}

// stranded lists those whose attack has lost its target, and who have not been asked.
func (sys *System) stranded(s *engine.State) (all []int) {
	for who := range s.Combatants {
		a := actionOf(s, who)
		if a.Doing == ctb.Attacking && !a.Landed && a.TargetGone(s) && !sys.carriesOn[attackID{who, a.End}] {
			all = append(all, who)
		}
	}
	return all
}

// Interruption implements table.System.
func (sys *System) Interruption(t *table.Table) table.Dialog {
	stranded := sys.stranded(t.State())
	if len(stranded) == 0 {
		sys.question = nil
		return nil
	}
	if sys.question == nil || !slices.Equal(sys.question.who, stranded) {
		sys.question = &redirect{Table: t, system: sys, who: stranded}
		for _, who := range stranded {
			sys.question.to = append(sys.question.to, table.Foe(t.State(), who, engine.Nobody))
		}
	}
	return sys.question
}

// What a stranded attacker can do, beside turning on another.
const (
	giveUp  = engine.Nobody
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
		return d.State().Index(c.Text) == engine.Nobody // The down have more than a name as their text.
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
		Accept: table.Control{Text: d.Tr.T("action.apply"), Press: d.commit}, Letter: table.ByLetter(d.choices(d.row)),
		Across: func(by int) { table.Cycle(d.choices(d.row), by) }, Down: func(by int) { d.row = (d.row + by + len(d.who)) % len(d.who) },
	}
	for row, who := range d.who {
		page.Rows = append(page.Rows, table.Row{Current: row == d.row, Controls: []table.Control{
			{Kind: table.Text, Text: d.Tr.T("play.ctb.was_attacking", d.Name(who), d.Name(actionOf(d.State(), who).Target))},
			{Kind: table.Pick, ID: "to" + strconv.Itoa(row), Key: table.Letter(d.to[row]), Text: d.label(d.to[row]), Options: func() []table.Control { return d.choices(row) }},
		}})
	}
	return page
}

func (d *redirect) commit() {
	var steps []engine.Step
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
