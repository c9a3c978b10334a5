package table

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"riposte/assets/locale"
	"riposte/engine"
	"riposte/engine/dice"
	"riposte/engine/typed"
	"riposte/ui/internal/fight/gist"
	"riposte/ui/internal/paint"
)

// Question asks for one roll, in words that can be read out. Its field needs no
// focus: digits go to it, while letters and arrows go on choosing.
type Question struct {
	Request dice.Request
	// Text follows the roller's name.
	Text string
	// Typed is the field's text, and Hint stands in it while that is empty.
	Typed, Hint string
	Edit        func(text string)
	// Settled is how much of Typed went to earlier rolls, and is shown as their dice instead.
	Settled int
	// Remark says what is wrong with the text, or missing from it.
	Remark Remark
	// Signed lets the text start with a sign.
	Signed bool
	// AtTable is set if a player is asked.
	AtTable bool
	// Pad is the number of faces that the next die can show, to be clicked. Full is set once none is wanted.
	Pad  int
	Full bool
	// Yes and No name the two answers to a chance.
	Yes, No string
}

// Throw is a step with its dice and the text of its field.
type Throw struct {
	Step engine.Step
	// Err is why the step could not be put together.
	Err   error
	Rolls *Rolls
	Typed *string
	// Label is for the main button.
	Label string
	// Made gets the dice and the field's text as Enter leaves them. Seen is
	// set if every roll had been made before.
	Made func(next Rolls, left string, a Attempt, seen bool)
}

// forThemKey has the app roll a player's dice. It takes Shift on most keyboards, so it is not struck by chance.
const forThemKey = "?"

// Prompt gives a page the question and the main button of a throw, and returns how it stands.
func (t *Table) Prompt(page *Page, th Throw) Attempt {
	s := t.State()
	page.Accept = Control{Text: th.Label}
	f, a := &field{}, Attempt{Refusal: th.Err}
	if th.Err == nil {
		f = th.Rolls.field(s, th.Step, *th.Typed)
		a, _ = th.Rolls.deal(s, th.Step, f, MadeOnly)
	}
	if a.Refusal != nil {
		t.Refuse(page, a.Refusal)
		return a
	}
	enter := func(forThem bool) func() {
		return func() {
			next, left, made := th.Rolls.Enter(s, th.Step, *th.Typed, forThem)
			th.Made(next, left, made, f.asked.Key == "")
		}
	}
	page.Accept.Press = enter(false)
	if f.asked.Key == "" && a.Spare == "" {
		return a
	}
	q := t.question(f, a, th.Typed)
	page.Question = q
	empty := strings.TrimSpace(q.Typed[q.Settled:]) == ""
	if q.AtTable {
		// It stays in its place when it is of no use, and so does the main button.
		forThem := Action("for_them", forThemKey, t.Tr.T("fight.dice.for_them"), enter(true))
		if !empty {
			forThem.Refusal = t.Tr.T("fight.dice.typed")
		}
		page.More = append(page.More, forThem)
	}
	waits := a.Stuck && atTable(s, a.Pending().Request.Who)
	switch {
	case a.Bad != nil:
		page.Accept.Refusal = q.Remark.Text
	case a.Spare != "":
		page.Accept.Text = t.Tr.T("fight.dice.drop", a.Spare)
		page.Accept.Press = func() { *th.Typed = withoutEnd(*th.Typed, a.Spare) }
	case waits && empty:
		page.Accept.Refusal = t.Tr.T("fight.dice.wanted", t.Name(a.Pending().Request.Who))
	case waits:
		page.Accept.Text = t.Tr.T("play.next")
	case empty && q.AtTable && a.Stuck:
		page.Accept.Text = t.Tr.T("fight.dice.first", t.Tr.T("roll."+a.Pending().Request.Why))
	}
	return a
}

// afterWords returns where a text goes on after so many words.
func afterWords(text string, words int) int {
	rest := text
	for range words {
		_, rest, _ = strings.Cut(strings.TrimLeft(rest, " "), " ")
	}
	return len(text) - len(rest)
}

func withoutEnd(text, end string) string {
	text = separators.Replace(typed.Narrow(text))
	return strings.TrimSpace(strings.TrimSuffix(text, separators.Replace(end)))
}

func (t *Table) question(f *field, a Attempt, text *string) *Question {
	need := f.asked
	// Once a die is followed by a space, the question goes on to the next.
	settled := 0
	goesOn := a.Stuck && f.last != nil && (a.Bad != nil || strings.HasSuffix(*text, " ") && f.wants(a.Pending()))
	if goesOn && a.Pending().Request.Who == need.Request.Who && a.Pending().Key != need.Key && asks(a.Needs, need.Key) {
		need, settled = a.Pending(), afterWords(*text, f.words)
	}
	q := &Question{Request: dice.Request{Ask: dice.Ask{Who: engine.Nobody}}}
	if need.Key != "" {
		q = t.ask(need.Request, a.Partial, a.Bad)
		if a.Stuck && !asks(a.Needs, need.Key) {
			// A roll that comes first may change the number to reach.
			q.Text = t.Tr.T("ask.blind", locale.DiceOf(need.Request), t.Tr.T("roll."+need.Request.Why))
		}
		q.Full = !need.Request.Chooses() && (asks(a.Needs[:len(a.Trial.Entry.Rolls())], need.Key) || a.Partial.Typed && a.Bad == nil)
	}
	q.Typed, q.Settled, q.Edit = *text, settled, func(s string) { *text = s }
	if a.Spare != "" {
		q.Remark = Alert(t.Tr.T("fight.dice.spare", a.Spare))
	}
	return q
}

// QuestionFor asks for a roll that is read by itself, as in a row of a grid.
func (t *Table) QuestionFor(req dice.Request, text string, edit func(string)) *Question {
	roll, err := req.Read(text)
	if text == "" {
		err = nil
	}
	q := t.ask(req, roll, err)
	q.Typed, q.Edit = text, edit
	q.Full = text != "" && err == nil && !req.Chooses()
	return q
}

func (t *Table) ask(req dice.Request, partial dice.Roll, bad error) *Question {
	q := &Question{
		Request: req, Text: t.Wording(req), Hint: t.hint(req), AtTable: atTable(t.State(), req.Who),
		Pad: cmp.Or(req.NextSides(partial.Faces), req.NextSides(nil)),
	}
	q.Yes, q.No = t.Tr.T("ask.yes"), t.Tr.T("ask.no")
	if key := "ask." + req.Why; t.Tr.Has(key + ".yes") {
		q.Yes, q.No = t.Tr.T(key+".yes"), t.Tr.T(key+".no")
	}
	if unfinished(bad) {
		q.Remark = Remark{Text: t.Tr.Error(bad)}
	} else if bad != nil {
		q.Remark = Alert(t.Tr.Error(bad))
	}
	return q
}

func asks(needs []Need, key string) bool {
	return slices.ContainsFunc(needs, func(n Need) bool { return n.Key == key })
}

// Wording asks for a roll, by what it is for where the catalogues have words for that.
func (t *Table) Wording(req dice.Request) string {
	switch key := "ask." + req.Why; {
	case req.Mechanic != nil || !t.Tr.Has(key):
		return t.Tr.WhatToRoll(req)
	case req.Under() && req.Sides == 0:
		return t.Tr.WhatToRoll(req) + t.Tr.T("join.aside", t.Tr.T("roll."+req.Why))
	default:
		return t.Tr.T(key, req.Target, req.Sides, locale.DiceOf(req))
	}
}

// hint gives a player's field an example that fits the roll.
func (t *Table) hint(req dice.Request) string {
	if !atTable(t.State(), req.Who) {
		return t.Tr.T("fight.dice.app")
	}
	example, _ := dice.NewRandom(1, 3).Roll(req) // The app's dice always answer.
	faces := make([]string, min(len(example.Faces), 8))
	for i := range faces {
		faces[i] = strconv.Itoa(example.Faces[i])
	}
	return t.Tr.T("fight.dice.hint."+string(req.Kind), strings.Join(faces, " "))
}

// DiceField returns a field for a roll of a step that is being corrected, and how its text reads.
func (t *Table) DiceField(r *Rolls, need Need, label string) (field, reading Control) {
	text := r.find(need.Key).Text
	field = Control{Kind: Input, ID: need.Key, Label: label, Text: text, Width: 13, Hint: t.Tr.T("fight.dice.fresh"),
		Edit: func(text string) { *r.Slot(need.Key) = Slot{Key: need.Key, Text: text} },
	}
	roll, err := r.read(need, text)
	switch {
	case strings.TrimSpace(text) == "":
		return field, Control{Kind: Muted, Text: t.Wording(need.Request)}
	case err != nil:
		return field, Control{Kind: Warning, Text: t.Tr.Error(err)}
	}
	return field, Control{Kind: Strong, Text: "→ " + t.Tr.Reading(roll)}
}

// RollLabel says whose roll it is and what for.
func (t *Table) RollLabel(ask dice.Ask) string {
	if !t.State().Has(ask.Who) {
		return t.Tr.T("fight.dice")
	}
	return t.Tr.T("join.owner", t.Name(ask.Who), t.Tr.T("roll."+ask.Why))
}

// DiceOf returns the dice that a combatant has shown in an attempt, those still being typed included.
func (a Attempt) DiceOf(who int) []paint.Die {
	return a.DiceWhere(func(roll dice.Roll) bool { return roll.Who == who })
}

// DiceWhere is DiceOf for any of the rolls.
func (a Attempt) DiceWhere(wanted func(dice.Roll) bool) (all []paint.Die) {
	partial := a.Partial
	if a.Bad != nil {
		partial.Last = 0 // It has no LN yet.
	}
	for _, roll := range append(a.Trial.Entry.Rolls(), partial) {
		if wanted(roll) {
			all = append(all, gist.Dice(roll)...)
		}
	}
	return all
}

// Sum returns the last sum of a combatant's with one of these labels.
func (a Attempt) Sum(who int, labels ...string) (total int, found bool) {
	for _, d := range a.Trial.Entry.Details {
		for _, label := range labels {
			if d.Sum != nil && d.Sum.Who == who && d.Sum.Label == label {
				total, found = d.Sum.Total, true
			}
		}
	}
	return total, found
}

// GridRow is how far one row of a grid of rolls has got.
type GridRow struct {
	Who                int
	Complete, Mistyped bool
}

// StepThrough has the arrows change the current row, and Enter go on to the next
// that lacks its dice, or commit once none does. Keep saves the rows as a draft at each such Enter.
func (t *Table) StepThrough(page *Page, rows []GridRow, current *int, keep, commit func()) {
	page.Down = func(by int) { *current = (*current + by + len(rows)) % len(rows) }
	page.Accept.Press = commit
	for n := 1; n <= len(rows); n++ {
		row := (*current + n) % len(rows)
		if rows[row].Complete {
			continue
		}
		page.Accept = Control{Text: t.Tr.T("play.next"), Press: func() {
			*current = row
			keep()
		}}
		if row == *current {
			page.Accept.Refusal = t.Tr.T("fight.dice.wanted", t.Name(rows[row].Who))
		}
		page.More = append(page.More, t.forTheRest(slices.ContainsFunc(rows, func(r GridRow) bool { return r.Mistyped }), commit))
		break
	}
	if q := page.Question; q != nil && q.Remark.Text != "" {
		page.Accept.Refusal = q.Remark.Text
	}
}

// forTheRest is the button that has the app roll all that a grid lacks, unless a row is half typed.
func (t *Table) forTheRest(halfTyped bool, roll func()) Control {
	c := Action("for_them", forThemKey, t.Tr.T("fight.dice.for_the_rest"), roll)
	if halfTyped {
		c.Refusal = t.Tr.T("fight.dice.typed")
	}
	return c
}
