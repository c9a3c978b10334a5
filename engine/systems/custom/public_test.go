package custom_test

import (
	"testing"

	"riposte/engine/dice"
	"riposte/engine/fight"
	"riposte/engine/story"
	"riposte/engine/systems/custom"
)

// The damage of this preset is rolled less the target's armour.
func TestPlayersSeeNoRollThatHoldsTheTargetsValues(t *testing.T) {
	attack := custom.Attack{Actor: "A", Target: "B", Bonus: 50}
	trial := must(fiveAgainstFive("opposed").Try(attack, dice.NewRandom(1, 0)))
	rolls := story.NewStage(fight.Snapshot{State: trial.After, Log: []fight.Entry{trial.Entry}}, story.Pending{}).Result.Rolls
	if len(trial.Entry.Rolls()) != 3 || len(rolls) != 1 || rolls[0].Why != custom.WhyAttack {
		t.Errorf("players see %+v", rolls)
	}
}
