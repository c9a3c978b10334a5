package exchange

import (
	"strings"
	"testing"

	"riposte/assets/locale"
	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/systems"
)

const viper = `{"name":"Viper","hp":9,"notes":"Shy.","fields":{"stealth":4},
 "weapons":[{"name":"Fang","table":"slash","type":"poison","effects":[{"do":"check","score":"target.body","needs":3,"then":{"failure":[{"do":"condition","name":"venom"}]}}]}],
 "abilities":[{"name":"Spit","once":[{"do":"let","name":"x","be":"2d6"}],"effects":[{"do":"damage","amount":"x","type":"acid"},{"do":"note","text":"=\"a\", b; c"}]}],
 "resists":[{"type":"poison","by":"all"},{"type":"fire, holy","by":-2},{"type":"cold","by":"half"},{"type":"none","by":0},{"type":"acid","by":"double"}],
 "triggers":[{"name":"Moult","when":"action_start","effects":[{"do":"heal","amount":1}]},{"when":"down"}]}`

func under(t *testing.T, system, game string) fight.Ruleset {
	t.Helper()
	return must(fight.Rulings{Game: []byte(game)}.Bind(must(systems.Find(system))(t)))(t)
}

func withVenom(t *testing.T) fight.Ruleset {
	t.Helper()
	return under(t, "dcrs", `{"fields":[{"key":"stealth"}],"conditions":[{"key":"venom","label":"Envenimé"}]}`)
}

func TestEffectsResistsAndTriggersComeBackWhole(t *testing.T) {
	const ownKeys = `{"name":"A","hp":1,"fields":{"resists":3,"triggers":2},"resists":[{"type":"fire","by":1}],"weapons":[
		{"name":"Bow","type":"cold","fields":{"type":"long","effects":7},"effects":[{"do":"heal","amount":1}]},{"name":"Axe","type":"fire"}]}`
	own := under(t, "custom", `{"fields":[{"key":"resists"},{"key":"triggers"}],"weapon_fields":[{"key":"type","kind":"text"},{"key":"effects"}]}`)
	for sheet, rs := range map[string]fight.Ruleset{viper: withVenom(t), ownKeys: own} {
		e := exportOf(t, rs, sheet)
		for _, language := range locale.Languages() {
			e.Printer = locale.New(language)
			for _, format := range []Format{JSON, CSV, TSV, XLSX} {
				wantSheets(t, rs, exported(t, e, format), sheet)
			}
		}
	}
	wantSheets(t, own, "name,hp,resists,weapon1_name,weapon1_type\nA,1,3,Bow,long\n", `{"name":"A","hp":1,"fields":{"resists":3},"weapons":[{"name":"Bow","fields":{"type":"long"}}]}`)
}

func TestGearKeepsItsEffects(t *testing.T) {
	rs := withVenom(t)
	e, schema := exportOf(t, rs, viper), rs.Schema()
	gear := campaign.Armoury{schema.GearOf(e.Characters[0].Sheet, schema.Part("weapon"), 0), schema.GearOf(e.Characters[0].Sheet, schema.Part("ability"), 0)}
	for _, language := range locale.Languages() {
		for _, format := range GearFormats() {
			var out strings.Builder
			e.Printer = locale.New(language)
			must(0, e.WriteGear(&out, format, gear))(t)
			preview := previewOf(t, NewGearImport(must(Read([]byte(out.String()), Options{GearOf: rs}))(t), nil, campaign.NewRoster(rs), fight.Rulings{}))
			must(0, preview.Ready())(t)
			for i, want := range gear {
				if got := preview.Entries[i].Gear; !got.Same(want) {
					t.Errorf("%s in %s gives %v, want %v", format, language, got, want)
				}
			}
		}
	}
}

func TestTheOnlineTablesGetEffectsAsSentences(t *testing.T) {
	rs := withVenom(t)
	for _, format := range []Format{CCFOLIA, UdonariumXML} {
		e := exportOf(t, rs, viper)
		wantText(t, english.Error(e.LeftOut(format)), "will not run if imported: Viper")
		text := exported(t, e, format)
		if strings.Contains(text, "amount") || !strings.Contains(text, "Envenimé") || !strings.Contains(text, "【Moult】") {
			t.Errorf("want sentences and no JSON, got %s", text)
		}
		back := previewOf(t, importOf(t, rs, text)).Entries[0]
		if !strings.HasPrefix(back.Notes, "Shy.\n") || len(back.Resists) != 5 || len(back.Abilities) != 1 || len(back.Problems) > 0 {
			t.Errorf("want the notes, 5 resists and the ability's name, got %+v", back)
		}
	}
}

func TestResistsInOneCell(t *testing.T) {
	const resists = `{"name":"A","hp":1,"resists":[{"type":"X","by":"half"},{"type":"venom","by":"all"},{"type":"Y","by":"double"},{"type":"Z","by":5}]}`
	for _, c := range []struct{ heading, cell, x, y, z string }{
		{"resists", "fire half, venom all, cold double, fireball 5", "fire", "cold", "fireball"},
		{"Resistances", "Half from fire; immune to venom; cold iron (x2); 5 less from acid", "fire", "cold iron", "acid"},
		{"耐性", "火半減、venom：無効、冷気２倍、酸 ５点軽減", "火", "冷気", "酸"},
		{"Résistances", "feu : moitié, immunité envenime, froid ×2, acide 5 de moins", "feu", "froid", "acide"},
		{"Resistance", "fire 1/2\nvenom immune\nweak to light\nacid: 5", "fire", "light", "acid"},
	} {
		wantSheets(t, withVenom(t), "name,hp,"+c.heading+"\nA,1,\""+c.cell+"\"\n", strings.NewReplacer("X", c.x, "Y", c.y, "Z", c.z).Replace(resists))
	}
}

func TestWhatIsNoListStaysAsAnExtraField(t *testing.T) {
	for _, cell := range []string{"fire", "12", "fire -5", "fire half; cold"} {
		data := "name,hp,Resists,Triggers\nA,1," + cell + ",roars\n"
		wantSheets(t, inDCRS, data, `{"name":"A","hp":1,"extras":[{"name":"Resists","value":"`+cell+`"},{"name":"Triggers","value":"roars"}]}`)
		wantText(t, worded(previewOf(t, importOf(t, inDCRS, data)).Notes), "does not say how much")
	}
	wantSheets(t, inDCRS, "name,hp,Entries\nA,1,three\n", `{"name":"A","hp":1,"extras":[{"name":"Entries","value":"three"}]}`)
	wantSheets(t, inDCRS, "name,hp,Ability 1,Ability 1 Effects\nA,1,Roar,All flee\n", `{"name":"A","hp":1,"abilities":[{"name":"Roar"}],"extras":[{"name":"Ability 1 Effects","value":"All flee"}]}`)
}

func TestEffectsThatTheGameCannotRunHoldTheImportBack(t *testing.T) {
	wantText(t, refusal(t, inDCRS, viper), "the game lists no condition “venom”")
	wantText(t, refusal(t, inDCRS, `{"name":"A","hp":1,"abilities":[{"name":"B","once":[{"do":"check","check":"save"}]}]}`), "the game has no check “save”")
}
