package dcrs

import (
	"slices"

	"riposte/engine/fight"
	"riposte/engine/systems/dcrs"
	"riposte/ui/internal/table"
)

// horde is what a group does when its members' turn comes together.
type horde struct {
	Mode mode `json:"mode"`
	// Target is Nobody to spread over the enemies.
	Target int `json:"target"`
	// Answers is set once the attack is declared.
	Answers *table.Answers `json:"answers,omitempty"`
}

// alone has only the first member act, in any way.
const alone mode = "alone"

func (d *action) hordePage(members []int) table.Page {
	h := d.Horde
	targets := d.GroupTargets(members, &h.Target)
	moves := d.Advance(members, h.Target)
	blow := func(s *fight.State, who, target int, defence string) fight.Step {
		if to, goes := moves[who]; goes && s.Allows(s.MoveStep(who, to, false)) == nil {
			return s.MoveStep(who, to, false)
		}
		return d.blow(s, who, target, defence)
	}
	if h.Answers.Declared() && len(table.Struck(targets)) > 0 {
		volley := table.Volley{
			Table: d.Table, Attackers: members, Targets: targets, Rolls: &d.Rolls, Answers: h.Answers, Blow: blow, Defences: d.hordeDefences,
			Independent: true, Foresees: true, Keep: func() { d.keep(d.plan) },
		}
		page := volley.Page()
		page.Back = func() { h.Answers.Withdrawn = true }
		return page
	}
	page := table.Page{
		ID: "horde", Title: d.Tr.T("play.acts.together", d.GroupName(d.who, len(members))), Acting: members, Grid: true, Recalls: true,
		Attacker: &table.Participant{Who: d.who, Group: members, Caption: gear(d.Table, d.who, "")}, Keys: d.Tr.T("play.keys.declare"),
		Accept: table.Control{Text: d.Tr.T("play.next"), Press: func() { d.declareHorde(members) }},
	}
	for _, chip := range table.Chips("horde", []mode{attack, pass, alone}, &h.Mode, d.hordeLabel) {
		page.Choices.Cards = append(page.Choices.Cards, table.Choice{Control: chip})
	}
	page.Across = func(by int) { table.Cycle(page.Choices.Chips(), by) }
	if h.Mode == attack {
		d.AimGroup(&page, &h.Target)
		page.Rows = append(page.Rows, d.TellAdvance(members, targets, moves))
	}
	if h.Mode == attack && len(page.Targets) == 0 {
		page.Accept.Press = func() { d.doAll(members, moves) }
	}
	if h.Mode == attack && len(page.Targets) == 0 && len(moves) > 0 {
		page.Choices.Cards[0].Text = d.Tr.T("play.close_in")
	}
	d.OfferGround(&page, members...)
	return page
}

func (d *action) hordeLabel(m mode) string {
	return d.Tr.T("play.dcrs.horde."+string(m), d.Name(d.who))
}

func (d *action) declareHorde(members []int) {
	switch d.Horde.Mode {
	case alone:
		d.Horde = nil
	case pass:
		d.doAll(members, nil)
	default:
		next := d.plan
		next.Horde = &horde{attack, d.Horde.Target, d.Horde.Answers.Declare()}
		d.keep(next)
	}
}

// doAll has some of a group move, and the rest pass.
func (d *action) doAll(members []int, moves map[int]int) {
	steps := make([]fight.Step, len(members))
	for i, who := range members {
		steps[i] = dcrs.Pass{Actor: d.Name(who)}
		if to, goes := moves[who]; goes {
			steps[i] = d.State().MoveStep(who, to, false)
		}
	}
	if volley, err := fight.NewVolley(steps...); d.Report(err) {
		d.Do(volley)
	}
}

// blow attacks with the first weapon that reaches and can be paid for. One who has none passes.
func (d *action) blow(s *fight.State, who, target int, defence string) fight.Step {
	c := &s.Combatants[who]
	if s.Next().Who != who {
		return nil
	}
	arms := slices.DeleteFunc(System{}.Arms(s, who), func(a table.Arm) bool { return target == fight.Nobody || !s.Reaches(who, target, a.Reach) })
	if s.Skipping(who) != nil || len(arms) == 0 {
		return dcrs.Pass{Actor: c.Name}
	}
	step := dcrs.Attack{Strike: dcrs.Strike{Actor: c.Name}, Defender: dcrs.Defender{Target: s.Combatants[target].Name, Defence: dcrs.Defence(defence)}}
	if s.Combatants[target].Down {
		step.Defence = dcrs.NoDefence
	}
	if arms[0].Name != dcrs.InHand(c).Name {
		step.Weapon = arms[0].Name
	}
	return step
}

// hordeDefences has none On, so that a volley starts from the one that costs least.
func (d *action) hordeDefences(target int) (cards []table.Choice) {
	for _, defence := range usualDefences {
		if defence == dcrs.NoDefence || !d.State().Combatants[target].Down {
			cards = append(cards, table.Choice{Control: table.Control{ID: string(defence), Text: d.Tr.T("dcrs.defence." + string(defence))}})
		}
	}
	return cards
}
