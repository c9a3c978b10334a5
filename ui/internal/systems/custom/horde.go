package custom

import (
	"riposte/engine/fight"
	"riposte/engine/systems/custom"
	"riposte/ui/internal/table"
)

func (d *goDialog) hordePage(members []int) table.Page {
	page := d.start("horde", members)
	page.Keys = d.Tr.T("play.keys.declare")
	page.Accept = table.Control{Text: d.Tr.T("play.custom.attack"), Press: func() {
		d.answers = d.answers.Declare()
		// With no dice to ask the players for, there is nothing more to see.
		if volley := d.volley(members); volley.Asked == nil {
			volley.Accept.Use()
		}
	}}
	d.AimGroup(&page, &d.aim)
	moves := d.hordeMoves(members)
	page.Rows = append(page.Rows, d.TellAdvance(members, d.GroupTargets(members, &d.aim), moves))
	if moves != nil {
		page.Accept = table.Control{Text: d.Tr.T("play.close_in"), Press: func() { d.closeIn(members, moves) }}
	} else if len(page.Targets) == 0 {
		page.Accept = d.ending(&page, members)
	}
	return page
}

// hordeMoves returns the moves that come before a group's blows, or nil if it has none left to make.
func (d *goDialog) hordeMoves(members []int) map[int]int {
	if moves := d.Advance(members, d.aim); len(moves) > 0 && !d.moved {
		return moves
	}
	return nil
}

func (d *goDialog) closeIn(members []int, moves map[int]int) {
	var steps []fight.Step
	for _, who := range members {
		if to, goes := moves[who]; goes {
			steps = append(steps, d.State().MoveStep(who, to, false))
		}
	}
	d.moved = d.Do(steps...) // The dialog goes on, with its aim.
}

func (d *goDialog) volley(members []int) table.Page {
	targets := d.GroupTargets(members, &d.aim)
	if len(table.Struck(targets)) == 0 {
		d.answers = nil
		return d.hordePage(members)
	}
	volley := table.Volley{
		Table: d.Table, Attackers: members, Targets: targets, Rolls: &d.strike.Rolls, Answers: d.answers, Blow: d.blow,
		Keep: func() { table.SaveDraft(d.Table, &goDraft{d.strike.plan, d.aim, d.answers}) },
		Defences: func(int) []table.Choice {
			// There is nothing to choose, but the odds follow the weapon.
			return []table.Choice{{Control: table.Control{ID: d.strike.Weapon, Text: d.Tr.T("play.custom.all_blows")}}}
		},
		Independent: true,
	}
	page := volley.Page()
	page.Back, page.Sheet = func() { d.answers.Withdrawn = true }, statBlock(d.State(), d.who)
	return page
}

// blow attacks with the group's weapon or, for a member who cannot, with the first that they can.
func (d *goDialog) blow(s *fight.State, who, target int, _ string) fight.Step {
	if target == fight.Nobody {
		return nil
	}
	c := &s.Combatants[who]
	for _, weapon := range append([]string{d.strike.Weapon}, weaponNames(c)...) {
		if step := (custom.Attack{Actor: c.Name, Target: s.Combatants[target].Name, Weapon: weapon}); s.Allows(step) == nil {
			return step
		}
	}
	return nil
}
