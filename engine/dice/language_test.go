package dice

import (
	"slices"
	"strings"
	"testing"

	"riposte/engine/problem"
)

var testScope = NewScope(Name{Name: "dex"}, Name{Name: "Réflexe"}, Name{Name: "パワー"}, Name{Name: "b"},
	Name{Name: "weapon.dice", Dice: true}, Name{Name: "notes", Refused: problem.New("text_needed")})

var testValues = Values{Numbers: []int{3, 4, 5, 2}, Dice: []Formula{4: {Groups: []Group{{Count: 1, Sides: 8}}, Fixed: 1}}}

func TestTheLanguage(t *testing.T) {
	for _, c := range []struct {
		text, canonical string
		total           int
		faces           []int
	}{
		{"２Ｄ＋６", "2d6+6", 13, []int{3, 4}},
		{"d", "1d6", 2, []int{2}},
		{"2d-1", "2d6-1", 2, []int{1, 2}},
		{"2 d 6 × 2", "2d6*2", 6, []int{1, 2}},
		{"d%", "1d100", 100, []int{100}},
		{"4dF", "4dF", -1, []int{-1, 0, 1, -1}},
		{"3dfcs>=-0", "3dFcs>=(-0)", 2, []int{-1, 0, 1}},
		{"d66+1", "d66+1", 36, []int{3, 5}},
		{"1d66", "1d66", 50, []int{50}},
		{"0d6+2d(dex-3)", "(0)d6+2d(dex-3)", 0, nil},
		{"3ddh", "3d6dh1", 3, []int{1, 6, 2}},
		{"2d6kh9", "2d6kh9", 7, []int{1, 6}},
		{"2d6dl9", "2d6dl9", 0, []int{1, 6}},
		{"2d6!kl", "2d6!kl1", 7, []int{6, 1, 6, 6, 2}},
		{"d2!", "1d2!", 20, slices.Repeat([]int{2}, 10)},
		{"2d6!=7", "2d6 <> 7", 1, []int{6, 6}},
		{"1d6! = 7", "1d6! = 7", 1, []int{6, 1}},
		{"2b10≥8 +1", "2d10cs>=8+1", 2, []int{8, 7}},
		{"2b6!>4", "2d6!cs>4", 2, []int{6, 5, 1}},
		{"−7÷2", "-7/2", -4, nil},
		{"-7/2c", "-7/2U", -3, nil},
		{"-7/(2)R", "-7/2R", -4, nil},
		{"7/-2u", "7/(-2)U", -3, nil},
		{"7/0", "7/0", 0, nil},
		{"ceil(dex*3/b)", "ceil(dex*3/b)", 5, nil},
		{"1/round((7/2))", "1/round(7/2)", 0, nil},
		{"not 1 = 2 and 0 or 5", "not 1 = 2 and 0 or 5", 1, nil},
		{"0 and d6", "0 and 1d6", 0, nil},
		{"2d or d6", "2d6 or 1d6", 1, []int{1, 1}},
		{"if(dex, 60d1, 60d6)", "if(dex, 60d1, 60d6)", 60, slices.Repeat([]int{1}, 60)},
		{"@ＤＥＸ+RE\u0301FLEXE+ﾊﾟﾜｰ+1ー1", "dex+Réflexe+パワー+1-1", 12, nil},
		{"weapon.dice*weapon.dice", "weapon.dice*weapon.dice", 18, []int{8, 1}},
	} {
		e, err := Parse(c.text, testScope)
		if err != nil {
			t.Errorf("%s: %v", c.text, err)
			continue
		}
		total, _, err := e.WithFaces(testValues, c.faces)
		if err != nil || total != c.total || e.String() != c.canonical {
			t.Errorf("%s: %s = %d, %v; want %s = %d", c.text, e, total, err, c.canonical, c.total)
		}
	}
}

func TestARefusalMarksItsPlace(t *testing.T) {
	for _, c := range [][3]string{
		{"", "unfinished", ""}, {"2d6+", "unfinished", ""}, {"2d6 1", "sign_needed", "1"}, {"2dex", "sign_needed", "dex"},
		{"１≦２×ｘｙ", "unknown_name", "ｘｙ"}, {"ﾊﾟﾜｰ+dxe", "unknown_near", "dxe"}, {"dex d6", "count_bracket", "d6"},
		{"4d6k3", "disputed_write", "k3"}, {"2d6r1", "disputed", "r1"}, {"3d6!!", "disputed_write", "!"}, {"4d6kh3!", "disputed_write", "!"},
		{"5b10>=8-2", "disputed_either", "-2"}, {"5b10>=4*2 + 1", "disputed_either", "*2 + 1"}, {"3d6!>4", "disputed_either", "!>4"}, {"3d6!<=2", "disputed_either", "!<=2"},
		{strings.Repeat("1+", 1000) + "2", "too_long", "2"},
		{"d66!", "d66", "!"}, {"d66kh", "d66", "kh"}, {"d66cs>3", "d66", "cs>3"}, {"dF!", "cannot_explode", "dF!"}, {"d1!", "cannot_explode", "d1!"},
		{"4d6kh3cs>2", "one_pick", "cs"}, {"4d6cs>2kh", "one_pick", "kh"}, {"5b10", "pass_mark", "5b10"}, {"5b10>dex", "pass_mark", "5b10>dex"},
		{"(d6)d6", "dice_in_dice", "(d6)"}, {"2d(weapon.dice)", "dice_in_dice", "(weapon.dice)"}, {"2d6cs>(d6)", "dice_in_dice", "(d6)"},
		{"1<2<3", "two_comparisons", "<"}, {"1==1", "write", "=="}, {"1+not 1", "value_needed", "not"}, {"1.5*2", "whole", "."},
		{"ceil(dex/2 + 1)", "needs_division", "ceil(dex/2 + 1)"}, {"ceil(7/2f)", "rounded_twice", "ceil(7/2f)"}, {"if(1,2)", "arguments", "if(1,2)"},
		{"7/2 U", "sign_needed", "U"}, {"7/2up", "sign_needed", "up"}, {"7/abs(2)u", "sign_needed", "u"}, {"7/2d(6)u", "after_dice", "u"},
		{"2*(1", "unclosed", "("}, {"1)", "unopened", ")"}, {"60d6+41d6", "too_many_dice", "41d6"}, {"d1001", "too_many_sides", "d1001"},
		{"99999999999999999999", "too_large", "99999999999999999999"}, {"99999*99999", "too_large", "99999*99999"},
		{strings.Repeat("(", 65) + "1", "too_deep", "("}, {strings.Repeat("1*", 1000) + "2", "too_long", "2"},
	} {
		_, err := Parse(c[0], testScope)
		from, to, _ := Place(err)
		if marked := string([]rune(c[0])[from:to]); !problem.Has(err, "formula."+c[1]) || marked != c[2] {
			t.Errorf("%s: %v, at %q; want %s at %q", c[0], err, marked, c[1], c[2])
		}
	}
	for text, code := range map[string]string{"1+d6": "formula.no_dice", "weapon.dice": "formula.no_dice", "notes": "text_needed"} {
		if _, err := Parse(text, testScope.WithoutDice()); !problem.Has(err, code) {
			t.Errorf("%s: got %v, want %s", text, err, code)
		}
	}
}

func TestWhichWordsMayBeNames(t *testing.T) {
	for name := range strings.FieldsSeq("dex b dc def d20bonus réflexe 体力 ダメージ max_hp order u") {
		if err := CheckName(name); err != nil {
			t.Error(err)
		}
		if e, err := Parse(name+"+1", Numbers(name)); err != nil || !e.Uses(0) {
			t.Errorf("%s is read as %v, %v", name, e, err)
		}
	}
	for _, name := range []string{"", "d", "Ｄ６", "dF", "d66", "d6kh", "dkh", "b10", "MIN", "or", "2x", "a b", "a.b", "a-b", "@a"} {
		if CheckName(name) == nil {
			t.Errorf("%q may be a name", name)
		}
	}
}

func TestEvalDoesNotAllocate(t *testing.T) {
	e, _ := Parse("if(4d6!kh3 > dex, weapon.dice, 3dF) + (dex)b6>3 + max(d66, 2)/2U", testScope)
	random := NewRandom(1, 1)
	if n := testing.AllocsPerRun(100, func() { _, _ = e.Eval(testValues, random) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestTypedFacesOfAnyFormula(t *testing.T) {
	for _, c := range []struct {
		formula, text, fault string
		total, faces, next   int
	}{
		{formula: "2d6!", text: "6 2 4", total: 12, faces: 3},
		{formula: "2d6!", text: "624", total: 12, faces: 3},
		{formula: "2d6!", text: "3 6", fault: "too_few_dice", faces: 2, next: 6},
		{formula: "4d6kh3", text: "1 2 3 4", total: 9, faces: 4},
		{formula: "4dF", text: "+-0+", total: 1, faces: 4},
		{formula: "4dF", text: "-1 -1 0 1", total: -1, faces: 4},
		{formula: "dF+d20", text: "- 12", total: 11, faces: 2},
		{formula: "2dF", text: "0", fault: "too_few_dice", faces: 1, next: Fudge},
		{formula: "d66", text: "24", total: 24, faces: 2},
		{formula: "d66", text: "=27", fault: "impossible_total", next: 6},
		{formula: "d%", text: "00", total: 100, faces: 1},
		{formula: "if(d4=4, d12, d8)", text: "4", fault: "too_few_dice", faces: 1, next: 12},
	} {
		f, _ := ParseFormula(c.formula)
		roll, err := Request{Kind: KindTotal, Formula: &f, Call: Call{ByFaces: true}}.Read(c.text)
		_, next := f.Dice(roll.Faces)
		right := err == nil && roll.Value == c.total
		if c.fault != "" {
			right = problem.Has(err, c.fault)
		}
		if !right || len(roll.Faces) != c.faces || next != c.next {
			t.Errorf("%s, %q: got %d %v, next %d, %v", c.formula, c.text, roll.Value, roll.Faces, next, err)
		}
	}
}

func TestWhatARefusalSaysToWriteIsRead(t *testing.T) {
	for text, want := range map[string][]string{"5b10>=8-2": {"5b10>=(8-2)", "(5b10>=8)-2"}, "3d6!>4": {"(3d6!)>4", "3d6!cs>4"}} {
		_, err := ParseFormula(text)
		if got := problem.Find(err, "formula.disputed_either"); got == nil || !slices.Equal(got.Args[1:], want) {
			t.Errorf("%s: got %v, want the advice %v", text, err, want)
		}
		for _, advice := range want {
			f, err := ParseFormula(advice)
			if again, _ := ParseFormula(f.String()); err != nil || !again.Equal(f) {
				t.Errorf("%s is stored as %s and read back as %s: %v", advice, f, again, err)
			}
		}
	}
}

func TestACheckRollsUpToAThousandDice(t *testing.T) {
	m, err := CheckRule{Roll: "1000d6", Achievement: "count", LN: "last", Just: "0"}.Compile()
	if err != nil || m.Play(5, NewRandom(1, 0).Face).Count != 1000 {
		t.Errorf("1000d6 is not rolled whole: %v", err)
	}
	if _, err := (CheckRule{Roll: "1001d6", Achievement: "count", LN: "last", Just: "0"}).Compile(); !problem.Has(err, "formula.too_many_dice") {
		t.Errorf("1001d6: got %v, want too many dice", err)
	}
}
