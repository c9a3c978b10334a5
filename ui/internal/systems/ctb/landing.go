package ctb

import (
	"slices"

	"riposte/engine"
	"riposte/engine/ctb"
	"riposte/engine/dice"
	"riposte/ui/internal/fight/table"
)

// landing walks one attack or extract through the game's steps.
type landing struct {
	*table.Table
	who int
	choice
}

// choice is all that the GM has chosen or typed, and is saved as the draft.
type choice struct {
	Defence   ctb.Defence   `json:"defence,omitempty"`
	BMC       string        `json:"bmc,omitempty"`
	Text      string        `json:"text,omitempty"`
	DEF       string        `json:"def,omitempty"`
	NoRiposte bool          `json:"no_riposte,omitempty"`
	Waive     bool          `json:"waive,omitempty"`
	Review    bool          `json:"review,omitempty"`
	Verdict   table.Verdict `json:"verdict"`
	Rolls     table.Rolls   `json:"rolls"`
}

func newLanding(t *table.Table, who int) *landing {
	d := &landing{Table: t, who: who, choice: choice{Rolls: *t.NewRolls()}}
	table.LoadDraft(t, &d.choice)
	return d
}

// likely is the defence to offer first: the stance or orders, else the last
// one used, else a body feint, which costs nothing.
func likely(s *engine.State, who int) ctb.Defence {
	options := ctb.Options(s, who)
	last := ctb.StatusOf(&s.Combatants[actionOf(s, who).Target]).LastDefence
	for _, fits := range []func(ctb.Option) bool{
		func(o ctb.Option) bool { return o.Ordered },
		func(o ctb.Option) bool { return o.Defence == last && o.Refusal == nil },
		func(o ctb.Option) bool { return o.Refusal == nil },
	} {
		if i := slices.IndexFunc(options, fits); i >= 0 {
			return options[i].Defence
		}
	}
	return ctb.NoDefence
}

func (d *landing) attacks() bool { return actionOf(d.State(), d.who).Doing == ctb.Attacking }

func (d *landing) defence() ctb.Defence {
	if d.Defence != "" {
		return d.Defence
	}
	return likely(d.State(), d.who)
}

func (d *landing) step() (ctb.Land, error) {
	step := ctb.Land{Actor: d.Name(d.who)}
	if !d.attacks() {
		return step, nil
	}
	var n table.Numbers
	step.Defence, step.BMC, step.Waive = d.defence(), n.Whole(d.Tr.T("fight.key.bmc"), d.BMC), d.Waive
	step.NoRiposte = d.NoRiposte && step.Defence.Ripostes()
	if step.Defence == ctb.Described {
		step.DefenceText, step.DEF = d.Text, n.Whole(d.Tr.T("sum.ctb.def"), d.DEF)
	}
	if d.Review {
		step.Overrule = d.Overrule(d.Verdict, &n)
	}
	return step, n.Err
}

func (d *landing) Page() table.Page {
	step, err := d.step()
	attempt := table.Attempt{Refusal: err}
	if err == nil {
		attempt = d.Rolls.Try(d.State(), step, table.MadeOnly)
	}
	action := actionOf(d.State(), d.who)
	page := table.Page{ID: "land", Title: d.Tr.T("play.ctb.extracts", d.Name(d.who), action.Weapon)}
	if d.attacks() {
		page.Title = d.Tr.T("play.ctb.lands", d.Name(d.who), action.Kind, d.Name(action.Target))
		d.offerDefences(&page, step, attempt)
	}
	shown := d.lookAhead(step, attempt)
	page.Rows = append(page.Rows, d.Workings(shown.Trial.Entry.Details)...)
	d.AskRoll(&page, &d.Rolls, shown)
	if attempt.Complete() {
		page.Rows = append(page.Rows, d.Outcome(table.Strong, attempt.Trial.Entry)...)
	} else if attempt.Stuck && d.attacks() {
		page.ShowChances(d.Ask(d.State(), step, attempt.Trial.Entry.Rolls()))
	}
	if d.Review {
		d.AskVerdict(&page, &d.Verdict, "hit", "damage", "breakage")
	}
	if slices.ContainsFunc(d.Rolls.Slots, func(s table.Slot) bool { return s.Made && s.Text != "" }) {
		page.Back = func() { d.Rolls.Reopen() }
	}
	page.Accept = table.Control{Text: d.Tr.T("play.resolve"), Press: func() { d.resolve(step, attempt.Complete()) }}
	d.Refuse(&page, attempt.Refusal)
	return page
}

// lookAhead shows CTB + BMC − DEF = CTF before any die is rolled, taking a fall
// or a reflex roll that comes first to succeed. It asks for the first roll that
// the table makes, so a player's die is never taken for one of the app's.
func (d *landing) lookAhead(step ctb.Land, a table.Attempt) table.Attempt {
	if !a.Stuck || !d.attacks() || len(a.Trial.Entry.Rolls()) > 0 {
		return a
	}
	source := &hopeful{keys: table.Keys{}}
	a.Trial, _ = d.State().Try(step, source) // It stops at the attack roll.
	a.Trial.Entry.Details = slices.DeleteFunc(a.Trial.Entry.Details, func(detail engine.Detail) bool {
		return detail.Sum == nil || !slices.Contains([]string{"ctb.ctb", "ctb.def", "ctb.ctf"}, detail.Sum.Label)
	})
	first := slices.IndexFunc(source.needs, func(n table.Need) bool { return d.State().Combatants[n.Request.Who].RollsAtTable() })
	if first < 0 {
		first = len(source.needs) - 1
	}
	a.Needs = source.needs[:first+1]
	return a
}

// hopeful passes every chance, answers nothing else, and lists what it is asked.
type hopeful struct {
	keys  table.Keys
	needs []table.Need
}

func (h *hopeful) Roll(req dice.Request) (dice.Roll, error) {
	h.needs = append(h.needs, table.Need{Key: h.keys.Next(req.Ask), Request: req})
	if req.Kind == dice.KindChance {
		return dice.Roll{Request: req, Success: true}, nil
	}
	return engine.NoDice.Roll(req)
}

func (d *landing) resolve(step ctb.Land, seen bool) {
	next := d.choice
	next.Rolls.Slots = slices.Clone(d.Rolls.Slots)
	attempt := next.Rolls.Advance(d.State(), step)
	if attempt.Complete() && (seen || !d.Review) {
		if d.Commit(attempt.Trial) {
			d.Restart()
		}
	} else if table.SaveDraft(d.Table, &next) {
		d.choice = next
	}
}
