package table

import (
	"cmp"
	"slices"

	"riposte/engine/dice"
	"riposte/engine/fight"
	"riposte/engine/story"
)

// More blows than this at once would not be rolled for at a table; the rest make another volley.
const longestVolley = 60

// Volley is a group's blows, resolved in one grid with a row for each target.
type Volley struct {
	*Table
	// Each of Attackers strikes at the one of Targets in the same place, which is Nobody if they have none in reach.
	Attackers, Targets []int
	Rolls              *Rolls
	*Answers
	// Blow returns an attacker's step in the state that the volley has reached,
	// with this defence if it is still possible, or nil if they have none left.
	Blow func(s *fight.State, attacker, target int, defence string) fight.Step
	// Defences lists a target's, each card's ID being its defence. If none is On, that is the one that costs least.
	Defences func(target int) []Choice
	// Keep saves the answers, with the dialog that holds them, as a draft.
	Keep func()
	// Independent is set if no blow changes the odds of the next. The cards then have those of the whole volley.
	Independent bool
	// Foresees shows a row's loss once its dice are in, for rules in which the defence follows the attack.
	Foresees bool
}

// blows plays the volley through, to learn which steps it has and at whom.
func (v *Volley) blows(source dice.Source, defences map[int]string) (all blowsAt, err error) {
	recorder := &dice.Recorder{Source: source, Rolled: func(dice.Roll) {}, Failed: func(dice.Request, error) {}}
	play := &fight.Play{State: v.State().Clone(), Dice: recorder}
	var steps []fight.Step
	for i, who := range v.Attackers {
		step := v.Blow(play.State, who, v.Targets[i], defences[v.Targets[i]])
		if step == nil {
			continue
		}
		if err := play.Do(step); err != nil {
			return all, err
		}
		steps, all.Targets = append(steps, step), append(all.Targets, v.Targets[i])
	}
	all.Volley, err = fight.NewVolley(steps...)
	return all, err
}

// against returns the blows at one target who makes one defence, for their odds.
// The dice are not the volley's own, which the odds must not give away.
func (v *Volley) against(target int, defence string) blowsAt {
	key, known := aimedAt{v.Attackers[0], target, defence}, v.sorted().volleys
	if step, found := known[key]; found && slices.Equal(step.declared, v.Targets) {
		return step
	}
	defences := map[int]string{}
	for _, who := range Struck(v.Targets) {
		defences[who] = v.Defences(who)[0].ID
	}
	defences[target] = defence
	all, _ := v.blows(dice.NewRandom(0, 0), defences) // A volley of no steps has no odds.
	all.Target, all.declared = target, v.Targets
	known[key] = all
	return all
}

// Page implements Dialog.
func (v *Volley) Page() Page {
	s, targets := v.State(), Struck(v.Targets)
	page := Page{
		ID: "volley", Title: v.Tr.T("play.volley", v.GroupName(v.Attackers[0], len(v.Attackers)), len(v.Attackers)-count(v.Targets, fight.Nobody)),
		Acting: v.Attackers, Targets: targets, Declared: true, Keys: v.Tr.T("play.keys.volley"),
		Attacker: &Participant{Who: v.Attackers[0], Group: v.Attackers}, Accept: Control{Text: v.Tr.T("play.resolve")},
	}
	if v.Defence == nil {
		v.Defence = map[int]string{}
	}
	cards, chosen := map[int][]Choice{}, map[int]string{}
	for _, who := range targets {
		cards[who], chosen[who] = v.defencesOf(who)
	}
	source, a := v.Rolls.survey(s, v.Typed), Attempt{}
	all, err := v.blows(v.Rolls.survey(s, v.Typed), chosen)
	if a.Refusal = err; err == nil {
		a = source.try(all.Volley)
	}
	rows := v.rows(source, targets...)
	v.askGrid(&page, v.Answers, rows, source, v.Keep, func() { v.commit(page.Title, a, source, chosen) })
	for i, who := range rows {
		v.describe(&page.Participants[i], cards[who], source, a)
	}
	v.offerDefences(&page, rows[v.Row], cards[rows[v.Row]])
	page.Defences = func() map[int][]story.Option { return v.options(targets) }
	if v.Foresees {
		page.Struck = []fight.Entry{a.Trial.Entry}
		uncalled := func(who int) bool { return v.asks(s, who) && len(source.fieldOf(who).lacking) > 0 }
		if values := story.ValuesAt(s, a.Trial.Entry, rows[v.Row]); values != nil && !slices.ContainsFunc(v.Attackers, uncalled) {
			page.Choices.Label += " · " + v.Tr.Values(values)
		}
	}
	v.Refuse(&page, a.Refusal)
	return page
}

// commit goes on to any dice that effects want from the table. They may change which blows are left to strike.
func (v *Volley) commit(title string, a Attempt, source *Source, chosen map[int]string) {
	if !source.deferred {
		v.Commit(a.Trial)
		return
	}
	v.Rolls.calls()
	rolls := v.Rolls.with(source.made)
	v.askChecks(Rest{Title: title, Rolls: rolls, Keep: v.Keep}, func() ([]fight.Step, error) {
		all, err := v.blows(newCaller(v.State(), &rolls), chosen)
		return []fight.Step{all.Volley}, err
	})
}

// options plays the volley once for each place among the cards, to learn what every target would roll for theirs.
func (v *Volley) options(targets []int) map[int][]story.Option {
	s, options, cards := v.State(), map[int][]story.Option{}, map[int][]Choice{}
	for _, who := range targets {
		cards[who] = v.Defences(who)
	}
	for n, more := 0, true; more; n++ {
		chosen := map[int]string{}
		for who, own := range cards {
			chosen[who] = own[min(n, len(own)-1)].ID
		}
		all, _ := v.blows(v.Rolls.survey(s, nil), chosen) // One that is refused asks for no roll.
		source := v.Rolls.survey(s, nil)
		source.try(all.Volley)
		more = false
		for who, own := range cards {
			if n >= len(own) || v.Typed[who] != "" {
				continue
			}
			option := story.Option{Name: own[n].Text}
			if f := source.fieldOf(who); len(f.lacking) > 0 {
				option.Roll = f.wanted().Request
			}
			options[who], more = append(options[who], option), more || n+1 < len(own)
		}
	}
	return options
}

// defencesOf returns a target's cards, with the one that is chosen.
func (v *Volley) defencesOf(who int) (cards []Choice, chosen string) {
	cards = v.Defences(who)
	on := slices.IndexFunc(cards, func(c Choice) bool { return c.ID == v.Defence[who] })
	if on < 0 {
		on = slices.IndexFunc(cards, func(c Choice) bool { return c.On })
	}
	if on < 0 && len(cards) > 1 {
		var steps []fight.Step
		for _, card := range cards {
			step := v.against(who, card.ID)
			step.rough = true
			steps = append(steps, step)
		}
		on = v.Cheapest(v.State(), steps, nil)
		v.Defence[who] = cards[on].ID
	}
	on = max(on, 0)
	for i := range cards {
		cards[i].On = i == on
	}
	return cards, cards[on].ID
}

// offerDefences gives them no letters, which are the rows'.
func (v *Volley) offerDefences(page *Page, who int, cards []Choice) {
	for i := range cards {
		card, defence := &cards[i], cards[i].ID
		card.Kind, card.ID, card.Words, card.Press = Chip, "defence."+defence, v.ForDefender, func() { v.Defence[who] = defence }
		if v.Independent && v.ShowOdds {
			card.Query = v.Chances(v.State(), v.against(who, defence), nil)
		}
	}
	page.Choices = Choices{Label: v.Tr.T("play.volley.defence", v.Name(who)), Cards: cards}
	page.Across = func(by int) { Cycle(page.Choices.Chips(), by) }
}

func (v *Volley) describe(p *Participant, cards []Choice, source *Source, a Attempt) {
	f := source.fieldOf(p.Who)
	if on := slices.IndexFunc(cards, func(c Choice) bool { return c.On }); on >= 0 {
		p.Caption = v.Tr.T("play.volley.blows", count(v.Targets, p.Who), cards[on].Text)
	}
	if len(f.taken) == 0 {
		return
	}
	p.Verdict = v.Tr.T("play.volley.rolled", len(f.taken), len(f.taken)+len(f.lacking))
	if !v.Foresees || source.deferred || f.mistyped() || len(f.lacking) > 0 || !atTable(v.State(), p.Who) {
		return
	}
	p.Verdict = v.Tr.T("verdict.no_harm")
	if p.Loss = a.Loss(p.Who); p.Loss > 0 {
		p.Verdict, p.Tone = v.Tr.T("play.volley.loss", p.Loss), fight.Harmful
	}
}

func count[T comparable](all []T, one T) int {
	return len(slices.DeleteFunc(slices.Clone(all), func(other T) bool { return other != one }))
}

// Declared reports whether the volley of these answers is under way. They may be nil.
func (a *Answers) Declared() bool { return a != nil && !a.Withdrawn }

// Declare returns answers for a volley, with all that was called before the GM went back.
func (a *Answers) Declare() *Answers {
	next := *cmp.Or(a, &Answers{})
	next.Withdrawn = false
	return &next
}

// AimGroup lets letters and clicks choose the one target of the page's actors, or
// Nobody to spread their blows, and shows how many come at each of the targets.
func (t *Table) AimGroup(page *Page, chosen *int) {
	targets := t.GroupTargets(page.Acting, chosen)
	t.AimBy(page, func(who int) {
		if !slices.Contains(page.Acting, who) {
			*chosen = who
		}
	})
	if page.Targets = Struck(targets); len(page.Targets) == 0 && len(t.State().Places) == 0 {
		page.Accept.Refusal = t.Tr.T("error.nobody_named")
		return
	}
	for _, who := range page.Targets {
		page.Participants = append(page.Participants, Participant{Who: who, Caption: t.Tr.T("play.volley.coming", count(targets, who))})
	}
	page.Rows = append(page.Rows, Line(Control{
		Kind: Toggle, ID: "spread", Key: "*", Text: t.Tr.T("play.spread"), On: *chosen == fight.Nobody, Press: func() { *chosen = fight.Nobody },
	}))
}
