package sheetview

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"riposte/engine/dice"
	"riposte/ui/internal/paint"
	"riposte/ui/internal/theme"
)

// diceInText matches dice as stat blocks write them: 2d6 + 3, d20, 4d6kh3, １Ｄ６＋２.
var diceInText = regexp.MustCompile(strings.NewReplacer("9", "[0-9０-９]", "D", "[dDｄＤ][1-9１-９]").Replace(
	`9*D9*(?:k[hl]?9+|!)?(?:[ \x{a0}]*[-+−–＋－][ \x{a0}]*9+(?:D9*)?)*`))

// diceIn returns where a text has dice that can be rolled.
func diceIn(text string) (found [][]int) {
	inWord := func(r rune) bool { return unicode.In(r, unicode.Latin, unicode.Digit) }
	for _, at := range diceInText.FindAllStringIndex(text, -1) {
		before, _ := utf8.DecodeLastRuneInString(text[:at[0]])
		after, _ := utf8.DecodeRuneInString(text[at[1]:])
		if _, err := dice.ParseFormula(closedUp(text[at[0]:at[1]])); err == nil && !inWord(before) && !inWord(after) {
			found = append(found, at)
		}
	}
	return found
}

var closedUp = strings.NewReplacer(" ", "", "\u00a0", "", "−", "-", "–", "-").Replace

// withDiceWhole takes the spaces out of a text's dice, so that no line ends inside them.
func withDiceWhole(text string) string {
	var whole strings.Builder
	from := 0
	for _, at := range diceIn(text) {
		whole.WriteString(text[from:at[0]] + closedUp(text[at[0]:at[1]]))
		from = at[1]
	}
	return whole.String() + text[from:]
}

type brokenText struct {
	paint.Span
	width, scale float32
}

// lines breaks a text, only once.
func (r *Reader) lines(p *paint.Painter, text paint.Span, width float32) []string {
	key := brokenText{text, width, p.Units(1)}
	if r.broken[key] == nil {
		text.Text = withDiceWhole(text.Text)
		r.broken[key] = p.Lines(text, width, 0)
	}
	return r.broken[key]
}

// prose draws a passage after its name in bold, and returns its height.
func (r *Reader) prose(p *paint.Painter, at paint.Rect, style paint.Style, l line) (height float32) {
	lead := ""
	if l.name != "" {
		lead = r.host.T("join.label", l.name, "")
	}
	bolder := p.Width(paint.Strong.Of(lead)) - p.Width(style.Of(lead))
	for i, text := range r.lines(p, style.Of(lead+l.text), at.W-bolder) {
		if row := paint.At(at.X, at.Y+height, at.W+4, style.Leading()); p.Sees(row.Y, row.H) {
			if rest, led := strings.CutPrefix(text, lead); i == 0 && led {
				row, text = row.From(p.Text(row, paint.Strong.Of(lead))), rest
			}
			r.rollable(p, row, style, text)
		}
		height += style.Leading()
	}
	return height
}

// rollable draws a line whose dice roll at a click.
func (r *Reader) rollable(p *paint.Painter, row paint.Rect, style paint.Style, text string) {
	from := 0
	for _, at := range diceIn(text) {
		formula := text[at[0]:at[1]]
		row = row.From(p.Text(row, style.Of(text[from:at[0]])))
		place := row.To(row.X + p.Width(style.Of(formula)))
		p.Box(place.Inset(-2, 1), paint.Look{Fill: theme.Accent, Tinted: true, Radius: 4})
		p.Text(row, style.In(theme.Accent).Of(formula))
		id := "roll." + formula + "." + strconv.Itoa(int(row.Y)) + "." + strconv.Itoa(at[0])
		p.Spot(place, paint.Action{ID: id, Radius: 4, Tap: func() { r.host.RollDice(closedUp(formula), r.card.name) }})
		row, from = row.From(place.Right()), at[1]
	}
	p.Text(row, style.Of(text[from:]))
}
