package typed

import (
	"strings"
	"testing"

	"riposte/engine/problem"
)

func TestNumbers(t *testing.T) {
	for text, want := range map[string]int{"2,5": 25, "２．５": 25, "+4": 40, "−3": -30, "ー３": -30, "1\u00a0000": 10000, ",5": 5, "2.50": 25, "0.500": 5} {
		if got, err := Tenths(text); err != nil || got != want {
			t.Errorf("%q: got %d, %v; want %d", text, got, err, want)
		}
	}
	for text, want := range map[string]int{"1,100": 1100, "1,000": 1000, "－１，２３４，５６７": -1234567, "25,000.00": 25000, "12,0": 12} {
		if got, err := Whole(text); err != nil || got != want {
			t.Errorf("%q: got %d, %v; want %d", text, got, err, want)
		}
	}
	for text, code := range map[string]string{"": "not_number", "many": "not_number", "1.000": "ambiguous_number", "1,100.5": "not_whole", "1,10,0": "not_number", "2,5": "not_whole", "2.25": "not_whole", "12345678901": "number_too_large"} {
		if _, err := Whole(text); !problem.Has(err, code) {
			t.Errorf("%q: got %v, want %s", text, err, code)
		}
	}
}

func TestFoldIgnoresCaseAccentsWidthAndKanaTypeButNotVoicing(t *testing.T) {
	for a, b := range map[string]string{"Éponine": "EPONINE", "ＨＰ": "hp", "ｺﾞﾌﾞﾘﾝ": "ごぶりん", "Cœur": "coeur"} {
		if Fold(a) != Fold(b) {
			t.Errorf("%q and %q differ", a, b)
		}
	}
	if Fold("カキ") == Fold("ガキ") {
		t.Error("voicing was ignored")
	}
}

func TestCheckJSON(t *testing.T) {
	for text, code := range map[string]string{
		" ": "empty_file", `{"a": [1`: "json_cut_short", `{"a": 1} x`: "json_unexpected", `{"a": 1, "a": 2}`: "key_twice", strings.Repeat("[", 99): "too_deep",
	} {
		if err := CheckJSON([]byte(text)); !problem.Has(err, code) {
			t.Errorf("%q: got %v, want %s", text, err, code)
		}
	}
	if err := CheckJSON([]byte(`{"a": {"a": "\":["}, "b": [{"a": 1}, {"a": 2}]}`)); err != nil {
		t.Error(err)
	}
}

func TestCopiesAreNumberedAsTheirLanguageDoes(t *testing.T) {
	for stem, want := range map[string]string{"Bandit": "Bandit 12", "R2": "R2 12", "ゴブリン": "ゴブリン12", "オーガー": "オーガー12", "山賊（弓）": "山賊（弓）12"} {
		if got := JoinNumber(stem, "12"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
		// Copies stored with a space still belong together.
		for _, name := range []string{want, stem + " 12"} {
			if s, n := SplitNumber(name); s != stem || n != 12 {
				t.Errorf("%q splits into %q and %d", name, s, n)
			}
		}
	}
	if s, n := SplitNumber("R2"); s != "R2" || n != 0 {
		t.Errorf("R2 splits into %q and %d", s, n)
	}
}
