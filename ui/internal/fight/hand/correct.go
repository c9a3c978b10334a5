package hand

import (
	"strconv"

	"github.com/goccy/go-json"

	"riposte/engine"
	"riposte/engine/dice"
	"riposte/ui/internal/fight/table"
)

const mostPreviewed = 12

// correction retypes an earlier step, and previews what becomes of the later ones.
type correction struct {
	Hand
	index int
	text  stepText
	keys  []table.StepKey
	state *engine.State
	rolls *table.Rolls
	old   map[string]dice.Roll

	// The preview can take long far back in a fight, so it is kept until a field changes.
	previewOf string
	preview   *engine.Correction
	needs     []table.Need
	refusal   error
}

// CorrectLast opens the latest result.
func (h Hand) CorrectLast() { h.Correct(h.LatestIndex()) }

// Correct opens the log's entry with this index.
func (h Hand) Correct(index int) {
	d := &correction{Hand: h}
	if h.Report(d.load(index)) {
		h.Open(d)
	}
}

func (d *correction) load(index int) error {
	if index < 1 || index >= len(d.Fight.Log()) {
		return errNothingToCorrect
	}
	entry := d.Fight.Log()[index]
	before, err := engine.Snapshot{State: d.State(), Log: d.Fight.Log()}.StateAfter(index)
	if err != nil {
		return err
	}
	step, err := engine.UnmarshalStep(before.Ruleset, entry.Step)
	if err != nil {
		return err
	}
	*d = correction{Hand: d.Hand, index: index, state: before, rolls: d.NewRolls(), old: map[string]dice.Roll{}}
	d.keys = append(sharedKeys(before, step), d.Revisable(before, step)...)
	keys := table.Keys{}
	for _, roll := range entry.Rolls() {
		key := keys.Next(roll.Ask)
		d.old[key], d.rolls.Slot(key).Text = roll, rollText(roll)
	}
	return json.Unmarshal(entry.Step, &d.text)
}

func (d *correction) rework() {
	fields, _ := json.Marshal([]any{d.text, d.rolls, d.Fight.Version()}) // They hold only text and numbers.
	if d.previewOf == string(fields) {
		return
	}
	d.previewOf, d.preview = string(fields), nil
	step, err := d.text.step(d.state.Ruleset)
	if d.refusal = err; err != nil {
		return
	}
	source := retyped{d.rolls.Source(d.state, table.Every), d.old}
	d.preview, d.refusal = d.Fight.Rework(d.index, step, source)
	if d.refusal == nil || len(source.Needs) > len(d.needs) {
		d.needs = source.Needs
	}
}

func (d *correction) Page() table.Page {
	d.rework()
	page := table.Page{
		ID: "correct" + strconv.Itoa(d.index), Title: d.Tr.T("hand.correct.title", d.index), Keys: d.Tr.T("hand.correct.keys"),
		Rows: d.Outcome(table.Text, d.Fight.Log()[d.index]),
		Down: func(by int) {
			if index := d.index + by; index >= 1 && index < len(d.Fight.Log()) {
				d.Report(d.load(index))
			}
		},
		Accept: table.Control{Text: d.Tr.T("hand.correct.apply"), Press: func() { d.Rewrite(func() error { return d.Fight.Correct(d.preview) }) }},
	}
	var fields table.Row
	for _, key := range d.keys {
		fields.Controls = append(fields.Controls, d.field(key))
	}
	page.Rows = append(page.Rows, fields)
	for _, need := range d.needs {
		page.Rows = append(page.Rows, table.Line(d.DiceField(d.rolls, need, d.RollLabel(need.Request.Ask))))
	}
	page.Focus = d.likeliestTypo(fields)
	if d.Refuse(&page, d.refusal); d.refusal == nil {
		page.Rows = append(page.Rows, d.changes()...)
	}
	return page
}

// likeliestTypo is the first roll that was typed, or else the first field.
func (d *correction) likeliestTypo(fields table.Row) string {
	for _, need := range d.needs {
		if d.old[need.Key].Typed {
			return need.Key
		}
	}
	for _, c := range fields.Controls {
		if c.Kind == table.Input {
			return c.ID
		}
	}
	return ""
}

func (d *correction) field(key table.StepKey) table.Control {
	label, text := d.Tr.T("fight.key."+key.Name), d.text.get(key.Name)
	if key.Values == nil {
		width := 5
		if key.Name == "text" || key.Name == "name" {
			width = 24
		}
		return table.Control{Kind: table.Input, ID: key.Name, Label: label, Text: text, Width: width, Edit: func(s string) { d.text.set(key.Name, s) }}
	}
	name := func(value string) string {
		if d.Tr.Has(key.Set + "." + value) {
			return d.Tr.T(key.Set + "." + value)
		}
		return value
	}
	return table.Control{Kind: table.Pick, ID: key.Name, Label: label, Text: name(text), Options: func() (options []table.Control) {
		for _, v := range key.Values {
			options = append(options, table.Control{Kind: table.Chip, Text: name(v), On: v == text, Press: func() { d.text.set(key.Name, v) }})
		}
		return options
	}}
}

// changes lists every step that no longer fits, the first of those that read
// differently, and whose HP would differ in the end.
func (d *correction) changes() (rows []table.Row) {
	shown, names := 0, d.State().Names()
	for i, r := range d.preview.Steps {
		switch {
		case r.Misfit != nil:
			text := ""
			for _, line := range d.Tr.Lines(r.Old, names) {
				text += line.Text + " "
			}
			rows = append(rows, table.Say(table.Warning, d.Tr.T("hand.correct.misfit", d.index+i, text, d.Tr.Error(r.Misfit))))
		case r.Changed():
			if shown++; shown <= mostPreviewed {
				rows = append(rows, d.Outcome(table.Strong, r.New)...)
			}
		}
	}
	if shown > mostPreviewed {
		rows = append(rows, table.Say(table.Muted, d.Tr.T("hand.correct.more", shown-mostPreviewed)))
	}
	for who, after := range d.preview.After.Combatants {
		if d.State().Has(who) && d.State().Combatants[who].HP != after.HP {
			rows = append(rows, table.Say(table.Text, d.Tr.T("hand.correct.hp", after.Name, d.State().Combatants[who].HP, after.HP)))
		}
	}
	if len(rows) == 0 {
		return []table.Row{table.Say(table.Muted, d.Tr.T("hand.correct.same"))}
	}
	return append([]table.Row{table.Say(table.Muted, d.Tr.T("hand.correct.becomes"))}, rows...)
}
