package table

import (
	"slices"

	"riposte/engine"
	"riposte/engine/dice"
)

// DiceField returns a roll's field, and how its text reads so far.
func (t *Table) DiceField(r *Rolls, need Need, label string) (field, reading Control) {
	req, text := need.Request, r.Slot(need.Key).Text
	field = Control{Kind: Input, ID: need.Key, Label: label, Text: text, Width: 13, Hint: t.Tr.T("fight.dice.app"), Edit: func(text string) {
		slot := r.Slot(need.Key)
		slot.Text, slot.Made = text, false
	}}
	if t.State().Has(req.Who) && t.State().Combatants[req.Who].RollsAtTable() {
		field.Hint = t.Tr.T("fight.dice.hint." + string(req.Kind))
	}
	die, _ := splitDie(req, text)
	roll, err := read(req, die)
	switch {
	case die == "":
		return field, Control{Kind: Muted, Text: t.Tr.T("fight.dice.ask."+string(req.Kind), req.Target, req.Sides, formula(req))}
	case err != nil:
		return field, Control{Kind: Warning, Text: t.Tr.Error(err)}
	}
	return field, Control{Kind: Strong, Text: "→ " + t.Tr.Reading(roll)}
}

func formula(req dice.Request) string {
	if req.Formula == nil {
		return ""
	}
	return req.Formula.String()
}

// RollLabel says whose roll it is and what for.
func (t *Table) RollLabel(ask dice.Ask) string {
	if !t.State().Has(ask.Who) {
		return t.Tr.T("fight.dice")
	}
	return t.Tr.T("join.owner", t.Name(ask.Who), t.Tr.T("roll."+ask.Why))
}

// AskRoll adds the field of the roll that an attempt is stuck on, if it is.
func (t *Table) AskRoll(page *Page, r *Rolls, a Attempt) {
	if !a.Stuck {
		return
	}
	need := a.Pending()
	field, reading := t.DiceField(r, need, t.RollLabel(need.Request.Ask))
	page.Rows = append(page.Rows, Line(field, reading), Say(Muted, t.Tr.T("fight.dice.help."+string(need.Request.Kind))))
	page.Digits, page.YesNo = need.Key, need.Request.Kind == dice.KindChance
	if field.Text != "" || slices.ContainsFunc(a.Needs[:len(a.Needs)-1], func(n Need) bool { return r.Slot(n.Key).Made }) && need.Request.Kind != dice.KindCheck {
		page.Focus = need.Key
	}
}

// Workings words rolls and sums, one to a row.
func (t *Table) Workings(details []engine.Detail) []Row {
	names := t.State().Names()
	rows := make([]Row, len(details))
	for i, d := range details {
		rows[i] = Say(Text, t.Tr.Detail(d, names))
	}
	return rows
}

// Outcome words an entry's events.
func (t *Table) Outcome(kind Kind, e engine.Entry) (rows []Row) {
	for _, line := range t.Tr.Lines(e, t.State().Names()) {
		if line.Turn == 0 {
			rows = append(rows, Say(kind, line.Text))
		}
	}
	return rows
}

// Refuse disables a page's Accept and says why, if err is not nil.
func (t *Table) Refuse(page *Page, err error) {
	if err != nil {
		page.Accept.Refusal = t.Tr.Error(err)
		page.Rows = append(page.Rows, Say(Warning, page.Accept.Refusal))
	}
}

// Reason words a refusal; it is empty for nil.
func (t *Table) Reason(err error) string {
	if err == nil {
		return ""
	}
	return t.Tr.Error(err)
}

// Ask returns a question for the odds, or nil if the GM hides them.
func (t *Table) Ask(s *engine.State, step engine.Step, known []dice.Roll) *Query {
	if !t.ShowOdds {
		return nil
	}
	return &Query{s, step, known}
}

// ShowChances adds the odds to a page, unless they are hidden.
func (page *Page) ShowChances(q *Query) {
	if q != nil {
		page.Rows = append(page.Rows, Line(Control{Kind: Odds, Query: q}))
	}
}
