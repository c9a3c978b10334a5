package game

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"riposte/engine/dice"
	"riposte/engine/valid"
)

// Spell writes a label as a name: "Armour class" gives armour_class.
func Spell(label string) string {
	const longest = 24
	words := strings.FieldsFunc(dice.FoldName(label), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return strings.TrimRight(valid.Cut(strings.Join(words, "_"), longest), "_")
}

// FreeKey makes the key of something new, once: one that formulas can say and that is not taken.
func FreeKey(label string, taken []string) string {
	allowed := func(key string) bool {
		same := func(other string) bool { return dice.FoldName(other) == dice.FoldName(key) }
		return !slices.ContainsFunc(taken, same) && claim(key, map[string]string{}) == nil && dice.CheckTableKey(key) == nil
	}
	key := Spell(label)
	if allowed(key) {
		return key
	}
	stems := []string{key, "v_" + key, "v"}
	stem := stems[slices.IndexFunc(stems, func(s string) bool { return s != "" && dice.CheckName(s+"_2") == nil })]
	for n := 2; !allowed(stem); n++ {
		if numbered := stem + "_" + strconv.Itoa(n); allowed(numbered) {
			return numbered
		}
	}
	return stem
}

// Taken lists what the key of a new field, derived value, condition, mark or defence would clash with or hide.
func (s *System) Taken(g Game) []string {
	taken := []string{"pc", "loss", "total", "better", "worse", "distance", "above"}
	for _, f := range s.Schema.Fields {
		if !f.Yields {
			taken = append(taken, f.Key)
		}
	}
	return slices.AppendSeq(taken, maps.Keys(g.keys()))
}
