package exchange

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"riposte/assets/locale"
	"riposte/engine/campaign"
	"riposte/engine/dice"
	"riposte/engine/fight"
	"riposte/engine/script"
	"riposte/engine/sheet"
	"riposte/engine/sim"
)

const (
	drakeMends  = "The drake regains 5 hit points at the start of its turn. If the drake takes cold damage, this trait doesn't function at the start of its next turn."
	drakeBites  = "Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 7 (1d8 + 3) piercing damage, and the target is poisoned until the end of its next turn."
	drakeBreath = "Each creature in a 15-foot cone must make a DC 12 Dexterity saving throw, taking 7 (2d6) fire damage on a failed save, or half as much damage on a successful one."
	drakeText   = "Ash Drake\nLarge dragon, unaligned\nArmor Class 14\nHit Points 45 (6d10 + 12)\nSpeed 30 ft.\nSTR DEX CON INT WIS CHA\n16 12 14 6 10 8\n" +
		"Saving Throws Con +4\nDamage Immunities fire\nChallenge 3 (700 XP)\nMending. " + drakeMends + "\nActions\nBite. " + drakeBites + "\nBreath (Recharge 5-6). " + drakeBreath
	drakeJSON = `{"name": "Ash Drake", "size": "Large", "type": "dragon", "alignment": "unaligned", "armor_class": 14, "hit_points": 45, "hit_dice": "6d10", "speed": {"walk": 30},
		"strength": 16, "dexterity": 12, "constitution": 14, "intelligence": 6, "wisdom": 10, "charisma": 8, "damage_immunities": "fire", "challenge_rating": 3, %s,
		"special_abilities": [{"name": "Mending", "desc": "` + drakeMends + `"}], "actions": [{"name": "Bite", "desc": "` + drakeBites + `"}, {"desc": "` + drakeBreath + `", %s}]}`
)

func drakeIn(t tester, rs fight.Ruleset, text string) Entry {
	return must(Creatures(text, campaign.NewRoster(rs), fight.Rulings{}, locale.English))(t)[0]
}

func TestEveryFormOfBestiaryGivesTheSameSheet(t *testing.T) {
	rs := inD20(t, locale.English)
	want := drakeIn(t, rs, drakeText)
	if want.Experience != 700 || !want.Template || want.Challenge != "3" || len(want.Abilities) != 1 || len(want.Triggers) != 3 || !strings.HasSuffix(want.Notes, drakeBreath) {
		t.Fatalf("the text gives %+v", want)
	}
	for _, text := range []string{
		fmt.Sprintf(drakeJSON, `"constitution_save": 4`, `"name": "Breath (Recharge 5-6)"`),
		fmt.Sprintf(drakeJSON, `"saving_throws": {"constitution": 4}`, `"name": "Breath", "usage_limits": {"type": "RECHARGE_ON_ROLL", "param": 5}`),
		fmt.Sprintf(drakeJSON, `"proficiencies": [{"value": 4, "proficiency": {"index": "s", "name": "Saving Throw: CON"}}]`, `"name": "Breath", "usage": {"type": "recharge on roll", "min_value": 5}`),
		`{"Name": "Ash Drake", "Type": "Large dragon, unaligned", "AC": {"Value": 14}, "HP": {"Value": 45, "Notes": "(6d10+12)"}, "Speed": ["30 ft."], "Challenge": "3",
		"Abilities": {"Str": 16, "Dex": 12, "Con": 14, "Int": 6, "Wis": 10, "Cha": 8}, "Saves": [{"Name": "Con", "Modifier": 4}], "DamageImmunities": ["fire"],
		"Traits": [{"Name": "Mending", "Content": "` + drakeMends + `"}],
		"Actions": [{"Name": "Bite", "Content": "` + drakeBites + `"}, {"Name": "Breath", "Usage": "Recharge 5-6", "Content": "` + drakeBreath + `"}]}`,
		`<compendium><spell><name>Fog</name></spell><monster><name>Ash Drake</name><size>L</size><type>dragon</type><ac>14 (scales)</ac><hp>45 (6d10+12)</hp><speed>30 ft.</speed>
		<str>16</str><dex>12</dex><con>14</con><int>6</int><wis>10</wis><cha>8</cha><save>Con +4</save><immune>fire</immune><cr>3</cr>
		<trait><name>Mending</name><text>` + drakeMends + `</text></trait><action><name>Bite</name><text>` + drakeBites + `</text></action>
		<action><name>Breath</name><text>` + drakeBreath + `</text><recharge>D5</recharge></action></monster></compendium>`,
	} {
		got := drakeIn(t, rs, text)
		if got.Notes = want.Notes; got.Experience != want.Experience || rs.Schema().Diff(want.Sheet, got.Sheet) != nil {
			t.Errorf("%.60q is worth %d, and differs in %v", text, got.Experience, rs.Schema().Diff(want.Sheet, got.Sheet))
		}
	}
}

func TestAnImportedCreatureIsPlayedAndJudged(t *testing.T) {
	drake := must(drakeIn(t, inD20(t, locale.English), drakeText).MarshalJSON())(t)
	s := must(script.Parse(fmt.Appendf(nil, `{"ruleset": "custom", "game": %s, "combatants": [%s, {"name": "Aya", "side": "pc", "hp": 40}], "steps": [
		{"do": "initiative", "dice": [20, 1, 1]},
		{"do": "attack", "actor": "Ash Drake", "target": "Aya", "dice": [15, 2]},
		{"do": "damage", "actors": ["Ash Drake"], "amount": 20, "type": "cold", "expect": {"combatants": {"Aya": {"hp": 35, "values": {"poisoned": 1}}}}},
		{"do": "next", "expect": {"combatants": {"Aya": {"values": {"poisoned": 1}}}}},
		{"do": "next", "dice": [1], "expect": {"combatants": {"Aya": {"values": {"poisoned": 0}}, "Ash Drake": {"hp": 25}}}},
		{"do": "damage", "actors": ["Ash Drake"], "amount": 1, "type": "acid"},
		{"do": "next"},
		{"do": "next", "dice": [1], "expect": {"combatants": {"Ash Drake": {"hp": 29}}}}]}`, d20Game(locale.English), drake)))(t)
	f := must(s.Run(dice.NewRandom(1, 0)))(t)
	if report := must(sim.Run(t.Context(), f.State(), sim.Options{Runs: 5}))(t); report.Unplayed != nil {
		t.Errorf("unplayed are %v, want none", report.Unplayed)
	}
}

func TestABlowOfTwoTypesCostsOneDeathSave(t *testing.T) {
	text := strings.Replace(drakeText, "piercing damage,", "piercing damage plus 3 (1d6) cold damage,", 1)
	drake := must(drakeIn(t, inD20(t, locale.English), text).MarshalJSON())(t)
	s := must(script.Parse(fmt.Appendf(nil, `{"ruleset": "custom", "game": %s, "combatants": [%s, {"name": "Aya", "side": "pc", "hp": 4, "max_hp": 40}], "steps": [
		{"do": "initiative", "dice": [20, 1, 1]},
		{"do": "attack", "actor": "Ash Drake", "target": "Aya", "dice": [15, 2], "expect": {"combatants": {"Aya": {"values": {"dying": 1, "death_failures": 0}}}}}]}`,
		d20Game(locale.English), drake)))(t)
	must(s.Run(dice.NewRandom(1, 0)))(t)
}

func TestUpdatingACreatureKeepsWhatTheGMAdded(t *testing.T) {
	rs := inD20(t, locale.English)
	roster, old := campaign.NewRoster(rs), drakeIn(t, rs, drakeText)
	old.Abilities, old.Experience = append([]sheet.Ability{{Name: "Sulk"}}, old.Abilities...), 5
	id := must(old.Put(roster))(t)
	im := NewImport(must(Read([]byte(strings.Replace(drakeText, "DC 12", "DC 15", 1)), Options{}))(t), roster, fight.Rulings{})
	im.OnClash = Update
	e := previewOf(t, im).Entries[0]
	must(e.Put(roster))(t)
	if len(e.Changes) != 2 || e.Ability("Sulk") == nil || roster.Reward(id).Experience != 5 {
		t.Errorf("got the changes %v and %d experience, want the notes, the breath and 5", e.Changes, roster.Reward(id).Experience)
	}
}

func TestBestiariesThatAreNotReadAreNamed(t *testing.T) {
	for data, program := range map[string]string{
		`{"monster": [{"name": "Newt"}]}`:                                      "5etools",
		`{"name": "Newt", "type": "npc", "system": {"abilities": {"str": 1}}}`: "Foundry",
		"```statblock\nname: Newt\nac: 12\nhp: 4\n```":                         "Obsidian",
	} {
		wantText(t, refusal(t, inDCRS, data), program)
	}
}

func TestATableMayHoldAStatBlockInACell(t *testing.T) {
	wantValues(t, previewOf(t, importOf(t, inDCRS, "Name,HP,Notes\nGrix,3,\""+drakeText+"\"")), map[string]string{"name": "Grix", "hp": "3"})
}

// Whatever its prose says, a creature's sheet is sound.
func FuzzProse(f *testing.F) {
	rs := inD20(f, locale.English)
	f.Add("Mending", drakeMends)
	f.Add("Lash (Costs 2 Actions)", drakeBites)
	f.Add("Gust (3/Day)", drakeBreath)
	f.Add("Multiattack", "It can use its Breath. It then makes two attacks: one with its bite and one with its bite. It can replace one attack with a use of Breath.")
	f.Fuzz(func(t *testing.T, name, text string) {
		if !utf8.ValidString(name + text) {
			t.Skip()
		}
		entry := "\n***" + name + ".*** " + text
		file, err := Read([]byte(strings.Replace(drakeText, "\nActions", entry+"\nActions"+entry, 1)+"\nLegendary Actions"+entry), Options{})
		if err == nil && file.Format == StatBlocks && file.Len() == 1 {
			must(0, previewOf(t, NewImport(file, campaign.NewRoster(rs), fight.Rulings{})).Ready())(t)
		}
	})
}

func BenchmarkImportOf3000Creatures(b *testing.B) {
	rs, book := inD20(b, locale.English), make([]string, 3000)
	for i := range book {
		book[i] = strings.Replace(fmt.Sprintf(drakeJSON, `"constitution_save": 4`, `"name": "Breath (Recharge 5-6)"`), "Ash", fmt.Sprint(i), 1)
	}
	for b.Loop() {
		must(0, previewOf(b, importOf(b, rs, "["+strings.Join(book, ",")+"]")).Ready())(b)
	}
}
