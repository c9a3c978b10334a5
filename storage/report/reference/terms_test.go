package reference

import "testing"

func TestATermIsFoundAsAWholeWord(t *testing.T) {
	terms := []Term{{Name: "AN, normal attack"}, {Name: "PR"}, {Name: "目標値"}, {Name: "LN"}}
	for text, want := range map[string]int{
		"Normal attack → Oni": 0, "PR, then AN": 0, "an ANCHOR, PR1": -1, "攻撃・目標値9": 2, "攻撃側のLNで": 3, "目標": -1,
	} {
		if got := FirstIn(terms, text); got != want {
			t.Errorf("%q has term %d, want %d", text, got, want)
		}
	}
}
