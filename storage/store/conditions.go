package store

import (
	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/storage/disk"
	"riposte/storage/upgrade"
)

// Conditions lists those to pick from.
func (c *Campaign) Conditions(words fight.Words) []fight.Afflict {
	return campaign.Conditions(c.Ruleset().Game(), words)
}

// ListCondition adds one to those to pick from, which the campaign's game then holds.
func (c *Campaign) ListCondition(words fight.Words, condition fight.Afflict) error {
	var usual []fight.Afflict
	if len(c.Ruleset().Game().Conditions) == 0 {
		usual = campaign.UsualConditions(words)
	}
	return c.SetRulings(c.listing(append(usual, condition)))
}

func (c *Campaign) listing(conditions []fight.Afflict) fight.Rulings {
	rules, rulings := c.Ruleset().Game(), c.Rulings()
	rulings.Game = campaign.WithConditions(rules.System, rules.Game, conditions...).JSON()
	return rulings
}

// takeConditions puts the list that an older roster held into the game. Doing so twice changes nothing more.
func (c *Campaign) takeConditions() error {
	if len(c.moving) == 0 {
		return nil
	}
	h := c.head
	h.Rulings = c.listing(c.moving)
	return c.useHead(h)
}

// saveConditions comes before any write of the roster, which no longer has them.
func (c *Campaign) saveConditions() error {
	if len(c.moving) == 0 {
		return nil
	}
	err := c.saveEncoded(&c.headDoc, c.head)
	if err == nil {
		c.moving = nil
	}
	return err
}

// parseOwnRoster is for the roster that is, or becomes, the campaign's own.
func (c *Campaign) parseOwnRoster(content disk.Content, stories func() []byte) (*campaign.Roster, error) {
	if conditions := upgrade.Conditions(content); conditions != nil {
		c.moving = conditions
	}
	if err := c.takeConditions(); err != nil {
		return nil, err
	}
	return c.parseRosterWith(content, stories)
}
