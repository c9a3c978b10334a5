package widgets

import (
	"sort"

	"github.com/rivo/uniseg"

	"riposte/assets/wrap"
)

// span is a stretch of a text, in bytes.
type span struct{ from, to int }

// wrapRows parts a text into rows. It adds up the widths of single characters,
// since all of the text is wrapped again at each key.
func wrapRows(text string, width float32, widthOf func(rune) float32) (rows []span) {
	sum := func(part string) (total float32) {
		for _, r := range part {
			total += widthOf(r)
		}
		return total
	}
	for _, row := range wrap.Rows(text, width, sum) {
		rows = append(rows, span{row.From, row.To})
	}
	return rows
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
