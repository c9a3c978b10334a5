package campaign

import (
	"cmp"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"

	"riposte/engine/dice"
	"riposte/engine/fight"
	"riposte/engine/ground"
	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/typed"
	"riposte/engine/valid"
)

// Muster returns independent sheets for the picks, to join a fight or, if that
// is nil, to start one. Copies are numbered past any number that the fight has
// used; a lone copy gets none. A character who is no template is played by one
// sheet, whose Origin is set; further copies of them are like a template's.
// A template's dice for HP are rolled for each copy.
func (r *Roster) Muster(picks []Pick, fight *fight.Fight) ([]sheet.Sheet, error) {
	return r.MusterWith(picks, nil, fight)
}

// Playing returns the IDs of the characters who have a combatant in a fight, which may be nil.
func Playing(fight *fight.Fight) map[string]bool {
	playing := map[string]bool{}
	if fight != nil {
		for _, c := range fight.State().Combatants {
			playing[c.Origin] = true
		}
	}
	return playing
}

// MusterWith is Muster with the GM's word on whose copies act together.
func (r *Roster) MusterWith(picks []Pick, together Together, fight *fight.Fight) ([]sheet.Sheet, error) {
	picks, err := r.merge(picks)
	if err != nil {
		return nil, err
	}
	taken, aliases, groups, playing := names{}, names{}, names{}, Playing(fight)
	var places ground.Line
	if fight != nil {
		places = fight.State().Places
		for _, name := range fight.NamesUsed() {
			taken[name] = true
		}
		for _, c := range fight.State().Combatants {
			aliases[c.Alias], groups[c.Group] = true, true
		}
	}
	given := r.nameCopies(picks, taken)
	var sheets []sheet.Sheet
	for i, p := range picks {
		c := r.characters[p.ID]
		if c.InBin {
			return nil, problem.New("campaign.in_bin", c.Sheet.Name)
		}
		known := aliases.forCopies(c.Sheet.Alias, p.Count)
		group := ""
		if together.Holds(c.Character, p.Count, fight) {
			group = groupOf(c.Character, groups)
		}
		for n, name := range given[i] {
			sheet := c.Sheet.Clone(r.rules.Schema())
			sheet.Name, sheet.Alias = name, known[n]
			sheet.Place, sheet.Hidden = among(places, cmp.Or(p.Place, sheet.Place)), sheet.Hidden || p.Hidden
			if c.Template {
				sheet.Group = group
				rollHP(&sheet)
			}
			if !c.Template && !playing[c.ID] {
				sheet.Origin, playing[c.ID] = c.ID, true
			} else {
				sheet.CopyOf = c.ID
			}
			sheets = append(sheets, sheet)
		}
	}
	return sheets, nil
}

// rollHP turns a copy's dice into its HP, of which it has at least 1.
func rollHP(sheet *sheet.Sheet) {
	if sheet.HPDice == nil {
		return
	}
	rolled := dice.NewRandom(rand.Uint64(), 0).Total(dice.Ask{}, *sheet.HPDice)
	sheet.HP = min(max(rolled, 1), valid.MaxHP)
	sheet.MaxHP, sheet.HPDice = sheet.HP, nil
}

// nameCopies names each pick's sheets. Lone characters go first, so that no copy
// takes the name of one who is really called "Bandit 2".
func (r *Roster) nameCopies(picks []Pick, taken names) [][]string {
	given := make([][]string, len(picks))
	for i, p := range picks {
		if c := r.characters[p.ID]; p.Count == 1 && !c.Template && !taken[c.Sheet.Name] {
			given[i], taken[c.Sheet.Name] = []string{c.Sheet.Name}, true
		}
	}
	for i, p := range picks {
		if given[i] == nil {
			given[i] = taken.numbered(r.characters[p.ID].Sheet.Name, p.Count)
		}
	}
	return given
}

// names is a set of names that are taken.
type names map[string]bool

// numbered takes count new names. A bare stem counts as number 1.
func (taken names) numbered(stem string, count int) []string {
	short, last := valid.WithRoomForNumber(stem), 0
	if taken[stem] {
		last = 1
	}
	for name := range taken {
		if s, n := typed.SplitNumber(name); s == short {
			last = max(last, n)
		}
	}
	if last == 0 && count == 1 {
		taken[stem] = true
		return []string{stem}
	}
	list := slices.Grow([]string(nil), count)
	for len(list) < count {
		last++
		name := typed.JoinNumber(short, strconv.Itoa(last))
		if !taken[name] {
			list, taken[name] = append(list, name), true
		}
	}
	return list
}

// forCopies numbers an alias as a name is numbered; no alias stays none.
func (taken names) forCopies(alias string, count int) []string {
	if alias == "" {
		return make([]string, count)
	}
	return taken.numbered(alias, count)
}

var bracketedNumber = regexp.MustCompile(` \(\d+\)$`)

// bracketed returns a free name for a second template: "Bandit (2)", since
// "Bandit 2" is what a fight calls a copy of the first.
func (taken names) bracketed(stem string) string {
	stem = valid.WithRoomForNumber(bracketedNumber.ReplaceAllString(stem, ""))
	for n := 2; ; n++ {
		if name := stem + " (" + strconv.Itoa(n) + ")"; !taken[name] {
			return name
		}
	}
}
