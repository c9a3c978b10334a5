package dcrs

import (
	"slices"

	"riposte/engine/sheet"
	"riposte/engine/story"
	"riposte/engine/systems/dcrs"
	"riposte/ui/internal/table"
)

// defence asks one target how they defend. Each has dice of their own, so
// several may answer in any order.
func (d *action) defence() table.Page {
	a := &d.Answers[d.Stage-1]
	own := d.strike()
	for i := range d.Answers {
		if a := &d.Answers[i]; d.defenceOf(a) == "" {
			a.Defence = d.cheapest(a.Target, own.Known())
		}
	}
	page := d.exchange("defend", own)
	page.Declared, page.Recalls, page.Keys, page.Back = true, false, d.Tr.T("play.keys.defend"), d.back
	d.offerFields(&page, a)
	step, err := d.step([]answer{*a})
	attempt := d.Prompt(&page, table.Throw{Step: step, Err: err, Rolls: &d.Rolls, Typed: &a.Typed, Label: d.Tr.T("play.resolve"), Made: d.resolve})
	d.offerDefences(&page, a, attempt)
	for i := range d.Answers {
		page.Participants = append(page.Participants, d.defenderAt(&page, i))
	}
	if len(d.Answers) > 1 {
		d.AimAmong(&page, page.Targets, d.Stage-1, func(row int) { d.Stage = row + 1 })
		page.Keys = d.Tr.T("play.keys.volley")
	}
	page.Defences = d.options
	d.Conclude(&page, attempt, &d.Review)
	d.offerVerdict(&page, a)
	return page
}

func (d *action) preview(a answer) table.Attempt {
	step, err := d.step([]answer{a})
	if err != nil {
		return table.Attempt{Refusal: err}
	}
	return d.Rolls.Preview(d.State(), step, a.Typed)
}

// defending lists the rolls that come after the attacker's. Before theirs may be those of triggers.
func defending(a table.Attempt) []table.Need {
	own := slices.IndexFunc(a.Needs, func(n table.Need) bool { return n.Request.On == 0 })
	if own < 0 {
		return nil
	}
	return a.Needs[own+1:]
}

// options lists the defences of each player who has not begun to roll one.
func (d *action) options() map[int][]story.Option {
	options := map[int][]story.Option{}
	for _, a := range d.Answers {
		if d.State().Combatants[a.Target].Side != sheet.PC || a.Typed != "" || a.Defence == dcrs.Described {
			continue
		}
		if d.Rolls.AnyMade(defending(d.preview(a))) {
			continue
		}
		for _, a.Defence = range usualDefences {
			if attempt := d.preview(a); attempt.Refusal == nil {
				options[a.Target] = append(options[a.Target], attempt.Option(d.Tr.T("dcrs.defence."+string(a.Defence)), a.Target))
			}
		}
	}
	return options
}

// Each row tries the step anew, so of a horde only those near the current one are worked out.
const rowsInSight = 12

func (d *action) defenderAt(page *table.Page, i int) table.Participant {
	a := d.Answers[i]
	if i < d.Stage-rowsInSight || i > d.Stage+rowsInSight {
		return table.Participant{Who: a.Target}
	}
	attempt := d.preview(a)
	p := participant(d.Table, a.Target, d.Tr.T("dcrs.defence."+string(d.defenceOf(&a))), attempt)
	page.Struck = append(page.Struck, attempt.Trial.Entry)
	p.Current, p.Select = i == d.Stage-1, func() { d.Stage = i + 1 }
	if attempt.Complete() {
		blow := d.FirstBlow(attempt.Trial.Entry)
		p.Loss, p.Verdict, p.Tone = blow.Loss, blow.Verdict, blow.Tone
	} else if !p.Current && attempt.Stuck && attempt.Pending().Request.Who == a.Target && d.State().Combatants[a.Target].RollsAtTable() {
		page.Asked = append(page.Asked, attempt.Pending().Request)
	}
	return p
}

func (d *action) offerDefences(page *table.Page, a *answer, attempt table.Attempt) {
	page.Choices = table.Choices{Label: d.Tr.T("play.defence_of", d.Name(a.Target)), Rare: d.Unfold(&d.Rare)}
	chosen := d.defenceOf(a)
	// Once the defence is rolled, only the GM's overruling changes it.
	settled := d.Rolls.AnyMade(defending(attempt)) && !d.Review
	for i, defence := range []dcrs.Defence{dcrs.Evade, dcrs.Guard, dcrs.NoDefence, dcrs.Described} {
		option := *a
		option.Defence, option.Verdict = defence, table.Verdict{}
		card := table.Choice{Words: d.ForDefender, Control: table.Control{
			Kind: table.Chip, ID: "defence." + string(defence), Key: table.Letter(i), Text: d.Tr.T("dcrs.defence." + string(defence)),
			On: defence == chosen, Press: func() { a.Defence = defence },
		}}
		if len(d.Answers) > 1 {
			card.Key = "" // Letters are the rows'.
		}
		if defence == dcrs.NoDefence {
			option.Modifier, option.Bonus = "", ""
		}
		step, err := d.step([]answer{option})
		refused := err == nil && defence != dcrs.Described && d.State().Allows(step) != nil
		if !card.On && (settled || refused || defence == dcrs.Described && !d.Rare) {
			continue
		}
		if err == nil && defence != dcrs.Described {
			card.Query = d.Chances(d.State(), step, attempt.Known())
		}
		page.Choices.Cards = append(page.Choices.Cards, card)
	}
	chips := page.Choices.Chips()
	page.Across = func(by int) { table.Cycle(chips, by) }
	page.Down = page.Across
}

func (d *action) offerFields(page *table.Page, a *answer) {
	var fields []table.Control
	switch defence := d.defenceOf(a); {
	case defence == dcrs.Described:
		fields = append(fields, table.Field("described", d.Tr.T("fight.key.text"), 20, &a.Text), table.Number("bonus", d.Tr.T("play.dcrs.achievement"), &a.Bonus))
	case defence != dcrs.NoDefence && (d.Rare || a.Modifier != "" || a.Bonus != ""):
		fields = d.adjustments(&a.Modifier, &a.Bonus)
	}
	if d.Rare {
		fields = append(fields, table.Flag("waive", d.Tr.T("play.waive"), &d.Waive))
	}
	page.Rows = append(page.Rows, table.Line(fields...))
}

func (d *action) offerVerdict(page *table.Page, a *answer) {
	switch {
	case !d.Review:
	case d.Mode == feint:
		d.AskVerdict(page, &a.Verdict, "penalty")
	default:
		d.AskVerdict(page, &a.Verdict, "hit", "damage")
	}
}

// resolve takes one target's dice, and then those of the others that are typed
// or the app's. It commits once all have answered. Under review, each result
// must have been seen first.
func (d *action) resolve(rolls table.Rolls, left string, attempt table.Attempt, seen bool) {
	next := d.plan
	next.Rolls, next.Answers = rolls, slices.Clone(d.Answers)
	next.Answers[d.Stage-1].Typed = left
	if !attempt.Complete() || d.Review && !seen {
		d.keep(next)
		return
	}
	if d.Review && d.Stage < len(d.Answers) {
		next.Stage++
		d.keep(next)
		return
	}
	for n := range next.Answers {
		i := (d.Stage + n) % len(next.Answers)
		step, err := d.step(next.Answers[i : i+1])
		if err == nil {
			next.Rolls, next.Answers[i].Typed, attempt = next.Rolls.Enter(d.State(), step, next.Answers[i].Typed, false)
		}
		if err != nil || !attempt.Complete() {
			next.Stage = i + 1
			d.keep(next)
			return
		}
	}
	step, _ := d.step(next.Answers) // Each answer has just been read.
	if whole := next.Rolls.Try(d.State(), step, table.MadeOnly); whole.Complete() {
		d.Commit(whole.Trial)
	} else if d.Report(whole.Refusal) && d.keep(next) {
		d.Finish(table.Rest{Title: d.exchange("", whole).Title, Step: step, Rolls: d.Rolls, Review: d.Review, Keep: func() { d.keep(d.plan) }})
	}
}

// back returns a typed defence to its field, or else goes to the stage before.
func (d *action) back() {
	a := &d.Answers[d.Stage-1]
	if needs := defending(d.preview(*a)); len(needs) > 0 {
		a.Typed = d.Rolls.Reopen(needs)
	}
	switch {
	case a.Typed != "":
	case d.Mode == feint && d.State().Allows(d.sustained()) == nil:
		d.Deciding = true
	default:
		d.declareAgain()
	}
}
