package table

import (
	"slices"
	"strings"

	"riposte/assets/locale"
	"riposte/engine/dice"
	"riposte/engine/fight"
	"riposte/engine/typed"
)

// RollCall is the dialog of a step in which many roll, such as initiative.
type RollCall struct {
	*Table
	// Title is asked for with each page, so that it follows the language. Label is the main button's key in the catalogues.
	Title     func() string
	ID, Label string
	Step      fight.Step
	Totals    *Totals
	// Value, if set, says what a roller's typed dice come to.
	Value func(who int, a Attempt) (value, aside string)
	// Drafted is set if a restart brings it back.
	Drafted bool

	calls *rollCalls
	// bare lists the rolls of Step as it is, in one state.
	bare *Source
}

// Totals is for a step that takes any total in place of a roll, since a player may have bonuses that the sheet lacks.
type Totals struct {
	// Why is the roll that they stand for.
	Why  string
	Step func(totals map[int]int) fight.Step
	// Takes reports who may be given one, even if they roll no dice. With Wanted, players are asked for it.
	Takes  func(who int) bool
	Wanted bool
}

type rollCalls struct {
	Answers
	Rolls Rolls `json:"rolls"`
}

// Page implements Dialog.
func (d *RollCall) Page() Page {
	if d.calls == nil {
		d.calls = &rollCalls{Rolls: *d.NewRolls()}
		if d.Drafted {
			LoadDraft(d.Table, d.calls)
		}
	}
	step, a, source := d.try()
	page := Page{ID: d.ID, Title: d.Title(), Recalls: true, Accept: Control{Text: d.Tr.T(d.Label), Press: func() {
		if source.deferred {
			d.calls.Rolls.calls()
			d.Finish(Rest{Title: d.Title(), Step: step, Rolls: d.calls.Rolls.with(source.made)})
		} else {
			d.Commit(a.Trial)
		}
	}}}
	byApp := func(n Need) bool { return d.State().Has(n.Request.Who) && !atTable(d.State(), n.Request.Who) }
	if d.calls.Everyone || d.Totals != nil || slices.ContainsFunc(source.Needs, byApp) {
		page.Links = []Control{Flag("everyone", d.Tr.T("play.type_all"), &d.calls.Everyone)}
	}
	switch rows := d.calls.rows(source); {
	case len(rows) > 0:
		d.askRows(&page, rows, source, a)
	case len(source.Needs) > 0:
		page.Rows = []Row{Say(Text, d.Tr.T("play.app_rolls_all"))}
	case a.Complete() && !source.deferred:
		page.Result, page.Accept.Text = d.ResultOf(a.Trial.Entry), d.Tr.T("play.next")
	}
	if !d.Drafted && page.Question == nil {
		page.OnDigit = func() { d.calls.Everyone = true }
	}
	d.Refuse(&page, a.Refusal)
	return page
}

func (d *RollCall) askRows(page *Page, rows []int, source *Source, a Attempt) {
	keep := func() {
		if d.Drafted {
			SaveDraft(d.Table, d.calls)
		}
	}
	d.askGrid(page, &d.calls.Answers, rows, source, keep, page.Accept.Press)
	page.Acting, page.Keys = []int{rows[d.calls.Row]}, d.Tr.T("play.keys.initiative")
	page.Asked = slices.DeleteFunc(page.Asked, diceless)
	if q := page.Question; q != nil && d.Totals != nil && q.Request.Why == d.Totals.Why {
		q.Pad = d.DigitPad()
	}
	for i, who := range rows {
		p, f := &page.Participants[i], source.fieldOf(who)
		p.Group = d.Group(who)
		switch {
		case len(f.lacking) > 0:
			p.Caption = d.Wording(f.lacking[0].Request)
		case len(f.taken) == 0:
		case d.Value != nil:
			p.Value, p.Aside = d.Value(who, a)
		default:
			last := f.taken[len(f.taken)-1]
			p.Value = locale.Whole(last.Value + last.Bonus)
		}
	}
}

func (d *RollCall) try() (fight.Step, Attempt, *Source) {
	source := d.calls.Rolls.survey(d.State(), d.calls.Typed)
	if d.Totals == nil {
		return d.Step, source.try(d.Step), source
	}
	wanted := d.totalsWanted()
	step := d.Totals.Step(takeTotals(wanted, source.fields))
	a := source.try(step)
	for _, need := range wanted {
		// A total that is refused leaves its row, and all the others, to be mended.
		if a.Refusal != nil || diceless(need.Request) && (d.Totals.Wanted || d.calls.Everyone) {
			source.Needs = append(source.Needs, need)
		}
	}
	return step, a, source
}

// totalsWanted lists a roll for each who may be given a total: the first of a group, for all of it.
func (d *RollCall) totalsWanted() []Need {
	s := d.State()
	if d.bare != nil && d.bare.state == s {
		return d.bare.Needs
	}
	d.bare = d.calls.Rolls.survey(s, nil)
	needs := slices.DeleteFunc(d.bare.try(d.Step).Needs, func(n Need) bool { return n.Request.Why != d.Totals.Why })
	for who, none := 0, len(needs) == 0; none && who < len(s.Combatants); who++ {
		follows := slices.ContainsFunc(d.Group(who), func(other int) bool { return other < who && d.Totals.Takes(other) })
		if d.Totals.Takes(who) && !follows {
			needs = append(needs, Need{Request: dice.Request{Ask: dice.Ask{Who: who, Why: d.Totals.Why}, Kind: dice.KindTotal, Formula: &dice.Formula{}}})
		}
	}
	d.bare.Needs = needs
	return needs
}

func diceless(req dice.Request) bool { return req.Formula != nil && !req.Formula.HasDice() }

// takeTotals takes them off the start of the fields.
func takeTotals(wanted []Need, fields map[int]*field) map[int]int {
	totals := map[int]int{}
	for _, need := range wanted {
		if f := fields[need.Request.Who]; f != nil {
			text, rest := need.Request.Cut(f.rest, false)
			if total, err := typed.Whole(strings.TrimPrefix(text, "=")); err == nil {
				totals[need.Request.Who], f.rest, f.last = total, rest, text
				f.taken = []dice.Roll{{Request: need.Request, Value: total - need.Request.Bonus}}
			}
		}
	}
	return totals
}
