package sheet

import (
	"regexp"
	"strconv"

	"riposte/engine/dice"
	"riposte/engine/ground"
	"riposte/engine/valid"
)

// Schema describes a system's sheet once. Forms, validation, import columns
// and printing all follow from it.
type Schema struct {
	// System is the ruleset's key.
	System string
	// Fields and Parts include those that all systems share.
	Fields   []Field
	Parts    []Part
	NewStats func() Stats
	// finish fills the defaults that depend on several fields, and checks the
	// rules between fields.
	finish func(*Sheet) []FieldError
	game   Game
	blank  Values
}

// Part is a set of fields that a sheet holds several times, as weapons, or
// perhaps not at all, as a shield.
type Part struct {
	// Key is its name in JSON, and Column the start of its columns' names.
	Key, Column string
	// Most is the number of rows allowed. A part of 1 is a JSON object.
	Most   int
	Fields []Field
	// Len counts a sheet's rows, and Add appends an empty one.
	Len func(*Sheet) int
	Add func(*Sheet)
	// Arms is set for the weapons, and blank then holds the defaults of the game's fields.
	Arms  Ref[Arms]
	blank Values
}

// ExtrasPart is the Column of the free fields that every sheet may have.
const ExtrasPart = "extra"

// AliasKey is the key of the field for Profile.Alias.
const AliasKey = "alias"

// NewSchema puts a system's own fields and parts among the shared ones.
func NewSchema(system string, newStats func() Stats, fields []Field, parts []Part, finish func(*Sheet) []FieldError) *Schema {
	s := &Schema{System: system, NewStats: newStats, finish: finish}
	s.Fields = append(s.Fields,
		NameOf("name", func(s *Sheet, _ int) *string { return &s.Name }).In("identity").Needed(),
		ChoiceOf("side", "side", []Side{PC, NPC}, func(s *Sheet, _ int) *Side { return &s.Side }).In("identity").Or(string(NPC)),
		WholeOf("hp", -valid.MaxHP, valid.MaxHP, func(s *Sheet, _ int) *int { return &s.HP }).In("life").Needed().Lasting(),
		WholeOf("max_hp", -valid.MaxHP, valid.MaxHP, func(s *Sheet, _ int) *int { return &s.MaxHP }).In("life").OrAs("hp"),
		amountOf("hp_dice", func(s *Sheet, _ int) **dice.Formula { return &s.HPDice }).In("life"),
	)
	s.Fields = append(s.Fields, fields...)
	s.Fields = append(s.Fields,
		ChoiceOf("roller", "roller", []string{AppDice, TableDice}, func(s *Sheet, _ int) *string { return &s.Roller }).In("table"),
		FlagOf("hidden", func(s *Sheet, _ int) *bool { return &s.Hidden }).In("table"),
		NameOf(AliasKey, func(s *Sheet, _ int) *string { return &s.Alias }).In("table"),
		NameOf("group", func(s *Sheet, _ int) *string { return &s.Group }).In("table").Seldom(),
		lengthOf("speed", func(s *Sheet, _ int) **ground.Length { return &s.Speed }).In("table"),
		NameOf("place", func(s *Sheet, _ int) *string { return &s.Place }).In("table").Seldom().yielding(),
		NameOf("creature_kind", func(s *Sheet, _ int) *string { return &s.CreatureKind }).In("notes").Seldom().yielding(),
		NameOf("challenge", func(s *Sheet, _ int) *string { return &s.Challenge }).In("notes").Seldom().yielding(),
		tagsOf("tags", func(s *Sheet, _ int) *[]string { return &s.Tags }).In("notes"),
		longTextOf("notes", func(s *Sheet, _ int) *string { return &s.Notes }).In("notes"),
	)
	s.Parts = append(s.Parts, parts...)
	s.Parts = append(s.Parts, resourcesPart(), abilitiesPart(), conditionsPart(), resistsPart(), triggersPart(), entriesPart(), Part{
		Key: "extras", Column: ExtrasPart, Most: 1000,
		Fields: []Field{
			NameOf("name", func(s *Sheet, row int) *string { return &s.Extras[row].Name }).Needed(),
			longTextOf("value", func(s *Sheet, row int) *string { return &s.Extras[row].Value }),
		},
		Len: func(s *Sheet) int { return len(s.Extras) },
		Add: func(s *Sheet) { s.Extras = append(s.Extras, Extra{}) },
	})
	return s
}

// Path names one value of a sheet. Part is a Part's Column, or empty. Row
// counts from 1 in a part of several rows, and is otherwise 0.
type Path struct {
	Part string
	Row  int
	Key  string
}

// Path returns the path of a field in the row with this index.
func (p *Part) Path(index int, key string) Path {
	if p.Most == 1 {
		return Path{Part: p.Column, Key: key}
	}
	return Path{Part: p.Column, Row: index + 1, Key: key}
}

// String is the column's name: "hp", "weapon2_damage", "shield_bn".
func (p Path) String() string {
	switch {
	case p.Part == "":
		return p.Key
	case p.Row == 0:
		return p.Part + "_" + p.Key
	}
	return p.Part + strconv.Itoa(p.Row) + "_" + p.Key
}

var partColumn = regexp.MustCompile(`^([a-z]+)(\d{0,4})_(.+)$`)

// ParsePath is the reverse of Path.String, for the paths that the schema has.
func (s *Schema) ParsePath(column string) (Path, bool) {
	path := Path{Key: column}
	if _, ok := s.Field(path); ok {
		return path, true
	}
	if m := partColumn.FindStringSubmatch(column); m != nil {
		path = Path{Part: m[1], Key: m[3]}
		path.Row, _ = strconv.Atoi(m[2]) // No number leaves row 0.
	}
	_, ok := s.Field(path)
	return path, ok
}

// Part returns the part with this Column, or nil.
func (s *Schema) Part(column string) *Part {
	for i := range s.Parts {
		if s.Parts[i].Column == column {
			return &s.Parts[i]
		}
	}
	return nil
}

// Field returns the description of the value at a path.
func (s *Schema) Field(path Path) (Field, bool) {
	for _, f := range s.rowFields(path) {
		if f.Key == path.Key {
			return f, true
		}
	}
	return Field{}, false
}

// named returns the field of a row that JSON has under a key, in a nest or in none.
func (s *Schema) named(at Path, nest, key string) (Field, bool) {
	for _, f := range s.rowFields(at) {
		if f.Nest == nest && f.Name() == key {
			return f, true
		}
	}
	return Field{}, false
}

// Translate returns the path that a value has under another game, which may have taken or freed its column.
func (s *Schema) Translate(path Path, other *Schema) (Path, bool) {
	f, _ := s.Field(path)
	same, found := other.named(path, f.Nest, f.Name())
	path.Key = same.Key
	return path, found
}

// PathOf returns the path of one of our own fields, by its key in JSON, in the row of a part with this index.
func (s *Schema) PathOf(part string, index int, key string) Path {
	at := s.Part(part).Path(index, "")
	f, _ := s.named(at, "", key)
	at.Key = f.Key
	return at
}

// rowFields lists the fields of a path's row, or the sheet's own.
func (s *Schema) rowFields(path Path) []Field {
	if path.Part == "" {
		return s.Fields
	}
	for i := range s.Parts {
		if p := &s.Parts[i]; p.Column == path.Part && path.Row <= p.Most && (p.Most == 1) == (path.Row == 0) {
			return p.Fields
		}
	}
	return nil
}

// Paths lists the values that a sheet has, in the schema's order.
func (s *Schema) Paths(sheet Sheet) []Path {
	var paths []Path
	s.each(&sheet, func(path Path, _ *Field, _ int) { paths = append(paths, path) })
	return paths
}

func (s *Schema) each(sheet *Sheet, visit func(path Path, f *Field, row int)) {
	for i := range s.Fields {
		visit(Path{Key: s.Fields[i].Key}, &s.Fields[i], 0)
	}
	for _, part := range s.Parts {
		for row := range part.Len(sheet) {
			for i := range part.Fields {
				visit(part.Path(row, part.Fields[i].Key), &part.Fields[i], row)
			}
		}
	}
}

// TableRow is one row of a system's editable table.
type TableRow struct {
	// Group says what the row is for, such as "weapon" or "shield".
	Group  string `json:"group"`
	Name   string `json:"name"`
	Values []int  `json:"values"`
}

// SameRow reports whether another has its group and name.
func (t TableRow) SameRow(o TableRow) bool { return t.Group == o.Group && t.Name == o.Name }
