package exchange

import (
	"slices"
	"strings"
	"sync"

	"riposte/assets/locale"
	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/systems"
)

// glossary holds every name of one system's fields and choices, squashed.
type glossary struct {
	schema *sheet.Schema
	words  *synonyms
	fields terms
	parts  []partTerms
	// values maps a ValueSet, and then a word, to a choice.
	values map[string]map[string]string
	// stats maps a creature's value to the game's field that holds it.
	stats map[string]sheet.Field
}

// terms maps a word to a field.
type terms map[string]term

type term struct {
	key string
	// loose marks a synonym, which yields to a key or a label.
	loose bool
}

type partTerms struct {
	*sheet.Part
	names  []string
	fields terms
}

// glossaries holds those of the systems with no definitions, which never change.
var glossaries = sync.OnceValue(func() map[*sheet.Schema]*glossary {
	all := map[*sheet.Schema]*glossary{}
	for _, rs := range systems.All() {
		all[rs.Schema()] = newGlossary(rs)
	}
	return all
})

func glossaryOf(rs fight.Ruleset) *glossary {
	if g := glossaries()[rs.Schema()]; g != nil {
		return g
	}
	return newGlossary(rs)
}

// inEachLanguage returns a text in every language, squashed.
func inEachLanguage(text func(*locale.Printer) string) (all []string) {
	for _, language := range locale.Languages() {
		all = append(all, squash(text(locale.New(language))))
	}
	return all
}

func newGlossary(rs fight.Ruleset) *glossary {
	g := &glossary{schema: rs.Schema(), words: wordsOf(rs.Key()), values: map[string]map[string]string{}, stats: map[string]sheet.Field{}}
	g.fields = g.termsOf("", g.schema.Fields, rs.Tables())
	for i := range g.schema.Parts {
		part := &g.schema.Parts[i]
		names := slices.Concat([]string{part.Column, part.Key}, g.words.Parts[part.Column],
			inEachLanguage(func(p *locale.Printer) string { return p.T("part." + part.Column) }),
			inEachLanguage(func(p *locale.Printer) string { return p.T("column."+part.Column, "", "") }))
		g.parts = append(g.parts, partTerms{part, names, g.termsOf(part.Column, part.Fields, rs.Tables())})
	}
	return g
}

func (g *glossary) termsOf(part string, fields []sheet.Field, rows []sheet.TableRow) terms {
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
		if f.Nest != "" {
			add(f.Key, false, squash(f.Nest+f.Key))
		}
		if f.Label == "" {
			path := sheet.Path{Key: f.Key}
			if part != "" {
				path = g.schema.Part(part).Path(0, f.Key)
			}
			add(f.Key, false, inEachLanguage(func(p *locale.Printer) string { return p.Field(g.schema, path) })...)
		}
		add(f.Key, true, g.words.Fields[strings.TrimPrefix(part+"."+f.Key, ".")]...)
		g.learnValues(f, rows)
		// A field that starts as a copy of another is that one's maximum.
		for _, name := range names[f.DefaultFrom] {
			for _, word := range g.words.Maximum {
				add(f.Key, true, word+name, name+word)
			}
			for _, word := range g.words.Current {
				add(f.DefaultFrom, true, word+name, name+word)
			}
		}
	}
	// The GM's labels come last, so that none takes another field's key.
	for _, f := range fields {
		if f.Label != "" {
			add(f.Key, false, squash(f.Label))
		}
		for _, word := range g.learnStat(part, f) { // They prevail over the synonyms that suit any system.
			if old, taken := t[word]; !taken || old.loose {
				t[word] = term{f.Key, true}
			}
		}
	}
	return t
}

// A flag is read as a choice between two values.
const flagSet = "flag"

func (g *glossary) learnValues(f sheet.Field, rows []sheet.TableRow) {
	set, choices := f.ValueSet, f.Choices(rows)
	if f.Kind == sheet.FlagField {
		set, choices = flagSet, []string{"true", "false"}
	}
	if g.values[set] == nil {
		g.values[set] = map[string]string{}
	}
	for _, choice := range choices {
		labels := inEachLanguage(func(p *locale.Printer) string { return p.Value(f, choice) })
		for _, word := range slices.Concat(g.words.Values[set+"."+choice], labels, []string{squash(choice)}) {
			g.values[set][word] = choice
		}
	}
}
