package hosttest

import (
	"testing"

	"riposte/engine/fight"
	"riposte/engine/systems"
	"riposte/ui/internal/host"
)

// Drake is a stat block to paste.
const Drake = `Ash Drake
Large dragon, unaligned
Armor Class 16 (natural armor)
Hit Points 95 (10d10 + 40)
Speed 30 ft., fly 60 ft.
STR DEX CON INT WIS CHA
19 (+4) 12 (+1) 18 (+4) 8 (-1) 12 (+1) 10 (+0)
Damage Immunities fire
Challenge 5 (1,800 XP)
Hoard Sense. It knows when a coin leaves its lair.
Actions
Multiattack. The drake makes three attacks: one with its bite and two with its claws.
Bite. Melee Weapon Attack: +7 to hit, reach 5 ft., one target. Hit: 13 (2d8 + 4) piercing damage.
Claw. Melee Weapon Attack: +7 to hit, reach 5 ft., one target. Hit: 7 (1d6 + 4) slashing damage.
Cinder Breath (Recharge 5-6). The drake coughs cinders in a 30-foot cone. Each creature in that area must make a DC 14 Dexterity saving throw, taking 24 (7d6) fire damage on a failed save, or half as much damage on a successful one.
`

// NewD20 is like New, under the d20 preset.
func NewD20(t testing.TB) *host.Host {
	t.Helper()
	for _, rs := range systems.All() {
		if presetter, has := rs.(fight.SupportsPresets); has {
			h := New(t, rs)
			if err := h.Campaign.SetRulings(fight.Rulings{Game: presetter.Presets(h.T)[1].Game}); err != nil {
				t.Fatal(err)
			}
			return h
		}
	}
	t.Fatal("no system has presets")
	return nil
}
