package exchange

import "riposte/engine/sheet"

// dropPoorGuesses makes an extra field of a column that was known only by a
// synonym, if another has the field's own label or if its values do not fit:
// "Type" is the side when it holds PC and NPC, and not when it holds "undead".
func (im *Import) dropPoorGuesses() {
	type slot struct {
		section int
		path    sheet.Path
	}
	sure, fit := map[slot]bool{}, im.fitOfGuesses()
	for _, loose := range []bool{false, true} {
		for i, t := range im.Targets {
			if t.Use != AsField || t.loose != loose {
				continue
			}
			at := slot{im.File.Columns[i].section, t.Path}
			// Labelled characters may each use another word, so they are judged one by one.
			if loose && (fit[i] < 0 || sure[at] && im.File.labelled == nil) {
				im.Targets[i] = Target{}
			} else if field, _ := im.sheets().Field(t.Path); !loose || holdsText(field) {
				sure[at] = true
			}
		}
	}
}

// fitOfGuesses counts, for each such column, the first values that fit less those that do not.
func (im *Import) fitOfGuesses() []int {
	const enough = 50
	g := glossaryOf(im.roster.Ruleset())
	fit, seen := make([]int, len(im.Targets)), make([]int, len(im.Targets))
	for _, r := range im.File.records {
		for _, c := range r.cells {
			if t := im.Targets[c.column]; t.loose && seen[c.column] < enough {
				seen[c.column]++
				fit[c.column] += g.fit(t.Path, c.text, im.rows)
			}
		}
	}
	return fit
}

// dropOutranked does the same for a synonym that no labelled character would be
// read by, since each who has it has a better word for the field too.
func (im *Import) dropOutranked() {
	used := make([]bool, len(im.Targets))
	for _, r := range im.File.records {
		taken := map[sheet.Path]bool{}
		for _, loose := range []bool{false, true} {
			for _, c := range r.cells {
				if t := im.Targets[c.column]; t.Use == AsField && t.loose == loose && !taken[t.Path] {
					taken[t.Path], used[c.column] = true, true
				}
			}
		}
	}
	for i, t := range im.Targets {
		if t.loose && !used[i] {
			im.Targets[i] = Target{}
		}
	}
}

// sharedSchema has the fields that every system has.
var sharedSchema = sheet.NewSchema("", nil, nil, nil, nil)

// chanceMatch returns the column whose synonym is all that points to the
// system's own fields, as may happen on a sheet of any game, or else -1.
func chanceMatch(targets []Target) int {
	found := -1
	for i, t := range targets {
		if _, shared := sharedSchema.Field(t.Path); t.Use != AsField || shared {
			continue
		}
		if found >= 0 || !t.loose {
			return -1
		}
		found = i
	}
	return found
}

// dropChanceMatch is for the online tables, whose sheets are mostly of other games.
func (im *Import) dropChanceMatch() {
	i := chanceMatch(im.Targets)
	if i < 0 || im.File.Format == JSON {
		return
	}
	if field, _ := im.sheets().Field(im.Targets[i].Path); !isGameField(field) {
		im.Targets[i] = Target{}
	}
}
