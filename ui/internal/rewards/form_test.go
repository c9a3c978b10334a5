package rewards

import "testing"

func TestLootIsReadAsPeopleTypeIt(t *testing.T) {
	for text, want := range map[string]string{
		"Potion x2": "Potion ×2", " 3 x Rope ": "Rope ×3", "薬草×１２": "薬草 ×12", "薬草　ｘ２": "薬草 ×2",
		"Box 2": "Box 2", "2 xylophones": "2 xylophones", "Plank 2 x 4 ×1": "Plank 2 x 4 ×1",
	} {
		if it, err := readItem(text); err != nil || ItemText(it) != want {
			t.Errorf("%q gives %v, %v", text, it, err)
		}
	}
	if _, err := readItem("Potion ×0"); err == nil {
		t.Error("none of an item is accepted")
	}
}
