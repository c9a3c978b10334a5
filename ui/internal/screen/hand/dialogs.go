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

// Check opens the dialog for a check outside any action.
func (h Hand) Check(who int) {
	who = h.current(who)
	checks := h.System.Checks()
	ability, modifier, text := checks.Abilities[0], "", ""
	h.open("hand.check", func(page *table.Page, n *table.Numbers) fight.Step {
		abilities := table.Chips("ability", checks.Abilities, &ability, func(a string) string { return h.Tr.T(h.State().Ruleset.Key() + ".ability." + a) })
		label := h.KeyLabel("modifier")
		page.Rows = []table.Row{
			table.Line(h.pickWho(page, &who)), table.Line(abilities...),
			table.Line(table.Number("modifier", label, &modifier), table.Field("text", h.Tr.T("fight.key.text"), 18, &text)),
		}
		page.Across = func(by int) { table.Cycle(abilities, by) }
		return checks.Step(h.NameOrNone(who), ability, n.Whole(label, modifier), text)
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
	case "hand.note":
		h.Note()
	case "hand.check":
		h.Check(fight.Nobody)
	case "hand.hp":
		h.Damage()
	case "hand.condition":
		h.Afflict()
	case "hand.spend":
		h.Spend(fight.Nobody)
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
