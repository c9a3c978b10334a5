package wrapup

import (
	"errors"
	"slices"
	"testing"

	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/systems/dcrs"
	"riposte/ui/internal/host/hosttest"
	"riposte/ui/internal/widgets"
)

func TestTheSampleIsRecappedSharedOutAndUndone(t *testing.T) {
	h := hosttest.NewSample(t, dcrs.Ruleset{})
	f, err := h.Campaign.Resume(1)
	var foes []string
	for _, c := range f.State().Combatants {
		if c.Side == sheet.NPC {
			foes = append(foes, c.Name)
		}
	}
	if err := errors.Join(err, f.Do(fight.Damage{Actors: foes, Amount: 40}, nil)); err != nil {
		t.Fatal(err)
	}
	before := h.Campaign.Roster()
	Show(h)
	// The encounter gives 40, its chief 50, and five others 10 each.
	experience := hosttest.Find[*widgets.Entry](h.Window)[0]
	if texts := hosttest.Texts(h.Window); experience.Text != "140" || !slices.Contains(texts, "Victory in 1 turn") || !slices.Contains(texts, "28 → −12") {
		t.Fatalf("it proposes %q in %q", experience.Text, texts)
	}
	experience.SetText("lots")
	if hosttest.Press(t, h.Window, "End the fight"); h.Campaign.Current() != 1 {
		t.Fatal("it ended with a bad amount")
	}
	experience.SetText("１０２")
	hosttest.Press(t, h.Window, "End the fight")
	r := hosttest.OnDisk(t, h)
	if r.Balance(r.Party()[3], campaign.Experience).Left() != 25 || r.Balance(campaign.TheParty, campaign.Experience).Left() != 2 || len(r.Bag(campaign.TheParty)) != 2 {
		t.Errorf("the lines are %v and the stash %v", r.AllLines(), r.Bag(campaign.TheParty))
	}
	if Undo(h, 1); len(h.Campaign.Roster().AllLines()) != len(before.AllLines()) || len(h.Campaign.Roster().Bag(campaign.TheParty)) != len(before.Bag(campaign.TheParty)) {
		t.Error("rewards outlast the ending")
	}
}

func TestALineOfLootKeepsItsTakerWhenItIsReworded(t *testing.T) {
	h := hosttest.NewSample(t, dcrs.Ruleset{})
	s := &spoils{Host: h, sharers: h.Campaign.Roster().Search(campaign.Query{Kind: campaign.PCs}), resized: func() {}}
	s.choices, s.keep = proposing(campaign.Reward{Items: []sheet.Thing{{Name: "Key", Count: 1}, {Name: "Rope", Count: 1}}}, true), func() {}
	s.view()
	s.Takers["0 Key"] = s.sharers[0].ID
	for _, text := range []string{"Key of\nRope", "Key of the mill\nRope", "Map\nKey of the mill\nRope"} {
		s.form.Loot.SetText(text)
	}
	shares, err := s.shares()
	if got := shares[0].Items; err != nil || len(got) != 1 || got[0].Name != "Key of the mill" {
		t.Errorf("the taker has %v, %v", got, err)
	}
}
