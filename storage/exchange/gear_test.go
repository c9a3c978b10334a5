package exchange

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	examples "riposte/assets/gear"
	"riposte/assets/locale"
	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/systems"
	"riposte/engine/systems/custom"
)

func gearIn(t tester, rs fight.Ruleset, data string) *Preview {
	t.Helper()
	return previewOf(t, NewGearImport(must(Read([]byte(data), Options{GearOf: rs}))(t), nil, campaign.NewRoster(rs), fight.Rulings{}))
}

func TestExampleGearIsSoundAndComesBackFromEveryFormat(t *testing.T) {
	for _, rs := range systems.All() {
		for _, language := range locale.Languages() {
			e := Export{Ruleset: rs, Printer: locale.New(language)}
			gear := examples.Examples(rs, e.Rulings, e.Printer)
			if want, has := map[string]int{"ctb": 13, "dcrs": 11}[rs.Key()]; has && len(gear) != want {
				t.Fatalf("%s has %d examples", rs.Key(), len(gear))
			}
			for _, g := range gear {
				sh, _ := g.Alone(rs.Schema(), rs.Tables())
				if rs.Schema().Cautions(sh) != nil || strings.Contains(g.Name, ".") {
					t.Errorf("%v is doubtful", g)
				}
			}
			gear = gear.With(sheet.Thing{Name: `=1+1; "a", b`, Part: sheet.AbilitiesPart, Values: map[string]string{"name": `=1+1; "a", b`}})
			for _, format := range GearFormats() {
				var file bytes.Buffer
				if err := e.WriteGear(&file, format, gear); err != nil {
					t.Fatal(err)
				}
				read := gearIn(t, rs, file.String())
				same := func(e Entry, g sheet.Thing) bool { return e.Gear.Same(g) }
				if len(read.Problems())+len(read.Notes) > 0 || !slices.EqualFunc(read.Entries, gear, same) {
					t.Errorf("%s, %s, %s: got %v, want %v", rs.Key(), language, format, read, gear)
				}
			}
		}
	}
}

func TestGearAsPeopleWriteIt(t *testing.T) {
	for _, text := range []string{
		"Name,Damage,ra,bn,sd\nAxe,1d8,7,,\nTarge,,,3,9.5\n",
		"Notre équipement\n\nType;Nom;Dégâts;Résistance;bn;sd;Prix\nArme;Axe;1D8;７;-;-;12\nBouclier;Targe;-;-;+3;9,5;4\n",
		"Weapons\nName\tDamage (dice)\tResistance (ra)\nAxe\t1d8\t7\nShields\nName\tbn\tsd\nTarge\t3\t9.5\n",
		"Nom;Dégâts;Résistance (ra);Bonus de parade (bn);Seuil de bris (sd)\nAxe;1d8;7;;\nTarge;;;3;9,5\n",
		"Weapon,Damage,ra\nAxe,1d8,7\n\nShield,bn,sd\nTarge,3,9.5\n",
		"Name,Axe,Targe\nDamage,1d8,\nra,7,\nbn,,3\nsd,,9.5\n",
		`[{"name": "Axe", "damage": "1d8", "ra": 7}, {"kind": "shield", "name": "Targe", "bn": 3, "sd": 9.5}]`,
	} {
		read := gearIn(t, inCTB, text)
		var got []string
		for _, e := range read.Entries {
			g := e.Gear
			got = append(got, strings.Fields(strings.Join([]string{g.Key(), g.Values["damage"], g.Values["ra"], g.Values["bn"], g.Values["sd"]}, " "))...)
		}
		if strings.Join(got, " ") != "weapon/axe 1d8 7 shield/targe 3 9.5" || read.Problems() != nil {
			t.Errorf("%q: %v, %v", text, got, read.Problems())
		}
	}
}

func TestAPriceListIsReadAsThings(t *testing.T) {
	for _, text := range []string{
		"Kind,Name,Healing,Price,Count\nItem,Rope,,2,\nItem,Arrows,,5,20\nItem,Salve,1d4,1200,\n",
		"Nom;Soins;Prix;Quantité\nRope;;2 po;1\nArrows;-;5 po;20\nSalve;1D4;1 200 po;1\n",
		"Item,Healing,Cost,Qty\nRope,,2 gp,\nArrows,,５,20\nSalve,1d4,\"1,200\",\n",
		`[{"name": "Rope", "price": 2}, {"name": "Arrows", "price": 5, "count": 20}, {"name": "Salve", "healing": "1d4", "price": 1200}]`,
	} {
		read := gearIn(t, inCTB, text)
		var got []string
		for _, e := range read.Entries {
			got = append(got, fmt.Sprint(e.Gear, "/", e.Gear.Price, "/", e.Gear.Values["uses"]))
		}
		if want := "Rope/2/ Arrows ×20/5/ Salve/1200/Salve"; strings.Join(got, " ") != want || read.Problems() != nil {
			t.Errorf("%q gives %v, %v; want %s", text, got, read.Problems(), want)
		}
	}
}

func TestBadGearIsNamedByItsCell(t *testing.T) {
	problems := gearIn(t, inCTB, "Kind,Name,ra\nweapon,Axe,hard\nhat,Cap,1\nweapon,Pike,2\nweapon,PIKE,3\nweapon,,4\nitem,,\n").Problems()
	if len(problems) != 5 {
		t.Fatalf("got %v, want 5 problems", problems)
	}
	for i, want := range [][2]string{{"row 2", "hard"}, {"row 3", "hat"}, {"row 5", "PIKE"}, {"row 6", "no name"}} {
		if got := locale.New(locale.English).Error(problems[i]); !strings.Contains(strings.ToLower(got), want[0]) || !strings.Contains(got, want[1]) {
			t.Error(got)
		}
	}
}

func TestEveryPresetHasAllItsExamples(t *testing.T) {
	for _, preset := range (custom.Ruleset{}).Presets(locale.New(locale.French).T)[1:] {
		rulings := fight.Rulings{Game: preset.Game}
		rs := must(rulings.Bind(custom.Ruleset{}))(t)
		holder := must(rs.Schema().Read(preset.Gear, nil))(t)
		want := len(holder.Abilities) + len(custom.StatsOf(&holder).Weapons) + 5 // A potion, arrows, rope, torches and rations.
		if got := examples.Examples(rs, rulings, locale.New(locale.Japanese)); len(got) != want {
			t.Errorf("%s has %d examples, want %d", preset.Key, len(got), want)
		}
	}
}
