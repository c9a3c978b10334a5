package store

import (
	"riposte/engine/campaign"
	"riposte/engine/problem"
)

// fightsByIdentity lists the fights' numbers. Two courses of one fight share an identity.
func (f folder) fightsByIdentity() map[string][]int {
	all := map[string][]int{}
	numbers, _ := f.fightNumbers() // Listing the fights reports it.
	for _, n := range numbers {
		identity := f.openingOf(journalFile(n)).identity()
		all[identity] = append(all[identity], n)
	}
	return all
}

// nextNumber returns the first number after all fights, or all interludes, that no ending holds.
func (c *Campaign) nextNumber(interlude bool) (int, error) {
	numbers, err := c.fightNumbers()
	if err != nil {
		return 0, err
	}
	first := 1
	if interlude {
		first = firstInterlude
	}
	next := first
	for _, n := range numbers {
		if IsInterlude(n) == interlude {
			next = n + 1
		}
	}
	for c.ended(next) {
		next++
	}
	if next-first >= maxFights {
		return 0, problem.New("storage.too_many_fights", maxFights)
	}
	return next, nil
}

// numberFor numbers a fight from elsewhere. Its ending may be waiting for it.
func (c *Campaign) numberFor(first opening) (int, error) {
	for _, e := range c.roster.Endings() {
		if e.Began == first.identity() && !c.hasFight(e.Fight) {
			return e.Fight, nil
		}
	}
	return c.nextNumber(first.Interlude)
}

// matchEndings takes each ending off a fight that has only its number. It goes
// to its own fight, or waits under a free number until that is adopted.
func (c *Campaign) matchEndings() {
	astray, taken := c.strayEndings()
	if c.endingsMoved = len(astray) > 0; !c.endingsMoved {
		return
	}
	fights := c.fightsByIdentity()
	free, _ := c.nextNumber(false) // Failing that, any number that no fight has will do.
	moved := map[int]campaign.Ending{}
	for _, e := range astray {
		for free == 0 || taken[free] || c.hasFight(free) {
			free++
		}
		from := e.Fight
		e.Fight = free
		for _, n := range fights[e.Began] {
			if !taken[n] {
				e.Fight = n
				break
			}
		}
		moved[from], taken[e.Fight] = e, true
	}
	c.roster.ReplaceEndings(moved)
}

// strayEndings lists the endings that are another fight's, and the numbers of the rest.
func (c *Campaign) strayEndings() (astray []campaign.Ending, taken map[int]bool) {
	taken = map[int]bool{}
	for _, e := range c.roster.Endings() {
		if own := c.openingOf(journalFile(e.Fight)).identity(); own == "" || e.Began == "" || own == e.Began {
			taken[e.Fight] = true
		} else {
			astray = append(astray, e)
		}
	}
	return astray, taken
}
