package exchange

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"riposte/assets/locale"
	"riposte/engine"
	"riposte/engine/systems"
	"riposte/engine/typed"
)

// glossary holds every name of one system's fields and choices, squashed.
type glossary struct {
	schema *engine.Schema
	fields terms
	parts  []partTerms
	// values maps a ValueSet, and then a word, to a choice.
	values map[string]map[string]string
}

// terms maps a word to a field.
type terms map[string]term

type term struct {
	key string
	// loose marks a synonym, which yields to a key or a label.
	loose bool
}

type partTerms struct {
	*engine.Part
	names  []string
	fields terms
}

var glossaries = sync.OnceValue(func() map[string]*glossary {
	all := map[string]*glossary{}
	for _, rs := range systems.All() {
		all[rs.Key()] = newGlossary(rs)
	}
	return all
})

func glossaryOf(rs engine.Ruleset) *glossary { return glossaries()[rs.Key()] }

// inEachLanguage returns a text in every language, squashed.
func inEachLanguage(text func(*locale.Printer) string) (all []string) {
	for _, language := range locale.Languages() {
		all = append(all, squash(text(locale.New(language))))
	}
	return all
}

func newGlossary(rs engine.Ruleset) *glossary {
	g := &glossary{schema: rs.Schema(), values: map[string]map[string]string{}}
	g.fields = g.termsOf("", g.schema.Fields, rs.Tables())
	for i := range g.schema.Parts {
		part := &g.schema.Parts[i]
		names := slices.Concat([]string{part.Column, part.Key}, words().Parts[part.Column],
			inEachLanguage(func(p *locale.Printer) string { return p.T("part." + part.Column) }),
			inEachLanguage(func(p *locale.Printer) string { return p.T("column."+part.Column, "", "") }))
		g.parts = append(g.parts, partTerms{part, names, g.termsOf(part.Column, part.Fields, rs.Tables())})
	}
	return g
}

func (g *glossary) termsOf(part string, fields []engine.Field, rows []engine.TableRow) terms {
	t, names := terms{}, map[string][]string{}
	add := func(key string, loose bool, list ...string) {
		names[key] = append(names[key], list...)
		for _, word := range list {
			if old, taken := t[word]; !taken || old.loose && !loose {
				t[word] = term{key, loose}
			}
		}
	}
	for _, f := range fields {
		add(f.Key, false, squash(f.Key))
		add(f.Key, false, inEachLanguage(func(p *locale.Printer) string { return p.Field(g.schema, engine.Path{Part: part, Key: f.Key}) })...)
		add(f.Key, true, words().Fields[strings.TrimPrefix(part+"."+f.Key, ".")]...)
		g.learnValues(f, rows)
		// A field that starts as a copy of another is that one's maximum.
		for _, name := range names[f.DefaultFrom] {
			for _, word := range words().Maximum {
				add(f.Key, true, word+name, name+word)
			}
			for _, word := range words().Current {
				add(f.DefaultFrom, true, word+name, name+word)
			}
		}
	}
	return t
}

// A flag is read as a choice between two values.
const flagSet = "flag"

func (g *glossary) learnValues(f engine.Field, rows []engine.TableRow) {
	set, choices := f.ValueSet, f.Choices(rows)
	if f.Kind == engine.FlagField {
		set, choices = flagSet, []string{"true", "false"}
	}
	if g.values[set] == nil {
		g.values[set] = map[string]string{}
	}
	for _, choice := range choices {
		labels := inEachLanguage(func(p *locale.Printer) string { return p.Value(f, choice) })
		for _, word := range slices.Concat(words().Values[set+"."+choice], labels, []string{squash(choice)}) {
			g.values[set][word] = choice
		}
	}
}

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
	if heading == "" || len(heading) > engine.MaxName {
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
		if t, ok := part.named(word); ok && row <= part.Most {
			return []meaning{{term: t, part: part, row: row}}
		}
		if t, ok := part.fields[word]; ok && row <= part.Most && t.key != nameKey && part.Column != engine.ExtrasPart {
			bare = append(bare, meaning{term: t, part: part, row: row, bare: true})
		}
	}
	return bare
}

// nameKey is the field that a sheet, or a part's row, is known by.
const nameKey = "name"

// named reads the part's name and a field's, in either order. The part's
// name alone heads its rows' names.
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
			if leads && after == "" && p.Column != engine.ExtrasPart {
				return term{nameKey, true}, true
			}
		}
	}
	return term{}, false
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
