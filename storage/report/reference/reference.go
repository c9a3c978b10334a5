// Package reference words each system's rules for the Rules page, the GM's
// screen and the manual, with the game's rules kept apart from our rulings.
package reference

import (
	"slices"
	"strconv"
	"strings"

	"riposte/assets/locale"
	"riposte/engine"
	"riposte/engine/ctb"
	"riposte/engine/dcrs"
)

// Mark follows whatever is our ruling, where both stand in one line or cell.
const Mark = "†"

// Section is one topic of a system.
type Section struct {
	Title string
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

// Each system brings its own outline.
var outlines = map[engine.Ruleset]func(book) []Section{dcrs.Ruleset{}: dcrsSections, ctb.Ruleset{}: ctbSections}

// Sections words a system under some rulings.
func Sections(p *locale.Printer, rs engine.Ruleset, rulings engine.Rulings) []Section {
	outline, ok := outlines[rs]
	if !ok {
		return nil
	}
	return outline(book{p, rs, rulings})
}

// Setting words how a switch stands: "Speaking order: slowest first".
func Setting(p *locale.Printer, rs engine.Ruleset, rulings engine.Rulings, s engine.Switch) string {
	key := "ruling." + rs.Key() + "." + s.Key
	return p.T("join.label", p.T(key), p.T(key+"."+rulings.Value(s)))
}

// EditedRows lists the table's rows that the rulings add or change.
func EditedRows(rs engine.Ruleset, rulings engine.Rulings) []engine.TableRow {
	return slices.DeleteFunc(slices.Clone(rulings.Tables), func(row engine.TableRow) bool {
		return slices.ContainsFunc(rs.Tables(), func(d engine.TableRow) bool {
			return d.Group == row.Group && d.Name == row.Name && slices.Equal(d.Values, row.Values)
		})
	})
}

// RowName returns a default row's label, or the name that the GM gave.
func RowName(p *locale.Printer, rs engine.Ruleset, row engine.TableRow) string {
	return p.Value(engine.Field{Kind: engine.ChoiceField, ValueSet: rs.Key() + ".row"}, row.Name)
}

// book reads one system's texts, whose keys start with "rules." and its key.
type book struct {
	*locale.Printer
	rules   engine.Ruleset
	rulings engine.Rulings
}

func (b book) key(name string) string { return "rules." + b.rules.Key() + "." + name }

// section gathers a topic's title and its numbered texts.
func (b book) section(topic string, tables []Table, switches ...string) Section {
	s := Section{Title: b.T(b.key(topic)), Tables: tables}
	s.Game, s.Ours, s.Reminders = b.numbered(topic+".game"), b.numbered(topic+".ours"), b.numbered(topic+".brief")
	for _, sw := range b.rules.Switches() {
		if slices.Contains(switches, sw.Key) {
			s.Settings = append(s.Settings, Setting(b.Printer, b.rules, b.rulings, sw))
		}
	}
	return s
}

func (b book) numbered(name string) (texts []string) {
	for n := 1; b.Has(b.key(name + "." + strconv.Itoa(n))); n++ {
		texts = append(texts, b.T(b.key(name+"."+strconv.Itoa(n))))
	}
	return texts
}

// cells returns a table's row, which the catalogue writes with bars between cells.
func (b book) cells(name string, args ...any) []string {
	return strings.Split(b.T(b.key(name), args...), " | ")
}

// table returns a table whose titles are the text of name and whose rows are numbered under it.
func (b book) table(name string, args ...any) Table {
	t := Table{Titles: b.cells(name)}
	for n := 1; b.Has(b.key(name + "." + strconv.Itoa(n))); n++ {
		t.Rows = append(t.Rows, b.cells(name+"."+strconv.Itoa(n), args...))
	}
	return t
}

// value returns how the switch with this key stands.
func (b book) value(key string) string {
	all := b.rules.Switches()
	return b.rulings.Value(all[slices.IndexFunc(all, func(s engine.Switch) bool { return s.Key == key })])
}

// gmSection ends with the ruling that the systems share.
func (b book) gmSection() Section {
	s := b.section("gm", nil)
	s.Ours = append(s.Ours, b.T("rules.direct_damage"))
	return s
}
