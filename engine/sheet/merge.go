package sheet

import (
	"cmp"
	"maps"
	"reflect"
	"slices"
)

// Equal reports whether a sheet of the same system holds the same.
func (s *Sheet) Equal(o *Sheet) bool { return s.Profile.Equal(&o.Profile) && s.Stats.Equal(o.Stats) }

// Refit returns an independent copy of a sheet that may have been read under another game.
func (s *Schema) Refit(sheet Sheet) (Sheet, error) {
	data, err := sheet.MarshalJSON()
	if err != nil {
		return sheet, err
	}
	return Unmarshal(s, data)
}

// Merge joins two sheets that each grew from base. Their changes to HP, counts and the like add up. Where both
// changed any other value, or the two make no valid sheet, ours stands.
func (s *Schema) Merge(base, ours, theirs Sheet) (Sheet, *Merger) {
	form, m := Form{}, &Merger{}
	switch {
	case base.Equal(&theirs):
		return ours.Clone(s), m
	case base.Equal(&ours):
		return theirs.Clone(s), m
	}
	for _, part := range s.layout() {
		part.fill(form, m.rows(&part, part.rows(&base), part.rows(&ours), part.rows(&theirs)))
	}
	merged, ok := s.buildMixed(form, ours, theirs)
	if !ok {
		hp := merged.HP
		merged = ours.Clone(s)
		merged.HP, m.Clashed = hp, true
		return merged, m
	}
	if reflect.DeepEqual(base.Former, ours.Former) {
		ours.Former = theirs.Former
	}
	s.KeepFormer(&merged, ours)
	merged.Portrait = Either(m, base.Portrait, ours.Portrait, theirs.Portrait)
	merged.Origin, merged.CopyOf = Either(m, base.Origin, ours.Origin, theirs.Origin), ours.CopyOf
	return merged, m
}

// Merger notes whether any of their changes had to give way.
type Merger struct {
	Clashed bool
	// Short names a thing of which the two together have taken more than there was.
	Short string
	// left names the things that one side gave up, and of which the other leaves some.
	left []string
}

// Either returns whichever value was changed, and ours if both were.
func Either[T comparable](m *Merger, base, ours, theirs T) T {
	if ours == base {
		return theirs
	}
	if theirs != base && theirs != ours {
		m.Clashed = true
	}
	return ours
}

// rows keeps our order, and puts those that only they have last.
func (m *Merger) rows(p *Part, base, ours, theirs []row) (merged []row) {
	inOurs, inTheirs := p.pair(base, ours), p.pair(base, theirs)
	at := func(rows []row, i int) row {
		if i < 0 {
			return row{}
		}
		return rows[i]
	}
	add := func(base, ours, theirs row) {
		if r := m.row(p, base, ours, theirs); r.values != nil {
			merged = append(merged, r)
		}
	}
	met := make([]bool, len(theirs))
	for o, our := range ours {
		b, t := slices.Index(inOurs, o), -1
		if b >= 0 {
			t = inTheirs[b]
		} else if same := slices.IndexFunc(theirs, func(r row) bool { return r.id == our.id || p.Most == 1 }); !slices.Contains(inTheirs, same) {
			t = same // Both gained it.
		}
		if add(at(base, b), our, at(theirs, t)); t >= 0 {
			met[t] = true
		}
	}
	for t, their := range theirs {
		if !met[t] {
			add(at(base, slices.Index(inTheirs, t)), row{}, their)
		}
	}
	for b := range base {
		if inOurs[b] < 0 && inTheirs[b] < 0 && (p.holdsArms() || base[b].counted() && number(base[b].values[countKey]) > 0) {
			m.lacks(base[b])
		}
	}
	return merged
}

func (m *Merger) lacks(r row) { m.Clashed, m.Short = true, cmp.Or(r.id, "?") }

// row merges one row, which has no values where it is absent.
func (m *Merger) row(p *Part, base, ours, theirs row) row {
	present := ours
	if ours.values == nil {
		present = theirs
	}
	switch {
	case (ours.values == nil || theirs.values == nil) && slices.Contains(m.left, present.values[usesKey]):
		return present
	case maps.Equal(base.values, theirs.values):
		return ours
	case maps.Equal(base.values, ours.values):
		return theirs
	case ours.values != nil && theirs.values != nil:
		return m.values(p, base, ours, theirs)
	case p.holdsArms() && p.settingsApart(base, present) == 0: // It has changed hands, however it is worn.
		return row{}
	case !present.counted():
		m.Clashed = true
		return ours
	}
	left := number(present.values[countKey]) - number(base.values[countKey])
	if left < 0 {
		m.lacks(present)
	}
	if left <= 0 {
		return row{}
	}
	present.values[countKey], m.left = left.String(), append(m.left, present.id)
	return present
}

func (m *Merger) values(p *Part, base, ours, theirs row) row {
	merged := row{values: map[string]string{}}
	var sums []*Field
	for i := range p.Fields {
		f := &p.Fields[i]
		was, our, their := base.values[f.Key], ours.values[f.Key], theirs.values[f.Key]
		if our != was && their != was && f.addsUp() && (base.values != nil || ours.counted()) {
			sums = append(sums, f)
		} else {
			merged.values[f.Key] = Either(m, was, our, their)
		}
	}
	for _, f := range sums {
		our, their := number(ours.values[f.Key]), number(theirs.values[f.Key])
		sum := our + their - number(base.values[f.Key])
		if most := cmp.Or(merged.values["max_"+f.Key], merged.values["max"]); most != "" && !ours.counted() {
			sum = min(sum, max(number(most), our, their))
		}
		if sum < 0 && ours.counted() {
			m.lacks(ours)
		}
		if f.least < f.most {
			m.Clashed = m.Clashed || sum < Tenths(10*f.least)
			sum = min(max(sum, Tenths(10*f.least)), Tenths(10*f.most))
		}
		merged.values[f.Key] = sum.String()
	}
	return merged
}

// addsUp reports whether it is a number that play changes.
func (f *Field) addsUp() bool {
	return (f.Carried || f.Nest != "") && (f.Kind == WholeField || f.Kind == DecimalField)
}

func number(text string) Tenths {
	n, _ := ParseTenths(text) // A field that is empty counts as 0.
	return n
}
