package table

import (
	"slices"
	"strings"

	"riposte/assets/locale"
	"riposte/engine/dice"
	"riposte/engine/fight"
)

// Throw is a step with its dice and the text of its field.
type Throw struct {
	Step fight.Step
	// Err is why the step could not be put together.
	Err   error
	Rolls *Rolls
	Typed *string
	// Label is for the main button.
	Label string
	// Grid leaves even a check that comes before any other roll to Finish.
	Grid bool
	// Made gets the dice and the field's text as Enter leaves them. Seen is
	// set if every roll had been made before.
	Made func(next Rolls, left string, a Attempt, seen bool)
}

// forThemKey has the app roll a player's dice. It takes Shift on most keyboards, so it is not struck by chance.
const forThemKey = "?"

// Prompt gives a page the question and the main button of a throw, and returns how it stands.
func (t *Table) Prompt(page *Page, th Throw) Attempt {
	s, at := t.State(), afterOwn
	if th.Grid {
		at = atCheck
	}
	page.Accept = Control{Text: th.Label}
	f, a := &field{}, Attempt{Refusal: th.Err}
	if th.Err == nil {
		f = th.Rolls.field(s, th.Step, *th.Typed, at)
		a, _ = th.Rolls.deal(s, th.Step, f, MadeOnly)
	}
	if a.Refusal != nil {
		t.Refuse(page, a.Refusal)
		if *th.Typed != "" {
			page.Question = unasked(th.Typed)
		}
		return a
	}
	enter := func(forThem bool) func() {
		return func() {
			next, left, made := th.Rolls.enter(s, th.Step, *th.Typed, forThem, at)
			th.Made(next, left, made, f.asked.Key == "")
		}
	}
	page.Accept.Press = enter(false)
	if f.asked.Key == "" {
		t.Hold(page, th.Typed)
		return a
	}
	q := t.questionOf(f, a, th.Typed)
	page.Question = q
	if q.AtTable {
		page.Asked = append(page.Asked, q.Request)
		page.ForThem = new(t.forThem("fight.dice.for_them", strings.TrimSpace(q.Typed) != "", enter(true)))
	}
	t.label(page, f, a)
	return a
}

// PromptAtOnce is Prompt for a step that is committed as soon as its dice are in.
func (t *Table) PromptAtOnce(page *Page, th Throw) Attempt {
	th.Grid = true
	th.Made = func(next Rolls, left string, a Attempt, _ bool) {
		if a.Complete() && a.Paused {
			t.Finish(Rest{Title: page.Title, Step: th.Step, Rolls: next})
		} else if !a.Complete() || !t.Commit(a.Trial) {
			*th.Rolls, *th.Typed = next, left
		}
	}
	return t.Prompt(page, th)
}

// label has the main button say what Enter would do with the field as it is.
func (t *Table) label(page *Page, f *field, a Attempt) {
	q := page.Question
	waits, empty := a.Stuck && atTable(t.State(), a.Pending().Request.Who), strings.TrimSpace(q.Typed) == ""
	switch {
	case a.Bad != nil || a.Spare != "" && f.asFaces() != "":
		page.Accept.Refusal = q.Remark.Text
	case a.Spare != "":
		t.offerDrop(page, a.Spare)
	case waits && empty:
		page.Accept.Refusal = t.Tr.T("fight.dice.wanted", t.Name(a.Pending().Request.Who))
	case waits:
		page.Accept.Text = t.Tr.T("play.next")
	case empty && q.AtTable && a.Stuck:
		page.Accept.Text = t.Tr.T("fight.dice.first", t.Tr.T("roll."+a.Pending().Request.Why))
	}
}

// Hold keeps a text that no roll of the page takes in sight, if there is any, until the GM has dropped it.
func (t *Table) Hold(page *Page, text *string) {
	if spare := strings.TrimSpace(*text); spare != "" {
		page.Question = unasked(text)
		page.Question.Remark = Alert(t.Tr.T("fight.dice.spare", spare))
		t.offerDrop(page, spare)
	}
}

func unasked(text *string) *Question {
	return &Question{Request: dice.Request{Ask: dice.Ask{Who: fight.Nobody}}, Typed: *text, Edit: func(s string) { *text = s }}
}

func (t *Table) offerDrop(page *Page, spare string) {
	q := page.Question
	page.Accept = Control{Text: t.Tr.T("fight.dice.drop", spare), Press: func() { q.Edit(dice.Without(q.Typed, spare)) }}
}

// forThem is the button that has the app roll what the players have not called, unless that is half typed.
func (t *Table) forThem(label string, halfTyped bool, roll func()) Control {
	c := Action("for_them", forThemKey, t.Tr.T(label), roll)
	if halfTyped {
		c.Refusal = t.Tr.T("fight.dice.typed")
	}
	return c
}

func (t *Table) questionOf(f *field, a Attempt, text *string) *Question {
	need := f.asked
	// Once a roll is followed by a space, the question goes on to the next.
	if len(f.lacking) > 0 && (a.Bad != nil || strings.HasSuffix(*text, " ")) {
		need = f.lacking[0]
	} else if n := len(f.taken); n > 1 {
		need = Need{Request: f.taken[n-1].Request}
	}
	q := t.ask(need, f, text)
	if a.Spare != "" {
		q.Remark = t.complaint(f)
	} else if f.rest != "" {
		q.Reading += " · " + t.Tr.T("fight.dice.then", f.rest)
	}
	if a.Stuck && need.Key == f.asked.Key && !slices.ContainsFunc(a.Needs, func(n Need) bool { return n.Key == need.Key }) {
		// A roll that comes first may change the number to reach.
		q.Text = t.Tr.T("ask.blind", locale.DiceOf(need.Request), t.Tr.T("roll."+need.Request.Why))
	}
	return q
}
