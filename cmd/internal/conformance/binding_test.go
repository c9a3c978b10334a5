package conformance

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"riposte/assets/locale"
	"riposte/engine/dice"
	"riposte/engine/enginetest"
	"riposte/engine/fight"
	"riposte/engine/script"
	"riposte/engine/sim"
	"riposte/engine/story"
	"riposte/engine/strict"
	"riposte/engine/systems"
	"riposte/storage/exchange"
)

const gameChanges = "testdata/game-changes.json"

func TestARulingsStepChangesTheGameAndUndoChangesItBack(t *testing.T) {
	enginetest.PlayCases(t, os.DirFS("."), gameChanges)
}

func TestTheLogKeepsTheLabelOfAFieldThatIsGone(t *testing.T) {
	fight := must(must(script.Parse(must(os.ReadFile(gameChanges)))).Run(dice.NewRandom(1, 0)))
	lines := locale.New(locale.English).Lines(story.TellEntry(fight.Log()[2]), fight.State().Names())
	same(t, "the edit", lines[0].Text, "B: Luck changes from 0 to 5.")
}

// By then the die has two sides, and A has a might of 2 and no luck.
func TestOddsFollowTheLatestGame(t *testing.T) {
	same(t, "odds", riposte(t, "odds", "--json", gameChanges), `{"target_loss":{"3":0.5,"4":0.5},"actor_loss":{"0":1}}`+"\n")
}

// With a die of one side the PC needs three strikes and falls to the second,
// unless the game gives them the might to need only two.
func TestSimulationFollowsTheGame(t *testing.T) {
	for fields, wins := range map[string]int{``: 0, `{"key": "might", "default": "1"}`: 50} {
		s := must(script.Parse(fmt.Appendf(nil, `{"ruleset": "tiny", "game": {"die": 1, "fields": [%s]},
			"combatants": [{"name": "A", "side": "pc", "hp": 2}, {"name": "B", "hp": 3}]}`, fields)))
		f := must(s.Run(fight.NoDice))
		if wins > 0 {
			check(t, f.Do(fight.Edit{Actor: "B", Values: map[string]strict.Text{"might": "0"}}, fight.NoDice))
		}
		report := must(sim.Run(t.Context(), f.State(), sim.Options{Runs: 50}))
		if report.Count[sim.Win] != wins {
			t.Errorf("with fields [%s] the PC wins %d times, want %d", fields, report.Count[sim.Win], wins)
		}
	}
}

func TestWhatASystemCannotTakeIsRefusedInWords(t *testing.T) {
	const game = `"ruleset": "tiny", "game": {"fields": [{"key": "might"}]}`
	for keys, want := range map[string]string{
		`"ruleset": "dcrs", "game": {"initiative": "d6"}`:                      `this system has its own rule for that`,
		`"ruleset": "tiny", "mechanics": {}`:                                   `Tiny takes no "mechanics"`,
		`"ruleset": "tiny", "game": {"dye": 4}`:                                `key "game": unknown key "dye"`,
		game + `, "combatants": [{"name": "A", "hp": 1, "might": 1}]`:          `unknown key "might"`,
		game + `, "combatants": [{"name": "A", "hp": 1, "fields": {"hp": 1}}]`: `key "fields": unknown key "hp"`,
		game + `, "combatants": [{"name": "A", "hp": 1, "fields": ["might"]}]`: `key "fields"`,
	} {
		s, err := script.Parse([]byte("{" + keys + "}"))
		if err == nil {
			_, err = s.Run(fight.NoDice)
		}
		if got := locale.New(locale.English).Error(err); !strings.Contains(got, want) {
			t.Errorf("%s gives %q, want %q", keys, got, want)
		}
	}
}

func TestNoDefinitionLeavesASystemAsItIs(t *testing.T) {
	for _, rs := range systems.All() {
		bound := must(fight.Rulings{Game: []byte("null")}.Bind(rs))
		if bound.Key() != rs.Key() || bound.Schema() != rs.Schema() {
			t.Errorf("%s is bound as %#v", rs.Key(), bound)
		}
	}
}

func TestAColumnIsKnownByItsKeyLabelOrSynonym(t *testing.T) {
	rs := must(fight.Rulings{Game: []byte(`{"fields": [{"key": "might", "label": "Force brute"}]}`)}.Bind(tinySystem))
	for _, heading := range []string{"Might", "FORCE BRUTE", "muscle"} {
		same(t, heading, must(exchange.FieldNamed(rs, heading)).Key, "might")
	}
	if path, err := exchange.FieldNamed(tinySystem, "might"); err == nil {
		t.Errorf("with no game there is a field %v", path)
	}
}
