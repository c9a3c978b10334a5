package dcrs

import (
	"slices"

	"riposte/engine/sheet"
)

// Cautions implements sheet.Stats.
func (s *Stats) Cautions() (cautions []sheet.Caution) {
	for i, w := range s.Weapons {
		if w.Damage <= 0 {
			cautions = append(cautions, sheet.Caution{Field: sheet.Path{Part: sheet.WeaponsPart, Row: i + 1, Key: "damage"}.String(), Key: "no_damage"})
		}
	}
	if s.JustSkill == "" {
		return cautions
	}
	if s.Skill <= 0 {
		cautions = append(cautions, sheet.Caution{Field: "just_skill", Key: "dcrs.just_without_skill"})
	}
	if !slices.ContainsFunc(s.Weapons, func(w Weapon) bool { return w.Family == s.JustSkill }) {
		cautions = append(cautions, sheet.Caution{Field: "just_skill", Key: "dcrs.just_without_weapon"})
	}
	return cautions
}
