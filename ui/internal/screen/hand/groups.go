package hand

import (
	"riposte/engine/fight"
	"riposte/engine/ground"
	"riposte/ui/internal/table"
)

// GroupCommands lists what the GM can do to a combatant's whole group.
func (h Hand) GroupCommands(who int) []table.Command {
	members := h.Group(who)
	command := func(key string, run func()) table.Command { return table.Command{Label: h.Tr.T(key), Run: run} }
	each := func(step func(name string) fight.Step) func() {
		return func() { h.doToAll(members, step) }
	}
	commands := append(h.moving(members...), h.grouping(who)...)
	if h.HasChecks() {
		commands = append(commands, command("hand.check", func() { h.Check(members...) }))
	}
	return append(commands,
		command("hand.damage", func() { h.changeHP(members, damage) }),
		command("hand.heal", func() { h.changeHP(members, heal) }),
		command("hand.condition", func() { h.Afflict(members...) }),
		command("hand.read", func() { h.ReadSheet(who) }),
		command("hand.flee", each(func(name string) fight.Step { return fight.Leave{Actor: name, How: "flee"} })),
		command("hand.yield", each(func(name string) fight.Step { return fight.Leave{Actor: name, How: "yield"} })),
		command("hand.remove", each(func(name string) fight.Step { return fight.Leave{Actor: name} })),
	)
}

func (h Hand) doToAll(all []int, step func(name string) fight.Step) {
	steps := make([]fight.Step, len(all))
	for i, who := range all {
		steps[i] = step(h.Name(who))
	}
	h.Do(steps...)
}

// grouping lists the commands that open, part, split or form a combatant's group.
func (h Hand) grouping(who int) (commands []table.Command) {
	if members := h.Group(who); members != nil {
		fold := "hand.group.fold"
		if h.Folded(who) != nil {
			fold = "hand.group.open"
		}
		commands = []table.Command{
			{Label: h.Tr.T(fold), Run: func() { h.Fold(who) }},
			{Label: h.Tr.T("play.split"), Run: func() { h.OpenSplit(members) }},
			{Label: h.Tr.T("hand.group.part"), Run: func() { h.Do(fight.Regroup{Actors: h.Names(members)}) }},
		}
	}
	if join := h.Join(who); join != nil {
		commands = append(commands, *join)
	}
	return commands
}

// moving lists the two ways to take some elsewhere: by the rules, and by the GM's hand.
func (h Hand) moving(some ...int) []table.Command {
	if len(h.State().Places) == 0 {
		return nil
	}
	return []table.Command{
		{Label: h.Tr.T("play.move"), Run: func() { h.OpenMove(some, ground.Nowhere) }},
		{Label: h.Tr.T("play.put"), Run: func() { h.OpenPut(some) }},
	}
}
