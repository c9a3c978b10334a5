package ctb

import (
	"slices"

	"riposte/engine"
	"riposte/engine/systems/ctb"
	"riposte/ui/internal/table"
)

// grid takes the declarations of all who are free, on the timeline.
type grid struct {
	*table.Table
	// intents are in speaking order, for the state in follows.
	intents []*intent
	follows *engine.State
	byWho   map[int]*intent
	// who is the combatant whose lane is chosen; they may be busy.
	who  int
	rare bool
	plan *plan
	// laters holds what each will begin later in the turn, and slot is the one chosen, from 1; 0 is the first action.
	laters map[int][]*later
	slot   int
}

// follow keeps an intent for each who is free, as the GM's steps bring them in or take them out.
func (d *grid) follow() {
	s := d.State()
	if s == d.follows {
		return
	}
	old := d.byWho
	var fresh []*intent
	d.intents, d.byWho, d.follows, d.plan, d.laters = nil, map[int]*intent{}, s, nil, d.edited()
	for _, who := range s.Board.Lineup(s) {
		if !s.Combatants[who].Stands() || actionOf(s, who).Doing != "" {
			continue
		}
		in := old[who]
		if in == nil || in.doing == ctb.Attacking && (!s.Has(in.target) || s.Combatants[in.target].Left) {
			in = newIntent(d.Table, who)
			fresh = append(fresh, in)
		}
		d.intents, d.byWho[who] = append(d.intents, in), in
	}
	for _, in := range fresh {
		// One whose plan waits behind another's that failed starts from it.
		if planned := ctb.Planned(s, in.who); len(planned) > 0 && possible(s, planned[0]) {
			in.recall(d.Table, planned[0])
		}
	}
	recall(d.Table, fresh)
	if len(d.Undone()) > 0 {
		d.recallAims()
	}
	if !s.Has(d.who) || !s.Combatants[d.who].Stands() {
		d.who = d.intents[0].who
	}
}

func (d *grid) intentOf(who int) *intent { return d.byWho[who] }

// step moves to another lane: one that is free, or a player's, who may change their mind.
func (d *grid) step(by int) {
	s := d.State()
	lanes := slices.DeleteFunc(s.Board.Lineup(s), func(who int) bool {
		c := &s.Combatants[who]
		return who != d.who && (!c.Stands() || d.leaderOf(who) != who || c.Side != engine.PC && actionOf(s, who).Doing != "" && len(d.laters[who]) == 0)
	})
	d.who, d.slot = lanes[(slices.Index(lanes, d.who)+by+len(lanes))%len(lanes)], 0
}

func (d *grid) Page() table.Page {
	d.follow()
	d.who = d.leaderOf(d.who)
	d.lead()
	plan := d.planned()
	d.layOut(plan)
	in, delay := d.chosen()
	page := table.Page{
		ID: "grid", Recalls: true, Title: d.Name(d.who), Keys: d.Tr.T("play.ctb.keys.grid"), Acting: []int{d.who}, Timeline: d.timeline(plan), Down: d.step,
		Accept: table.Control{Text: d.Tr.T("play.ctb.declare_all", len(d.intents)), Press: d.commit},
	}
	if in != nil {
		d.offerMoves(&page, in, plan, delay)
	} else {
		d.showBusy(&page)
	}
	if slots := len(d.laters[d.who]); slots > 0 {
		page.More = append(page.More, table.Action("later", ".", d.Tr.T("play.ctb.later"), func() { d.slot = (d.slot + 1) % (slots + 1) }))
	}
	for _, in := range d.intents {
		if err := plan.refusals[in.who]; err != nil {
			page.Accept.Refusal = d.Tr.T("join.label", d.Name(in.who), d.Tr.Error(err))
			page.Rows = append(page.Rows, table.Say(table.Warning, page.Accept.Refusal))
			break
		}
	}
	if d.rare || d.allKeep() {
		page.More = append(page.More, d.keepAll())
	}
	return page
}

func (d *grid) showBusy(page *table.Page) {
	action := actionOf(d.State(), d.who)
	bar := barOf(d.Table, d.State(), d.who)
	page.Rows = []table.Row{table.Say(table.Text, d.Tr.T("play.ctb.under_way", bar.Text, action.End))}
	page.Aim = func(who int) { d.who = who }
	if changeable(action) {
		page.More = append(page.More, changeButtons(d.Table, d.who)...)
	}
}

func (d *grid) npcs() []*intent {
	return slices.DeleteFunc(slices.Clone(d.intents), func(in *intent) bool { return d.State().Combatants[in.who].Side != engine.NPC })
}

func (d *grid) allKeep() bool {
	npcs := d.npcs()
	return len(npcs) > 0 && !slices.ContainsFunc(npcs, func(in *intent) bool { return !in.repeat })
}

// keepAll gives standing orders to every NPC in the grid at once.
func (d *grid) keepAll() table.Control {
	all := d.allKeep()
	return table.Control{Kind: table.Toggle, ID: "keep_all", Text: d.Tr.T("play.ctb.keep_npcs"), On: all, Press: func() {
		for _, in := range d.npcs() {
			in.repeat = !all
			if in.repeat && in.reaction == "" {
				in.reaction = ctb.FC
			}
		}
	}}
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
	if plans, err := d.plans(); d.Report(err) {
		d.Do(slices.Concat(orders, plans, declarations)...)
	}
}
