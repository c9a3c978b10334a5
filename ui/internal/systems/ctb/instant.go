package ctb

import (
	"maps"
	"slices"
	"strconv"

	"riposte/engine/fight"
	"riposte/engine/systems/ctb"
	"riposte/ui/internal/table"
)

// instant is all that lands at one time. Each landing keeps its own dice, so
// the GM can turn to whichever player calls theirs first.
type instant struct {
	*table.Table
	who     int
	choices map[int]*choice
	// singly has a group's blows taken one by one.
	singly bool
	// grid comes before the blows if they open a turn, or while the GM replans it.
	grid    *grid
	replans bool
}

// draft is what is saved of an instant: the landing that the rules have next
// and the others, or else the grid's lanes, by name.
type draft struct {
	choice
	Others map[int]*choice      `json:"others,omitempty"`
	Lanes  map[string]laneDraft `json:"lanes,omitempty"`
}

func newInstant(t *table.Table) *instant {
	d := &instant{Table: t, who: fight.Nobody, choices: map[int]*choice{}}
	var saved draft
	if first := table.LoadDraft(t, &saved); len(saved.Lanes) > 0 {
		d.replans = true
	} else if first != fight.Nobody && saved.Rolls.Seed != 0 {
		maps.Copy(d.choices, saved.Others)
		d.choices[first] = &saved.choice
	}
	return d
}

func (d *instant) choiceOf(who int) *choice {
	if d.choices[who] == nil {
		d.choices[who] = &choice{Rolls: *d.NewRolls()}
	}
	return d.choices[who]
}

// keep saves a landing that shows a roll, and takes it up only if that worked.
func (d *instant) keep(who int, next choice) bool {
	first := d.State().Next().Who
	d.choiceOf(first)
	all := maps.Clone(d.choices)
	all[who] = &next
	saved := draft{choice: *all[first], Others: all}
	delete(all, first)
	if !table.SaveDraft(d.Table, &saved) {
		return false
	}
	*d.choices[who] = next
	return true
}

// A crowd's blows are reached through the list or by the arrows.
const mostOffered = 4

// offerGrid lets the GM change what has been planned, until a die of the instant is down.
func (d *instant) offerGrid(page *table.Page) {
	for _, c := range d.choices {
		if len(c.Rolls.Slots) > 0 || slices.ContainsFunc(slices.Collect(maps.Values(c.Answers.Typed)), func(typed string) bool { return typed != "" }) {
			return
		}
	}
	if slices.ContainsFunc(d.State().Combatants, func(c fight.Combatant) bool { return ctb.StatusOf(&c).Plan != nil }) {
		page.Links = append(page.Links, table.Action("replan", "", d.Tr.T("play.ctb.replan"), func() { d.replans = true }))
	}
}

func (d *instant) gridPage() table.Page {
	if d.grid == nil {
		d.grid = newGrid(d.Table)
	}
	page := d.grid.Page()
	page.Accept.Press = func() {
		d.grid.commit()
		d.replans = d.replans && d.Failure() != nil
	}
	if !opens(d.State()) {
		page.Back = func() { d.replans = false }
	}
	return page
}

func (d *instant) Page() table.Page {
	s := d.State()
	if opens(s) || d.replans {
		return d.gridPage()
	}
	if d.grid != nil && d.grid.drafted {
		table.SaveDraft[draft](d.Table, nil)
	}
	d.grid = nil
	due := ctb.Due(s)
	maps.DeleteFunc(d.choices, func(who int, _ *choice) bool { return !slices.Contains(due, who) })
	if !slices.Contains(due, d.who) {
		d.who = due[0]
	}
	if d.who == due[0] {
		if page, together := d.volley(due); together {
			return page
		}
	}
	page := (&landing{d, d.choiceOf(d.who)}).page()
	page.ID += strconv.Itoa(d.who)
	if len(due) == 1 {
		return page
	}
	page.Down = func(by int) { d.who = due[(slices.Index(due, d.who)+by+len(due))%len(due)] }
	page.Aim = func(who int) {
		if slices.Contains(due, who) {
			d.who = who
		}
	}
	page.Keys = d.Tr.T("play.ctb.keys.land")
	for _, who := range due {
		if who != d.who && s.Combatants[who].RollsAtTable() && len(page.Links) < mostOffered {
			page.Links = append(page.Links, table.Action("blow"+strconv.Itoa(who), "", d.Tr.T("play.ctb.blow_first", d.Name(who)), func() { d.who = who }))
		}
	}
	return page
}
