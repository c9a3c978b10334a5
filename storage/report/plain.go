package report

import (
	"strings"

	"github.com/rivo/uniseg"
)

// widestPadding keeps one long name from pushing a whole table off the screen.
const widestPadding = 40

// plain is the plain-text format.
type plain struct {
	*job
	begun bool
	// spaced is set just after a heading, when a turn needs no empty line before it.
	spaced bool
}

func (t *plain) title(text, head string) {
	if t.begun {
		t.put("\n\n")
	}
	t.begun = true
	t.put(text, "\n", underline(text, "="), "\n")
	if head != "" {
		t.put(head, "\n")
	}
}

func (t *plain) heading(text string) {
	t.put("\n", text, "\n", underline(text, "-"), "\n")
	t.spaced = true
}

func underline(text, with string) string {
	return strings.Repeat(with, min(uniseg.StringWidth(text), 78))
}

func (t *plain) paragraph(text string) { t.put(text, "\n") }

func (t *plain) passage(p passage) {
	if p.turn && !t.spaced {
		t.put("\n")
	}
	t.spaced = false
	t.put(p.plain())
}

func (t *plain) table(tab table) {
	rows := append([][]string{tab.titles()}, tab.rows...)
	widths := make([]int, len(tab.columns))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], min(uniseg.StringWidth(cell), widestPadding))
		}
	}
	for _, row := range rows {
		line := ""
		for i, cell := range row {
			padding := strings.Repeat(" ", max(widths[i]-uniseg.StringWidth(cell), 0))
			if tab.columns[i].number {
				line += padding + cell + "  "
			} else {
				line += strings.ReplaceAll(cell, "\n", "\n"+strings.Repeat(" ", uniseg.StringWidth(line))) + padding + "  "
			}
		}
		t.put(strings.TrimRight(line, " "), "\n")
	}
}

func (t *plain) chart(c chart) { t.table(c.bars(t.Printer)) }

func (*plain) end() error { return nil }
