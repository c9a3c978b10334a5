package cli

import (
	"errors"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"

	"riposte/storage/store"
)

func duel(steps string) string {
	return `{"ruleset":"dcrs","combatants":[{"name":"Aya","side":"pc","hp":20,"skill":3,"agility":4},{"name":"Oni","hp":30}],"steps":[` + steps + `]}`
}

const opening = `{"do":"initiative","dice":[4,3,6]},`

func TestPlayShowsUndoRedoAndRefusals(t *testing.T) {
	text := duel(opening + `{"do":"set","actor":"Oni","hp":5},{"do":"undo"},{"do":"pass","actor":"Oni","refused":true},{"do":"redo"},{"do":"note","text":"a\u001b[2Jb"}`)
	want := `Turn 1
  Order: Aya → Oni
  Oni is now at 5 HP.
  (Step 2, set, is undone.)
  (Step 4, pass, is refused, as the script expects.)
  (Step 2, set, is restored.)
  Oni is now at 5 HP.
  Note: a` + "\ufffd[2Jb\n"
	if got := riposteWith(t, text, "play", "-"); got.stdout != want {
		t.Errorf("%+v", got)
	}
	states := strings.Split(strings.TrimSpace(riposteWith(t, text, "play", "-", "--json").stdout), "\n")
	if len(states) != 6 || states[0] != states[2] || states[2] != states[3] || states[1] != states[4] || !strings.Contains(states[1], `"Oni":{"hp":5`) {
		t.Error(states)
	}
}

func TestABadScriptNamesTheStepAndTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                             "the file is empty",
		"[]":                           "a JSON object is expected",
		duel("")[:30]:                  "cut short",
		duel("") + "}":                 "line 1, column",
		`{"ruleset":"gurps"}`:          `"gurps" is not one of: dcrs, ctb`,
		`{"ruleset":"ctb","notes":""}`: `unknown key "notes"`,
		`{"ruleset":"dcrs","rulings":{"luck":"on"}}`:                                   `no ruling "luck"`,
		`{"ruleset":"dcrs","rulings":{"count":"some"}}`:                                `ruling "count": "some" is not one of`,
		`{"ruleset":"dcrs","combatants":[{"name":"A"}]}`:                               "combatant 1 (A): hp: a value is needed",
		duel(opening + `7`):                                                            "step 2: a JSON object is expected",
		duel(opening + `{"do":"land"}`):                                                `step 2 (land): this system has no step`,
		duel(opening + `{"do":"pass","actor":"Aya","speed":1}`):                        `step 2 (pass): unknown key "speed"`,
		duel(opening + `{"do":"pass","actor":3}`):                                      `step 2 (pass): key "actor"`,
		duel(opening + `{"do":"pass","actor":"Oni"}`):                                  "step 2 (pass): Aya acts now",
		duel(opening + `{"do":"pass","actor":"Aya","dice":[1]}`):                       "step 2 (pass): too many dice",
		duel(opening + `{"do":"pass","actor":"Aya","refused":true}`):                   "step 2 (pass): it is marked as refused",
		duel(opening + `{"do":"pass","actor":"Aya","expect":{"next":"Aya"}}`):          `step 2 (pass): next: expected "Aya", got "Oni"`,
		duel(opening + `{"do":"redo"}`):                                                "step 2 (redo): there is nothing to redo",
		duel(`{"do":"initiative","dice":[4,7]}`):                                       "step 1 (initiative): a d6 cannot show 7",
		duel(`{"do":"initiative","dice":[4]}`):                                         "step 1 (initiative): too few dice",
		duel(`{"do":"initiative","dice":[2.5]}`):                                       `step 1 (initiative): key "dice": item 1`,
		duel(`{"do":"initiative","dice":[{"total":3}]}`):                               "step 1 (initiative): this roll cannot take",
		duel(`{"do":"initiative","dice":[{"achievement":-1,"ln":1},6],"expect":null}`): "step 1 (initiative): an achievement of -1",
	} {
		riposteWith(t, text, "play", "-").wantFailure(t, statusFailed, "standard input: ", want)
	}
	riposte(t, "play", "nowhere.json").wantFailure(t, statusFailed, "nowhere.json: there is no such file")
	riposte(t, "play", t.TempDir()).wantFailure(t, statusFailed)
}

func TestAScriptPlaysAlikeInEveryEncoding(t *testing.T) {
	flags := map[string]string{"髙橋": "shift_jis", "Éponine": "windows-1252", "Gaël": "utf-16be"}
	for name, in := range map[string]encoding.Encoding{
		"髙橋": japanese.ShiftJIS, "Éponine": charmap.Windows1252, "綾": unicode.UTF8BOM,
		"ソウマ": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "Gaël": unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
	} {
		text := strings.ReplaceAll(duel(opening+`{"do":"pass","actor":"Aya"}`), "Aya", name)
		saved, err := in.NewEncoder().String(text)
		args := []string{"play", tempFile(t, "script.json", saved)}
		if flags[name] != "" {
			riposte(t, args...).wantFailure(t, statusFailed, "another encoding", "--encoding")
			args = append(args, "--encoding", flags[name])
		}
		got := succeeds(t, args...)
		if err != nil || got != riposteWith(t, text, "play", "-").stdout || !strings.Contains(got, name) {
			t.Errorf("%s: %q, %v", name, got, err)
		}
	}
}

func TestASeedRepeatsARun(t *testing.T) {
	file := tempFile(t, "rolls.json", duel(`{"do":"roll","formula":"100d1000"}`))
	if first := succeeds(t, "play", file, "--seed", "5"); first != succeeds(t, "play", file, "--seed", "５") || first == succeeds(t, "play", file, "--seed", "-5") {
		t.Error(first)
	}
}

// writerFunc lets a test look at the disk at the moment that a line is printed.
type writerFunc func([]byte) error

func (w writerFunc) Write(line []byte) (int, error) { return len(line), w(line) }

func TestEachStepIsSavedBeforeItIsPrinted(t *testing.T) {
	data, printed := t.TempDir(), 0
	stdout := writerFunc(func([]byte) error {
		printed++
		c, err := (&call{options: Options{Data: data}}).readCampaign("play")
		if err != nil {
			return err
		}
		fight, err := c.ReadFight(1)
		if err == nil && len(fight.Log()) != printed+1 {
			err = errors.New("it is not saved yet")
		}
		return err
	})
	var stderr strings.Builder
	text := duel(opening + `{"do":"pass","actor":"Aya"},{"do":"pass","actor":"Aya"}`)
	status := Run([]string{"--campaign", "play", "play", "-", "--json", "--data", data, "--lang=en"}, strings.NewReader(text), stdout, &stderr, nil)
	if status != statusFailed || printed != 2 || !strings.Contains(stderr.String(), "step 3") {
		t.Error(status, printed, stderr.String())
	}
	riposte(t, "play", testdata("cases/worked/ctb-riposte.json"), "--campaign", "play", "--data", data).wantFailure(t, statusFailed, "is played with DCRS, not CTB")
	riposteWith(t, `{"ruleset":"ctb","combatants":[{}]}`, "play", "-", "--campaign", "new", "--data", data).wantFailure(t, statusFailed)
	if all, err := store.New(data).Campaigns(); len(all) != 1 {
		t.Error(all, err)
	}
}
