package dcrs

import (
	"riposte/engine/dcrs"
	"riposte/ui/internal/fight/table"
)

// initiative is one grid, with a row for each combatant who rolls at the table.
type initiative struct {
	*table.Table
	rolls *table.Rolls
	row   int
}

func (d *initiative) Page() table.Page {
	s := d.State()
	page := table.Page{ID: "initiative", Title: d.Tr.T("play.dcrs.initiative", s.Turn+1), Keys: d.Tr.T("play.dcrs.keys.initiative")}
	var fields []table.Control
	bad := -1
	// Dice with nothing typed answer every request, and so list them all.
	for _, need := range new(table.Rolls).Try(s, dcrs.Initiative{}, table.Every).Needs {
		if !s.Combatants[need.Request.Who].RollsAtTable() {
			continue
		}
		field, reading := d.DiceField(d.rolls, need, "")
		if reading.Kind == table.Warning && bad < 0 {
			bad = len(fields)
		}
		row, edit := len(fields), field.Edit
		field.Edit = func(text string) { d.row = row; edit(text) }
		name := table.Control{Kind: table.Strong, Text: d.Name(need.Request.Who), Width: 12}
		page.Rows = append(page.Rows, table.Row{Controls: []table.Control{name, field, reading}, Current: row == d.row})
		fields = append(fields, field)
	}
	page.Accept = table.Control{Text: d.Tr.T("play.dcrs.roll_initiative"), Press: d.commit}
	if len(fields) == 0 {
		page.Rows, page.Keys = []table.Row{table.Say(table.Text, d.Tr.T("play.dcrs.app_rolls_all"))}, ""
		return page
	}
	d.row = min(d.row, len(fields)-1)
	page.Rows = append(page.Rows, table.Say(table.Muted, d.Tr.T("fight.dice.help.check")))
	page.Focus, page.Digits = fields[d.row].ID, fields[d.row].ID
	page.Down = func(by int) { d.row = (d.row + by + len(fields)) % len(fields) }
	d.stepThrough(&page, fields, bad)
	return page
}

// stepThrough makes Enter go to a bad row, or on from a typed row to an empty one.
func (d *initiative) stepThrough(page *table.Page, fields []table.Control, bad int) {
	next := bad
	if next < 0 && fields[d.row].Text != "" && d.row+1 < len(fields) && fields[d.row+1].Text == "" {
		next = d.row + 1
	}
	if next >= 0 {
		page.Accept = table.Control{Text: d.Tr.T("play.next"), Press: func() { d.row = next }}
	}
}

func (d *initiative) commit() {
	if a := d.rolls.Try(d.State(), dcrs.Initiative{}, table.Every); a.Complete() {
		d.Commit(a.Trial)
	}
}
