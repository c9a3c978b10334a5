package fight

import (
	"slices"
	"strconv"
	"strings"

	"riposte/engine/sheet"

	"github.com/goccy/go-json"
)

// Arrivals returns each combatant's sheet as it entered the fight, by index.
func (s Snapshot) Arrivals() ([]sheet.Sheet, error) {
	var sheets []sheet.Sheet
	doc := document{}
	for _, e := range s.Log {
		for _, c := range e.Changes {
			doc.put(c.At, c.To)
		}
		for len(sheets) < len(s.State.Combatants) {
			name := strconv.Itoa(len(sheets)) + ".sheet"
			if doc[name] == nil {
				break
			}
			sheet, err := sheet.Unmarshal(s.State.Ruleset.Schema(), doc.text(name))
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

// Names lists the names that each combatant has had, by index.
func (s Snapshot) Names() map[int][]string {
	names := map[int][]string{}
	for i := range s.Log {
		for _, c := range s.Log[i].Changes {
			index, named := strings.CutSuffix(c.At, ".sheet/name")
			if name := ""; named && json.Unmarshal(c.To, &name) == nil {
				who, _ := strconv.Atoi(index) // A sheet's section starts with its index.
				names[who] = append(names[who], name)
			}
		}
	}
	return names
}

// Versions returns a combatant's sheet as it entered the fight, and as each edit left it.
func (s Snapshot) Versions(who int) ([]sheet.Sheet, error) {
	var sheets []sheet.Sheet
	doc, name := document{}, strconv.Itoa(who)+".sheet"
	edits := func(e Event) bool { return e.Is(EditedEvent) && e.Actor == who }
	for _, e := range s.Log {
		for _, c := range e.Changes {
			if strings.HasPrefix(c.At, name) {
				doc.put(c.At, c.To)
			}
		}
		if doc[name] == nil || len(sheets) > 0 && !slices.ContainsFunc(e.Events, edits) {
			continue
		}
		sheet, err := sheet.Unmarshal(s.State.Ruleset.Schema(), doc.text(name))
		if err != nil {
			return nil, err
		}
		sheets = append(sheets, sheet)
	}
	return sheets, nil
}
