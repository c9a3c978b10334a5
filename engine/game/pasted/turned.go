package pasted

import (
	"regexp"
	"strings"

	"riposte/engine/game"
)

// acrossTop is a line of column titles that are the results of 2d6. Some books leave out the 2.
var acrossTop = regexp.MustCompile(`(?m)^\D*?(?:2d6?\D*?)?(2[ \t|,;]+)?` + strings.Join(strings.Fields("3 4 5 6 7 8 9 10 11 12"), `[ \t|,;]+`) + `[ \t|,;]*$`)

// turned reads a table of numbers that has the roll across its top and a power down its side.
// Each result becomes a row, in which a power's number is its column.
func turned(text string) (rows []game.Row, ok bool) {
	text = strings.Map(func(r rune) rune {
		if r == '\n' || r == '\r' {
			return '\n'
		}
		return plain(r)
	}, text)
	top := acrossTop.FindStringSubmatchIndex(text)
	if top == nil {
		return nil, false
	}
	least := 3
	if top[2] >= 0 {
		least = 2
	}
	for result := least; result <= 12; result++ {
		rows = append(rows, game.Row{To: result})
	}
	_, powers := split(text[top[1]:])
	for _, power := range powers {
		words, values := content(power.rest)
		if words != "" || len(values) != len(rows) || power.to >= game.MaxRows || power.to < len(rows[0].Values) {
			return nil, false
		}
		for i, value := range values {
			for len(rows[i].Values) <= power.to {
				rows[i].Values = append(rows[i].Values, value)
			}
		}
	}
	if least == 3 {
		rows = append([]game.Row{{To: 2, Values: make([]int, len(rows[0].Values))}}, rows...)
	}
	return rows, len(powers) > 0
}
