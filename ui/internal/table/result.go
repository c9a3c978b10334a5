package table

import (
	"slices"
	"strings"

	"riposte/assets/locale"
	"riposte/engine/dice"
	"riposte/engine/fight"
	"riposte/engine/story"
)

// Result is what comes of a step: the verdict first, the arithmetic on request.
type Result struct {
	// Blows is empty for a step that has only a Text.
	Blows []locale.Blow
	Text  string
	// Brief is the one sum that matters most, and Sums are all, if they are unfolded.
	Brief string
	Sums  []string
	// Dice is for a result whose participants are no longer on screen.
	Dice  [][]dice.Roll
	Links []Control
}

// ResultOf tells an entry.
func (t *Table) ResultOf(e fight.Entry) *Result {
	names, told := t.State().Names(), story.TellEntry(e)
	r := &Result{Blows: t.Tr.Blows(story.Summed(told.Blows()), names)}
	var sentences []string
	for _, line := range t.Tr.Lines(told, names) {
		if line.Turn == 0 {
			sentences = append(sentences, line.Text)
		}
	}
	r.Text = strings.Join(sentences, t.Tr.T("join.sentence"))
	for _, d := range e.Details {
		if d.Sum != nil && d.Sum.Label == "loss" && r.Brief == "" && len(r.Blows) == 1 && r.Blows[0].Of == nil {
			r.Brief = t.Tr.Sum(*d.Sum)
		}
		if t.showsSums {
			r.Sums = append(r.Sums, t.Tr.Detail(d, names))
		}
	}
	if len(e.Details) > 0 {
		label := "fight.sums.show"
		if t.showsSums {
			label = "fight.sums.hide"
		}
		r.Links = append(r.Links, Action("sums", "", t.Tr.T(label), func() { t.showsSums = !t.showsSums }))
	}
	return r
}

// LatestIndex returns the place in the log of the latest step. With a clock,
// it looks past a round of declarations, which only say what is to come.
func (t *Table) LatestIndex() int {
	log := t.Fight.Log()
	last := len(log) - 1
	for last > 0 && (t.System.OnlyMovesOn(log[last]) || log[last].TakesUp() || story.HandsDiceOver(log[last])) {
		last--
	}
	if t.actsAtOnce() {
		return last
	}
	for i := last; i > 0 && i >= last-2*len(t.State().Combatants); i-- {
		if len(log[i].Details) > 0 || len(log[i].HP) > 0 {
			return i
		}
	}
	return last
}

// Latest tells that step, or returns nil if nothing has come of any yet.
func (t *Table) Latest() *Result {
	index := t.LatestIndex()
	entry := t.Fight.Log()[index]
	if index == 0 || !t.actsAtOnce() && len(entry.Details)+len(entry.HP) == 0 {
		return nil
	}
	r := t.ResultOf(entry)
	if len(r.Blows) == 0 && len(entry.HP) == 0 && len(entry.Events) > 0 && entry.Events[0].Is(fight.TurnEvent) {
		return nil // The list has the order.
	}
	if len(r.Blows) != 1 || r.Blows[0].Of != nil {
		return r
	}
	for _, who := range slices.Compact([]int{r.Blows[0].Actor, r.Blows[0].Target}) {
		r.Dice = append(r.Dice, Attempt{Trial: fight.Trial{Entry: entry}}.DiceOf(who))
	}
	r.Dice = slices.DeleteFunc(r.Dice, func(all []dice.Roll) bool { return len(all) == 0 })
	return r
}

// FirstBlow tells that of an entry. There is none if a trigger has felled the one who was to strike.
func (t *Table) FirstBlow(e fight.Entry) locale.Blow {
	blows := story.TellEntry(e).Blows()
	if len(blows) == 0 {
		return locale.Blow{}
	}
	return t.Tr.Blow(blows[0], nil)
}

// Outcome words an entry's events.
func (t *Table) Outcome(kind Kind, e fight.Entry) (rows []Row) {
	for _, line := range t.Tr.Lines(story.TellEntry(e), t.State().Names()) {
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
