package widgets

import (
	"strings"
	"unicode"
)

// FileName makes a name that every system accepts. The prefix keeps it from
// being one that Windows reserves, such as CON, or from starting with a dot.
func FileName(title, extension string) string {
	const longest = 50
	words := strings.FieldsFunc(title, func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark) })
	name := []rune(strings.Join(append([]string{"riposte"}, words...), "-"))
	return string(name[:min(len(name), longest)]) + extension
}
