package dice_test

import (
	"fmt"
	"math"
	"reflect"
	"testing"

	"github.com/goccy/go-json"
	"pgregory.net/rapid"

	"riposte/engine/dice"
	"riposte/engine/problem"
)

var (
	pushYourLuck = dice.CheckRule{Roll: "d6", Until: "sum >= target - 2", Achievement: "if(sum > target, 0, count)", LN: "last", Just: "sum = target", Choice: true}
	twoAtATime   = dice.CheckRule{Roll: "2d12", Until: "sum >= target", Achievement: "count - 3", LN: "high", Just: "first = last"}
)

func checkUnder(t rapid.TB, rule dice.CheckRule, target int) dice.Request {
	m, err := rule.Compile()
	if err != nil {
		t.Fatal(err)
	}
	return dice.Request{Kind: dice.KindCheck, Target: target, Mechanic: m}
}

func TestReadingATablesOwnRoll(t *testing.T) {
	twoD10, _ := dice.ParseRoll("2d10")
	push, pairs := checkUnder(t, pushYourLuck, 9), checkUnder(t, twoAtATime, 20)
	score, chance := dice.Against(dice.Ask{}, dice.KindScore, &twoD10, 12), dice.Against(dice.Ask{}, dice.KindChance, &twoD10, 12)
	for _, c := range []struct {
		req        dice.Request
		text, want string
		next       int
	}{
		{push, "3", "[3] 1 3 false", 6},
		{push, "3 4 1 1", "[3 4 1 1] 4 1 true", 6},
		{push, "64", "[6 4] 0 4 false", 6},
		{push, "4/6!", "[] 4 6 true", 6},
		{push, "", "[] too_few_dice(1)", 6},
		{push, "3 7", "[3] impossible_face(7, 6)", 6},
		{pairs, "11 11", "[11 11] 0 6 true", 0},
		{pairs, "1 2", "[1 2] check_unfinished(3, 20)", 12},
		{pairs, "9 9 9", "[9 9 9] too_few_dice(1)", 12},
		{pairs, "11 11 1", "[11 11] too_many_dice(1)", 0},
		{score, "10 2", "[10 2] 12 0 true", 0},
		{score, "7", "[] 7 0 true", 10},
		{score, "7+", "[7] too_few_dice(1)", 10},
		{score, "=13", "[] 13 0 false", 10},
		{score, "=21", "[] impossible_total(21, 2d10)", 10},
		{chance, "=12", "[] 12 0 true", 10},
		{chance, "+", "[] 0 0 true", 10},
	} {
		roll, err := c.req.Read(c.text)
		got := fmt.Sprint(roll.Faces, roll.Value, roll.Last, roll.Success)
		if err != nil {
			got = fmt.Sprint(roll.Faces, err)
		}
		if next := c.req.NextSides(roll.Faces); got != c.want || next != c.next {
			t.Errorf("%q gives %s and then a d%d, want %s and a d%d", c.text, got, next, c.want, c.next)
		}
		if err == nil {
			survives(t, roll)
		}
	}
}

// survives checks that a roll is the same once stored, once refitted, and once written in a script.
func survives(t *testing.T, roll dice.Roll) {
	t.Helper()
	var stored dice.Roll
	var list dice.List
	text, _ := json.Marshal(roll)
	answers, _ := json.Marshal(roll.Answers())
	_, _ = json.Unmarshal(text, &stored), json.Unmarshal(answers, &list.Answers)
	refitted, _ := stored.Refit(stored.Request)
	replayed, err := list.Roll(roll.Request)
	replayed.Typed = true
	if err != nil || !reflect.DeepEqual(refitted, roll) || !reflect.DeepEqual(replayed, roll) {
		t.Errorf("%s is refitted as %+v and replayed as %+v: %v", text, refitted, replayed, err)
	}
}

func TestOnlyAChoiceTakesFacesAsOneAnswer(t *testing.T) {
	list := dice.List{Answers: []dice.Answer{{Faces: &[]int{11, 11}}}}
	if _, err := list.Roll(checkUnder(t, twoAtATime, 20)); !problem.Has(err, "no_choice") {
		t.Errorf("got %v", err)
	}
	rule := twoAtATime
	rule.Choice = true
	req := checkUnder(t, rule, 20)
	if req.MayStop(nil) || req.MayStop([]int{1}) || !req.MayStop([]int{1, 1}) || req.MayStop([]int{1, 1, 1}) {
		t.Error("a player may stop after a whole roll, and only then")
	}
}

func TestACheckThatNeverStopsEndsAtAThousandDice(t *testing.T) {
	req := checkUnder(t, dice.CheckRule{Roll: "(target - 9)d6", Until: "0", Achievement: "count", LN: "0", Just: "0"}, 1)
	roll, err := dice.NewRandom(1, 0).Roll(req)
	if err != nil || roll.Value != 1000 || roll.Last != 1 {
		t.Errorf("got %d, LN %d: %v", roll.Value, roll.Last, err)
	}
}

// everyWay adds the chance of each result that follows some faces, by typing every face that could come next.
func everyWay(req dice.Request, faces string, chance float64, to map[dice.Check]float64) {
	roll, err := req.Read(faces)
	if err == nil {
		to[roll.Check()] += chance
		return
	}
	sides := req.NextSides(roll.Faces)
	for face := 1; face <= sides; face++ {
		everyWay(req, fmt.Sprint(faces, " ", face), chance/float64(sides), to)
	}
}

func TestAMechanicRollsAsItCounts(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		one := func(of ...string) string { return rapid.SampledFrom(of).Draw(t, "part") }
		name := func() string { return one(dice.CheckNames()...) }
		req := checkUnder(t, dice.CheckRule{
			Roll: one("d4", "2d3", "(target/3)d2"), Until: one("", "count >= 3 or "+name()+" > "+name()),
			Achievement: name() + " - " + name(), LN: name(), Just: name() + " = " + name(),
		}, rapid.IntRange(1, 9).Draw(t, "target"))

		want := map[dice.Check]float64{}
		everyWay(req, "", 1, want)
		outcomes, err := req.Mechanic.Outcomes(req.Target)
		if err != nil || len(outcomes) != len(want) {
			t.Fatalf("got %v, want %v: %v", outcomes, want, err)
		}
		for _, o := range outcomes {
			if math.Abs(o.Chance-want[o.Check]) > 1e-12 {
				t.Fatalf("%+v, want %v", o, want[o.Check])
			}
		}
		quick, logged := dice.NewRandom(1, 0), dice.NewRandom(1, 0)
		for range 20 {
			roll, _ := logged.Roll(req)
			if got := quick.CheckBy(dice.Ask{}, req.Mechanic, req.Target); got != roll.Check() {
				t.Fatalf("%v is %+v in a simulation, but %+v in a log", roll.Faces, got, roll.Check())
			}
		}
	})
}

func TestAHugeWoundIsHeldAtTheLimitAndNeverZero(t *testing.T) {
	wound, err := dice.ParseArithmetic("mr * mr * mr * mr * mr + 1", []string{"mr"})
	if got := wound.Of([]int{90}); err != nil || got != 1_000_000_000 {
		t.Errorf("got %d and %v, want 1,000,000,000", got, err)
	}
}
