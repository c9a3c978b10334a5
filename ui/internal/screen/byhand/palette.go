package byhand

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
	GM
	// who is Nobody unless the palette is about one combatant.
	who   int
	query string
	row   int
	// among, under a title, stands in place of all commands.
	among []table.Command
	title string
	// all holds what can be found in the state listedIn.
	all      []findable
	listedIn *fight.State
}

// findable is a command with the folded words that find it: those that it shows, and others for the same.
type findable struct {
	table.Command
	shown, synonyms string
}

// Palette opens the commands for one combatant or, for Nobody, all of them.
func (gm GM) Palette(who int) { gm.Open(&palette{GM: gm, who: who}) }

// choose opens it on some commands, or runs the only one.
func (gm GM) choose(title string, among []table.Command) {
	if len(among) == 1 {
		among[0].Run()
	} else {
		gm.Open(&palette{GM: gm, who: fight.Nobody, among: among, title: title})
	}
}

// listed returns the commands that show before anything is typed.
func (d *palette) listed() []table.Command {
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
	return all
}

// findables adds to those all that only a search finds.
func (d *palette) findables() []findable {
	if d.listedIn == d.State() {
		return d.all
	}
	d.listedIn, d.all = d.State(), nil
	synonyms := map[string]string{}
	add := func(heading string, commands ...table.Command) {
		for _, c := range commands {
			words, known := synonyms[c.Label]
			if !known {
				words = d.Tr.Synonyms(c.Label)
				synonyms[c.Label] = words
			}
			if heading != "" {
				c.Label = d.Tr.T("join.label", heading, c.Label)
			}
			d.all = append(d.all, findable{c, typed.Fold(c.Label), words})
		}
	}
	if add("", d.listed()...); d.title != "" || d.State().Has(d.who) {
		return d.all
	}
	add("", d.checkCommands()...)
	add(d.Tr.T("hand.draw"), d.tableCommands()...)
	for _, known := range d.known() {
		add(strings.TrimSuffix(d.Tr.T("hand.condition"), "…"), table.Command{Label: known.Called(), Run: func() { d.afflict().take(known) }})
	}
	for _, who := range d.likeliestFirst() {
		add(d.Name(who), d.Commands(who)...)
	}
	add("", d.onPage()...)
	return d.all
}

// onPage lists the choices of the action in progress.
func (gm GM) onPage() (all []table.Command) {
	page := gm.Current().Page()
	if page.Unseen != nil {
		all = page.Unseen()
	}
	for _, c := range page.Controls() {
		again := slices.ContainsFunc(all, func(other table.Command) bool { return other.Label == c.Text })
		if c.Press != nil && c.Text != "" && !again {
			all = append(all, table.Command{Label: cmp.Or(c.Label, c.Text), Shortcut: c.Key, Run: c.Press, Refusal: c.Refusal})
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

// The ranks of a match, the best first.
const (
	byCode = iota
	byLabel
	bySynonym
	refused
	unmatched
)

func (c *findable) rank(words []string) int {
	if len(words) == 1 && strings.EqualFold(words[0], c.Code) {
		return byCode
	}
	rank := byLabel
	for _, word := range words {
		if strings.Contains(c.shown, word) {
			continue
		}
		if rank = bySynonym; !strings.Contains(c.synonyms, word) {
			return unmatched
		}
	}
	if c.Refusal != "" {
		return refused
	}
	return rank
}

func (d *palette) matches() (all []table.Command) {
	if words := strings.Fields(typed.Fold(d.query)); len(words) == 0 {
		all = slices.DeleteFunc(d.listed(), func(c table.Command) bool { return c.Refusal != "" })
	} else {
		var ranks [unmatched][]table.Command
		for _, c := range d.findables() {
			if rank := c.rank(words); rank < unmatched && len(ranks[rank]) < mostMatches {
				ranks[rank] = append(ranks[rank], c.Command)
			}
		}
		all = slices.Concat(ranks[:]...)
	}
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
		if chip.Refusal = c.Refusal; chip.On {
			page.Accept.Press, page.Accept.Refusal = chip.Press, c.Refusal
		}
		page.Rows = append(page.Rows, table.Row{Current: chip.On, Controls: []table.Control{
			chip, {Kind: table.KeyName, Text: c.Shortcut}, {Kind: table.Muted, Text: cmp.Or(c.Refusal, c.Note, c.Code)},
		}})
	}
	return page
}
