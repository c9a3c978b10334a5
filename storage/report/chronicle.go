package report

import (
	"cmp"
	"slices"
	"strings"

	"riposte/assets/locale"
	"riposte/engine"
	"riposte/engine/campaign"
	"riposte/engine/problem"
	"riposte/storage/store"
)

// Chronicle is evenings of a campaign's journal. Options.Full adds the logs of their fights, in brief.
type Chronicle struct {
	name     string
	evenings []store.Evening
	roster   *campaign.Roster
	from     *store.Campaign
}

// ChronicleOf returns the chronicle of some evenings, whose fights are read only when it is written.
func ChronicleOf(c *store.Campaign, evenings ...store.Evening) Chronicle {
	return Chronicle{c.Name(), evenings, c.Roster(), c}
}

// Formats implements Subject.
func (Chronicle) Formats() []Format { return []Format{PDF, HTML, Markdown, Plain} }

// Title implements Subject.
func (c Chronicle) Title(p *locale.Printer) string {
	if len(c.evenings) == 1 {
		return eveningName(p, c.evenings[0].Evening)
	}
	return p.T("journal.chronicle")
}

func (Chronicle) holdsSecrets() bool { return true }

// DayText words the date of an evening.
func DayText(p *locale.Printer, day campaign.Day) string {
	t := day.Time()
	return p.T("report.date", t.Year(), int(t.Month()), t.Day())
}

func eveningName(p *locale.Printer, e campaign.Evening) string {
	if title := oneLine(e.Title); title != "" {
		return p.T("join.label", DayText(p, e.Day), title)
	}
	return DayText(p, e.Day)
}

func (c Chronicle) write(j *job) error {
	if len(c.evenings) == 0 {
		return problem.New("journal.empty")
	}
	doc, err := j.document(j.line(c.Title(j.Printer), c.name))
	if err != nil {
		return err
	}
	head := j.line(c.name, j.T("export.gm_copy"))
	if j.Players {
		head = j.line(c.name, j.T("report.players_copy"))
	}
	doc.title(c.Title(j.Printer), head)
	for i, e := range c.evenings {
		t := &teller{job: j, doc: doc, roster: c.roster, evening: e}
		if err := t.read(c.from); err != nil {
			return err
		}
		t.tell(len(c.evenings) > 1)
		if err := j.reach(laidOut * float64(i+1) / float64(len(c.evenings))); err != nil {
			return err
		}
	}
	return doc.end()
}

// teller writes one evening.
type teller struct {
	*job
	doc     document
	roster  *campaign.Roster
	evening store.Evening
	// views has each of the evening's fights, or nil for one that cannot be read.
	views []*view
	// unspoken holds the names that this copy must not give away.
	unspoken secretNames
}

// read lets a damaged fight cost the chronicle only that fight, which it then says.
func (t *teller) read(from *store.Campaign) error {
	t.views = make([]*view, len(t.evening.Fights))
	for i, info := range t.evening.Fights {
		if err := t.ctx.Err(); err != nil {
			return err
		}
		fight, err := from.ReadFight(info.Number)
		if err != nil {
			continue
		}
		t.views[i], err = newView(t.job, fight.Snapshot())
		if err != nil {
			return err
		}
		t.views[i].full = false
		if t.Players {
			t.unspoken = append(t.unspoken, secretNamesOf(fight.State())...)
		}
	}
	return nil
}

func (t *teller) tell(headed bool) {
	e := t.evening
	if headed {
		t.doc.heading(eveningName(t.Printer, e.Evening))
	}
	present := cmp.Or(oneLine(e.Present), t.names(t.views, isPC))
	t.fact("journal.present", present)
	if present != "" && e.Notes != "" {
		t.emptyLine()
	}
	t.prose(e.Notes)
	if !t.Players && strings.TrimSpace(e.Secret) != "" {
		t.subheading(t.T("journal.secret"))
		t.prose(e.Secret)
	}
	for i, info := range e.Fights {
		t.fight(info, t.views[i])
	}
	t.awards()
}

func (t *teller) subheading(text string) { t.doc.passage(passage{turn: true, text: text}) }

func (t *teller) fact(key, value string) {
	if value != "" {
		t.doc.paragraph(t.T("join.label", t.T(key), value))
	}
}

// prose writes notes line by line.
func (t *teller) prose(text string) {
	for line := range strings.Lines(strings.TrimSpace(clean(text))) {
		line = strings.TrimRight(line, " \n")
		if line == "" {
			t.emptyLine()
		} else {
			t.doc.paragraph(line)
		}
	}
}

// emptyLine shows only in the formats whose paragraphs do not stand apart.
func (t *teller) emptyLine() {
	if t.Format == PDF || t.Format == Plain {
		t.doc.paragraph("")
	}
}

func (t *teller) fight(info store.FightInfo, v *view) {
	f := Fight{Number: info.Number, Title: info.Title}
	if t.unspoken.in(f.Title) || t.Players && v == nil {
		f.Title = ""
	}
	ended := campaign.DayOf(info.Ended)
	switch {
	case v == nil:
		t.subheading(t.line(f.name(t.Printer), t.T("journal.unreadable")))
		return
	case info.Ended.IsZero():
		t.subheading(t.line(f.name(t.Printer), t.T("journal.unfinished")))
	case ended != t.evening.Day:
		t.subheading(f.name(t.Printer))
		t.doc.paragraph(t.T("journal.ended_later", DayText(t.Printer, ended)))
		return
	default:
		t.subheading(t.line(f.name(t.Printer), t.T("journal.turns", max(1, info.Turn))))
	}
	t.outcome(v)
	if !t.Full {
		return
	}
	for _, entry := range v.entries {
		for _, p := range v.passages(entry) {
			p.turn = false // The heading is the fight's.
			t.doc.passage(p)
		}
	}
}

func (t *teller) outcome(v *view) {
	var party []string
	for _, m := range v.cast {
		if isPC(m) {
			party = append(party, oneLine(m.Name)+t.T("join.aside", t.T("journal.hp", m.HP, m.MaxHP)))
		}
	}
	t.fact("journal.party", strings.Join(party, t.T("join.list")))
	t.fact("journal.foes", t.names([]*view{v}, func(m member) bool { return !isPC(m) }))
	t.fact("journal.fallen", t.names([]*view{v}, func(m member) bool { return m.Health == engine.Fallen }))
}

func isPC(m member) bool { return m.Side == engine.PC }

// names lists some combatants of fights, each once.
func (t *teller) names(views []*view, wanted func(member) bool) string {
	var names []string
	for _, v := range views {
		if v == nil {
			continue
		}
		for _, m := range v.cast {
			if wanted(m) && !slices.Contains(names, m.Name) {
				names = append(names, m.Name)
			}
		}
	}
	return oneLine(strings.Join(names, t.T("join.list")))
}
