package exchange

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/tidwall/gjson"

	"github.com/goccy/go-json"

	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/typed"
	"riposte/engine/valid"
)

// The kinds of a game's field.
const (
	numberKind = "number"
	diceKind   = "dice"
	textKind   = "text"
)

// newField is an item of a game's "fields".
type newField struct {
	Key   string `json:"key"`
	Label string `json:"label"`
	Kind  string `json:"kind"`
}

// TakesNewFields reports whether the GM defines the campaign's sheet, so that AsNewField can be used.
func (im *Import) TakesNewFields() bool {
	_, ok := im.roster.Ruleset().(fight.SupportsPresets)
	return ok && !im.File.HoldsGear()
}

// Unmatched lists the columns that are extra fields and would make good fields
// of the game: they have a heading, and values of one short line.
func (im *Import) Unmatched() (columns []int) {
	if !im.TakesNewFields() {
		return nil
	}
	kinds := im.File.kinds()
	for i, c := range im.File.Columns {
		if (im.Targets[i].Use == AsExtra || im.yields(i)) && c.Heading != "" && c.Sample != "" && !c.role.extra && !kinds[i].long {
			columns = append(columns, i)
		}
	}
	return columns
}

// yields reports whether a column, such as "Speed", has only the key of one of our fields that a game may take.
func (im *Import) yields(column int) bool {
	t := im.Targets[column]
	f, _ := im.sheets().Field(t.Path)
	return t.Use == AsField && t.Path.Part == "" && f.Yields && im.File.Format != JSON && squash(im.File.Columns[column].Heading) == f.Key
}

// AdoptUnmatched makes new fields of all the Unmatched columns.
func (im *Import) AdoptUnmatched() {
	for _, column := range im.Unmatched() {
		im.Targets[column] = Target{Use: AsNewField}
	}
}

// valueKinds says what a column's values are, apart from whole numbers.
type valueKinds struct{ dice, text, long bool }

func (f *File) findKinds() []valueKinds {
	kinds := make([]valueKinds, len(f.Columns))
	for _, r := range f.records {
		for _, c := range r.cells {
			kinds[c.column].add(c.text)
		}
	}
	return kinds
}

func (k *valueKinds) add(text string) {
	if valid.Text(text, valid.MaxName) != nil || strings.Contains(text, "\n") {
		k.text, k.long = true, true
	}
	if k.text {
		return
	}
	n, err := typed.Whole(withoutUnit(text))
	switch {
	case err == nil && valid.Scores(n) == nil, isNothing(text):
	case isDice(text):
		k.dice = true
	default:
		k.text = true
	}
}

// wantedFields returns the fields to add, with no keys yet, and the columns of
// each: the tables of one file may repeat a heading.
func (im *Import) wantedFields() (fields []newField, columns [][]int) {
	byName := map[string]int{}
	for i, t := range im.Targets {
		if t.Use != AsNewField {
			continue
		}
		name := shorten(im.File.Columns[i].Name())
		at, known := byName[sameName(name)]
		if !known {
			at, byName[sameName(name)] = len(fields), len(fields)
			fields, columns = append(fields, newField{Label: name, Kind: numberKind}), append(columns, nil)
		}
		columns[at] = append(columns[at], i)
		if kinds := im.File.kinds()[i]; kinds.text {
			fields[at].Kind = textKind
		} else if kinds.dice && fields[at].Kind == numberKind {
			fields[at].Kind = diceKind
		}
	}
	return fields, columns
}

// withNewFields returns the import as it is once the game has its new fields,
// and tells the preview of them. If the game refuses them, it is unchanged.
func (im *Import) withNewFields(p *Preview) *Import {
	fields, columns := im.wantedFields()
	if fields == nil {
		return im
	}
	if !im.TakesNewFields() {
		p.fault = problem.New("exchange.fixed_sheet", im.sheets().System)
		return im
	}
	grown, rs := im.Clone(im.roster), im.roster.Ruleset()
	grown.rulings.Game = rs.Game().Game.JSON()
	var notes []error
	for i, field := range fields {
		var err error
		if rs, err = grown.define(&field, rs); err != nil {
			p.fault = problem.At(err, "exchange.at_new_field", field.Label)
			return im
		}
		for _, column := range columns[i] {
			grown.Targets[column] = Target{Use: AsField, Path: lastGameField(rs.Schema())}
		}
		notes = append(notes, problem.New("exchange.note.new_"+field.Kind, field.Label, field.Key))
	}
	if grown.roster, p.fault = rosterUnder(rs, im.roster); p.fault != nil {
		return im
	}
	p.Game, p.Notes = grown.rulings.Game, append(p.Notes, notes...)
	return grown
}

func lastGameField(schema *sheet.Schema) (path sheet.Path) {
	for _, f := range schema.Fields {
		if isGameField(f) {
			path.Key = f.Key
		}
	}
	return path
}

func rosterUnder(rs fight.Ruleset, roster *campaign.Roster) (*campaign.Roster, error) {
	data, err := roster.Encode()
	if err != nil {
		return nil, err
	}
	return campaign.Decode(rs, data)
}

// define adds a field to the import's game, under the first key that the game takes.
func (im *Import) define(field *newField, rs fight.Ruleset) (bound fight.Ruleset, err error) {
	const tries = 9
	word, count := keyFrom(field.Label), len(rs.Schema().Fields)
	keys := []string{word, word + "_2"}
	for n := range tries {
		keys = append(keys, "field_"+strconv.Itoa(count-len(sharedSchema.Fields)+n+1))
	}
	for _, key := range keys {
		field.Key = key
		rulings := im.rulings
		if rulings.Game, err = gameWith(rulings.Game, *field); err != nil {
			return nil, err
		}
		if bound, err = rulings.Bind(rs); err == nil {
			im.rulings = rulings
			return bound, nil
		}
	}
	return nil, err
}

// keyFrom makes a name for formulas: "spell_dc" of "Spell DC".
func keyFrom(label string) string {
	parts := strings.FieldsFunc(strings.ToLower(typed.Narrow(label)), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return strings.Join(parts, "_")
}

func gameWith(game json.RawMessage, field newField) (json.RawMessage, error) {
	members := map[string]json.RawMessage{}
	if err := json.Unmarshal(game, &members); err != nil {
		return nil, err
	}
	var fields []json.RawMessage
	for _, old := range gjson.GetBytes(game, "fields").Array() {
		fields = append(fields, json.RawMessage(old.Raw))
	}
	added, err := json.Marshal(field)
	if err != nil {
		return nil, err
	}
	if members["fields"], err = json.Marshal(append(fields, added)); err != nil {
		return nil, err
	}
	return json.Marshal(members)
}
