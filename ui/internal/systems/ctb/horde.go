package ctb

import (
	"cmp"
	"slices"

	"riposte/engine"
	"riposte/engine/systems/ctb"
	"riposte/ui/internal/table"
)

// fellows lists the intents that follow a leader's: those of the folded group that they lead, their own first.
func (d *grid) fellows(leader *intent) (all []*intent) {
	for _, who := range d.Folded(leader.who) {
		if in := d.intentOf(who); in != nil {
			all = append(all, in)
		}
	}
	if len(all) < 2 || all[0] != leader {
		return nil
	}
	return all
}

// leaderOf returns whose lane stands for a combatant: the first who is free of a folded group.
func (d *grid) leaderOf(who int) int {
	members := d.Folded(who)
	if i := slices.IndexFunc(members, func(member int) bool { return d.intentOf(member) != nil }); i >= 0 {
		return members[i]
	}
	if members != nil {
		return members[0]
	}
	return who
}

// lead gives each folded group its leader's intent. A member who cannot follow it keeps their own.
func (d *grid) lead() {
	s := d.State()
	for _, leader := range d.intents {
		if d.leaderOf(leader.who) != leader.who {
			continue
		}
		fellows := d.fellows(leader)
		if fellows == nil {
			continue
		}
		attackers, target := make([]int, len(fellows)), leader.target
		for i, in := range fellows {
			attackers[i] = in.who
		}
		if !leader.aimed {
			target = engine.Nobody
		}
		orders := *leader
		for i, target := range table.Spread(s, attackers, target) {
			if in := fellows[i]; i == 0 || alike(s, orders.who, in.who) {
				*in = orders
				in.who, in.target = attackers[i], target
			}
		}
	}
}

// alike reports whether two have the same weapons in the same places, and the same means to pay for them.
func alike(s *engine.State, a, b int) bool {
	x, y := &s.Combatants[a], &s.Combatants[b]
	sameWeapon := func(v, w ctb.Weapon) bool { return v.Name == w.Name && v.State == w.State }
	sameMeans := func(v, w engine.Resource) bool { return v.Name == w.Name && (v.Value > 0) == (w.Value > 0) }
	return slices.EqualFunc(ctb.StatsOf(&x.Sheet).Weapons, ctb.StatsOf(&y.Sheet).Weapons, sameWeapon) &&
		slices.EqualFunc(x.Resources, y.Resources, sameMeans)
}

func (d *grid) spreadButton(in *intent) table.Control {
	return table.Control{Kind: table.Toggle, ID: "spread", Key: "*", Text: d.Tr.T("play.spread"), On: !in.aimed, Press: func() { in.aimed = false }}
}

// volley resolves at once the attacks of a group that land one after another, if they are next.
func (d *instant) volley(due []int) (page table.Page, together bool) {
	s := d.State()
	end := slices.IndexFunc(due, func(who int) bool {
		c := d.choices[who]
		return actionOf(s, who).Doing != ctb.Attacking || c != nil && len(c.Rolls.Slots) > 0
	})
	if end >= 0 {
		due = due[:end]
	}
	members := d.Together(due)
	if members == nil || d.singly {
		return page, false
	}
	targets := make([]int, len(members))
	for i, who := range members {
		targets[i] = actionOf(s, who).Target
	}
	first := d.choiceOf(members[0])
	volley := table.Volley{
		Table: d.Table, Attackers: members, Targets: targets, Rolls: &first.Rolls, Answers: &first.Answers, Blow: volleyBlow,
		Keep:     func() { d.keep(members[0], *first) },
		Defences: func(target int) []table.Choice { return d.volleyDefences(members[slices.Index(targets, target)]) },
	}
	page = volley.Page()
	page.Links = append(page.Links, table.Action("singly", "", d.Tr.T("play.ctb.singly"), func() { d.singly = true }))
	return page, true
}

// volleyBlow falls back on the likely defence once the chosen one is gone, as after a dodge or a broken weapon.
func volleyBlow(s *engine.State, who, _ int, defence string) engine.Step {
	if cue := s.Next(); cue.Who != who || cue.Phase != ctb.PhaseLand {
		return nil
	}
	step := ctb.Land{Actor: s.Combatants[who].Name, Defence: ctb.Defence(defence)}
	if !slices.ContainsFunc(ctb.Options(s, who), func(o ctb.Option) bool { return o.Defence == step.Defence && o.Refusal == nil }) {
		step.Defence = likely(s, who)
	}
	return step
}

func (d *instant) volleyDefences(attacker int) (cards []table.Choice) {
	s, usual := d.State(), likely(d.State(), attacker)
	for _, o := range ctb.Options(s, attacker) {
		if o.Refusal == nil && (o.Defence != ctb.RC || !o.Reflex || usual == ctb.RC) {
			cards = append(cards, table.Choice{
				Control: table.Control{ID: string(o.Defence), Text: d.Tr.T("play.ctb.name." + string(o.Defence)), On: o.Defence == usual},
				Lines:   cost(d.Table, o),
			})
		}
	}
	return cards
}

// recallAims keeps a group on its one target, if that is what its undone declarations had.
func (d *grid) recallAims() {
	for _, leader := range d.intents {
		if d.leaderOf(leader.who) != leader.who {
			continue
		}
		if fellows := d.fellows(leader); fellows != nil {
			leader.aimed = !slices.ContainsFunc(fellows, func(in *intent) bool { return in.target != leader.target })
		}
	}
}

// aimOf says whom a group attacks.
func (d *grid) aimOf(leader *intent) string {
	if leader.aimed {
		return d.NameOrNone(leader.target)
	}
	return d.Tr.T("play.spread")
}

// groupLane turns a leader's lane into their group's.
func (d *grid) groupLane(lane *table.Lane, leader *intent, count int) {
	lane.Bar.Long = d.Tr.T("play.ctb.bar.group", count, cmp.Or(lane.Bar.Long, lane.Bar.Text))
	lane.Bar.Text = d.Tr.T("play.ctb.bar.group", count, lane.Bar.Text)
	if leader.doing != ctb.Attacking {
		return
	}
	if !leader.aimed {
		lane.Bar.Text, lane.Picks[1].Key = d.Tr.T("play.ctb.bar.group", count, leader.code), ""
		lane.Bar.Long = d.Tr.T("play.ctb.bar.group", count, leader.label(d.Table))
	}
	targets := lane.Picks[1].Options
	lane.Picks[1].Text, lane.Picks[1].Options = d.aimOf(leader), func() []table.Control {
		options := targets()
		for i, option := range options {
			options[i].On = option.On && leader.aimed
			options[i].Press = func() {
				option.Press()
				leader.aimed = true
			}
		}
		return append([]table.Control{d.spreadButton(leader)}, options...)
	}
}
