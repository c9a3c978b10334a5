// Package reference words each system's rules for the Rules page, the GM's
// screen and the manual, with the game's rules kept apart from our rulings.
package reference

import (
	"slices"

	"riposte/assets/locale"
	"riposte/engine/fight"
	"riposte/engine/sheet"
)

// Mark follows whatever is our ruling, where both stand in one line or cell.
const Mark = "†"

// Section is one topic of a system.
type Section struct {
	Title string
	// Own marks one that the GM wrote.
	Own bool
	// Game is what the game's own rules say, and Ours what we have ruled.
	Game, Ours []string
	// Settings are the topic's rulings that can be switched, as they now stand.
	Settings []string
	Tables   []Table
	// Reminders are the topic in brief, for the GM's screen.
	Reminders []string
}

// Table is a table of the rules.
type Table struct {
	Titles []string
	Rows   [][]string
}

// Sections words a system under the rulings that it is bound to. The
// campaign's own come last.
func Sections(p *locale.Printer, rs fight.Ruleset, rulings fight.Rulings) []Section {
	var sections []Section
	for _, t := range outlineOf(rs) {
		sections = append(sections, book{p, rs, rulings}.section(t))
	}
	return append(sections, Game{p.Wording(rs.Game())}.sections(proseOf(p, rs))...)
}

// Setting words how a switch stands: "Speaking order: slowest first".
func Setting(p *locale.Printer, rs fight.Ruleset, rulings fight.Rulings, s fight.Switch) string {
	key := "ruling." + rs.Key() + "." + s.Key
	return p.T("join.label", p.T(key), p.T(key+"."+rulings.Value(s)))
}

// EditedRows lists the table's rows that the rulings add or change.
func EditedRows(rs fight.Ruleset, rulings fight.Rulings) []sheet.TableRow {
	return slices.DeleteFunc(slices.Clone(rulings.Tables), func(row sheet.TableRow) bool {
		return slices.ContainsFunc(rs.Tables(), func(d sheet.TableRow) bool {
			return d.Group == row.Group && d.Name == row.Name && slices.Equal(d.Values, row.Values)
		})
	})
}

// RowName returns a default row's label, or the name that the GM gave.
func RowName(p *locale.Printer, rs fight.Ruleset, row sheet.TableRow) string {
	return p.Value(sheet.Field{Kind: sheet.ChoiceField, ValueSet: rs.Key() + ".row"}, row.Name)
}
