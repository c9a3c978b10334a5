package custom

import (
	"slices"
	"strings"

	"riposte/assets/locale"
	"riposte/engine/dice"
	"riposte/engine/effect"
	"riposte/engine/fight"
	"riposte/engine/ground"
	"riposte/engine/systems/custom"
	"riposte/ui/internal/table"
)

var (
	keeps  = []effect.Keep{"", effect.Better, effect.Worse}
	scales = []custom.Scale{"", custom.Half, custom.Double}
)

// strike is one attack, in the attacker's go or out of turn.
type strike struct {
	*table.Table
	who int
	// drafted is set if a restart brings it back, as it does in the attacker's own go.
	drafted bool
	// placed is the state that the target was last looked at in.
	placed *fight.State
	// stuck is what Enter does if the target cannot be got at.
	stuck *table.Control
	plan
}

// plan is all that the GM has chosen or typed, and is saved as the draft.
type plan struct {
	Target int    `json:"target"`
	Weapon string `json:"weapon,omitempty"`
	// Defence is the key of one of the game's, by default the first.
	Defence string        `json:"defence,omitempty"`
	Bonus   string        `json:"bonus,omitempty"`
	Keep    effect.Keep   `json:"keep,omitempty"`
	Scale   custom.Scale  `json:"scale,omitempty"`
	Waive   bool          `json:"waive,omitempty"`
	Rare    bool          `json:"rare,omitempty"`
	Review  bool          `json:"review,omitempty"`
	Ruled   table.Verdict `json:"verdict"`
	Typed   string        `json:"typed,omitempty"`
	Rolls   table.Rolls   `json:"rolls"`
}

// newStrike starts from the attacker's last weapon and target.
func newStrike(t *table.Table, who int) *strike {
	st, last := custom.StatusOf(&t.State().Combatants[who]), fight.Nobody
	if st.Aimed {
		last = st.LastTarget
	}
	arm := t.ArmFor(who)
	return &strike{Table: t, who: who, placed: t.State(), plan: plan{Target: table.Foe(t.State(), who, last, arm.Reach), Weapon: arm.Name, Rolls: *t.NewRolls()}}
}

// reach is that of the chosen weapon. A game that leaves attacks to the table heeds none.
func (d *strike) reach() ground.Reach {
	if !attacks(d.State()) {
		return ground.Anywhere
	}
	return custom.StatsOf(&d.State().Combatants[d.who].Sheet).Weapon(d.Weapon).Reach()
}

// adjustment is the key that an ad-hoc bonus goes by: the game's own place for one, or else the roll.
func adjustment(s *fight.State) string {
	if custom.UsesModifier(s.Ruleset) {
		return "modifier"
	}
	return "bonus"
}

func (d *strike) step() (custom.Attack, error) {
	var n table.Numbers
	step := custom.Attack{Actor: d.Name(d.who), Target: d.NameOrNone(d.Target), Weapon: d.Weapon, Defence: d.Defence, Keep: d.Keep, Scale: d.Scale, Waive: d.Waive}
	if bonus := n.Whole(d.Tr.T("play.custom.bonus"), d.Bonus); adjustment(d.State()) == "modifier" {
		step.Modifier = bonus
	} else {
		step.Bonus = bonus
	}
	if d.Review {
		step.Overrule = d.Overrule(d.Ruled, &n)
	}
	return step, n.Err
}

// follow keeps the plan possible after the GM's steps have changed the fight under it.
func (d *strike) follow() {
	s := d.State()
	if weapons := weaponNames(&s.Combatants[d.who]); len(weapons) == 0 {
		d.Weapon = ""
	} else if !slices.Contains(weapons, d.Weapon) {
		d.Weapon = weapons[0]
	}
	if _, unknown := s.Ruleset.Game().DefenceOf(d.Defence); unknown != nil {
		d.Defence = ""
	}
	if !s.Has(d.Target) || s.Combatants[d.Target].Left || d.hasFallen() || table.Shifted(d.placed, s, d.who, d.Target, d.reach()) {
		d.Target = table.Foe(s, d.who, fight.Nobody, d.reach())
	}
	d.placed = s
}

// hasFallen reports whether the target went down after they were chosen.
func (d *strike) hasFallen() bool {
	return d.State().Combatants[d.Target].Down && d.placed.Has(d.Target) && !d.placed.Combatants[d.Target].Down
}

// Page is the attack by itself, as it is made out of turn.
func (d *strike) Page() table.Page {
	page, card := d.page()
	card.On = true
	page.Choices.Cards = []table.Choice{card}
	return page
}

func (d *strike) page() (page table.Page, card table.Choice) {
	d.follow()
	page = table.Page{ID: "strike", Title: d.Tr.T("play.acts", d.Name(d.who)), Keys: d.Tr.T("play.keys.declare"), Recalls: true, Sheet: statBlock(d.State(), d.who)}
	page.Choices.Rare = d.Unfold(&d.Rare)
	d.offer(&page)
	step, err := d.step()
	attempt := d.Prompt(&page, table.Throw{Step: step, Err: err, Rolls: &d.Rolls, Typed: &d.Typed, Label: d.Tr.T("play.custom.attack"), Made: d.rolled})
	page.Attacker = new(d.participant(d.who, attempt))
	page.Attacker.Gear = weaponLine(d.Table, d.who, d.Weapon)
	if d.Target != fight.Nobody {
		page.Title, page.Targets = d.title(), []int{d.Target}
		page.Participants = []table.Participant{d.participant(d.Target, attempt)}
		page.Participants[0].Gear = defenceLine(d.Table, &d.State().Combatants[d.Target])
	}
	if d.Rolls.AnyMade(attempt.Needs) {
		page.Declared, page.Recalls = true, false
		page.Back = func() { d.Typed = d.Rolls.Reopen(attempt.Needs) }
	}
	d.OfferClosing(&page, table.Closing{Who: d.who, Target: d.Target, Reach: d.reach(), Waive: &d.Waive, Stuck: d.stuck})
	d.Conclude(&page, attempt, &d.Review)
	if d.Review {
		d.AskVerdict(&page, &d.Ruled, "hit", "damage")
	}
	return page, d.card(attempt.Known())
}

func (d *strike) card(known []dice.Roll) table.Choice {
	card := table.Choice{Control: table.Control{Kind: table.Chip, ID: "mode.attack", Text: d.Tr.T("play.custom.attack")}, Words: d.ForAttacker}
	if s := d.State(); s.Has(d.Target) && !d.Waive && !s.Reaches(d.who, d.Target, d.reach()) {
		card.Lines = []table.Remark{table.Alert(d.Tr.T("play.barrier.too_far"))}
	} else if step, err := d.step(); err == nil {
		card.Query = d.Chances(d.State(), step, known)
	}
	return card
}

func (d *strike) participant(who int, a table.Attempt) table.Participant {
	p := table.Participant{Who: who, Dice: slices.DeleteFunc(a.DiceOf(who), isDamage), Loss: a.Loss(who)}
	var test custom.Reckoning
	plain, rolls := false, false
	if step, err := d.step(); err == nil && who == d.who {
		test, plain = step.Reckon(d.State())
	}
	for _, need := range a.Needs {
		switch damage := need.Request.Why == custom.WhyDamage; {
		case need.Request.Who == who && (need.Request.Why == custom.WhyAttack || need.Request.Why == custom.WhyDefence):
			p.Caption, rolls = d.caption(need.Request, test, plain), true
		case damage && who != d.who && p.Caption == "":
			// Beside the attack's dice, these would seem to be part of its total.
			p.Caption = d.Tr.T("play.custom.caption.damage", locale.DiceOf(need.Request))
			p.Dice = slices.DeleteFunc(a.DiceOf(d.who), func(roll dice.Roll) bool { return !isDamage(roll) })
		}
	}
	if total, rolled := a.Sum(who, "custom.attack", "custom.defence"); rolled && (rolls || total != 0) {
		p.Value, p.Aside = locale.Whole(total+test.Added), d.Tr.T("play.custom.in_all")
	}
	if marks := marksOf(a.Trial.Entry); marks != nil && who == d.who {
		p.Caption = d.Tr.JoinList(marks)
	}
	return p
}

func marksOf(entry fight.Entry) (marks []string) {
	for _, e := range entry.Events {
		if e.Is(custom.MarkEvent) {
			marks = append(marks, e.Text(fight.Wording))
		}
	}
	return marks
}

func isDamage(roll dice.Roll) bool { return roll.Why == custom.WhyDamage }

// caption says what is rolled and, if the game's test is plain, what it must come to.
func (d *strike) caption(req dice.Request, test custom.Reckoning, plain bool) string {
	text := d.Tr.T("play.custom.caption."+strings.TrimPrefix(req.Why, "custom."), req.Formula)
	if test.Added != 0 {
		text = d.Tr.T("play.custom.caption.added", text, test.Added)
	}
	switch {
	case !plain || test.Opposed:
		return text
	case test.Under:
		return d.Tr.T("play.custom.caption.under", text, test.Needs)
	}
	return d.Tr.T("play.custom.caption.reach", text, test.Needs)
}

func (d *strike) offer(page *table.Page) {
	d.AimBy(page, func(who int) {
		if who != d.who {
			d.Target = who
		}
	})
	page.Down = func(by int) { table.Cycle(d.Targets("target", d.who, &d.Target), by) }
	var row table.Row
	if weapons := weaponNames(&d.State().Combatants[d.who]); len(weapons) > 1 {
		pick := table.PickOf("weapon", d.Tr.T("fight.key.weapon"), weapons, &d.Weapon, func(name string) string { return name })
		row.Controls = append(row.Controls, pick.CycledBy("F2"))
	}
	row.Controls = append(row.Controls, toggle(d, "keep", "+", &d.Keep, effect.Better), toggle(d, "keep", "-", &d.Keep, effect.Worse))
	row.Controls = append(row.Controls, table.Control{Kind: table.Strong, Text: d.keeping()})
	page.Rows = append(page.Rows, row)
	if chips := d.DefenceChips("defence", &d.Defence); chips != nil {
		page.Rows = append(page.Rows, table.Line(append(chips, table.Action("next_defence", ".", d.Tr.T("play.next_defence"), func() { table.Cycle(chips, 1) }))...))
	}
	if d.Rare || d.Bonus != "" || d.Scale != "" || d.Waive {
		page.Rows = append(page.Rows, table.Line(
			table.Number("bonus", d.Tr.T("play.custom.bonus"), &d.Bonus),
			toggle(d, "scale", "/", &d.Scale, custom.Half), toggle(d, "scale", "*", &d.Scale, custom.Double),
			d.Waiver(&d.Waive),
		))
	}
}

// keeping says how the attack is rolled and why, if any condition has a say.
func (d *strike) keeping() string {
	s := d.State()
	if d.Target == fight.Nobody {
		return ""
	}
	var causes []string
	for _, who := range []int{d.who, d.Target} {
		for _, c := range s.Combatants[who].Conditions {
			if l := s.Ruleset.Game().Listed(c.Name); l != nil && (who == d.who && l.Own != "" || who == d.Target && (l.Against != "" || l.Afar != "")) {
				causes = append(causes, l.Title())
			}
		}
	}
	if causes == nil {
		return ""
	}
	weapon := custom.StatsOf(&s.Combatants[d.who].Sheet).Weapon(d.Weapon)
	return d.Tr.T("play.custom.keep."+string(s.Keeping(d.who, d.Target, weapon.Shoots(s.Ruleset.Game()), d.Keep))) + d.Tr.T("join.aside", d.Tr.JoinList(causes))
}

// toggle switches a choice between one value and none.
func toggle[T ~string](d *strike, set, key string, chosen *T, value T) table.Control {
	id := set + "." + string(value)
	return table.Control{Kind: table.Toggle, ID: id, Key: key, Text: d.Tr.T("play.custom." + id), On: *chosen == value, Press: func() {
		if *chosen == value {
			value = ""
		}
		*chosen = value
	}}
}

// rolled commits once every die is in. Under review, the result must have been seen first.
func (d *strike) rolled(rolls table.Rolls, left string, a table.Attempt, seen bool) {
	done := a.Complete() && (seen || !d.Review)
	if done && !a.Paused {
		d.Commit(a.Trial)
		return
	}
	next := d.plan
	next.Rolls, next.Typed = rolls, left
	if d.keep(next) && done {
		step, _ := d.step() // It has just been tried.
		d.Finish(table.Rest{Title: d.title(), Step: step, Rolls: rolls, Review: d.Review, Keep: func() { d.keep(d.plan) }})
	}
}

// keep saves a plan that shows a roll, and takes it up only if that worked.
func (d *strike) keep(next plan) bool {
	if d.drafted && !table.SaveDraft(d.Table, &next) {
		return false
	}
	d.plan = next
	return true
}

func (d *strike) title() string { return d.Tr.T("play.custom.title", d.Name(d.who), d.Name(d.Target)) }
