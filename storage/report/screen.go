package report

import (
	"strings"

	"riposte/engine/story"
	"riposte/storage/report/reference"
)

// writeScreen uses the largest type that fits one page. Only a table with dozens
// of added rows needs more, and gets them before the type becomes unreadable.
func writeScreen(j *job, c story.Campaign) error {
	const largest, smallest = 1.2, 0.62
	p, err := newPages(j, j.line(j.T("report.screen"), c.Name), geometry{landscape: true, columns: 2, margin: 28})
	if err != nil {
		return err
	}
	sections := reference.Sections(j.Printer, j.ruleset, j.rulings)
	for p.scale = largest; len(p.all) != 1 && p.scale >= smallest; p.scale -= 0.02 {
		p.all = nil
		p.screen(c.Name, sections)
	}
	return p.end()
}

func (p *pages) screen(campaign string, sections []reference.Section) {
	p.title(p.T("report.screen"), p.line(campaign, p.T("system."+p.ruleset.Key()), p.T("rules.legend")))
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
