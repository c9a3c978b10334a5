package exchange

import (
	"regexp"
	"slices"
	"strings"

	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/typed"
	"riposte/engine/valid"
)

func holdsText(f sheet.Field) bool {
	return f.Kind == sheet.TextField || f.Kind == sheet.LongTextField || f.Kind == sheet.TagsField
}

// value turns a cell into a form's text. What it cannot read is left as it is,
// for the schema to refuse.
func (g *glossary) value(f sheet.Field, text string, rows []sheet.TableRow) (string, error) {
	switch {
	case holdsText(f), f.Kind == sheet.EffectsField:
		return text, nil
	case len(text) > maxWord: // The schema's error would quote it all.
		return "", problem.New("text_too_long", valid.MaxName)
	case f.Kind == sheet.ChoiceField:
		return g.choice(f, text, rows), nil
	case isDigit(text[len(text)-1]) && f.Kind != sheet.FlagField:
		if strings.ContainsAny(text, "eE") { // A spreadsheet's scientific format: 2,8E+01.
			if plain := plainNumber(strings.Replace(text, ",", ".", 1)); isNumber(plain) {
				return plain, nil
			}
		}
		return strings.TrimPrefix(text, "'"), nil
	case isNothing(text):
		return "", nil
	case f.Kind != sheet.FlagField:
		return withoutUnit(text), nil
	}
	if flag, ok := g.values[flagSet][squash(text)]; ok {
		return flag, nil
	}
	return "", problem.New("exchange.not_flag", text)
}

func isDigit(b byte) bool { return b >= '0' && b <= '9' }

func (g *glossary) choice(f sheet.Field, text string, rows []sheet.TableRow) string {
	choices := f.Choices(rows)
	if slices.Contains(choices, text) {
		return text
	}
	word := squash(text)
	// A campaign's own table rows come before the labels of the usual ones.
	if i := slices.IndexFunc(choices, func(choice string) bool { return squash(choice) == word }); i >= 0 {
		return choices[i]
	}
	if choice := g.values[f.ValueSet][word]; slices.Contains(choices, choice) {
		return choice
	}
	if isNothing(text) || f.Default == "" && g.values[flagSet][word] == "false" {
		return ""
	}
	return text
}

var measure = regexp.MustCompile(`^([-+]?[\d.,]+) ?(\D+)$`)

func withoutUnit(text string) string {
	if m := measure.FindStringSubmatch(typed.Fold(text)); m != nil && slices.Contains(words().Units, squash(m[2])) {
		return m[1]
	}
	return text
}

// splitGauge reads "12/20" as a current value and a maximum.
func splitGauge(text string) (current, most string) {
	if !strings.ContainsAny(text, "/／") {
		return text, ""
	}
	current, most, _ = strings.Cut(strings.ReplaceAll(text, "／", "/"), "/")
	if !isNumber(current) || !isNumber(most) {
		return text, ""
	}
	return trim(current), trim(most)
}

// maximumOf returns the field that holds the maximum of the one at path.
func maximumOf(schema *sheet.Schema, path sheet.Path) (sheet.Path, bool) {
	if path.Part == sheet.ResourcesPart { // Here it is the value that copies the maximum.
		return resourcePath(path.Row, "max"), path.Key == "value"
	}
	fields := schema.Fields
	if part := schema.Part(path.Part); part != nil {
		fields = part.Fields
	}
	for i := range fields {
		if fields[i].DefaultFrom == path.Key {
			path.Key = fields[i].Key
			return path, true
		}
	}
	return sheet.Path{}, false
}

// A spreadsheet runs a cell that starts with one of these as a formula.
const formulaSigns = "=+-@＝＋－＠\t\r"

// looksLikeFormula also holds behind apostrophes, so that guard can be undone.
func looksLikeFormula(text string) bool {
	rest := strings.TrimLeft(text, "'")
	return rest != "" && strings.IndexAny(rest, formulaSigns) == 0
}

// guard keeps a spreadsheet from running a cell of a text file.
func guard(text string) string {
	if looksLikeFormula(text) {
		return "'" + text
	}
	return text
}

// unguard undoes guard.
func unguard(text string) string {
	if strings.HasPrefix(text, "'") && looksLikeFormula(text) {
		return text[1:]
	}
	return text
}

// fit is 1 if a cell's text suits a field, -1 if not, and 0 if it says nothing.
func (g *glossary) fit(path sheet.Path, text string, rows []sheet.TableRow) int {
	f, _ := g.schema.Field(path)
	text, _ = splitGauge(splitRemark(f, text).value)
	text, err := g.value(f, text, rows)
	switch {
	case err != nil:
		return -1
	case text == "":
		return 0
	case f.Kind == sheet.ChoiceField && !slices.Contains(f.Choices(rows), text):
		return -1
	case isNumeric(f) && !strings.ContainsAny(typed.Narrow(text), "0123456789"):
		return -1
	}
	return 1
}

func isNumeric(f sheet.Field) bool {
	return f.Kind == sheet.WholeField || f.Kind == sheet.DecimalField || f.Kind == sheet.FormulaField
}
