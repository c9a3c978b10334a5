package store

import (
	"testing"

	"riposte/engine/campaign"
	"riposte/engine/sheet"
)

func endWithRewards(c *Campaign) error {
	reward := campaign.Reward{Experience: 20, Items: []sheet.Thing{{Name: "Rope", Count: 2}}}
	shares := []campaign.Share{{Owner: "aya", Reward: reward}, {Owner: campaign.TheParty, Reward: reward}}
	return c.EndFight(1, campaign.Payout{Reason: "峠", Shares: shares})
}

func TestACrashLeavesAnEndingWithAllItsRewardsOrNeither(t *testing.T) {
	t.Parallel()
	atEveryPoint(t, true, func(f *failing) {
		s, c := created(t)
		ok(t, c.Change(addCast))
		ok(t, start(c))
		ok(t, wound(c))
		before := c.Roster()
		c.disk.Around = f.around
		shown := endWithRewards(c) == nil
		ok(t, c.Close())
		wantSound(t, s, c.ID())

		again := must(s.Open(c.ID()))
		defer again.Close()
		r := again.Roster()
		_, ended := r.Ending(1)
		if shown && !ended || ended && (len(r.AllLines()) != 2 || r.Bag("aya")[0].String() != "Rope ×2" || len(r.Bag(campaign.TheParty)) != 1) {
			t.Errorf("shown %v, it reopens as %s", shown, must(r.Encode()))
		}
		if ended {
			must(again.UndoEnd(1))
		}
		if !again.Roster().PatchTo(before).Empty() {
			t.Errorf("without the ending it holds %s", must(again.Roster().Encode()))
		}
	})
}
