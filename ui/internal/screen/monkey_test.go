package screen

import (
	"math/rand/v2"
	"regexp"
	"testing"
)

var unworded = regexp.MustCompile(`\b(fight|play|hand|error|event|dcrs|ctb|custom|ask|odds|verdict|remark|means|crowd)\.\w+\.?\w`)

// Whatever is pressed, every page can be drawn, and is worded. What the dialogs do is put to a longer test in package table.
func TestRandomKeysNeverBreakTheScreen(t *testing.T) {
	keys := []rune("⏎⏎⏎⏎⏎⏎⏎⎋⎋←→↑↓⌫②③abcdey???*+ 123456")
	for name, text := range map[string]string{
		"dcrs": duel("table", ""), "dcrs horde": throng("dcrs", 5, ""), "dcrs by choice": under(pushLuck, throng("dcrs", 4, "")),
		"ctb": melee("table", ""), "ctb horde": throng("ctb", 5, ""), "custom": oneShot(armoured("reroll"), ""),
	} {
		t.Run(name, func(t *testing.T) {
			g, random := sitDown(t, text), rand.New(rand.NewPCG(1, 2))
			g.table.End, g.table.Add = func() {}, func() {}
			for range 300 {
				g.press(string(keys[random.IntN(len(keys))]))
				if text := g.text(" "); unworded.MatchString(text) {
					t.Fatalf("not worded: %s", unworded.FindString(text))
				}
			}
			if steps := len(g.table.Fight.Log()) - 1; steps < 2 {
				t.Errorf("only %d steps were played", steps)
			}
		})
	}
}
