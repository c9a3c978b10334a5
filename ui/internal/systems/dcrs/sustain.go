package dcrs

import (
	"riposte/engine/fight"
	"riposte/ui/internal/table"
)

func (d *action) sustained() fight.Step {
	trial := *d
	trial.Sustain = true
	step, _ := trial.step(d.Answers) // Its numbers were read when it was rolled.
	return step
}

// decision is the feinter's choice, having seen the feint's value: now, or next turn.
func (d *action) decision() table.Page {
	sustains := d.Sustain
	d.Sustain, d.Deciding = false, true
	own := d.strike()
	now, _ := d.step(d.Answers) // As in sustained.
	d.Sustain = sustains

	page := d.exchange("sustain", own)
	page.Participants, page.Back, page.Declared = d.bystanders(), d.declareAgain, true
	page.Choices = table.Choices{Label: d.Tr.T("play.dcrs.feinters_choice", d.Name(d.who)), Cards: []table.Choice{{
		Control: table.Control{Kind: table.Chip, ID: "now", Key: "A", Text: d.Tr.T("play.dcrs.feint_now"), On: !sustains, Press: func() { d.Sustain = false }},
		Query:   d.Chances(d.State(), now, own.Known()), Words: d.ForAttacker,
	}, {
		Control: table.Control{Kind: table.Chip, ID: "sustain", Key: "B", Text: d.Tr.T("play.dcrs.sustain"), On: sustains, Press: func() { d.Sustain = true }},
		Lines:   []table.Remark{{Text: d.Tr.T("play.dcrs.sustain.adds", page.Attacker.Value)}, {Text: d.Tr.T("play.dcrs.sustain.nobody")}},
	}}}
	page.Across = func(int) { d.Sustain = !sustains }
	page.Down = page.Across
	page.Accept = table.Control{Text: d.Tr.T("play.next"), Press: func() { d.Deciding = false }}
	if sustains {
		d.PromptAtOnce(&page, table.Throw{Step: d.sustained(), Rolls: &d.Rolls, Typed: &d.Typed, Label: d.Tr.T("play.dcrs.sustain")})
	}
	return page
}

// declareAgain goes back to the declaration. Typed dice return to their field; the app's stay as they fell.
func (d *action) declareAgain() {
	d.Sustain = false
	d.Typed, d.Stage = d.Rolls.Reopen(d.strike().Needs), 0
}
