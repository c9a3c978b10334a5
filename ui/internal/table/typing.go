package table

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/goccy/go-json"

	"riposte/engine/fight"
)

// Typing is what has been typed on a page that Enter has not taken, with the choices that it was typed under.
type Typing struct {
	// Steps, At and Page say where it was typed. Dialog and About name the StepDialog or the Correction that was open.
	Steps         int
	At            moment
	Page          string
	Dialog, About string
	Targets       []int
	Filled        []Filled
	// Dice holds the question's text for each participant's row, and Row is the current one.
	Dice map[int]string
	Row  int
	// Use is an ability that was being used, as JSON, which later typing cannot change.
	Use string
	// Checks is any other grid of checks, likewise.
	Checks string
}

// useDraft is all that has been chosen and called for an ability. Grid is set if its checks were being taken.
type useDraft struct {
	Who             int
	Using           *Using
	Rolls           *Rolls
	Typed, Modifier string
	Strikes         strikes
	Waive, Grid     bool
}

// using returns the draft of the ability that is being used, if any.
func (t *Typist) using() string {
	under := t.overlay
	grid, inGrid := under.(*checks)
	if inGrid {
		under = grid.under
	}
	d, uses := under.(*useDialog)
	if !uses {
		return ""
	}
	draft := useDraft{d.who, d.using, d.rolls, d.typed, d.modifier, d.strikes, d.waive, inGrid}
	if inGrid {
		draft.Rolls, draft.Typed = &grid.Rolls, ""
	}
	text, _ := json.Marshal(draft) // It is plain data.
	return string(text)
}

func (t *Typist) reuse(text string) {
	var d useDraft
	if json.Unmarshal([]byte(text), &d) != nil || !t.State().Has(d.Who) || d.Using == nil || d.Rolls == nil {
		return
	}
	if t.Open(&useDialog{t.Table, d.Who, d.Using, d.Rolls, d.Typed, d.Modifier, d.Strikes, d.Waive}); d.Grid {
		row := d.Rolls.calls().Row
		t.Enter()
		t.Page() // The first goes to whoever has dice to call.
		d.Rolls.Calls.Row = row
	}
}

// checksDraft is a grid of checks with all that has been called in it.
type checksDraft struct {
	Title           string
	Steps           []json.RawMessage
	Rolls           Rolls
	Review          bool
	Acting, Targets []int
}

func (d *checks) draft() string {
	steps, _ := d.steps()                   // The grid says what is wrong with them.
	written, _ := fight.NewVolley(steps...) // They have been tried, and so written.
	text, _ := json.Marshal(checksDraft{d.Title, written.Steps, d.Rolls, d.Review, d.acting, d.targets})
	return string(text)
}

func (t *Typist) recheck(text string) {
	var d checksDraft
	absent := func(who int) bool { return !t.State().Has(who) }
	if json.Unmarshal([]byte(text), &d) != nil || len(d.Steps) == 0 || slices.ContainsFunc(slices.Concat(d.Acting, d.Targets), absent) {
		return
	}
	steps := make([]fight.Step, len(d.Steps))
	for i, written := range d.Steps {
		var err error
		if steps[i], err = fight.UnmarshalStep(t.State().Ruleset, written); err != nil {
			return
		}
	}
	row := d.Rolls.calls().Row
	t.Open(&checks{
		Table: t.Table, Rest: Rest{Title: d.Title, Rolls: d.Rolls, Review: d.Review}, acting: d.Acting, targets: d.Targets,
		steps: func() ([]fight.Step, error) { return steps, nil },
	})
	t.Page() // The first goes to whoever has dice to call.
	d.Rolls.Calls.Row = row
}

// Filled is a control's value.
type Filled struct {
	ID, Text string
	On       bool
}

// Typist follows the pages that a table shows, to tell what has been typed on them.
type Typist struct {
	*Table
	// place is where it last looked, first what the fields there held at first, and dice what each row has been given.
	place string
	first map[string]string
	dice  map[int]string
}

// Correction starts the ID of the page that corrects a step, whose number follows.
const Correction = "correct"

// Typing returns what is typed on the page that is shown, which is zero if
// nothing is. It is not known while a list or a question stands over the page.
func (t *Typist) Typing(page Page) (_ Typing, known bool) {
	now := Typing{Steps: len(t.Fight.Log()), At: t.moment(), Page: stem(page), Targets: page.Targets, Row: rowOf(page)}
	if use := t.using(); use != "" {
		return Typing{Steps: now.Steps, At: now.At, Use: use}, true
	}
	if grid, inGrid := t.overlay.(*checks); inGrid {
		return Typing{Steps: now.Steps, At: now.At, Checks: grid.draft()}, true
	}
	if step, isStep := t.overlay.(*StepDialog); isStep {
		now.Dialog, now.About = step.Title, step.About
	} else if number, corrects := strings.CutPrefix(now.Page, Correction); corrects && number != "" {
		now.Dialog, now.About = Correction, number
	} else if t.overlay != nil {
		return Typing{}, false
	}
	if place := fmt.Sprint(now.Steps, now.At, now.Page, now.Dialog); place != t.place {
		*t = Typist{t.Table, place, map[string]string{}, map[int]string{}}
	}
	if now.Dice = t.dice; page.Question != nil && page.Question.Typed != "" {
		t.dice[now.Row] = page.Question.Typed
	} else {
		delete(t.dice, now.Row)
	}
	typed := len(t.dice) > 0
	for _, c := range page.Controls() {
		if c.Kind == Input || c.Kind == Pick || c.Kind == Toggle || c.Kind == Chip && c.On {
			now.Filled = append(now.Filled, Filled{c.ID, c.Text, c.On})
		}
		typed = c.Kind == Input && t.hasChanged(c) || typed
	}
	if !typed {
		return Typing{}, true
	}
	return now, true
}

// hasChanged compares a field's text with the first that it was seen with.
func (t *Typist) hasChanged(c Control) bool {
	if _, seen := t.first[c.ID]; !seen {
		t.first[c.ID] = c.Text
	}
	return t.first[c.ID] != c.Text
}

func stem(page Page) string { return page.ID[:strings.LastIndex(page.ID, "#")] }

func rowOf(page Page) int {
	return slices.IndexFunc(page.Participants, func(p Participant) bool { return p.Current })
}

// Retype brings back typing, if the fight is where it was. Open opens its Dialog.
func (t *Typist) Retype(typing Typing, open func(title, about string)) {
	if typing.Steps != len(t.Fight.Log()) || !t.isNow(typing.At) {
		return
	}
	if typing.Use != "" {
		t.reuse(typing.Use)
		return
	}
	if typing.Checks != "" {
		t.recheck(typing.Checks)
		return
	}
	if typing.Dialog != "" {
		if open(typing.Dialog, typing.About); t.overlay == nil {
			return
		}
	}
	if page := t.seen(); !slices.Equal(page.Targets, typing.Targets) && page.Aim != nil && page.Click == nil {
		for _, who := range typing.Targets {
			if aim := t.Page().Aim; aim != nil && t.State().Has(who) {
				aim(who)
			}
		}
	}
	for _, f := range typing.Filled {
		if c, found := t.seen().Find(f.ID); found && c.Refusal == "" {
			f.refill(c)
		}
	}
	for _, row := range slices.Sorted(maps.Keys(typing.Dice)) {
		// Dice go only to the question that they answered.
		if page := t.onRow(row); page.Question != nil && rowOf(page) == row && stem(page) == typing.Page {
			page.Question.Edit(typing.Dice[row])
			t.seen()
		}
	}
	t.onRow(typing.Row)
}

// seen returns the page, having noted what it holds.
func (t *Typist) seen() Page {
	page := t.Page()
	t.Typing(page)
	return page
}

func (t *Typist) onRow(row int) Page {
	if page := t.Page(); row >= 0 && row < len(page.Participants) && row != rowOf(page) && page.Participants[row].Select != nil {
		page.Participants[row].Select()
	}
	return t.seen()
}

func (f Filled) refill(c Control) {
	switch {
	case c.Kind == Input && c.Text != f.Text:
		c.Edit(f.Text)
	case c.Kind == Pick && c.Text != f.Text:
		options := c.Options()
		if i := slices.IndexFunc(options, func(o Control) bool { return o.Text == f.Text }); i >= 0 {
			options[i].Use()
		}
	case (c.Kind == Toggle || c.Kind == Chip) && c.On != f.On:
		c.Press()
	}
}
