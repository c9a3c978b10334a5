// Package typed reads text and numbers as people type them.
package typed

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// An input method gives these where a Latin keyboard gives the ASCII sign.
var signs = strings.NewReplacer("−", "-", "–", "-", "—", "-", "‐", "-", "ー", "-", "、", ",", "。", ".", "・", "/")

// Narrow turns a typed number or formula into trimmed, lower-case ASCII.
func Narrow(s string) string {
	if !isASCII(s) {
		s = signs.Replace(norm.NFKC.String(s))
	}
	return strings.ToLower(strings.TrimSpace(s))
}

// OneLine trims a text, and makes each run of white space in it a single space.
func OneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// Fold returns a key that ignores case, accents, character width and kana type.
func Fold(s string) string {
	if isASCII(s) {
		return strings.ToLower(strings.TrimSpace(s))
	}
	s = strings.Map(foldRune, norm.NFKD.String(cases.Fold().String(s)))
	return strings.TrimSpace(ligatures.Replace(strings.ToLower(norm.NFC.String(s))))
}

var ligatures = strings.NewReplacer("œ", "oe", "æ", "ae", "’", "'")

func foldRune(r rune) rune {
	switch {
	case r == '\u3099' || r == '\u309a': // Voicing marks make another syllable, not an accent.
		return r
	case unicode.Is(unicode.Mn, r):
		return -1
	case r >= 'ァ' && r <= 'ヶ':
		return r - 'ァ' + 'ぁ'
	}
	return r
}

func isASCII(s string) bool {
	for i := range len(s) {
		if s[i] > unicode.MaxASCII {
			return false
		}
	}
	return true
}

// Capital starts a text with one.
func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToTitle(first)) + text[size:]
}
