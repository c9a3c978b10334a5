package custom

import (
	"slices"
	"strconv"
	"strings"

	"riposte/engine/systems/custom"
	"riposte/engine/typed"
	"riposte/ui/internal/table"
)

// A pad for more faces than this one has digits.
const anyNumber = 100

// initiative has a row for each combatant who rolls at the table. They call
// their totals in any order, and the app rolls for whoever calls none.
type initiative struct {
	*table.Table
	rolls *table.Rolls
	table.Calls
	// Everyone has a row while all is set.
	all bool
}

func newInitiative(t *table.Table) *initiative {
	d := &initiative{Table: t, rolls: t.NewRolls(), Calls: table.ResumeCalls(t)}
	for who := range d.Typed {
		d.all = d.all || t.State().Has(who) && !t.State().Combatants[who].RollsAtTable()
	}
	return d
}

// rows lists who is asked, a group by its first member, and says whether anyone is left out.
func (d *initiative) rows() (rows []int, others bool) {
	s := d.State()
	for who := range s.Combatants {
		switch c, group := &s.Combatants[who], d.Group(who); {
		case !c.Stands() || len(group) > 0 && group[0] != who:
		case c.RollsAtTable() || d.all:
			rows = append(rows, who)
		default:
			others = true
		}
	}
	return rows, others
}

// total reads a row's field. A leading = is what a total takes in the other dice fields.
func (d *initiative) total(who int) (n int, given bool, err error) {
	text := strings.TrimSpace(d.Typed[who])
	if text == "" {
		return 0, false, nil
	}
	n, err = typed.Whole(strings.TrimPrefix(text, "="))
	return n, err == nil, err
}

func (d *initiative) commit(rows []int) {
	step := custom.Initiative{Values: map[string]int{}}
	for _, who := range rows {
		if n, given, _ := d.total(who); given {
			for _, member := range append([]int{who}, d.Group(who)...) {
				step.Values[d.Name(member)] = n
			}
		}
	}
	if attempt := d.rolls.Try(d.State(), step, table.Every); d.Report(attempt.Refusal) {
		d.Commit(attempt.Trial)
	}
}

func (d *initiative) Page() table.Page {
	rows, others := d.rows()
	commit := func() { d.commit(rows) }
	page := table.Page{
		ID: "initiative", Title: d.Tr.T("play.initiative", d.State().Turn+1), Recalls: true, Grid: true,
		Accept: table.Control{Text: d.Tr.T("play.roll_initiative"), Press: commit},
	}
	if others || d.all {
		page.Links = []table.Control{table.Flag("all", d.Tr.T("play.custom.type_all"), &d.all)}
	}
	if len(rows) == 0 {
		page.Rows = []table.Row{table.Say(table.Text, d.Tr.T("play.app_rolls_all"))}
		return page
	}
	d.Row = min(d.Row, len(rows)-1)
	var grid []table.GridRow
	for row, who := range rows {
		n, given, err := d.total(who)
		grid = append(grid, table.GridRow{Who: who, Complete: given, Mistyped: err != nil})
		party := table.Party{Who: who, Group: d.Group(who), Current: row == d.Row, Select: func() { d.Row = row }}
		if given {
			party.Value = strconv.Itoa(n)
		}
		page.Parties = append(page.Parties, party)
	}
	page.Acting, page.Keys, page.Question = []int{rows[d.Row]}, d.Tr.T("play.keys.initiative"), d.question(rows[d.Row])
	d.AimBy(&page, func(who int) {
		if row := slices.Index(rows, who); row >= 0 {
			d.Row = row
		}
	})
	d.StepThrough(&page, grid, &d.Row, func() { table.SaveDraft(d.Table, &d.Calls) }, commit)
	return page
}

func (d *initiative) question(who int) *table.Question {
	q := &table.Question{
		Text: d.Tr.T("play.custom.ask.initiative"), Hint: d.Tr.T("play.custom.hint.initiative"), AtTable: true, Signed: true, Pad: anyNumber,
		Typed: d.Typed[who], Edit: func(text string) { d.Typed[who] = text },
	}
	q.Request.Who = who
	if _, _, err := d.total(who); err != nil {
		q.Remark = table.Alert(d.Tr.Error(err))
	}
	return q
}
