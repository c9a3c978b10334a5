package upgrade

import (
	"regexp"
	"slices"

	"github.com/goccy/go-json"
	"github.com/tidwall/gjson"
)

var (
	formulaMember = regexp.MustCompile(`("(?:initiative|roll|defence|formula|default|\w*(?:damage|healing|dice))"\s*:\s*)("(?:[^"\\]|\\.)*")`)
	// disputed matches up to where a space gives 3d6!>4 and 5b10>=8-2 the meaning that they had.
	disputed = regexp.MustCompile(`([!！])([<>＜＞≤≥≦≧])|` +
		`([\pN)）] *[bBｂＢ](?:\pN+|\([^()]*\))?[!！]? *[<>=!＜＞＝≤≥≦≧≠]+ *-?(?:\pN+|\([^()]*\)))([-+*/＋－−＊／×÷])`)
)

// Formulas respells those that were stored as typed, and that are refused today.
func Formulas(data []byte) []byte {
	return formulaMember.ReplaceAllFunc(data, func(member []byte) []byte {
		parts := formulaMember.FindSubmatch(member)
		text := gjson.ParseBytes(parts[2]).Str
		if !disputed.MatchString(text) {
			return member
		}
		quoted, _ := json.Marshal(disputed.ReplaceAllString(text, "$1$3 $2$4")) // Any text can be written.
		return slices.Concat(parts[1], quoted)
	})
}
