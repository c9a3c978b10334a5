package encounters

import (
	"fmt"
	"testing"

	"riposte/engine/campaign"
	"riposte/engine/systems/dcrs"
	"riposte/ui/internal/host/hosttest"
	"riposte/ui/internal/widgets"
)

func TestCountsAreReadInKanji(t *testing.T) {
	lines := reader{searcher: newSearcher(campaign.NewRoster(dcrs.Ruleset{})), rows: dcrs.Ruleset{}.Tables()}
	for text, want := range map[string]string{
		"ゴブリン二匹": "ゴブリン 2", "十二人の山賊": "山賊 12", "骸骨二十体HP7": "骸骨 20", "十人隊長": "十人隊長 1", "一郎": "一郎 1",
	} {
		one, err := lines.item(text)
		if got := fmt.Sprint(one.Sheet.Name, " ", one.count); err != nil || got != want {
			t.Errorf("%s gave %s, %v; want %s", text, got, err, want)
		}
	}
}

func TestPlacesTypedKeyByKeyLeaveTheFoesAtTheFarEnd(t *testing.T) {
	h := hosttest.New(t, dcrs.Ruleset{})
	s := &screen{Host: h, absent: map[string]bool{}, typed: map[string]string{}}
	h.Window.SetContent(s.build().Content)
	s.create()
	s.plan.add()
	typeLine(h, "wolf x4 9hp")
	typeLine(h, "")
	s.refresh()
	line := "gate, bridge 12m room 2, far bank 30m"
	for i := range line {
		s.plan.places.entry.SetText(line[:i+1])
		h.Flush()
	}
	if e := hosttest.OnDisk(t, h).Encounters()[0]; len(e.Places) != 3 || e.Picks[0].Place != "Far bank" {
		t.Errorf("got %+v, want three places and the wolves at the last", e)
	}
}

func TestAnImprovisedFightTakesPlaces(t *testing.T) {
	h := hosttest.New(t, dcrs.Ruleset{})
	d := QuickFight(h)
	typeLine(h, "Aya pc, wolf x2 9hp")
	places := hosttest.Find[*widgets.Entry](h.Window)[1]
	places.SetText("gate, gate")
	if d.Submit(); h.Campaign.Current() != 0 {
		t.Fatal("a fight started on a line that is refused")
	}
	places.SetText("gate, field 20m")
	d.Submit()
	if s := current(t, h).State(); s.PlaceOf(0) != "Gate" || s.PlaceOf(2) != "Field" {
		t.Errorf("Aya is at %q and a wolf at %q, want Gate and Field", s.PlaceOf(0), s.PlaceOf(2))
	}
}
