package logview

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"riposte/assets/locale"
	"riposte/engine/dice"
	"riposte/engine/script"
)

func TestTheClipboardGetsThePlayersCopyUnlessTheGMAsks(t *testing.T) {
	clipboard := test.NewTempApp(t).Clipboard()
	s, err := script.Parse([]byte(`{"ruleset": "dcrs", "combatants": [{"name": "Verrin", "alias": "Stranger", "hp": 30}],
	 "steps": [{"do": "initiative"}, {"do": "note", "text": "Poison", "secret": true}, {"do": "pass", "actor": "Verrin"}]}`))
	if err != nil {
		t.Fatal(err)
	}
	fight, err := s.Run(dice.NewRandom(1, 0))
	if err != nil {
		t.Fatal(err)
	}
	v := NewPast(fight, locale.New(locale.English))
	items := v.copies(3)
	for _, item := range append(items[:3:3], fyne.NewMenuItem("the latest turn", v.CopyTurn)) {
		item.Action()
		if got := clipboard.Content(); !strings.Contains(got, "Stranger passes") || strings.Contains(got, "Verrin") || strings.Contains(got, "Poison") {
			t.Errorf("%s: want the players' copy, got %q", item.Label, got)
		}
	}
	for _, item := range items[3].ChildMenu.Items {
		item.Action()
		if got := clipboard.Content(); !strings.Contains(got, "Verrin passes") {
			t.Errorf("%s: want the GM's copy, got %q", item.Label, got)
		}
	}
}
