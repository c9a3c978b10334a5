package exchange

import (
	"context"
	"strconv"
	"strings"
	"testing"

	"riposte/assets/locale"
	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/game"
	"riposte/engine/systems/custom"
	"riposte/storage/store"
)

const armourGame = `{"fields":[{"key":"dex","default":10},{"key":"ac","label":"Armour class"},{"key":"init"}], "initiative":"d20 + (dex-10)/2 + init",
 "weapon_fields":[{"key":"bonus"},{"key":"dice","kind":"dice"},{"key":"plus"}]}`

func inGame(t tester, game string) fight.Ruleset {
	t.Helper()
	return must(fight.Rulings{Game: []byte(game)}.Bind(custom.Ruleset{}))(t)
}

// wantValues compares some of the first character's values, by their columns' names.
func wantValues(t *testing.T, p *Preview, want map[string]string) {
	t.Helper()
	must(0, p.Ready())(t)
	form := p.Schema.Form(p.Entries[0].Sheet)
	for column, text := range want {
		path, _ := p.Schema.ParsePath(column)
		if form[path] != text {
			t.Errorf("%s is %q, want %q", column, form[path], text)
		}
	}
}

func TestCreaturesFillTheFieldsThatTheGameHas(t *testing.T) {
	for game, want := range map[string]map[string]string{
		armourGame: {"dex": "15", "ac": "12", "init": "1", "weapon1_name": "Beak", "weapon1_bonus": "4", "weapon1_dice": "2d4", "weapon1_plus": "2", "weapon2_name": ""},
		`{"fields":[{"key":"a","label":"Classe d'armure"},{"key":"str_mod"},{"key":"init"}],"weapon_fields":[{"key":"harm","label":"ダメージ","kind":"dice"}]}`: {
			"a": "12", "str_mod": "-1", "init": "3", "weapon1_harm": "2d4+2",
		},
		`{}`: {"hp": "13", "weapon1_name": ""},
	} {
		for _, name := range []string{"improved-initiative.json", "open5e-2.json"} {
			wantValues(t, previewOf(t, importOf(t, inGame(t, game), sample(t, name))), want)
		}
	}
}

const ownColumns = "Name,HP,Armor Class,Spell DC,Breath,Lair,Roll,d6\nNewt,4,11,12,2d6,Pond,1,2\nToad,5,10,-,3,7,1,2"

func TestColumnsBecomeFieldsOfTheirKind(t *testing.T) {
	im := importOf(t, inGame(t, armourGame), ownColumns)
	im.AdoptUnmatched()
	preview := previewOf(t, im)
	wantValues(t, preview, map[string]string{"ac": "11", "spell_dc": "12", "breath": "2d6", "lair": "Pond", "roll_2": "1", "extra1_name": ""})
	for _, part := range []string{`number "Spell DC"`, `dice "Breath"`, `text "Lair"`, `number "d6"`} {
		wantText(t, worded(preview.Notes), part)
	}
}

func TestFieldsThatTheGameCannotHaveHoldTheImportBack(t *testing.T) {
	im := importOf(t, inDCRS, ownColumns)
	im.Targets[3] = Target{Use: AsNewField}
	wantText(t, worded(previewOf(t, im).Problems()), "cannot gain fields")

	headings := "name,hp"
	for i := range game.MaxFields + 1 {
		headings += ",c" + strconv.Itoa(i)
	}
	im = importOf(t, custom.Ruleset{}, headings+"\nA,1"+strings.Repeat(",1", game.MaxFields+1))
	im.AdoptUnmatched()
	wantText(t, worded(previewOf(t, im).Problems()), `new field "c200"`)
}

func TestOneUndoTakesBackCharactersAndFields(t *testing.T) {
	c := must(store.New(t.TempDir()).Create("c", custom.Ruleset{}))(t)
	defer c.Close()
	im := NewImport(must(Read([]byte(ownColumns), Options{}))(t), c.Roster(), c.Rulings())
	im.AdoptUnmatched()
	preview := previewOf(t, im)
	must(0, c.ExtendGame(preview.Game))(t)
	must(0, c.Change(must(preview.Stage(context.Background(), c, noProgress))(t)))(t)
	game := c.Ruleset().Game().Game
	if len(game.Fields) != 6 || game.Initiative != (custom.Ruleset{}).Game().Game.Initiative || len(c.Roster().Characters()) != 2 {
		t.Errorf("the game is %+v", game)
	}
	must(0, c.Undo())(t)
	if c.Rulings().Game != nil || len(c.Roster().Characters()) != 0 {
		t.Errorf("%s remains", c.Rulings().Game)
	}
}

func TestARosterOfAnyGameComesBackFromItsExport(t *testing.T) {
	rs := inGame(t, `{"fields":[{"key":"ac","label":"Armour class","default":10},{"key":"notes","kind":"text","default":"x"},{"key":"wounds","label":"HP"},
	 {"key":"breath","label":"Damage","kind":"dice"}],"weapon_fields":[{"key":"bonus","label":"Name"},{"key":"dice","kind":"dice"},{"key":"plus"}]}`)
	for _, format := range Formats() {
		for seed := range 12 {
			sheet := heldBy(format, anySheet(rs, nil).Example(seed))
			e := Export{Ruleset: rs, Printer: locale.New(locale.Languages()[seed%3]), Characters: []Character{{Sheet: sheet}}}
			file := must(Read([]byte(exported(t, e, format)), Options{}))(t)
			got, want := sheetsOf(t, NewImport(file, campaign.NewRoster(rs), fight.Rulings{})), string(must(sheet.MarshalJSON())(t))
			if got != want {
				t.Fatalf("%s gives\n%s\nwant\n%s", format, got, want)
			}
		}
	}
}
