package table

import (
	"slices"
	"strconv"

	"riposte/assets/locale"
	"riposte/engine/dice"
	"riposte/engine/fight"
	"riposte/engine/game"
	"riposte/engine/story"
)

// CheckTitle names a check of the game's, or the system's own.
func (t *Table) CheckTitle(key string) string {
	if check := t.State().Ruleset.Game().Check(key); check != nil && check.Rolled != nil {
		return check.Title()
	}
	return t.Tr.T("roll.check")
}

// checkName says which check a roll is for, and what has set it off.
func (t *Table) checkName(req dice.Request) string {
	title := t.Tr.RollName(req.Ask)
	if req.Cause == "" || req.Cause == t.CheckTitle(req.Check) {
		return title
	}
	return t.Tr.T("join.owner", req.Cause, title)
}

// outcomes returns an alternative for each that the GM can give a check, the rules' own first.
func (t *Table) outcomes(s *fight.State, r *Rolls, need Need) (chips []Control) {
	check := s.Ruleset.Game().Check(need.Request.Check)
	if check == nil || need.Request.Again {
		return nil
	}
	for _, o := range append([]game.Outcome{{Label: t.Tr.T("fight.verdict.")}}, check.Outcomes...) {
		chips = append(chips, Control{
			Kind: Chip, ID: "outcome." + need.Key + "." + o.Key, Text: t.Tr.Wording(s.Ruleset.Game()).Outcome(o), On: r.ruling(need) == o.Key, Press: func() { r.rule(need, o.Key) },
		})
	}
	return chips
}

// PickOutcome offers to overrule the check that a roll is for, if any.
func (t *Table) PickOutcome(s *fight.State, r *Rolls, need Need) []Control {
	chips := t.outcomes(s, r, need)
	if chips == nil {
		return nil
	}
	on := max(0, slices.IndexFunc(chips, func(c Control) bool { return c.On }))
	return []Control{{Kind: Pick, ID: "outcome." + need.Key, Text: chips[on].Text, Options: func() []Control { return chips }}}
}

// offerOutcomes lets the GM overrule the current row's checks: the first with the arrows, and any with a click.
func (d *checks) offerOutcomes(page *Page, needs []Need) {
	for i, need := range needs {
		chips := d.outcomes(d.State(), &d.Rolls, need)
		if i == 0 {
			page.Across = func(by int) { Cycle(chips, by) }
		}
		for _, chip := range chips[1:] {
			if chip.Kind, chip.Text = Toggle, d.Tr.T("play.rule_outcome", chip.Text); chip.On {
				chip.Press = chips[0].Press
			}
			if len(needs) > 1 {
				chip.Text += d.Tr.T("join.aside", strconv.Itoa(i+1))
			}
			page.Links = append(page.Links, chip)
		}
	}
}

// describe gives each row its dice, its outcomes and, once nothing that is still to be called could change it, what follows.
func (d *checks) describe(page *Page, c *caller, trials []fight.Trial) {
	events, losses := map[int][]fight.Event{}, map[int]int{}
	for _, trial := range trials {
		for _, e := range trial.Entry.Events {
			events[e.Actor] = append(events[e.Actor], e)
		}
		for _, change := range trial.Entry.HP {
			losses[change.Who] += change.From - change.To
		}
	}
	for i := range page.Participants {
		p := &page.Participants[i]
		row := c.rows[p.Who]
		p.Dice = slices.DeleteFunc(row.dice, func(r dice.Roll) bool { return len(r.Faces) == 0 })
		if len(row.checks) > 0 {
			req := row.checks[len(row.checks)-1].Request
			if p.Caption = d.checkName(req); req.Needs != 0 && !req.Under() {
				p.Caption, p.Against = d.Tr.T("play.check.needs", p.Caption, req.Needs), d.Tr.T("play.check.against", req.Needs)
			}
		}
		parts := d.verdicts(p, row, events[p.Who])
		switch source, waits := c.awaited(p.Who); {
		case len(row.lacking) > 0:
			parts, p.Tone = append(parts, d.Tr.T("play.to_roll")), fight.Notable
		case waits:
			parts, p.Tone = []string{d.Tr.T("play.waits_for", d.Name(source))}, fight.Notable
		case !c.unsure && !row.mistyped():
			p.Loss = losses[p.Who]
			parts = append(parts, d.consequences(p.Loss, events[p.Who])...)
		}
		p.Verdict = d.Tr.JoinList(parts)
	}
}

// awaited returns one who sustains a condition of who's, and may yet lose hold of it by a roll that has not been called.
func (c *caller) awaited(who int) (source int, waits bool) {
	for _, condition := range c.state.Combatants[who].Conditions {
		if row := c.rows[condition.Source]; condition.Sourced && row != nil && len(row.lacking) > 0 {
			return condition.Source, true
		}
	}
	return fight.Nobody, false
}

func (d *checks) verdicts(p *Participant, row *checkRow, events []fight.Event) (parts []string) {
	rules := d.State().Ruleset.Game()
	for _, e := range events {
		if !e.Is(fight.CheckedEvent) || len(parts) == row.rolled {
			continue
		}
		need, rank := row.checks[len(parts)], e.Number(fight.OutcomeRank)
		check := rules.Check(need.Request.Check)
		if check.Rolled != nil && e.Text(fight.CheckName) != check.Title() {
			continue // It took no dice.
		}
		outcome := d.Tr.Wording(rules).Outcome(check.Outcomes[min(rank, len(check.Outcomes)-1)])
		if check.Fails(rank) {
			p.Tone = fight.Harmful
		}
		if d.Rolls.ruling(need) != "" {
			parts = append(parts, d.Tr.T("play.ruled", outcome))
		} else {
			parts = append(parts, locale.Whole(e.Number(fight.Amount))+" · "+outcome)
		}
	}
	return parts
}

func (d *checks) consequences(loss int, events []fight.Event) (parts []string) {
	if loss > 0 {
		parts = append(parts, d.Tr.T("play.volley.loss", loss))
	} else if loss < 0 {
		parts = append(parts, d.Tr.T("play.healed", -loss))
	}
	for _, e := range events {
		switch e.Type() {
		case fight.ImmuneEvent:
			parts = append(parts, d.Tr.T("play.immune"))
		case fight.DownEvent:
			parts = append(parts, d.Tr.T("health.down"))
		case fight.ConditionBeganEvent, fight.ConditionChangedEvent, fight.ValueSetEvent:
			parts = append(parts, d.Tr.About("remark", story.Crowd{Event: e}))
		case fight.ConditionEndedEvent:
			parts = append(parts, d.Tr.T("play.ends", e.Text(fight.Subject)))
		}
	}
	return slices.Compact(parts)
}
