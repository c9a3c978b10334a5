package encounters

import (
	"slices"
	"testing"

	"riposte/engine/campaign"
	"riposte/ui/internal/host/hosttest"
	"riposte/ui/internal/widgets"
)

func TestAPastedBlockJoinsAnEncounterAndIsFoundByItsChallenge(t *testing.T) {
	h := hosttest.NewD20(t)
	page := New(h)
	hosttest.Show(h, page)
	page.OnPaste("Ann\nBo")
	page.OnPaste(hosttest.Drake)
	r := h.Campaign.Roster()
	if all := r.Encounters(); len(all) != 1 || len(all[0].Picks) != 1 || len(r.Characters()) != 1 || r.Reward(all[0].Picks[0].ID).Experience != 1800 {
		t.Fatalf("want an encounter with a drake worth 1,800, got %+v", all)
	}
	for text, want := range map[string]int{"cr 5": 1, "dragon 3-5 x2": 2, "drake 3": 3, "cr 4": 0} {
		read, err := reader{searcher: newSearcher(r)}.line(text)
		if want == 0 && err == nil || want > 0 && (err != nil || read[0].isNew() || read[0].count != want) {
			t.Errorf("%s: want %d drakes, got %d readings, %v", text, want, len(read), err)
		}
	}
	QuickFight(h)
	if search := h.Window.Canvas().Focused().(*widgets.Entry); !search.OnPaste(hosttest.Drake) || !slices.Contains(hosttest.Drawn(h.Window), "Armour class") {
		t.Errorf("want its sheet in the picker, got %q", hosttest.Drawn(h.Window))
	}
	if got := h.Campaign.Roster().Search(campaign.Query{Kind: campaign.Templates}); len(got) != 1 {
		t.Errorf("want the same block to be one template, got %d", len(got))
	}
}
