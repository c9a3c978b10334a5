package byhand

import (
	"riposte/engine/fight"
	"riposte/engine/ground"
	"riposte/ui/internal/table"
)

// GroupCommands lists what the GM can do to a combatant's whole group.
func (gm GM) GroupCommands(who int) []table.Command {
	members := gm.Group(who)
	command := func(key string, run func()) table.Command { return table.Command{Label: gm.Tr.T(key), Run: run} }
	each := func(step func(name string) fight.Step) func() {
		return func() { gm.doToAll(members, step) }
	}
	commands := append(gm.moving(members...), gm.grouping(who)...)
	if gm.HasChecks() {
		commands = append(commands, command("hand.check", func() { gm.Check(members...) }))
	}
	return append(commands,
		command("hand.damage", func() { gm.changeHP(members, damage) }),
		command("hand.heal", func() { gm.changeHP(members, heal) }),
		command("hand.condition", func() { gm.Afflict(members...) }),
		command("hand.read", func() { gm.ReadSheet(who) }),
		command("hand.flee", each(func(name string) fight.Step { return fight.Leave{Actor: name, How: "flee"} })),
		command("hand.yield", each(func(name string) fight.Step { return fight.Leave{Actor: name, How: "yield"} })),
		command("hand.remove", each(func(name string) fight.Step { return fight.Leave{Actor: name} })),
	)
}

func (gm GM) doToAll(all []int, step func(name string) fight.Step) {
	steps := make([]fight.Step, len(all))
	for i, who := range all {
		steps[i] = step(gm.Name(who))
	}
	gm.Do(steps...)
}

// grouping lists the commands that open, part, split or form a combatant's group.
func (gm GM) grouping(who int) (commands []table.Command) {
	if members := gm.Group(who); members != nil {
		fold := "hand.group.fold"
		if gm.Folded(who) != nil {
			fold = "hand.group.open"
		}
		commands = []table.Command{
			{Label: gm.Tr.T(fold), Run: func() { gm.Fold(who) }},
			{Label: gm.Tr.T("play.split"), Run: func() { gm.OpenSplit(members) }},
			{Label: gm.Tr.T("hand.group.part"), Run: func() { gm.Do(fight.Regroup{Actors: gm.Names(members)}) }},
		}
	}
	if join := gm.Join(who); join != nil {
		commands = append(commands, *join)
	}
	return commands
}

// moving lists the two ways to take some elsewhere: by the rules, and by the GM's hand.
func (gm GM) moving(some ...int) []table.Command {
	if len(gm.State().Places) == 0 {
		return nil
	}
	return []table.Command{
		{Label: gm.Tr.T("play.move"), Run: func() { gm.OpenMove(some, ground.Nowhere) }},
		{Label: gm.Tr.T("play.put"), Run: func() { gm.OpenPut(some) }},
	}
}
