package screen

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
	text         string
	width, scale float32
}

// prose draws a long text, whose lines are broken only once.
func (s *screen) prose(p *paint.Painter, r paint.Rect, text, whose string) (height float32) {
	key := brokenText{text, r.W, p.Units(1)}
	if s.broken[key] == nil {
		s.broken[key] = p.Lines(paint.Body.Of(withDiceWhole(text)), r.W, 0)
	}
	for _, line := range s.broken[key] {
		if at := paint.At(r.X, r.Y+height, r.W+4, paint.Body.Leading()); p.Sees(at.Y, at.H) {
			s.rollable(p, at, line, whose)
		}
		height += paint.Body.Leading()
	}
	return height
}

// rollable draws a line whose dice roll at a click, for a purpose.
func (s *screen) rollable(p *paint.Painter, r paint.Rect, line, purpose string) {
	from := 0
	for _, at := range diceIn(line) {
		formula := line[at[0]:at[1]]
		r = r.From(p.Text(r, paint.Body.Of(line[from:at[0]])))
		place := r.To(r.X + p.Width(paint.Body.Of(formula)))
		p.Box(place.Inset(-2, 1), paint.Look{Fill: theme.Accent, Tinted: true, Radius: 4})
		p.Text(r, paint.Body.In(theme.Accent).Of(formula))
		id := "roll." + formula + "." + strconv.Itoa(int(r.Y)) + "." + strconv.Itoa(at[0])
		p.Spot(place, paint.Action{ID: id, Radius: 4, Tap: func() { s.RollDice(closedUp(formula), purpose) }})
		r, from = r.From(place.Right()), at[1]
	}
	p.Text(r, paint.Body.Of(line[from:]))
}
