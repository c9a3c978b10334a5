package hand

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"riposte/engine/fight"
	"riposte/engine/typed"
	"riposte/ui/internal/table"
)

const mostMatches = 40

// palette finds a command by any words of it, or of the combatant that it is for.
type palette struct {
	Hand
	// who is Nobody unless the palette is about one combatant.
	who   int
	query string
	row   int
	// among, under a title, stands in place of all commands.
	among []table.Command
	title string
}

// Palette opens the commands for one combatant or, for Nobody, all of them.
func (h Hand) Palette(who int) { h.Open(&palette{Hand: h, who: who}) }

// choose opens it on some commands, or runs the only one.
func (h Hand) choose(title string, among []table.Command) {
	if len(among) == 1 {
		among[0].Run()
	} else {
		h.Open(&palette{Hand: h, who: fight.Nobody, among: among, title: title})
	}
}

func (d *palette) commands() []table.Command {
	if d.title != "" {
		return slices.Clone(d.among)
	}
	if d.State().Has(d.who) {
		return d.Commands(d.who)
	}
	all := slices.Concat(d.General(), d.inTurns(fight.Nobody))
	all = slices.DeleteFunc(all, func(c table.Command) bool { return c.Label == d.Tr.T("hand.palette") })
	for who, name := range d.State().Names() {
		all = append(all, table.Command{Label: name + "…", Run: func() { d.Palette(who) }})
	}
	if d.query == "" {
		return all
	}
	all = append(all, d.checkCommands()...)
	for _, c := range d.tableCommands() {
		c.Label = d.Tr.T("join.label", d.Tr.T("hand.draw"), c.Label)
		all = append(all, c)
	}
	adding := strings.TrimSuffix(d.Tr.T("hand.condition"), "…")
	for _, known := range d.known() {
		all = append(all, table.Command{Label: d.Tr.T("join.label", adding, cmp.Or(known.Label, known.Name)), Run: func() { d.afflict().take(known) }})
	}
	for _, who := range d.likeliestFirst() {
		for _, c := range d.Commands(who) {
			c.Label = d.Tr.T("join.label", d.Name(who), c.Label)
			all = append(all, c)
		}
	}
	return all
}

// likeliestFirst lists whoever acts, then those who stand, then the rest: Enter takes the first match.
func (d *palette) likeliestFirst() []int {
	var ranks [3][]int
	acting := d.current(fight.Nobody)
	for who := range d.State().Combatants {
		rank := 2
		if who == acting {
			rank = 0
		} else if d.State().Combatants[who].Stands() {
			rank = 1
		}
		ranks[rank] = append(ranks[rank], who)
	}
	return slices.Concat(ranks[:]...)
}

func (d *palette) matches() []table.Command {
	words := strings.Fields(typed.Fold(d.query))
	all := slices.DeleteFunc(d.commands(), func(c table.Command) bool {
		label := typed.Fold(c.Label)
		return slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(label, word) })
	})
	return all[:min(len(all), mostMatches)]
}

func (d *palette) Page() table.Page {
	search := table.Control{Kind: table.Input, ID: "query", Text: d.query, Hint: d.Tr.T("hand.palette.hint"), Width: 34, Edit: func(text string) { d.query, d.row = text, 0 }}
	page := table.Page{ID: "palette", Title: d.Tr.T(cmp.Or(d.title, "hand.palette")), Focus: "query", Rows: []table.Row{table.Line(search)}, Keys: d.Tr.T("hand.palette.keys")}
	if d.State().Has(d.who) {
		page.Title = d.Name(d.who)
	}
	matches := d.matches()
	page.Accept = table.Control{Text: d.Tr.T("action.ok")}
	if len(matches) == 0 {
		page.Accept.Refusal = d.Tr.T("hand.palette.none")
		page.Rows = append(page.Rows, table.Say(table.Muted, page.Accept.Refusal))
		return page
	}
	d.row = min(d.row, len(matches)-1)
	page.Down = func(by int) { d.row = (d.row + by + len(matches)) % len(matches) }
	for i, c := range matches {
		chip := table.Control{Kind: table.Chip, ID: "command" + strconv.Itoa(i), Text: c.Label, On: i == d.row, Width: 34, Press: func() {
			d.Close()
			// Once a command has opened a dialog, the palette's field could no longer give the keyboard back.
			if d.Unfocus != nil {
				d.Unfocus()
			}
			c.Run()
		}}
		if chip.On {
			page.Accept.Press = chip.Press
		}
		page.Rows = append(page.Rows, table.Row{Current: chip.On, Controls: []table.Control{chip, {Kind: table.Muted, Text: c.Shortcut}}})
	}
	return page
}
