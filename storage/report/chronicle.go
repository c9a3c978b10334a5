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

// eveningOpening is the room that an evening needs at the foot of a page to begin there.
const eveningOpening = 100

func writeChronicle(j *job, c story.Campaign) error {
	out, err := j.output(j.line(chronicleTitle(j.Printer, c), c.Name, j.mark))
	if err != nil {
		return err
	}
	out.title(chronicleTitle(j.Printer, c), j.line(j.mark, c.Name))
	for i, e := range c.Evenings {
		if p, isPDF := out.(*pages); isPDF {
			p.keep(eveningOpening)
		}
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
	present := cmp.Or(oneLine(e.Present), c.names(isPC, e.Fights()...))
	if present != "" {
		c.to.paragraph(c.T("join.label", c.T("journal.present"), present))
	}
	if present != "" && e.Notes != "" {
		c.emptyLine()
	}
	c.prose(e.Notes)
	if strings.TrimSpace(e.Secret) != "" {
		c.subheading(c.T("journal.secret"))
		c.prose(e.Secret)
	}
	for _, m := range e.Moments {
		if m.Fight != nil {
			c.fight(*m.Fight, e.Day)
			continue
		}
		if m.Opens {
			c.subheading(c.T("between.title"))
		}
		for _, line := range MomentText(c.Printer, c.ruleset, m) {
			c.to.passage(passage{text: line})
		}
	}
}

func (c chronicle) subheading(text string) { c.to.passage(passage{turn: true, text: text}) }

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
		c.to.passage(passage{text: c.T("journal.ended_later", DayText(c.Printer, ended))})
		return
	default:
		c.subheading(c.line(name, c.verdict(a)))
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

func (c chronicle) verdict(a story.Account) string {
	standing := map[sheet.Side]bool{}
	for _, m := range a.Members {
		standing[m.Side] = standing[m.Side] || m.Health == story.Unhurt || m.Health == story.Hurt
	}
	return Verdict(c.Printer, a.Turn, standing)
}

func (c chronicle) outcome(a story.Account) {
	var party []string
	for _, m := range a.Members {
		if isPC(m) {
			party = append(party, oneLine(m.Name)+c.T("join.aside", c.T("journal.hp", m.HP, m.MaxHP)))
		}
	}
	var sentences []string
	say := func(key, names string) {
		if names != "" {
			sentences = append(sentences, c.T(key, names))
		}
	}
	say("journal.against", c.names(func(m story.Member) bool { return !isPC(m) }, a))
	// That every foe fell goes without saying.
	survivors := slices.ContainsFunc(a.Members, func(m story.Member) bool { return !isPC(m) && m.Health != story.Fallen })
	say("journal.fallen", c.names(func(m story.Member) bool { return m.Health == story.Fallen && (survivors || isPC(m)) }, a))
	say("journal.after", c.JoinList(party))
	if sentences != nil {
		c.to.passage(passage{text: strings.Join(sentences, c.T("join.sentence"))})
	}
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
