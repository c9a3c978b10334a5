package typed

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"riposte/engine/problem"
)

var (
	decimal = regexp.MustCompile(`^([+-]?) ?(\d*)(?:[.,](\d*))?$`)
	spaced  = regexp.MustCompile(`^[+-]?\d{1,3}( \d{3})+([.,]\d*)?$`)
	commas  = regexp.MustCompile(`^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$`)
	grouped = regexp.MustCompile(`^[+-]?[1-9]\d{0,2}[.,]\d{3}$`)
)

const maxDigits = 9

// HasThousands reports whether commas part a number's digits in threes.
func HasThousands(s string) bool { return commas.MatchString(Narrow(s)) }

// Whole reads an integer, such as "+4", "１２", "12,0", "1 000" or "1,100".
func Whole(s string) (int, error) {
	tenths, err := Tenths(s)
	if err != nil && HasThousands(s) {
		tenths, err = Tenths(strings.ReplaceAll(Narrow(s), ",", ""))
	}
	if problem.Has(err, "one_decimal") || err == nil && tenths%10 != 0 {
		return 0, problem.New("not_whole", s)
	}
	return tenths / 10, err
}

// Tenths reads a number with at most one decimal, after a point or a comma,
// and returns ten times its value.
func Tenths(s string) (int, error) {
	// Every stored sheet is read through here, and most of its numbers are plain.
	if n, err := strconv.Atoi(s); err == nil && len(s) <= maxDigits {
		return n * 10, nil
	}
	text := Narrow(s)
	if spaced.MatchString(text) {
		text = strings.ReplaceAll(text, " ", "")
	}
	m := decimal.FindStringSubmatch(text)
	if m == nil || m[2]+m[3] == "" {
		return 0, problem.New("not_number", s)
	}
	if grouped.MatchString(text) {
		return 0, problem.New("ambiguous_number", s)
	}
	fraction := strings.TrimRight(m[3], "0")
	if len(fraction) > 1 {
		return 0, problem.New("one_decimal", s)
	}
	if len(strings.TrimLeft(m[2], "0")) > maxDigits {
		return 0, problem.New("number_too_large", s)
	}
	return strconv.Atoi(m[1] + m[2] + (fraction + "0")[:1])
}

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

// Kind returns the name that numbered copies share: "Bandit" for "Bandit 2".
func Kind(name string) string {
	stem, _ := SplitNumber(name)
	return stem
}

// SortKey puts "bandit 2" before "Bandit 10".
type SortKey struct {
	stem   string
	number int
}

// SortKeyOf returns that of a name.
func SortKeyOf(name string) SortKey {
	stem, number := SplitNumber(Fold(name))
	return SortKey{stem, number}
}

// Compare orders two keys.
func (k SortKey) Compare(other SortKey) int {
	return cmp.Or(strings.Compare(k.stem, other.stem), cmp.Compare(k.number, other.number))
}
