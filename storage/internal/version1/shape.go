// Package version1 says what version 1 of the stored format can hold. It is
// frozen: whatever a later program adds falls outside it, and so needs version
// 2 without anybody having to say so. It must not import the engine.
package version1

import (
	"maps"
	"regexp"
	"strings"

	"github.com/tidwall/gjson"
)

// Head reports whether version 1 holds this content of campaign.json.
func Head(data []byte) bool {
	head := gjson.ParseBytes(data)
	v, known := vocabularies()[head.Get("ruleset").Str]
	return known && v.head(head)
}

// Roster reports whether version 1 holds this content of roster.json.
func Roster(ruleset string, data []byte) bool {
	v, known := vocabularies()[ruleset]
	return known && v.roster(gjson.ParseBytes(data))
}

// Record reports whether version 1 holds this record of a journal.
func Record(ruleset string, data []byte) bool {
	v, known := vocabularies()[ruleset]
	return known && v.record(gjson.ParseBytes(data))
}

// A shape reports whether it holds a value.
type shape func(gjson.Result) bool

// keys gives the shapes of an object's keys. Keys of one shape are listed
// together, with spaces between them.
type keys map[string]shape

func merged(sets ...keys) keys {
	all := keys{}
	for _, set := range sets {
		for names, s := range set {
			for name := range strings.FieldsSeq(names) {
				all[name] = s
			}
		}
	}
	return all
}

// each reports whether every member of an object or a list passes.
func each(v gjson.Result, passes func(key, value gjson.Result) bool) bool {
	all := true
	v.ForEach(func(key, value gjson.Result) bool {
		all = passes(key, value)
		return all
	})
	return all
}

// holds lets null stand for any value, as the decoder does.
func (s shape) holds(v gjson.Result) bool { return s != nil && (v.Type == gjson.Null || s(v)) }

func object(sets ...keys) shape {
	all := merged(sets...)
	member := func(key, value gjson.Result) bool { return all[key.Str].holds(value) }
	return func(v gjson.Result) bool { return v.IsObject() && each(v, member) }
}

func list(item shape) shape {
	member := func(_, value gjson.Result) bool { return item.holds(value) }
	return func(v gjson.Result) bool { return v.IsArray() && each(v, member) }
}

// steps holds an object whose "do" chooses its other keys.
func steps(byName ...map[string]keys) shape {
	all := map[string]keys{}
	for _, set := range byName {
		maps.Copy(all, set)
	}
	shapes := keys{}
	for names, own := range all {
		shapes[names] = object(own, keys{"do": text})
	}
	shapes = merged(shapes)
	return func(v gjson.Result) bool { return shapes[v.Get("do").Str].holds(v) }
}

// oneOf holds these words, and the empty text that stands for none of them.
func oneOf(words string) shape {
	known := map[string]bool{"": true}
	for word := range strings.FieldsSeq(words) {
		known[word] = true
	}
	return func(v gjson.Result) bool { return text(v) && known[v.Str] }
}

func either(a, b shape) shape { return func(v gjson.Result) bool { return a(v) || b(v) } }

func anything(gjson.Result) bool  { return true }
func text(v gjson.Result) bool    { return v.Type == gjson.String }
func flag(v gjson.Result) bool    { return v.IsBool() }
func plain(v gjson.Result) bool   { return v.Type != gjson.JSON }
func decimal(v gjson.Result) bool { return v.Type == gjson.Number }
func whole(v gjson.Result) bool   { return decimal(v) && !strings.ContainsAny(v.Raw, ".eE") }

// Limits of a formula.
const (
	maxDice  = 100
	maxSides = 1000
	maxFixed = 99999
)

var (
	sumOfDice = regexp.MustCompile(`^-?\d+(d\d+)?([+-]\d+(d\d+)?)*$`)
	sumTerm   = regexp.MustCompile(`(\d+)(?:d(\d+))?`)
)

// formula holds a sum of dice and numbers, spelled as version 1 stores it.
func formula(v gjson.Result) bool {
	if !sumOfDice.MatchString(v.String()) {
		return false
	}
	dice := 0.0
	for _, term := range sumTerm.FindAllStringSubmatch(v.String(), -1) {
		count, sides := gjson.Parse(term[1]).Num, gjson.Parse(term[2]).Num
		if term[2] != "" {
			dice += count
		}
		if count > maxFixed || sides > maxSides || dice > maxDice {
			return false
		}
	}
	return true
}
