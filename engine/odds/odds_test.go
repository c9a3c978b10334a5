package odds_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"testing"

	"riposte/engine/dice"
	"riposte/engine/fight"
	"riposte/engine/odds"
	"riposte/engine/problem"
	"riposte/engine/script"
	"riposte/engine/systems/ctb"
	"riposte/engine/systems/dcrs"
)

func stateOf(t testing.TB, text string) *fight.State {
	t.Helper()
	s, err := script.Parse([]byte(text))
	must(t, err)
	f, err := s.Run(dice.NewRandom(1, 0))
	must(t, err)
	return f.State()
}

// duel is DCRS with A to act: an attack at target 20, a guard at target 18.
func duel(t testing.TB) *fight.State {
	return stateOf(t, `{"ruleset":"dcrs","combatants":[
		{"name":"A","side":"pc","hp":20,"skill":10,"accuracy":10,"just_skill":"spear","weapons":[{"name":"S","damage":6,"table":"pierce","family":"spear"}]},
		{"name":"B","hp":12,"skill":9,"body":9,"armour":3,"shield":"large","just_skill":"sword","weapons":[{"name":"K","table":"slash","family":"sword"}]}],
		"steps":[{"do":"initiative","dice":[{"achievement":9,"ln":6},{"achievement":1,"ln":1}]}]}`)
}

var guarded = dcrs.Attack{Strike: dcrs.Strike{Actor: "A"}, Defender: dcrs.Defender{Target: "B", Defence: dcrs.Guard}}

// melee is CTB with B in a PN2 with a shield, and then some steps.
func melee(t testing.TB, die, damage string, sd int, steps string) *fight.State {
	weapon := `"damage":"` + damage + `","ra":5,"ff":1,"an":30,"ar":28,"pn":7`
	return stateOf(t, fmt.Sprintf(`{"ruleset":"ctb","rulings":{"die":%q,"overflow":"hp"},"combatants":[
		{"name":"B","side":"pc","hp":20,"base":2,"armour":2,"weapons":[{"name":"W",%[2]s}],"shield":{"bn":8,"ff":2,"sp":6,"sd":%d}},
		{"name":"A","hp":20,"base":2,"weapons":[{"name":"W","state":"first",%[2]s},{"name":"X","state":"second",%[2]s}]}],
		"steps":[{"do":"stance","actor":"B","kind":"PN2"}%[4]s]}`, die, weapon, sd, steps))
}

const twoBlowsDeclared = `,{"do":"attack","actor":"A","kind":"AN","target":"B","two_weapons":true}`

func TestADeclarationHasTheOddsOfItsLanding(t *testing.T) {
	before := melee(t, "d20", "2d6", 11, "")
	kept := before.Clone()
	declared, err := odds.Of(t.Context(), before, &ctb.Attack{Declarer: ctb.Declarer{Actor: "A"}, Kind: ctb.AN, Target: "B", TwoWeapons: true}, nil)
	must(t, err)
	landed, err := odds.Of(t.Context(), melee(t, "d20", "2d6", 11, twoBlowsDeclared), ctb.Land{Actor: "A"}, nil)
	must(t, err)
	if !reflect.DeepEqual(declared, landed) || landed.ShieldBreaks == 0 {
		t.Errorf("declared %+v\nlanded %+v", declared, landed)
	}
	if !reflect.DeepEqual(before.Clone(), kept) {
		t.Error("the state was changed")
	}
}

func TestATypedAttackRollSettlesTheOdds(t *testing.T) {
	roll, err := dice.Request{Ask: dice.Ask{Who: 0, Why: "dcrs.attack"}, Kind: dice.KindCheck, Target: 20}.Read("5/6!")
	must(t, err)
	step := guarded
	step.Defence = dcrs.NoDefence
	r, err := odds.Of(t.Context(), duel(t), step, []dice.Roll{roll})
	must(t, err)
	// The spear doubles weapon 6 + value 5 + LN 8 - armour 3.
	if r.TargetLoss.Mean() != 32 || r.Hit != 1 || r.Fell != 1 {
		t.Errorf("%+v", r)
	}
}

func TestOneWhoFallsWithTheTieGroupKeepsNoPenalty(t *testing.T) {
	tie := `{"achievement":2,"ln":2}`
	s := stateOf(t, `{"ruleset":"dcrs","combatants":[{"name":"B","side":"pc","hp":1},{"name":"A","hp":9},{"name":"C","hp":9,"skill":12}],"steps":[
		{"do":"initiative","dice":[`+tie+`,`+tie+`,`+tie+`]},{"do":"pass","actor":"B"},{"do":"attack","actor":"A","target":"B","dice":[6]}]}`)
	r, err := odds.Of(t.Context(), s, dcrs.Feint{Strike: dcrs.Strike{Actor: "C"}, Defender: dcrs.Defender{Target: "B"}}, nil)
	if err != nil || !reflect.DeepEqual(r.Penalty, odds.Distribution{1}) {
		t.Errorf("%v, %v", r.Penalty, err)
	}
}

func TestTheRarestTotalsAreKept(t *testing.T) {
	s := melee(t, "d20", "40d6", 11, `,{"do":"attack","actor":"A","kind":"AR","target":"B"}`)
	r, err := odds.Of(t.Context(), s, ctb.Land{Actor: "A", Defence: ctb.NoDefence}, nil)
	must(t, err)
	// All sixes, and a 1 on the d20: 240 + Mr 27 - armour 2.
	if got, want := r.TargetLoss[265], math.Pow(6, -40)/20; len(r.TargetLoss) != 266 || math.Abs(got/want-1) > 1e-9 {
		t.Errorf("the greatest loss is %d, at %v; want 265 at %v", len(r.TargetLoss)-1, got, want)
	}
}

func TestStepsWithoutOddsSayWhy(t *testing.T) {
	sustain, early := dcrs.Feint{Strike: guarded.Strike, Defender: dcrs.Defender{Target: "B"}, Sustain: true}, guarded
	early.Actor = "B"
	for code, steps := range map[string][]fight.Step{"odds.none": {nil, dcrs.Pass{Actor: "A"}, sustain}, "not_their_turn": {early}} {
		for _, step := range steps {
			if _, err := odds.Of(t.Context(), duel(t), step, nil); !problem.Has(err, code) {
				t.Errorf("%+v: %v, want %s", step, err, code)
			}
		}
	}
}

func TestHugeWorkIsRefusedOrCancelledAndNeverCutShort(t *testing.T) {
	s := melee(t, "d20", "20d1000", 9999, twoBlowsDeclared)
	if _, err := odds.Of(t.Context(), s, ctb.Land{Actor: "A"}, nil); !problem.Has(err, "odds.too_many") {
		t.Errorf("got %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if r, err := odds.Of(ctx, duel(t), guarded, nil); !errors.Is(err, context.Canceled) || r.TargetLoss != nil {
		t.Errorf("got %+v, %v", r, err)
	}
}

// BenchmarkOf is always from cold: nothing is kept between two calls.
func BenchmarkOf(b *testing.B) {
	run := func(name string, s *fight.State, step fight.Step) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := odds.Of(b.Context(), s, step, nil); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
	run("dcrs_20_against_guard_18", duel(b), guarded)
	for _, die := range []string{"d20", "d100"} {
		run("ctb_two_3d6_against_shield_"+die, melee(b, die, "3d6", 12, twoBlowsDeclared), ctb.Land{Actor: "A"})
	}
	s, use := fireball(b)
	run("fireball_on_five", s, use)
}

// fireball is 8d6 rolled once, and five saves for half. C resists it and D is immune.
func fireball(t testing.TB) (*fight.State, fight.Use) {
	return stateOf(t, `{"ruleset":"custom","game":{"name":"Saves","fields":[{"key":"dex"}],"initiative":"dex",
		"checks":[{"key":"save","roll":"d20","total":"roll + score","outcomes":[{"key":"success","when":"total >= needs"},{"key":"failure"}]}]},
		"combatants":[{"name":"A","side":"pc","hp":20,"fields":{"dex":9},"abilities":[{"name":"Fireball","several":true,
			"once":[{"do":"let","name":"burn","be":"8d6"}],
			"effects":[{"do":"check","check":"save","score":"target.dex","needs":"15","then":{
				"failure":[{"do":"damage","amount":"burn","type":"fire"}],"success":[{"do":"damage","amount":"burn / 2","type":"fire"}]}}]}]},
		{"name":"B","hp":30,"fields":{"dex":2}},{"name":"C","hp":15,"resists":[{"type":"fire","by":"half"}]},
		{"name":"D","hp":30,"resists":[{"type":"fire","by":"all"}]},{"name":"E","hp":22,"fields":{"dex":4}},{"name":"F","hp":9}],
		"steps":[{"do":"initiative"}]}`), fight.Use{Actor: "A", Ability: "Fireball", Targets: []string{"B", "C", "D", "E", "F"}}
}

func TestAFireballHasTheOddsOfItsTarget(t *testing.T) {
	s, use := fireball(t)
	// 8d6 is 28 on average, and odd half the time. B saves on 13 or more.
	for target, want := range map[string]float64{"B": 0.6*28 + 0.4*13.75, "D": 0} {
		first := slices.Index(use.Targets, target)
		use.Targets[0], use.Targets[first] = target, use.Targets[0]
		r, err := odds.Of(t.Context(), s, use, nil)
		if got := r.TargetLoss.Mean(); err != nil || math.Abs(got-want) > 1e-9 {
			t.Errorf("%s loses %v on average, %v; want %v", target, got, err, want)
		}
	}
}
