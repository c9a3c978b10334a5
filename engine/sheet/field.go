package sheet

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"riposte/engine/dice"
	"riposte/engine/problem"
	"riposte/engine/typed"
	"riposte/engine/valid"
)

// FieldKind says what a field holds, and so how to show it.
type FieldKind int

// The kinds of field.
const (
	TextField FieldKind = iota
	LongTextField
	TagsField
	WholeField
	DecimalField
	FormulaField
	ChoiceField
	FlagField
	// EffectsField holds an effect.List.
	EffectsField
)

// Field describes one value of a sheet, or of a row of one of its parts.
type Field struct {
	Key  string
	Kind FieldKind
	// Label is the GM's own word for it. Without one, the catalogues label its key.
	Label string
	// Nest is the key of the JSON object that it stands in, if not in its sheet or row itself.
	// Key is its column; Name gives its key in JSON.
	Nest string
	// Group is the box of the sheet that it stands in: "group." + Group.
	Group string
	// Required fields cannot be left empty. Default is the text that an empty
	// one stands for, and DefaultFrom the key of a field that it copies.
	Required    bool
	Default     string
	DefaultFrom string
	// Usual is what a required field holds in a sheet that is made in haste.
	Usual string
	// Carried marks what a fight changes for good, such as HP.
	Carried bool
	// Values are the choices; each one's label is ValueSet + "." + value.
	Values   []string
	ValueSet string
	// TableGroup takes the choices from the rulings' table instead.
	TableGroup string
	// Rare is set on what most sheets leave empty, and NamesResource on text
	// that must be the name of one of the sheet's resources.
	Rare, NamesResource bool
	// Yields is set if it gives its column up to a field of the game that has its key.
	Yields bool

	get func(s *Sheet, row int) string
	set func(s *Sheet, row int, text string) error
	// whole and decimal find a number that formulas may name, and least and most are its limits.
	whole       Ref[int]
	decimal     Ref[Tenths]
	least, most int
}

// Ref finds a field's value in a sheet. Row is 0 outside a part.
type Ref[T any] func(s *Sheet, row int) *T

func newField[T any](key string, kind FieldKind, ref Ref[T], format func(T) string, parse func(string) (T, error)) Field {
	return Field{
		Key: key, Kind: kind,
		get: func(s *Sheet, row int) string { return format(*ref(s, row)) },
		set: func(s *Sheet, row int, text string) (err error) {
			*ref(s, row), err = parse(text)
			return err
		},
	}
}

// WholeOf describes an integer field.
func WholeOf(key string, least, most int, ref Ref[int]) Field {
	f := numberOf(key, WholeField, least, most, ref, strconv.Itoa, typed.Whole)
	f.whole, f.least, f.most = ref, least, most
	return f
}

// ScoreOf describes an integer field within the limit of scores.
func ScoreOf(key string, ref Ref[int]) Field {
	return WholeOf(key, -valid.MaxScore, valid.MaxScore, ref)
}

// DecimalOf describes a field with one decimal.
func DecimalOf(key string, least, most Tenths, ref Ref[Tenths]) Field {
	f := numberOf(key, DecimalField, least, most, ref, Tenths.String, ParseTenths)
	f.decimal, f.least, f.most = ref, int(least/10), int(most/10)
	return f
}

// Number returns the value of a sheet's own whole field, or of a decimal one rounded down.
func (f *Field) Number(s *Sheet) int {
	if f.whole == nil {
		return int(*f.decimal(s, 0) / 10)
	}
	return *f.whole(s, 0)
}

// SetNumber gives a sheet's own whole field a value, held within its limits, and returns that.
func (f *Field) SetNumber(s *Sheet, value int) int {
	*f.whole(s, 0) = min(max(value, f.least), f.most)
	return *f.whole(s, 0)
}

func numberOf[T ~int](key string, kind FieldKind, least, most T, ref Ref[T], format func(T) string, parse func(string) (T, error)) Field {
	return newField(key, kind, ref, format, func(text string) (T, error) {
		n, err := parse(text)
		if err == nil {
			err = valid.InRange(n, least, most)
		}
		return n, err
	})
}

// FormulaOf describes a field that holds a number or dice.
func FormulaOf(key string, ref Ref[dice.Formula]) Field {
	return newField(key, FormulaField, ref, dice.Formula.String, dice.ParseFormula)
}

// NameOf describes one line of text.
func NameOf(key string, ref Ref[string]) Field { return lineOf(key, valid.MaxName, ref) }

// LineOf describes one line of text that may be far longer than a name.
func LineOf(key string, ref Ref[string]) Field { return lineOf(key, valid.MaxText, ref) }

func lineOf(key string, most int, ref Ref[string]) Field {
	return newField(key, TextField, ref, asText, func(text string) (string, error) {
		return strings.Join(strings.FieldsFunc(text, unicode.IsControl), " "), valid.Text(text, most)
	})
}

// ChoiceOf describes a field that holds one of a few values.
func ChoiceOf[T ~string](key, valueSet string, values []T, ref Ref[T]) Field {
	f := newField(key, ChoiceField, ref, asText, func(text string) (T, error) { return T(text), nil })
	f.Values, f.ValueSet = valid.Strings(values), valueSet
	return f
}

// FlagOf describes a field that is "true" or "false".
func FlagOf(key string, ref Ref[bool]) Field {
	return newField(key, FlagField, ref, strconv.FormatBool, func(text string) (bool, error) {
		flag, err := strconv.ParseBool(typed.Narrow(text))
		if err != nil {
			return false, problem.New("not_one_of", text, "true, false")
		}
		return flag, nil
	})
}

func longTextOf(key string, ref Ref[string]) Field {
	return newField(key, LongTextField, ref, asText, func(text string) (string, error) {
		return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n"), valid.Text(text, valid.MaxText)
	})
}

func tagsOf(key string, ref Ref[[]string]) Field {
	join := func(tags []string) string { return strings.Join(tags, ", ") }
	return newField(key, TagsField, ref, join, func(text string) (tags []string, _ error) {
		if err := valid.Text(text, valid.MaxName*50); err != nil {
			return nil, err
		}
		for tag := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(",;，、\n", r) }) {
			if tag = strings.TrimSpace(tag); tag != "" && !slices.Contains(tags, tag) {
				tags = append(tags, tag)
			}
		}
		return tags, nil
	})
}

func asText[T ~string](v T) string { return string(v) }

// In puts the field in a group.
func (f Field) In(group string) Field { f.Group = group; return f }

// yielding sets Yields.
func (f Field) yielding() Field { f.Yields = true; return f }

// Needed makes the field required.
func (f Field) Needed() Field { f.Required = true; return f }

// Usually gives a required field its Usual text.
func (f Field) Usually(text string) Field { f.Usual = text; return f }

// Or gives the text that an empty field stands for.
func (f Field) Or(text string) Field { f.Default = text; return f }

// OrAs makes an empty field copy an earlier one.
func (f Field) OrAs(key string) Field { f.DefaultFrom = key; return f }

// Lasting marks the field as carried from a fight back to the roster.
func (f Field) Lasting() Field { f.Carried = true; return f }

// FromTable takes the choices from a group of the rulings' table.
func (f Field) FromTable(group string) Field { f.TableGroup = group; return f }

// Choices lists the field's values, given the rows of Rulings.Rows.
func (f Field) Choices(rows []TableRow) []string {
	if f.TableGroup == "" {
		return f.Values
	}
	var names []string
	for _, row := range rows {
		if row.Group == f.TableGroup {
			names = append(names, row.Name)
		}
	}
	return names
}

// choose returns the choice that text means, whatever its case or width.
func (f Field) choose(text string, rows []TableRow) (string, error) {
	choices := f.Choices(rows)
	if slices.Contains(choices, text) {
		return text, nil
	}
	for _, choice := range choices {
		if typed.Fold(choice) == typed.Fold(text) {
			return choice, nil
		}
	}
	return "", valid.OneOf(text, choices)
}
