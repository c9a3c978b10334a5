package campaign

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"riposte/engine"
	"riposte/engine/problem"
)

// Muster returns independent sheets for the picks, to join a fight or, if that
// is nil, to start one. Copies are numbered past any number that the fight has
// used; a lone copy gets none. A character who is no template is played by one
// sheet, whose Origin is set; further copies of them are like a template's.
func (r *Roster) Muster(picks []Pick, fight *engine.Fight) ([]engine.Sheet, error) {
	picks, err := r.merge(picks)
	if err != nil {
		return nil, err
	}
	taken, playing := names{}, map[string]bool{}
	if fight != nil {
		for _, name := range fight.NamesUsed() {
			taken[name] = true
		}
		for _, c := range fight.State().Combatants {
			playing[c.Origin] = true
		}
	}
	given := r.christen(picks, taken)
	var sheets []engine.Sheet
	for i, p := range picks {
		c := r.characters[p.ID]
		if c.InBin {
			return nil, problem.New("campaign.in_bin", c.Sheet.Name)
		}
		for _, name := range given[i] {
			sheet := c.Sheet.Clone(r.rules)
			sheet.Name = name
			if !c.Template && !playing[c.ID] {
				sheet.Origin, playing[c.ID] = c.ID, true
			}
			sheets = append(sheets, sheet)
		}
	}
	return sheets, nil
}

// christen names each pick's sheets. Lone characters go first, so that no copy
// takes the name of one who is really called "Bandit 2".
func (r *Roster) christen(picks []Pick, taken names) [][]string {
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
	short, last := withRoomForNumber(stem), 0
	if taken[stem] {
		last = 1
	}
	for name := range taken {
		if s, n := splitNumber(name); s == short {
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
		if name := short + " " + strconv.Itoa(last); !taken[name] {
			list, taken[name] = append(list, name), true
		}
	}
	return list
}

var bracketedNumber = regexp.MustCompile(` \(\d+\)$`)

// bracketed returns a free name for a second template: "Bandit (2)", since
// "Bandit 2" is what a fight calls a copy of the first.
func (taken names) bracketed(stem string) string {
	stem = withRoomForNumber(bracketedNumber.ReplaceAllString(stem, ""))
	for n := 2; ; n++ {
		if name := stem + " (" + strconv.Itoa(n) + ")"; !taken[name] {
			return name
		}
	}
}

func withRoomForNumber(stem string) string {
	const room = 8
	runes := []rune(stem)
	return string(runes[:min(len(runes), engine.MaxName-room)])
}

// splitNumber parts "Bandit 2" into its stem and number, which is 0 if it has none.
func splitNumber(name string) (stem string, number int) {
	const mostDigits = 6
	stem = strings.TrimRight(name, "0123456789")
	digits := name[len(stem):]
	if digits == "" || len(digits) > mostDigits || !strings.HasSuffix(stem, " ") {
		return name, 0
	}
	number, _ = strconv.Atoi(digits) // They are a few digits.
	return stem[:len(stem)-1], number
}
