// Package byhand holds the dialogs for what the GM does by hand, which all
// systems share, and the palette that finds them.
package byhand

import (
	"slices"

	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/strict"
	"riposte/ui/internal/table"
)

// GM is what the GM can do at any moment.
type GM struct {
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
func (gm GM) current(who int) int {
	if who == fight.Nobody {
		who = gm.State().Next().Who
	}
	for i := 0; who == fight.Nobody && i < len(gm.State().Combatants); i++ {
		if !gm.State().Combatants[i].Left {
			who = i
		}
	}
	return who
}

// Commands lists what the GM can do to one combatant.
func (gm GM) Commands(who int) (commands []table.Command) {
	c := &gm.State().Combatants[who]
	apart := false
	add := func(key string, run func()) {
		commands, apart = append(commands, table.Command{Label: gm.Tr.T(key), Run: run, Apart: apart}), false
	}
	do := func(key string, step fight.Step) { add(key, func() { gm.Do(step) }) }
	edit := func(key, field, value string) {
		do(key, fight.Edit{Actor: c.Name, Values: map[string]strict.Text{field: strict.Text(value)}})
	}
	if c.Left {
		do("hand.return", fight.Return{Actor: c.Name})
		return commands
	}
	add("hand.damage", func() { gm.changeHP([]int{who}, damage) })
	add("hand.heal", func() { gm.changeHP([]int{who}, heal) })
	if c.Down {
		do("hand.revive", fight.Set{Actor: c.Name, HP: new(1)})
	}
	commands = slices.Concat(commands, gm.effects(who), gm.inTurns(who))
	add("hand.condition", func() { gm.Afflict(who) })
	for _, k := range c.Conditions {
		if k.Value > 0 {
			commands = append(commands, table.Command{Label: gm.Tr.T("hand.revalue", k.Title()), Run: func() { gm.revalue(who, k) }})
		}
		commands = append(commands, table.Command{Label: gm.Tr.T("hand.cure", k.Title()), Run: func() { gm.Do(fight.Cure{Actor: c.Name, Name: k.Name}) }})
	}
	if gm.HasChecks() {
		add("hand.check", func() { gm.Check(who) })
	}
	apart = true
	add("hand.read", func() { gm.ReadSheet(who) })
	add("hand.sheet", func() { gm.EditSheet(who) })
	if c.RollsAtTable() {
		edit("hand.app_dice", "roller", sheet.AppDice)
	} else {
		edit("hand.table_dice", "roller", sheet.TableDice)
	}
	if gm.State().Interlude {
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
		add("hand.promote", func() { gm.Promote(who) })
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
func (gm GM) inTurns(who int) []table.Command {
	switch {
	case gm.State().Interlude:
		return nil
	case who == fight.Nobody:
		return gm.System.Commands(gm.Table, who)
	}
	return slices.Concat(gm.moving(who), gm.System.Commands(gm.Table, who), gm.grouping(who))
}
