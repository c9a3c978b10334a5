package hand

import (
	"strings"

	"riposte/engine/fight"
	"riposte/engine/strict"
	"riposte/engine/typed"
	"riposte/ui/internal/table"
)

// GroupCommands lists what the GM can do to a combatant's whole group.
func (h Hand) GroupCommands(who int) []table.Command {
	members := h.Group(who)
	command := func(key string, run func()) table.Command { return table.Command{Label: h.Tr.T(key), Run: run} }
	each := func(step func(name string) fight.Step) func() {
		return func() { h.doToAll(members, step) }
	}
	commands := h.grouping(who)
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

// grouping lists the commands that open, part or form a combatant's group.
func (h Hand) grouping(who int) []table.Command {
	regroup := func(all []int, group string) func() {
		return func() {
			h.doToAll(all, func(name string) fight.Step {
				return fight.Edit{Actor: name, Values: map[string]strict.Text{"group": strict.Text(group)}}
			})
		}
	}
	if members := h.Group(who); members != nil {
		fold := "hand.group.fold"
		if h.Folded(who) != nil {
			fold = "hand.group.open"
		}
		return []table.Command{
			{Label: h.Tr.T(fold), Run: func() { h.Fold(who) }},
			{Label: h.Tr.T("hand.group.part"), Run: regroup(members, "")},
		}
	}
	if kind, loose := h.likeOf(who); len(loose) > 1 {
		return []table.Command{{Label: h.Tr.T("hand.group.form", h.GroupName(who, len(loose))), Run: regroup(loose, kind)}}
	}
	return nil
}

// likeOf lists the numbered copies of a combatant's kind who stand in no group.
func (h Hand) likeOf(who int) (kind string, loose []int) {
	s := h.State()
	kind, _ = typed.SplitNumber(h.Name(who))
	if kind == h.Name(who) || s.Combatants[who].Group != "" {
		return kind, nil
	}
	for i := range s.Combatants {
		c := &s.Combatants[i]
		if !strings.HasPrefix(c.Name, kind) || c.Group != "" || !c.Stands() || c.Side != s.Combatants[who].Side {
			continue
		}
		if stem, _ := typed.SplitNumber(c.Name); stem == kind {
			loose = append(loose, i)
		}
	}
	return kind, loose
}
