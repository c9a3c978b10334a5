package cli

import (
	"strings"
	"testing"

	"riposte/storage/store"
)

func gameOf(t *testing.T, data, name string) string {
	t.Helper()
	stored, err := (&call{options: Options{Data: data}}).readCampaign(name)
	if err != nil {
		t.Fatal(err)
	}
	return stored.Ruleset().Game().Game.Name
}

func TestImportMakesACampaignOfAPreset(t *testing.T) {
	data := t.TempDir()
	run := func(args ...string) outcome {
		return riposteWith(t, "name,hp,dex\nAnn,9,14\n", append([]string{"import", "-", "--data", data, "--campaign", "Mine"}, args...)...)
	}
	run("--game", "d21").wantFailure(t, statusUsage, "d21", "d20", "moves")
	run("--game", "d20", "--ruleset", "ctb").wantFailure(t, statusUsage, "ctb", "no presets")
	run("--game", "d20", "--dry-run")
	if all, _ := store.New(data).Campaigns(); len(all) > 0 {
		t.Fatalf("a refusal or a dry run made %v", all)
	}
	for _, language := range []string{"fr", "en"} {
		if got := run("--game", "d20", "--lang", language); got.status != statusDone {
			t.Fatal(got.stderr)
		}
	}
	run("--game", "pool").wantFailure(t, statusFailed, "Mine", "keeps its game")
	if got, want := gameOf(t, data, "Mine"), "d20 contre l'armure"; got != want {
		t.Errorf("the game is %q, want %q", got, want)
	}
}

func TestPlayGivesANewCampaignItsScriptsGame(t *testing.T) {
	data := t.TempDir()
	for _, key := range []string{"d20", "degrees"} {
		got := riposteWith(t, `{"ruleset": "custom", "game": "`+key+`", "combatants": [{"name": "A", "hp": 5}, {"name": "B", "hp": 5}],
			"steps": [{"do": "initiative"}, {"do": "rulings", "game": "pool"}]}`, "play", "-", "--data", data, "--campaign", "Mine")
		if got.status != statusDone || !strings.Contains(got.stdout, "Round 1") {
			t.Fatalf("%+v, want a log with Round 1", got)
		}
	}
	if got, want := gameOf(t, data, "Mine"), "d20 against armour"; got != want {
		t.Errorf("the game is %q, want %q", got, want)
	}
	riposteWith(t, `{"ruleset": "dcrs", "game": "d20"}`, "play", "-").wantFailure(t, statusFailed, "dcrs", "no presets")
}
