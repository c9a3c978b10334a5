package report

import (
	"slices"
	"strconv"
	"time"

	"riposte/assets/locale"
	"riposte/engine/story"
	"riposte/engine/typed"
)

// fightName makes a title, where there is none, from those whom the reader saw.
func fightName(p *locale.Printer, a story.Account) string {
	const mostNames = 3
	if title := oneLine(a.Title); title != "" {
		return title
	}
	name := p.T("report.fight_number", a.Number)
	var met []string
	for _, m := range a.Members {
		if stem := typed.Kind(m.Name); !m.Open && len(met) <= mostNames && !slices.Contains(met, stem) {
			met = append(met, stem)
		}
	}
	if met == nil {
		return name
	}
	if len(met) > mostNames {
		met[mostNames] = "…"
	}
	return oneLine(p.T("join.label", name, p.JoinList(met)))
}

func logTitle(p *locale.Printer, c story.Campaign) string {
	if len(c.Fights) == 1 {
		return fightName(p, c.Fights[0])
	}
	return p.T("report.all_fights")
}

func writeLog(j *job, c story.Campaign) error {
	for _, a := range c.Fights {
		if a.Damage != nil {
			return a.Damage
		}
	}
	if j.Format == CSV {
		return writeCSV(j, c.Fights)
	}
	out, err := j.output(j.line(logTitle(j.Printer, c), c.Name, j.mark))
	if err != nil {
		return err
	}
	if p, isPDF := out.(*pages); isPDF && !j.Full {
		p.geometry = compact
	}
	if len(c.Fights) > 1 {
		out.title(logTitle(j.Printer, c), j.line(j.mark, c.Name))
		out.table(contents(j, c.Fights))
	}
	for i, a := range c.Fights {
		out.title(fightName(j.Printer, a), j.line(j.mark, c.Name, j.T("system."+a.Ruleset.Key()), j.date(a.Started)))
		if err := newNarrator(j.Printer, a, j.Full).write(out, j.shareOf(i, len(c.Fights))); err != nil {
			return err
		}
	}
	return out.end()
}

func contents(j *job, fights []story.Account) table {
	t := table{columns: []column{{j.T("report.column.number"), true}, {j.T("report.column.fight"), false}, {j.T("report.column.date"), false}, {j.T("report.column.turns"), true}}}
	for _, a := range fights {
		t.add(strconv.Itoa(a.Number), fightName(j.Printer, a), j.date(a.Started), strconv.Itoa(a.Turn))
	}
	return t.pruned()
}

func (n *narrator) write(out output, advance func(entry, entries int) error) error {
	for _, line := range n.rulings() {
		out.paragraph(line)
	}
	if len(n.Members) > 0 {
		out.heading(n.T("report.combatants"))
		out.table(n.combatants().folded(n.Printer))
	}
	out.heading(n.T("report.log"))
	told, entries := false, n.Entries
	if !n.full {
		entries = story.Abridged(entries)
	}
	entries = story.Gathered(entries)
	for i, e := range entries {
		for _, p := range n.passages(e) {
			out.passage(p)
			told = true
		}
		if err := advance(i, len(entries)); err != nil {
			return err
		}
	}
	if !told {
		out.paragraph(n.T("report.nothing_yet"))
	}
	n.conclude(out)
	return nil
}

// shareOf returns what reports that an entry of one among several fights is
// worded. For a PDF that is only the first part of the work.
func (j *job) shareOf(fight, fights int) func(entry, entries int) error {
	return func(entry, entries int) error {
		done := (float64(fight) + float64(entry)/float64(entries)) / float64(fights)
		if j.Format == PDF {
			done *= laidOut
		}
		return j.reach(done)
	}
}

func (j *job) date(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	t = t.Local()
	return j.T("report.date", t.Year(), int(t.Month()), t.Day())
}
