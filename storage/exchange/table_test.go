package exchange

import (
	"strings"
	"testing"

	"riposte/assets/locale"
	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/systems"
)

func TestHeadingsAsPeopleWriteThem(t *testing.T) {
	for want, headings := range map[string][]string{
		"name":           {"NAME", " Ｎａｍｅ ", "キャラクター名", "ｷｬﾗ名", "Nom du personnage", "名前 / Name", "Name*", "name:"},
		"hp":             {"H.P.", "Hit Points", "ＨＰ", "Points de vie", "HP (current)", "現在HP", "PV actuels"},
		"max_hp":         {"maxHp", "HP max", "HP(最大)", "最大ＨＰ", "PV Max.", "Maximum hit points"},
		"agility":        {"機動性", "AGILITE", "Agility (AGI)"},
		"weapon1_name":   {"武器1 名前", "武器１名", "武器名1", "武器①", "Weapon", "Weapon name", "Nom de l’arme 1", "Arme n°1", "1st weapon", "メイン武器", "weapons[0].name"},
		"weapon1_damage": {"Arme 1 dégâts", "Weapon 1 Damage", "weapon1_damage", "Weapon #1 – dmg", "Dégâts arme 1", "武器1の基本ダメージ", "Damage of weapon 1", "weapon.1.damage"},
		"weapon2_table":  {"武器２　ＬＮ修正", "第2武器 LN表", "Arme secondaire, table", "2e arme : table LN", "Weapon 2\nLN table"},
		"":               {"Level", "Lv1", "MP", "HP (temp)", "Weapon 51 name", "Damage", "Main", "Name 2", "Player"},
	} {
		for _, heading := range headings {
			if got := glossaryOf(inDCRS).targetsOf([]string{heading})[0].Path.String(); got != want {
				t.Errorf("%q is read as %q, want %q", heading, got, want)
			}
		}
	}
}

func sheetPath(beside sheet.Path, key string) string {
	beside.Key = key
	return beside.String()
}

func TestEveryLabelAndKeyIsReadBack(t *testing.T) {
	for _, rs := range systems.All() {
		schema, g := rs.Schema(), glossaryOf(rs)
		sheet := sheet.Sheet{Stats: schema.NewStats()}
		for _, part := range schema.Parts {
			for range min(part.Most, 11) {
				part.Add(&sheet)
			}
		}
		for _, path := range schema.Paths(sheet) {
			f, _ := schema.Field(path)
			for _, language := range locale.Languages() {
				p := locale.New(language)
				for _, heading := range []string{path.String(), p.Column(schema, path)} {
					headings := []string{heading}
					if f.Yields && path.Part != "" { // Alone, DCRS's "type" is the weapon's table.
						headings = append(headings, sheetPath(path, "table"))
					}
					if got := g.targetsOf(headings)[0]; got.Path != path || got.Guessed() {
						t.Errorf("%s: %q is read as %+v", rs.Key(), heading, got)
					}
				}
				for _, choice := range f.Choices(rs.Tables()) {
					if got := g.choice(f, strings.ToUpper(p.Value(f, choice)), rs.Tables()); got != choice {
						t.Errorf("%s: %q is read as %q", path, p.Value(f, choice), got)
					}
				}
			}
		}
	}
}

const (
	aya = `{"name":"Aya","side":"pc","hp":20,"skill":3}`
	oni = `{"name":"Oni","hp":30,"skill":2}`
)

func TestLayoutsGiveTheSameRoster(t *testing.T) {
	const head, first, second = "name,side,hp,skill\n", "Aya,pc,20,3\n", "Oni,npc,30,2\n"
	const clean = head + first + second
	for name, data := range map[string]string{
		"old Mac line ends":     strings.ReplaceAll(clean, "\n", "\r"),
		"doubled line ends":     strings.ReplaceAll(clean, "\n", "\r\r\n"),
		"sep line":              "sep=;\r\n" + strings.ReplaceAll(clean, ",", ";"),
		"trailing separators":   strings.ReplaceAll(clean, "\n", ",,\n"),
		"trailing in data only": head + strings.ReplaceAll(first+second, "\n", ",\n"),
		"empty columns":         ",name,,side,hp,skill\n,Aya,,pc,20,3\n,Oni,,npc,30,2",
		"spaces and quotes":     "\"name\", \"side\" ,hp , skill\n \"Aya\" , pc, =\"20\",'+3\nOni\u200b,npc,\u00a030,2",
		"titles":                "Session 3, the pass; draft\n# exported 2024-01-02\n\n" + strings.ReplaceAll(clean, ",", "\t"),
		"bracketed title":       "[Session 3]\n" + clean,
		"angled title":          "<NPC>\n" + clean,
		"units row":             head + "(text),,(points),-\n" + first + second,
		"repeated headings":     head + first + head + second,
		"second table":          head + first + "\nFoes\nPV,Nom,Compétence\n30,Oni,2\n",
		"section marks":         head + "■ PC\n" + first + "--- NPC ---\n" + second,
		"totals":                clean + "合計,,50,5\n",
		"footers":               clean + "Source: my notes\n\nPrinted by Ren\n",
		"markdown":              "| name | side | hp | skill |\n|:--|---|--:|---|\n| Aya | pc | 20 | 3 |\n| Oni | npc | 30 | 2 |\n",
		"code fence":            "```csv\n" + clean + "```\n",
		"full-width commas":     strings.ReplaceAll(clean, ",", "，"),
		"on its side":           "name,Aya,Oni\nside,pc,npc\nhp,20,30\nskill,3,2\n",
		"numbers":               head + "Aya,Joueur,\"2,0E+01\",＋３\nOni,敵,30.00,2 pts\n",
		"only a maximum":        strings.Replace(clean, "hp", "Max HP", 1),
		"dashes for nothing":    "name,side,hp,skill,armour,shield,weapon,damage\nAya,pc,20,3,—,なし,-,0\nOni,-,30/30,2,n/a,non,,0\n",
		"same column twice":     "name,side,hp,skill,PV\nAya,pc,20,3,20\nOni,npc,,2,30\n",
	} {
		t.Run(name, func(t *testing.T) { wantSheets(t, inDCRS, data, aya, oni) })
	}
}

func TestWeaponColumnsWithoutNumbers(t *testing.T) {
	const row = "\nAya,20,Katana,5,斬撃,Bow,3,射撃\n"
	for _, head := range []string{
		"名前,HP,武器,ダメージ,LN修正,武器,ダメージ,LN修正",
		"Name,HP,Weapon 1,Damage,Type,Weapon 2,Damage,Type",
		"Nom,PV,Arme 1,Dégâts 1,Table 1,Arme 2,Dégâts 2,Table 2",
		"名前,HP,武器1,,,武器2,,\n,,名前,ダメージ,LN修正,名前,ダメージ,LN修正",
		",,Weapon 1,,,Weapon 2,,\nName,HP,Name,Damage,Table,Name,Damage,Table",
	} {
		wantSheets(t, inDCRS, head+row, `{"name":"Aya","hp":20,"weapons":[{"name":"Katana","damage":5,"table":"slash"},{"name":"Bow","damage":3,"table":"ranged"}]}`)
	}
	wantSheets(t, inCTB, "Nom;PV;Base (s);Poids;Arme;ff;Estoc;Bouclier;ff;sd\nGaël;12/20;2,5;62 kg;Dague;1;x;Targe;2;4,5\n",
		`{"name":"Gaël","hp":12,"max_hp":20,"base":2.5,"weight":62,"weapons":[{"name":"Dague","ff":1,"thrust":true}],"shield":{"name":"Targe","ff":2,"sd":4.5}}`)
}

func TestYesAndNoInThreeLanguages(t *testing.T) {
	for want, list := range map[string]string{"true": "yes TRUE Y 1 x ✓ はい ○ あり ＴＲＵＥ Oui VRAI", "false": "no False 0 - いいえ × なし Non FAUX"} {
		for word := range strings.FieldsSeq(list) {
			wantSheets(t, inDCRS, "name,hp,hidden\nAya,1,"+word, `{"name":"Aya","hp":1,"hidden":`+want+`}`)
		}
	}
}

func TestWhatIsNotUnderstoodIsKept(t *testing.T) {
	wantSheets(t, inDCRS, "name,hp,Type,Notes,Comment,,Motto\n\"Big\" Jo,5,undead,\"a\r\nb\",c,d,\"say \"\"hi\"\"\"\n",
		`{"name":"\"Big\" Jo","hp":5,"notes":"a\nb","extras":[{"name":"Type","value":"undead"},{"name":"Comment","value":"c"},{"name":"#F","value":"d"},{"name":"Motto","value":"say \"hi\""}]}`)
	notes := worded(previewOf(t, importOf(t, inDCRS, "Cast\nname,hp,skill\nAya,1,2,\nOni,1,2\nAya,3\nTotal,4,2\n")).Notes)
	for _, part := range []string{`row 1: "Cast"`, "row 3: it has 4 cells", `row 6: "Total 4 2"`, `row 5: the name "Aya" comes again`, "row 5: it has only 2 cells", "are NPCs"} {
		wantText(t, notes, part)
	}
}

func TestProblemsNameRowColumnAndCause(t *testing.T) {
	for data, want := range map[string]string{
		"T\n\nname,hp\n\"A\nB\",1\nC,x\n":         `row 5, column B (hp): "x" is not a number`,
		"name,hp\nA,1\nB\n":                       "row 3, column B (hp): a value is needed",
		"name,hp\n,1\n":                           "row 2, column A (name): a value is needed",
		"name,hp\nA,1.000\n":                      "thousands separator",
		"name,hp\nA,\"1\nB,2\n":                   "row 2, column B: a quotation mark",
		"name,hp\n\"A,1\n\"B\",2\n":               "row 2, column A: a quotation mark",
		"name,hp,skill\nA,2,5,3\n":                "row 2: it has 4 cells under 3 headings",
		"name,hp,PV\nA,1,2\n":                     `column C (PV): the column "hp" gives this value too`,
		"name,skill\nA,1\n":                       "HP is needed, and no column gives it",
		"name,hp,hidden\nA,1,○\nB,1,x\n":          `row 3, column C (hidden): "x" is not clearly yes or no`,
		"name,hp,weapon2_name\nA,1,Bow\n":         "Weapon 2 LN table is needed",
		"name,hp,weapon1_damage\nA,1,3\n":         "Weapon 1 Name is needed",
		"name,A,B\nhp,1,x\nskill,1,2\nbody,1,2\n": "row 2, column C (hp)",
		"name,hp\n":                               "no character was found",
		" \n":                                     "the file is empty",
		"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1":        "save it as xlsx",
		"PK\x03\x04 and no more":                  "damaged",
	} {
		wantText(t, refusal(t, inDCRS, data), want)
	}
}

func TestTheSystemIsWorkedOutFromTheColumns(t *testing.T) {
	for head, want := range map[string]fight.Ruleset{
		"name,hp,skill": inDCRS, "名前,HP,ベース": inCTB, "name,hp,wind,reflex,fall": inCTB, "name,hp,agility,body,accuracy,weight": inDCRS,
		"name,hp,armour": nil, "name,hp,筋力": nil, "name,hp,skill,base": nil,
	} {
		if got := must(Read([]byte(head+"\nA,1,1"), Options{}))(t).System(); got != want {
			t.Errorf("%s is taken for %v", head, got)
		}
	}
}

func TestColumnsCanBeRemappedAndFilled(t *testing.T) {
	file := must(Read([]byte("Aya\t20\tjunk\t3\n"), Options{NoHeadings: true}))(t)
	im := NewImport(file, campaign.NewRoster(inDCRS), fight.Rulings{})
	if len(im.Lacking()) != 2 {
		t.Error(im.Lacking())
	}
	for column, field := range map[string]string{"A": "名前", "b": "PV", "D": "skill"} {
		must(0, im.Remap(column, Target{Use: AsField, Path: must(FieldNamed(inDCRS, field))(t)}))(t)
	}
	must(0, im.Remap("C", Target{Use: Ignored}))(t)
	im.Fill[sheet.Path{Key: "side"}] = "PJ"
	if got := sheetsOf(t, im); got != written(t, inDCRS, aya) {
		t.Error(got)
	}
}
