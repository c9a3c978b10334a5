package ctb

import (
	"slices"

	"riposte/engine"
	"riposte/engine/ctb"
	"riposte/ui/internal/fight/table"
)

func (d *landing) offerDefences(page *table.Page, step ctb.Land, attempt table.Attempt) {
	var chips []table.Control
	var refusals []table.Row
	add := func(defence ctb.Defence, text string) *table.Control {
		chips = append(chips, table.Control{
			Kind: table.Chip, ID: "defence." + string(defence), Key: table.Letter(len(chips)), Text: text,
			On: defence == step.Defence, Press: func() { d.Defence = defence },
		})
		return &chips[len(chips)-1]
	}
	for _, o := range ctb.Options(d.State(), d.who) {
		chip := add(o.Defence, d.Tr.T("play.ctb.option", o.Defence, o.DEF))
		if o.Defence == ctb.NoDefence {
			chip.Text = d.Tr.T("dcrs.defence.none")
		}
		option := ctb.Land{Actor: step.Actor, BMC: step.BMC, Defence: o.Defence, Waive: d.Waive}
		if o.Refusal != nil && d.State().Allows(option) != nil {
			chip.Refusal = d.Tr.Error(o.Refusal)
			refusals = append(refusals, table.Say(table.Muted, d.Tr.T("join.label", o.Defence, chip.Refusal)))
			continue
		}
		chip.Hint, chip.Query = d.cost(o), d.Ask(d.State(), option, attempt.Trial.Entry.Rolls())
	}
	add(ctb.Described, d.Tr.T("dcrs.defence.other"))

	fields := []table.Control{table.Field("bmc", d.Tr.T("fight.key.bmc"), 4, &d.BMC)}
	if step.Defence == ctb.Described {
		fields = append(fields, table.Field("described", d.Tr.T("fight.key.text"), 16, &d.Text), table.Field("def", d.Tr.T("sum.ctb.def"), 4, &d.DEF))
	}
	if step.Defence.Ripostes() {
		fields = append(fields, table.Flag("no_riposte", d.Tr.T("play.ctb.decline"), &d.NoRiposte))
	}
	if len(refusals) > 0 || d.Waive {
		fields = append(fields, table.Flag("waive", d.Tr.T("play.waive"), &d.Waive))
	}
	page.Rows = slices.Concat([]table.Row{table.Line(chips...)}, refusals, []table.Row{table.Line(fields...)})
	page.More = []table.Control{d.ReviewFlag(&d.Review), {Kind: table.Button, ID: "run", Key: "R", Text: d.Tr.T("play.ctb.run_on"), Press: d.runOn}}
	page.Letter, page.Keys = table.ByLetter(slices.Concat(chips, page.More)), d.Tr.T("play.keys.defend")
	page.Across = func(by int) { table.Cycle(chips, by) }
	page.Down = page.Across
}

func (d *landing) cost(o ctb.Option) string {
	key := "free"
	switch {
	case o.Defence == ctb.NoDefence:
		return ""
	case o.Void:
		key = "void"
	case o.Defence == ctb.ES && o.Drops:
		key = "dodge_drops"
	case o.Defence == ctb.ES:
		key = "dodge"
	case o.Reflex && o.Drops:
		key = "reflex_drops"
	case o.Reflex:
		key = "reflex"
	case o.Defence.Ripostes():
		key = "riposte"
	}
	return d.Tr.T("play.ctb.cost." + key)
}

// runOn lands this attack and those after it with their likely defences, until
// someone must declare or roll at the table.
func (d *landing) runOn() {
	step, err := d.step()
	if !d.Report(err) {
		return
	}
	var trials []engine.Trial
	state, rolls := d.State(), &d.Rolls
	for attempt := rolls.Try(state, step, table.AppOnly); attempt.Complete(); attempt = d.NewRolls().Try(state, step, table.AppOnly) {
		trials, state = append(trials, attempt.Trial), attempt.Trial.After
		cue := state.Next()
		if cue.Phase != ctb.PhaseLand || actionOf(state, cue.Who).Doing != ctb.Attacking {
			break
		}
		step = ctb.Land{Actor: state.Combatants[cue.Who].Name, Defence: likely(state, cue.Who)}
	}
	if len(trials) == 0 {
		d.resolve(step, false)
	} else if d.Commit(trials...) {
		d.Restart()
	}
}
