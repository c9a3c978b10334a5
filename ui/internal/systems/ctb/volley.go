package ctb

import (
	"slices"
	"strings"

	"riposte/engine/fight"
	"riposte/engine/systems/ctb"
	"riposte/ui/internal/table"
)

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
	var n table.Numbers
	bmc := n.Whole(d.Tr.T("fight.key.bmc"), first.BMC)
	volley := table.Volley{
		Table: d.Table, Attackers: members, Targets: targets, Rolls: &first.Rolls, Answers: &first.Answers,
		Blow: func(s *fight.State, who, _ int, defence string) fight.Step {
			return volleyBlow(s, who, ctb.Defence(defence), bmc)
		},
		Keep:     func() { d.keep(members[0], *first) },
		Defences: func(target int) []table.Choice { return d.volleyDefences(members[slices.Index(targets, target)]) },
	}
	page = volley.Page()
	page.Attacker.Caption, page.Choices.Rare = d.attacksOf(members), d.Unfold(&first.Unfolded)
	page.Rows = append(page.Rows, table.Line(table.Number("bmc", d.Tr.T("fight.key.bmc"), &first.BMC)))
	d.Refuse(&page, n.Err)
	if i := slices.Index(targets, page.Participants[first.Answers.Row].Who); i >= 0 {
		var refused []table.Command
		for _, o := range ctb.Options(s, members[i]) {
			if o.Refusal != nil {
				refused = append(refused, table.Command{Label: nameOf(d.Table, o.Defence), Code: string(o.Defence), Refusal: d.Tr.Error(o.Refusal)})
			}
		}
		d.explain(&page, refused, first.Unfolded)
	}
	page.Links = append(page.Links, table.Action("singly", "", d.Tr.T("play.ctb.singly"), func() { d.singly = true }))
	d.offerGrid(&page)
	return page, true
}

// attacksOf names the attacks that some are making, each kind once.
func (d *instant) attacksOf(members []int) string {
	var names []string
	for _, who := range members {
		if name := attackName(d.Table, actionOf(d.State(), who)); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return strings.Join(names, " · ")
}

func attackName(t *table.Table, a *ctb.Action) string {
	name := nameOf(t, a.Kind)
	if a.Bare {
		return name
	}
	return name + t.Tr.T("join.aside", strings.TrimSuffix(a.Weapon+" + "+a.Other, " + "))
}

// volleyBlow falls back on the cheapest defence once the chosen one is gone, as after a dodge or a broken weapon.
func volleyBlow(s *fight.State, who int, defence ctb.Defence, bmc int) fight.Step {
	if cue := s.Next(); cue.Who != who || cue.Phase != ctb.PhaseLand {
		return nil
	}
	step := ctb.Land{Actor: s.Combatants[who].Name, Defence: defence, BMC: bmc}
	if !slices.ContainsFunc(ctb.Options(s, who), func(o ctb.Option) bool { return o.Defence == step.Defence && o.Refusal == nil }) {
		step.Defence = firstOfVolley(s, who)
	}
	return step
}

func (d *instant) volleyDefences(attacker int) (cards []table.Choice) {
	s, usual := d.State(), firstOfVolley(d.State(), attacker)
	for _, o := range ctb.Options(s, attacker) {
		if o.Refusal == nil && (o.Defence != ctb.RC || !o.Reflex || usual == ctb.RC) {
			cards = append(cards, table.Choice{
				Control: table.Control{ID: string(o.Defence), Text: nameOf(d.Table, o.Defence), On: o.Defence == usual},
				Lines:   cost(d.Table, o, actionOf(s, attacker).Kind),
			})
		}
	}
	return cards
}
