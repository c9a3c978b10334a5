// Package custom holds the fight screen's dialogs for any other game.
package custom

import (
	"slices"
	"strconv"
	"strings"

	"riposte/engine/fight"
	"riposte/engine/systems/custom"
	"riposte/engine/turns"
	"riposte/engine/valid"
	"riposte/ui/internal/systems/order"
	"riposte/ui/internal/table"
)

// System implements table.System.
type System struct{ table.Defaults }

// Dialog implements table.System.
func (System) Dialog(t *table.Table) table.Dialog {
	if cue := t.State().Next(); cue.Phase == turns.PhaseAct {
		return newGo(t, cue.Who)
	}
	return order.Initiative(t, custom.Initiative{}, &table.Totals{
		Why: custom.WhyInitiative, Takes: func(who int) bool { return t.State().Combatants[who].Stands() },
		// With no formula, the table has its own way.
		Wanted: strings.TrimSpace(string(t.State().Ruleset.Game().Game.Initiative)) == "",
		Step: func(totals map[int]int) fight.Step {
			step := custom.Initiative{Values: map[string]int{}}
			for who, total := range totals {
				step.Values[t.Name(who)] = total
			}
			return step
		},
	})
}

// Lineup implements table.System.
func (System) Lineup(t *table.Table) table.Lineup {
	return order.Lineup(t, func(place turns.Place, _ bool) string {
		if place.Unrolled {
			return ""
		}
		return strconv.Itoa(place.Total)
	})
}

// OnlyMovesOn implements table.System.
func (System) OnlyMovesOn(e fight.Entry) bool {
	triggered := slices.ContainsFunc(e.Events, func(event fight.Event) bool { return event.Trigger != nil })
	return len(e.HP) == 0 && !triggered && len(e.Events) > 0 && (e.Events[0].Is(custom.DoneEvent) || e.Events[0].Is(custom.HandsOverEvent))
}

// Revisable implements table.System.
func (System) Revisable(before *fight.State, step fight.Step) []table.StepKey {
	switch s := step.(type) {
	case *custom.Attack:
		keys := []table.StepKey{
			{Name: "target", Values: before.Names()},
			{Name: "weapon", Values: weaponNames(&before.Combatants[before.Index(s.Actor)])},
			{Name: adjustment(before)},
			{Name: "keep", Values: valid.Strings(keeps), Set: "play.custom.keep"},
			{Name: "scale", Values: valid.Strings(scales), Set: "play.custom.scale"},
			table.VerdictKey("overrule.hit"), {Name: "overrule.damage"},
		}
		return append(keys, defenceKey(before)...)
	case *fight.Move:
		return []table.StepKey{table.PlaceKey(before)}
	case *custom.Temp:
		return []table.StepKey{{Name: "amount"}}
	}
	return nil
}

func defenceKey(s *fight.State) []table.StepKey {
	key := table.StepKey{Name: "defence", Labels: map[string]string{}}
	for _, defence := range s.Ruleset.Game().Game.Attack.Defences {
		key.Values, key.Labels[defence.Key] = append(key.Values, defence.Key), defence.Title()
		key.Labels[""] = key.Labels[key.Values[0]]
	}
	if len(key.Values) < 2 {
		return nil
	}
	return []table.StepKey{key}
}

func attacks(s *fight.State) bool { return s.Ruleset.Game().Game.Attack != nil }

// Arms implements table.System.
func (System) Arms(s *fight.State, who int) (arms []table.Arm) {
	c := &s.Combatants[who]
	for _, w := range custom.StatsOf(&c.Sheet).Weapons {
		if w.PaidBy(&c.Profile) {
			arms = append(arms, table.Arm{Name: w.Name, Reach: w.Reach()})
		}
	}
	return table.Preferring(arms, custom.StatusOf(c).LastWeapon)
}

func weaponNames(c *fight.Combatant) (names []string) {
	for _, w := range custom.StatsOf(&c.Sheet).Weapons {
		names = append(names, w.Name)
	}
	return names
}
