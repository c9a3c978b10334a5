package dcrs

import (
	"slices"

	"riposte/engine"
	"riposte/engine/dice"
	"riposte/engine/systems/dcrs"
	"riposte/ui/internal/table"
)

// initiative has a row for each combatant who rolls at the table. They call
// their dice in any order.
type initiative struct {
	*table.Table
	seed uint64
	table.Calls
}

func newInitiative(t *table.Table) *initiative {
	return &initiative{Table: t, seed: t.Seed(), Calls: table.ResumeCalls(t)}
}

// seat is a row: the roll that it asks for, and how its field reads.
type seat struct {
	table.Need
	roll dice.Roll
	err  error
}

func (d *initiative) seats() (all []seat) {
	// Dice with nothing typed answer every request, and so list them all.
	for _, need := range new(table.Rolls).Try(d.State(), dcrs.Initiative{}, table.Every).Needs {
		if who := need.Request.Who; d.State().Has(who) && d.State().Combatants[who].RollsAtTable() {
			roll, err := need.Request.Read(d.Typed[who])
			all = append(all, seat{need, roll, err})
		}
	}
	return all
}

// try rolls initiative with the rows that can be read; the app rolls for the rest.
func (d *initiative) try(seats []seat) table.Attempt {
	rolls := table.Rolls{Seed: d.seed}
	for _, s := range seats {
		if s.err == nil {
			rolls.Slots = append(rolls.Slots, table.Slot{Key: s.Key, Text: d.Typed[s.Request.Who], Made: true})
		}
	}
	return rolls.Try(d.State(), dcrs.Initiative{}, table.Every)
}

func (d *initiative) Page() table.Page {
	seats := d.seats()
	attempt := d.try(seats)
	commit := func() { d.Commit(attempt.Trial) }
	page := table.Page{
		ID: "initiative", Title: d.Tr.T("play.initiative", d.State().Turn+1), Recalls: true,
		Accept: table.Control{Text: d.Tr.T("play.roll_initiative"), Press: commit},
	}
	if len(seats) == 0 {
		page.Rows = []table.Row{table.Say(table.Text, d.Tr.T("play.app_rolls_all"))}
		return page
	}
	d.Row = min(d.Row, len(seats)-1)
	var grid []table.GridRow
	for row, s := range seats {
		grid = append(grid, table.GridRow{Who: s.Request.Who, Complete: s.err == nil, Mistyped: s.err != nil && d.Typed[s.Request.Who] != ""})
		page.Parties = append(page.Parties, d.party(row, s, attempt))
		if s.err != nil {
			page.Asked = append(page.Asked, s.Request)
		}
	}
	current := seats[d.Row]
	who := current.Request.Who
	page.Acting, page.Keys = []int{who}, d.Tr.T("play.keys.initiative")
	page.Question = d.QuestionFor(current.Request, d.Typed[who], func(text string) { d.Typed[who] = text })
	d.AimBy(&page, func(who int) {
		if row := slices.IndexFunc(seats, func(s seat) bool { return s.Request.Who == who }); row >= 0 {
			d.Row = row
		}
	})
	d.StepThrough(&page, grid, &d.Row, func() { table.SaveDraft(d.Table, &d.Calls) }, commit)
	return page
}

func (d *initiative) party(row int, s seat, attempt table.Attempt) table.Party {
	who := s.Request.Who
	shown := table.Attempt{Partial: s.roll, Bad: s.err}
	if s.err == nil {
		shown = table.Attempt{Trial: engine.Trial{Entry: attempt.Trial.Entry}}
	}
	p := party(d.Table, who, "", shown)
	p.Caption, p.Current, p.Select = d.Wording(s.Request), row == d.Row, func() { d.Row = row }
	return p
}
