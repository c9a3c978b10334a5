package dcrs

import (
	"riposte/engine/dice"
	"riposte/engine/fight"
	"riposte/engine/sheet"
)

var (
	count              = fight.Switch{Key: "count", Values: []string{"all", "within"}}
	penaltyRounding    = fight.Switch{Key: "penalty_rounding", Values: []string{"up", "down"}}
	protectionRounding = fight.Switch{Key: "protection_rounding", Values: []string{"down", "up"}}
	sustainTarget      = fight.Switch{Key: "sustain_target", Values: []string{"same", "any"}}
	penaltyOn          = fight.Switch{Key: "penalty_on", Values: []string{"achievement", "target"}}
	penaltyEnds        = fight.Switch{Key: "penalty_ends", Values: []string{"after_action", "before_action"}}
	penaltyInitiative  = fight.Switch{Key: "penalty_initiative", Values: []string{"no", "yes"}}
	swordJust          = fight.Switch{Key: "sword_just", Values: []string{"all", "weapon"}}
	feintBlock         = fight.Switch{Key: "feint_block", Values: []string{"another", "anyone"}}

	switches = []fight.Switch{count, penaltyRounding, protectionRounding, sustainTarget, penaltyOn, penaltyEnds, penaltyInitiative, swordJust, feintBlock}
)

const (
	weaponRows = "weapon"
	shieldRows = "shield"
)

var lnTable = []sheet.TableRow{
	{Group: weaponRows, Name: "axe", Values: []int{3, 3, 4, 4, 4, 5}},
	{Group: weaponRows, Name: "blunt", Values: []int{2, 2, 2, 3, 3, 5}},
	{Group: weaponRows, Name: "slash", Values: []int{1, 2, 3, 4, 5, 6}},
	{Group: weaponRows, Name: "pierce", Values: []int{0, 1, 2, 4, 6, 8}},
	{Group: weaponRows, Name: "ranged", Values: []int{0, 1, 2, 3, 5, 7}},
	{Group: weaponRows, Name: "magic", Values: []int{2, 3, 3, 4, 4, 6}},
	{Group: shieldRows, Name: "large", Values: []int{2, 2, 3, 4, 5, 6}},
	{Group: shieldRows, Name: "medium", Values: []int{1, 1, 2, 3, 4, 4}},
	{Group: shieldRows, Name: "small", Values: []int{0, 0, 1, 1, 2, 3}},
}

// options is the rulings in the form that the rules read; each is false by default.
type options struct {
	countWithin, penaltyDown, protectionUp, sustainAny   bool
	penaltyOnTarget, penaltyEndsBefore                   bool
	penaltyInitiative, swordWeaponOnly, ownPenaltyBlocks bool
	weapons, shields                                     rows
	// check is nil unless the table has its own.
	check *dice.Mechanic
}

func newOptions(r fight.Rulings) *options {
	o := &options{
		countWithin: r.Changed(count), penaltyDown: r.Changed(penaltyRounding),
		protectionUp: r.Changed(protectionRounding), sustainAny: r.Changed(sustainTarget),
		penaltyOnTarget: r.Changed(penaltyOn), penaltyEndsBefore: r.Changed(penaltyEnds),
		penaltyInitiative: r.Changed(penaltyInitiative), swordWeaponOnly: r.Changed(swordJust), ownPenaltyBlocks: r.Changed(feintBlock),
	}
	for _, row := range r.Rows(Ruleset{}) {
		if row.Group == shieldRows {
			o.shields = append(o.shields, row)
		} else {
			o.weapons = append(o.weapons, row)
		}
	}
	return o
}

// rows is one group of the table, and lnRow the values of a row, from LN 1.
type (
	rows  []sheet.TableRow
	lnRow = [6]int
)

// named returns nil for a row that is not there, as with no shield.
func (r rows) named(name string) *lnRow {
	for i := range r {
		if r[i].Name == name {
			return (*lnRow)(r[i].Values)
		}
	}
	return nil
}

func half(n int, up bool) int {
	if up {
		n++
	}
	return n >> 1 // Unlike division, this rounds a negative number down too.
}
