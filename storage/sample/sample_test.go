package sample

import (
	"strings"
	"testing"

	"riposte/assets/locale"
	"riposte/engine/sheet"
	"riposte/engine/systems"
	"riposte/storage/store"
)

func TestEverySampleOpensOnFourAgainstSix(t *testing.T) {
	data := store.New(t.TempDir())
	for _, rs := range systems.All() {
		// English is there twice, since a second sample needs another name.
		for _, language := range append(locale.Languages(), locale.English) {
			c, err := Create(data, locale.New(language), rs)
			if err != nil {
				t.Fatal(rs.Key(), language, err)
			}
			fight, err := c.Resume(c.Current())
			if err != nil {
				t.Fatal(err)
			}
			sides := map[sheet.Side]int{}
			for _, combatant := range fight.State().Combatants {
				sides[combatant.Side]++
			}
			if sides[sheet.PC] != 4 || sides[sheet.NPC] != 6 || len(c.Roster().Encounters()) != 3 {
				t.Errorf("%s: %v", c.Name(), sides)
			}
			if stored, _ := c.Roster().Encode(); strings.Contains(string(stored)+c.Name(), "sample.") {
				t.Errorf("%s has a text that was not translated", c.Name())
			}
			if err := c.Close(); err != nil {
				t.Error(err)
			}
		}
	}
}
