package exchange

import (
	"regexp"
	"slices"
	"strings"

	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/typed"
)

var (
	hpPath     = sheet.Path{Key: "hp"}
	maxHPPath  = sheet.Path{Key: "max_hp"}
	hpDicePath = sheet.Path{Key: "hp_dice"}
)

// putHPMember reads a member of HP that are an object, as {"Value": 11, "Notes": "(2d8+2)"}.
func (l *labeller) putHPMember(heading string, m member) error {
	formula := strings.Trim(textOf(m.value), "()（） ")
	switch {
	case slices.Contains([]string{"value", "average"}, squash(m.key)):
		return l.putNested(heading, m.value)
	case len(formula) <= maxWord && isDice(formula):
		return l.put(hpDicePath.Key, varying(formula), "")
	}
	return l.putNested(heading+" "+m.key, m.value)
}

// standsFor reports whether a heading stands, in any system, for the field with this key.
func standsFor(heading, key string) bool {
	word := squash(heading)
	for _, g := range glossaries() {
		if g.fields[word].key == key {
			return true
		}
	}
	return false
}

func namesHP(heading string) bool { return standsFor(heading, hpPath.Key) }

// hpByPart lists, for a character who lacks HP, the columns that give those of
// a part of them, as "Head: HP" and "HP (tail)" do.
func (f *formMaker) hpByPart(d *draft, e sheet.FieldError) (columns []int) {
	if e.Path != hpPath || !problem.Has(e.Err, "required") {
		return nil
	}
	for _, c := range d.cells {
		heading := typed.Narrow(shorten(f.File.Columns[c.column].Heading))
		if f.Targets[c.column].Use != AsField && slices.ContainsFunc(headingWords.FindAllString(heading, -1), namesHP) {
			columns = append(columns, c.column)
		}
	}
	return columns
}

// headingWords also ends a word where Japanese meets Latin letters.
var headingWords = regexp.MustCompile(`\p{Latin}+|[\p{Han}\p{Hiragana}\p{Katakana}ー]+`)
