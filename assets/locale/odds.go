package locale

import "riposte/engine/odds"

// Odds words the figures of a step's odds, the chief ones first. A risk that
// cannot come about is left out.
func (p *Printer) Odds(r odds.Result, decimals int) []string {
	if r.Penalty != nil {
		return []string{p.T("odds.works", p.Percent(r.Hit, decimals)), p.T("odds.penalty", p.Decimal(r.Penalty.Mean(), decimals+1))}
	}
	var figures []string
	if !r.Unaimed {
		figures = append(figures, p.T("odds.hits", p.Percent(r.Hit, decimals)))
	}
	if r.TargetLoss.Mean() > 0 || len(r.TargetGain)+len(r.Afflicts) == 0 {
		figures = append(figures, p.T("odds.loss", p.Decimal(r.TargetLoss.Mean(), decimals+1)))
	}
	if len(r.TargetGain) > 0 {
		figures = append(figures, p.T("odds.heals.mean", p.Decimal(r.TargetGain.Mean(), decimals+1)))
	}
	chance := func(key string, chance float64) {
		if chance > 0 {
			figures = append(figures, p.T(key, p.Percent(chance, decimals)))
		}
	}
	chance("odds.fells", r.Fell)
	figures = append(figures, p.Afflictions(r, decimals)...)
	if len(r.ActorGain) > 0 && !r.Own {
		figures = append(figures, p.T("odds.drains", p.Decimal(r.ActorGain.Mean(), decimals+1)))
	}
	if hurt := r.ActorLoss.AtLeast(1); hurt > 0 && !r.Own {
		figures = append(figures, p.T("odds.backlash", p.Percent(hurt, decimals), p.Decimal(r.ActorLoss.Mean(), decimals+1)))
	}
	chance("odds.attacker_weapon", r.AttackerWeaponBreaks)
	chance("odds.defender_weapon", r.DefenderWeaponBreaks)
	chance("odds.shield", r.ShieldBreaks)
	return figures
}

// Afflictions words the chance of each condition that the target may come to bear.
func (p *Printer) Afflictions(r odds.Result, decimals int) (figures []string) {
	for _, a := range r.Afflicts {
		figures = append(figures, a.Title+" "+p.Percent(a.Chance, decimals))
	}
	return figures
}
