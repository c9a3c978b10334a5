package exchange

import (
	"slices"

	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/systems"
	"riposte/engine/typed"
)

// System works out a file's system from the fields that only one of them has.
// It returns nil if the file gives too little to go by.
func (f *File) System() fight.Ruleset { return f.systemAmong(systems.All()) }

// SystemFor is System for a file on its way into a campaign, whose bound
// ruleset may have fields that the system alone has not.
func (f *File) SystemFor(own fight.Ruleset) fight.Ruleset {
	if _, open := own.(fight.SupportsPresets); open && f.system == "" { // Any column may be one of the GM's game.
		return own
	}
	others := slices.DeleteFunc(systems.All(), func(rs fight.Ruleset) bool { return rs.Key() == own.Key() })
	return f.systemAmong(append(others, own))
}

func (f *File) systemAmong(all []fight.Ruleset) fight.Ruleset {
	if f.isBestiary() { // Its creatures go into any system.
		return nil
	}
	for _, rs := range all {
		if rs.Key() == typed.Fold(f.system) {
			return rs
		}
	}
	targets := make([][]Target, len(all))
	for i, rs := range all {
		targets[i] = f.targets(rs)
	}
	var best fight.Ruleset
	most, others := 0, 0
	for i, rs := range all {
		own := slices.Clone(targets[i])
		for column := range own {
			for j := range all {
				if j != i && targets[j][column].Use == AsField {
					own[column] = Target{}
				}
			}
		}
		n := len(fieldsIn(own))
		// One word in common with another game says nothing, if what the system needs is absent.
		if im := (Import{File: f, Targets: targets[i], roster: campaign.NewRoster(rs)}); n < 3 && len(im.Lacking()) > 0 {
			n = 0
		}
		if chanceMatch(targets[i]) >= 0 {
			n = 0
		}
		if others += min(n, most); n > most {
			best, most = rs, n
		}
	}
	if most <= 2*others {
		return nil
	}
	return best
}
