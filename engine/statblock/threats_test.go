package statblock

import (
	"strings"
	"testing"
)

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
