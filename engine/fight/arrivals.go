package fight

import (
	"strconv"
	"strings"

	"riposte/engine/sheet"

	"github.com/goccy/go-json"
)

// Arrivals returns each combatant's sheet as it entered the fight, by index.
func (s Snapshot) Arrivals() ([]sheet.Sheet, error) { return s.ArrivalsUnder(s.State.Ruleset.Schema()) }

// ArrivalsUnder fits them to a schema, which may be that of another game.
func (s Snapshot) ArrivalsUnder(schema *sheet.Schema) ([]sheet.Sheet, error) {
	var sheets []sheet.Sheet
	doc := document{}
	for i := 0; i < len(s.Log) && len(sheets) < len(s.State.Combatants); i++ {
		doc.advance(&s.Log[i])
		for len(sheets) < len(s.State.Combatants) {
			name := strconv.Itoa(len(sheets)) + ".sheet"
			if doc[name] == nil {
				break
			}
			sheet, err := sheet.Unmarshal(schema, doc.text(name))
			if err != nil {
				return nil, err
			}
			sheets = append(sheets, sheet)
		}
	}
	return sheets, nil
}

// NamesUsed lists every name that a combatant has, or had before a renaming.
func (f *Fight) NamesUsed() []string {
	var names []string
	for i := range f.log {
		for _, c := range f.log[i].Changes {
			if name := ""; strings.HasSuffix(c.At, ".sheet/name") && json.Unmarshal(c.To, &name) == nil {
				names = append(names, name)
			}
		}
	}
	return names
}
