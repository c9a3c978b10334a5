package fight

import (
	"riposte/engine/effect"
	"riposte/engine/game"
	"riposte/engine/problem"
	"riposte/engine/sheet"
)

// ValueOf returns the value of a listed condition, or 0 if they do not bear it.
func (s *Standing) ValueOf(key string) int {
	for i := range s.Conditions {
		if s.Conditions[i].Name == key {
			return s.Conditions[i].Value
		}
	}
	return 0
}

// listed returns the game's definition of the condition, or nil.
func (c *Condition) listed(rules *game.Rules) *game.Listed {
	if c.Value == 0 {
		return nil
	}
	return rules.Listed(c.Name)
}

// relist makes a combatant's conditions what the game says: those that it lists do as it says, and the rest have no value.
func (p *Play) relist(c *Combatant) {
	for i := range c.Conditions {
		k := &c.Conditions[i]
		if l := p.Ruleset.Game().Listed(k.Name); l != nil {
			k.Condition = p.borne(l, max(k.Value, 1))
		} else {
			k.Value = 0
		}
	}
	if len(c.Lasting) > 0 {
		c.noteLasting()
	}
}

// Skipping says why a combatant can neither attack, feint nor use anything, if a condition says so.
func (s *State) Skipping(who int) error {
	if l := s.skipper(who); l != nil {
		return problem.New("effects.skips", s.Combatants[who].Name, l.Title())
	}
	return nil
}

// Skips reports whether Skipping would fail.
func (s *State) Skips(who int) bool {
	return len(s.Combatants[who].Conditions) > 0 && s.skipper(who) != nil
}

func (s *State) skipper(who int) *game.Listed {
	c := &s.Combatants[who]
	for i := range c.Conditions {
		if l := c.Conditions[i].listed(s.Ruleset.Game()); l != nil && l.Skips {
			return l
		}
	}
	return nil
}

// Keeping says which of two rolls counts in an attack, given its weapon's fields and what the step asks for. A better and a worse cancel out.
func (s *State) Keeping(actor, target int, afar bool, asked effect.Keep) effect.Keep {
	better, worse := asked == effect.Better, asked == effect.Worse
	for _, who := range [...]int{actor, target} {
		for i := range s.Combatants[who].Conditions {
			l := s.Combatants[who].Conditions[i].listed(s.Ruleset.Game())
			if l == nil {
				continue
			}
			keep := l.Against
			if who == actor {
				keep = l.Own
			} else if l.Afar != "" && afar {
				keep = l.Afar
			}
			better, worse = better || keep == effect.Better, worse || keep == effect.Worse
		}
	}
	switch {
	case better == worse:
		return ""
	case better:
		return effect.Better
	}
	return effect.Worse
}

// Values gives a combatant's numbers of the game and listed conditions by their keys, for a Board's Report.
func (s *State) Values(who int) map[string]int {
	c, values := &s.Combatants[who], map[string]int{}
	for _, value := range c.Fields {
		if value.Kind == sheet.NumberKind {
			values[value.Key] = value.Number
		}
	}
	for _, l := range s.Ruleset.Game().Conditions {
		values[l.Key] = c.ValueOf(l.Key)
	}
	return values
}
