package exchange

import (
	"cmp"
	"slices"
	"strings"

	"riposte/assets/locale"
	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/typed"
)

// kindKey heads the column that says which part a piece of gear belongs to.
const kindKey = "kind"

// itemKind is the kind of what is used up or has no use. It is read as an ability.
const itemKind = "item"

// lotWords head the columns that say how many are sold together, and for what.
var lotWords = map[Use][]string{
	asPrice: {"price", "prix", "tarif", "価格", "値段", "armouryprice"},
	asCount: {"count", "quantity", "qty", "lot", "quantite", "nombre", "個数", "数量", "armourycount"},
}

// gearWords knows the headings of a table of gear.
type gearWords struct {
	*glossary
	gearParts []*sheet.Part
	// kinds maps a word to a part's Column, and kindHeadings head such words.
	kinds        map[string]string
	kindHeadings []string
	// items are the words for itemKind.
	items []string
	// spelledOut has, by part and word, the full names of abbreviated fields.
	spelledOut map[[2]string]term
}

// gearColumn is what a heading means.
type gearColumn struct {
	kind bool
	// lot is asPrice, asCount or 0.
	lot Use
	// fields is by the Column of each part that has such a field.
	fields map[string]sheet.Field
}

func (c gearColumn) isKnown() bool { return c.kind || c.lot != 0 || len(c.fields) > 0 }

func (c gearColumn) isName() bool {
	for _, f := range c.fields {
		if f.Key == nameKey {
			return true
		}
	}
	return false
}

func newGearWords(rs fight.Ruleset) *gearWords {
	w := &gearWords{glossary: glossaryOf(rs), gearParts: rs.Schema().GearParts(), kinds: map[string]string{}, spelledOut: map[[2]string]term{}}
	said := func(key string) []string { return inEachLanguage(func(p *locale.Printer) string { return p.T(key) }) }
	w.kindHeadings = append(said("armoury.kind"), kindKey, "part", "type", "category", "種類")
	w.items = append(said("armoury.kind.item"), "items", "objets")
	others := []string{"spells", "sorts", squash("Ability or item"), squash("Capacité ou objet")}
	for _, word := range slices.Concat(w.items, said("armoury.kind.spell"), others) {
		w.kinds[word] = sheet.AbilitiesPart
	}
	for _, part := range w.parts {
		if slices.Contains(w.gearParts, part.Part) {
			w.spellOut(part.Part)
			for _, word := range slices.Concat(part.names, said("armoury.kind."+part.Column)) {
				w.kinds[word] = part.Column
				w.kinds[word+"s"] = part.Column // A title is in the plural.
			}
		}
	}
	return w
}

func (w *gearWords) partKeys() (keys []string) {
	for _, part := range w.gearParts {
		keys = append(keys, part.Column)
	}
	return append(keys, itemKind)
}

// score counts the known headings of a row that has a name's, some other, and no number.
func (w *gearWords) score(cells []string) (known int) {
	named := false
	for _, heading := range (row{cells: cells}).filled() {
		if isNumber(heading) {
			return 0
		}
		if column := w.column(heading); column.isKnown() && (!named || !column.isName()) {
			known, named = known+1, named || column.isName()
		}
	}
	if !named || known < 2 {
		return 0
	}
	return known
}

func (w *gearWords) column(heading string) gearColumn {
	if len(heading) > maxWord {
		return gearColumn{}
	}
	column := w.columnOf(squash(heading))
	// "Resistance (ra)" says one thing twice, and "Damage (dice)" has a unit.
	if m := aside.FindStringSubmatch(typed.Fold(heading)); m != nil && !column.isKnown() {
		column = w.columnOf(squash(m[1]))
		if !column.isKnown() {
			column = w.columnOf(squash(m[2] + m[3]))
		}
	}
	return column
}

func (w *gearWords) columnOf(word string) gearColumn {
	column := gearColumn{kind: slices.Contains(w.kindHeadings, word), fields: map[string]sheet.Field{}}
	for _, part := range w.parts {
		t, named := part.named(word)
		isResource := part.Column == sheet.ResourcesPart
		switch {
		case isResource && named && t.key != nameKey:
		case !slices.Contains(w.gearParts, part.Part):
			continue
		case named:
		case w.fields[word].key == nameKey:
			t.key = nameKey
		case w.kinds[word] == part.Column:
			t.key = nameKey
		default:
			t = cmp.Or(part.fields[word], w.spelledOut[[2]string{part.Column, word}])
		}
		fields := part.Fields
		if !isResource {
			fields = part.GearFields()
		}
		for _, f := range fields {
			if f.Key == t.key {
				column.fields[part.Column] = f
			}
		}
	}
	for use, words := range lotWords {
		if len(column.fields) == 0 && slices.Contains(words, word) {
			column.lot = use
		}
	}
	return column
}

// lotHeading is a label for the price or the count, unless a field of the game has taken it.
func (w *gearWords) lotHeading(use Use, label string) string {
	if w.column(label).lot == use {
		return label
	}
	return "armoury_" + lotWords[use][0]
}

// spellOut learns the full names of a part's fields, without their brackets.
func (w *gearWords) spellOut(part *sheet.Part) {
	for _, f := range part.Fields {
		for _, word := range inEachLanguage(func(p *locale.Printer) string {
			full, _, _ := strings.Cut(typed.Fold(p.FullField(w.schema, part.Path(0, f.Key))), "(")
			return full
		}) {
			w.spelledOut[[2]string{part.Column, word}] = term{key: f.Key}
		}
	}
}
