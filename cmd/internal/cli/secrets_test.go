package cli

import (
	"html"
	"os/exec"
	"strings"
	"testing"
	"unicode/utf16"
)

func commandsOn(t *testing.T, name string) func(args ...string) string {
	data := t.TempDir()
	return func(args ...string) string {
		t.Helper()
		return succeeds(t, append(args, "--data", data, "--campaign", name)...)
	}
}

// readable returns a PDF's text, followed by its bytes, which have its title and bookmarks.
func readable(t *testing.T, pdf string) string {
	t.Helper()
	if _, err := exec.LookPath("pdftotext"); err != nil {
		t.Skip("pdftotext, from poppler, is not installed")
	}
	cmd := exec.Command("pdftotext", "-raw", "-", "-")
	cmd.Stdin = strings.NewReader(pdf)
	text, err := cmd.Output()
	if err != nil {
		t.Fatal(err)
	}
	return string(text) + pdf
}

// mentions also finds a word as a PDF spells it in its title and bookmarks.
func mentions(text, word string) bool {
	const digits = "0123456789ABCDEF"
	var hex []byte
	for _, u := range utf16.Encode([]rune(word)) {
		hex = append(hex, digits[u>>12], digits[u>>8&15], digits[u>>4&15], digits[u&15])
	}
	return strings.Contains(text, word) || strings.Contains(text, string(hex))
}

func wantOnlyInTheGMs(t *testing.T, what, own, players string, words ...string) {
	t.Helper()
	for _, word := range words {
		if inOwn, inPlayers := mentions(own, word), mentions(players, word); !inOwn || inPlayers {
			t.Errorf("%s: %q should be in the GM's copy alone; in the GM's: %v, in the players': %v", what, word, inOwn, inPlayers)
		}
	}
}

func TestATitleReachesPlayersOnlyIfWrittenForThem(t *testing.T) {
	run := commandsOn(t, "Fall of the duke")
	run("play", testdata("faults/telling-title.json"))
	for _, args := range []string{"log pdf", "log html", "log md", "log txt", "log csv", "journal pdf", "journal txt"} {
		command, format, _ := strings.Cut(args, " ")
		own, players := run(command, "--format", format), run(command, "--format", format, "--players")
		if format == "pdf" {
			own, players = readable(t, own), readable(t, players)
		}
		wantOnlyInTheGMs(t, args, html.UnescapeString(own), html.UnescapeString(players), "Verrin", "Ambush by", "GM's copy")
		if strings.Contains(players, "duke") || !strings.Contains(players, "Fight 1: Stranger") {
			t.Errorf("%s should be titled by whom they met, and not name the campaign; got\n%.600s", args, players)
		}
	}
	run("play", tempFile(t, "titled.json", `{"title": "Verrin again", "players_title": "At the ford", "ruleset": "dcrs", "combatants": []}`))
	if got := run("log", "--format", "txt", "--players"); !strings.HasPrefix(got, "At the ford\n") {
		t.Errorf("want the title for players, got\n%s", got)
	}
	if got := run("log", "--format", "json"); !strings.Contains(got, `"players_title": "At the ford"`) {
		t.Errorf("want the script to keep the title for players, got\n%s", got)
	}
}

func TestTheHiddenAreOnNoSheetForPlayers(t *testing.T) {
	run := commandsOn(t, "North")
	run("import", testdata("faults/hidden-sheets.csv"), "--ruleset", "dcrs")
	for what, secrets := range map[string][]string{
		"sheets": {"Long-lost", "Assassin", "Verrin", "poisoned", "88 / 88", "GM's copy"},
		"party":  {"Long-lost", "GM's copy"},
		"roster": {"Long-lost", "Assassin", "Verrin", "4 characters", "GM's copy"},
	} {
		players := readable(t, run("pdf", what, "--players"))
		wantOnlyInTheGMs(t, what, readable(t, run("pdf", what)), players, secrets...)
		if !strings.Contains(players, "Aya") {
			t.Errorf("the players' %s should have Aya", what)
		}
	}
}

func TestALogNamesTheDiceThatWereUsed(t *testing.T) {
	run := commandsOn(t, "North")
	run("play", tempFile(t, "dice.json", `{"ruleset": "ctb", "rulings": {"die": "d100"}, "mechanics": {"roll": "2d10"},
	 "combatants": [{"name": "Aya", "side": "pc", "hp": 9, "base": 2}],
	 "steps": [{"do": "wait", "actor": "Aya"}, {"do": "rulings", "rulings": {"die": "d100"}, "mechanics": {"roll": "3d6"}}]}`))
	for _, args := range [][]string{{"--brief"}, {"--players"}} {
		head, _, _ := strings.Cut(run(append([]string{"log", "--format", "txt"}, args...)...), "Combatants")
		first, later, _ := strings.Cut(head, "From turn")
		if strings.Contains(head, "d100") || !strings.Contains(first, "2d10") || !strings.Contains(later, "3d6") {
			t.Errorf("%s: want 2d10, then 3d6 and never d100; got\n%s", args, head)
		}
	}
}
