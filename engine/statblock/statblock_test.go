package statblock

import (
	"strings"
	"testing"
)

func TestAttacksAreReadFromTheirProse(t *testing.T) {
	const hit = "+5 to hit. Hit: 7 (1d8 + 3) slashing damage"
	for text, want := range map[string]string{
		"+4 to hit, reach 5 ft. Hit: 7 (2d4 + 2) piercing damage.":              "+4 2d4+2",
		"*Melee Attack Roll:* +6, reach 10 ft. *Hit:* 2 (1d6 − 1) cold damage.": "+6 1d6-1",
		"Melee Attack Roll: +6, reach 10 ft. 5 (1d6 + 2) cold damage.":          "+6 1d6+2",
		"-1 to hit. Hit: 1 piercing damage.":                                    "-1 1",
		"＋３ to hit. _Hit:_ 1D8+1 damage":                                        "+3 1d8+1",
		"+3 to hit. Hit: 6 (1 d8 + 2) piercing damage.":                         "+3 1d8+2",
		"+3 to hit. Hit: 6 (1d8 + 2) piercing plus 3 (1d6) fire damage.":        "+3 1d8+1d6+2",
		"+3 to hit. Hit: 6 (1d8 + its rage) piercing damage.":                   "",
		"+3 to hit. Hit: 1d4 Strength damage.":                                  "",
		"It casts (+3 to hit with spell attacks): spark (2d10).":                "",
		"+5 to hit. Hit: The target is stuck, and takes 3 (1d6) damage.":        "",
		"Everyone near takes 7 (2d6) fire damage.":                              "",

		hit + " plus 3 (1d6) fire damage.":                                         "+5 1d8+1d6+3",
		hit + " + 3 (1d6) fire damage and 2 cold damage.":                          "+5 1d8+1d6+5",
		hit + " plus 3 (1d6) acid, cold, or fire damage (its choice).":             "+5 1d8+1d6+3",
		hit + " plus 1d4 Strength damage.":                                         "+5 1d8+3",
		hit + ", plus 2 (1d4) slashing damage if it is wet.":                       "+5 1d8+3",
		hit + ", or 8 (1d10 + 3) slashing damage in two paws.":                     "+5 1d8+3",
		hit + ", or 8 (1d10 + 3) slashing damage in two paws, plus 2 fire damage.": "+5 1d8+5",
	} {
		got := ""
		if a, ok := ReadAttack(text); ok {
			got = a.Bonus + " " + a.Damage
		}
		if got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

const marshWitch = `Medium fey
HP: 40
Initiative: +1

Traits
Slippery. She has advantage on saving throws against spells, and makes attack rolls as usual in fog.
Mending. She regains 5 (2d4) hit points each dawn.
Salt Sore. She takes 5 (1d10) acid damage on touching salt.
Old Words. She can cast these:

At will: fog, wisp
Reek. Whoever starts a turn near her must make a DC 11 Constitution saving throw or retch.

Actions
Multiattack. She claws twice.
Claw (Hag Form Only) (legendary action cost 1). Melee Weapon Attack: +4 to hit.
Hit: 5 (1d6 + 2) slashing damage. The target falls prone.
Kiss. Melee Weapon Attack: +4 to hit. Hit: 1 damage, and the target is paralyzed for a minute.
**Bog Breath (Recharge 5–6).** All near take 14 (4d6) acid damage.
Vanish. She turns invisible until she casts a spell.
The Last Laugh. Each listener takes 1d4 psychic damage.

Gambler. Travellers say that she casts lots for their boots.`

func TestThreatsAreWhatHarmsOrCasts(t *testing.T) {
	for notes, want := range map[string]string{
		marshWitch: "Old Words, Reek, Multiattack, Claw (plain), Kiss, Bog Breath, The Last Laugh",
		"アクション\n火の息。全員に4d6の火ダメージ。\n牙. 攻撃+4。1d6ダメージ。":        "火の息, 牙 (plain)",
		"Hates the sun. Takes 2d6 fire damage in daylight.": "",
	} {
		var names []string
		for _, threat := range Threats(notes) {
			names = append(names, threat.Name+map[bool]string{true: " (plain)"}[threat.PlainAttack])
		}
		if got := strings.Join(names, ", "); got != want {
			t.Errorf("%.20q: got %q, want %q", notes, got, want)
		}
	}
}
