package screen

import (
	"slices"
	"testing"
)

func TestATermIsExplainedWhereItStandsUntilItIsLearned(t *testing.T) {
	g := sitDown(t, duel("app", inOrder))
	first, size := g.terms.shown, g.dialog.Canvas.Size()
	if first.Name != "target number" {
		t.Fatalf("explains %q, want the target number", first.Name)
	}
	g.sees(first.Meaning)
	g.click("terms.next")
	second := g.terms.shown.Name
	for range 2 * stepsToLearn {
		g.press("⏎")
	}
	if got := g.Settings.Learned; second == "" || !slices.Contains(got, first.Name) || !slices.Contains(got, second) {
		t.Errorf("learned %q, want %q by a click and %q by play", got, first.Name, second)
	}
	g.lacks(first.Meaning)
	if got := g.dialog.Canvas.Size(); got != size {
		t.Errorf("the dialog went from %v to %v", size, got)
	}
	g.click("terms.hide")
	if saved, _ := g.Store.Settings(); !saved.HideTerms || g.dialog.Canvas.Size().Height <= size.Height {
		t.Errorf("hidden is saved as %v and the dialog is %v, want true and taller than %v", saved.HideTerms, g.dialog.Canvas.Size(), size)
	}
}
