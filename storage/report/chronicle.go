package report

import (
	"cmp"
	"slices"
	"strings"

	"riposte/assets/locale"
	"riposte/engine/campaign"
	"riposte/engine/sheet"
	"riposte/engine/story"
)

// DayText words the date of an evening.
func DayText(p *locale.Printer, day campaign.Day) string {
	t := day.Time()
	return p.T("report.date", t.Year(), int(t.Month()), t.Day())
}

// RewardText words what was earned or spent.
func RewardText(p *locale.Printer, r campaign.Reward) string {
	var parts []string
	if r.Experience != 0 {
		parts = append(parts, p.T("rewards.line.experience", r.Experience))
	}
	if r.Money != 0 {
		parts = append(parts, p.T("rewards.line.money", r.Money))
	}
	for _, item := range r.Items {
		if item.Count > 1 {
			parts = append(parts, p.T("journal.items", item.Name, item.Count))
		} else {
			parts = append(parts, item.Name)
		}
	}
	return oneLine(strings.Join(parts, p.T("join.list")))
}

func eveningName(p *locale.Printer, e story.Evening) string {
	if title := oneLine(e.Title); title != "" {
		return p.T("join.label", DayText(p, e.Day), title)
	}
	return DayText(p, e.Day)
}

func chronicleTitle(p *locale.Printer, c story.Campaign) string {
	if len(c.Evenings) == 1 {
		return eveningName(p, c.Evenings[0])
	}
	return p.T("journal.chronicle")
}

func writeChronicle(j *job, c story.Campaign) error {
	out, err := j.output(j.line(chronicleTitle(j.Printer, c), c.Name, j.mark))
	if err != nil {
		return err
	}
	out.title(chronicleTitle(j.Printer, c), j.line(j.mark, c.Name))
	for i, e := range c.Evenings {
		if len(c.Evenings) > 1 {
			out.heading(eveningName(j.Printer, e))
		}
		chronicle{j, out}.evening(e)
		if err := j.reach(laidOut * float64(i+1) / float64(len(c.Evenings))); err != nil {
			return err
		}
	}
	return out.end()
}

// chronicle writes evenings.
type chronicle struct {
	*job
	to output
}

func (c chronicle) evening(e story.Evening) {
	present := cmp.Or(oneLine(e.Present), c.names(isPC, e.Fights...))
	c.fact("journal.present", present)
	if present != "" && e.Notes != "" {
		c.emptyLine()
	}
	c.prose(e.Notes)
	if strings.TrimSpace(e.Secret) != "" {
		c.subheading(c.T("journal.secret"))
		c.prose(e.Secret)
	}
	for _, a := range e.Fights {
		c.fight(a, e.Day)
	}
	c.awards(e.Awards)
}

func (c chronicle) subheading(text string) { c.to.passage(passage{turn: true, text: text}) }

func (c chronicle) fact(key, value string) {
	if value != "" {
		c.to.paragraph(c.T("join.label", c.T(key), value))
	}
}

// prose writes notes line by line.
func (c chronicle) prose(text string) {
	for line := range strings.Lines(strings.TrimSpace(clean(text))) {
		line = strings.TrimRight(line, " \n")
		if line == "" {
			c.emptyLine()
		} else {
			c.to.paragraph(line)
		}
	}
}

// emptyLine shows only in the formats whose paragraphs do not stand apart.
func (c chronicle) emptyLine() {
	if c.Format == PDF || c.Format == Plain {
		c.to.paragraph("")
	}
}

// fight lets one that is damaged cost the chronicle only that fight, which it then says.
func (c chronicle) fight(a story.Account, day campaign.Day) {
	name, ended := fightName(c.Printer, a), campaign.DayOf(a.Ended)
	switch {
	case a.Damage != nil:
		c.subheading(c.line(name, c.T("journal.unreadable")))
		return
	case a.Ended.IsZero():
		c.subheading(c.line(name, c.T("journal.unfinished")))
	case ended != day:
		c.subheading(name)
		c.to.paragraph(c.T("journal.ended_later", DayText(c.Printer, ended)))
		return
	default:
		c.subheading(c.line(name, c.T("journal.turns", max(1, a.Turn))))
	}
	c.outcome(a)
	if !c.Full {
		return
	}
	for _, p := range newNarrator(c.Printer, a, false).course() {
		p.turn = false // The heading is the fight's.
		c.to.passage(p)
	}
}

func (c chronicle) outcome(a story.Account) {
	var party []string
	for _, m := range a.Members {
		if isPC(m) {
			party = append(party, oneLine(m.Name)+c.T("join.aside", c.T("journal.hp", m.HP, m.MaxHP)))
		}
	}
	c.fact("journal.party", strings.Join(party, c.T("join.list")))
	c.fact("journal.foes", c.names(func(m story.Member) bool { return !isPC(m) }, a))
	c.fact("journal.fallen", c.names(func(m story.Member) bool { return m.Health == story.Fallen }, a))
}

func isPC(m story.Member) bool { return m.Side == sheet.PC }

// names lists some combatants of fights, each once.
func (c chronicle) names(wanted func(story.Member) bool, fights ...story.Account) string {
	var names []string
	var all []int
	for _, a := range fights {
		for _, m := range a.Members {
			if wanted(m) && !slices.Contains(names, m.Name) {
				names, all = append(names, m.Name), append(all, len(names))
			}
		}
	}
	return oneLine(c.All(all, names))
}

func (c chronicle) awards(awards []story.Award) {
	rows := table{columns: []column{{c.T("field.name"), false}, {c.T("journal.award"), false}, {c.T("journal.reason"), false}}}
	for _, a := range awards {
		if a.Fight != nil {
			a.Reason = fightName(c.Printer, *a.Fight)
		}
		rows.add(oneLine(cmp.Or(a.Name, c.T("journal.party"))), RewardText(c.Printer, a.Reward), oneLine(a.Reason))
	}
	if len(rows.rows) > 0 {
		c.subheading(c.T("journal.awards"))
		c.to.table(rows.pruned())
	}
}
