package history

import (
	"errors"
	"slices"
	"testing"
	"time"

	"riposte/engine"
	"riposte/engine/campaign"
	"riposte/engine/dcrs"
	"riposte/storage"
	"riposte/ui/internal/host/hosttest"
	"riposte/ui/internal/widgets"
)

func TestFightsThatCanGoOnComeFirst(t *testing.T) {
	all := []storage.FightInfo{
		{Number: 1, Title: "Le Gué"},
		{Number: 2, Ended: time.Now(), Cast: []storage.Role{{Name: "ゴブリン"}}},
		{Number: 3, Title: "Bridge", Cast: []storage.Role{{Name: "ゴブリン"}}},
		{Number: 4, Ended: time.Now()},
	}
	for search, want := range map[string][]int{"": {3, 1, 4, 2}, "gue": {1}, "ごぶ": {3, 2}, "ごぶ BRI": {3}, "x": nil} {
		var got []int
		for _, f := range arrange(all, search, foldedTexts{}) {
			got = append(got, f.Number)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q lists %v, want %v", search, got, want)
		}
	}
}

func TestAnEndedFightIsReadUndoneAndResumed(t *testing.T) {
	h := hosttest.New(t, dcrs.Ruleset{})
	page := New(h)
	h.Window.SetContent(page.Content)
	h.OnChanged(page.Refresh)
	shows := func(texts ...string) {
		t.Helper()
		for _, text := range texts {
			if !slices.Contains(hosttest.Texts(h.Window), text) {
				t.Errorf("%q is not among %q", text, hosttest.Texts(h.Window))
			}
		}
	}
	page.Shown()
	shows("No fights yet")

	sheet, err := h.Campaign.Ruleset().Schema().Read([]byte(`{"name": "Aya", "hp": 20}`), nil)
	h.Change(func(r *campaign.Roster) (err error) {
		sheet.Origin, err = r.Put(campaign.Character{Sheet: sheet})
		return err
	})
	if err := errors.Join(err, h.StartFight("Ford", []engine.Sheet{sheet})); err != nil {
		t.Fatal(err)
	}
	fight, _ := h.Campaign.Resume(1)
	hurt := fight.Do(engine.Damage{Actors: []string{"Aya"}, Amount: 3}, nil)
	carries, err := h.Campaign.Roster().Propose(1, fight.Snapshot())
	if err := errors.Join(hurt, err, h.Campaign.EndFight(1, carries), h.StartFight("Bridge", nil)); err != nil {
		t.Fatal(err)
	}
	hosttest.Find[*widgets.Entry](h.Window)[0].SetText("ford")
	shows("Ended", "Aya: HP 20 → 17")
	if drawn := hosttest.Drawn(h.Window); !slices.Contains(drawn, "−3") || !slices.Contains(drawn, "17 left") {
		t.Errorf("the wound is not in the log: %q", drawn)
	}
	hosttest.Press(t, h.Window, "Undo the ending")
	shows("Paused")
	if hosttest.Press(t, h.Window, "Resume"); h.Campaign.Current() != 1 {
		t.Errorf("the current fight is %d", h.Campaign.Current())
	}
}
