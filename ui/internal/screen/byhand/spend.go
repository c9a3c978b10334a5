package byhand

import (
	"cmp"

	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/ui/internal/table"
)

// Spend opens the dialog that changes a resource: of a combatant, or for Nobody of the first who has any.
func (gm GM) Spend(who int) {
	s := gm.State()
	who = gm.current(who)
	for i := 0; i < len(s.Combatants) && (!s.Has(who) || len(s.Combatants[who].Resources) == 0); i++ {
		if len(s.Combatants[i].Resources) > 0 && !s.Combatants[i].Left {
			who = i
		}
	}
	resource, amount, regains := "", "", false
	gm.open("hand.spend", func(page *table.Page, n *table.Numbers) fight.Step {
		pick := gm.pickWho(page, &who)
		var chips []table.Control
		if gm.State().Has(who) {
			c := &gm.State().Combatants[who]
			if len(c.Resources) > 0 && c.Resource(resource) == nil {
				resource = c.Resources[0].Name
			}
			for _, r := range c.Resources {
				chips = append(chips, table.Control{Kind: table.Chip, ID: "resource." + r.Name, Text: gm.Tr.Stock(r), On: r.Name == resource, Press: func() { resource = r.Name }})
			}
		}
		if chips == nil {
			n.Err = problem.New("hand.no_resources")
		}
		field, back := table.Number("amount", gm.Tr.T("hand.spend.amount"), &amount), table.Flag("regain", gm.Tr.T("hand.regain"), &regains)
		field.Hint, back.Key = "1", "+"
		page.Rows = []table.Row{table.Line(pick), table.Line(chips...), table.Line(field, back)}
		page.Digits, page.Across, page.Keys = "amount", func(by int) { table.Cycle(chips, by) }, gm.Tr.T("hand.spend.keys")
		step := fight.Spend{Actor: gm.NameOrNone(who), Resource: resource, Amount: n.Whole(field.Label, cmp.Or(amount, "1"))}
		if regains {
			step.Amount = -step.Amount
		}
		return step
	})
}

// effects lists what a combatant's resources and abilities allow.
func (gm GM) effects(who int) (commands []table.Command) {
	c := &gm.State().Combatants[who]
	if len(c.Resources) > 0 {
		commands = append(commands, table.Command{Label: gm.Tr.T("hand.spend"), Run: func() { gm.Spend(who) }})
	}
	for i := range c.Abilities {
		if a := &c.Abilities[i]; gm.MayUse(who, a) {
			commands = append(commands, table.Command{Label: gm.Tr.T("hand.use", gm.AbilityLabel(a)), Run: func() { gm.Use(who, a) }})
		}
	}
	return commands
}
