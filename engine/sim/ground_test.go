package sim_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"riposte/engine/dice"
	"riposte/engine/fight"
	"riposte/engine/sim"
)

const bridge = `"places":[{"name":"Wall","at":0,"height":3},{"name":"Gate","at":0},{"name":"Bridge","at":12,"room":2},{"name":"Bank","at":30}]`

// armed gives, for each system, a script's head, and a sheet's keys with a sword and with a bow.
var armed = map[string]struct{ head, sword, bow string }{
	"dcrs": {`"ruleset":"dcrs"`, `"accuracy":7,"weapons":[{"name":"Sword","table":"slash"}]`, `"accuracy":7,"weapons":[{"name":"Bow","table":"ranged"}]`},
	"ctb": {`"ruleset":"ctb"`, `"base":2,"fall":15,"weapons":[{"name":"Sword","state":"first","damage":"2d6","ra":9,"an":18,"ar":16}]`,
		`"base":2,"weapons":[{"name":"Bow","state":"first","ranged":true,"damage":"2d6","an":18,"ar":16}]`},
	"custom": {`"ruleset":"custom","game":` + savesGame, `"weapons":[{"name":"Sword","fields":{"dice":4}}]`, `"weapons":[{"name":"Bow","range":60,"fields":{"dice":4}}]`},
}

// placed starts a fight of some who are each written as "A pc Gate sword", and perhaps further keys. All have 60 HP.
func placed(t *testing.T, system, setting string, all ...string) *fight.State {
	t.Helper()
	arms := armed[system]
	for i, short := range all {
		words := strings.SplitN(short, " ", 5)
		keys := append([]string{map[string]string{"sword": arms.sword, "bow": arms.bow}[words[3]]}, words[4:]...)
		all[i] = fmt.Sprintf(`{"name":%q,"side":%q,"place":%q,"hp":60,%s}`, words[0], words[1], words[2], strings.Join(keys, ","))
	}
	return stateOf(t, fmt.Sprintf(`{%s,%s,"combatants":[%s]}`, arms.head, setting, strings.Join(all, ",")))
}

// deedsIn lists what each does in a run, as "move Gate", "attack B" or "AC B".
func deedsIn(t *testing.T, s *fight.State) map[string][]string {
	t.Helper()
	deeds := map[string][]string{}
	for _, entry := range lastRunAsReplayed(t, s, sim.Options{Runs: 2, Seed: 1}).Log() {
		var step struct{ Do, Actor, To, Target, Kind, Ability string }
		must(t, json.Unmarshal(entry.Step, &step))
		if step.Kind != "" && step.Kind != "AN" && step.Kind != "AR" {
			step.Do = step.Kind
		}
		if deed := step.To + step.Target + step.Ability; deed != "" {
			deeds[step.Actor] = append(deeds[step.Actor], step.Do+" "+deed)
		}
	}
	return deeds
}

func wantDeeds(t *testing.T, name string, got []string, first string, rest ...string) {
	t.Helper()
	if want := strings.Join(append([]string{first}, rest...), ", "); !strings.HasPrefix(strings.Join(got, ", "), want) {
		t.Errorf("%s: got %v, want it to begin with %s", name, got, want)
	}
}

func TestFightersCloseAndArchersStayPut(t *testing.T) {
	for system, closing := range map[string]string{"dcrs": "move Wall", "custom": "move Wall", "ctb": "AC A"} {
		deeds := deedsIn(t, placed(t, system, bridge, "A pc Wall bow", "B npc Bank sword"))
		wantDeeds(t, system, deeds["B"], closing, "attack A")
		if all := strings.Join(deeds["A"], ""); all == "" || strings.ReplaceAll(all, "attack B", "") != "" {
			t.Errorf("%s: the archer does %v", system, deeds["A"])
		}
	}
	wantDeeds(t, "a dive", deedsIn(t, placed(t, "ctb", bridge, "A pc Wall sword", "B npc Gate bow"))["A"], "AP B")
	for _, system := range []string{"dcrs", "custom"} {
		wantDeeds(t, system, deedsIn(t, placed(t, system, bridge, "A pc Gate bow", `B npc Bank sword "speed":18`))["B"], "move Bridge", "move Gate", "attack A")
	}
}

func TestTwoWhoCloseOnAClockDoNotPassEachOther(t *testing.T) {
	deeds := deedsIn(t, placed(t, "ctb", `"places":[{"name":"Here","at":0},{"name":"There","at":8}]`, "A pc Here sword", "B npc There sword"))
	wantDeeds(t, "the first", deeds["A"], "move There", "attack B")
	wantDeeds(t, "the second", deeds["B"], "attack A")
}

func TestANarrowPlaceHoldsACrowdAndTheEngagedStay(t *testing.T) {
	for system := range armed {
		s := placed(t, system, bridge, `A pc Bridge sword "speed":0`, "Z pc Gate bow", "B npc Bank sword", "C npc Bank sword", "D npc Bank sword", "E npc Bank sword")
		s.Combatants[1].HP = 30 // The weakest, whom all would go for if they could.
		player, err := s.Ruleset.(sim.SupportsSimulation).NewPlayer(t.Context(), s, sim.Tactics{})
		must(t, err)
		player.Begin(nil)
		p, most := fight.Play{State: s.Clone(), Dice: dice.NewRandom(1, 0)}, 0
		for p.Combatants[0].Stands() && p.StandingOn("npc") > 0 && p.Turn < 20 {
			must(t, p.Do(player.Step(p.State)))
			most = max(most, p.StandingAt(2, "npc"))
		}
		if most != 2 || p.Combatants[1].HP != 30 {
			t.Errorf("%s: %d foes were on the bridge at once, and the archer behind it has %d HP; want 2 and 30", system, most, p.Combatants[1].HP)
		}
		s = placed(t, system, bridge, "A pc Gate sword", "Z pc Wall bow", "B npc Gate sword", "C npc Gate sword")
		s.Combatants[0].Fights, s.Combatants[3].HP = []int{2}, 59
		wantDeeds(t, system, deedsIn(t, s)["A"], "attack B", "attack B")
	}
}

func TestAStandOffIsAStalemate(t *testing.T) {
	for system := range armed {
		r := run(t, placed(t, system, bridge, `A pc Gate sword "speed":0`, `B npc Bank sword "speed":0`), sim.Options{Runs: 2})
		if r.Verdict() != sim.Endless || r.Party[0].Lost != 0 {
			t.Errorf("%s: %v, and %d HP lost", system, r.Count, r.Party[0].Lost)
		}
	}
}

func TestAbilitiesHeedTheirReachAndThatOfTheirWeapons(t *testing.T) {
	const twice = `"abilities":[{"name":"Twice","aim":"foe","effects":[{"do":"attack"},{"do":"attack"}]}]`
	for ability, want := range map[string][]string{
		twice: {"move Gate", "use Twice"},
		`"abilities":[{"name":"Bolt","damage":9}]`:                                                              {"use Bolt", "use Bolt"},
		`"abilities":[{"name":"Bolt","damage":9,"range":5}]`:                                                    {"move Gate", "use Bolt"},
		`"abilities":[{"name":"Spark","damage":1}]`:                                                             {"move Gate", "attack A"},
		`"abilities":[{"name":"Flare","aim":"foe","effects":[{"do":"damage","amount":9,"if":"distance < 5"}]}]`: {"move Gate", "use Flare"},
	} {
		wantDeeds(t, ability, deedsIn(t, placed(t, "custom", bridge, "A pc Gate bow", "B npc Bank sword "+ability))["B"], want[0], want[1:]...)
	}
}

func TestTheHiddenAndTheSurprisedCount(t *testing.T) {
	for system := range armed {
		lost := func(setting, foe string) int64 {
			s := placed(t, system, setting, "A pc Gate bow", "B npc Gate bow"+foe)
			s.Combatants[1].HP = 1
			lastRunAsReplayed(t, s, sim.Options{Runs: 2})
			return run(t, s, sim.Options{Runs: 200}).Party[0].Lost
		}
		for _, setting := range []string{bridge, `"title":"No places"`} {
			if open, hidden, surprised := lost(setting, ""), lost(setting, ` "hidden":true`), lost(setting+`,"surprised":"pc"`, ""); hidden <= open || surprised <= open {
				t.Errorf("%s: the PC loses %d HP in the open, %d to a hidden foe and %d when surprised", system, open, hidden, surprised)
			}
		}
	}
}
