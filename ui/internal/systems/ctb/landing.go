package ctb

import (
	"slices"
	"strconv"
	"strings"

	"riposte/engine/dice"
	"riposte/engine/fight"
	"riposte/engine/systems/ctb"
	"riposte/ui/internal/table"
)

// landing walks one attack or extract through the game's steps.
type landing struct {
	*instant
	*choice
}

// choice is all that the GM has chosen or typed for one landing.
type choice struct {
	Defence   ctb.Defence   `json:"defence,omitempty"`
	BMC       string        `json:"bmc,omitempty"`
	Text      string        `json:"text,omitempty"`
	DEF       string        `json:"def,omitempty"`
	NoRiposte bool          `json:"no_riposte,omitempty"`
	Waive     bool          `json:"waive,omitempty"`
	Review    bool          `json:"review,omitempty"`
	Unfolded  bool          `json:"rare,omitempty"`
	Verdict   table.Verdict `json:"verdict"`
	Typed     string        `json:"typed,omitempty"`
	Rolls     table.Rolls   `json:"rolls"`
	// Answers is for the first of a volley.
	Answers table.Answers `json:"answers"`
}

func (d *landing) action() *ctb.Action { return actionOf(d.State(), d.who) }

func (d *landing) attacks() bool { return d.action().Doing == ctb.Attacking }

func (d *landing) step() (ctb.Land, error) {
	step := ctb.Land{Actor: d.Name(d.who), Ahead: d.who != d.State().Next().Who}
	if !d.attacks() {
		return step, nil
	}
	var n table.Numbers
	step.Defence, step.BMC, step.Waive = d.Defence, n.Whole(d.Tr.T("fight.key.bmc"), d.BMC), d.Waive
	if step.Defence == "" {
		step.Defence = likely(d.State(), d.who)
	}
	step.NoRiposte = d.NoRiposte && step.Defence.Ripostes()
	if step.Defence == ctb.Described {
		step.DefenceText, step.DEF = d.Text, n.Whole(d.Tr.T("sum.ctb.def"), d.DEF)
	}
	if d.Review {
		step.Overrule = d.Overrule(d.Verdict, &n)
	}
	return step, n.Err
}

func (d *landing) page() table.Page {
	step, err := d.step()
	page := table.Page{ID: "land", Acting: []int{d.who}, Declared: true, Recalls: true}
	if d.attacks() {
		d.offerFields(&page, step)
	}
	attempt := d.Prompt(&page, table.Throw{
		Step: step, Err: err, Rolls: &d.Rolls, Typed: &d.Typed, Label: d.Tr.T("play.resolve"), Grid: !d.attacks(),
		Made: func(rolls table.Rolls, left string, a table.Attempt, seen bool) {
			d.resolve(page.Title, step, rolls, left, a, seen)
		},
	})
	if probe := (table.Rolls{Slots: slices.Clone(d.Rolls.Slots)}); probe.Reopen(attempt.Needs) != "" {
		page.Back = func() { d.Typed = d.Rolls.Reopen(attempt.Needs) }
	}
	if d.action().Doing == ctb.Using {
		d.showUse(&page, attempt)
		return page
	}
	page.Attacker = d.attacker(attempt)
	if !d.attacks() {
		page.Title = d.Tr.T("play.ctb.extracts", d.Name(d.who), d.action().Weapon)
		if attempt.Complete() && !attempt.Paused {
			page.Result = d.ResultOf(attempt.Trial.Entry)
		}
		return page
	}
	target := d.action().Target
	page.Title, page.Targets = d.Tr.T("play.ctb.lands", d.Name(d.who), d.Name(target)), []int{target}
	if d.action().Riposte {
		page.Title = d.Tr.T("play.ctb.ripostes", d.Name(d.who), d.Name(target))
	}
	page.Participants = []table.Participant{d.defender(step, attempt)}
	d.nameBlade(page.Question, attempt)
	d.offerDefences(&page, step, attempt)
	d.Conclude(&page, attempt, &d.Review)
	if d.Review {
		d.AskVerdict(&page, &d.Verdict, "hit", "damage", "breakage")
	}
	d.offerShortcuts(&page, step, attempt)
	return page
}

// nameBlade says which of two weapons a roll is for.
func (d *landing) nameBlade(q *table.Question, a table.Attempt) {
	if d.action().Other == "" || q == nil || q.Request.Who != d.who || q.Request.Why != "ctb.attack" && q.Request.Why != "ctb.damage" {
		return
	}
	blows := len(slices.DeleteFunc(a.Known(), func(r dice.Roll) bool { return r.Why != "ctb.attack" }))
	if begun := strings.TrimSpace(q.Typed) != "" && a.Bad == nil; q.Request.Why == "ctb.attack" && !begun {
		blows++
	}
	blade := d.action().Weapon
	if blows > 1 {
		blade = d.action().Other
	}
	q.Text += " · " + blade
}

// offerShortcuts adds what can be done only before any die is down.
func (d *landing) offerShortcuts(page *table.Page, step ctb.Land, attempt table.Attempt) {
	if d.Typed != "" || d.Rolls.AnyMade(attempt.Needs) {
		return
	}
	changes := changeButtons(d.Table, d.who)
	if !d.Unfolded {
		changes = changes[:1]
	}
	page.Links = append(page.Links, changes...)
	d.offerGrid(page)
	if all := d.Rolls.Try(d.State(), step, table.AppOnly); all.Complete() && !d.Review && len(ctb.Due(d.State())) > 1 {
		page.Links = append(page.Links, table.Action("run", "R", d.Tr.T("play.ctb.run_on"), func() { d.runOn(all.Trial) }))
	}
}

func (d *landing) resolve(title string, step ctb.Land, rolls table.Rolls, left string, a table.Attempt, seen bool) {
	done := a.Complete() && (seen || !d.Review)
	if done && !a.Paused {
		d.Commit(a.Trial)
		return
	}
	next := *d.choice
	next.Defence, next.Rolls, next.Typed = step.Defence, rolls, left
	if d.keep(d.who, next) && done {
		who := d.who
		d.Finish(table.Rest{Title: title, Step: step, Rolls: rolls, Review: d.Review, Keep: func() { d.keep(who, next) }})
	}
}

// runOn lands this attack and those after it with their likely defences, until
// someone must declare or roll at the table.
func (d *landing) runOn(first fight.Trial) {
	roll, begun := d.AppDice(), map[int]bool{}
	for who, c := range d.choices {
		begun[who] = c.Typed != "" || len(c.Rolls.Slots) > 0
	}
	d.Play(&first, func(run *fight.Run) (bool, error) {
		s := run.State()
		cue := s.Next()
		if cue.Phase != ctb.PhaseLand || opens(s) || actionOf(s, cue.Who).Doing != ctb.Attacking || begun[cue.Who] {
			return false, nil
		}
		return roll(run, ctb.Land{Actor: s.Combatants[cue.Who].Name, Defence: likely(s, cue.Who)}), nil
	})
}

// gear says what a combatant holds and wears.
func gear(t *table.Table, who int) string {
	stats := ctb.StatsOf(&t.State().Combatants[who].Sheet)
	var parts []string
	for _, w := range stats.Weapons {
		if w.State.InHand() {
			parts = append(parts, w.Name+" "+w.Damage.String())
		}
	}
	if stats.HasShield() {
		parts = append(parts, t.Tr.T("play.ctb.gear.shield"))
	}
	return strings.Join(append(parts, t.Tr.T("fight.armour", stats.Armour)), " · ")
}

func (d *landing) attacker(a table.Attempt) *table.Participant {
	p := &table.Participant{Who: d.who, Gear: gear(d.Table, d.who), Dice: a.DiceOf(d.who)}
	if !d.attacks() {
		return p
	}
	kind := nameOf(d.Table, d.action().Kind)
	p.Caption = d.Tr.T("play.ctb.caption.before", kind, ctb.Score(d.State(), d.who, d.action()))
	if ctf, known := a.Sum(d.who, "ctb.ctf"); known {
		p.Caption = d.Tr.T("play.ctb.caption", kind, ctf)
	}
	for _, detail := range a.Trial.Entry.Details {
		if sum := detail.Sum; sum != nil && (sum.Label == "ctb.mr" || sum.Label == "ctb.me") {
			p.Value, p.Aside = strconv.Itoa(sum.Total), d.Tr.T("play.ctb.margin."+sum.Label)
		}
	}
	if a.Complete() {
		p.Loss = d.FirstBlow(a.Trial.Entry).Backlash
	}
	return p
}

func (d *landing) defender(step ctb.Land, a table.Attempt) table.Participant {
	who := d.action().Target
	p := table.Participant{Who: who, Gear: gear(d.Table, who), Dice: a.DiceOf(who), Caption: nameOf(d.Table, step.Defence)}
	if def, known := a.Sum(who, "ctb.def"); known {
		p.Value, p.Aside = strconv.Itoa(def), d.Tr.T("sum.ctb.def")
	}
	rolls := a.Trial.Entry.Rolls()
	reflex, needed := a.Sum(who, "ctb.reflex")
	switch i := slices.IndexFunc(rolls, func(r dice.Roll) bool { return r.Why == "ctb.reflex" }); {
	case i >= 0 && !rolls[i].Success:
		p.Caption, p.Value, p.Aside = d.Tr.T("play.ctb.caption.too_slow", p.Caption), "0", d.Tr.T("sum.ctb.def")
	case i >= 0:
		p.Caption = d.Tr.T("play.ctb.caption.in_time", p.Caption)
	case needed:
		p.Caption = d.Tr.T("play.ctb.caption.reflex", p.Caption, reflex)
	}
	if a.Complete() {
		p.Loss = d.FirstBlow(a.Trial.Entry).Loss
	}
	return p
}
