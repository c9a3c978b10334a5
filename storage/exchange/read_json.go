package exchange

import (
	"bytes"
	"encoding/base64"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/tidwall/gjson"

	"riposte/engine/problem"
	"riposte/engine/typed"
	"riposte/engine/valid"
)

// A table's title may start with a bracket too, so what follows counts.
var jsonStart = regexp.MustCompile(`^(?://.*\s+|/\*.*\*/\s*)*(?:\{\s*(?:["'}/]|\w+\s*:|$)|\[\s*(?:[\[{"/]|\]$|$|(?:[-\d.]+|null|true|false)\s*(?:,|\]$)))`)

// readJSON reads sheets or CCFOLIA's characters: one, a list, or several in a row.
func (f *File) readJSON(text string) error {
	f.Format = JSON
	for rest := strings.TrimLeftFunc(text, unicode.IsSpace); rest != ""; {
		item := gjson.Get(rest, "..0") // It is the first of several values.
		after, leads := strings.CutPrefix(rest, item.Raw)
		if !leads || item.Type != gjson.JSON || typed.CheckJSON([]byte(item.Raw)) != nil {
			return faultAfter([]byte(text), len(text)-len(rest))
		}
		if err := f.readJSONValue(item); err != nil {
			return err
		}
		rest = strings.TrimLeftFunc(after, func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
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

func (f *File) readJSONValue(v gjson.Result) error {
	if v.IsArray() {
		for _, item := range v.ForEach {
			if err := f.readJSONValue(item); err != nil {
				return err
			}
		}
		return nil
	}
	if isLibrary(v) {
		return f.readLibrary(v)
	}
	l := f.newLabeller("", len(f.records)+1)
	members, err := membersOf(v)
	if err != nil {
		return f.atRecord(&l.record, err)
	}
	for _, key := range listKeys {
		if list := find(members, key); list.IsArray() && (!find(members, nameKey).Exists() || key == "creatures") {
			f.system = textOf(find(members, "ruleset"))
			return f.readPage(members, list)
		}
	}
	switch kind, data := textOf(find(members, "kind")), find(members, "data"); {
	case kind != "" && data.IsObject():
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
func (f *File) readPage(members []member, list gjson.Result) error {
	before := len(f.records)
	err := f.readJSONValue(list)
	if textOf(find(members, "next")) != "" || textOf(find(members, "previous")) != "" {
		f.notes = append(f.notes, problem.New("exchange.note.one_page", len(f.records)-before, shorten(textOf(find(members, "count")))))
	}
	return err
}

const dataURLEnd = ";base64,"

func (l *labeller) putSheet(members []member) (err error) {
	for _, m := range members {
		switch m.key {
		case "origin": // It points into the roster that the sheet came from.
		case "portrait":
			if _, encoded, ok := strings.Cut(textOf(m.value), dataURLEnd); ok {
				l.image, _ = base64.StdEncoding.DecodeString(encoded) // A damaged image is reported with the others.
			} else if textOf(m.value) != "" {
				l.notes = append(l.notes, problem.New("exchange.note.no_image"))
			}
		default:
			err = l.putNested(beside(find(members, "fields"), m.key), m.value)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// beside returns the heading of a key that stands beside a game's fields, one of which may have taken its column.
func beside(fields gjson.Result, key string) string {
	if slices.Contains([]string{"speed", "place", "range", "type", "effects"}, key) && fields.Get(key).Exists() {
		return "sheet " + key
	}
	return key
}

// listsEffects reports whether a value is an effect.List, which is one cell.
func listsEffects(heading string, v gjson.Result) bool {
	key := heading[strings.LastIndex(heading, " ")+1:]
	return v.IsArray() && (key == "effects" || key == "once") && v.Get("#.do").Raw != "[]"
}

// putNested gives nested values headings such as "weapons 2 damage". A list of
// plain values, such as tags, is one cell.
func (l *labeller) putNested(heading string, v gjson.Result) error {
	if len(heading) > maxWord {
		return problem.AtKey(problem.New("text_too_long", valid.MaxName), shorten(heading))
	}
	if v.Type != gjson.JSON {
		return l.put(heading, textOf(v), "")
	}
	if listsEffects(heading, v) {
		return l.put(heading, v.Raw, "")
	}
	var plain []string
	isHP := v.IsObject() && namesHP(heading)
	for key, item := range v.ForEach {
		var err error
		switch {
		case isHP:
			err = l.putHPMember(heading, member{key.Str, item})
		case v.IsObject():
			err = l.putNested(heading+" "+beside(v.Get("fields"), key.Str), item)
		case item.Type == gjson.JSON:
			err = l.putNested(heading+" "+strconv.Itoa(int(key.Num)+1), item)
		default:
			plain = append(plain, textOf(item))
			err = within(len(plain), maxColumns)
		}
		if err != nil {
			return err
		}
	}
	return l.put(heading, strings.Join(plain, ", "), "")
}
