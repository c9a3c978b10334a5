package report

import (
	"strings"

	"riposte/assets/locale"
	"riposte/engine"
	"riposte/storage/report/reference"
	"riposte/storage/store"
)

// Screen is the GM's screen: a system's tables, under some rulings, on one page.
type Screen struct {
	Campaign string
	Ruleset  engine.Ruleset
	Rulings  engine.Rulings
}

// ScreenOf returns a campaign's screen.
func ScreenOf(c *store.Campaign) Screen { return Screen{c.Name(), c.Ruleset(), c.Rulings()} }

// Formats implements Subject.
func (Screen) Formats() []Format { return []Format{PDF} }

// Title implements Subject.
func (Screen) Title(p *locale.Printer) string { return p.T("report.screen") }

// write uses the largest type that fits one page. Only a table with dozens of
// added rows needs more, and gets them before the type becomes unreadable.
func (s Screen) write(j *job) error {
	const largest, smallest = 1.2, 0.62
	p, err := newPages(j, j.line(s.Title(j.Printer), s.Campaign), geometry{landscape: true, columns: 2, margin: 28})
	if err != nil {
		return err
	}
	sections := reference.Sections(j.Printer, s.Ruleset, s.Rulings)
	for p.scale = largest; len(p.all) != 1 && p.scale >= smallest; p.scale -= 0.02 {
		p.all = nil
		s.lay(p, sections)
	}
	return p.end()
}

func (s Screen) lay(p *pages, sections []reference.Section) {
	p.title(s.Title(p.Printer), p.line(s.Campaign, p.T("system."+s.Ruleset.Key()), p.T("rules.legend")))
	for _, section := range sections {
		if section.Tables == nil && section.Reminders == nil && section.Settings == nil {
			continue
		}
		p.keep(p.heightOf(func(trial *pages) { trial.section(section) }))
		p.section(section)
	}
}

func (p *pages) section(s reference.Section) {
	text := p.plainType(8.5, 0)
	p.heading(s.Title)
	for _, line := range s.Reminders {
		p.block(text, strings.ReplaceAll(line, reference.Mark+" ", reference.Mark+"\u00a0"))
	}
	for _, t := range s.Tables {
		g := grid{table: table{rows: t.Rows}, padding: p.scale}
		for _, title := range t.Titles {
			g.columns = append(g.columns, column{title: title})
		}
		p.grid(g)
	}
	for _, setting := range s.Settings {
		p.block(text, reference.Mark+" "+setting)
	}
}
