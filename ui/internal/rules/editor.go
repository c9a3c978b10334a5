package rules

import (
	"maps"
	"slices"
	"sync"

	"riposte/assets/locale"
	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/typed"
	"riposte/engine/valid"
	"riposte/storage/report/reference"
)

// editor works out what a campaign's rulings become. It saves nothing.
type editor struct {
	rules   fight.Ruleset
	rulings fight.Rulings
	roster  *campaign.Roster
}

// rowID names a row of the system's table.
type rowID struct{ group, name string }

func idOf(row sheet.TableRow) rowID { return rowID{row.Group, row.Name} }

func (id rowID) is(row sheet.TableRow) bool { return idOf(row) == id }

func (e editor) rows() []sheet.TableRow { return e.rulings.Rows(e.rules) }

func (e editor) isDefault(id rowID) bool { return slices.ContainsFunc(e.rules.Tables(), id.is) }

func (e editor) isEdited(id rowID) bool {
	return slices.ContainsFunc(reference.EditedRows(e.rules, e.rulings), id.is)
}

// withRows returns the rulings with this whole table, of which they keep what differs.
func (e editor) withRows(rows []sheet.TableRow) fight.Rulings {
	e.rulings.Tables = reference.EditedRows(e.rules, fight.Rulings{Tables: rows})
	return e.rulings
}

func readCell(text string) (int, error) {
	n, err := typed.Whole(text)
	if err != nil {
		return 0, err
	}
	return n, valid.Scores(n)
}

func (e editor) withCell(id rowID, column, value int) fight.Rulings {
	rows := e.rows()
	if i := slices.IndexFunc(rows, id.is); i >= 0 {
		rows[i].Values = slices.Clone(rows[i].Values)
		rows[i].Values[column] = value
	}
	return e.withRows(rows)
}

// withNewRow adds a row of zeros. Its name must not read as another row's in
// any language, or an imported table could not tell them apart.
func (e editor) withNewRow(group, name string) (fight.Rulings, error) {
	name = typed.OneLine(name)
	if name == "" {
		return e.rulings, problem.New("rules.name_needed")
	}
	if err := valid.Text(name, valid.MaxName); err != nil {
		return e.rulings, err
	}
	added := sheet.TableRow{Group: group, Name: name}
	for _, row := range e.rows() {
		names := []string{row.Name}
		if row.Group == group {
			added.Values = make([]int, len(row.Values))
			for _, language := range locale.Languages() {
				names = append(names, reference.RowName(locale.New(language), e.rules, row))
			}
		} else if !e.isDefault(idOf(row)) {
			continue
		}
		if slices.ContainsFunc(names, func(other string) bool { return typed.Fold(other) == typed.Fold(name) }) {
			return e.rulings, problem.New("name_taken", name)
		}
	}
	rulings := e.withRows(append(e.rows(), added))
	return rulings, rulings.Check(e.rules)
}

// without removes a row that was added, or gives a default one its values back.
func (e editor) without(id rowID) fight.Rulings {
	return e.withRows(slices.DeleteFunc(e.rows(), id.is))
}

// takeBack undoes the change from before to after, in each switch and cell that
// has not been changed again since.
func (e editor) takeBack(before, after fight.Rulings) fight.Rulings {
	for _, s := range e.rules.Switches() {
		if e.rulings.Value(s) == after.Value(s) {
			e.rulings = e.rulings.With(s, before.Value(s))
		}
	}
	redefined := e.rulings.Redefined(after)
	if !slices.Contains(redefined, fight.MechanicsKey) {
		e.rulings.Mechanics = before.Mechanics
	}
	if !slices.Contains(redefined, fight.GameKey) {
		e.rulings.Game = before.Game
	}
	rows, changed := e.rows(), after.Rows(e.rules)
	for _, old := range before.Rows(e.rules) {
		now, then := slices.IndexFunc(rows, idOf(old).is), slices.IndexFunc(changed, idOf(old).is)
		switch {
		case now < 0 && then < 0:
			rows = append(rows, old)
		case now >= 0 && then >= 0:
			rows[now].Values = slices.Clone(rows[now].Values)
			for i, value := range changed[then].Values {
				if rows[now].Values[i] == value {
					rows[now].Values[i] = old.Values[i]
				}
			}
		}
	}
	added := func(row sheet.TableRow) bool {
		same := func(then sheet.TableRow) bool { return idOf(row).is(then) && slices.Equal(row.Values, then.Values) }
		return slices.ContainsFunc(changed, same) && !slices.ContainsFunc(before.Rows(e.rules), idOf(row).is)
	}
	return e.withRows(slices.DeleteFunc(rows, added))
}

// defaults returns the default rulings, but for the added rows that sheets use. A game has no default.
func (e editor) defaults() fight.Rulings {
	users := sync.OnceValue(e.users) // It reads every sheet, and only added rows need it.
	rulings := e.rulings
	rulings.Switched, rulings.Mechanics = nil, nil
	rulings.Tables = slices.DeleteFunc(slices.Clone(e.rulings.Tables), func(row sheet.TableRow) bool {
		return e.isDefault(idOf(row)) || users()[idOf(row)] == ""
	})
	return rulings
}

// hasDefaultsToRestore reports whether defaults would change anything. It reads the sheets only if it must.
func (e editor) hasDefaultsToRestore() bool {
	isDefault := func(row sheet.TableRow) bool { return e.isDefault(idOf(row)) }
	return slices.ContainsFunc(e.rules.Switches(), e.rulings.Changed) || len(e.rulings.Mechanics) > 0 || slices.ContainsFunc(e.rulings.Tables, isDefault) || !e.same(e.defaults())
}

// users names one character for each row in use. The bin counts, since what is
// in it can come back.
func (e editor) users() map[rowID]string {
	users := map[rowID]string{}
	for _, c := range append(e.roster.Search(campaign.Query{Kind: campaign.Bin}), e.roster.Characters()...) {
		e.noteRows(users, c.Sheet)
	}
	return users
}

func (e editor) noteRows(users map[rowID]string, sheet sheet.Sheet) {
	for _, row := range e.rules.Schema().RowsUsed(sheet) {
		users[idOf(row)] = sheet.Name
	}
}

// forFight returns the rulings, with any row of a fight's own that its combatants still need.
func (e editor) forFight(s *fight.State) fight.Rulings {
	users, rows := map[rowID]string{}, e.rows()
	for i := range s.Combatants {
		e.noteRows(users, s.Combatants[i].Sheet)
	}
	for _, row := range s.Rulings.Tables {
		if users[idOf(row)] != "" && !slices.ContainsFunc(rows, idOf(row).is) {
			rows = append(rows, row)
		}
	}
	return e.withRows(rows)
}

// allows fails if other rulings lack a row that a sheet uses.
func (e editor) allows(other fight.Rulings) error {
	kept := other.Rows(e.rules)
	gone := slices.DeleteFunc(e.rows(), func(row sheet.TableRow) bool { return slices.ContainsFunc(kept, idOf(row).is) })
	if len(gone) == 0 {
		return nil
	}
	users := e.users()
	for _, row := range gone {
		if user := users[idOf(row)]; user != "" {
			return problem.New("rules.row_in_use", row.Name, user)
		}
	}
	return nil
}

// same reports whether other rulings play as these do.
func (e editor) same(other fight.Rulings) bool {
	values := func(r fight.Rulings) map[rowID][]int {
		rows := map[rowID][]int{}
		for _, row := range r.Rows(e.rules) {
			rows[idOf(row)] = row.Values
		}
		return rows
	}
	differs := func(s fight.Switch) bool { return e.rulings.Value(s) != other.Value(s) }
	return len(e.rulings.Redefined(other)) == 0 && !slices.ContainsFunc(e.rules.Switches(), differs) &&
		maps.EqualFunc(values(e.rulings), values(other), slices.Equal)
}
