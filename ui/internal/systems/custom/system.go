// Package custom holds the fight screen's dialogs for any other game.
package custom

import (
	"slices"
	"strconv"

	"riposte/engine"
	"riposte/engine/systems/custom"
	"riposte/engine/turns"
	"riposte/ui/internal/table"
)

// System implements table.System.
type System struct{ table.Defaults }

// Dialog implements table.System.
func (System) Dialog(t *table.Table) table.Dialog {
	if cue := t.State().Next(); cue.Phase == turns.PhaseAct {
		return newGo(t, cue.Who)
	}
	return initiative(t)
}

// Lineup implements table.System.
func (System) Lineup(t *table.Table) table.Lineup {
	s := t.State()
	lineup := table.Lineup{Places: make([]table.Place, len(s.Combatants)), Then: engine.Nobody}
	cue := s.Next()
	if cue.Phase != turns.PhaseAct {
		return lineup
	}
	for _, rank := range turns.OrderOf(s).Places {
		place := table.Place{Spent: custom.StatusOf(&s.Combatants[rank.Who]).WentIn == s.Turn}
		if !rank.Unrolled {
			place.Note = strconv.Itoa(rank.Total)
		}
		lineup.Places[rank.Who] = place
	}
	waiting, together := yetToGo(s), t.Folded(cue.Who)
	if i := slices.IndexFunc(waiting, func(who int) bool { return !slices.Contains(together, who) }); i >= 0 {
		lineup.Then = waiting[i]
	}
	return lineup
}

// OnlyMovesOn implements table.System.
func (System) OnlyMovesOn(e engine.Entry) bool {
	return len(e.HP) == 0 && len(e.Events) > 0 && (e.Events[0].Is(custom.DoneEvent) || e.Events[0].Is(custom.HandsOverEvent))
}

// Revisable implements table.System.
func (System) Revisable(before *engine.State, step engine.Step) []table.StepKey {
	switch s := step.(type) {
	case *custom.Attack:
		return []table.StepKey{
			{Name: "target", Values: before.Names()},
			{Name: "weapon", Values: weaponNames(&before.Combatants[before.Index(s.Actor)])},
			{Name: adjustment(before)},
			{Name: "keep", Values: engine.Strings(keeps), Set: "play.custom.keep"},
			{Name: "scale", Values: engine.Strings(scales), Set: "play.custom.scale"},
			{Name: "overrule.hit", Values: []string{"", "true", "false"}, Set: "fight.verdict"}, {Name: "overrule.damage"},
		}
	case *custom.Temp:
		return []table.StepKey{{Name: "amount"}}
	}
	return nil
}

func attacks(s *engine.State) bool { return custom.GameOf(s.Ruleset).Attack != nil }

func weaponNames(c *engine.Combatant) (names []string) {
	for _, w := range custom.StatsOf(&c.Sheet).Weapons {
		names = append(names, w.Name)
	}
	return names
}
