package typed

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// JoinNumber names a copy: "Bandit 2", and in Japanese, with no space, "山賊2".
func JoinNumber(stem, number string) string {
	if endsInJapanese(stem) {
		return stem + number
	}
	return stem + " " + number
}

// SplitNumber parts "Bandit 2" or "山賊2" into its stem and number, which is 0 if it has none.
func SplitNumber(name string) (stem string, number int) {
	const mostDigits = 6
	stem = strings.TrimRight(name, "0123456789")
	digits := name[len(stem):]
	stem, spaced := strings.CutSuffix(stem, " ")
	if digits == "" || len(digits) > mostDigits || !spaced && !endsInJapanese(stem) {
		return name, 0
	}
	number, _ = strconv.Atoi(digits) // They are a few digits.
	return stem, number
}

func endsInJapanese(s string) bool {
	last, _ := utf8.DecodeLastRuneInString(s)
	return strings.ContainsRune("ー）", last) || unicode.In(last, unicode.Han, unicode.Hiragana, unicode.Katakana)
}
