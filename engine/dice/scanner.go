package dice

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"riposte/engine/typed"
)

// scanner walks the plain form of a text, and knows where each part was typed.
type scanner struct {
	typed []rune
	runes []rune
	// origin[i] is the index in typed of runes[i]; one more marks the end.
	origin []int
	at     int
}

var mathSigns = strings.NewReplacer("×", "*", "÷", "/", "≤", "<=", "≦", "<=", "≥", ">=", "≧", ">=", "≠", "<>")

func newScanner(text string) *scanner {
	s := &scanner{typed: []rune(text)}
	for index := 0; text != ""; {
		size := norm.NFKC.NextBoundaryInString(text, true)
		for _, r := range s.plain(text[:size]) {
			s.runes = append(s.runes, r)
			s.origin = append(s.origin, index)
		}
		index += utf8.RuneCountInString(text[:size])
		text = text[size:]
	}
	s.origin = append(s.origin, len(s.typed))
	return s
}

// plain returns the plain form of the next character, with its accents.
func (s *scanner) plain(char string) string {
	if len(char) == 1 {
		return strings.ToLower(char)
	}
	char = norm.NFKC.String(char)
	afterKana := len(s.runes) > 0 && unicode.In(s.runes[len(s.runes)-1], unicode.Katakana, unicode.Hiragana)
	// The long vowel is a minus from an input method, except in a word such as パワー.
	if char == " " || char == "ー" && afterKana {
		return char
	}
	if strings.TrimSpace(char) == "" {
		return " "
	}
	return norm.NFKC.String(cases.Fold().String(mathSigns.Replace(typed.Narrow(char))))
}

// peek returns the rune so far ahead, or 0 past the end.
func (s *scanner) peek(ahead int) rune {
	if s.at+ahead >= len(s.runes) {
		return 0
	}
	return s.runes[s.at+ahead]
}

func (s *scanner) skipSpaces() {
	for unicode.IsSpace(s.peek(0)) {
		s.at++
	}
}

// sees reports whether these ASCII characters come next.
func (s *scanner) sees(text string) bool {
	for i, r := range text {
		if s.peek(i) != r {
			return false
		}
	}
	return true
}

// take passes over these ASCII characters if they come next.
func (s *scanner) take(text string) bool {
	if !s.sees(text) {
		return false
	}
	s.at += len(text)
	return true
}

// takeSpaced is take after any spaces, which stay if the text is not there.
func (s *scanner) takeSpaced(text string) bool {
	start := s.at
	s.skipSpaces()
	if s.take(text) {
		return true
	}
	s.at = start
	return false
}

// takeWord passes over spaces, and then a whole word if it is this one.
func (s *scanner) takeWord(word string) bool {
	s.skipSpaces()
	return s.sees(word) && s.word() == word && s.take(word)
}

// word returns the word that comes next, without passing over it.
func (s *scanner) word() string {
	if !startsWord(s.peek(0)) {
		return ""
	}
	size := 1
	for inWord(s.peek(size)) || s.peek(size) == '.' && startsWord(s.peek(size+1)) {
		size++
	}
	return string(s.runes[s.at : s.at+size])
}

func (s *scanner) digits() string {
	start := s.at
	for isDigit(s.peek(0)) {
		s.at++
	}
	return string(s.runes[start:s.at])
}

// span turns a run of plain runes into the characters that were typed for it.
func (s *scanner) span(from, to int) (int, int) {
	from, to = min(from, len(s.runes)), min(to, len(s.runes))
	for to > from && to < len(s.runes) && s.origin[to] == s.origin[to-1] {
		to++
	}
	return s.origin[from], s.origin[to]
}

func (s *scanner) asTyped(from, to int) string {
	from, to = s.span(from, to)
	return strings.TrimSpace(string(s.typed[from:to]))
}

func isDigit(r rune) bool    { return r >= '0' && r <= '9' }
func startsWord(r rune) bool { return unicode.IsLetter(r) || r == '_' }
func inWord(r rune) bool     { return startsWord(r) || unicode.IsDigit(r) || unicode.IsMark(r) }
