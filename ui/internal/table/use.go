package table

import (
	"cmp"
	"slices"
	"strconv"

	"riposte/engine/effect"
	"riposte/engine/fight"
	"riposte/engine/ground"
	"riposte/engine/sheet"
)

// Using is an ability with its targets. It is replaced, never changed.
type Using struct {
	Ability string
	Targets []int
	// Aimed is set once the GM has chosen a target; until then a choice replaces the default.
	Aimed bool
}

// The first abilities of a sheet have F3 to F10; the rest are in the combatant's menu too.
const firstAbilityKey, abilityKeys = 3, 8

// AbilityLabel names an ability with its cost.
func (t *Table) AbilityLabel(a *sheet.Ability) string {
	if a.Uses == "" || a.Price() == 1 {
		return a.Name
	}
	return a.Name + t.Tr.T("join.aside", t.Tr.T("fight.stock", a.Uses, a.Price()))
}

// AbilityChips returns one for each ability of a combatant's; none if they have none.
func (t *Table) AbilityChips(who int, chosen string, choose func(*sheet.Ability)) (chips []Control) {
	c := &t.State().Combatants[who]
	for i := range c.Abilities[:min(len(c.Abilities), abilityKeys)] {
		a := &c.Abilities[i]
		chips = append(chips, Control{
			Kind: Chip, ID: "use." + a.Name, Key: "F" + strconv.Itoa(firstAbilityKey+i), Text: t.AbilityLabel(a), On: a.Name == chosen,
			Refusal: t.Tr.Error(cmp.Or(t.State().Skipping(who), c.Afford(a.Uses, a.Price()))), Press: func() { choose(a) },
		})
	}
	return chips
}

// NewUsing aims an ability at its likeliest target: a foe, or oneself unless a friend is hurt and one is not.
func (t *Table) NewUsing(who int, a *sheet.Ability) *Using {
	s, target := t.State(), who
	switch {
	case a.Aims() == sheet.AtFoe:
		target = Foe(s, who, fight.Nobody, t.reachOf(who, a))
	case a.Aims() == sheet.AtAlly && mends(a) && lacks(&s.Combatants[who]) <= 0:
		for i := range s.Combatants {
			if c := &s.Combatants[i]; c.Side == s.Combatants[who].Side && !c.Left && s.Reaches(who, i, a.Reach()) && lacks(c) > lacks(&s.Combatants[target]) {
				target = i
			}
		}
	}
	if target == fight.Nobody {
		return &Using{Ability: a.Name}
	}
	return &Using{Ability: a.Name, Targets: []int{target}}
}

// reachOf is an ability's reach or, if it attacks, the least of that and its weapons'.
func (t *Table) reachOf(who int, a *sheet.Ability) ground.Reach {
	reach, weapons := a.Reach(), attacksOf(a)
	for _, arm := range t.System.Arms(t.State(), who) {
		if slices.Contains(weapons, arm.Name) {
			reach = min(reach, arm.Reach)
		}
	}
	return reach
}

func mends(a *sheet.Ability) bool {
	return a.Healing != nil || effect.Any(a.Effects.Effects(), func(e *effect.Effect) bool { return e.Do == effect.Heal || e.Do == effect.Cure })
}

func lacks(c *fight.Combatant) int { return c.MaxHP - c.HP }

// Step returns the step of a combatant's use.
func (u *Using) Step(t *Table, who int) fight.Use {
	step := fight.Use{Actor: t.Name(who), Ability: u.Ability}
	for _, target := range u.Targets {
		step.Targets = append(step.Targets, t.NameOrNone(target))
	}
	return step
}

// AimUse lets letters and clicks choose an ability's targets, and returns the button for all of a side if it takes several.
func (t *Table) AimUse(page *Page, who int, u *Using, set func(*Using)) (buttons []Control) {
	s := t.State()
	a := s.Combatants[who].Ability(u.Ability)
	page.Targets = u.Targets
	if a == nil || a.Aims() == sheet.AtSelf {
		return nil
	}
	t.AimBy(page, func(target int) {
		next := &Using{Ability: u.Ability, Targets: []int{target}, Aimed: true}
		if at := slices.Index(u.Targets, target); a.Several && u.Aimed && at < 0 {
			next.Targets = append(slices.Clone(u.Targets), target)
		} else if a.Several && u.Aimed && len(u.Targets) > 1 {
			next.Targets = slices.Delete(slices.Clone(u.Targets), at, at+1)
		}
		set(next)
	})
	page.Click = page.Aim
	if !a.Several {
		return nil
	}
	all, label := InReach(s, who, a.Reach()), "play.all_enemies"
	if a.Aims() == sheet.AtAlly {
		all, label = nil, "play.all_allies"
		for i := range s.Combatants {
			if c := &s.Combatants[i]; c.Side == s.Combatants[who].Side && !c.Left && s.Reaches(who, i, a.Reach()) {
				all = append(all, i)
			}
		}
	}
	return []Control{Action("all", "*", t.Tr.T(label), func() { set(&Using{Ability: u.Ability, Targets: all, Aimed: true}) })}
}

// ShowUse puts an ability's user above its targets, with what the attempt does to each.
func (t *Table) ShowUse(page *Page, who int, u *Using, a Attempt) {
	page.Title, page.Grid = t.Tr.T("play.uses", t.Name(who), u.Ability), true
	page.Attacker = &Participant{Who: who, Dice: a.DiceOf(who)}
	if ability := t.State().Combatants[who].Ability(u.Ability); ability != nil {
		page.Rows = append(page.Rows, Say(Muted, t.Tr.Wording(t.State().Ruleset.Game()).Ability(ability).String()))
	}
	changes, whole := map[int]int{}, a.Complete() && !a.Paused
	for _, change := range a.Trial.Entry.HP {
		if change.By == who && whole {
			changes[change.Who] += change.From - change.To
		}
	}
	for _, target := range u.Targets {
		p := Participant{Who: target, Loss: changes[target]}
		if p.Loss > 0 {
			p.Verdict, p.Tone = t.Tr.T("play.volley.loss", p.Loss), fight.Harmful
		} else if p.Loss < 0 {
			p.Verdict = t.Tr.T("play.healed", -p.Loss)
		}
		if target == who {
			page.Attacker.Loss, page.Attacker.Verdict, page.Attacker.Tone = p.Loss, p.Verdict, p.Tone
		} else {
			page.Participants = append(page.Participants, p)
		}
	}
	if whole {
		page.Result = t.ResultOf(a.Trial.Entry)
		page.Result.Blows = nil
	}
}

// MayUse reports whether an ability would take effect at once, if it were used now.
func (t *Table) MayUse(who int, a *sheet.Ability) bool {
	s := t.State()
	return !s.Combatants[who].Down && (a.Free || s.Interlude || s.Next().Who == who && t.actsAtOnce())
}

// Use opens the dialog for an ability that takes effect at once, on some targets or else the likeliest.
func (t *Table) Use(who int, a *sheet.Ability, targets ...int) {
	using := t.NewUsing(who, a)
	if targets != nil {
		using.Targets = targets
	}
	t.Open(&useDialog{Table: t, who: who, using: using, rolls: t.NewRolls()})
}

type useDialog struct {
	*Table
	who             int
	using           *Using
	rolls           *Rolls
	typed, modifier string
	strikes         strikes
	waive           bool
}

func (d *useDialog) Page() Page {
	d.using = &Using{d.using.Ability, slices.DeleteFunc(slices.Clone(d.using.Targets), func(who int) bool { return !d.State().Has(who) }), d.using.Aimed}
	page := Page{ID: "use", Acting: []int{d.who}, Declared: true, Keys: d.Tr.T("play.keys.use")}
	row := Line(d.AimUse(&page, d.who, d.using, func(next *Using) { d.using = next })...)
	var numbers Numbers
	step, label := d.using.Step(d.Table, d.who), d.KeyLabel("modifier")
	ability := d.State().Combatants[d.who].Ability(step.Ability)
	if ability != nil && ability.Check != "" {
		step.Modifier = numbers.Whole(label, d.modifier)
		row.Controls = append(row.Controls, Number("modifier", label, &d.modifier))
	}
	if step.Waive = d.waive; d.waive {
		row.Controls = append(row.Controls, d.Waiver(&d.waive))
	}
	page.Rows = []Row{row}
	step.Attacks = d.offerStrikes(&page, ability)
	attempt := d.PromptAtOnce(&page, Throw{Step: step, Err: numbers.Err, Rolls: d.rolls, Typed: &d.typed, Label: d.Tr.T("play.use")})
	d.ShowUse(&page, d.who, &Using{Ability: step.Ability, Targets: page.Targets}, attempt)
	for _, target := range page.Targets {
		if ability != nil && d.OfferClosing(&page, Closing{Who: d.who, Target: target, Reach: d.reachOf(d.who, ability), Waive: &d.waive}) {
			return page
		}
	}
	if ability != nil && ability.Aims() == sheet.AtFoe && d.ShowOdds && attempt.Refusal == nil {
		card := Control{Kind: Chip, ID: "odds", Text: d.Tr.T("play.against", step.Targets[0]), On: true}
		page.Choices.Cards = []Choice{{Control: card, Query: d.Chances(d.State(), step, attempt.Known()), Words: d.ForAttacker}}
	}
	return page
}

// actsAtOnce reports whether an action takes effect as it is declared, which it does not on a clock.
func (t *Table) actsAtOnce() bool {
	_, timed := t.State().Board.Clock()
	return !timed || t.State().Interlude
}
