package table

import (
	"slices"

	"riposte/engine/fight"
)

// Targets returns an alternative for each combatant whom who could aim at, with the letter that stands beside them
// in the list: first the engaged, then enemies in reach, those who are farther and how far, friends, and the down.
func (t *Table) Targets(id string, who int, chosen *int) []Control {
	s := t.State()
	var ranks [5][]Control
	var engaged []int
	if s.Has(who) {
		engaged = s.Engaged(who)
	}
	for target := range s.Combatants {
		c := &s.Combatants[target]
		if target == who || c.Left {
			continue
		}
		chip := Control{Kind: Chip, ID: id + "." + c.Name, Text: c.Name, Key: t.LetterOf(target), On: target == *chosen, Press: func() { *chosen = target }}
		rank := 1
		switch {
		case c.Down:
			rank, chip.Text = 4, c.Name+t.Tr.T("join.aside", t.Tr.T("health.down"))
		case !s.Has(who):
		case c.Side == s.Combatants[who].Side:
			rank = 3
		case slices.Contains(engaged, target):
			rank = 0
		case !t.reaches(who, target):
			rank, chip.Text = 2, c.Name+t.Tr.T("join.aside", s.PlaceOf(target)+t.Tr.T("join.list")+t.Tr.T("play.metres", s.Way(who, c.At).Metres()))
		}
		ranks[rank] = append(ranks[rank], chip)
	}
	return slices.Concat(ranks[:]...)
}

// PickTarget returns those alternatives as a Pick.
func (t *Table) PickTarget(id, label string, who int, chosen *int) Control {
	c := Control{Kind: Pick, ID: id, Label: label, Text: t.Tr.T("value.none"), Options: func() []Control { return t.Targets(id, who, chosen) }}
	if t.State().Has(*chosen) {
		c.Text, c.Key = t.Name(*chosen), t.LetterOf(*chosen)
	}
	return c
}

// NameOrNone returns a combatant's name, or "" for Nobody.
func (t *Table) NameOrNone(who int) string {
	if !t.State().Has(who) {
		return ""
	}
	return t.Name(who)
}

// AimBy lets letters and clicks in the list choose a combatant.
func (t *Table) AimBy(page *Page, aim func(who int)) {
	page.Aim = func(who int) {
		if t.State().Has(who) && !t.State().Combatants[who].Left {
			aim(who)
		}
	}
	page.Letter = func(n int) {
		chosen := page.Targets
		if len(chosen) == 0 {
			chosen = page.Acting
		}
		last := fight.Nobody
		if len(chosen) > 0 {
			last = chosen[len(chosen)-1]
		}
		page.Aim(t.lettered(n, last))
	}
}

// AimAmong lets letters, clicks and the up and down arrows choose among the combatants who have a row.
func (t *Table) AimAmong(page *Page, rows []int, current int, choose func(row int)) {
	page.Down = func(by int) { choose((current + by + len(rows)) % len(rows)) }
	page.Aim = func(who int) {
		if row := slices.Index(rows, who); row >= 0 {
			choose(row)
		}
	}
	page.Letter = func(n int) {
		for i := range rows {
			if row := (current + 1 + i) % len(rows); t.LetterOf(rows[row]) == Letter(n) {
				choose(row)
				return
			}
		}
	}
}

// Unfold returns the switch that unfolds what is seldom wanted.
func (t *Table) Unfold(unfolded *bool) *Control {
	c := Flag("rare", t.Tr.T("fight.more"), unfolded)
	if *unfolded {
		c.Text = t.Tr.T("fight.less")
	}
	return &c
}
