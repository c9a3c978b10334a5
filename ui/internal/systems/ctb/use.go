package ctb

import (
	"slices"

	"riposte/engine/sheet"
	"riposte/engine/systems/ctb"
	"riposte/ui/internal/table"
)

// abilities offers a combatant's: one that takes time is declared, and a free one is used there and then.
func (d *grid) abilities(in *intent) []table.Control {
	chosen := ""
	if in.doing == ctb.Using {
		chosen = in.code
	}
	return d.AbilityChips(in.who, chosen, func(a *sheet.Ability) {
		if a.Free {
			d.Use(in.who, a)
		} else {
			in.move, in.using = move{ctb.Using, a.Name}, d.NewUsing(in.who, a)
		}
	})
}

func (d *grid) aimAbility(page *table.Page, in *intent) {
	all := d.AimUse(page, in.who, in.using, func(next *table.Using) { in.using = next })
	page.Rows[1].Controls = append(page.Rows[1].Controls, all...)
	page.Title = d.Tr.T("play.uses", d.Name(in.who), in.code)
	if names := in.using.Step(d.Table, in.who).Targets; len(names) > 0 {
		page.Title += " → " + d.Tr.JoinList(names[:min(len(names), 12)])
	}
}

// showUse is the page of an ability whose time is up.
func (d *landing) showUse(page *table.Page, attempt table.Attempt) {
	s := d.State()
	targets := slices.DeleteFunc(slices.Clone(ctb.StatusOf(&s.Combatants[d.who]).Targets), func(who int) bool { return s.Combatants[who].Left })
	page.Targets = targets
	d.ShowUse(page, d.who, &table.Using{Ability: d.action().Ability, Targets: targets}, attempt)
}
