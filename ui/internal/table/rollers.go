package table

import (
	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/strict"
)

// PlayersRoll returns the switch that hands the dice to the players, or has the app roll for everyone. Either is one thing to undo.
func (t *Table) PlayersRoll() Control {
	s, on := t.State(), false
	for who := range s.Combatants {
		c := &s.Combatants[who]
		on = on || c.Side == sheet.PC && !c.Left && c.RollsAtTable()
	}
	return Control{Kind: Toggle, ID: "players_roll", Text: t.Tr.T("fight.players_roll"), On: on, Untabbed: true, Press: func() {
		roller := strict.Text(sheet.TableDice)
		if on {
			roller = sheet.AppDice
		}
		var steps []fight.Step
		for who := range s.Combatants {
			if c := &s.Combatants[who]; !c.Left && c.RollsAtTable() == on && (on || c.Side == sheet.PC) {
				steps = append(steps, fight.Edit{Actor: c.Name, Values: map[string]strict.Text{"roller": roller}})
			}
		}
		t.Do(steps...)
	}}
}
