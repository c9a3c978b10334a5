package byhand

import (
	"slices"
	"strconv"
	"strings"

	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/ui/internal/table"
)

// Party is the dialog of an interlude while no other is open. Whoever is chosen on it is whom the next thing is done to.
type Party struct {
	GM
	// Shop opens the shop for a combatant or for Nobody, and Show is the button that shows the players something.
	Shop func(who int)
	Show func() (label string, run func())
	// Offer puts the ways to a fight on the page, and the foes and the loot of what a table has just given.
	Offer func(page *table.Page, drawn string)

	chosen selection
}

// Page implements table.Dialog.
func (d *Party) Page() table.Page {
	page := table.Page{ID: "party", Title: d.Tr.T("between.title"), Bar: d.Actions(), Keys: d.Tr.T("between.keys")}
	d.chosen.offer(d.GM, &page, true)
	if len(d.chosen.who) > 0 {
		page.Back = func() { d.taken() }
	}
	if d.HasChecks() {
		page.OnDigit, page.Keys = page.Bar[0].Press, d.Tr.T("between.keys.check")
	}
	title, drawn := d.drawn()
	if page.Recalls = drawn == ""; !page.Recalls {
		page.Title, page.Rows = title, []table.Row{table.Say(table.Strong, drawn)}
	}
	d.Offer(&page, drawn)
	return page
}

// drawn returns what the latest step has read from tables, if anything, and the first one's name and roll.
func (d *Party) drawn() (title, text string) {
	var texts []string
	for _, e := range d.Fight.Log()[d.LatestIndex()].Events {
		if !e.Is(fight.DrawnEvent) {
			continue
		}
		if title == "" {
			title = d.Tr.T("join.label", e.Text(fight.TableName), e.Text(fight.Amount))
		}
		if e.Text(fight.Wording) != "" {
			texts = append(texts, e.Text(fight.Wording))
		}
	}
	return title, d.Tr.JoinList(texts)
}

// taken returns those who are chosen, who then no longer are.
func (d *Party) taken() (chosen []int) {
	chosen, d.chosen = d.chosen.who, selection{}
	return chosen
}

// Actions lists what the party can do. Each keeps its key whatever a table does without.
func (d *Party) Actions() (actions []table.Control) {
	key := 1
	add := func(id string, offered bool, run func(chosen []int)) {
		if key++; offered {
			actions = append(actions, table.Action(id, "F"+strconv.Itoa(key), d.Tr.T(id), func() { run(d.taken()) }))
		}
	}
	add("between.check", d.HasChecks(), func(chosen []int) { d.Check(chosen...) })
	add("between.hp", true, func(chosen []int) { d.changeHP(chosen, damage) })
	add("between.condition", true, func(chosen []int) { d.Afflict(chosen...) })
	add("between.use", len(d.uses(nil)) > 0, func(chosen []int) { d.choose("between.use", d.uses(chosen)) })
	add("between.rest", true, func(chosen []int) { d.Rest(chosen...) })
	add("between.shop", true, func(chosen []int) { d.Shop(append(chosen, fight.Nobody)[0]) })
	add("between.table", len(d.tableCommands()) > 0, func(chosen []int) { d.choose("hand.draw", d.tableCommands(chosen...)) })
	label, show := d.Show()
	return append(actions, table.Action("between.show", "F"+strconv.Itoa(key+1), strings.TrimSuffix(label, "…"), show))
}

// uses lists the abilities that need no foe, of some or else of all.
func (gm GM) uses(users []int) (commands []table.Command) {
	for who := range gm.State().Combatants {
		c := &gm.State().Combatants[who]
		if !c.Stands() || len(users) > 0 && !slices.Contains(users, who) {
			continue
		}
		for i := range c.Abilities {
			a, stock := &c.Abilities[i], ""
			if r := c.Resource(a.Uses); r != nil {
				stock = gm.Tr.Stock(*r)
			}
			if a.Aims() != sheet.AtFoe && c.CanPay(a.Uses, a.Price()) {
				commands = append(commands, table.Command{Label: gm.Tr.T("join.label", c.Name, gm.AbilityLabel(a)), Note: stock, Run: func() { gm.Use(who, a) }})
			}
		}
	}
	return commands
}
