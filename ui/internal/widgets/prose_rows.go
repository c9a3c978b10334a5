package widgets

import (
	"sort"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// span is a stretch of a text, in bytes.
type span struct{ from, to int }

// wrapRows parts a text into rows no wider than width. A row leaves out the
// newline that ends it, and keeps the space after its last word even if that overhangs.
//
// It adds up the widths of single characters, so its time is that of one pass.
func wrapRows(text string, width float32, widthOf func(rune) float32) []span {
	var rows []span
	var used float32
	from := 0
	for at := 0; at < len(text); {
		r, size := utf8.DecodeRuneInString(text[at:])
		if r == '\n' {
			rows = append(rows, span{from, at})
			at++
			from, used = at, 0
			continue
		}
		used += widthOf(r)
		firstSpace := r == ' ' && at > from && text[at-1] != ' '
		if (used > width || at-from > longestLine) && at > from && !firstSpace {
			at = from + lastBreak(text[from:at+size], at-from)
			rows = append(rows, span{from, at})
			from, used = at, 0
			continue
		}
		at += size
	}
	return append(rows, span{from, len(text)})
}

// lastBreak returns the last place up to limit where Unicode lets a line end, or else limit.
func lastBreak(text string, limit int) int {
	for at := limit; ; {
		_, before := utf8.DecodeLastRuneInString(text[:at])
		_, after := utf8.DecodeRuneInString(text[at:])
		if at == 0 {
			return limit
		}
		_, rest, _, _ := uniseg.FirstLineSegmentInString(text[at-before:at+after], -1)
		if rest != "" {
			return at
		}
		at -= before
	}
}

// rowAt returns the index of the row that shows the cursor at a place.
func rowAt(rows []span, at int) int {
	return sort.Search(len(rows), func(i int) bool { return rows[i].from > at }) - 1
}

// stops lists the places in a short text where the cursor can stand, both ends included.
func stops(text string) []int {
	places := []int{0}
	for g := uniseg.NewGraphemes(text); g.Next(); {
		_, end := g.Positions()
		places = append(places, end)
	}
	return places
}

// wordAt returns the word, or the run of spaces, that holds a place in a short text.
func wordAt(text string, at int) (word span) {
	for state := -1; text != "" && word.to <= at; {
		var next string
		next, text, state = uniseg.FirstWordInString(text, state)
		word = span{word.to, word.to + len(next)}
	}
	return word
}
