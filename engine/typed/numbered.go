package typed

import (
	"strconv"
	"strings"
)

// SplitNumber parts "Bandit 2" into its stem and number, which is 0 if it has none.
func SplitNumber(name string) (stem string, number int) {
	const mostDigits = 6
	stem = strings.TrimRight(name, "0123456789")
	digits := name[len(stem):]
	if digits == "" || len(digits) > mostDigits || !strings.HasSuffix(stem, " ") {
		return name, 0
	}
	number, _ = strconv.Atoi(digits) // They are a few digits.
	return stem[:len(stem)-1], number
}
