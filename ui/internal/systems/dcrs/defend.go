package dcrs

import (
	"slices"
	"strconv"

	"riposte/engine/dcrs"
	"riposte/ui/internal/fight/table"
)

func (d *action) defence() table.Page {
	a := &d.Answers[d.Stage-1]
	_, attempt := d.try(d.Answers[:d.Stage])
	if attempt.Stuck && len(attempt.Needs) == 1 { // The GM's step has moved the target under typed dice.
		d.Stage = 0
		return d.declaration()
	}
	choices := d.defences(a, attempt)
	page := table.Page{
		ID: "defend" + strconv.Itoa(d.Stage), Title: d.Tr.T("play.dcrs.title."+string(d.Mode), d.Name(d.who), d.Name(a.Target)),
		Keys: d.Tr.T("play.keys.defend"), Back: d.back,
		Across: func(by int) { table.Cycle(choices, by) }, Down: func(by int) { table.Cycle(choices, by) },
	}
	own := d.own(attempt)
	page.Rows = d.Workings(own)
	if n := len(page.Rows); n > 0 {
		page.Rows[n-1].Controls[0].Kind = table.Strong
	}
	page.Rows = append(page.Rows, table.Line(choices...))
	page.Rows = append(page.Rows, d.defenceFields(a)...)
	page.Rows = append(page.Rows, d.Workings(attempt.Trial.Entry.Details[len(own):])...)
	d.AskRoll(&page, &d.Rolls, attempt)
	if attempt.Complete() {
		page.Rows = append(page.Rows, d.Outcome(table.Strong, attempt.Trial.Entry)...)
	} else if attempt.Stuck {
		page.ShowChances(d.query(*a, attempt))
	}
	d.offerVerdict(&page, a)
	page.Letter = table.ByLetter(slices.Concat(choices, page.More))
	page.Accept = table.Control{Text: d.Tr.T("play.resolve"), Press: func() { d.resolve(attempt.Complete()) }}
	if d.Review && attempt.Stuck {
		page.Accept.Text = d.Tr.T("play.roll")
	}
	d.Refuse(&page, attempt.Refusal)
	return page
}

// query asks for the odds against one target, given the actor's roll.
func (d *action) query(a answer, attempt table.Attempt) *table.Query {
	step, err := d.step([]answer{a})
	if rolls := attempt.Trial.Entry.Rolls(); err == nil && len(rolls) > 0 && !d.Sustain {
		return d.Ask(d.State(), step, rolls[:1])
	}
	return nil
}

func (d *action) defences(a *answer, attempt table.Attempt) (chips []table.Control) {
	sustains := d.Sustain
	defer func() { d.Sustain = sustains }()
	d.Sustain = false
	for i, defence := range []dcrs.Defence{dcrs.Evade, dcrs.Guard, dcrs.NoDefence, dcrs.Described} {
		chip := table.Control{
			Kind: table.Chip, ID: "defence." + string(defence), Key: table.Letter(i), Text: d.Tr.T("dcrs.defence." + string(defence)),
			On: !sustains && d.defenceOf(a) == defence, Press: func() { a.Defence, d.Sustain = defence, false },
		}
		option := answer{Target: a.Target, Defence: defence, Text: chip.Text}
		if step, err := d.step([]answer{option}); err == nil {
			chip.Refusal = d.Reason(d.State().Allows(step))
		}
		if chip.Refusal == "" && defence != dcrs.Described {
			chip.Query = d.query(option, attempt)
		}
		chips = append(chips, chip)
	}
	if d.Mode == feint {
		d.Sustain = true
		chip := table.Control{Kind: table.Chip, ID: "sustain", Key: table.Letter(len(chips)), Text: d.Tr.T("play.dcrs.sustain"), On: sustains, Press: func() { d.Sustain = true }}
		if step, err := d.step(d.Answers); err == nil {
			chip.Refusal = d.Reason(d.State().Allows(step))
		}
		chips = append(chips, chip)
	}
	return chips
}

func (d *action) defenceFields(a *answer) []table.Row {
	switch defence := d.defenceOf(a); {
	case d.Sustain || defence == dcrs.NoDefence:
		return nil
	case defence == dcrs.Described:
		return []table.Row{table.Line(table.Field("described", d.Tr.T("fight.key.text"), 20, &a.Text), table.Field("bonus", d.Tr.T("play.dcrs.achievement"), 4, &a.Bonus))}
	}
	return []table.Row{table.Line(d.adjustments(&a.Modifier, &a.Bonus)...)}
}

func (d *action) offerVerdict(page *table.Page, a *answer) {
	if d.Sustain {
		return
	}
	page.More = append(page.More, d.ReviewFlag(&d.Review))
	if !d.Review {
		a.Verdict = table.Verdict{}
		return
	}
	parts := []string{"hit", "damage"}
	if d.Mode == feint {
		parts = []string{"penalty"}
	}
	d.AskVerdict(page, &a.Verdict, parts...)
}

// resolve rolls the defence, and then goes to the next target or commits.
// Under review, a result must have been seen first.
func (d *action) resolve(seen bool) {
	step, _ := d.try(d.Answers[:d.Stage])
	rolls := table.Rolls{Seed: d.Rolls.Seed, Slots: slices.Clone(d.Rolls.Slots)}
	switch attempt := rolls.Advance(d.State(), step); {
	case !attempt.Complete():
	case d.Review && !seen:
		d.change(func() { d.Rolls = rolls })
	case d.Stage < len(d.Answers):
		d.change(func() { d.Rolls, d.Stage = rolls, d.Stage+1 })
	default:
		d.Commit(attempt.Trial)
	}
}

func (d *action) back() {
	if _, attempt := d.try(d.Answers[:d.Stage]); attempt.Complete() && len(attempt.Needs) > 1 {
		if slot := d.Rolls.Slot(attempt.Pending().Key); slot.Text != "" {
			slot.Made = false
			return
		}
	}
	d.Stage--
}
