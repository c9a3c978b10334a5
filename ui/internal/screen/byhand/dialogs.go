package byhand

import (
	"strconv"

	"riposte/engine/fight"
	"riposte/ui/internal/table"
)

func (gm GM) open(title string, fill func(*table.Page, *table.Numbers) fight.Step) {
	gm.Open(&table.StepDialog{Table: gm.Table, Title: title, Fill: fill})
}

// pickWho offers every combatant; the up and down keys go through them.
func (gm GM) pickWho(page *table.Page, who *int) table.Control {
	pick := gm.PickTarget("who", gm.Tr.T("fight.key.actor"), fight.Nobody, who)
	page.Down, page.Targets = func(by int) { table.Cycle(pick.Options(), by) }, []int{*who}
	gm.AimBy(page, func(other int) { *who = other })
	return pick
}

// Note opens the dialog that writes in the log.
func (gm GM) Note() {
	var note fight.Note
	gm.open("hand.note", func(page *table.Page, _ *table.Numbers) fight.Step {
		secret := table.Flag("secret", gm.Tr.T("hand.secret"), &note.Secret)
		page.Rows = []table.Row{table.Line(table.Field("text", "", 40, &note.Text)), table.Line(secret)}
		page.Focus, page.Down, page.Keys = "text", func(int) { secret.Press() }, gm.Tr.T("hand.note.keys")
		return note
	})
}

// Reopen opens the dialog that has this title, and perhaps a combatant's name, blank.
func (gm GM) Reopen(title, about string) {
	switch title {
	case table.Correction:
		index, _ := strconv.Atoi(about) // No step has the number 0.
		d := &correction{GM: gm}
		d.Wake = nil // Its fields must be there at once, however long the fight.
		if d.load(index) == nil {
			d.Wake = gm.Wake
			gm.Open(d)
		}
	case "ground.edit":
		gm.Places()
	case "hand.note":
		gm.Note()
	case "hand.check":
		gm.Check()
	case "between.rest":
		gm.Rest()
	case "between.counter":
		gm.Count(about)
	case "hand.hp":
		gm.Damage()
	case "hand.condition":
		gm.Afflict()
	case "hand.spend":
		gm.Spend(fight.Nobody)
	case "hand.draw":
		for _, t := range gm.State().Ruleset.Game().Tables {
			if t.Title() == about {
				gm.draw(t)
			}
		}
	default:
		for who := range gm.State().Combatants {
			if gm.Name(who) != about {
				continue
			}
			for _, c := range gm.Commands(who) {
				if c.Label == gm.Tr.T(title) {
					c.Run()
				}
			}
		}
	}
}
