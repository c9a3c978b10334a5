package table

import (
	"maps"
	"slices"
	"strings"

	"riposte/engine/dice"
	"riposte/engine/fight"
)

// Answers is what the rollers of a grid have chosen and called, each in a row of their own and in any order.
type Answers struct {
	Defence map[int]string `json:"defence,omitempty"`
	Typed   map[int]string `json:"typed,omitempty"`
	Row     int            `json:"row,omitempty"`
	// Withdrawn is set while the GM has gone back from a volley, which keeps what was called.
	Withdrawn bool `json:"withdrawn,omitempty"`
	// Everyone asks for the dice of those for whom the app rolls, too.
	Everyone bool `json:"everyone,omitempty"`
}

func (a *Answers) asks(s *fight.State, who int) bool {
	return atTable(s, who) || a.Everyone && s.Has(who)
}

// survey returns dice with a field for each roller. The app makes every roll
// that is lacking, so that all that is wanted of everyone is known at once.
func (r *Rolls) survey(s *fight.State, texts map[int]string) *Source {
	source := r.Source(s, Every)
	source.fields = map[int]*field{}
	for who := range s.Combatants {
		if text := strings.TrimSpace(texts[who]); text != "" {
			source.fields[who] = &field{rest: text}
		}
	}
	return source
}

// fieldOf returns how a roller's row stands after a survey.
func (s *Source) fieldOf(who int) *field {
	if f := s.fields[who]; f != nil {
		return f
	}
	f := &field{}
	for _, need := range s.Needs {
		if _, certain := need.Request.Certain(); need.Request.Who == who && !certain {
			f.lacking = append(f.lacking, need)
		}
	}
	return f
}

// rows lists, in joining order, those given and all who are asked for a roll or have called one.
func (a *Answers) rows(source *Source, rows ...int) []int {
	rows = slices.AppendSeq(slices.Clone(rows), maps.Keys(source.fields))
	for _, need := range source.Needs {
		if _, certain := need.Request.Certain(); a.asks(source.state, need.Request.Who) && !certain {
			rows = append(rows, need.Request.Who)
		}
	}
	slices.Sort(rows)
	rows = slices.Compact(rows)
	a.Row = max(0, min(a.Row, len(rows)-1))
	return rows
}

// wanted is the next roll that a field lacks, with how many like it.
func (f *field) wanted() Need {
	need := f.lacking[0]
	need.Request.Times = len(slices.DeleteFunc(slices.Clone(f.lacking), func(n Need) bool { return n.Request.Why != need.Request.Why }))
	return need
}

// askGrid gives a page a row for each roller and the question of the current one. Letters and arrows change the row. Enter
// goes on to the next that lacks its dice, and has keep save them, or commits once none does.
func (t *Table) askGrid(page *Page, a *Answers, rows []int, source *Source, keep, commit func()) {
	page.Grid, page.Accept.Press = true, commit
	next, mistyped := -1, false
	for row, who := range rows {
		f := source.fieldOf(who)
		lacks := len(f.lacking) > 0 && a.asks(t.State(), f.lacking[0].Request.Who)
		if lacks && atTable(t.State(), f.lacking[0].Request.Who) {
			page.Asked = append(page.Asked, f.wanted().Request)
		}
		if mistyped = mistyped || f.mistyped(); (lacks || f.mistyped()) && (next < 0 || next <= a.Row && row > a.Row) {
			next = row
		}
		f.partial.Last = 0 // It has no LN yet.
		shown := slices.DeleteFunc(append(slices.Clone(f.taken), f.partial), func(r dice.Roll) bool { return len(r.Faces) == 0 })
		page.Participants = append(page.Participants, Participant{Who: who, Dice: shown, Current: row == a.Row, Select: func() { a.Row = row }})
	}
	page.Question = t.rowQuestion(a, rows[a.Row], source.fieldOf(rows[a.Row]))
	t.AimAmong(page, rows, a.Row, func(row int) { a.Row = row })
	if next >= 0 {
		page.Accept = Control{Text: t.Tr.T("play.next"), Press: func() {
			a.Row = next
			keep()
		}}
		label := "fight.dice.for_the_rest"
		if len(rows) == 1 {
			label = "fight.dice.for_them"
		}
		page.ForThem = new(t.forThem(label, mistyped, commit))
	}
	if q := page.Question; q != nil && q.Remark.Text != "" {
		page.Accept.Refusal = q.Remark.Text
	} else if q != nil && (next == a.Row || q.Typed == "") && a.asks(t.State(), q.Request.Who) {
		page.Accept.Refusal = t.Tr.T("fight.dice.wanted", t.Name(q.Request.Who))
	}
}

func (t *Table) rowQuestion(a *Answers, who int, f *field) (q *Question) {
	text := a.Typed[who]
	switch {
	case len(f.lacking) > 0:
		q = t.ask(f.wanted(), f, &text)
	case len(f.taken) > 0:
		last := f.taken[len(f.taken)-1].Request
		last.Times = 0
		q = t.ask(Need{Request: last}, f, &text)
	case f.rest != "":
		q = unasked(&text)
	default:
		return nil
	}
	if f.rest != "" {
		q.Remark = t.complaint(f)
	}
	q.Edit = func(text string) {
		if a.Typed == nil {
			a.Typed = map[int]string{}
		}
		a.Typed[who] = text
	}
	return q
}
