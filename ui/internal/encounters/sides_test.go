package encounters

import (
	"fmt"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"riposte/engine/fight"
	"riposte/engine/systems/dcrs"
	"riposte/ui/internal/host/hosttest"
	"riposte/ui/internal/widgets"
)

func sidesOf(fight *fight.Fight) string {
	var all []string
	for _, c := range fight.State().Combatants {
		all = append(all, fmt.Sprint(c.Name, "/", c.Side, "/", c.HP))
	}
	return strings.Join(all, " ")
}

func TestWithNoPartyLoneNamesAreThePlayers(t *testing.T) {
	for lines, want := range map[string]string{
		"Ann, Bo 12hp, imp x2 7hp, ogre 30hp": "Ann/pc/10 Bo/pc/12 Imp 1/npc/7 Imp 2/npc/7 Ogre/npc/30",
		"kobold ×２ ７ PV\nBo\nAnn\nkobold":     "Kobold 1/npc/7 Kobold 2/npc/7 Kobold 3/npc/7 Bo/pc/10 Ann/pc/10",
		"ogre 30hp, Ann pc":                   "Ogre/npc/30 Ann/pc/10",
		"ogre x1, rat npc, Ann":               "Ogre/npc/10 Rat/npc/10 Ann/pc/10",
	} {
		h := hosttest.New(t, dcrs.Ruleset{})
		QuickFight(h)
		for line := range strings.SplitSeq(lines+"\n", "\n") {
			typeLine(h, line)
		}
		if got := sidesOf(current(t, h)); got != want {
			t.Errorf("%q gave %s", lines, got)
		}
	}
}

func TestPastedLinesAreItemsAndAGuessCanBeChanged(t *testing.T) {
	h := hosttest.New(t, dcrs.Ruleset{})
	d := QuickFight(h)
	line := h.Window.Canvas().Focused().(*widgets.Entry)
	h.App.Clipboard().SetContent("Ann\r\nOgre 30hp\r\n")
	line.TypedShortcut(&fyne.ShortcutPaste{Clipboard: h.App.Clipboard()})
	test.Tap(check(t, h, "Ogre"))
	line.SetText(line.Text + ", Bo")
	d.Submit()
	if got := sidesOf(current(t, h)); got != "Ann/pc/10 Ogre/npc/30 Bo/pc/10" {
		t.Error(got)
	}
}
