package campaign_test

import (
	"strings"
	"testing"

	"riposte/engine/campaign"
	"riposte/engine/sheet"
	"riposte/engine/systems/custom"
)

func TestCreaturesAreFoundByNameKindAndChallenge(t *testing.T) {
	r := campaign.NewRoster(custom.Ruleset{})
	for _, row := range [][4]string{
		{"Wisp", "Tiny undead", "1/2", "Haunts a dragon. HP 5"}, {"Drake", "Large dragon", "5", "Fears the undead"},
		{"Crab", "Small beast", "0", ""}, {"Wyrm", "Huge dragon", "15", ""}, {"Guard 5", "", "", "Saw a dragon"},
	} {
		s := r.Ruleset().Schema().New()
		s.Name, s.CreatureKind, s.Challenge, s.Notes, s.Side, s.HP, s.MaxHP = row[0], row[1], row[2], row[3], sheet.NPC, 1, 1
		if _, err := r.Put(campaign.Character{Sheet: s, Template: true}); err != nil {
			t.Fatal(err)
		}
	}
	for text, want := range map[string]string{
		"dragon": "Guard 5, Drake, Wyrm", "cr 5": "Drake", "CR5": "Drake", "5": "Guard 5, Drake", "undead 1/2": "Wisp", "½": "Wisp", "FP 0,5": "Wisp",
		"3-5": "Drake", "脅威度３～１５": "Drake, Wyrm", "0 - 1 small": "Crab", "cr": "Crab", "huge cr ": "Wyrm", "cr 5-": "Drake", "haunts": "Wisp", "cr 7": "", "1/0": "",
	} {
		var names []string
		for _, c := range r.Search(campaign.Query{Text: text, Sort: campaign.ByChallenge}) {
			names = append(names, c.Sheet.Name)
		}
		if got := strings.Join(names, ", "); got != want {
			t.Errorf("%q: want %q, got %q", text, want, got)
		}
	}
}
