package widgets

import (
	"slices"
	"sort"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
	"github.com/rivo/uniseg"

	"riposte/assets/wrap"
	"riposte/ui/internal/theme"
)

// prose is the inside of a multi-line Entry. Fyne's own takes time quadratic in
// the text at each key, and breaks Japanese badly; this one draws only the rows in sight.
type prose struct {
	widget.BaseWidget
	entry *Entry
	// text follows the entry's, and rows is it wrapped to width at textSize.
	text            string
	rows            []span
	width, textSize float32
	// The selection runs from anchor to cursor, in bytes.
	anchor, cursor int
	// top is how far it is scrolled.
	top            float32
	leastRows      int
	focused, shift bool
	undo, redo     []revision
	// typing is set while characters add to one thing to undo.
	typing bool
}

// revision is an edit to take back: text goes in place of a span.
type revision struct {
	span
	text string
}

func newProse(entry *Entry) *prose {
	p := &prose{entry: entry, leastRows: 3}
	p.ExtendBaseWidget(p)
	return p
}

// follow catches up with a text that the program has set, and with the width.
func (p *prose) follow() {
	if p.text != p.entry.Text {
		p.text, p.rows = p.entry.Text, nil
		p.anchor, p.cursor, p.top = 0, 0, 0
		p.undo, p.redo, p.typing = nil, nil, false
	}
	width, size := p.Size().Width-2*proseMargin-barWidth, theme.Size(theme.SizeBody)
	if width <= 0 {
		width = theme.Scaled(400) // It has not been laid out yet.
	}
	if p.rows == nil || width != p.width || size != p.textSize {
		p.width, p.textSize = width, size
		p.rows = wrapRows(p.text, width, p.runeWidths())
	}
}

func (p *prose) runeWidths() func(rune) float32 {
	known := map[rune]float32{}
	return func(r rune) float32 {
		if r >= '一' && r <= '鿿' {
			r = '一' // Kanji are all as wide, and there are thousands to measure.
		}
		width, ok := known[r]
		if !ok {
			width = p.measure(string(r)).Width
			known[r] = width
		}
		return width
	}
}

func (p *prose) measure(text string) fyne.Size {
	return fyne.MeasureText(text, theme.Size(theme.SizeBody), p.entry.TextStyle)
}

func (p *prose) selection() span { return span{min(p.anchor, p.cursor), max(p.anchor, p.cursor)} }

// SetText is as Fyne's: it tells of the change, and leaves nothing to undo.
func (p *prose) SetText(text string) {
	changed := text != p.entry.Text
	p.entry.Text = text
	p.Refresh()
	if changed {
		p.tell()
	}
}

func (p *prose) tell() {
	if changed := p.entry.OnChanged; changed != nil {
		changed(p.text)
	}
}

// TypedRune takes a character. Words are undone one at a time.
func (p *prose) TypedRune(r rune) {
	p.follow()
	runsOn := p.typing && p.anchor == p.cursor
	p.replace(p.selection(), string(r))
	if last := len(p.undo) - 1; runsOn && last > 0 {
		p.undo[last-1].to = p.undo[last].to
		p.undo = p.undo[:last]
	}
	p.typing = r != ' '
}

func (p *prose) replace(old span, text string) {
	if p.entry.Disabled() || old.from == old.to && text == "" {
		return
	}
	p.undo, p.redo = append(p.undo, p.revise(revision{old, text})), nil
	p.tell()
}

// revise makes an edit, and returns what takes it back.
func (p *prose) revise(r revision) revision {
	back := revision{span{r.from, r.from + len(r.text)}, strings.Clone(p.text[r.from:r.to])}
	p.text, p.rows = p.text[:r.from]+r.text+p.text[r.to:], nil
	p.entry.Text = p.text
	p.follow()
	p.moveTo(back.to, false)
	return back
}

func (p *prose) travel(from, to *[]revision) {
	if last := len(*from) - 1; last >= 0 {
		*to = append(*to, p.revise((*from)[last]))
		*from = (*from)[:last]
		p.tell()
	}
}

// moveTo puts the cursor at a place and brings it into sight.
func (p *prose) moveTo(at int, selecting bool) {
	p.cursor, p.typing = at, false
	if !selecting {
		p.anchor = at
	}
	y := float32(rowAt(p.rows, at)) * p.rowHeight()
	p.top = min(y, max(p.top, y+p.rowHeight()-p.viewHeight()))
	p.Refresh()
}

// before and after return the places one character from the cursor.
func (p *prose) before() int {
	if p.cursor == 0 {
		return 0
	}
	row := p.rows[rowAt(p.rows, p.cursor-1)]
	places := stops(p.text[row.from:p.cursor])
	return row.from + places[len(places)-2]
}

func (p *prose) after() int {
	row := p.rows[rowAt(p.rows, p.cursor)]
	if p.cursor == row.to {
		return min(p.cursor+1, len(p.text))
	}
	return p.cursor + stops(p.text[p.cursor:row.to])[1]
}

// word returns the word that holds a place, as far as it is on that row.
func (p *prose) word(at int) span {
	row := p.rows[rowAt(p.rows, at)]
	word := wordAt(p.text[row.from:row.to], at-row.from)
	return span{row.from + word.from, row.from + word.to}
}

// xOf returns how far along its row a place is.
func (p *prose) xOf(row span, at int) float32 { return p.measure(p.text[row.from:at]).Width }

// placeAt returns the place nearest to x on a row. Rows beyond the text give its ends.
func (p *prose) placeAt(index int, x float32) int {
	switch {
	case index < 0:
		return 0
	case index >= len(p.rows):
		return len(p.text)
	}
	row := p.rows[index]
	places := stops(p.text[row.from:row.to])
	if index+1 < len(p.rows) && p.rows[index+1].from == row.to {
		places = places[:len(places)-1] // That place is shown on the next row.
	}
	next := slices.IndexFunc(places, func(at int) bool { return p.xOf(row, row.from+at) >= x })
	switch {
	case next < 0:
		next = len(places) - 1
	case next > 0 && x-p.xOf(row, row.from+places[next-1]) < p.xOf(row, row.from+places[next])-x:
		next--
	}
	return row.from + places[next]
}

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
