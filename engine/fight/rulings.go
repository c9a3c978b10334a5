package fight

import (
	"maps"
	"slices"
	"strings"

	"github.com/goccy/go-json"

	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/valid"
)

const maxTableRows = 200

// Switch is a ruling that the GM can change. Its first value is the default.
type Switch struct {
	Key    string
	Values []string
}

// Rulings holds how a table plays a system; what is left out takes its
// default. It is never changed once made, so copies may share it.
type Rulings struct {
	Switched map[string]string `json:"rulings,omitempty"`
	// Tables replaces the default rows of the same group and name, or adds to them.
	Tables []sheet.TableRow `json:"tables,omitempty"`
	// Mechanics and Game are the GM's definitions: how the table rolls, and a
	// whole game. Only the ruleset reads them; see Bind.
	Mechanics json.RawMessage `json:"mechanics,omitempty"`
	Game      json.RawMessage `json:"game,omitempty"`
}

// Value returns the setting of a switch.
func (r Rulings) Value(s Switch) string {
	if v, ok := r.Switched[s.Key]; ok {
		return v
	}
	return s.Values[0]
}

// Changed reports whether a switch is off its default.
func (r Rulings) Changed(s Switch) bool { return r.Value(s) != s.Values[0] }

// With returns the rulings with one switch set.
func (r Rulings) With(s Switch, value string) Rulings {
	switched := map[string]string{}
	maps.Copy(switched, r.Switched)
	switched[s.Key] = value
	r.Switched = switched
	return r
}

// Stated returns the rulings with every switch spelled out. They are stored
// so, and a change of default never changes a game in progress.
func (r Rulings) Stated(rs Ruleset) Rulings {
	for _, s := range rs.Switches() {
		r = r.With(s, r.Value(s))
	}
	return r
}

// Rows returns the system's table under these rulings.
func (r Rulings) Rows(rs Ruleset) []sheet.TableRow {
	rows := slices.Clone(rs.Tables())
	for _, row := range r.Tables {
		if i := slices.IndexFunc(rows, row.SameRow); i >= 0 {
			rows[i] = row
		} else {
			rows = append(rows, row)
		}
	}
	return rows
}

// Check fails on a definition, ruling, value or table row that the system does not have.
func (r Rulings) Check(rs Ruleset) error {
	_, err := r.bindAndCheck(rs)
	return err
}

func (r Rulings) checkSettings(rs Ruleset) error {
	switches := rs.Switches()
	for _, key := range slices.Sorted(maps.Keys(r.Switched)) {
		i := slices.IndexFunc(switches, func(s Switch) bool { return s.Key == key })
		if i < 0 {
			return problem.New("unknown_ruling", key)
		}
		if err := valid.OneOf(r.Switched[key], switches[i].Values); err != nil {
			return problem.At(err, "at_ruling", key)
		}
	}
	if len(r.Tables) > maxTableRows {
		return problem.New("too_many_rows", maxTableRows)
	}
	for i, row := range r.Tables {
		if err := checkRow(row, rs.Tables(), r.Tables[:i]); err != nil {
			return problem.At(err, "at_table_row", row.Name)
		}
	}
	return nil
}

func checkRow(t sheet.TableRow, defaults, earlier []sheet.TableRow) error {
	i := slices.IndexFunc(defaults, func(d sheet.TableRow) bool { return d.Group == t.Group })
	switch {
	case i < 0:
		return problem.New("unknown_table_group", t.Group)
	case strings.TrimSpace(t.Name) == "":
		return problem.New("required")
	case slices.ContainsFunc(earlier, t.SameRow):
		return problem.New("name_taken", t.Name)
	case len(t.Values) != len(defaults[i].Values):
		return problem.New("row_length", len(defaults[i].Values))
	}
	return valid.Scores(t.Values...)
}
