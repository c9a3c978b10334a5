package campaign

import (
	"maps"

	"riposte/engine/sheet"
)

// Merge joins two sheets that were each edited from base. Where both changed a
// value, or the two sets of changes make no valid sheet, ours stands and whole is false.
func (r *Roster) Merge(base, ours, theirs sheet.Sheet) (merged sheet.Sheet, whole bool) {
	schema := r.rules.Schema()
	was, our, their := schema.Form(base), schema.Form(ours), schema.Form(theirs)
	form := sheet.Form{}
	m := &merger{}
	parts := []string{""}
	for _, part := range schema.Parts {
		parts = append(parts, part.Column)
	}
	for _, part := range parts {
		maps.Copy(form, m.part(partOf(was, part), partOf(our, part), partOf(their, part)))
	}
	// The sheet keeps its choices even if the campaign's tables have lost them.
	merged, errs := schema.Build(form, append(schema.RowsUsed(ours), schema.RowsUsed(theirs)...))
	if len(errs) > 0 {
		return ours, false
	}
	schema.KeepFormer(&merged, ours)
	merged.Portrait = either(m, base.Portrait, ours.Portrait, theirs.Portrait)
	return merged, !m.clashed
}

// merger notes whether any of their changes had to give way.
type merger struct{ clashed bool }

// either returns whichever value was changed, and ours if both were.
func either[T comparable](m *merger, base, ours, theirs T) T {
	if ours == base {
		return theirs
	}
	if theirs != base && theirs != ours {
		m.clashed = true
	}
	return ours
}

// part merges value by value while the rows line up, and otherwise takes one side's rows.
func (m *merger) part(base, ours, theirs sheet.Form) sheet.Form {
	switch {
	case maps.Equal(base, ours):
		return theirs
	case maps.Equal(base, theirs), maps.Equal(ours, theirs):
		return ours
	case !sameRows(base, ours) || !sameRows(base, theirs):
		m.clashed = true
		return ours
	}
	merged := sheet.Form{}
	for path := range base {
		merged[path] = either(m, base[path], ours[path], theirs[path])
	}
	return merged
}

func partOf(form sheet.Form, part string) sheet.Form {
	values := maps.Clone(form)
	maps.DeleteFunc(values, func(path sheet.Path, _ string) bool { return path.Part != part })
	return values
}

func sameRows(a, b sheet.Form) bool {
	for path, text := range a {
		if path.Row > 0 && path.Key == "name" && b[path] != text {
			return false
		}
	}
	return len(a) == len(b)
}
