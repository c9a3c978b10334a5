package ctb

import (
	"riposte/engine/dice"
	"riposte/engine/sheet"
)

// Cautions implements sheet.Stats.
func (s *Stats) Cautions() (cautions []sheet.Caution) {
	doubt := func(doubtful bool, path sheet.Path, key string) {
		if doubtful {
			cautions = append(cautions, sheet.Caution{Field: path.String(), Key: key})
		}
	}
	for i, w := range s.Weapons {
		melee := !w.Ranged
		doubt(melee && w.RA == 1, weaponPart.Path(i, "ra"), "ctb.always_breaks")
		doubt(w.Damage.Equal(dice.Formula{}), weaponPart.Path(i, "damage"), "no_damage")
		doubt(melee && max(w.AN, w.AR, w.PIQ, w.PCS, w.DS, w.PR, w.PN) <= 0, weaponPart.Path(i, "an"), "ctb.no_scores")
		doubt(w.Ranged && max(w.AN, w.AR) <= 0, weaponPart.Path(i, "an"), "ctb.cannot_shoot")
		doubt(melee && !w.Thrust && max(w.PIQ, w.PCS) > 0, weaponPart.Path(i, "thrust"), "ctb.no_thrust")
	}
	if sh := s.Shield; sh != nil {
		doubt(sh.BN <= 0, shieldPart.Path(0, "bn"), "ctb.no_bn")
		doubt(max(sh.SD, sh.MaxSD) == 0, shieldPart.Path(0, "sd"), "ctb.no_sd")
	}
	return cautions
}
