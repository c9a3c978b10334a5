package statblock_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"riposte/engine/statblock"
)

const newtBody = `Slick. The newt slips through gaps.
Innate Spellcasting. The newt can cast these:
At will: fog, wisp
Actions
Multiattack. The newt can use its Marsh Howl. It then makes two Bite attacks.
Bite. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) piercing damage.
Marsh Howl (Recharge 5–6). Each creature within 30 ft. of it must succeed on a DC 12 Wisdom saving throw or take 7 (2d6) thunder damage.
Legendary Actions
The newt can take 2 legendary actions, choosing from the options below.
Snap (Costs 2 Actions). The newt makes one Bite attack.
`

var newts = map[string]string{
	"a row": `Kiln Newt
Large dragon (marsh), neutral evil
Armor Class 14 (natural armor)
Hit Points 45 (6d10 + 12)
Speed 30 ft., swim 40 ft.
STR DEX CON INT WIS CHA
15 (+2) 12 (+1) 14 (+2) 6 (−2) 10 (+0) 8 (−1)
Saving Throws Str +4, Wis +2
Damage Immunities fire
Condition Immunities poisoned
Senses darkvision 60 ft., passive Perception 10
Challenge 3 (1,100 XP) Proficiency Bonus +2
` + newtBody,
	"2024": `Kiln Newt
Large dragon (marsh), Neutral Evil
AC 14 Initiative +1 (11)
HP 45 (6d10 + 12)
Speed 30 ft., Swim 40 ft.
MOD SAVE MOD SAVE MOD SAVE
Str 15 +2 +4 Dex 12 +1 +1 Con 14 +2 +2
Int 6 −2 −2 Wis 10 +0 +2 Cha 8 −1 −1
Immunities Fire; Poisoned
CR 3 (XP 1,100; PB +2)
Traits
` + newtBody,
	"Markdown": `___
> ## Kiln Newt
>*Large dragon (marsh), neutral evil*
> ___
> - **Armor Class** 14 (natural armor)
> - **Hit Points** 45 (6d10 + 12)
> - **Speed** 30 ft., swim 40 ft.
>___
>|STR|DEX|CON|INT|WIS|CHA|
>|:---:|:---:|:---:|:---:|:---:|:---:|
>|15 (+2)|12 (+1)|14 (+2)|6 (-2)|10 (+0)|8 (-1)|
> - **Saving Throws** Str +4, Wis +2
> - **Damage Immunities** fire
> - **Condition Immunities** poisoned
> - **Challenge** 3 (1,100 XP)
` + regexp.MustCompile(`(?m)^(.*Actions)$`).ReplaceAllString(regexp.MustCompile(`(?m)^([^.:\n]{1,30}\.) `).ReplaceAllString(newtBody, ">\n> ***$1*** "), "> ### $1"),
}

// wrapped breaks each line anywhere between words.
func wrapped(text string, width int) string {
	return regexp.MustCompile(fmt.Sprintf(`(.{%d,}?) `, width)).ReplaceAllString(text, "$1\n")
}

func summary(b *statblock.Block) string {
	r := d20().Read(b)
	text := fmt.Sprintln(b.Name, "·", r.CreatureKind, b.AC.Value, b.HP, b.Scores, r.Training, r.Speed, r.Resists, r.Challenge, b.Worth())
	for _, e := range r.Entries {
		text += e.Name + ": " + played(r, e.Name) + "\n"
	}
	return text
}

func TestEveryLayoutGivesTheSameCreature(t *testing.T) {
	const want = `Kiln Newt · Large dragon (marsh) 14 {45 6d10 + 12} [15 12 14 6 10 8] [2 0 0 0 2 0] 12 [{fire all} {poisoned all}] 3 1100
Slick: ~
Innate Spellcasting: !
Multiattack: Bite; Bite
Bite: +4 1d6+2 piercing
Marsh Howl: all free [1 of 1 fight] harm 2d6; wis 12 {harm thunder|} / action_start: Marsh Howl -1 if d6 >= 5
Snap: free [2 of 2 turn] Bite
`
	texts := map[string]string{
		"a column": strings.Replace(newts["a row"], "STR DEX CON INT WIS CHA\n15 (+2) 12 (+1) 14 (+2) 6 (−2) 10 (+0) 8 (−1)",
			"STR\n15 (+2)\nDEX\n12 (+1)\nCON\n14 (+2)\nINT\n6 (−2)\nWIS\n10 (+0)\nCHA\n8 (−1)", 1),
		"blank lines":   strings.ReplaceAll(wrapped(newts["a row"], 30), "\n", "\r\n\r\n"),
		"a broken word": strings.Replace(newts["a row"], "piercing", "pierc-\ning", 1),
	}
	for name, text := range newts {
		texts[name] = text
		for width := 12; width < 70 && name != "Markdown"; width++ {
			texts[fmt.Sprint(name, " at ", width)] = wrapped(text, width)
		}
	}
	for name, text := range texts {
		blocks, _ := statblock.Split("Beasts of the fen\n\n" + text + "\n" + text)
		if len(blocks) != 2 {
			t.Errorf("%s: got %d blocks, want 2", name, len(blocks))
		} else if got := summary(&blocks[0]); got != want || summary(&blocks[1]) != want || !strings.Contains(blocks[0].Text, "wisp") {
			t.Fatalf("%s: got\n%swant\n%s", name, got, want)
		}
	}
}

func FuzzSplit(f *testing.F) {
	for _, text := range newts {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		blocks, _ := statblock.Split(text)
		for i := range blocks {
			if summary(&blocks[i]); len(blocks[i].Text) > len(text) {
				t.Errorf("a block's text has grown to %q", blocks[i].Text)
			}
		}
	})
}
