package byhand

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/goccy/go-json"

	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/ui/internal/screen/job"
	"riposte/ui/internal/table"
)

// correction retypes an earlier step, and previews what becomes of the later ones.
type correction struct {
	GM
	index, version int
	rewinding      *job.Job[*fight.Past]

	// These are set once the state before the step is known.
	past  *fight.Past
	text  stepText
	keys  []table.StepKey
	rolls *table.Rolls
	// aims and fresh are the GM's answers about the later steps.
	aims  map[fight.Aiming]string
	fresh *table.Rolls

	// The preview is kept until a field changes.
	previewOf string
	reworking *job.Job[preview]
	needs     []table.Need
	refusal   error
	// shown is the last one to have been finished, whose questions stay while the next is made.
	shown preview
}

// CorrectLast opens the latest result.
func (gm GM) CorrectLast() { gm.Correct(gm.LatestIndex()) }

// Correct opens the log's entry with this index.
func (gm GM) Correct(index int) {
	d := &correction{GM: gm}
	if gm.Report(d.load(index)) {
		gm.Open(d)
	}
}

func (d *correction) load(index int) error {
	revision, err := d.Fight.Revise(index)
	if problem.Has(err, "life.taken_up") {
		return err
	}
	if err != nil {
		return errNothingToCorrect
	}
	d.stop()
	*d = correction{GM: d.GM, index: index, version: d.Fight.Version(), rewinding: job.Start(d.Wake, revision.Rewind)}
	return nil
}

func (d *correction) stop() {
	d.rewinding.Cancel()
	d.reworking.Cancel()
}

// fill puts the step and its dice in the fields.
func (d *correction) fill(past *fight.Past) error {
	entry := d.Fight.Log()[d.index]
	step, err := fight.UnmarshalStep(past.State.Ruleset, entry.Step)
	if err != nil {
		return err
	}
	if err := json.Unmarshal(entry.Step, &d.text); err != nil {
		return err
	}
	d.past, d.rolls = past, d.NewRolls()
	d.aims, d.fresh = map[fight.Aiming]string{}, d.NewRolls()
	d.keys = append(sharedKeys(past.State, step), d.System.Revisable(past.State, step)...)
	d.rolls.Recall(past.State, step, entry.Rolls())
	return nil
}

func (d *correction) fields() string {
	fields, _ := json.Marshal([]any{d.text, d.rolls, d.fresh}) // They hold only text and numbers.
	return string(fields) + fmt.Sprint(d.aims)
}

// rework tries the step as it is typed, and leaves the later ones to a job.
func (d *correction) rework() {
	if d.previewOf == d.fields() {
		return
	}
	d.reworking.Cancel()
	trial, err := d.try()
	d.previewOf, d.refusal = d.fields(), err
	if err != nil {
		return
	}
	past, present, aims := d.past, d.State(), maps.Clone(d.aims)
	fresh := table.Rolls{Seed: d.fresh.Seed, Slots: slices.Clone(d.fresh.Slots)}
	d.reworking = job.Start(d.Wake, func(ctx context.Context, progress func(done, total int)) (preview, error) {
		return newPreview(ctx, past, trial, present, aims, &fresh, progress)
	})
}

func (d *correction) try() (fight.Trial, error) {
	before := d.past.State
	step, err := d.text.step(before.Ruleset)
	if err != nil {
		return fight.Trial{}, err
	}
	source := d.rolls.Source(before, table.Every)
	trial, err := before.Try(step, source)
	if err == nil || len(source.Needs) > len(d.needs) {
		d.needs = source.Needs
	}
	return trial, err
}

func (d *correction) Page() table.Page {
	page := table.Page{
		ID: table.Correction, Title: d.Tr.T("hand.correct.title", d.index), Keys: d.Tr.T("hand.correct.keys"),
		Accept: table.Control{Text: d.Tr.T("hand.correct.apply")},
		Back:   d.close, Down: d.move,
	}
	if d.version != d.Fight.Version() {
		if err := d.load(d.index); err != nil {
			d.Refuse(&page, err)
			return page
		}
	}
	page.Rows = d.Outcome(table.Text, d.Fight.Log()[d.index])
	if d.rewound(&page) {
		page.ID += strconv.Itoa(d.index)
		d.rework()
		d.showFields(&page)
		d.showPreview(&page)
	}
	return page
}

func (d *correction) close() {
	d.stop()
	d.Close()
}

func (d *correction) move(by int) {
	index := d.index + by
	if index >= 1 && index < len(d.Fight.Log()) {
		d.Report(d.load(index))
	}
}

// rewound reports whether there are fields to show; if not, it says why.
func (d *correction) rewound(page *table.Page) bool {
	if d.past != nil {
		return true
	}
	if !d.rewinding.Done() {
		wait(page, d.Tr.T("hand.correct.rewinding", d.rewinding.Percent()))
		return false
	}
	past, err := d.rewinding.Result()
	if err == nil {
		err = d.fill(past)
	}
	d.Refuse(page, err)
	return err == nil
}

func wait(page *table.Page, progress string) {
	page.Accept.Refusal = progress
	page.Rows = append(page.Rows, table.Say(table.Muted, progress))
}

func (d *correction) showFields(page *table.Page) {
	var fields table.Row
	for _, key := range d.keys {
		fields.Controls = append(fields.Controls, d.field(key))
	}
	page.Rows = append(page.Rows, fields)
	for _, need := range d.needs {
		row := table.Line(d.DiceField(d.rolls, need, d.RollLabel(need.Request.Ask)))
		row.Controls = append(row.Controls, d.PickOutcome(d.past.State, d.rolls, need)...)
		page.Rows = append(page.Rows, row)
	}
	page.Focus = d.likeliestTypo(fields)
}

// likeliestTypo is the first roll that was typed, or else the first field.
func (d *correction) likeliestTypo(fields table.Row) string {
	for _, need := range d.needs {
		if d.rolls.WasTyped(need) {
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
	label, text := d.KeyLabel(key.Name), d.text.get(key.Name)
	if key.Label != "" {
		label = d.Tr.T(key.Label)
	}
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
		return cmp.Or(key.Labels[value], value)
	}
	return table.Control{Kind: table.Pick, ID: key.Name, Label: label, Text: name(text), Options: func() (options []table.Control) {
		for _, v := range key.Values {
			options = append(options, table.Control{Kind: table.Chip, Text: name(v), On: v == text, Press: func() { d.text.set(key.Name, v) }})
		}
		return options
	}}
}
