package exchange

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"riposte/engine/fight"
)

func sample(t tester, name string) string {
	t.Helper()
	return string(must(os.ReadFile(filepath.Join("testdata", name)))(t))
}

func notesOf(t tester, rs fight.Ruleset, data string) string {
	t.Helper()
	return worded(previewOf(t, importOf(t, rs, data)).Notes)
}

func TestItemsThatAreOnlyANameAreKeptOrNoted(t *testing.T) {
	data := sample(t, "label-only-items.xml")
	wantSheets(t, inDCRS, data, `{"name":"術士","hp":9,"extras":[{"name":"術","value":"火花, 霧隠れ"}]}`)
	wantSheets(t, inDCRS, strings.Replace(data, `"術"`, `"武器"`, 1), `{"name":"術士","hp":9,"extras":[{"name":"武器","value":"火花, 霧隠れ"}]}`)
	wantText(t, notesOf(t, inDCRS, `{"kind":"character","data":{"name":"A","params":[{"label":"Spark","value":""}]}}`), "no value, and are left out: Spark")
}

func TestAPiecesPlaceOnTheBoardIsLeftOutWithOneNote(t *testing.T) {
	data := sample(t, "ccfolia-board-keys.json")
	wantSheets(t, inDCRS, data, `{"name":"Piece","hp":9}`)
	wantText(t, notesOf(t, inDCRS, data), "are left out: faces, x, y, width, height, active, color\n")
}

func TestAnotherGamesSheetIsNotTakenForOurs(t *testing.T) {
	data := sample(t, "other-game-labels.xml")
	wantSheets(t, inDCRS, data, `{"name":"見習い","hp":31,"max_hp":35,"extras":[{"name":"【耐久力】","value":"14"},{"name":"〈運動〉","value":"-2"}]}`)
	im := importOf(t, inDCRS, data)
	if rs := im.File.System(); rs != nil || im.Targets[1].Use != AsExtra {
		t.Errorf("the system is %v, and the targets are %v", rs, im.Targets)
	}
}

func TestWordsForPeopleHeadTheNames(t *testing.T) {
	for _, heading := range []string{"Players", "Player", "Character", "Monster", "Monsters", "PNJ", "エネミー"} {
		wantSheets(t, inDCRS, "Act one\n"+heading+",HP\nAya,5", `{"name":"Aya","hp":5}`)
	}
	wantSheets(t, inDCRS, "Player,Character,HP\nSam,Aya,5", `{"name":"Aya","hp":5,"extras":[{"name":"Player","value":"Sam"}]}`)
}

func TestHPByPartAreOffered(t *testing.T) {
	for _, parts := range [][2]string{{"上半身:HP", "下半身:HP"}, {"頭HP", "尾HP"}, {"HP (head)", "Tail HP"}} {
		im := importOf(t, inDCRS, "name,"+parts[0]+","+parts[1]+"\nWyrm,30,20")
		preview := previewOf(t, im)
		wantText(t, worded(preview.Problems()), "given by part ("+parts[0]+", "+parts[1]+")")
		im.Targets[preview.HPColumns[1]] = Target{Use: AsField, Path: hpPath}
		wantText(t, sheetsOf(t, im), `"hp":20`)
	}
}

func TestTheHiddenAreSecretInCCFOLIA(t *testing.T) {
	wantText(t, exported(t, exportOf(t, inDCRS, `{"name":"A","hp":1,"hidden":true}`), CCFOLIA), `"secret":true,"hideStatus":true`)
	if text := exported(t, exportOf(t, inDCRS, `{"name":"A","hp":1}`), CCFOLIA); strings.Contains(text, "secret") {
		t.Error(text)
	}
	wantSheets(t, inDCRS, `{"kind":"character","data":{"name":"A","secret":true,"status":[{"label":"HP","value":1}]}}`, `{"name":"A","hp":1,"hidden":true}`)
}
