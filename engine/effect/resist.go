package effect

import (
	"strconv"
	"strings"

	"riposte/engine/problem"
	"riposte/engine/typed"
	"riposte/engine/valid"
)

// By says how a type of damage is resisted: one of these words, or a number to take off.
type By string

// All also keeps off the listed condition whose key is the type.
const (
	Half   By = "half"
	Double By = "double"
	All    By = "all"
)

// ParseBy reads a word or a number as people type them.
func ParseBy(text string) (By, error) {
	if word := By(typed.Fold(text)); word == Half || word == Double || word == All {
		return word, nil
	}
	n, err := typed.Whole(text)
	if err != nil {
		return "", problem.New("effects.resist_by", text)
	}
	return By(strconv.Itoa(n)), valid.InRange(n, -valid.MaxHP, valid.MaxHP)
}

// Resist lessens, or adds to, one type of damage.
type Resist struct {
	Type string `json:"type"`
	By   By     `json:"by"`
}

// Resistance is all that someone's resists do to one type.
type Resistance struct {
	Less              int
	Half, Double, All bool
}

// Against gathers the resists of a type, whatever its case.
func Against(resists []Resist, kind string) (r Resistance) {
	for _, resist := range resists {
		switch {
		case !strings.EqualFold(resist.Type, kind):
		case resist.By == Half:
			r.Half = true
		case resist.By == Double:
			r.Double = true
		case resist.By == All:
			r.All = true
		default:
			n, _ := strconv.Atoi(string(resist.By)) // ParseBy leaves nothing else.
			r.Less += n
		}
	}
	return r
}
