package encounters

import (
	"testing"

	"riposte/engine/campaign"
	"riposte/engine/sheet"
	"riposte/engine/systems/dcrs"
)

func TestWolvesAreFoesAndTheirPeltsAreNot(t *testing.T) {
	r := campaign.NewRoster(dcrs.Ruleset{})
	wolf := campaign.Character{ID: "wolf", Sheet: r.Ruleset().Schema().New(), Template: true}
	wolf.Sheet.Name = "Wolf"
	if _, err := r.Put(wolf); err != nil || r.SetReward("wolf", campaign.Reward{Items: []sheet.Thing{{Name: "Wolf pelt", Count: 1}}}) != nil {
		t.Fatal("the wolf was refused", err)
	}
	for text, want := range map[string]bool{"3 hungry wolves": true, "Wolf ×2": true, "2 wolf pelts": false, "a rope": false} {
		if got := AreFoes(r, text); got != want {
			t.Errorf("%q names foes: %v, want %v", text, got, want)
		}
	}
}
