package table

import (
	"strings"

	"riposte/engine"
)

// StepDialog is a dialog of one page that ends in one step, with any dice that it takes.
type StepDialog struct {
	Table *Table
	// Title may be the label of the command that opens it.
	Title string
	// Fill puts the dialog's rows and keys on the page, and returns its step.
	Fill  func(page *Page, n *Numbers) engine.Step
	rolls *Rolls
}

// Page implements Dialog.
func (d *StepDialog) Page() Page {
	t := d.Table
	if d.rolls == nil {
		d.rolls = t.NewRolls()
	}
	page := Page{ID: "step", Title: strings.TrimSuffix(d.Title, "…")}
	var numbers Numbers
	step := d.Fill(&page, &numbers)
	page.Accept = Control{Text: t.Tr.T("action.apply"), Press: func() {
		if a := d.rolls.Advance(t.State(), step); a.Complete() {
			t.Commit(a.Trial)
		}
	}}
	attempt := Attempt{Refusal: numbers.Err}
	if numbers.Err == nil {
		attempt = d.rolls.Try(t.State(), step, MadeOnly)
	}
	page.Rows = append(page.Rows, t.Workings(attempt.Trial.Entry.Details)...)
	focus := page.Focus
	t.AskRoll(&page, d.rolls, attempt)
	if page.Focus = focus; attempt.Complete() {
		page.Rows = append(page.Rows, t.Outcome(Strong, attempt.Trial.Entry)...)
	}
	t.Refuse(&page, attempt.Refusal)
	return page
}
