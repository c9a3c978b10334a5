package encounters

import (
	"riposte/engine/campaign"
	"riposte/ui/internal/rewards"
)

func (p *plan) editReward() {
	rewards.Edit(p.screen.Host, p.ID, p.screen.T("rewards.about.encounter"))
}

// showReward words all that the encounter is worth, with its foes and waves.
func (p *plan) showReward() {
	r := p.screen.Campaign.Roster()
	own := r.Reward(p.ID)
	var foes campaign.Reward
	for _, pick := range p.AllPicks() {
		each := r.Reward(pick.ID)
		for range pick.Count {
			foes = foes.Plus(each)
		}
	}
	p.worth.Hidden = own.Empty() && foes.Empty()
	p.worth.SetText(p.screen.T("rewards.in_all", rewards.Describe(p.screen.Printer, own.Plus(foes))))
}
