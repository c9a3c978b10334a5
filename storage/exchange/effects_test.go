package exchange

import (
	"strings"
	"testing"

	"riposte/assets/locale"
)

const mage = `{"name":"Ren","side":"pc","hp":13,"hp_dice":"2d8+4","group":"Coven",
 "weapons":[{"name":"Sling","table":"ranged","uses":"Stones","cost":2}],
 "resources":[{"name":"Stones","value":7},{"name":"MP","value":0,"max":6,"refills":"rest"},{"name":"HP","value":1,"max":2},{"name":"color","max":0}],
 "abilities":[{"name":"Hail","uses":"MP","cost":3,"check":"body","skill":true,"several":true,"damage":"2d4"},
  {"name":"Hex","free":true,"aim":"foe","condition":"Cursed","modifier":-1,"turns":3,"turn_damage":"1d3","sustained":true}],
 "conditions":[{"name":"Fever","modifier":-1,"applies":"attack","damage":1}],"extras":[{"name":"MP","value":"6/6"}]}`

func TestResourcesAbilitiesAndConditionsComeBackFromEveryFormat(t *testing.T) {
	e := exportOf(t, inDCRS, mage)
	for _, language := range locale.Languages() {
		e.Printer = locale.New(language)
		for _, format := range Formats() {
			wantSheets(t, inDCRS, exported(t, e, format), mage)
		}
	}
	wantText(t, exported(t, e, CCFOLIA), `{"label":"Stones","value":7,"max":0},{"label":"MP","value":0,"max":6}`)
	wantText(t, exported(t, e, UdonariumXML), `type="numberResource" currentValue="0" name="MP">6<`)
}

func TestATableHasNoColumnForWhatNobodyUses(t *testing.T) {
	plain := exportOf(t, inDCRS, `{"name":"A","hp":1,"weapons":[{"name":"Axe","table":"axe"}]}`)
	tables := exported(t, plain, CSV) + exported(t, Export{Ruleset: inCTB, Printer: english}, CSV)
	for _, heading := range []string{"Resource", "Ability", "Condition", "Uses", "Cost", "Ranged", "Group", "as dice"} {
		if strings.Contains(tables, heading) {
			t.Errorf("%q is in %s", heading, tables)
		}
	}
	if table := exported(t, exportOf(t, inDCRS, mage), CSV); strings.Contains(table, "Ability 1 Healing") {
		t.Error(table)
	}
}

func TestHPKeepTheirDice(t *testing.T) {
	for _, data := range []string{
		"nom;pv\nWolf;13 (2d8+4)\n", "name,max hp\nWolf,１３（２ｄ８＋４）\n", "name,hit points\nWolf,13 (2d8 + 4)\n",
		`[{"Name":"Wolf","HP":{"Value":13,"Notes":"(2d8+4)"}}]`, `{"name":"Wolf","hp":{"average":13,"formula":"2d8 + 4"}}`,
		`{"name":"Wolf","hit_points":13,"hit_dice":"2d8+4"}`,
	} {
		wantSheets(t, inDCRS, data, `{"name":"Wolf","hp":13,"hp_dice":"2d8+4"}`)
	}
	wantText(t, refusal(t, inDCRS, "name,hp\nWolf,13 (20)\n"), "row 2, column B")
}

func TestAGaugeChangesOnlyTheResourceThatItNames(t *testing.T) {
	c := newCampaign(t, inDCRS)
	must(0, importInto(t, c, `{"name":"A","hp":5,"resources":[{"name":"MP","max":6,"refills":"rest"},{"name":"Luck","value":2}]}`, Undecided))(t)
	must(0, importInto(t, c, `{"kind":"character","data":{"name":"A","status":[{"label":"MP","value":1,"max":7},{"label":"Debt","value":-2,"max":0}]}}`, Update))(t)
	wantRoster(t, c, `{"name":"A","hp":5,"resources":[{"name":"MP","value":1,"max":7,"refills":"rest"},{"name":"Luck","value":2}],"extras":[{"name":"Debt","value":"-2"}]}`)
}

func TestAColumnCanBeReadAsAResource(t *testing.T) {
	im := importOf(t, inDCRS, "name,hp,MP,Resource 1,Resource 1 Value\nA,5,4/6,Luck,2/3\n")
	must(0, im.Remap("MP", Target{Use: AsResource}))(t)
	want := written(t, inDCRS, `{"name":"A","hp":5,"resources":[{"name":"Luck","value":2,"max":3},{"name":"MP","value":4,"max":6}]}`)
	if got := sheetsOf(t, im); got != want {
		t.Error(got)
	}
}
