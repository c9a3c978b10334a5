package exchange

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"riposte/engine/effect"
	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/typed"
)

func resistPaths(row int) (kind, by sheet.Path) {
	return sheet.Path{Part: sheet.ResistsPart, Row: row, Key: "type"}, sheet.Path{Part: sheet.ResistsPart, Row: row, Key: "by"}
}

// spreadResists gives a row to each resist of a cell such as "fire half, poison all". It
// returns the cells that are no such list, which are to be extra fields.
func (f *formMaker) spreadResists(d *draft) (extras []cell) {
	var rows []int
	for path := range d.form {
		if path.Part == sheet.ResistsPart {
			rows = append(rows, path.Row)
		}
	}
	slices.Sort(rows)
	next := slices.Max(append(rows, 0))
	for _, row := range slices.Compact(rows) {
		kind, by := resistPaths(row)
		text, column := d.form[kind], d.from[kind]
		if read := readBy(d.form[by]); read != "" {
			d.form[by] = string(read)
		}
		if d.form[by] != "" || text == "" {
			continue
		}
		delete(d.form, kind)
		if isNothing(text) {
			continue
		}
		resists, err := readResists(text)
		if err != nil {
			d.notes, extras = append(d.notes, f.File.atCell(d.record, column, err)), append(extras, cell{column: column})
		}
		for _, r := range resists {
			next++
			kind, by := resistPaths(next)
			d.form[kind], d.form[by], d.from[kind], d.from[by] = f.resistedName(r.Type), string(r.By), column, column
		}
	}
	return extras
}

// resistedName is what a sheet holds for one of the game's types of damage or conditions, however it is named.
func (f *formMaker) resistedName(name string) string {
	g, word := &f.roster.Ruleset().Game().Game, squash(name)
	for _, t := range g.DamageTypes {
		if word == squash(t.Key) || word == squash(t.Title()) {
			return t.Title()
		}
	}
	for _, c := range g.Conditions {
		if word == squash(c.Title()) {
			return c.Key
		}
	}
	return name
}

func readResists(text string) (all []effect.Resist, _ error) {
	for item := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(",;，；、·\n", r) }) {
		if item = trim(item); item == "" {
			continue
		}
		r, ok := readResist(item)
		if !ok {
			return nil, problem.New("exchange.note.no_resist", shorten(item))
		}
		all = append(all, r)
	}
	return all, nil
}

// readResist finds the longest word for an amount at either end of an item. Beside a
// number, a sign could mean less damage or less resistance, so that is not read.
func readResist(item string) (found effect.Resist, ok bool) {
	if len(item) > maxWord {
		return found, false
	}
	for at, next := range item {
		last, _ := utf8.DecodeLastRuneInString(item[:at])
		if at == 0 || inWord(last) && inWord(next) {
			continue
		}
		for _, pair := range [][2]string{{item[:at], item[at:]}, {item[at:], item[:at]}} {
			kind, by := bare(pair[0]), readBy(pair[1])
			if by != "" && strings.ContainsFunc(kind, unicode.IsLetter) && (!ok || len(kind) < len(found.Type)) {
				found, ok = effect.Resist{Type: kind, By: by}, true
			}
		}
	}
	return found, ok && !signedNumber.MatchString(typed.Narrow(item))
}

func inWord(r rune) bool { return unicode.Is(unicode.Latin, r) || unicode.IsDigit(r) }

func bare(text string) string {
	return strings.TrimFunc(text, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(":：=＝()（）.。", r) })
}

var (
	signedNumber = regexp.MustCompile(`[-+−]\s*\d`)
	numberFirst  = regexp.MustCompile(`^(\d+)\s*(\pL.*)?$`)
)

// readBy is empty for a text that says no amount.
func readBy(text string) effect.By {
	text = typed.Narrow(bare(text))
	switch text {
	case "1/2", "½", "1⁄2":
		return effect.Half
	case "×2", "*2":
		return effect.Double
	}
	said, word, number := words().Resists, squash(text), numberFirst.FindStringSubmatch(text)
	for _, by := range []effect.By{effect.Half, effect.Double, effect.All} {
		if slices.Contains(said[string(by)], word) {
			return by
		}
	}
	switch {
	case number == nil:
	case number[2] == "" || slices.Contains(said["less"], squash(number[2])):
		return effect.By(number[1])
	case slices.Contains(said["more"], squash(number[2])):
		return effect.By("-" + number[1])
	}
	return ""
}
