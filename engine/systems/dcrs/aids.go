package dcrs

import (
	"slices"
	"strconv"
	"strings"

	"riposte/engine/fight"
	"riposte/engine/sheet"
)

// Aids implements fight.SupportsAids, with the LN rows of a sheet's gear and what its Just skill does.
func (Ruleset) Aids(sheet *sheet.Sheet, r fight.Rulings, words fight.Words) []fight.Aid {
	stats := StatsOf(sheet)
	aids := []fight.Aid{lnAid(stats, r, words), justAid(stats.JustSkill, r, words)}
	return slices.DeleteFunc(aids, func(a fight.Aid) bool { return a.Rows == nil })
}

func lnAid(stats *Stats, r fight.Rulings, words fight.Words) fight.Aid {
	aid := fight.Aid{Title: words("rules.dcrs.ln"), Columns: []string{""}}
	for i := range len(lnRow{}) {
		aid.Columns = append(aid.Columns, words("rules.dcrs.column", i+1))
	}
	all := r.Rows(Ruleset{})
	add := func(label, group, name string) {
		i := slices.IndexFunc(all, func(row sheet.TableRow) bool { return row.Group == group && row.Name == name })
		if i < 0 {
			return
		}
		cells := []string{label}
		for _, n := range all[i].Values {
			cells = append(cells, strconv.Itoa(n))
		}
		aid.Rows = append(aid.Rows, cells)
	}
	for _, w := range stats.Weapons {
		add(w.Name, weaponRows, w.Table)
	}
	add(words("field.dcrs.shield"), shieldRows, stats.Shield)
	return aid
}

// justAid takes the skill's row from the table of the rule pages.
func justAid(skill Family, r fight.Rulings, words fight.Words) fight.Aid {
	const cellBar = " | "
	row := slices.Index([]Family{clubAxe, sword, spear}, skill)
	if row < 0 {
		return fight.Aid{}
	}
	cells := strings.Split(words("rules.dcrs.skills."+strconv.Itoa(row+1)), cellBar)
	if skill == sword {
		cells[1] += words("join.aside", words("ruling.dcrs.sword_just."+r.Value(swordJust))+"†")
	}
	return fight.Aid{Title: words("field.dcrs.just_skill"), Columns: strings.Split(words("rules.dcrs.skills"), cellBar), Rows: [][]string{cells}}
}
