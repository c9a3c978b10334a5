// Package hand holds the GM's own dialogs, which both systems share, and the
// palette that finds them.
package hand

import (
	"slices"

	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/strict"
	"riposte/ui/internal/table"
)

// Hand is what the GM can do at any moment.
type Hand struct {
	*table.Table
	// General lists the commands that are not one combatant's.
	General func() []table.Command
	// ReadSheet and EditSheet open a combatant's sheet, and Promote copies it to the roster.
	ReadSheet, EditSheet, Promote func(who int)
	// Conditions lists the campaign's conditions, and SaveCondition adds one.
	Conditions    func() []fight.Afflict
	SaveCondition func(fight.Afflict)
	// Wake has the page asked for again. It is called from other goroutines; if
	// it is nil, long work is waited for.
	Wake func()
}

// current is whom a dialog is about at first.
func (h Hand) current(who int) int {
	if who == fight.Nobody {
		who = h.State().Next().Who
	}
	for i := 0; who == fight.Nobody && i < len(h.State().Combatants); i++ {
		if !h.State().Combatants[i].Left {
			who = i
		}
	}
	return who
}

// Commands lists what the GM can do to one combatant.
func (h Hand) Commands(who int) (commands []table.Command) {
	c := &h.State().Combatants[who]
	apart := false
	add := func(key string, run func()) {
		commands, apart = append(commands, table.Command{Label: h.Tr.T(key), Run: run, Apart: apart}), false
	}
	do := func(key string, step fight.Step) { add(key, func() { h.Do(step) }) }
	edit := func(key, field, value string) {
		do(key, fight.Edit{Actor: c.Name, Values: map[string]strict.Text{field: strict.Text(value)}})
	}
	if c.Left {
		do("hand.return", fight.Return{Actor: c.Name})
		return commands
	}
	add("hand.damage", func() { h.changeHP([]int{who}, damage) })
	add("hand.heal", func() { h.changeHP([]int{who}, heal) })
	if c.Down {
		do("hand.revive", fight.Set{Actor: c.Name, HP: new(1)})
	}
	commands = slices.Concat(commands, h.effects(who), h.inTurns(who))
	add("hand.condition", func() { h.Afflict(who) })
	for _, k := range c.Conditions {
		if k.Value > 0 {
			commands = append(commands, table.Command{Label: h.Tr.T("hand.revalue", k.Title()), Run: func() { h.revalue(who, k) }})
		}
		commands = append(commands, table.Command{Label: h.Tr.T("hand.cure", k.Title()), Run: func() { h.Do(fight.Cure{Actor: c.Name, Name: k.Name}) }})
	}
	if h.HasChecks() {
		add("hand.check", func() { h.Check(who) })
	}
	apart = true
	add("hand.read", func() { h.ReadSheet(who) })
	add("hand.sheet", func() { h.EditSheet(who) })
	if c.RollsAtTable() {
		edit("hand.app_dice", "roller", sheet.AppDice)
	} else {
		edit("hand.table_dice", "roller", sheet.TableDice)
	}
	if h.State().Interlude {
		return commands
	}
	if c.Side == sheet.PC {
		edit("hand.to_npc", "side", string(sheet.NPC))
	} else {
		edit("hand.to_pc", "side", string(sheet.PC))
	}
	if c.Hidden {
		edit("hand.reveal", "hidden", "false")
	} else {
		edit("hand.hide", "hidden", "true")
	}
	if c.Origin == "" {
		add("hand.promote", func() { h.Promote(who) })
	}
	apart = true
	if !c.Down {
		do("hand.flee", fight.Leave{Actor: c.Name, How: "flee"})
		do("hand.yield", fight.Leave{Actor: c.Name, How: "yield"})
	}
	do("hand.remove", fight.Leave{Actor: c.Name})
	return commands
}

// inTurns lists the commands that only a fight has, for a combatant or for Nobody.
func (h Hand) inTurns(who int) []table.Command {
	switch {
	case h.State().Interlude:
		return nil
	case who == fight.Nobody:
		return h.System.Commands(h.Table, who)
	}
	return slices.Concat(h.moving(who), h.System.Commands(h.Table, who), h.grouping(who))
}
