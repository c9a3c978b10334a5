// Package wrap breaks text into lines, for the window and for paper alike.
//
// A line ends where Unicode allows, so that no Japanese line starts with 。 and
// no French one with a colon. A word wider than a line is cut between
// characters as a reader sees them. The time taken grows as the text does.
package wrap

import (
	"sort"
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// Longest is the most bytes that a line holds before its last space, so that
// longer text is never measured whole.
const Longest = 1200

// Width is in any unit.
type Width interface{ ~float32 | ~float64 }

// Span is a stretch of a text, in bytes.
type Span struct{ From, To int }

// Lines wraps text to be read: the spaces around each break are left out.
func Lines[W Width](text string, width W, widthOf func(string) W) []string {
	rows := Rows(text, width, widthOf)
	lines := make([]string, 0, len(rows))
	for i, row := range rows {
		line := strings.TrimRight(text[row.From:row.To], " ")
		runsOn := i > 0 && rows[i-1].To == row.From
		if !runsOn {
			lines = append(lines, line)
		} else if line != "" {
			lines = append(lines, strings.TrimLeft(line, " "))
		}
	}
	return lines
}

// Rows wraps text to be edited: every byte but a newline is in a row. A row
// keeps the space after its last word even if that overhangs.
func Rows[W Width](text string, width W, widthOf func(string) W) []Span {
	b := breaker[W]{width: width, widthOf: widthOf}
	for paragraph := range strings.SplitSeq(text, "\n") {
		if len(paragraph) <= Longest && widthOf(paragraph) <= width {
			b.row.To += len(paragraph)
		} else {
			b.addWords(paragraph)
		}
		b.endRow()
		b.row = Span{b.row.To + 1, b.row.To + 1}
	}
	return b.rows
}

type breaker[W Width] struct {
	width   W
	widthOf func(string) W
	rows    []Span
	// row is being filled, and used is its width so far.
	row  Span
	used W
}

func (b *breaker[W]) endRow() {
	b.rows = append(b.rows, b.row)
	b.row.From, b.used = b.row.To, 0
}

func (b *breaker[W]) addWords(paragraph string) {
	for state := -1; paragraph != ""; {
		var segment string
		segment, paragraph, _, state = uniseg.FirstLineSegmentInString(paragraph, state)
		for endsInSpan(segment, paragraph) {
			var rest string
			rest, paragraph, _, state = uniseg.FirstLineSegmentInString(paragraph, state)
			segment += rest
		}
		ink := strings.TrimRight(segment, " ")
		spaces := len(segment) - len(ink)
		if ink != "" {
			b.add(ink)
		}
		if ink != "" && spaces > 0 {
			b.row.To++
			b.used += b.widthOf(" ")
			spaces--
		}
		for range spaces {
			b.add(" ")
		}
	}
}

// endsInSpan reports whether a break would part a span of numbers, as in "Wolf 2–3".
func endsInSpan(segment, rest string) bool {
	return len(segment) < Longest && (strings.HasSuffix(segment, "–") || strings.HasSuffix(segment, "～")) && rest != "" && rest[0] >= '0' && rest[0] <= '9'
}

// add puts a word on this row, or else on as many new ones as it needs.
func (b *breaker[W]) add(word string) {
	if b.row.To-b.row.From+len(word) <= Longest {
		used := b.used + b.widthOf(word)
		if used <= b.width {
			b.row.To += len(word)
			b.used = used
			return
		}
	}
	for word != "" {
		if b.row.To > b.row.From {
			b.endRow()
		}
		head := Fit(word, b.width, b.widthOf)
		b.row.To += len(head)
		b.used = b.widthOf(head)
		word = word[len(head):]
	}
}

// Fit returns the longest start of text that fits, and at least one character.
func Fit[W Width](text string, width W, widthOf func(string) W) string {
	var ends []int
	rest := text[:min(len(text), Longest+utf8.UTFMax)]
	// It looks twice as far each time, so that the work is that of the line and not of the text.
	for end, state, look := 0, -1, 16; rest != ""; {
		var character string
		character, rest, _, state = uniseg.FirstGraphemeClusterInString(rest, state)
		end += len(character)
		if end > Longest {
			break
		}
		ends = append(ends, end)
		if len(ends) == look {
			if widthOf(text[:end]) > width {
				break
			}
			look *= 2
		}
	}
	if len(ends) == 0 {
		return Clip(text, Longest) // It is empty, or one letter under hundreds of accents.
	}
	if last := text[:ends[len(ends)-1]]; widthOf(last) <= width {
		return last
	}
	fit := sort.Search(len(ends), func(i int) bool { return widthOf(text[:ends[i]]) > width })
	return text[:ends[max(0, fit-1)]]
}

// Clip returns at most so many bytes of text, without cutting a code point.
func Clip(text string, bytes int) string {
	if len(text) <= bytes {
		return text
	}
	end := bytes
	for end > max(0, bytes-utf8.UTFMax) && !utf8.RuneStart(text[end]) {
		end--
	}
	return text[:end]
}

// WidestWord measures the widest run that has no place to break.
func WidestWord[W Width](text string, widthOf func(string) W) (width W) {
	for state := -1; text != ""; {
		var word string
		word, text, _, state = uniseg.FirstLineSegmentInString(text, state)
		width = max(width, widthOf(strings.TrimRight(word, " ")))
	}
	return width
}
