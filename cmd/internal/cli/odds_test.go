package cli

import (
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/goccy/go-json"
)

func TestOddsPrintsTheCases(t *testing.T) {
	wants, _ := filepath.Glob(testdata("cases/odds/*.want.json"))
	if len(wants) == 0 {
		t.Fatal("no cases")
	}
	for _, path := range wants {
		var got, want map[string]map[string]float64
		data, _ := os.ReadFile(path)
		printed := succeeds(t, "odds", "--json", strings.Replace(path, ".want", "", 1))
		if json.Unmarshal(data, &want) != nil || json.Unmarshal([]byte(printed), &got) != nil || len(got) != len(want) {
			t.Fatalf("%s: %s", path, printed)
		}
		for key, chances := range want {
			for amount, chance := range chances {
				if len(got[key]) != len(chances) || math.Abs(got[key][amount]-chance) > 1e-9 {
					t.Fatalf("%s: %s is %v, want %v", path, key, got[key], chances)
				}
			}
		}
	}
}

func TestOddsInWords(t *testing.T) {
	for language, want := range map[string]string{"en": "58.5%", "fr": "41,50\u00a0%", "ja": "命中 58.5%"} {
		if got := succeeds(t, "odds", "--lang", language, testdata("cases/odds/ctb-1.json")); !strings.Contains(got, want) {
			t.Errorf("no %q in\n%s", want, got)
		}
	}
}

const pair = `{"ruleset":"dcrs","combatants":[{"name":"A","side":"pc","hp":9,"skill":6},{"name":"B","hp":9,"skill":6}],"steps":[`

func TestOddsRefusesWhatHasNone(t *testing.T) {
	const first = `{"do":"initiative","dice":[1,5,6]},`
	for steps, want := range map[string]string{
		``:                      "no step",
		`{"do":"initiative"}`:   "only an attack",
		first + `{"do":"undo"}`: "only an attack",
		first + `{"do":"attack","actor":"A","target":"B","dice":[6]}`: "no dice",
		first + `{"do":"attack","actor":"A","target":"Z"}`:            "Z",
	} {
		riposteWith(t, pair+steps+"]}", "odds", "-").wantFailure(t, statusFailed, want)
	}
}

func TestSimulateRepeatsForASeed(t *testing.T) {
	path := tempFile(t, "pair.json", pair+`{"do":"initiative"}]}`)
	got := riposte(t, "simulate", path, "--runs", "300", "--seed", "4", "--json")
	var report simulationJSON
	if err := json.Unmarshal([]byte(got.stdout), &report); err != nil || got.stderr != "" {
		t.Fatalf("%+v: %v", got, err)
	}
	if w := report.Wins; report.Runs != 300 || w.PC+w.NPC+w.Draw != 300 || w.PC == 0 || w.NPC == 0 || report.MeanTurns < 2 {
		t.Errorf("%+v", report)
	}
	if again := succeeds(t, "simulate", "--json", "--seed=4", "--runs=300", path); again != got.stdout {
		t.Errorf("%s and then %s", got.stdout, again)
	}
	if text := succeeds(t, "simulate", path, "--runs", "300", "--spread", "--finesse"); !strings.Contains(text, "The party wins") || !strings.Contains(text, "300 runs") {
		t.Error(text)
	}
	for _, runs := range []string{"0", "-3", "many"} {
		riposte(t, "simulate", path, "--runs", runs).wantFailure(t, statusUsage, "--runs")
	}
}

func TestSimulateNamesWhatItCannotPlay(t *testing.T) {
	for _, language := range []string{"en", "ja", "fr"} {
		in := inCampaign(t)
		succeeds(t, in("import", testdata("faults/further-damage.json"), "--ruleset", "dcrs", "--lang", language)...)
		sheets := strings.Replace(succeeds(t, in("export", "--format", "json")...), "[", `[{"name":"Aya","side":"pc","hp":90},`, 1)
		script := tempFile(t, "newt.json", `{"ruleset":"dcrs","steps":[],"combatants":`+sheets+`}`)
		const want = `"unplayed":{"Kiln Newt":["Innate Spellcasting","Control","Plus sign","Two types","Spaced dice","Score drain"]}`
		if got := succeeds(t, "simulate", script, "--runs", "3", "--json"); !strings.Contains(got, want) {
			t.Errorf("%s: got %s, want %s", language, got, want)
		}
		if got := succeeds(t, "simulate", script, "--runs", "3"); !strings.HasPrefix(got, "No verdict\nNot played: Kiln Newt (Innate") {
			t.Errorf("%s: got %s, want no verdict", language, got)
		}
	}
}
