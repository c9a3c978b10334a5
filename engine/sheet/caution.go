package sheet

import "strconv"

// Caution is a doubt about one field of a sheet, named as by Path.String. Its text is the catalogue
// entry "caution." + Key.
type Caution struct{ Field, Key string }

// Cautions lists the doubts about a valid sheet: its system's, and any cost that can never be paid.
func (s *Schema) Cautions(sheet Sheet) (cautions []Caution) {
	cautions = sheet.Stats.Cautions()
	var uses *Resource
	s.each(&sheet, func(path Path, f *Field, row int) {
		switch {
		case f.NamesResource:
			uses = sheet.Resource(f.get(&sheet, row))
		case f.Key == "cost" && uses != nil && uses.Max != nil:
			cost, _ := strconv.Atoi(f.get(&sheet, row)) // An empty one is 0.
			if Price(uses.Name, cost) > max(*uses.Max, uses.Value) {
				cautions = append(cautions, Caution{path.String(), "cost_above_maximum"})
			}
			uses = nil
		}
	})
	return cautions
}
