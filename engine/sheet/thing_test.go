package sheet

import "testing"

func TestThingsAreReadAsPeopleTypeThem(t *testing.T) {
	for text, want := range map[string]string{
		"Potion x2": "Potion ×2", " 3 x Rope ": "Rope ×3", "薬草×１２": "薬草 ×12", "薬草　ｘ２": "薬草 ×2", "ポーションx2": "ポーション ×2", "矢20本": "矢 ×20",
		"2 potions": "potions ×2", "Herb x1d3": "Herb ×1d3", "2D6+1 arrows": "arrows ×2d6+1", "薬草×１ｄ３": "薬草 ×1d3", "Torch (4)": "Torch ×4",
		"Box 2": "Box 2", "2 xylophones": "xylophones ×2", "10 foot pole": "10 foot pole", "Plank 2 x 4 ×1": "Plank 2 x 4 ×1", "Sword +1": "Sword +1",
	} {
		if got, err := ReadThing(text); err != nil || got.String() != want {
			t.Errorf("%q gives %q, %v; want %q", text, got, err, want)
		}
	}
	for _, text := range []string{"Potion ×0", " ", "Gold x99999999999"} {
		if got, err := ReadThing(text); err == nil {
			t.Errorf("%q is accepted as %q", text, got)
		}
	}
}

func TestPluralsNameTheSameThing(t *testing.T) {
	for one, many := range map[string]string{
		"Potion": "ＰＯＴＩＯＮＳ", "Torch": "torches", "Axe": "axes", "Knife": "knives", "Ruby": "rubies", "a rope": "Ropes", "Spyglass": "spyglasses",
		"Potion de soin": "potions de soins", "Flèche": "fleches", "Couteau": "couteaux", "Cristal": "cristaux", "ポーション": "ﾎﾟｰｼｮﾝ",
	} {
		if !alike(one, many) {
			t.Errorf("%q is %q, and %q is %q", one, Stem(one), many, Stem(many))
		}
	}
	if alike("Cap", "Cape") {
		t.Error("a cap is taken for a cape")
	}
}
