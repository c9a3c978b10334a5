package table

import (
	"cmp"
	"slices"
	"strings"

	"riposte/engine/fight"
)

// StepDialog is a dialog of one page that ends in one step, with any dice that it takes.
type StepDialog struct {
	Table *Table
	// Title is a key of the catalogues, perhaps that of the command that opens it.
	Title string
	// Label is the main button's, if not the usual one.
	Label string
	// About is the name of the combatant or the table that it is for, if any.
	About string
	// Fill puts the dialog's rows and keys on the page, and returns its step.
	Fill func(page *Page, n *Numbers) fight.Step

	rolls *Rolls
	typed string
	// opening is what was wrong with the dialog as it opened, until that changes.
	opening *string
}

// Page implements Dialog.
func (d *StepDialog) Page() Page {
	t := d.Table
	if d.rolls == nil {
		d.rolls = t.NewRolls()
	}
	page := Page{ID: "step", Title: strings.TrimSuffix(t.Tr.T(d.Title), "…")}
	if d.About != "" {
		page.Title = t.Tr.T("join.label", d.About, page.Title)
	}
	var numbers Numbers
	step := d.Fill(&page, &numbers)
	attempt := t.PromptAtOnce(&page, Throw{Step: step, Err: numbers.Err, Rolls: d.rolls, Typed: &d.typed, Label: t.Tr.T(cmp.Or(d.Label, "action.apply"))})
	d.holdBackOpeningRefusal(&page)
	if attempt.Complete() && !attempt.Paused {
		page.Result = t.ResultOf(attempt.Trial.Entry)
	}
	return page
}

// holdBackOpeningRefusal keeps a blank form from complaining before anything is typed. Enter still says why.
func (d *StepDialog) holdBackOpeningRefusal(page *Page) {
	refusal := page.Accept.Refusal
	if d.opening == nil {
		d.opening = &refusal
	}
	if *d.opening != refusal {
		*d.opening = ""
		return
	}
	page.Rows = slices.DeleteFunc(page.Rows, func(row Row) bool {
		return len(row.Controls) == 1 && row.Controls[0].Kind == Warning && row.Controls[0].Text == refusal
	})
}
