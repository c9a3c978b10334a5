package report

import (
	"bytes"
	"html"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	rawhtml "github.com/yuin/goldmark/renderer/html"

	"riposte/engine/sheet"
)

var awkward = []string{
	"<script>alert(1)</script>", "=SUM(A1)", "+1-1", "-2", "@cmd", "＝A1", "*a*|b", "_x_ `y` ~~z~~ \\", "[a](b) ![c](d)", "# h #", "> q", "1. one", "---",
	"&amp; \"q\"; 'r',", "http://example.com www.example.com", "{0} {actor}", strings.Repeat("W", 200),
}

// awkwardLog has the text as a name, a note, the title and the campaign.
func awkwardLog(t *testing.T, text string) Subject {
	f := sampleFight("dcrs", func(who int, s *sheet.Sheet) {
		if who == 0 {
			s.Name = text
		}
	})
	do(t, f, `{"do": "note", "text": `+quote("first\n"+text)+`}`)
	brawl(t, f, 8)
	log := logOf(text, f)
	log.source.Name = text
	return log
}

var tags = regexp.MustCompile(`</?[a-z][a-z0-9]*`)

// shape is the markup of a page, without its text.
func shape(page string) []string { return tags.FindAllString(page, -1) }

func TestUsersTextStaysTextInHTMLAndMarkdown(t *testing.T) {
	render := func(log Subject, format Format) string {
		data := written(t, log, Options{Format: format, Full: true})
		if format == HTML {
			return string(data)
		}
		var page bytes.Buffer
		if err := goldmark.New(goldmark.WithExtensions(extension.GFM), goldmark.WithRendererOptions(rawhtml.WithUnsafe())).Convert(data, &page); err != nil {
			t.Fatal(err)
		}
		return page.String()
	}
	for _, format := range []Format{HTML, Markdown} {
		tame := render(awkwardLog(t, "Tame"), format)
		for _, text := range awkward {
			page := render(awkwardLog(t, text), format)
			if !slices.Equal(shape(page), shape(tame)) {
				t.Errorf("%s: %q changes the markup", format, text)
			}
			if html.UnescapeString(page) != strings.ReplaceAll(html.UnescapeString(tame), "Tame", text) {
				t.Errorf("%s: %q does not read as it was typed", format, text)
			}
		}
	}
}

func TestNoCellIsAFormula(t *testing.T) {
	number := regexp.MustCompile(`^-\d+$`)
	for _, text := range awkward {
		rows := csvRows(t, awkwardLog(t, text), Options{Full: true})
		if name := rows[2][5]; strings.TrimPrefix(name, "'") != text {
			t.Errorf("%q became %q", text, name)
		}
		for _, row := range rows {
			for i, cell := range row {
				if cell != "" && strings.ContainsRune("=+-@＝", []rune(cell)[0]) && (i < 8 || !number.MatchString(cell)) {
					t.Errorf("%q is left as a formula", cell)
				}
			}
		}
	}
}

func TestALongNoteIsSpreadOverCellsAndPages(t *testing.T) {
	f := sampleFight("ctb", func(int, *sheet.Sheet) {})
	do(t, f, `{"do": "note", "text": "`+strings.Repeat("Ж", 40_000)+`"}`)
	for _, row := range csvRows(t, logOf("", f), Options{}) {
		if len([]rune(row[7])) > cellLimit {
			t.Error("a cell is too long for Excel")
		}
	}
	for _, format := range readable {
		if n := strings.Count(readBack(t, logOf("", f), Options{Format: format}), "Ж"); n != 40_000 {
			t.Errorf("%s has %d of the letters", format, n)
		}
	}
}

func TestControlCharactersReachNoTerminal(t *testing.T) {
	f := sampleFight("dcrs", func(int, *sheet.Sheet) {})
	do(t, f, `{"do": "note", "text": "a\u001b[2Jb\u0000c\r\n== Turn 9 =="}`)
	want := "Note: a [2Jb c\n  == Turn 9 ==\n"
	if got := readBack(t, logOf("x\x1by", f), Options{Format: Plain}); !strings.Contains(got, want) || strings.Contains(got, "\x1b") {
		t.Errorf("got %q", got)
	}
}
