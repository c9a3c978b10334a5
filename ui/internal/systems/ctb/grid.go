package ctb

import (
	"slices"
	"strconv"

	"riposte/engine"
	"riposte/engine/ctb"
	"riposte/ui/internal/fight/table"
)

// grid takes the declarations of all who are free, in speaking order.
type grid struct {
	*table.Table
	intents []*intent
	row     int
}

// follow keeps a row for each who is free, as the GM's steps bring them in or take them out.
func (d *grid) follow() {
	s, old := d.State(), d.intents
	d.intents = nil
	for _, who := range s.Board.Lineup(s) {
		if !s.Combatants[who].Stands() || actionOf(s, who).Doing != "" {
			continue
		}
		i := slices.IndexFunc(old, func(in *intent) bool { return in.who == who })
		if i < 0 || old[i].doing == ctb.Attacking && (!s.Has(old[i].target) || s.Combatants[old[i].target].Left) {
			d.intents = append(d.intents, newIntent(d.Table, who))
		} else {
			d.intents = append(d.intents, old[i])
		}
	}
	d.row = min(d.row, len(d.intents)-1)
}

// stateAt returns a state in which a row is next to declare. What those before
// it declare cannot change what it may do, so they are taken to wait.
func (d *grid) stateAt(row int) *engine.State {
	p := &engine.Play{State: d.State().Clone()}
	for _, in := range d.intents[:row] {
		_ = ctb.Wait{Declarer: ctb.Declarer{Actor: d.Name(in.who)}}.Apply(p) // Whoever is next may always wait.
	}
	return p.State
}

// refusals checks every row, on one copy of the state.
func (d *grid) refusals() []error {
	p := &engine.Play{State: d.State().Clone()}
	errs := make([]error, len(d.intents))
	for row, in := range d.intents {
		step, err := in.step(d.Table)
		if err == nil {
			err = step.Apply(p)
		}
		if errs[row] = err; err != nil {
			_ = ctb.Wait{Declarer: ctb.Declarer{Actor: d.Name(in.who)}}.Apply(p) // As in stateAt.
		}
	}
	return errs
}

func (d *grid) moves(row int) (options []table.Control) {
	in, s := d.intents[row], d.stateAt(row)
	for _, m := range allMoves(ctb.StatsOf(&s.Combatants[in.who].Sheet)) {
		option := table.Control{Kind: table.Chip, ID: "move." + string(m.doing) + m.code, Text: m.label(d.Table), On: m == in.move, Press: func() { in.move, d.row = m, row }}
		trial := *in
		trial.move, trial.height, trial.runUp, trial.seconds = m, strconv.Itoa(ctb.MinHeight), strconv.Itoa(ctb.MinRunUp), ""
		if step, err := trial.step(d.Table); err == nil {
			option.Refusal = d.Reason(s.Allows(step))
		}
		options = append(options, option)
	}
	return options
}

func (d *grid) Page() table.Page {
	d.follow()
	now, _ := d.State().Board.Clock()
	current := d.intents[d.row]
	page := table.Page{
		ID: "grid", Title: d.Tr.T("play.ctb.declare", now), Keys: d.Tr.T("play.ctb.keys.grid"),
		Accept: table.Control{Text: d.Tr.T("play.ctb.declare_all"), Press: d.commit},
		Across: func(by int) { table.Cycle(d.moves(d.row), by) },
		Down:   func(by int) { d.row = (d.row + by + len(d.intents)) % len(d.intents) },
		Letter: table.ByLetter(d.Targets("target", current.who, &current.target)),
	}
	for row, refusal := range d.refusals() {
		page.Rows = append(page.Rows, d.line(row))
		if row == d.row {
			page.Rows = append(page.Rows, table.Row{Controls: current.details(d.Table), Current: true})
		}
		d.Refuse(&page, refusal)
	}
	page.More = []table.Control{d.keepAll(), table.Flag("waive", d.Tr.T("play.waive"), &current.waive)}
	if step, err := current.step(d.Table); err == nil && current.doing == ctb.Attacking {
		page.Rows = append(page.Rows, d.warnings(current)...)
		page.ShowChances(d.Ask(d.stateAt(d.row), step, nil))
	}
	return page
}

func (d *grid) line(row int) table.Row {
	in, id := d.intents[row], "row"+strconv.Itoa(row)
	line := table.Row{Current: row == d.row, Fit: true, Controls: []table.Control{
		{Kind: table.Chip, ID: id, Text: d.Name(in.who), On: row == d.row, Width: 13, Press: func() { d.row = row }},
		{Kind: table.Pick, ID: id + ".move", Text: in.label(d.Table), Width: 20, Options: func() []table.Control { return d.moves(row) }},
	}}
	// With no target the action takes its room, so that the columns stay in line.
	const targetWidth = 17
	if in.doing == ctb.Attacking {
		target := d.PickTarget(id+".target", "", in.who, &in.target)
		target.Width = targetWidth
		line.Controls = append(line.Controls, target)
	} else {
		line.Controls[1].Width += targetWidth
	}
	line.Controls = append(line.Controls, table.Flag(id+".keep", d.Tr.T("play.ctb.keep"), &in.repeat))
	return line
}

// keepAll gives standing orders to every NPC in the grid at once.
func (d *grid) keepAll() table.Control {
	npcs := slices.DeleteFunc(slices.Clone(d.intents), func(in *intent) bool { return d.State().Combatants[in.who].Side != engine.NPC })
	all := len(npcs) > 0 && !slices.ContainsFunc(npcs, func(in *intent) bool { return !in.repeat })
	return table.Control{Kind: table.Toggle, ID: "keep_all", Text: d.Tr.T("play.ctb.keep_npcs"), On: all, Press: func() {
		for _, in := range npcs {
			if in.repeat = !all; in.repeat && in.reaction == "" {
				in.reaction = ctb.FC
			}
		}
	}}
}

func (d *grid) warnings(in *intent) []table.Row {
	s := d.State()
	switch {
	case !s.Has(in.target):
	case s.Combatants[in.target].Down:
		return []table.Row{table.Say(table.Warning, d.Tr.T("play.ctb.warn.downed", d.Name(in.target)))}
	case s.Combatants[in.target].Side == s.Combatants[in.who].Side:
		return []table.Row{table.Say(table.Warning, d.Tr.T("play.warn.ally", d.Name(in.target)))}
	case in.bare:
		return []table.Row{table.Say(table.Muted, d.Tr.T("play.ctb.warn.bare"))}
	}
	return nil
}

func (d *grid) commit() {
	var orders, declarations []engine.Step
	for _, in := range d.intents {
		step, err := in.step(d.Table)
		if !d.Report(err) {
			return
		}
		declarations = append(declarations, step)
		if st := ctb.StatusOf(&d.State().Combatants[in.who]); st.Repeat != in.repeat {
			orders = append(orders, ctb.Orders{Actor: d.Name(in.who), Repeat: in.repeat, Reaction: st.Usual})
		}
	}
	if d.Do(append(orders, declarations...)...) {
		d.Restart()
	}
}
