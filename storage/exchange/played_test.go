package exchange

import (
	"fmt"
	"testing"

	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/sheet"
)

func TestAnUpdateBringsWhatIsNewAndNothingThatPlayHasTaken(t *testing.T) {
	const (
		head = "name,side,hp,max_hp,base,weapon1_name,resource1_name,resource1_value,resource1_item,resource2_name,resource2_value\n"
		old  = head + "Aya,pc,20,20,2,Pike,Gem,2,true,,"
	)
	for _, c := range []struct{ file, bag, note string }{
		{old, "[Gem Key]", "Aya: Gem stays at 1, as play has left it; the file has 2"},
		{old, "[Gem Key]", "Aya has lost Pike in play"},
		{head + "Aya,pc,20,20,2,Axe,Gem,5,true,Rope,1", "[Gem ×5 Key Rope Axe]", "Aya: Key stays at 1"},
		{head + "Aya,pc,20,20,2,,Gem,2,true,potions,3", "[Gem Key Healing potion ×3]", "Aya: HP is 14, as play has left it; the file has 20"},
	} {
		r := campaign.NewRoster(inCTB)
		aya := campaign.Character{ID: "aya", Sheet: previewOf(t, importOf(t, inCTB, old)).Entries[0].Sheet}
		aya.Sheet.HP = 14
		must(r.Put(aya))(t)
		for _, thing := range r.Bag("aya") {
			must(0, r.Move("aya", campaign.TheParty, thing.Times(1)))(t)
		}
		must(0, r.Give("aya", sheet.Thing{Name: "Key", Count: 1}))(t)
		im := NewImport(must(Read([]byte(c.file), Options{}))(t), r, fight.Rulings{})
		im.OnClash = Update
		preview := previewOf(t, im)
		must(0, preview.Ready())(t)
		got := preview.Entries[0].Sheet
		if bag := fmt.Sprint(inCTB.Schema().Bag(&got)); bag != c.bag || got.HP != 14 {
			t.Errorf("%s gives %d HP and %s, want 14 and %s", c.file, got.HP, bag, c.bag)
		}
		wantText(t, worded(preview.Notes), c.note)
	}
}
