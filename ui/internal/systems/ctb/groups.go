package ctb

import (
	"cmp"
	"slices"

	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/systems/ctb"
	"riposte/ui/internal/table"
)

// crowd lists those for whom an intent is chosen, if they are several: the
// free of a folded group for its first action, and all of it for a later one.
func (d *grid) crowd(in *intent) []int {
	members := d.Folded(in.who)
	if in == d.lanes[in.who].first {
		members = slices.DeleteFunc(slices.Clone(members), func(who int) bool { return d.lanes[who].first == nil })
	}
	if len(members) < 2 {
		return nil
	}
	return members
}

// leaderOf returns whose lane stands for a combatant: the first of a folded group to come free.
func (d *grid) leaderOf(who int) int {
	members := d.Folded(who)
	if members == nil {
		return who
	}
	if _, known := d.leaders[members[0]]; !known {
		d.leaders[members[0]] = slices.MinFunc(members, func(a, b int) int { return cmp.Compare(actionOf(d.State(), a).End, actionOf(d.State(), b).End) })
	}
	return d.leaders[members[0]]
}

// groupTarget is the one target of a group, or Nobody if they spread.
func (in *intent) groupTarget() int {
	if in.aimed {
		return in.target
	}
	return fight.Nobody
}

// lead gives the free of each folded group its leader's intent. A member who cannot follow it keeps their own.
func (d *grid) lead() {
	s := d.State()
	for _, leader := range d.intents {
		if d.leaderOf(leader.who) != leader.who || d.crowd(leader) == nil {
			continue
		}
		crowd, orders := d.crowd(leader), *leader
		for i, target := range d.Spread(crowd, leader.groupTarget()) {
			if in := d.lanes[crowd[i]].first; alike(s, orders.who, in.who) {
				*in = orders
				in.who, in.target = crowd[i], target
			}
		}
	}
}

// alike reports whether two will have the same weapons in the same places once they are free, the same means to pay for them, and the same freedom to act.
func alike(s *fight.State, a, b int) bool {
	x, y := &s.Combatants[a], &s.Combatants[b]
	sameWeapon := func(v, w ctb.Weapon) bool { return v.Name == w.Name && v.State == w.State }
	sameMeans := func(v, w sheet.Resource) bool { return v.Name == w.Name && (v.Value > 0) == (w.Value > 0) }
	return slices.EqualFunc(ctb.StatsOf(&x.Sheet).After(actionOf(s, a)).Weapons, ctb.StatsOf(&y.Sheet).After(actionOf(s, b)).Weapons, sameWeapon) &&
		slices.EqualFunc(x.Resources, y.Resources, sameMeans) && (s.Skipping(a) == nil) == (s.Skipping(b) == nil)
}

func (d *grid) spreadButton(in *intent) table.Control {
	return table.Control{Kind: table.Toggle, ID: "spread", Key: "*", Text: d.Tr.T("play.spread"), On: !in.aimed, Press: func() { in.aimed = false }}
}

// recallAims keeps a group on its one target, if that is what was undone or planned.
func (d *grid) recallAims() {
	for _, leader := range d.intents {
		chosen := len(d.Undone()) > 0 || ctb.StatusOf(&d.State().Combatants[leader.who]).Plan != nil
		if !chosen || d.lanes[leader.who].changed || d.leaderOf(leader.who) != leader.who {
			continue
		}
		if crowd := d.crowd(leader); crowd != nil {
			leader.aimed = !slices.ContainsFunc(crowd, func(who int) bool { return d.lanes[who].first.target != leader.target })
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
	if leader.doing == ctb.Attacking && !leader.aimed {
		lane.Bar.Text = d.Tr.T("play.ctb.bar.group", count, leader.code)
		lane.Bar.Long = d.Tr.T("play.ctb.bar.group", count, leader.label(d.Table))
	}
}
