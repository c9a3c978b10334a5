package table

import (
	"slices"

	"riposte/engine"
	"riposte/engine/dice"
	"riposte/ui/internal/fight/gist"
)

// More blows than this at once would not be rolled for at a table; the rest make another volley.
const longestVolley = 60

// Volley is a group's blows, resolved in one grid with a row for each target.
type Volley struct {
	*Table
	// Each of Attackers strikes at the one of Targets in the same place.
	Attackers, Targets []int
	Rolls              *Rolls
	*Answers
	// Blow returns an attacker's step in the state that the volley has reached,
	// with this defence if it is still possible, or nil if they have none left.
	Blow func(s *engine.State, attacker, target int, defence string) engine.Step
	// Defences lists a target's, with the odds of one blow. Each card's ID is
	// its defence, and the usual one is On.
	Defences func(target int) []Choice
	// Keep saves the answers, with the dialog that holds them, as a draft.
	Keep func()
	// Foresees shows a row's loss once its dice are in, for rules in which the defence follows the attack.
	Foresees bool
}

// Answers is what the targets of a volley have chosen and rolled.
type Answers struct {
	Defence map[int]string `json:"defence,omitempty"`
	Typed   map[int]string `json:"typed,omitempty"`
	Row     int            `json:"row,omitempty"`
}

// try plays the volley through, with the app's dice for whatever is lacking.
func (v *Volley) try(rows []int, defences map[int]string) (engine.Trial, *streams, error) {
	s := v.State()
	var steps []engine.Step
	recorder := &dice.Recorder{Source: newStreams(s, v.Rolls, rows, v.Typed), Rolled: func(dice.Roll) {}, Failed: func(dice.Request, error) {}}
	play := &engine.Play{State: s.Clone(), Dice: recorder}
	for i, who := range v.Attackers {
		step := v.Blow(play.State, who, v.Targets[i], defences[v.Targets[i]])
		if step == nil {
			continue
		}
		if err := play.Do(step); err != nil {
			return engine.Trial{}, nil, err
		}
		steps = append(steps, step)
	}
	volley, err := engine.NewVolley(steps...)
	if err != nil {
		return engine.Trial{}, nil, err
	}
	source := newStreams(s, v.Rolls, rows, v.Typed)
	trial, err := s.Try(volley, source)
	return trial, source, err
}

// Page implements Dialog.
func (v *Volley) Page() Page {
	if v.Defence == nil {
		v.Defence = map[int]string{}
	}
	if v.Typed == nil {
		v.Typed = map[int]string{}
	}
	rows := slices.Compact(slices.Sorted(slices.Values(v.Targets)))
	v.Row = max(0, min(v.Row, len(rows)-1))
	name := v.GroupName(v.Attackers[0], len(v.Attackers))
	page := Page{
		ID: "volley", Title: v.Tr.T("play.volley", name, len(v.Attackers)), Acting: v.Attackers, Targets: rows, Declared: true,
		Attacker: &Party{Who: v.Attackers[0], Group: v.Attackers}, Grid: true, Keys: v.Tr.T("play.keys.volley"),
		Accept: Control{Text: v.Tr.T("play.resolve")},
		Aim: func(who int) {
			if row := slices.Index(rows, who); row >= 0 {
				v.Row = row
			}
		},
	}
	defences, labels := v.offerDefences(&page, rows)
	trial, all, err := v.try(rows, defences)
	if v.Refuse(&page, err); err != nil {
		return page
	}
	var grid []GridRow
	for row, who := range rows {
		typed := all.of[who]
		grid = append(grid, GridRow{Who: who, Complete: typed.complete(), Mistyped: typed.bad != nil || typed.rest != ""})
		page.Parties = append(page.Parties, v.party(row, who, labels[who], typed, trial.Entry))
		if typed.wanted > 0 {
			page.Asked = append(page.Asked, typed.next)
		}
	}
	page.Question = v.question(rows[v.Row], all.of[rows[v.Row]])
	v.StepThrough(&page, grid, &v.Row, v.Keep, func() { v.Commit(trial) })
	return page
}

// offerDefences gives the page the current row's, and returns every row's choice with its name.
func (v *Volley) offerDefences(page *Page, rows []int) (chosen, labels map[int]string) {
	chosen, labels = map[int]string{}, map[int]string{}
	for row, who := range rows {
		cards := v.Defences(who)
		on := slices.IndexFunc(cards, func(c Choice) bool { return c.ID == v.Defence[who] })
		if on < 0 {
			on = max(0, slices.IndexFunc(cards, func(c Choice) bool { return c.On }))
		}
		chosen[who], labels[who] = cards[on].ID, cards[on].Text
		for i := range cards {
			card, defence := &cards[i], cards[i].ID
			card.Kind, card.ID, card.Key, card.On, card.Words = Chip, "defence."+defence, Letter(i), i == on, v.ForDefender
			card.Press = func() { v.Defence[who] = defence }
		}
		if row == v.Row {
			page.Choices = Choices{Label: v.Tr.T("play.volley.defence", v.Name(who)), Cards: cards}
		}
	}
	chips := page.Choices.Chips()
	page.Across = func(by int) { Cycle(chips, by) }
	return chosen, labels
}

func (v *Volley) party(row, who int, defence string, s *stream, e engine.Entry) Party {
	blows := 0
	for _, target := range v.Targets {
		if target == who {
			blows++
		}
	}
	p := Party{Who: who, Caption: v.Tr.T("play.volley.blows", blows, defence), Current: row == v.Row, Select: func() { v.Row = row }}
	s.partial.Last = 0 // It has no LN yet.
	for _, roll := range append(s.rolls, s.partial) {
		p.Dice = append(p.Dice, gist.Dice(roll)...)
	}
	if len(s.rolls) == 0 {
		return p
	}
	p.Verdict = v.Tr.T("play.volley.rolled", len(s.rolls), len(s.rolls)+s.wanted)
	if !v.Foresees || !s.complete() || !atTable(v.State(), who) {
		return p
	}
	for _, change := range e.HP {
		if change.Who == who {
			p.Loss += change.From - change.To
		}
	}
	p.Verdict = v.Tr.T("verdict.no_harm")
	if p.Loss > 0 {
		p.Verdict, p.Tone = v.Tr.T("play.volley.loss", p.Loss), gist.Harmful
	}
	return p
}

func (v *Volley) question(who int, s *stream) *Question {
	req := s.next
	if req.Kind == "" && len(s.rolls) > 0 {
		req = s.rolls[len(s.rolls)-1].Request
	}
	q := &Question{Request: dice.Request{Ask: dice.Ask{Who: engine.Nobody}}}
	switch {
	case req.Kind != "":
		q = v.ask(req, s.partial, s.bad)
	case s.rest == "":
		return nil
	}
	q.Typed, q.Edit, q.Full = v.Typed[who], func(text string) { v.Typed[who] = text }, s.next.Kind == ""
	if s.wanted > 1 {
		q.Text = v.Tr.T("play.volley.times", q.Text, s.wanted)
	}
	if s.rest != "" {
		q.Remark = Alert(v.Tr.T("fight.dice.spare", s.rest))
	}
	return q
}

// AimGroup lets letters and clicks choose the one target of the page's actors, or
// Nobody to spread their blows, and shows how many come at each of the targets.
func (t *Table) AimGroup(page *Page, chosen *int, targets []int) {
	t.AimBy(page, func(who int) {
		if !slices.Contains(page.Acting, who) {
			*chosen = who
		}
	})
	if targets[0] == engine.Nobody {
		page.Accept.Refusal = t.Tr.T("error.nobody_named")
		return
	}
	page.Targets = slices.Compact(slices.Sorted(slices.Values(targets)))
	for _, who := range page.Targets {
		blows := len(slices.DeleteFunc(slices.Clone(targets), func(target int) bool { return target != who }))
		page.Parties = append(page.Parties, Party{Who: who, Caption: t.Tr.T("play.volley.coming", blows)})
	}
	page.Rows = append(page.Rows, Line(Control{
		Kind: Toggle, ID: "spread", Key: "*", Text: t.Tr.T("play.spread"), On: *chosen == engine.Nobody, Press: func() { *chosen = engine.Nobody },
	}))
}
