package statblock_test

import (
	"fmt"
	"testing"

	"riposte/engine/statblock"
)

func wantPlayed(t *testing.T, name, before string, cases map[string]string, others ...string) {
	t.Helper()
	for text, want := range cases {
		if got := played(d20().Read(blockOf(append([]string{name + ". " + before + text}, others...)...)), name); got != want {
			t.Errorf("%s\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestAttacks(t *testing.T) {
	wantPlayed(t, "Jab", "", map[string]string{
		"Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 7 (2d4 + 2) piercing damage.": "+4 2d4+2 piercing",
		"*Melee Attack Roll:* +6, reach 10 ft. *Hit:* 2 (1d6 − 1) Cold damage.":                      "+6 1d6-1 cold",
		"Ranged Attack Roll: +6, range 80/320 ft. 5 (1d6 + 2) cold damage.":                          "+6 1d6+2 cold 24m",
		"-1 to hit. Hit: 1 piercing damage.":                                                         "-1 1 piercing",
		"＋３ to hit. _Hit:_ 1D8+1 damage":                                                             "+3 1d8+1",
		"+3 to hit, reach 5ft., one target Hit: 6 (1 d8 + 2) piercing plus 1 piercing damage":        "+3 1d8+3 piercing",
		"+3 to hit. Hit: 6 (1d8 + its rage) piercing damage.":                                        "!",
		"+3 to hit, one target. Hit: 1d4 Strength damage.":                                           "!",
		"It casts (+3 to hit with spell attacks): spark (2d10).":                                     "!",
		"+5 to hit, range 30 ft. Hit: The target is restrained by tar.":                              "+5 0 9m restrained",
		"+5 to hit, reach 5 ft., one prone creature. Hit: 2 (1d4) acid damage.":                      "+5 1d4 acid!",

		"Melee or Ranged Weapon Attack: +4 to hit, reach 5 ft. or range 20/60 ft. Hit: 9 (2d6) fire damage in melee or 3 (1d6) fire damage at range.": "+4 2d6 fire / +4 1d6 fire 6m",
	})
}

// up keeps a second harm from one who is down.
const up = " if target.hp > 0"

func TestWhatFollowsAHit(t *testing.T) {
	const blow, fire = "+5 1d8+3 slashing", " 1d6 + if(critical, 1d6, 0) fire" + up
	const again = " The target can repeat the saving throw at the end of each of its turns, ending the effect on itself on a success."
	cases := map[string]string{
		" plus 3 (1d6) fire damage.":                                                                     fire,
		" + 3 (1d6) fire damage and 2 cold damage.":                                                      fire + "; 2 cold" + up,
		" plus 1d4 Strength damage.":                                                                     "!",
		", plus 2 (1d4) slashing damage if it is wet.":                                                   "!",
		" plus 3 (1d6) fire damage against plants.":                                                      "!",
		" and 3 (1d6) fire damage at the start of each of its turns.":                                    "!",
		", or 8 (1d10 + 3) slashing damage in two paws, plus 3 (1d6) fire damage.":                       fire + "~",
		" plus 3 (1d6) fire damage, or 8 (1d10 + 3) slashing damage plus 3 (1d6) fire damage in a rage.": fire + "~",

		", and the target is grappled (escape DC 12). Until this grapple ends, the target is restrained.": " grappled 12 held; restrained held",
		". If the target is a Large or smaller creature, it has the Prone condition.":                     " prone if target.pc~",
		", and the target is knocked prone if it is Medium or smaller.":                                   " prone if target.pc~",
		". If the target is Small or smaller, it is knocked prone.":                                       "~",
		". If the target is prone, it takes an extra 2 cold damage.":                                      " 2 cold if target.prone and target.hp > 0",
		", and the target has the Poisoned condition until the start of the newt's next turn.":            " poisoned actor_starts",
		", and the target is blinded or deafened for 1 minute.":                                           "!",

		". If the target is a creature, it must succeed on a DC 11 Strength saving throw or be knocked prone.":                 " str 11 {prone|}",
		". The target must succeed on a DC 12 Con save or be poisoned for 1 minute." + again:                                   " con 12 {poisoned 12 for 10|}",
		". The target must succeed on a DC 12 Wisdom saving throw or be paralyzed for 1 minute." + again:                       " wis 12 {held 12 for 10|}",
		". The target must succeed on a DC 12 Charisma saving throw or be stunned for 1 minute." + again:                       " cha 12 {stunned for 10|}!",
		". If the target is a creature other than a gnome, it must succeed on a DC 9 Constitution saving throw or be stunned.": "!",

		", and the target must make a DC 11 Constitution saving throw, taking 9 (2d8) poison damage on a failed save, or half as much damage on a successful one.": " harm 2d8; con 11 {harm poison|harm / 2 poison}" + up,
		". If the target is a creature, it is subjected to the following effect. Wisdom Saving Throw: DC 10. Failure: The target has the Charmed condition.":       " wis 10 {charmed|}",
		". The target must succeed on a DC 9 Constitution saving throw or take 2 poison damage and be poisoned.":                                                   " con 9 {2 poison" + up + "; poisoned|}",
		". The target must succeed on a DC 9 Constitution saving throw or sprout moss by the next moon.":                                                           " con 9 {|}~",
		". The target must succeed on a DC 9 Dexterity saving throw or be swallowed.":                                                                              " dex 9 {|}!",
		", plus 2 Cold damage if the attack roll had Advantage.":                                                                                                   " 2 cold if better and target.hp > 0",
		", and the target is blinded and can't hop until the end of its next turn.":                                                                                " blinded bearer_ends~",
		" plus 4 poison damage, or half as much poison damage with a successful DC 9 Constitution save.":                                                           " con 9 {4 poison|4 / 2 poison}" + up,
		", and the target takes 4 poison damage unless it succeeds on a DC 9 Constitution save.":                                                                   " con 9 {4 poison|}" + up,
		", and the target is smeared with soot and blinded.":                                                                                                       " blinded~",
		", and the target can choose to be smeared with soot and blinded.":                                                                                         "!",
		". A target that shakes it off is immune to the newt's jab for a day.":                                                                                     "~",
		". At dawn the target is subjected to the following effect. Wisdom Saving Throw: DC 10. Failure: 3 (1d6) Cold damage.":                                     "!",
	}
	for text := range cases {
		cases[text] = blow + cases[text]
	}
	wantPlayed(t, "Jab", "Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 7 (1d8 + 3) slashing damage", cases)
}

func TestSaves(t *testing.T) {
	const half = "all harm 4d6; dex 13 {harm acid|harm / 2 acid}"
	wantPlayed(t, "Spray", "The newt sprays bile in a 20-foot cone. Each creature in that area ", map[string]string{
		"must make a DC 13 Dexterity saving throw, taking 14 (4d6) acid damage on a failed save, or half as much damage on a successful one.":                            half,
		"must succeed on a DC13 Dexterity saving throw, taking 14 (4d6) acid damage on a failure or half on a success":                                                   half,
		"must make a Dexterity saving throw (DC 13). On a failed save, it takes 4d6 acid damage. On a successful save, it takes half damage.":                            half,
		"makes a DC 13 Dexterity save. Those that fail take 14 (4d6) acid damage; on a success, they take only half that damage.":                                        half,
		"takes 14 (4d6) acid damage, or half damage with a successful DC 13 Dexterity saving throw.":                                                                     half,
		"must make a DC 13 Dexterity save. On a failure, it takes 4d6 acid damage. A DC 9 Wisdom check finds the smell. On a success, it takes half damage and sneezes.": half + "~",
		"must make a DC 13 Dexterity save. On a failure, it takes 4d6 acid damage. Whoever succeeds is dealt half of the damage.":                                        "!",
		"must succeed on a DC 13 Dexterity save or take 2 acid damage and 3 damage of a type that it fears.":                                                             "all dex 13 {2 acid; 3" + up + "|}~",
		"must succeed on a DC 13 Strength save or be pushed 10 feet.":                                                                                                    "all str 13 {|}~",
		"takes 4d6 acid damage. A successful DC 13 Dexterity saving throw halves the damage.":                                                                            half,
		"takes 4d6 acid damage (DC 13 Dexterity saving throw for half).":                                                                                                 half,
		"must make a DC 13 Dexterity save or take 4d6 acid damage. A successful save halves the damage.":                                                                 half,
		"must make a DC 13 Dexterity save. A creature takes 4d6 acid damage on a failure or half damage on a success.":                                                   half,
		"takes 4d6 acid damage. Each creature must then succeed on a DC 13 Dexterity save or fall prone.":                                                                "!",
		"takes 4d6 acid damage and must succeed on a DC 13 Dexterity save or fall prone.":                                                                                "!",
		"must succeed on a DC 13 Wisdom save or dance.":                                                                                                                  "all wis 13 {|}!",

		"must succeed on a DC 13 Strength or Dexterity saving throw or take 5 cold damage and fall prone.":                              "all max(str, dex) 13 {5 cold; prone|}",
		"must succeed on a DC 13 Wisdom saving throw or be frightened until the end of its next turn as its teeth chatter.":             "all wis 13 {frightened bearer_ends|}",
		"must succeed on a DC 13 Strength saving throw or be pushed up to 10 feet away from the newt and knocked prone.":                "all str 13 {prone|}~",
		"must succeed on a DC 13 Constitution saving throw or be deafened. If the saving throw fails by 5 or more, it is also stunned.": "all con 13 {deafened; stunned if total <= 8|}",

		"must succeed on a DC 13 Constitution saving throw or be restrained. It must repeat the saving throw a round later. On a failure, it is petrified.": "all con 13 {restrained|}!",
		"must succeed on a DC 13 Constitution saving throw or take 7 (2d6) acid damage for each candle that it holds.":                                      "!",
		"that starts its turn there must succeed on a DC 13 Constitution saving throw or take 7 (2d6) acid damage.":                                         "!",
		"must succeed on a DC 13 Constitution saving throw at dusk or take 7 (2d6) acid damage.":                                                            "!",
	})
	wantPlayed(t, "Spray", "", map[string]string{
		"*Dexterity Saving Throw*: DC 13, each creature in a 20-foot Cone. *Failure:* 14 (4d6) Acid damage. *Success:* Half damage.":                half,
		"The newt targets one creature it can see. The target must succeed on a DC 9 Wisdom saving throw or be charmed for 1 day.":                  "wis 9 {charmed|}",
		"The newt slides on. Whenever the newt enters a creature's space, the creature must succeed on a DC 9 Strength save or take 2 cold damage.": "all str 9 {2 cold|}~",
		"Strength Saving Throw: DC 9, one creature Grappled by the newt. Failure: 3 (1d6) Cold damage.":                                             "str 9 {1d6 cold|} if target.grappled~",
		"While in mud, the newt shakes. Each creature within 5 feet must succeed on a DC 9 Strength saving throw or take 3 (1d6) cold damage.":      "!",
		"Roll a d2.\n1. Mist. Each creature near must succeed on a DC 9 Strength saving throw or be blinded.\n2. Nothing.":                          "!",
		"The newt must succeed on a DC 9 Strength saving throw or take 3 (1d6) cold damage.":                                                        "~",
		"Wisdom Saving Throw: DC 9, one creature. Failure: The target has the Frightened condition and repeats the save at the end of each of " +
			"its turns, ending the effect on itself on a success. After 1 minute, it succeeds automatically.": "wis 9 {frightened 9 for 10|}",
	})
}

const (
	bite = "Bite. Melee Weapon Attack: +4 to hit, reach 5 ft. Hit: 3 (1d6) piercing damage."
	claw = "Hooked Claws. Melee Weapon Attack: +4 to hit, reach 5 ft. Hit: 2 (1d4) slashing damage."
	dart = "Dart. Ranged Weapon Attack: +4 to hit, range 20/60 ft. Hit: 2 (1d4) piercing damage."
	leer = "Leer. One creature within 30 feet must succeed on a DC 9 Wisdom saving throw or be charmed."
	howl = "Howl. Each creature within 30 feet must succeed on a DC 9 Wisdom saving throw or be frightened."
)

func TestSeveralAttacks(t *testing.T) {
	const claws = "Hooked Claws; Hooked Claws"
	wantPlayed(t, "Multiattack", "The newt ", map[string]string{
		"makes three attacks: one with its bite and two with its claws.":                     "Bite; " + claws,
		"makes one Bite attack and two Hooked Claw attacks.":                                 "Bite; " + claws,
		"attacks once with its bite and twice with its claws.":                               "Bite; " + claws,
		"can use its Howl. It then makes two claw attacks.":                                  claws,
		"makes two claw attacks and uses Leer.":                                              claws + "; wis 9 {charmed|}",
		"makes two claw attacks. Alternatively, it can use Dart three times.":                claws + " / Dart; Dart; Dart",
		"makes two attacks, using Bite or Dart in any combination.":                          "Bite; Bite / Dart; Dart",
		"makes two melee attacks or three ranged attacks.":                                   "Bite; Bite / " + claws + " / Dart; Dart; Dart",
		"makes two melee attacks, only one of which can be a bite attack.":                   "Hooked Claws; Bite / " + claws,
		"makes two attacks: one with its bite and one with its claws or two with its darts.": "Bite; Hooked Claws / Dart; Dart",
		"makes two claw attacks. It can replace one attack with a Bite attack.":              claws + " / Hooked Claws; Bite",
		"makes two claw attacks. It can use its Dart in place of both claw attacks.":         claws + "~",
		"makes two claw attacks. If it has a dart drawn, it can also make a dart attack.":    claws + "; Dart~",
		"makes two claw attacks, or it makes three claw attacks if it is wet.":               claws + "~",
		"makes two melee attacks, each one with a different weapon.":                         "Bite; Hooked Claws",
		"makes two claw attacks. In place of one claw attack, it can use Dart.":              claws + " / Hooked Claws; Dart",
		"makes as many bite attacks as it has snouts.":                                       "Bite; Bite; Bite~",
		"makes two claw attacks. If both hit, it makes one bite attack.":                     claws + "!",
		"makes one bite attack and one claw attack or one dart attack.":                      "Bite; Hooked Claws~",
		"makes four attacks: one with its bite and two with its claws.":                      "!",
		"makes as many bite attacks as it has heads.":                                        "!",
		"makes two bite attacks if it is hungry.":                                            "!",
	}, bite, claw, dart, leer, howl, "traits", "Snouts. The newt has three snouts.")
	if r := d20().Read(blockOf("Multiattack. It can use its Howl. It then makes two bite attacks.", bite, howl)); !r.Ability("Howl").Free {
		t.Error("what is used beside the attacks takes the action")
	}
}

func TestUses(t *testing.T) {
	const text, does = ". Each creature near must succeed on a DC 9 Wisdom saving throw or be charmed.", "wis 9 {charmed|}"
	for usage, want := range map[string]string{
		"Recharge 5–6":                         "all [1 of 1 fight] " + does + " / action_start: Song -1 if d6 >= 5",
		"Recharges on a 6":                     "all [1 of 1 fight] " + does + " / action_start: Song -1 if d6 >= 6",
		"3/Day, or 4/Day in Lair":              "all [1 of 3 rest] " + does,
		"Recharges after a Short or Long Rest": "all [1 of 1 short_rest] " + does,
		"Recharge Special":                     "all [1 of 1 fight] " + does + "!",
		"Bonus Action":                         "all free " + does,
	} {
		if got := played(d20().Read(blockOf("Song ("+usage+")"+text)), "Song"); got != want {
			t.Errorf("%s: got %s, want %s", usage, got, want)
		}
	}
}

func TestAUsageMayStrayIntoTheText(t *testing.T) {
	wantPlayed(t, "Song", "", map[string]string{"(2/Day). One creature must succeed on a DC 9 Wisdom save or be charmed.": "[1 of 2 rest] wis 9 {charmed|}"})
}

func TestOnlyATraitThatHarmsOthersSwaysAFight(t *testing.T) {
	for text, want := range map[string]string{
		"A creature that licks the newt takes 3 (1d6) acid damage.":                                                      "!",
		"The newt slips past creatures. It takes 3 (1d6) fire damage if it dries out.":                                   "~",
		"Its teeth deal an extra 1d4 cold damage (included in the attack).":                                              "~",
		"If it hops 10 feet straight toward a creature, that target must succeed on a DC 9 Strength save or fall prone.": "~",
	} {
		if got := played(d20().Read(blockOf("traits", "Skin. "+text)), "Skin"); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestChoicesShareTheirUses(t *testing.T) {
	const menu = "Songs (2/Day). The newt sings one of the following songs."
	const high, low = "High Song. Each creature near must succeed on a DC 9 Wisdom saving throw or be charmed.", "Low Song. It hums."
	for _, b := range []*statblock.Block{blockOf(menu + "\n" + high + "\n" + low), blockOf(menu, high, low, bite)} {
		r := d20().Read(b)
		if got, want := fmt.Sprint(played(r, "High Song"), played(r, "Low Song"), len(r.Resources)), "all [1 of 2 rest] wis 9 {charmed|}[1 of 2 rest]~1"; got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestLegendaryActions(t *testing.T) {
	b := blockOf(bite, howl, "legendary", "Snap. The newt makes a bite attack.", "Wail (Costs 2 Actions). The newt uses Howl.", "Sniff. It sniffs.")
	b.Legend = "The newt can take two legendary actions."
	for name, want := range map[string]string{"Snap": "free [1 of 2 turn] Bite", "Wail": "all free [2 of 2 turn] wis 9 {frightened|}", "Sniff": "free [1 of 2 turn]~"} {
		if got := played(d20().Read(b), name); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

func TestRegeneration(t *testing.T) {
	for text, want := range map[string]string{
		" if it has at least 1 hit point.": "action_start: 5 if hp > 0",
		" if it is in mud.":                "!",
		". If the newt takes acid or cold damage, this trait doesn't function at the start of its next turn.": "action_start: 5 if hp > 0 and not seared; seared / acid: seared / cold: seared",
		". This stops while it is sad.":                       "action_start: 5 if hp > 0~",
		" if it has at least 1 hit point and isn't in brine.": "action_start: 5 if hp > 0~",
		". This works only while it is sad.":                  "!",
	} {
		if got := played(d20().Read(blockOf("traits", "Mending. The newt regains 5 hit points at the start of its turn"+text)), "Mending"); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestResistances(t *testing.T) {
	for line, want := range map[string]string{
		"Cold, Fire; Paralyzed, Exhaustion":                                 "[{cold all} {fire all} {paralysed all} {held all} {exhaustion all}]",
		"cold; bludgeoning, piercing, and slashing from nonmagical attacks": "[{cold all}]!",
		"acid, piercing, and slashing from nonmagical weapons":              "[{acid all}]!",
		"cold and fire while in darkness":                                   "[]!",
	} {
		b := new(statblock.Block)
		b.Lines[statblock.Immunities] = line
		if r := d20().Read(b); fmt.Sprint(r.Resists, played(r, "immunities")) != want {
			t.Errorf("%s: got %v and %v, want %s", line, r.Resists, r.Entries, want)
		}
	}
}

func TestAGameWithNoChecksLeavesSavesToTheGM(t *testing.T) {
	g := gameOf([]byte(`{"weapon_fields": [{"key": "dice", "kind": "dice"}], "attack": {"roll": "d20", "hits": "roll > 9", "damage": "weapon.dice"}}`))
	r := g.Read(blockOf(howl, "Sting. +2 to hit. Hit: 2 (1d4) piercing damage plus 3 (1d6) fire damage, and the target is poisoned."))
	if got, want := played(r, "Howl")+played(r, "Sting"), "!+2 1d4+1d6!"; got != want || r.Entries[1].Left != "… and the target is poisoned." {
		t.Errorf("got %s and %v, want %s", got, r.Entries, want)
	}
}
