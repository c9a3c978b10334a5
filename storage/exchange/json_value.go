package exchange

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"riposte/engine/problem"
)

type member struct {
	key   string
	value gjson.Result
}

// membersOf lists an object's. There are few enough, or it is no character.
func membersOf(v gjson.Result) (all []member, _ error) {
	if !v.IsObject() {
		return nil, problem.New("not_object")
	}
	for key, value := range v.ForEach {
		if all = append(all, member{key.Str, value}); len(all) > maxColumns {
			return nil, problem.New("exchange.too_many_columns", maxColumns)
		}
	}
	return all, nil
}

// find ignores the key's case.
func find(members []member, key string) gjson.Result {
	if i := slices.IndexFunc(members, func(m member) bool { return strings.EqualFold(m.key, key) }); i >= 0 {
		return members[i].value
	}
	return gjson.Result{}
}

// textOf is a string's content, nothing for null, and else the JSON itself.
func textOf(v gjson.Result) string {
	if v.Type == gjson.Number {
		return plainNumber(v.Raw)
	}
	return v.String()
}

// plainNumber writes a program's number as a person would: 2.5 for 2.500 or
// 25e-1, and 0.3 for 0.30000000000000004.
func plainNumber(text string) string {
	if !strings.ContainsAny(text, ".eE") {
		return text
	}
	n, err := strconv.ParseFloat(text, 64)
	if err != nil {
		return text
	}
	n, _ = strconv.ParseFloat(strconv.FormatFloat(n, 'g', 15, 64), 64) // It has just been written.
	return strconv.FormatFloat(n, 'f', -1, 64)
}
