package sheet

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"riposte/engine/dice"
	"riposte/engine/valid"
)

// gameNest is the JSON object in which a game's fields stand.
const gameNest = "fields"

// Game is what the GM's game adds to a system's sheets.
type Game struct {
	Fields, WeaponFields []GameField
	Derived              func(*Sheet) []Derived
	// Check judges a sheet's effects, once all else is sound.
	Check func(*Schema, *Sheet) []FieldError
}

// WithGame returns a copy of a system's schema, under a game.
func (s *Schema) WithGame(g Game) *Schema {
	bound := *s
	bound.game, bound.blank, bound.Parts = g, Blank(g.Fields), slices.Clone(s.Parts)
	at := slices.IndexFunc(s.Fields, func(f Field) bool { return f.Key == "roller" })
	bound.Fields = withGameFields(s.Fields, at, g.Fields, "scores", func(sh *Sheet, _ int) *Values { return &sh.Fields })
	if weapons := bound.Part(WeaponsPart); len(g.WeaponFields) > 0 {
		add, arms, count, blank := weapons.Add, weapons.Arms, weapons.Len, Blank(g.WeaponFields)
		weapons.Fields = withGameFields(weapons.Fields, 1, g.WeaponFields, "", func(sh *Sheet, row int) *Values { return &arms(sh, row).Fields })
		weapons.blank, weapons.Add = blank, func(sh *Sheet) {
			add(sh)
			arms(sh, count(sh)-1).Fields = slices.Clone(blank)
		}
	}
	return &bound
}

// takenColumn matches what a game's field could never have as its column, beside the keys of its own row.
var takenColumn = regexp.MustCompile(`^(name|side|hp_dice|roller|hidden|alias|group|tags|notes|portrait|origin|uses|cost|(weapon|resource|ability|condition|extra)\d+_.*)$`)

// withGameFields inserts a game's fields. Where one has the key of a field that
// is there, that one keeps the column, unless it Yields.
func withGameFields(fields []Field, at int, own []GameField, group string, values Ref[Values]) []Field {
	fields, added := slices.Clone(fields), make([]Field, len(own))
	for i, f := range own {
		column := f.Key
		rival := slices.IndexFunc(fields, func(o Field) bool { return o.Key == f.Key })
		switch {
		case rival >= 0 && fields[rival].Yields:
			fields[rival].Key = yieldedPrefix + f.Key
		case rival >= 0 || takenColumn.MatchString(f.Key):
			column = gameNest + "." + f.Key
		}
		added[i] = f.describe(column, func(sh *Sheet, row int) *Value { return &(*values(sh, row))[i] }).In(group)
	}
	return slices.Insert(fields, at, added...)
}

// yieldedPrefix starts the Key of a field that has given its column up to a game's.
const yieldedPrefix = "sheet."

// Name is the field's key in JSON, and among the catalogues' labels.
func (f Field) Name() string {
	return strings.TrimPrefix(strings.TrimPrefix(f.Key, yieldedPrefix), gameNest+".")
}

func (f GameField) describe(column string, value Ref[Value]) Field {
	var field Field
	switch f.Kind {
	case DiceKind:
		field = FormulaOf(column, func(s *Sheet, row int) *dice.Formula { return &value(s, row).Dice })
	case TextKind:
		field = LineOf(column, func(s *Sheet, row int) *string { return &value(s, row).Text })
	default:
		field = WholeOf(column, -valid.MaxHP, valid.MaxHP, func(s *Sheet, row int) *int { return &value(s, row).Number })
	}
	if f.Rare && f.Default == "" {
		field = field.Seldom()
	}
	field.Label, field.Nest, field.Default = f.Title(), gameNest, strings.TrimSpace(string(f.Default))
	return field
}

// GamePath returns the path of the game's field with a key, in a row of the weapons or else on the sheet.
func (s *Schema) GamePath(at Path, key string) Path {
	f, _ := s.named(at, gameNest, key)
	at.Key = cmp.Or(f.Key, key)
	return at
}

// New returns a blank sheet.
func (s *Schema) New() Sheet {
	return Sheet{Profile: Profile{Fields: slices.Clone(s.blank)}, Stats: s.NewStats()}
}

// Derived lists the values that follow from a sheet's others: the system's, then the game's.
func (s *Schema) Derived(sh Sheet) []Derived {
	if s.game.Derived == nil {
		return sh.Stats.Derived()
	}
	return append(sh.Stats.Derived(), s.game.Derived(&sh)...)
}
