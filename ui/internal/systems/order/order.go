// Package order holds the dialogs and the list of any system whose combatants go in the order of an initiative.
package order

import (
	"slices"

	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/turns"
	"riposte/ui/internal/table"
)

// Initiative returns the dialog that opens a turn. Totals may be nil.
func Initiative(t *table.Table, step fight.Step, totals *table.Totals) *table.RollCall {
	return &table.RollCall{
		Table: t, ID: "initiative", Title: func() string { return t.Tr.T("play.initiative", t.State().Turn+1) },
		Label: "play.roll_initiative", Step: step, Totals: totals, Drafted: true,
	}
}

// Lineup says where each combatant stands, with the system's note on their place.
func Lineup(t *table.Table, note func(place turns.Place, tied bool) string) table.Lineup {
	s := t.State()
	lineup := table.Lineup{Places: make([]table.Place, len(s.Combatants)), Then: fight.Nobody}
	cue := s.Next()
	if cue.Phase != turns.PhaseAct {
		return lineup
	}
	inTie, acting := map[int]int{}, t.Folded(cue.Who)
	for _, place := range turns.OrderOf(s).Places {
		inTie[place.Tie]++
	}
	for _, place := range turns.OrderOf(s).Places {
		waits, tied := turns.Waits(s, place.Who), place.Tie != 0 && inTie[place.Tie] > max(1, len(t.Group(place.Who)))
		lineup.Places[place.Who] = table.Place{Note: note(place, tied), Spent: !waits && s.Combatants[place.Who].Stands(), Tie: place.Tie}
		if waits && lineup.Then == fight.Nobody && place.Who != cue.Who && !slices.Contains(acting, place.Who) {
			lineup.Then = place.Who
		}
	}
	return lineup
}

// Commands lists those that change the order, for a combatant or for Nobody. A
// system that takes a total in place of an initiative roll names that roll in why.
func Commands(t *table.Table, who int, why string) (commands []table.Command) {
	s := t.State()
	add := func(key string, run func()) { commands = append(commands, table.Command{Label: t.Tr.T(key), Run: run}) }
	if who == fight.Nobody {
		for _, side := range []sheet.Side{sheet.NPC, sheet.PC} {
			step := turns.SitOut{Side: side}
			commands = append(commands, table.Command{Label: t.Tr.T("play.sit_out." + string(side)), Run: func() { t.Do(step) }, Refusal: t.Tr.Error(s.Allows(step))})
		}
		return commands
	}
	board := s.Board.(turns.Board)
	if !s.Combatants[who].Stands() || turns.InTurn(s) != nil {
		return nil
	}
	if slices.Contains(board.Movable(s), who) {
		add("play.reorder", func() { t.Open(reorder(t, who)) })
	}
	if board.MayRollIn(s, who) == nil {
		key := "play.roll_in"
		if turns.GoOf(&s.Combatants[who]).Placed {
			key = "play.roll_again"
		}
		add(key, func() { t.Open(rollIn(t, who, why)) })
	}
	return commands
}

func rollIn(t *table.Table, who int, why string) table.Dialog {
	step := turns.RollIn{Actor: t.Name(who)}
	d := &table.RollCall{Table: t, ID: "roll_in", Title: func() string { return step.Actor }, Label: "play.roll_initiative", Step: step}
	if why != "" {
		d.Totals = &table.Totals{Why: why, Takes: func(other int) bool { return other == who }, Wanted: true, Step: func(totals map[int]int) fight.Step {
			if total, called := totals[who]; called {
				return turns.RollIn{Actor: step.Actor, Value: &total}
			}
			return step
		}}
	}
	return d
}

// reorder moves a combatant, or their folded group, before another or to the end.
func reorder(t *table.Table, who int) table.Dialog {
	before := fight.Nobody
	fill := func(page *table.Page, _ *table.Numbers) fight.Step {
		var chips []table.Control
		for _, other := range append(t.State().Board.(turns.Board).Movable(t.State()), fight.Nobody) {
			text := t.Tr.T("play.last")
			if other == who {
				continue
			} else if other != fight.Nobody {
				text = t.Tr.T("play.before", t.Name(other))
			}
			chips = append(chips, table.Control{
				Kind: table.Chip, ID: "before." + t.NameOrNone(other), Key: t.LetterOf(other), Text: text, On: before == other, Press: func() { before = other },
			})
		}
		page.Rows = []table.Row{table.Line(chips...)}
		page.Across = func(by int) { table.Cycle(chips, by) }
		t.AimBy(page, func(other int) { before = other })
		return turns.Reorder{Actor: t.Name(who), Before: t.NameOrNone(before), Group: t.Folded(who) != nil}
	}
	return &table.StepDialog{Table: t, Title: "play.reorder", About: t.Name(who), Fill: fill}
}
