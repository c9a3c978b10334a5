package locale

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"riposte/engine/fight"
	"riposte/engine/script"
	"riposte/engine/story"
)

func lair(t *testing.T) fight.Snapshot {
	t.Helper()
	data, err := os.ReadFile("testdata/lair.json")
	if err != nil {
		t.Fatal(err)
	}
	s, err := script.Parse(data)
	if err != nil {
		t.Fatal(err)
	}
	f, err := s.Run(fight.NoDice)
	if err != nil {
		t.Fatal(err)
	}
	return f.Share()
}

func TestEffectsAreToldToEachReader(t *testing.T) {
	const rend = `Troll uses Rend on Aya.
Troll attacks Aya (Bite). Critical! Aya resists acid (8 → 4) and loses 4 HP.
Troll attacks Aya (Claw). The attack misses.
Troll attacks Aya (Claw). Aya loses 9 HP. Aya goes down.
On going down — Aya gains the condition “Dying”.
`
	f, p := lair(t), New(English)
	for reader, want := range map[story.Reader]string{
		story.GM: `Aya uses Fireball.
Goblin 1–3, Saving throw (Dex): 3, 7, 11 against 15, failure. Goblin 1–3 each lose 8 HP (fire). Goblin 1–3 go down.
Troll, Saving throw (Dex): 18 against 15, success. Troll loses 4 HP (fire).
Imp, Saving throw (Dex): 2 against 15, failure. Imp is immune to fire.
Regeneration — Troll regains 4 HP.
Recharge — Troll regains Spit (+1, now 1).
On the road (5): 2 wolves.
A pit.
Aya, Saving throw (Dex): 17 against 12, success.
Imp, Saving throw (Dex): 3 against 12, failure. Imp loses 1 HP.
` + rend + `Aya: It smells blood.
Turn 2
Dying — Aya, Saving throw: 6 against 10, failure. Aya gains the condition “Failed saves 1”.
`,
		story.Players: `Aya uses Fireball.
Goblin 1–3, Saving throw (Dex): failure. Goblin 1–3 are wounded. Goblin 1–3 go down.
Troll, Saving throw (Dex): success. Troll is wounded.
Imp, Saving throw (Dex): failure. Imp is unharmed.
Troll is healed.
A pit.
Aya, Saving throw (Dex): 17, success.
Imp is wounded.
` + rend + `Turn 2
Dying — Aya, Saving throw: 6, failure. Aya gains the condition “Failed saves 1”.
`,
	} {
		got := ""
		for _, e := range story.TellEntries(f, reader, 2, len(f.Log)) {
			for _, line := range p.Lines(e, story.Names(f, reader)) {
				got += line.Text + "\n"
			}
		}
		if got != want {
			t.Errorf("reader %d is told\n%s\nwant\n%s", reader, got, want)
		}
	}
}

func TestTheVerdictsOfEffects(t *testing.T) {
	// A blow tells its whole damage, though the goblins have only 7 HP, and Aya 8 when the claw deals 9.
	const want = `Aya → Goblin 1–3, Fireball: Saving throw: failure, 8 []
Aya → Troll, Fireball: Saving throw: success, 4 []
Aya → Imp, Fireball: Saving throw: failure, 0 [immune to fire]
A pit → Aya, : Saving throw: success, 0 []
A pit → Imp, : Saving throw: failure, 1 []
Troll → Aya, Bite: Hit, 4 [critical resists acid]
Troll → Aya, Claw: Missed, 0 []
Troll → Aya, Claw: Hit, 9 []
`
	f, p := lair(t), New(English)
	var got strings.Builder
	for _, e := range story.TellEntries(f, story.GM, 0, len(f.Log)) {
		for _, b := range p.Blows(story.Summed(e.Blows()), f.State.Names()) {
			fmt.Fprintf(&got, "%s → %s, %s: %s, %d %v\n", b.Attackers, b.Targets, b.Means, b.Verdict, b.Loss, b.Notes)
		}
	}
	if got.String() != want {
		t.Errorf("the blows are\n%s\nwant\n%s", &got, want)
	}
}

func TestASpellThatIsResistedIsNotCalledASuccess(t *testing.T) {
	checked := fight.CheckedEvent.New(1, fight.Nobody, fight.OutcomeName.Is("success"))
	if got := New(English).verdict(story.Blow{Actor: 0, Target: 1, Decisive: checked}); got != "Resisted" {
		t.Errorf("want Resisted, got %s", got)
	}
}
