package sheet

import (
	"maps"
	"slices"
	"strconv"
)

// Had holds, for each count, weapon and shield that play or a deal has changed, the most that there has been.
// By it an update tells what is out of date in a file from what the GM has added. It is replaced, never changed.
type Had map[string]int

// Noting returns it with one more change to a row of a part.
func (h Had) Noting(part, row string, counts ...string) Had {
	more := Had{}
	maps.Copy(more, h)
	for _, count := range counts {
		more[part+"/"+row] = max(more[part+"/"+row], int(number(count)/10))
	}
	return more
}

// Note adds what has become of a sheet's counts and arms.
func (s *Schema) Note(had Had, from, to Sheet) Had {
	for _, c := range s.Changes(from, to) {
		if c.Part == ResourcesPart && c.Field.Carried || c.Field.Key == KeptKey && s.Part(c.Part).holdsArms() {
			had = had.Noting(c.Part, c.Row, c.From, c.To)
		}
	}
	return had
}

// outdates reports whether play has changed a row, and the count that it states is one that there may have been.
func (h Had) outdates(p *Part, r row) bool {
	most, changed := h[p.Column+"/"+r.id]
	return changed && number(r.values[countKey]) <= Tenths(10*most)
}

// KeepState gives a newer sheet what play has made of the old one: its wounds, wear and conditions,
// and what it has Had. If the two make no valid sheet, it keeps only the wounds.
func (s *Schema) KeepState(newer, old Sheet, had Had) Sheet {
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
		rows = slices.DeleteFunc(rows, func(r row) bool {
			gone := had.outdates(&part, r) && !slices.ContainsFunc(before, r.isNamedAs)
			if gone && r.counted() { // Its use stays, and so must it.
				r.values[countKey] = "0"
			}
			return gone && part.holdsArms()
		})
		for _, was := range before {
			switch i := slices.IndexFunc(rows, was.isNamedAs); {
			case i >= 0 && part.Column == ResourcesPart && !had.outdates(&part, rows[i]):
			case i >= 0:
				maps.Copy(rows[i].values, part.carried(was))
			case (was.counted() || part.holdsArms()) && had.outdates(&part, was), part.Column == AbilitiesPart && kept[was.values[usesKey]]:
				rows, kept[was.id] = append(rows, was), true
			}
		}
		part.fill(form, rows)
	}
	worn, ok := s.buildMixed(form, newer, old)
	if !ok {
		return newer
	}
	s.KeepFormer(&worn, newer)
	return worn
}

func (r row) isNamedAs(o row) bool { return r.id == o.id }

func (p *Part) carried(r row) map[string]string {
	values := map[string]string{}
	for _, f := range p.Fields {
		if f.Carried || f.Key == itemKey {
			values[f.Key] = r.values[f.Key]
		}
	}
	return values
}
