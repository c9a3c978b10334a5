package reference

import (
	"slices"
	"strconv"
	"strings"

	"riposte/assets/locale"
	"riposte/engine/fight"
	"riposte/engine/sheet"
)

// book reads one system's texts, whose keys start with "rules." and its key.
type book struct {
	*locale.Printer
	rules   fight.Ruleset
	rulings fight.Rulings
}

// key falls back on the texts that all systems share, which start with "rules.shared".
func (b book) key(name string) string {
	own, shared := "rules."+b.rules.Key()+"."+name, "rules.shared."+name
	if !b.Has(own) && b.Has(shared) {
		return shared
	}
	return own
}

func (b book) section(t topic) Section {
	s := Section{
		Title:     b.T(b.key(t.Name)),
		Game:      b.numbered(t.Name + ".game"),
		Ours:      b.numbered(t.Name + ".ours"),
		Reminders: b.numbered(t.Name + ".brief"),
	}
	for _, key := range t.Shared {
		s.Ours = append(s.Ours, b.T(key))
	}
	for _, source := range t.Tables {
		s.Tables = append(s.Tables, b.tables(source)...)
	}
	for _, sw := range b.rules.Switches() {
		asWritten := slices.Contains(t.Written, sw.Key) && !b.rulings.Changed(sw)
		if slices.Contains(t.Switches, sw.Key) && !asWritten {
			b.addSetting(&s, sw, t.SetAside[sw.Key])
		}
	}
	return s
}

// addSetting says how a switch stands, or puts the mechanic that replaces it in place of some texts.
func (b book) addSetting(s *Section, sw fight.Switch, setAside []string) {
	m, form, replaced := Replacing(b.rules, b.rulings, sw.Key)
	if !replaced {
		s.Settings = append(s.Settings, Setting(b.Printer, b.rules, b.rulings, sw))
		return
	}
	gone := func(text string) bool {
		return slices.ContainsFunc(setAside, func(name string) bool { return b.T(b.key(name)) == text })
	}
	lines := mechanic(b.Printer, m, form)
	s.Ours = slices.Concat(lines, []string{Worked(b.Printer, m, form)}, slices.DeleteFunc(s.Ours, gone))
	s.Reminders = append(slices.DeleteFunc(s.Reminders, gone), Mark+" "+strings.Join(lines, b.T("join.sentence")))
}

func (b book) numbered(name string, args ...any) (texts []string) {
	for n := 1; b.Has(b.key(name + "." + strconv.Itoa(n))); n++ {
		texts = append(texts, b.T(b.key(name+"."+strconv.Itoa(n)), args...))
	}
	return texts
}

// cells splits a table's row, which the catalogue writes with bars between cells.
func cells(row string) []string { return strings.Split(row, " | ") }

func (b book) tables(source tableSource) []Table {
	if source.Editable {
		return b.rowTables()
	}
	t := Table{Titles: cells(b.T(b.key(source.Name)))}
	if source.Computed {
		t.Rows = b.rules.(fight.SupportsRuleTables).RuleTable(source.Name, b.rulings, b.T)
	}
	for _, row := range b.numbered(source.Name, b.value(source.Switch)) {
		t.Rows = append(t.Rows, cells(row))
	}
	if len(t.Rows) == 0 {
		return nil
	}
	return []Table{t}
}

// value returns how the switch with this key stands, or "" if there
// is none. For one that a table's own mechanic replaces, it is that formula.
func (b book) value(key string) string {
	if m, form, replaced := Replacing(b.rules, b.rulings, key); replaced {
		return form[m.Key]
	}
	for _, s := range b.rules.Switches() {
		if s.Key == key {
			return b.rulings.Value(s)
		}
	}
	return ""
}

// rowTables returns a table for each group of rows. Those that are not the game's are marked.
func (b book) rowTables() (tables []Table) {
	var groups []string
	edited := EditedRows(b.rules, b.rulings)
	for _, row := range b.rulings.Rows(b.rules) {
		if !slices.Contains(groups, row.Group) {
			t := Table{Titles: []string{b.T(b.key("rows." + row.Group))}}
			for i := range row.Values {
				t.Titles = append(t.Titles, b.T(b.key("column"), i+1))
			}
			groups, tables = append(groups, row.Group), append(tables, t)
		}
		cells := []string{RowName(b.Printer, b.rules, row)}
		if slices.ContainsFunc(edited, func(e sheet.TableRow) bool { return e.Group == row.Group && e.Name == row.Name }) {
			cells[0] += Mark
		}
		for _, n := range row.Values {
			cells = append(cells, strconv.Itoa(n))
		}
		t := &tables[slices.Index(groups, row.Group)]
		t.Rows = append(t.Rows, cells)
	}
	return tables
}
