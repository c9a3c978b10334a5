package custom

import (
	"errors"
	"strings"

	"riposte/engine/fight"
	"riposte/engine/typed"
	"riposte/ui/internal/table"
)

// barePage is a go in a game that leaves attacks to the table. A letter and a
// number deal damage, and Enter alone ends the go.
func (d *goDialog) barePage() table.Page {
	d.strike.follow()
	target, members := &d.strike.Target, d.members()
	page := d.start("bare", members)
	page.Keys = d.Tr.T("play.custom.keys.bare")
	page.Accept = d.ending(&page, members)
	if members == nil {
		members = []int{d.who}
	}
	d.OfferGround(&page, members...)
	d.AimBy(&page, func(who int) { *target = who })
	if *target == fight.Nobody {
		return page
	}
	if page.Down == nil {
		page.Down = func(by int) { table.Cycle(d.Targets("target", d.who, target), by) }
	}
	page.Targets, page.Participants = []int{*target}, []table.Participant{{Who: *target}}
	page.Question = &table.Question{
		Text: d.Tr.T("join.label", d.Name(*target), d.Tr.T("play.custom.ask.damage")), Hint: d.Tr.T("play.custom.hint.damage"), Pad: d.DigitPad(),
		Typed: d.amount, Edit: func(text string) { d.amount = text },
	}
	page.Question.Request.Who = fight.Nobody // Nobody rolls.
	if strings.TrimSpace(d.amount) != "" {
		d.changeHP(&page, *target)
	}
	return page
}

// changeHP makes Enter deal the typed damage, or heal if it has a plus sign.
func (d *goDialog) changeHP(page *table.Page, who int) {
	amount, err := typed.Whole(d.amount)
	if err != nil {
		page.Question.Remark = table.Alert(d.Tr.Error(err))
		page.Accept.Refusal = page.Question.Remark.Text
		return
	}
	damage := fight.Damage{Actors: []string{d.Name(who)}, Amount: max(amount, -amount)}
	step, label := fight.Step(damage), "play.custom.deal"
	if strings.HasPrefix(d.amount, "+") {
		step, label = fight.Heal(damage), "play.custom.heal"
	}
	trial, err := d.State().Try(step, fight.NoDice)
	page.Accept = table.Control{Text: d.Tr.T(label, damage.Amount), Press: func() {
		if d.Do(step) || d.Failure() == nil {
			d.amount = ""
		}
	}}
	if missing := (*fight.MissingRoll)(nil); errors.As(err, &missing) {
		return
	}
	if d.Refuse(page, err); err != nil {
		return
	}
	page.Result = d.ResultOf(trial.Entry)
	for _, change := range trial.Entry.HP {
		page.Participants[0].Loss += change.From - change.To
	}
}
