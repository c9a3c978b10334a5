package ctb

import (
	"strconv"
	"strings"

	"riposte/engine/fight"
)

// RuleTable implements fight.SupportsRuleTables.
func (Ruleset) RuleTable(name string, r fight.Rulings, words fight.Words) [][]string {
	switch name {
	case "attacks":
		return attackRows(r, words)
	case "defences":
		return defenceRows(words)
	}
	return nil
}

// cellBar parts the cells of a row in the catalogue.
const cellBar = " | "

func attackRows(r fight.Rulings, words fight.Words) (rows [][]string) {
	var paces []string
	for _, pace := range Paces() {
		paces = append(paces, signed(pace.Bonus())+" "+strings.ToLower(words("ctb.pace."+string(pace))))
	}
	for _, kind := range Kinds() {
		text := words("rules.ctb.attacks."+string(kind), MinHeight, MinRunUp, strings.Join(paces, words("join.list")))
		score, notes, _ := strings.Cut(text, cellBar)
		row := []string{string(kind) + " " + words("ctb.kind."+string(kind))}
		for _, twoWeapons := range []bool{false, true} {
			cell := "–"
			bases, modifier := kind.Cost(r, twoWeapons)
			if bases > 0 {
				cell = words("rules.ctb.cost", bases, score+signed(modifier))
			}
			row = append(row, cell)
		}
		rows = append(rows, append(row, notes))
	}
	return rows
}

func signed(n int) string {
	switch {
	case n < 0:
		return "−" + strconv.Itoa(-n)
	case n > 0:
		return "+" + strconv.Itoa(n)
	}
	return ""
}

func defenceRows(words fight.Words) (rows [][]string) {
	for _, d := range append([]Defence{FC, PR, ES}, Stances()...) {
		def, notes, _ := strings.Cut(words("rules.ctb.defences."+string(d)), cellBar)
		rows = append(rows, []string{string(d) + " " + words("ctb.defence."+string(d)), def, notes})
	}
	return rows
}
