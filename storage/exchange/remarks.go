package exchange

import (
	"regexp"
	"strconv"
	"strings"

	"riposte/engine/campaign"
	"riposte/engine/dice"
	"riposte/engine/sheet"
	"riposte/engine/typed"
)

var (
	remarkStart = regexp.MustCompile(`[(（\[［;；]|[,、，]\s*[^\d\s０-９]`)
	bracket     = regexp.MustCompile(`^[(（\[［]([^()（）\[\]［］]*)[)）\]］]`)
)

// remarked is a cell such as "40 (5d10+13); regenerates", taken apart.
type remarked struct{ value, hpDice, remark string }

// splitRemark parts a number, or dice, from what follows in brackets or after a
// semicolon. Dice after a number are the HP's own, or those that a damage is the mean of.
func splitRemark(f sheet.Field, text string) remarked {
	if !isNumeric(f) || len(text) > maxWord || !strings.ContainsAny(text, "(（[［;；,、，") {
		return remarked{value: text}
	}
	at := remarkStart.FindStringIndex(text)
	if at == nil || at[0] == 0 {
		return remarked{value: text}
	}
	r, rest := remarked{value: trim(text[:at[0]])}, text[at[0]:]
	isFormula := f.Kind == sheet.FormulaField
	if _, err := dice.ParseFormula(text); err == nil || !isNumber(withoutUnit(r.value)) && (!isFormula || !isDice(r.value)) {
		return remarked{value: text}
	}
	if m := bracket.FindStringSubmatch(rest); m != nil && isNumber(r.value) && isDice(m[1]) {
		if isFormula {
			r.value, rest = m[1], rest[len(m[0]):]
		} else if f.Key == hpPath.Key || f.Key == maxHPPath.Key {
			r.hpDice, rest = varying(m[1]), rest[len(m[0]):]
		}
	}
	r.remark = trim(strings.TrimLeft(trim(rest), ";；,、，"))
	if m := bracket.FindStringSubmatch(r.remark); m != nil && m[0] == r.remark {
		r.remark = trim(m[1])
	}
	if _, err := strconv.ParseUint(typed.Narrow(r.remark), 10, 64); err == nil { // Either number may be the one meant.
		return remarked{value: text}
	}
	return r
}

func isDice(text string) bool {
	formula, err := dice.ParseFormula(text)
	return err == nil && formula.HasDice()
}

// varying returns dice for HP, or nothing for a placeholder or any other text.
func varying(text string) string {
	if formula, err := dice.ParseFormula(text); err != nil || !campaign.Varies(formula) {
		return ""
	}
	return text
}
