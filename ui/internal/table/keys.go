package table

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"riposte/engine/dice"
	"riposte/engine/typed"
)

// No roll takes so many characters; a longer paste is a mistake.
const longestDice = 4000

// After so many choices by key, the hint that names the keys is known.
const practised = 8

// Enter accepts the page, unless that is refused.
func (t *Table) Enter() { t.Page().Accept.Use() }

// Escape clears the dice field, or else goes back if the page can.
func (t *Table) Escape() {
	page := t.Page()
	if q := page.Question; q != nil && q.Typed != "" {
		q.Edit("")
	} else if page.Back != nil {
		page.Back()
	}
}

// Erase clears the dice field.
func (t *Table) Erase() {
	if q := t.Page().Question; q != nil {
		q.Edit("")
	}
}

// Arrow moves a choice: across for left and right, down for up and down.
func (t *Table) Arrow(across, down int) {
	page := t.Page()
	t.chosen++
	if across != 0 && page.Across != nil {
		page.Across(across)
	}
	if down != 0 && page.Down != nil {
		page.Down(down)
	}
}

// Practised reports whether the GM has shown that they know the keys.
func (t *Table) Practised() bool { return t.chosen >= practised }

// Backspace takes the last character off the dice field.
func (t *Table) Backspace() {
	if q := t.Page().Question; q != nil {
		text := strings.TrimSuffix(q.Typed, " ")
		_, size := utf8.DecodeLastRuneInString(text)
		q.Edit(text[:len(text)-size])
	}
}

// Paste adds text to the dice field.
func (t *Table) Paste(text string) {
	if text = typed.OneLine(text); text != "" && len(text) <= longestDice {
		t.typeIn(t.Page(), text)
	}
}

// Press presses the control that has a key, and reports whether there is one.
func (t *Table) Press(key string) bool { return t.press(t.Page(), key) }

func (t *Table) press(page Page, key string) bool {
	for _, c := range page.Controls() {
		if c.Press != nil && strings.EqualFold(c.Key, key) {
			t.chosen++
			c.Use()
			return true
		}
	}
	return false
}

// Type takes a character that was typed while no field had the focus. If that
// starts a number, it returns the field that is to have the focus.
func (t *Table) Type(r rune) (field string) {
	page, text := t.Page(), typed.Narrow(string(r))
	if unicode.IsSpace(r) {
		text = " "
	}
	q := page.Question
	inField := q != nil && page.Digits == "" && q.takes(text)
	switch {
	case text == "":
	// Between two words, a key that the page shows goes first.
	case (!inField || !isDigit(text) && q.word() == "") && t.press(page, text):
	case inField:
		t.typeIn(page, text)
	case isLetter(text) && page.Letter != nil:
		t.chosen++
		page.Letter(int(text[0] - 'a'))
	case page.Digits != "" && isDigitOrSign(text):
		if c, ok := page.Find(page.Digits); ok {
			c.Edit(c.Text + text)
			return c.ID
		}
	case isDigit(text) && page.Bar != nil && page.OnDigit != nil:
		page.OnDigit()
		return t.Type(r)
	case isDigit(text) || text == "=":
		t.typeIn(page, text)
	}
	return ""
}

func isDigitOrSign(text string) bool { return isDigit(text) || text == "+" || text == "-" }

// typeIn adds to the dice field. Where no roll is asked for, the text is held, so that it is never lost.
func (t *Table) typeIn(page Page, text string) {
	if page.Question == nil && page.OnDigit != nil {
		page.OnDigit()
		page = t.Page()
	}
	if q := page.Question; q == nil {
		t.stray, t.strayOn = text, page.ID
	} else if len(q.Typed) < longestDice {
		q.Edit(q.Typed + text)
	}
}

func isLetter(text string) bool { return len(text) == 1 && text[0] >= 'a' && text[0] <= 'z' }
func isDigit(text string) bool  { return len(text) == 1 && text[0] >= '0' && text[0] <= '9' }

// word returns the one that is being typed.
func (q *Question) word() string { return q.Typed[strings.LastIndex(q.Typed, " ")+1:] }

// takes reports whether a character belongs in the dice field.
func (q *Question) takes(text string) bool {
	switch {
	case text == "*": // It marks a Just result.
		return strings.Contains(q.word(), "/")
	case isDigit(text) || text == "=" || text == "+" || text == "-":
		return true
	case strings.ContainsAny(text, " ,;./!"):
		return q.Typed != ""
	}
	return q.Request.Kind == dice.KindChance && dice.Answering(q.word()+text)
}
