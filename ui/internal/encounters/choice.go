package encounters

import (
	"maps"
	"slices"

	"riposte/assets/locale"
	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/sheet"
)

// choice is what has been picked so far.
type choice struct {
	// roster is the campaign's until someone is improvised, and then a copy that has them too.
	roster     *campaign.Roster
	improvised []string
	picks      picks
	together   campaign.Together
	// fight is the one to join, if any, and present holds those who are in it or in the encounter.
	fight   *fight.Fight
	present map[string]bool
}

var errNobody = problem.New("encounters.nobody")

// most is how many of a character may be picked: a PC is never doubled.
func (c *choice) most(who campaign.Character) int {
	switch {
	case !who.IsPC():
		return fight.MaxCombatants + 1 // One too many, so that the limit is named.
	case c.present[who.ID]:
		return 0
	}
	return 1
}

func (c *choice) allows(read []reading) error {
	for _, one := range read {
		if one.IsPC() && one.count > c.most(one.Character) {
			return problem.New("encounters.one_of_each", one.Sheet.Name)
		}
	}
	return nil
}

func (c *choice) add(who campaign.Character, more int) {
	c.picks = c.picks.plus(who.ID, min(more, c.most(who)-c.picks.count(who.ID)))
}

// take adds all that a line says, or nothing.
func (c *choice) take(read []reading) error {
	if err := c.allows(read); err != nil {
		return err
	}
	next := *c
	for _, one := range read {
		if one.isNew() {
			if next.roster == c.roster {
				next.roster = c.roster.Clone()
			}
			id, err := putWorth(next.roster, one.Character, one.reward)
			if err != nil {
				return err
			}
			one.ID, next.improvised = id, append(next.improvised, id)
		}
		next.add(one.Character, one.count)
	}
	*c = next
	return nil
}

func (c *choice) muster() ([]sheet.Sheet, error) {
	if len(c.picks) == 0 {
		return nil, errNobody
	}
	return c.roster.MusterWith(c.picks, c.together, c.fight)
}

// keep puts the improvised who are still picked on a roster, as templates.
func (c *choice) keep(r *campaign.Roster) error {
	for _, id := range c.improvised {
		if c.picks.count(id) == 0 {
			continue
		}
		template, _ := c.roster.Get(id)
		if _, err := putWorth(r, template, c.roster.Reward(id)); err != nil {
			return err
		}
	}
	return nil
}

func putWorth(r *campaign.Roster, c campaign.Character, reward campaign.Reward) (id string, err error) {
	if id, err = r.Put(c); err != nil || reward.Empty() {
		return id, err
	}
	return id, r.SetReward(id, reward)
}

// withWord returns the GM's words on who acts together, with one more.
func withWord(words campaign.Together, id string, together bool) campaign.Together {
	all := campaign.Together{}
	maps.Copy(all, words)
	all[id] = together
	return all
}

// picks is so many of each character, in the order that they were picked.
type picks []campaign.Pick

func each(ids []string) (p picks) {
	for _, id := range ids {
		p = append(p, campaign.Pick{ID: id, Count: 1})
	}
	return p
}

func (p picks) count(id string) int {
	for _, pick := range p {
		if pick.ID == id {
			return pick.Count
		}
	}
	return 0
}

// plus returns the picks with more of a character, or fewer.
func (p picks) plus(id string, more int) picks {
	p = slices.Clone(p)
	i := slices.IndexFunc(p, func(pick campaign.Pick) bool { return pick.ID == id })
	if i < 0 {
		i, p = len(p), append(p, campaign.Pick{ID: id})
	}
	p[i].Count += more
	return slices.DeleteFunc(p, func(pick campaign.Pick) bool { return pick.Count <= 0 })
}

// present leaves out those who are in the bin.
func (p picks) present(r *campaign.Roster) picks {
	return slices.DeleteFunc(slices.Clone(p), func(pick campaign.Pick) bool {
		c, ok := r.Get(pick.ID)
		return !ok || c.InBin
	})
}

// No line has room for more names.
const namedAtEachEnd = 10

// describe gives "7 in all: Aya, Bandit ×6".
func (p picks) describe(printer *locale.Printer, r *campaign.Roster) string {
	total := 0
	for _, pick := range p {
		total += pick.Count
	}
	if total == 0 {
		return printer.T("encounters.nobody")
	}
	return printer.T("encounters.total", total, p.list(printer, r))
}

func (p picks) list(printer *locale.Printer, r *campaign.Roster) string {
	var names []string
	for i, pick := range p {
		if i < namedAtEachEnd || i >= len(p)-namedAtEachEnd {
			c, _ := r.Get(pick.ID)
			names = append(names, times(printer, c.Sheet.Name, pick.Count))
		} else if i == namedAtEachEnd {
			names = append(names, "…")
		}
	}
	return printer.JoinList(names)
}

func times(printer *locale.Printer, name string, count int) string {
	if count == 1 {
		return name
	}
	return printer.T("encounters.times", name, count)
}
