package ctb

import (
	"cmp"
	"slices"

	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/valid"
)

// MayUse implements fight.Board.
func (*Board) MayUse(p *fight.Play, who int) error {
	_, err := findNext(p, p.Combatants[who].Name, PhaseDeclare)
	return err
}

// TakeAction implements fight.Board: the ability is paid for now, and lands when its time is up.
func (b *Board) TakeAction(p *fight.Play, u fight.Usage) {
	f := fighterAt(p.State, u.Who)
	lasts := cmp.Or(u.Ability.Seconds, f.Base)
	p.Say(declareUse, u.Who, fight.Nobody, fight.Subject.Is(u.Ability.Name), fight.Instant.Seconds(b.Now+lasts))
	u.Pay(p)
	f.Targets = u.Targets
	Declarer{}.begin(p, f, &Action{Doing: Using, Ability: u.Ability.Name, Modifier: u.Modifier, Target: u.Targets[0], Downed: u.Waive, Waived: u.Waive}, lasts)
}

// Passes implements fight.SupportsOwnCheck.
func (*Board) Passes(p *fight.Play, u *fight.Usage) bool {
	return fighterAt(p.State, u.Who).checks(p, u.Ability.Check, u.Modifier)
}

// usageOf returns what comes of the ability that who is using if it lands now.
// It has no targets if it is lost: it passes over those who have left or are out of reach, and foes who are down.
func usageOf(s *fight.State, who int) fight.Usage {
	f := fighterAt(s, who)
	u := fight.Usage{Who: who, Ability: s.Combatants[who].Ability(f.Action.Ability), Modifier: f.Action.Modifier, Later: true}
	if u.Ability == nil {
		return u
	}
	reachesDown := f.Action.Downed || u.Ability.Aims() != sheet.AtFoe
	u.Targets = slices.DeleteFunc(slices.Clone(f.Targets), func(target int) bool {
		c := &s.Combatants[target]
		return c.Left || c.Down && !reachesDown || !f.Action.Waived && !s.Reaches(who, target, u.Ability.Reach())
	})
	return u
}

// usage adds the landing's BMC to the check.
func (l *Land) usage(s *fight.State, f fighter) (fight.Usage, error) {
	u := usageOf(s, f.who)
	u.Modifier += l.BMC
	return u, valid.Scores(l.BMC)
}

func (l *Land) landUse(p *fight.Play, f fighter) error {
	u, err := l.usage(p.State, f)
	if err != nil {
		return err
	}
	f.markLanded(p)
	u.Announce(p)
	u.Resolve(p)
	return nil
}

// useLands reports whether f is using an ability that has someone left to reach.
func (f fighter) useLands(s *fight.State) bool {
	return f.Action.Doing == Using && len(usageOf(s, f.who).Targets) > 0
}
