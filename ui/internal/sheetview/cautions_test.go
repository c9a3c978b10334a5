package sheetview

import (
	"strings"
	"testing"

	"riposte/engine/sheet"
	"riposte/engine/systems/dcrs"
	"riposte/ui/internal/host/hosttest"
)

func TestAJustSkillThatCannotWorkIsWarnedOf(t *testing.T) {
	p := newPane(t, dcrs.Ruleset{})
	expect := func(skill, weapon bool) {
		t.Helper()
		shown := strings.Join(hosttest.Texts(p.window), "\n")
		if strings.Contains(shown, "have the combat skill") != skill || strings.Contains(shown, "no weapon on the sheet") != weapon {
			t.Errorf("want warnings of the skill %v and the weapon %v in %s", skill, weapon, shown)
		}
	}
	expect(false, false)
	p.editor.set(sheet.Path{Key: "just_skill"}, "spear")
	expect(true, true)
	p.entry("skill").SetText("2")
	expect(false, true)
	weapons := &p.editor.draft.schema.Parts[0]
	p.editor.draft.addRow(p.host.Printer, weapons)
	p.editor.restructure()
	family := sheet.Path{Part: weapons.Column, Row: 1, Key: "family"}
	p.editor.set(family, "sword")
	expect(false, true)
	p.editor.set(family, "spear")
	expect(false, false)
}
