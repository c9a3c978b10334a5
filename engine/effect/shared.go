package effect

import (
	"regexp"
	"slices"
	"strings"

	"riposte/engine/dice"
)

// Formula returns the formula that it holds under a key, or nil.
func (e *Effect) Formula(key string) *Formula {
	if i := slices.Index(formulaKeys, key); i >= 0 {
		return []*Formula{&e.If, &e.Amount, &e.Value, &e.Turns, &e.To, &e.Score, &e.Needs, &e.Modifier, &e.At, &e.Be}[i]
	}
	return nil
}

var formulaKeys = []string{"if", "amount", "value", "turns", "to", "score", "needs", "modifier", "at", "be"}

// Walk visits the effects of some lists, at any depth.
func Walk(visit func(*Effect), lists ...[]Effect) {
	for _, list := range lists {
		Any(list, func(e *Effect) bool { visit(e); return false })
	}
}

// Word matches what may be a name in a formula.
var Word = regexp.MustCompile(`[\pL_][\pL\pN\pM_]*(?:\.[\pL_][\pL\pN\pM_]*)*`)

// Share is how much of a name a formula takes.
type Share string

// The shares.
const (
	Whole  Share = ""
	Halved Share = "/2"
	Twice  Share = "*2"
)

// ShareOf reads a formula as a share of what is left of it, as formulas see that.
func ShareOf(f Formula) (name string, share Share) {
	name = strings.ReplaceAll(dice.FoldName(string(f)), " ", "")
	for _, share := range []Share{Halved, Twice} {
		if rest, found := strings.CutSuffix(name, string(share)); found {
			return rest, share
		}
	}
	return name, Whole
}

// SharedRolls finds, by their names, the lets that only let one roll serve in several places: each
// is set once, and only later read, as an amount or a share of it, or as what a check needs.
func SharedRolls(lists ...[]Effect) map[string]*Effect {
	set, read, barred := map[string]*Effect{}, map[string]*Effect{}, map[string]bool{}
	visit := func(e *Effect) {
		for _, key := range formulaKeys {
			if *e.Formula(key) == "" {
				continue
			}
			name, share := ShareOf(*e.Formula(key))
			if set[name] != nil && (key == "amount" && e.Do != Spend || key == "needs" && share == Whole) {
				read[name] = set[name]
				continue
			}
			for _, word := range Word.FindAllString(dice.FoldName(string(*e.Formula(key))), -1) {
				barred[word] = true
			}
		}
		if name := dice.FoldName(e.Name); e.Do == Let && (set[name] != nil || e.If != "") {
			barred[name] = true
		}
	}
	for _, list := range lists {
		for i := range list {
			visit(&list[i])
			for _, branch := range list[i].Then {
				Walk(func(e *Effect) {
					if visit(e); e.Do == Let {
						barred[dice.FoldName(e.Name)] = true
					}
				}, branch)
			}
			if list[i].Do == Let {
				set[dice.FoldName(list[i].Name)] = &list[i]
			}
		}
	}
	for name := range barred {
		delete(read, name)
	}
	return read
}
