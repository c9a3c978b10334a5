package ctb

import (
	"cmp"

	"riposte/engine/fight"
	"riposte/engine/systems/ctb"
	"riposte/ui/internal/table"
)

func pickReaction(t *table.Table, id, label string, chosen *ctb.Defence) table.Control {
	return table.PickOf(id, label, append([]ctb.Defence{""}, ctb.Reactions()...), chosen, func(d ctb.Defence) string {
		return t.Tr.T("ctb.defence." + string(cmp.Or(d, "ask")))
	})
}

func orders(t *table.Table, who int) table.Dialog {
	st := ctb.StatusOf(&t.State().Combatants[who])
	step := ctb.Orders{Actor: t.Name(who), Repeat: st.Repeat, Reaction: st.Usual}
	return &table.StepDialog{Table: t, Title: "play.ctb.orders", About: t.Name(who), Fill: func(page *table.Page, _ *table.Numbers) fight.Step {
		repeat, reaction := table.Flag("repeat", t.Tr.T("play.ctb.repeat"), &step.Repeat), pickReaction(t, "usual", t.Tr.T("play.ctb.usual"), &step.Reaction)
		page.Rows = []table.Row{table.Line(repeat), table.Line(reaction), table.Say(table.Muted, t.Tr.T("play.ctb.orders.help"))}
		page.Across, page.Down = func(int) { repeat.Press() }, func(by int) { table.Cycle(reaction.Options(), by) }
		return step
	}}
}

func retarget(t *table.Table, who int) table.Dialog {
	target := actionOf(t.State(), who).Target
	return &table.StepDialog{Table: t, Title: "play.ctb.retarget", About: t.Name(who), Fill: func(page *table.Page, _ *table.Numbers) fight.Step {
		page.Rows = []table.Row{table.Line(t.PickTarget("target", t.Tr.T("fight.key.target"), who, &target))}
		page.Acting, page.Targets = []int{who}, []int{target}
		page.Down = func(by int) { table.Cycle(t.Targets("target", who, &target), by) }
		t.AimBy(page, func(other int) { target = other })
		return ctb.Retarget{Actor: t.Name(who), Target: t.Name(target)}
	}}
}
