package dcrs

import (
	"slices"

	"riposte/engine/dice"
	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/systems/dcrs"
	"riposte/ui/internal/table"
)

func (d *action) declaration() table.Page {
	if d.Mode != attack {
		d.Answers, d.Several = d.Answers[:1], false
	}
	d.Sustain, d.Deciding = false, false
	if d.Mode == attack || d.Mode == feint {
		return d.declareStrike()
	}
	return d.declareOther()
}

// offerModes gives a page the four actions, with the odds of those that have some.
func (d *action) offerModes(page *table.Page, known []dice.Roll) {
	page.Choices = table.Choices{Label: d.Tr.T("play.action_of", d.Name(d.who)), Rare: d.Unfold(&d.Rare)}
	for _, chip := range table.Chips("mode", []mode{attack, feint, other, pass}, &d.Mode, d.modeLabel) {
		page.Choices.Cards = append(page.Choices.Cards, table.Choice{Control: chip, Words: d.ForAttacker})
	}
	for i, m := range []mode{attack, feint} {
		trial := *d
		trial.Mode = m
		if step, err := trial.step([]answer{{Target: d.Answers[0].Target}}); err == nil && (len(d.Answers) == 1 || m == attack) {
			page.Choices.Cards[i].Query = d.Chances(d.State(), step, known)
		}
	}
	page.Choices.Cards[2].Lines = []table.Remark{{Text: d.Tr.T("play.dcrs.about.other")}}
	page.Choices.Cards[3].Lines = []table.Remark{{Text: d.Tr.T("play.dcrs.about.pass")}}
	if len(d.Answers) > 1 {
		page.Choices.Cards[0].Lines = []table.Remark{{Text: d.Tr.T("play.against", d.NameOrNone(d.Answers[0].Target))}}
	}
	page.Rows = append(page.Rows, table.Line(d.AbilityChips(d.who, "", func(a *sheet.Ability) { d.Use(d.who, a) })...))
	chips := page.Choices.Chips()
	page.Across = func(by int) { table.Cycle(chips, by) }
}

func (d *action) modeLabel(m mode) string { return d.Tr.T("play.dcrs.mode." + string(m)) }

func (d *action) adjustments(modifier, bonus *string) []table.Control {
	return []table.Control{
		table.Number("modifier", d.Tr.T("fight.key.dcrs.modifier"), modifier),
		table.Number("bonus", d.Tr.T("fight.key.bonus"), bonus),
	}
}

func (d *action) declareOther() table.Page {
	page := table.Page{ID: "other", Title: d.Tr.T("play.acts", d.Name(d.who)), Keys: d.Tr.T("play.dcrs.keys.mode"), Recalls: true}
	if d.Mode == other {
		ability := table.PickOf("ability", d.Tr.T("fight.key.ability"), append([]string{""}, dcrs.Abilities()...), &d.Ability, d.abilityLabel)
		page.Rows = append(page.Rows, table.Line(table.Field("text", d.Tr.T("fight.key.text"), 30, &d.Text), ability))
		if d.Ability != "" {
			page.Rows = append(page.Rows, table.Line(d.adjustments(&d.Modifier, &d.Bonus)...))
		}
	}
	page.Rows = append(append(page.Rows, d.warnings()...), table.Say(table.Muted, d.Tr.Error(d.State().Skipping(d.who))))
	step, err := d.step(nil)
	attempt := d.PromptAtOnce(&page, table.Throw{Step: step, Err: err, Rolls: &d.Rolls, Typed: &d.Typed, Label: d.Tr.T("play.dcrs.do." + string(d.Mode))})
	actor := participant(d.Table, d.who, d.modeLabel(d.Mode), attempt)
	page.Attacker = &actor
	d.offerModes(&page, nil)
	page.Choices.Rare = nil
	return page
}

func (d *action) abilityLabel(ability string) string {
	if ability == "" {
		return d.Tr.T("value.none")
	}
	return d.Tr.T("dcrs.ability." + ability)
}

func (d *action) declareStrike() table.Page {
	step, err := d.undefended()
	own := table.Attempt{Refusal: err}
	if err == nil {
		own = d.Rolls.Preview(d.State(), step, d.Typed)
	}
	page := d.exchange("declare", own)
	page.Participants, page.Keys = d.bystanders(), d.Tr.T("play.keys.declare")
	d.offerModes(&page, own.Known())
	d.offerTargets(&page)
	if d.Rare || d.Modifier != "" || d.Bonus != "" || d.Waive {
		page.Rows = append(page.Rows, table.Line(append(d.adjustments(&d.Modifier, &d.Bonus), d.Waiver(&d.Waive))...))
	}
	page.Rows = append(page.Rows, d.warnings()...)
	label := "play.roll"
	if own.Complete() || d.State().Combatants[d.who].RollsAtTable() {
		label = "play.next"
	}
	d.Prompt(&page, table.Throw{Step: step, Err: err, Rolls: &d.Rolls, Typed: &d.Typed, Label: d.Tr.T(label), Made: d.rolled})
	stuck := table.Control{Text: d.Tr.T("play.dcrs.do.pass"), Press: func() { d.Do(dcrs.Pass{Actor: d.Name(d.who)}) }}
	for _, target := range d.targets() {
		if d.OfferClosing(&page, table.Closing{Who: d.who, Target: target, Reach: d.reach(), Waive: &d.Waive, Stuck: &stuck}) {
			break
		}
	}
	return page
}

// rolled goes on to the defence, or first to a feinter's choice if they have one.
func (d *action) rolled(rolls table.Rolls, left string, a table.Attempt, _ bool) {
	next := d.plan
	next.Rolls, next.Typed = rolls, left
	if a.Complete() {
		next.Stage, next.Rare = 1, false
		next.Deciding = d.Mode == feint && d.State().Allows(d.sustained()) == nil
	}
	d.keep(next)
}

func (d *action) offerTargets(page *table.Page) {
	d.AimBy(page, d.aim)
	page.Down = func(by int) { table.Cycle(d.Targets("target", d.who, &d.Answers[len(d.Answers)-1].Target), by) }
	var row table.Row
	if weapons := weaponNames(&d.State().Combatants[d.who]); len(weapons) > 1 {
		label := func(name string) string { return weaponLabel(d.Tr, name) }
		row.Controls = append(row.Controls, table.PickOf("weapon", d.Tr.T("fight.key.weapon"), weapons, &d.Weapon, label))
	}
	if enemies := table.InReach(d.State(), d.who, d.reach()); d.Mode == attack && (len(enemies) > 1 || d.Several) {
		several := table.Control{Kind: table.Toggle, ID: "several", Key: "+", Text: d.Tr.T("play.several"), On: d.Several, Press: func() {
			d.Several, d.Answers = !d.Several, d.Answers[:1]
		}}
		row.Controls = append(row.Controls, several)
		if len(enemies) > 0 && !slices.Equal(enemies, d.targets()) {
			row.Controls = append(row.Controls, table.Action("all", "*", d.Tr.T("play.all_enemies"), func() {
				d.Several, d.Answers = true, nil
				for _, who := range enemies {
					d.Answers = append(d.Answers, answer{Target: who})
				}
			}))
		}
	}
	page.Rows = append(page.Rows, row)
}

// aim makes a combatant the target or, with several, adds them or takes them off.
func (d *action) aim(who int) {
	at := slices.IndexFunc(d.Answers, func(a answer) bool { return a.Target == who })
	switch {
	case who == d.who:
	case !d.Several || d.Answers[0].Target == fight.Nobody:
		d.Answers = []answer{{Target: who}}
	case at < 0:
		d.Answers = append(d.Answers, answer{Target: who})
	case len(d.Answers) > 1:
		d.Answers = slices.Delete(d.Answers, at, at+1)
	}
}

// warnings tells the player what would count against the action, while it can still be declared again.
func (d *action) warnings() (rows []table.Row) {
	s := d.State()
	c := &s.Combatants[d.who]
	warn := func(key string, args ...any) { rows = append(rows, table.Say(table.Warning, d.Tr.T(key, args...))) }
	st, target := dcrs.StatusOf(c), d.Answers[0].Target
	step, err := d.undefended()
	if err != nil || d.State().Allows(step) != nil {
		return nil
	}
	if st.Penalty > 0 && d.counts(step, "dcrs.penalty") {
		warn("play.dcrs.warn.penalty", c.Name, st.Penalty)
	}
	if st.Sustains && !d.counts(step, "dcrs.carried") && st.Carried > 0 {
		warn("play.dcrs.warn.loses_feint", st.Carried, d.Name(st.CarriedAt))
	}
	if d.Mode == other || d.Mode == pass || !s.Has(target) {
		return rows
	}
	switch t := &s.Combatants[target]; {
	case t.Down:
		warn("play.warn.down", t.Name)
	case t.Side == c.Side:
		warn("play.warn.ally", t.Name)
	case d.Mode == feint && dcrs.StatusOf(t).Penalty > 0:
		warn("play.dcrs.warn.no_stacking", t.Name, dcrs.StatusOf(t).Penalty)
	}
	return rows
}

// counts asks the rules, with dice that are never shown, whether a term would
// enter one of the actor's sums. So a warning holds under every ruling.
func (d *action) counts(step fight.Step, term string) bool {
	for _, detail := range new(table.Rolls).Try(d.State(), step, table.Every).Trial.Entry.Details {
		if sum := detail.Sum; sum != nil && sum.Who == d.who && slices.ContainsFunc(sum.Terms, func(t fight.Term) bool { return t.Label == term }) {
			return true
		}
	}
	return false
}
