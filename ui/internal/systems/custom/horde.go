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
	return page
}

func (d *goDialog) volley(members []int) table.Page {
	targets := d.GroupTargets(members, &d.aim)
	if targets[0] == fight.Nobody {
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
	c := &s.Combatants[who]
	for _, weapon := range append([]string{d.strike.Weapon}, weaponNames(c)...) {
		if step := (custom.Attack{Actor: c.Name, Target: s.Combatants[target].Name, Weapon: weapon}); s.Allows(step) == nil {
			return step
		}
	}
	return nil
}
