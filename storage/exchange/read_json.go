package exchange

import (
	"bytes"
	"encoding/base64"
	"regexp"
	"strings"
	"unicode"

	"riposte/engine"
	"riposte/engine/problem"
	"riposte/engine/typed"
)

// A table's title may start with a bracket too, so what follows counts.
var jsonStart = regexp.MustCompile(`^(?://.*\s+|/\*.*\*/\s*)*(?:\{\s*(?:["'}/]|\w+\s*:|$)|\[\s*(?:[\[{"/]|\]$|$|(?:[-\d.]+|null|true|false)\s*(?:,|\]$)))`)

// readJSON reads sheets or CCFOLIA's characters: one, a list, or several in a row.
func (f *File) readJSON(data []byte) error {
	f.Format = JSON
	for rest := bytes.TrimSpace(data); len(rest) > 0; {
		item, after := cutValue(rest)
		if !item.isObject() && !item.isList() || typed.CheckJSON(item) != nil {
			return faultAfter(data, len(bytes.TrimRightFunc(data, unicode.IsSpace))-len(rest))
		}
		if err := f.readJSONValue(item); err != nil {
			return err
		}
		rest = bytes.TrimLeft(after, ","+jsonSpace)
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
var listKeys = []string{"characters", "combatants", "roster", "sheets", "items", "data", "results", "creatures"}

func (f *File) readJSONValue(v value) error {
	if v.isList() {
		return v.each(func(m member) error { return f.readJSONValue(m.value) })
	}
	if isLibrary(v) {
		return f.readLibrary(v)
	}
	l := f.newLabeller("", len(f.records)+1)
	members, err := v.members()
	if err != nil {
		return f.atRecord(&l.record, err)
	}
	for _, key := range listKeys {
		if list := find(members, key); list.isList() && (find(members, nameKey) == nil || key == "creatures") {
			f.system = find(members, "ruleset").text()
			return f.readPage(members, list)
		}
	}
	switch kind, data := find(members, "kind").text(), find(members, "data"); {
	case kind != "" && data.isObject():
		f.Format, err = CCFOLIA, l.putCCFOLIA(kind, data)
	case isTrackerCreature(members):
		f.Format, err = ImprovedInitiative, l.putTrackerCreature(members, false)
	case isOpen5eCreature(members):
		f.Format, err = Open5e, l.putOpen5eCreature(members)
	default:
		err = l.putSheet(members)
	}
	if err != nil {
		return f.atRecord(&l.record, err)
	}
	return f.add(l.record)
}

// readPage reads the list in an object, which may be one page of a longer one.
func (f *File) readPage(members []member, list value) error {
	before := len(f.records)
	err := f.readJSONValue(list)
	if find(members, "next").text() != "" || find(members, "previous").text() != "" {
		f.notes = append(f.notes, problem.New("exchange.note.one_page", len(f.records)-before, shorten(find(members, "count").text())))
	}
	return err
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
	if len(heading) > maxWord {
		return problem.At(problem.New("text_too_long", engine.MaxName), "at_key", shorten(heading))
	}
	if !v.isObject() && !v.isList() {
		return l.put(heading, v.text(), "")
	}
	if v.isObject() && namesHP(heading) {
		return v.each(func(m member) error { return l.putHPMember(heading, m) })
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
