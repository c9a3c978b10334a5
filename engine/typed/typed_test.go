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
	for text, code := range map[string]string{"": "not_number", "many": "not_number", "1,000": "ambiguous_number", "2,5": "not_whole", "2.25": "not_whole", "12345678901": "number_too_large"} {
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
