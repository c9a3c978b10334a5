package exchange

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"riposte/engine/sheet"
	"riposte/engine/typed"
)

// meaning is what a heading says by itself.
type meaning struct {
	term
	// part is nil for a field outside the parts. Row is -1 if it is not numbered.
	part *partTerms
	row  int
	// bare marks a part's field that is named without the part, as "Damage" is.
	bare bool
}

var (
	aside     = regexp.MustCompile(`^(.+?)\s*(?:[(\[【](.+)[)\]】]|[/\n|](.+))$`)
	numbering = []*regexp.Regexp{regexp.MustCompile(`(\d{1,4})`), regexp.MustCompile(`第?(\d{1,4})(?:st|nd|rd|th|ere|eme|re|e|つ目|番目|本目)?`)}
)

// meanings lists what a heading may be. All but the first are bare.
func (g *glossary) meanings(heading string) []meaning {
	if heading == "" || len(heading) > maxWord {
		return nil
	}
	if found := g.lookUp(squash(heading)); found != nil {
		return found
	}
	// "Weight (kg)" has a unit, and "名前 / Name" says one thing twice.
	m := aside.FindStringSubmatch(typed.Fold(heading))
	if m == nil {
		return nil
	}
	found, rest := g.lookUp(squash(m[1])), squash(m[2]+m[3])
	sameField := func(a, b meaning) bool { return a.key == b.key && a.part == b.part }
	if slices.Contains(words().Units, rest) || slices.EqualFunc(found, g.lookUp(rest), sameField) {
		return found
	}
	return nil
}

func (g *glossary) lookUp(word string) []meaning {
	if t, ok := g.fields[word]; ok && t.loose { // "Type" is the side, but not after a weapon.
		return append([]meaning{{term: t}}, g.inParts(word, -1)...)
	} else if ok {
		return []meaning{{term: t}}
	}
	if found := g.inParts(word, -1); found != nil {
		return found
	}
	for _, number := range numbering {
		if at := number.FindStringSubmatchIndex(word); at != nil {
			row, _ := strconv.Atoi(word[at[2]:at[3]]) // It is digits.
			if found := g.inParts(word[:at[0]]+word[at[1]:], row); found != nil {
				return found
			}
		}
	}
	for i, ordinals := range words().Ordinals {
		for _, ordinal := range ordinals {
			if before, after, ok := strings.Cut(word, ordinal); ok {
				if found := g.inParts(before+after, i+1); found != nil && !found[0].bare {
					return found
				}
			}
		}
	}
	return nil
}

func (g *glossary) inParts(word string, row int) (bare []meaning) {
	for i := range g.parts {
		part := &g.parts[i]
		if t, ok := part.named(word); ok && row <= part.Most && part.Column == sheet.ResistsPart {
			return append([]meaning{{term: t, part: part, row: row}}, bare...) // A weapon may have a resistance too.
		} else if ok && row <= part.Most {
			return []meaning{{term: t, part: part, row: row}}
		}
		if t, ok := part.fields[word]; ok && row <= part.Most && t.key != nameKey && part.Column != sheet.ExtrasPart && part.Column != sheet.ResistsPart {
			bare = append(bare, meaning{term: t, part: part, row: row, bare: true})
		}
	}
	return bare
}

// nameKey is the field that a sheet, or a part's row, is known by.
const nameKey = "name"

// named reads the part's name and a field's, in either order. The part's
// name alone heads its rows' names, or a list of resists.
func (p *partTerms) named(word string) (term, bool) {
	for _, name := range p.names {
		if !strings.HasPrefix(word, name) && !strings.HasSuffix(word, name) {
			continue
		}
		for _, link := range words().Links {
			after, leads := strings.CutPrefix(word, name+link)
			before, trails := strings.CutSuffix(word, link+name)
			if t, ok := p.fields[after]; leads && ok {
				return t, true
			}
			if t, ok := p.fields[before]; trails && ok {
				return t, true
			}
			if leads && after == "" && p.Column != sheet.ExtrasPart && p.Column != sheet.TriggersPart && p.Column != sheet.EntriesPart {
				return term{p.Fields[0].Key, true}, true
			}
		}
	}
	return term{}, false
}

// isPlainField reports whether a heading is, in any system, a field outside the parts.
func isPlainField(heading string) bool {
	if len(heading) > maxWord {
		return false
	}
	whole, start := squash(heading), ""
	if at := strings.IndexAny(heading, "([【（/／\n|"); at > 0 {
		start = squash(heading[:at])
	}
	for _, g := range glossaries() {
		if g.fields[whole].key != "" || g.fields[start].key != "" {
			return true
		}
	}
	return false
}

// isKnown reports whether any system has a meaning for a heading.
func isKnown(heading string) bool {
	for _, g := range glossaries() {
		if g.meanings(heading) != nil {
			return true
		}
	}
	return false
}

// underGroup returns a heading with the name of the group that it stands in,
// if the two name a part's field, as "Weapon 2" and "Name" do.
func underGroup(group, heading string) (string, bool) {
	joined := group + " " + heading
	for _, g := range glossaries() {
		if found := g.meanings(joined); group != "" && found != nil && found[0].part != nil && !found[0].bare {
			return joined, true
		}
	}
	return heading, false
}
