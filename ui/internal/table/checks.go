package table

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"riposte/engine/dice"
	"riposte/engine/fight"
)

// Rest is a step whose own dice are in, while its effects have some to come.
type Rest struct {
	Title string
	Step  fight.Step
	Rolls Rolls
	// Review shows its checks to be overruled, whoever rolls them.
	Review bool
	// Keep, if set, saves the draft that holds Rolls.
	Keep func()
}

// Finish commits a step, or opens the grid of its checks if the table has dice to
// call or the GM has asked for one. It reports whether the step is committed.
func (t *Table) Finish(rest Rest) bool {
	return t.askChecks(rest, func() ([]fight.Step, error) { return []fight.Step{rest.Step}, nil })
}

func (t *Table) askChecks(rest Rest, steps func() ([]fight.Step, error)) bool {
	d := &checks{Table: t, Rest: rest, steps: steps, under: t.overlay, acting: []int{}}
	d.Rolls.calls()
	c, trials, err := d.try()
	if !t.Report(err) {
		return false
	}
	shows := rest.Review
	for _, row := range c.rows {
		shows = shows || len(row.lacking)+len(row.taken) > 0 || slices.ContainsFunc(row.checks, func(n Need) bool { return !n.Request.Follows })
	}
	if shows {
		if page := t.Page(); page.Declared {
			d.acting, d.targets = page.Acting, page.Targets
		}
		t.Open(d)
		return false
	}
	return d.commit(trials)
}

// checks is the grid that takes everyone's checks, and any other dice of effects, in the order that they are called.
type checks struct {
	*Table
	Rest
	steps func() ([]fight.Step, error)
	// under is the dialog that it was opened over, and acting and targets are those that it had declared.
	under           Dialog
	acting, targets []int
	// shown lists the rows of the last page.
	shown []int
}

// try plays the steps with all that has been called. The app's dice stand in for the rest.
func (d *checks) try() (c *caller, trials []fight.Trial, err error) {
	s := d.State()
	c = newCaller(s, &d.Rolls)
	steps, err := d.steps()
	for i := 0; i < len(steps) && err == nil; i++ {
		var trial fight.Trial
		trial, err = s.Try(steps[i], c)
		s, trials = trial.After, append(trials, trial)
	}
	return c, trials, err
}

func (d *checks) commit(trials []fight.Trial) bool {
	return d.Play(nil, func(run *fight.Run) (bool, error) {
		if run.Len() == len(trials) {
			return false, nil
		}
		return true, run.Add(trials[run.Len()])
	})
}

func (d *checks) Page() Page {
	c, trials, err := d.try()
	page := Page{
		ID: "checks", Title: d.Title, Declared: true, Acting: d.acting, Targets: d.targets,
		Back: func() { d.Open(d.under) }, Keys: d.Tr.T("play.keys.checks"),
		Accept: Control{Text: d.Tr.T("play.resolve"), Press: func() { d.commit(trials) }},
	}
	if rows := d.follow(c); len(rows) > 0 {
		d.askRows(&page, rows, c)
		d.describe(&page, c, trials)
		asked := c.rows[rows[d.Rolls.Calls.Row]].checks
		if d.offerOutcomes(&page, asked); asked != nil {
			page.Title = cmp.Or(page.Title, d.checkName(asked[0].Request))
		}
	}
	page.Title = cmp.Or(page.Title, d.Tr.T("fight.dice"))
	if d.Refuse(&page, err); err == nil && len(trials) == 1 && len(page.Participants) < 2 && c.settled() {
		page.Result = d.ResultOf(trials[0].Entry)
		page.Result.Blows = nil
	} else {
		page.Rows = append(page.Rows, Say(Muted, d.soFar()))
	}
	return page
}

// follow lists the rows, and keeps the current one as others come and go. At first that is the first who has dice to call.
func (d *checks) follow(c *caller) []int {
	a := &d.Rolls.Calls.Answers
	rows := slices.DeleteFunc(slices.Sorted(maps.Keys(c.rows)), func(who int) bool {
		row := c.rows[who]
		return !d.State().Has(who) || len(row.checks)+len(row.lacking)+len(row.taken) == 0
	})
	if a.Row < len(d.shown) {
		a.Row = slices.Index(rows, d.shown[a.Row])
	}
	if d.shown == nil || a.Row < 0 || a.Row >= len(rows) {
		a.Row = max(0, slices.IndexFunc(rows, func(who int) bool { return len(c.rows[who].lacking) > 0 }))
	}
	d.shown = rows
	return rows
}

func (d *checks) askRows(page *Page, rows []int, c *caller) {
	a, source := &d.Rolls.Calls.Answers, &Source{fields: map[int]*field{}}
	// A roll that leads to another must end before the digits of that one begin.
	goesOn := func(who int) bool {
		f := &c.rows[who].field
		return len(f.taken) > 0 && len(f.lacking) > 0 && f.bad == nil && !strings.HasSuffix(a.Typed[who], " ")
	}
	for i, who := range rows {
		if source.fields[who] = &c.rows[who].field; i != a.Row && goesOn(who) {
			a.Typed[who] += " "
		}
	}
	keep := func() {
		if d.Keep != nil {
			d.Keep()
		}
	}
	d.askGrid(page, a, rows, source, keep, page.Accept.Press)
	who := rows[a.Row]
	if goesOn(who) {
		page.Question = d.rowQuestion(a, who, &field{taken: c.rows[who].taken})
		page.Accept = Control{Text: d.Tr.T("play.next"), Press: func() {
			a.Typed[who] += " "
			keep()
		}}
	}
	if a.Everyone || c.byApp {
		page.Links = append(page.Links, Flag("everyone", d.Tr.T("play.type_all"), &a.Everyone))
	}
	if page.Question == nil && len(page.Asked) == 0 {
		page.OnDigit = func() { a.Everyone = true }
	}
}

// So many of the sentences that lead up to the checks stand under the grid.
const leadUp = 2

// soFar tells what leads up to the first check or, for one who rolls alone, to the one that is asked of them.
func (d *checks) soFar() string {
	steps, err := d.steps()
	if err != nil {
		return ""
	}
	rolls := d.Rolls.with(nil)
	rolls.Calls = nil
	var source dice.Source = rolls.Source(d.State(), MadeOnly)
	if len(d.shown) == 1 {
		// The roll that is being typed does not count until it has been ended.
		calls, called := *d.Rolls.Calls, d.Rolls.Calls.Typed[d.shown[0]]
		calls.Typed, rolls.Calls = map[int]string{d.shown[0]: called[:strings.LastIndex(called, " ")+1]}, &calls
		source = patient{newCaller(d.State(), &rolls)}
	}
	trial, _ := d.State().Try(steps[0], source) // It tells as far as the dice go.
	var sentences []string
	for _, row := range d.Outcome(Muted, trial.Entry) {
		if text := row.Controls[0].Text; text != d.Tr.T("event.effect.apply=") { // That nothing came of it is not known yet.
			sentences = append(sentences, text)
		}
	}
	return strings.Join(sentences[max(0, len(sentences)-leadUp):], d.Tr.T("join.sentence"))
}

// patient stops where a caller would make a roll up.
type patient struct{ *caller }

// Roll implements dice.Source.
func (p patient) Roll(req dice.Request) (dice.Roll, error) {
	roll, err := p.caller.Roll(req)
	if len(p.rowOf(req).lacking) > 0 {
		return roll, errRollNeeded
	}
	return roll, err
}

// caller deals each row's text out to the table's rolls about that row's combatant. It makes up what
// has not been called, so that every row is known at once, but asks for nothing that rests on such a roll.
type caller struct {
	state  *fight.State
	rolls  *Rolls
	counts counter
	rows   map[int]*checkRow
	// unsure is set once a roll is made up that all the later ones rest on.
	unsure bool
	// sure and ruled tell of the check in progress. byApp is set once the app has rolled one.
	sure, ruled, byApp bool
}

type checkRow struct {
	field
	// checks lists the first roll of each check, and dice holds all that have been made for them.
	checks []Need
	dice   []dice.Roll
	// rolled counts the checks that have all their dice.
	rolled int
}

func newCaller(s *fight.State, rolls *Rolls) *caller {
	return &caller{state: s, rolls: rolls, counts: counter{}, rows: map[int]*checkRow{}}
}

func (c *caller) rowOf(req dice.Request) *checkRow {
	who := req.Who
	if req.On != 0 && req.Check == "" {
		who = req.On - 1
	}
	if c.rows[who] == nil {
		c.rows[who] = &checkRow{field: field{rest: strings.TrimSpace(c.rolls.Calls.Typed[who])}}
	}
	return c.rows[who]
}

// Roll implements dice.Source.
func (c *caller) Roll(req dice.Request) (dice.Roll, error) {
	need, row := c.counts.next(req), c.rowOf(req)
	if !req.Again {
		c.sure, c.ruled = !c.unsure && len(row.lacking) == 0, c.rolls.ruling(need) != ""
	}
	roll, err := c.answer(need, row)
	roll.Outcome = c.rolls.ruling(need)
	if !c.sure || req.Check == "" {
		return roll, err
	}
	if !req.Again {
		row.checks = append(row.checks, need)
	}
	if row.rolled = len(row.checks); len(row.lacking) > 0 {
		row.rolled--
	} else {
		row.dice = append(row.dice, roll)
	}
	return roll, err
}

func (c *caller) answer(need Need, row *checkRow) (dice.Roll, error) {
	req := need.Request
	if slot := c.rolls.find(need.Key); slot.Made {
		if roll, err := c.rolls.read(need, slot); err == nil {
			return roll, nil
		}
	}
	if roll, certain := req.Certain(); certain {
		return roll, nil
	}
	switch {
	case !c.sure || c.ruled && row.rest == "":
	case c.rolls.Calls.asks(c.state, req.Who):
		if roll, _, typed := row.take(need); typed {
			return roll, nil
		}
		c.unsure = c.unsure || req.On == 0 || req.For != 0
	default:
		c.byApp = c.byApp || req.Check != ""
	}
	return c.rolls.read(need, Slot{})
}

// settled reports whether nothing is made up, or typed in vain.
func (c *caller) settled() bool {
	for _, row := range c.rows {
		if len(row.lacking) > 0 || row.mistyped() && len(row.taken) > 0 {
			return false
		}
	}
	return true
}
