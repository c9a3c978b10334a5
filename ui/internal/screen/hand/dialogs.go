package hand

import (
	"strconv"

	"riposte/engine/fight"
	"riposte/ui/internal/table"
)

func (h Hand) open(title string, fill func(*table.Page, *table.Numbers) fight.Step) {
	h.Open(&table.StepDialog{Table: h.Table, Title: title, Fill: fill})
}

// pickWho offers every combatant; the up and down keys go through them.
func (h Hand) pickWho(page *table.Page, who *int) table.Control {
	pick := h.PickTarget("who", h.Tr.T("fight.key.actor"), fight.Nobody, who)
	page.Down, page.Targets = func(by int) { table.Cycle(pick.Options(), by) }, []int{*who}
	h.AimBy(page, func(other int) { *who = other })
	return pick
}

// Note opens the dialog that writes in the log.
func (h Hand) Note() {
	var note fight.Note
	h.open("hand.note", func(page *table.Page, _ *table.Numbers) fight.Step {
		secret := table.Flag("secret", h.Tr.T("hand.secret"), &note.Secret)
		page.Rows = []table.Row{table.Line(table.Field("text", "", 40, &note.Text)), table.Line(secret)}
		page.Focus, page.Down, page.Keys = "text", func(int) { secret.Press() }, h.Tr.T("hand.note.keys")
		return note
	})
}

// Reopen opens the dialog that has this title, and perhaps a combatant's name, blank.
func (h Hand) Reopen(title, about string) {
	switch title {
	case table.Correction:
		index, _ := strconv.Atoi(about) // No step has the number 0.
		d := &correction{Hand: h}
		d.Wake = nil // Its fields must be there at once, however long the fight.
		if d.load(index) == nil {
			d.Wake = h.Wake
			h.Open(d)
		}
	case "ground.edit":
		h.Places()
	case "hand.note":
		h.Note()
	case "hand.check":
		h.Check()
	case "between.rest":
		h.Rest()
	case "between.counter":
		h.Count(about)
	case "hand.hp":
		h.Damage()
	case "hand.condition":
		h.Afflict()
	case "hand.spend":
		h.Spend(fight.Nobody)
	case "hand.draw":
		for _, t := range h.State().Ruleset.Game().Tables {
			if t.Title() == about {
				h.draw(t)
			}
		}
	default:
		for who := range h.State().Combatants {
			if h.Name(who) != about {
				continue
			}
			for _, c := range h.Commands(who) {
				if c.Label == h.Tr.T(title) {
					c.Run()
				}
			}
		}
	}
}
