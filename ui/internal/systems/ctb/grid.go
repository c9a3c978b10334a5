package ctb

import (
	"slices"

	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/systems/ctb"
	"riposte/ui/internal/table"
)

// grid takes everyone's choice of actions, on the timeline.
type grid struct {
	*table.Table
	// lanes are by index, and intents the first of each who is free, in speaking order, for the state in follows.
	lanes   []*lane
	intents []*intent
	follows *fight.State
	// leaders holds whose lane stands for each folded group, by its first member.
	leaders map[int]int
	preview *preview
	// ahead has everyone where their actions will take them. It is nil in a fight with no places.
	ahead *fight.State
	// who is the combatant whose lane is chosen, and slot which of their later actions, from 1; 0 is the first action.
	who, slot int
	rare      bool
	shown     []shownIntent
	// drafted is set once the fight's draft holds lanes.
	drafted bool
}

func newGrid(t *table.Table) *grid { return &grid{Table: t, who: fight.Nobody} }

// step moves to another lane: one with something to choose, or a player's, who may change their mind.
func (d *grid) step(by int) {
	s := d.State()
	lanes := slices.DeleteFunc(s.Board.Lineup(s), func(who int) bool {
		c := &s.Combatants[who]
		return who != d.who && (!c.Stands() || d.leaderOf(who) != who || c.Side != sheet.PC && d.lanes[who].intents() == nil)
	})
	d.who, d.slot = lanes[(slices.Index(lanes, d.who)+by+len(lanes))%len(lanes)], 0
}

// speaker returns whose lane is chosen at first: the first to speak as a turn opens, and later the one who is asked again.
func (d *grid) speaker() int {
	s := d.State()
	if len(d.intents) > 0 && !opens(s) {
		return d.intents[0].who
	}
	lineup := s.Board.Lineup(s)
	return lineup[max(0, slices.IndexFunc(lineup, func(who int) bool { return d.lanes[who].intents() != nil }))]
}

// count is how many actions the grid commits.
func (d *grid) count() int {
	n := len(d.intents)
	for _, l := range d.lanes {
		n += len(l.later)
	}
	return n
}

func (d *grid) Page() table.Page {
	changed := d.noteChanges()
	d.follow()
	d.lead()
	d.closeIn()
	preview := d.previewed()
	if d.layOut(preview); changed {
		d.keep()
	}
	d.noteShown()
	if s := d.State(); !s.Has(d.who) || !s.Combatants[d.who].Stands() {
		d.who = d.speaker()
	}
	d.who = d.leaderOf(d.who)
	page := table.Page{
		ID: "grid", Recalls: true, Title: d.Name(d.who), Keys: d.Tr.T("play.ctb.keys.grid"), Acting: []int{d.who}, Timeline: d.timeline(preview), Ahead: preview.state, Down: d.step, Drop: d.drop,
		Accept: table.Control{Text: d.Tr.T("play.ctb.declare_all", d.count()), Press: d.commit},
	}
	if page.Prompt = d.Tr.T("play.ctb.declare", d.count()); d.count() == 0 {
		page.Prompt, page.Accept.Text = d.Tr.T("play.ctb.declare.nobody"), d.Tr.T("play.ctb.go_on")
	} else if opens(d.State()) {
		page.Prompt = d.Tr.T("play.ctb.declare.everyone", d.count())
	}
	if in, delay := d.chosen(); in != nil {
		d.offerMoves(&page, in, preview, delay)
		d.tellGround(&page, in, d.stateFor(in, preview))
	} else {
		d.showBusy(&page)
	}
	d.offerMore(&page)
	for _, in := range d.intents {
		if err := preview.refusals[in.who]; err != nil {
			page.Accept.Refusal = d.Tr.T("join.label", d.Name(in.who), d.Tr.Error(err))
			page.Rows = append(page.Rows, table.Say(table.Warning, page.Accept.Refusal))
			break
		}
	}
	return page
}

func (d *grid) offerMore(page *table.Page) {
	l := d.lanes[d.who]
	if len(l.intents()) > 1 {
		page.More = append(page.More, table.Action("later", ".", d.Tr.T("play.ctb.later"), func() { d.slot++ }))
	}
	if changeable(actionOf(d.State(), d.who)) {
		page.More = append(page.More, changeButtons(d.Table, d.who)...)
	}
	if d.rare || d.allKeep() {
		page.More = append(page.More, d.keepAll())
	}
}

func (d *grid) showBusy(page *table.Page) {
	action := actionOf(d.State(), d.who)
	bar := barOf(d.Table, d.State(), d.who)
	page.Rows = []table.Row{table.Say(table.Text, d.Tr.T("play.ctb.under_way", bar.Text, action.End))}
	page.Aim = func(who int) { d.who = who }
}

// npcs lists the next intent of each NPC who has one.
func (d *grid) npcs() (all []*intent) {
	for who, l := range d.lanes {
		if intents := l.intents(); intents != nil && d.State().Combatants[who].Side == sheet.NPC {
			all = append(all, intents[0])
		}
	}
	return all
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
	var orders, declarations []fight.Step
	for who, l := range d.lanes {
		if intents, st := l.intents(), ctb.StatusOf(&d.State().Combatants[who]); intents != nil && intents[0].repeat != st.Repeat {
			orders = append(orders, ctb.Orders{Actor: d.Name(who), Repeat: !st.Repeat, Reaction: st.Usual})
		}
	}
	for _, in := range d.intents {
		step, err := in.step(d.Table)
		if !d.Report(err) {
			return
		}
		declarations = append(declarations, step)
	}
	if plan, err := d.plan(); d.Report(err) {
		d.Do(slices.Concat(orders, plan, declarations)...)
	}
}
