package report

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"riposte/assets/locale"
	"riposte/engine"
	"riposte/engine/problem"
	"riposte/engine/script"
	"riposte/storage/store"
)

// Fight is a fight, finished or not, with what its heading needs.
type Fight struct {
	engine.Snapshot
	// Number counts from 1 in the campaign. Any of these three may be left out.
	Number int
	Title  string
	Date   time.Time
}

func (f Fight) name(p *locale.Printer) string {
	if title := oneLine(f.Title); title != "" {
		return title
	}
	if f.Number == 0 {
		return p.T("report.log")
	}
	return p.T("report.fight_number", f.Number)
}

// Log is the record of one fight, or of several in one document.
type Log struct {
	Campaign string
	Fights   []Fight
	// from is where the fights are read from, if they are not here yet.
	from *store.Campaign
}

// Stored returns the log of a campaign's fights, which are read only when it is written.
func Stored(c *store.Campaign, fights ...store.FightInfo) Log {
	l := Log{Campaign: c.Name(), from: c}
	for _, info := range fights {
		l.Fights = append(l.Fights, Fight{Number: info.Number, Title: info.Title, Date: info.Started.Local()})
	}
	return l
}

func (l *Log) read(j *job) error {
	if l.from == nil {
		return nil
	}
	l.Fights = slices.Clone(l.Fights)
	for i := range l.Fights {
		fight, err := l.from.ReadFight(l.Fights[i].Number)
		if err := cmp.Or(err, j.ctx.Err()); err != nil {
			return err
		}
		l.Fights[i].Snapshot = fight.Snapshot()
	}
	return nil
}

// Formats implements Subject. A script holds one fight only.
func (l Log) Formats() []Format {
	if len(l.Fights) > 1 {
		return []Format{PDF, HTML, Markdown, Plain, CSV}
	}
	return []Format{PDF, HTML, Markdown, Plain, CSV, Script}
}

// Title implements Subject.
func (l Log) Title(p *locale.Printer) string {
	if len(l.Fights) == 1 {
		return l.Fights[0].name(p)
	}
	return p.T("report.all_fights")
}

func (l Log) write(j *job) error {
	if err := l.read(j); err != nil {
		return err
	}
	if j.Players {
		l.dropTellingTitles()
	}
	switch {
	case len(l.Fights) == 0:
		return problem.New("report.no_fights")
	case j.Format == Script:
		return script.Write(j.out, script.Titles{Title: l.Fights[0].Title}, l.Fights[0].Snapshot)
	case j.Format == CSV:
		return l.writeCSV(j)
	}
	doc, err := j.document(j.line(l.Title(j.Printer), l.Campaign))
	if err != nil {
		return err
	}
	if p, isPDF := doc.(*pages); isPDF && !j.Full {
		p.geometry = compact
	}
	if len(l.Fights) > 1 {
		l.contents(j, doc)
	}
	for i := range l.Fights {
		if err := l.tell(j, doc, i); err != nil {
			return err
		}
	}
	return doc.end()
}

// dropTellingTitles numbers the fights whose titles name someone hidden or disguised.
func (l *Log) dropTellingTitles() {
	l.Fights = slices.Clone(l.Fights)
	for i, f := range l.Fights {
		if secretNamesOf(f.State).in(f.Title) {
			l.Fights[i].Title = ""
		}
	}
}

func (l Log) contents(j *job, doc document) {
	doc.title(l.Title(j.Printer), j.line(l.Campaign))
	t := table{columns: []column{{j.T("report.column.number"), true}, {j.T("report.column.fight"), false}, {j.T("report.column.date"), false}, {j.T("report.column.turns"), true}}}
	for i, f := range l.Fights {
		t.add(strconv.Itoa(cmp.Or(f.Number, i+1)), f.name(j.Printer), j.date(f.Date), strconv.Itoa(f.State.Turn))
	}
	doc.table(t.pruned())
}

// tell writes the fight with this index.
func (l Log) tell(j *job, doc document, index int) error {
	f := l.Fights[index]
	v, err := newView(j, f.Snapshot)
	if err != nil {
		return err
	}
	copyFor := ""
	if j.Players {
		copyFor = j.T("report.players_copy")
	}
	doc.title(f.name(j.Printer), j.line(l.Campaign, j.T("system."+v.rules.Key()), j.date(f.Date), copyFor))
	for _, ruling := range v.changedRulings(j.Players) {
		doc.paragraph(ruling)
	}
	if len(v.cast) > 0 {
		doc.heading(j.T("report.combatants"))
		doc.table(v.folded(v.combatants()))
	}
	doc.heading(j.T("report.log"))
	told, entries := false, v.entries
	if !j.Full {
		entries = abridged(entries)
	}
	for i, e := range entries {
		for _, p := range v.passages(e) {
			doc.passage(p)
			told = true
		}
		if err := l.advance(j, index, i, len(entries)); err != nil {
			return err
		}
	}
	if !told {
		doc.paragraph(j.T("report.nothing_yet"))
	}
	v.conclude(doc)
	return nil
}

// advance reports that an entry of a fight is worded. For a PDF that is only
// the first part of the work.
func (l Log) advance(j *job, fight, entry, entries int) error {
	done := (float64(fight) + float64(entry)/float64(entries)) / float64(len(l.Fights))
	if j.Format == PDF {
		done *= laidOut
	}
	return j.reach(done)
}

func (j *job) date(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return j.T("report.date", t.Year(), int(t.Month()), t.Day())
}
