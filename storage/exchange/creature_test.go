package exchange

import (
	"strconv"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"riposte/engine/fight"
)

const heronBlock = `Large beast, unaligned
Armour class: 12 (mud)
HP: 13 (2d10+2)
Initiative: +3
Str 9 (-1), Dex 15 (+2), Con 12 (+1), Int 3 (-4), Wis 14 (+2), Cha 6 (-2)
Speed: 20 ft., fly 50 ft.
Saving throws: Dex +4
Resists: cold
Challenge: 1/4

Traits
Stilts. Mud never slows it.

Actions
Beak. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 7 (2d4 + 2) piercing damage.
Croak (1/Day). Those who hear it lose 1d4 HP.

It stands very still.

Source: Home notes`

func TestALibraryOfImprovedInitiativeInEitherAge(t *testing.T) {
	data := sample(t, "improved-initiative.json")
	var old, bare []string
	for _, m := range must(membersOf(gjson.Parse(data)))(t) {
		old = append(old, strconv.Quote(oldPrefix+m.key)+":"+strconv.Quote(m.value.Raw))
		if m.key == "Creatures.a.b" || m.key == "PersistentCharacters.p1" {
			bare = append(bare, m.value.Raw)
		}
	}
	for _, text := range []string{data, "{" + strings.Join(old, ",") + "}", "[" + strings.Join(bare, ",") + "]"} {
		wantSheets(t, inDCRS, text, `{"name":"Bog Heron","hp":13,"hp_dice":"2d10+2","notes":`+strconv.Quote(heronBlock)+`,
			"creature_kind":"Large beast","challenge":"1/4","entries":[{"name":"Stilts","left":"Mud never slows it."},
			{"name":"Beak","left":"Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 7 (2d4 + 2) piercing damage.","sways":true},
			{"name":"Croak","left":"(1/Day) Those who hear it lose 1d4 HP."}]}`,
			`{"name":"Odile","side":"pc","hp":8,"max_hp":21,"notes":"Armour class: 15\nHP: 21\nInitiative: +0\n\nOwes the ferryman."}`)
	}
	notes := notesOf(t, inDCRS, data)
	wantText(t, notes, "not creatures, and are left out: Spells")
	wantText(t, notes, "they keep their name and HP")
}

func TestCreaturesNeedNothingThatOnlyTheSystemHas(t *testing.T) {
	for _, rs := range []fight.Ruleset{inDCRS, inCTB} {
		wantText(t, sheetsOf(t, importOf(t, rs, sample(t, "open5e-2.json"))), `"name":"Bog Heron","side":"npc","hp":13`)
	}
}

func TestOpen5eInBothVersions(t *testing.T) {
	for name, parts := range map[string][]string{
		"open5e-1.json": {"Large beast, unaligned\nArmour class: 12 (mud)", "Initiative: +2", "Speed: walk 20, fly 50, hover", "Saving throws: dex +4", "Challenge: 1/4\n"},
		"open5e-2.json": {"Large Beast\n", "Initiative: +3", "Resists: cold\nLanguages: Croaks\n\nActions\nBeak.", "Reactions\nFlap. It hops back.\n\nSource: Home notes"},
	} {
		block := previewOf(t, importOf(t, inDCRS, sample(t, name))).Entries[0].Notes
		for _, part := range append(parts, "Dex 15 (+2)", "7 (2d4 + 2)") {
			wantText(t, block, part)
		}
	}
	wantText(t, notesOf(t, inDCRS, sample(t, "open5e-1.json")), "one page of a longer list (1 of 40)")
}

func TestADamagedCreatureIsNamedAndHoldsBackNoOther(t *testing.T) {
	deep := strings.Repeat("[", 100) + strings.Repeat("]", 100)
	for _, bad := range []string{`"{\"Name\":"`, `7`, `null`, strconv.Quote(`{"Traits":` + deep + `}`)} {
		im := importOf(t, inDCRS, `{"Creatures.bad":`+bad+`,"Creatures.good":{"Name":"Newt","HP":{"Value":1}}}`)
		wantText(t, worded(previewOf(t, im).Problems()), "Creatures.bad")
		im.Choices[0] = Skip
		must(0, previewOf(t, im).Ready())(t)
	}
}
