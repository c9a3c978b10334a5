package dcrs

import (
	"slices"

	"riposte/engine/fight"
	"riposte/engine/systems/dcrs"
	"riposte/ui/internal/table"
)

// warnings tells the player what would count against the action, while it can still be declared again.
func (d *action) warnings() (rows []table.Row) {
	s := d.State()
	c := &s.Combatants[d.who]
	warn := func(key string, args ...any) { rows = append(rows, table.Say(table.Warning, d.Tr.T(key, args...))) }
	st, target := dcrs.StatusOf(c), d.Answers[0].Target
	step, err := d.undefended()
	if err != nil || d.State().Allows(step) != nil {
		return nil
	}
	if st.Penalty > 0 && d.counts(step, "dcrs.penalty") {
		warn("play.dcrs.warn.penalty", c.Name, st.Penalty)
	}
	if st.Sustains && !d.counts(step, "dcrs.carried") && st.Carried > 0 {
		warn("play.dcrs.warn.loses_feint", st.Carried, d.Name(st.CarriedAt))
	}
	if d.Mode == other || d.Mode == pass || !s.Has(target) {
		return rows
	}
	switch t := &s.Combatants[target]; {
	case t.Down:
		warn("play.warn.down", t.Name)
	case t.Side == c.Side:
		warn("play.warn.ally", t.Name)
	case d.Mode == feint && dcrs.StatusOf(t).Penalty > 0:
		warn("play.dcrs.warn.no_stacking", t.Name, dcrs.StatusOf(t).Penalty)
	}
	return rows
}

// counts asks the rules, with dice that are never shown, whether a term would
// enter one of the actor's sums. So a warning holds under every ruling.
func (d *action) counts(step fight.Step, term string) bool {
	for _, detail := range new(table.Rolls).Try(d.State(), step, table.Every).Trial.Entry.Details {
		if sum := detail.Sum; sum != nil && sum.Who == d.who && slices.ContainsFunc(sum.Terms, func(t fight.Term) bool { return t.Label == term }) {
			return true
		}
	}
	return false
}
