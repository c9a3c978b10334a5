package sheet

import (
	"maps"
	"slices"
	"strconv"
)

// KeepState gives a newer sheet what play has made of the old one: its wounds, counts, things,
// wear and conditions. If the two make no valid sheet, it keeps only the wounds.
func (s *Schema) KeepState(newer, old Sheet) Sheet {
	newer.HP = newer.MaxHP - (old.MaxHP - old.HP)
	form, kept := Form{}, map[string]bool{}
	for _, part := range s.layout() {
		rows, before := part.rows(&newer), part.rows(&old)
		switch part.Column {
		case "":
			before[0].values["hp"] = strconv.Itoa(newer.HP)
		case ConditionsPart:
			rows = before
		}
		for _, r := range rows {
			if r.counted() && old.Resource(r.id) == nil && r.values["max"] == "" {
				r.values[countKey] = "0" // It may have been given away since.
			}
		}
		for _, was := range before {
			switch i := slices.IndexFunc(rows, func(r row) bool { return r.id == was.id }); {
			case i >= 0:
				maps.Copy(rows[i].values, part.carried(was))
			case was.counted() || part.Column == AbilitiesPart && kept[was.values[usesKey]]:
				rows, kept[was.id] = append(rows, was), true
			}
		}
		part.fill(form, rows)
	}
	worn, ok := s.rebuild(form, newer, old)
	if !ok {
		return newer
	}
	s.KeepFormer(&worn, newer)
	return worn
}

func (p *Part) carried(r row) map[string]string {
	values := map[string]string{}
	for _, f := range p.Fields {
		if f.Carried {
			values[f.Key] = r.values[f.Key]
		}
	}
	return values
}
