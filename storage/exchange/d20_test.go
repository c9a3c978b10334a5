package exchange

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"riposte/assets/locale"
	"riposte/engine/fight"
	"riposte/engine/script"
	"riposte/engine/systems/custom"
)

func inD20(t tester, language locale.Language) fight.Ruleset {
	return inGame(t, d20Game(language))
}

func d20Game(language locale.Language) string {
	return string(custom.Ruleset{}.Presets(locale.New(language).T)[1].Game)
}

func fault(t tester, name string) string {
	return string(must(os.ReadFile("../../testdata/faults/" + name))(t))
}

func TestSheetsOfTheD20GameAreReadRightly(t *testing.T) {
	const ccfolia = `{"kind":"character","data":{"name":"A","initiative":12.5,"status":[{"label":"HP","value":5}]}}`
	for data, want := range map[string]map[string]string{
		fault(t, "placeholder-hp-dice.json"): {"hp": "40", "hp_dice": ""},
		fault(t, "further-damage.json"): {
			"weapon1_name": "Control", "weapon1_dice": "1d8", "weapon3_effects": `[{"do":"damage","if":"target.hp > 0","amount":"2d6 + if(critical, 2d6, 0)"}]`, "weapon3_plus": "2",
			"weapon4_dice": "1d8", "weapon4_plus": "2", "weapon5_dice": "1d8", "weapon5_plus": "2", "weapon6_name": "",
		},
		fault(t, "initiative-twice.csv"):     {"dex": "16", "init": "0"},
		fault(t, "ac-list-and-hp-roll.json"): {"ac": "14", "hp_dice": "8d10+32"},
		fault(t, "number-with-remark.csv"):   {"hp": "76", "hp_dice": "8d10+32", "ac": "14", "extra1_name": "AC", "extra1_value": "natural armor"},
		fault(t, "french-scores.csv"):        {"str": "18", "con": "16", "wis": "8", "cha": "7"},
		fault(t, "bracketed-labels.xml"):     {"hp": "21", "str": "9", "con": "15", "init": "0", "extra1_value": "シールド（反応）, 灯り, 眠り"},

		strings.Replace(fault(t, "ac-list-and-hp-roll.json"), "hit_points_roll", "other", 1): {"hp_dice": "8d10+32"},

		"Name,HP,Dex,Init\nA,5,16,+5":                       {"init": "2"},
		"Name,HP,Dex,init\nA,5,16,+5":                       {"init": "5"},
		"Name,HP\nA,\"40 (5d10+13); regeneration 3\"":       {"hp": "40", "hp_dice": "5d10+13", "extra1_value": "regeneration 3"},
		"Name,HP\nA,12/20（毒）":                               {"hp": "12", "max_hp": "20", "extra1_value": "毒"},
		"Name,HP\nA,\"1,100 (1d1)\"":                        {"hp": "1100", "hp_dice": "", "extra1_name": ""},
		"Name,HP,Weapon,Damage\nA,5,Axe,7 (1d8+3) slashing": {"weapon1_dice": "1d8+3", "extra1_value": "slashing"},
		"Name,HP,Weapon,Damage\nA,5,-,-":                    {"weapon1_name": ""},
		"名前,耐久力\nA,5":                                       {"hp": "5", "con": "10"},
		ccfolia:                                             {"init": "0", "extra1_name": "initiative", "extra1_value": "12.5"},
	} {
		for _, language := range []locale.Language{locale.English, locale.French} {
			wantValues(t, previewOf(t, importOf(t, inD20(t, language), data)), want)
		}
	}
	wantValues(t, previewOf(t, importOf(t, inD20(t, locale.Japanese), fault(t, "bracketed-labels.xml"))), map[string]string{"hp": "21", "con": "15", "init": "0"})
	rs := inD20(t, locale.English)
	e := Export{Ruleset: rs, Printer: english, Characters: []Character{previewOf(t, importOf(t, rs, ccfolia)).Entries[0].Character}}
	wantText(t, exported(t, e, CCFOLIA), `"initiative":12.5`)
	wantText(t, refusal(t, rs, "Nom;PV\nA;1,100"), "thousands separator")
}

func TestInitiativeKeepsDexterityIfTheGameDoesNotAddIt(t *testing.T) {
	rs := inGame(t, `{"fields":[{"key":"dex"},{"key":"init"}],"initiative":"d20 + init"}`)
	wantValues(t, previewOf(t, importOf(t, rs, fault(t, "initiative-twice.csv"))), map[string]string{"init": "3"})
}

func TestPercentagesInAWorkbookAreReadAsShown(t *testing.T) {
	book, own := excelize.NewFile(), "0.0 %"
	must(0, book.SetSheetRow("Sheet1", "A1", &[]any{"Name", "HP", "Dodge", "Luck", "Mood"}))(t)
	must(0, book.SetSheetRow("Sheet1", "A2", &[]any{"A", 5, 0.45, 1, 0.07}))(t)
	must(0, book.SetCellStyle("Sheet1", "C2", "D2", must(book.NewStyle(&excelize.Style{NumFmt: 9}))(t)))(t)
	must(0, book.SetCellStyle("Sheet1", "E2", "E2", must(book.NewStyle(&excelize.Style{CustomNumFmt: &own}))(t)))(t)
	im := importOf(t, inGame(t, `{"fields":[{"key":"dodge"},{"key":"luck"}]}`), must(book.WriteToBuffer())(t).String())
	wantValues(t, previewOf(t, im), map[string]string{"dodge": "45", "luck": "100", "extra1_value": "7%"})
}

func TestCreaturesComeInAsTemplates(t *testing.T) {
	for data, want := range map[string]bool{
		fault(t, "placeholder-hp-dice.json"):                           true,
		fault(t, "number-with-remark.csv"):                             true,
		"Name,HP\nMayor,9":                                             false,
		"Name,Side,HP\nAya,PC,9 (2d8)":                                 false,
		`{"Name":"Grix","CurrentHP":3,"StatBlock":{"HP":{"Value":7}}}`: false,
	} {
		c := newCampaign(t, inDCRS)
		must(0, importInto(t, c, data, Undecided))(t)
		if got := c.Roster().Characters()[0].Template; got != want {
			t.Errorf("%.40q: template is %v, want %v", data, got, want)
		}
	}
}

func TestSharedTablesGetOnlyWhatPlayersKnow(t *testing.T) {
	c := newCampaign(t, inDCRS)
	must(0, importInto(t, c, fault(t, "hidden-sheets.csv"), Undecided))(t)
	for _, format := range []Format{CCFOLIA, Udonarium} {
		for gm, want := range map[bool]string{false: "Aya Stranger", true: "Aya Long-lost twin Assassin Count Verrin"} {
			e := Export{Ruleset: inDCRS, Printer: english, Characters: must(Gather(c, c.Roster().Characters(), format, gm))(t)}
			var names []string
			secrets := false
			for _, entry := range previewOf(t, importOf(t, inDCRS, exported(t, e, format))).Entries {
				names, secrets = append(names, entry.Name), secrets || entry.Notes != "" || entry.HP == 88
			}
			if got := strings.Join(names, " "); got != want || secrets != gm {
				t.Errorf("%s with gm %v: got %q and secrets %v, want %q", format, gm, got, secrets, want)
			}
		}
	}
	_, err := Gather(c, c.Roster().Characters()[1:3], CCFOLIA, false)
	wantText(t, english.Error(err), "only the hidden")
}

func TestAnImportedBonusIsNotDoubledByACriticalHit(t *testing.T) {
	ann := sheetsOf(t, importOf(t, inD20(t, locale.English), fault(t, "critical.csv")))
	s := must(script.Parse(fmt.Appendf(nil, `{"ruleset": "custom", "game": %s, "combatants": [%s, {"name": "Orc", "hp": 30}], "steps": [
		{"do": "attack", "actor": "Ann", "target": "Orc", "dice": [20, 4, 5], "expect": {"combatants": {"Orc": {"hp": 18}}}}]}`,
		d20Game(locale.English), ann)))(t)
	if err := s.Play(must(fight.Start(s.Ruleset, s.Setup, nil))(t), fight.NoDice, nil); err != nil {
		t.Error(err)
	}
}
