package exchange

import (
	"bytes"
	"encoding/base64"
	stdjson "encoding/json"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"riposte/engine/problem"
	"riposte/engine/typed"
)

// A table's title may start with a bracket too, so what follows counts.
var jsonStart = regexp.MustCompile(`^(?://.*\s+|/\*.*\*/\s*)*(?:\{\s*(?:["'}/]|\w+\s*:|$)|\[\s*(?:[\[{"/]|\]$|$|(?:[-\d.]+|null|true|false)\s*(?:,|\]$)))`)

// value is one JSON value that has been checked. The standard decoder reads
// it, because its tokens keep the order of an object's keys.
type value []byte

type member struct {
	key string
	value
}

func (v value) isObject() bool { return len(v) > 0 && v[0] == '{' }
func (v value) isList() bool   { return len(v) > 0 && v[0] == '[' }

// each visits an object's members or a list's items, whose keys count from 1.
func (v value) each(visit func(member) error) error {
	if !v.isObject() && !v.isList() {
		return nil
	}
	d := stdjson.NewDecoder(bytes.NewReader(v))
	_, err := d.Token()
	for n := 1; err == nil && d.More(); n++ {
		key, item := strconv.Itoa(n), stdjson.RawMessage(nil)
		if v.isObject() {
			token, _ := d.Token() // Decode fails if this has.
			key, _ = token.(string)
		}
		if err = d.Decode(&item); err == nil {
			err = visit(member{key, value(item)})
		}
	}
	return err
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
	case v[0] == '"':
		_ = stdjson.Unmarshal(v, &text) // It has been checked.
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

// readJSON reads sheets or CCFOLIA's characters: one, a list, or several in a row.
func (f *File) readJSON(data []byte) error {
	f.Format = JSON
	d := stdjson.NewDecoder(bytes.NewReader(data))
	for start := 0; len(bytes.TrimSpace(data[start:])) > 0; start = int(d.InputOffset()) {
		var item stdjson.RawMessage
		if d.Decode(&item) != nil || typed.CheckJSON(item) != nil || item[0] != '{' && item[0] != '[' {
			return faultAfter(data, start)
		}
		if err := f.readJSONValue(value(item)); err != nil {
			return err
		}
	}
	return nil
}

// faultAfter blanks the values that were read, so that the fault has its own line.
func faultAfter(data []byte, start int) error {
	blank := bytes.Map(func(r rune) rune {
		if r == '\n' {
			return r
		}
		return ' '
	}, data[:start])
	if err := typed.CheckJSON(append(blank, data[start:]...)); err != nil {
		return err
	}
	return problem.New("not_object")
}

// The keys under which an object may hold its list of sheets, as a fight script does.
var listKeys = []string{"characters", "combatants", "roster", "sheets", "items", "data"}

func (f *File) readJSONValue(v value) error {
	if v.isList() {
		return v.each(func(m member) error { return f.readJSONValue(m.value) })
	}
	l := f.newLabeller("", len(f.records)+1)
	members, err := v.members()
	if err != nil {
		return f.atRecord(&l.record, err)
	}
	for _, key := range listKeys {
		if list := find(members, key); list.isList() && find(members, nameKey) == nil {
			f.system = find(members, "ruleset").text()
			return f.readJSONValue(list)
		}
	}
	if kind, data := find(members, "kind").text(), find(members, "data"); kind != "" && data.isObject() {
		f.Format, err = CCFOLIA, l.putCCFOLIA(kind, data)
	} else {
		err = l.putSheet(members)
	}
	if err != nil {
		return f.atRecord(&l.record, err)
	}
	return f.add(l.record)
}

const dataURLEnd = ";base64,"

func (l *labeller) putSheet(members []member) (err error) {
	for _, m := range members {
		switch m.key {
		case "origin": // It points into the roster that the sheet came from.
		case "portrait":
			if _, encoded, ok := strings.Cut(m.text(), dataURLEnd); ok {
				l.image, _ = base64.StdEncoding.DecodeString(encoded) // A damaged image is reported with the others.
			} else if m.text() != "" {
				l.notes = append(l.notes, problem.New("exchange.note.no_image"))
			}
		default:
			err = l.putNested(m.key, m.value)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// putNested gives nested values headings such as "weapons 2 damage". A list of
// plain values, such as tags, is one cell.
func (l *labeller) putNested(heading string, v value) error {
	if !v.isObject() && !v.isList() {
		return l.put(heading, v.text(), "")
	}
	var plain []string
	err := v.each(func(m member) error {
		if v.isObject() || m.isObject() || m.isList() {
			return l.putNested(heading+" "+m.key, m.value)
		}
		if plain = append(plain, m.text()); len(plain) > maxColumns {
			return problem.New("too_many_rows", maxColumns)
		}
		return nil
	})
	if err != nil {
		return err
	}
	return l.put(heading, strings.Join(plain, ", "), "")
}
