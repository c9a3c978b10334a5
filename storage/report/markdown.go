package report

import (
	"regexp"
	"strings"
)

// markdown is the Markdown format, with GitHub's tables.
type markdown struct {
	*job
	begun, inList bool
}

var (
	// The last three keep an address from becoming a link.
	markdownSigns = strings.NewReplacer(`\`, `\\`, "`", "\\`", "*", `\*`, "_", `\_`, "[", `\[`, "<", `\<`, ">", `\>`, "|", `\|`,
		"&", `\&`, "~", `\~`, "#", `\#`, "$", `\$`, "\n", "<br>", "://", `\://`, "www.", `www\.`, "@", `\@`)
	listSign = regexp.MustCompile(`^(\d*)([-+=.)])`)
)

func escapeMarkdown(text string) string { return markdownSigns.Replace(strings.TrimSpace(text)) }

// escapeLine is for text that starts a line, where more signs have a meaning.
func escapeLine(text string) string { return listSign.ReplaceAllString(escapeMarkdown(text), `$1\$2`) }

// block starts a block, after an empty line.
func (m *markdown) block(texts ...string) {
	if m.begun {
		m.put("\n")
	}
	m.begun, m.inList = true, false
	m.put(texts...)
}

func (m *markdown) title(text, head string) {
	m.block("# ", escapeMarkdown(text), "\n")
	if head != "" {
		m.paragraph(head)
	}
}

func (m *markdown) heading(text string)   { m.block("## ", escapeMarkdown(text), "\n") }
func (m *markdown) paragraph(text string) { m.block(escapeLine(text), "\n") }

func (m *markdown) passage(p passage) {
	if p.turn {
		m.block("### ", escapeMarkdown(p.text), "\n")
		return
	}
	if !m.inList {
		m.block()
	}
	m.inList = true
	if p.time != "" {
		m.put("- *", p.time, "* ", escapeMarkdown(p.text), "\n")
	} else {
		m.put("- ", escapeLine(p.text), "\n")
	}
	for _, d := range p.details {
		m.put("  - ", escapeLine(d), "\n")
	}
}

func (m *markdown) table(t table) {
	m.block()
	m.row(t.titles())
	for _, c := range t.columns {
		if c.number {
			m.put("|--:")
		} else {
			m.put("|---")
		}
	}
	m.put("|\n")
	for _, row := range t.rows {
		m.row(row)
	}
}

func (m *markdown) row(cells []string) {
	for _, cell := range cells {
		m.put("| ", escapeMarkdown(cell), " ")
	}
	m.put("|\n")
}

func (m *markdown) chart(c chart) { m.table(c.bars(m.Printer)) }

func (*markdown) end() error { return nil }
