package exchange

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"github.com/goccy/go-json"

	"riposte/engine/problem"
)

// value is one JSON value that has been checked. It is read in place, which
// keeps the order of an object's keys and takes no memory for a long list.
type value []byte

type member struct {
	key string
	value
}

func (v value) isObject() bool { return len(v) > 0 && v[0] == '{' }
func (v value) isList() bool   { return len(v) > 0 && v[0] == '[' }

// cutValue splits text after its first value, without judging it.
func cutValue(text []byte) (first value, rest []byte) {
	depth := 0
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '"':
			for i++; i < len(text) && text[i] != '"'; i++ {
				if text[i] == '\\' {
					i++
				}
			}
		case '{', '[':
			depth++
		case '}', ']':
			depth--
		default:
			if depth > 0 || i+1 < len(text) && strings.IndexByte(",]}"+jsonSpace, text[i+1]) < 0 {
				continue
			}
		}
		if depth <= 0 && i < len(text) {
			return text[:i+1], text[i+1:]
		}
	}
	return text, nil
}

const jsonSpace = " \t\r\n"

// each visits an object's members or a list's items, whose keys count from 1.
func (v value) each(visit func(member) error) error {
	if !v.isObject() && !v.isList() {
		return nil
	}
	rest := []byte(v[1 : len(v)-1])
	next := func() (item value) {
		item, rest = cutValue(bytes.TrimLeft(rest, ",:"+jsonSpace))
		return item
	}
	for n := 1; ; n++ {
		m := member{strconv.Itoa(n), next()}
		if len(m.value) == 0 {
			return nil
		}
		if v.isObject() {
			m = member{m.text(), next()}
		}
		if err := visit(m); err != nil {
			return err
		}
	}
}

// members lists an object's. There are few enough, or it is no character.
func (v value) members() (all []member, err error) {
	if !v.isObject() {
		return nil, problem.New("not_object")
	}
	err = v.each(func(m member) error {
		if all = append(all, m); len(all) > maxColumns {
			return problem.New("exchange.too_many_columns", maxColumns)
		}
		return nil
	})
	return all, err
}

func find(members []member, key string) value {
	if i := slices.IndexFunc(members, func(m member) bool { return strings.EqualFold(m.key, key) }); i >= 0 {
		return members[i].value
	}
	return nil
}

// text is a string's content, nothing for null, and else the JSON itself.
func (v value) text() (text string) {
	switch {
	case len(v) == 0 || string(v) == "null":
	case v[0] == '"' && bytes.IndexByte(v, '\\') < 0:
		text = string(v[1 : len(v)-1])
	case v[0] == '"':
		_ = json.Unmarshal(v, &text) // It has been checked.
	case v[0] == '-' || isDigit(v[0]):
		return plainNumber(string(v))
	default:
		text = string(v)
	}
	return text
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
