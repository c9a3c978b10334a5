package table

import (
	"cmp"
	"strconv"
	"strings"

	"riposte/assets/locale"
	"riposte/engine/dice"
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
	// Reading says how the text was read or, with none, how it will be. Remark says what is wrong with it, or missing.
	Reading string
	Remark  Remark
	// AtTable is set if a player is asked.
	AtTable bool
	// Pad has the answers that can be clicked, and Full is set once none is wanted.
	Pad  []PadKey
	Full bool
}

// PadKey is an answer, or a digit of one.
type PadKey struct {
	// ID is what it types, and Text its label. With Pips it is drawn as a d6.
	ID, Text string
	Pips     int
	// Joins adds it to the word that is being typed.
	Joins bool
}

// Press types a key of the pad.
func (q *Question) Press(key PadKey) {
	if key.Joins {
		q.Edit(strings.TrimLeft(q.Typed+key.ID, " "))
	} else {
		q.Edit(strings.TrimLeft(strings.TrimRight(q.Typed, " ")+" "+key.ID+" ", " "))
	}
}

// DigitPad is the pad for a number that may be anything.
func (t *Table) DigitPad() (pad []PadKey) {
	for _, digit := range strings.Split("1234567890", "") {
		pad = append(pad, PadKey{ID: digit, Text: digit, Joins: true})
	}
	return append(pad, PadKey{ID: " ", Text: t.Tr.T("hand.help.space.key"), Joins: true})
}

// A pad for more answers than this has digits.
const widestPad = 20

// pad offers what the question asks for: faces or totals.
func (t *Table) pad(req dice.Request, sides int) (pad []PadKey) {
	least, most := 1, sides
	switch {
	case req.Kind == dice.KindChance:
		return []PadKey{{ID: "+", Text: t.answer(req, true)}, {ID: "-", Text: t.answer(req, false)}}
	case !req.AsksFaces():
		least, most = req.Called().Range()
	case sides == dice.Fudge:
		least, most = -1, 1
	}
	if most-least >= widestPad {
		return t.DigitPad()
	}
	for n := least; n <= most; n++ {
		key := PadKey{ID: strconv.Itoa(n), Text: locale.Whole(n)}
		if sides == 6 && (req.AsksFaces() || least == 1 && most == 6) {
			key.Pips = n
		}
		if req.Chooses() && req.Times > 1 { // A space would end the check.
			key.ID, key.Joins = key.ID+"+", true
		}
		pad = append(pad, key)
	}
	if req.Chooses() && req.Times > 1 {
		pad = append(pad, PadKey{ID: " ", Text: t.Tr.T("hand.help.space.key"), Joins: true})
	}
	return pad
}

// ask returns the question for a roll, with how its field has been read so far.
func (t *Table) ask(need Need, f *field, text *string) *Question {
	req := need.Request
	q := &Question{
		Request: req, Text: t.Wording(req), Typed: *text, Edit: func(s string) { *text = s }, AtTable: atTable(t.State(), req.Who),
		Hint: t.Tr.T("fight.dice.app"), Reading: t.reading(f.taken), Full: len(f.lacking) == 0 && len(f.taken) > 0 && !req.Chooses(),
	}
	q.Pad = t.pad(req, cmp.Or(req.NextSides(f.partial.Faces), req.NextSides(nil)))
	switch {
	case req.Times > 1:
		q.Text = t.Tr.T("ask.times", q.Text, req.Times)
	case need.nth > 1 && f.asked.Key != "":
		q.Text = t.Tr.T("ask.again", q.Text, need.nth)
	}
	hint, help := t.examples(req)
	if q.AtTable {
		q.Hint = hint
	}
	if strings.TrimSpace(*text) == "" && q.AtTable {
		q.Reading = help
	}
	if f.bad != nil {
		q.Remark = t.complaint(f)
	}
	return q
}

// Wording asks for a roll, by what it is for where the catalogues have words for that.
func (t *Table) Wording(req dice.Request) string {
	switch key := "ask." + req.Why; {
	case diceless(req):
		return t.Tr.T("ask.value")
	case req.Check != "":
		return t.Tr.WhatToRoll(req) + " · " + t.checkName(req)
	case req.Mechanic != nil || !t.Tr.Has(key):
		return t.Tr.WhatToRoll(req)
	case req.Under() && req.Sides == 0:
		return t.Tr.WhatToRoll(req) + t.Tr.T("join.aside", t.Tr.T("roll."+req.Why))
	default:
		return t.Tr.T(key, req.Target, req.Sides, locale.DiceOf(req))
	}
}

// examples shows what to type: in the empty field, and below it where faces and the total differ.
func (t *Table) examples(req dice.Request) (hint, help string) {
	example, _ := dice.NewRandom(1, 3).Roll(req) // The app's dice always answer.
	example.Faces = example.Faces[:min(len(example.Faces), 8)]
	text := req.Text(example)
	faces := dice.Request{Call: dice.Call{ByFaces: true}}.Text(example)
	switch {
	case req.Kind == dice.KindChance:
		return t.Tr.T("fight.dice.hint.chance", text), ""
	case diceless(req):
		return "", ""
	case req.AsksFaces():
		return t.Tr.T("fight.dice.hint.faces", text), ""
	case text == faces:
		return t.Tr.T("fight.dice.hint", text), ""
	}
	return t.Tr.T("fight.dice.hint.total", text), t.Tr.T("fight.dice.help", req.Called(), joined(faces))
}

// joined marks numbers as faces: "3+4", "20+".
func joined(numbers string) string {
	if faces := strings.Fields(numbers); len(faces) != 1 {
		return strings.Join(faces, "+")
	}
	return numbers + "+"
}

// reading says what each typed roll was taken for.
func (t *Table) reading(rolls []dice.Roll) string {
	parts := make([]string, len(rolls))
	for i, r := range rolls {
		if parts[i] = t.value(r); i == 0 || rolls[i-1].Why != r.Why || rolls[i-1].Name != r.Name {
			parts[i] = t.Tr.T("join.label", t.Tr.RollName(r.Ask), parts[i])
		}
	}
	return strings.Join(parts, " · ")
}

// value words a roll as it is called, with its faces where they are not the same.
func (t *Table) value(r dice.Roll) string {
	called := r.Value + r.Bonus
	switch {
	case r.Kind == dice.KindCheck:
		return t.Tr.Reading(r)
	case r.Kind == dice.KindChance && len(r.Faces) == 0 && !r.Summed:
		return t.answer(r.Request, r.Success)
	case len(r.Faces) == 0 || len(r.Faces) == 1 && r.Faces[0] == called:
		return locale.Whole(called)
	}
	return t.Tr.T("fight.dice.read", called, strings.Trim(t.Tr.Faces(r.Dice()), "[]"))
}

// answer words the yes or the no of a chance.
func (t *Table) answer(req dice.Request, yes bool) string {
	end := ".no"
	if yes {
		end = ".yes"
	}
	if key := "ask." + req.Why + end; t.Tr.Has(key) {
		return t.Tr.T(key)
	}
	return t.Tr.T("ask" + end)
}

// asFaces returns the end of a mistyped text as faces, if it could have been meant as the faces of a total.
func (f *field) asFaces() string {
	req := f.partial.Request
	if f.bad == nil && len(f.taken) > 0 {
		req = f.taken[len(f.taken)-1].Request
	}
	if req.Formula == nil || req.AsksFaces() || f.bad == nil && req.Kind != dice.KindTotal || strings.ContainsAny(f.last, "+=") {
		return ""
	}
	faces := joined(strings.TrimSpace(f.last + " " + f.rest))
	roll, err := req.Read(faces)
	if err != nil && !dice.Unfinished(err) || len(roll.Faces) != len(strings.Fields(f.last+" "+f.rest)) {
		return ""
	}
	return faces
}

// complaint says why a field cannot be taken as it is. One digit may be on its way to a number, and does not alarm.
func (t *Table) complaint(f *field) Remark {
	remark := Alert(t.Tr.T("fight.dice.spare", f.rest))
	if f.bad != nil {
		remark.Text = t.Tr.Error(f.bad)
	}
	if faces := f.asFaces(); faces != "" {
		remark.Text = t.Tr.T("fight.dice.as_faces", strings.TrimRight(remark.Text, ".。"), faces)
	}
	if dice.Unfinished(f.bad) || f.bad != nil && len(f.last) == 1 && f.asFaces() != "" {
		remark.Color = Quiet
	}
	return remark
}

// DiceField returns a field for a roll of a step that is being corrected, and how its text reads.
func (t *Table) DiceField(r *Rolls, need Need, label string) (field, reading Control) {
	slot := r.find(need.Key)
	field = Control{Kind: Input, ID: need.Key, Label: label, Text: slot.Text, Width: 13, Hint: t.Tr.T("fight.dice.fresh"),
		Edit: func(text string) { r.set(Slot{Key: need.Key, Text: text}) },
	}
	if slot.old != nil {
		field.Text = need.Request.Text(*slot.old)
	}
	roll, err := r.read(need, slot)
	switch {
	case strings.TrimSpace(field.Text) == "":
		return field, Control{Kind: Muted, Text: t.Wording(need.Request)}
	case err != nil:
		return field, Control{Kind: Warning, Text: t.Tr.Error(err)}
	}
	return field, Control{Kind: Strong, Text: "→ " + t.value(roll)}
}

// RollLabel says whose roll it is and what for.
func (t *Table) RollLabel(ask dice.Ask) string {
	if !t.State().Has(ask.Who) {
		return t.Tr.RollName(ask)
	}
	return t.Tr.T("join.owner", t.Name(ask.Who), t.Tr.RollName(ask))
}
