package locale

import (
	"testing"

	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/systems/dcrs"
)

// widened is a system whose definitions have added a flag to its sheet.
type widened struct{ dcrs.Ruleset }

func (widened) Schema() *sheet.Schema {
	undead := sheet.Field{Key: "undead", Kind: sheet.FlagField, Label: "Undead / {0}"}
	bonus := sheet.Field{Key: "bonus", Kind: sheet.WholeField, Label: "To hit"}
	weapons := sheet.Part{Column: "weapon", Most: 5, Fields: []sheet.Field{bonus}}
	return sheet.NewSchema("dcrs", nil, []sheet.Field{undead}, []sheet.Part{weapons}, nil)
}

func TestAMentionIsWordedByItsOwnLabelAndTheBoundSchema(t *testing.T) {
	edited := func(p *Printer, rs fight.Ruleset, path sheet.Path, from, to string) string {
		args := []string{rs.Schema().Mention(path).String(), from, to}
		return p.Event(fight.Event{Kind: "edited", Args: args}, Names{"A"})
	}
	p := New(English)
	for want, got := range map[string]string{
		"A: Undead / {0} changes from no to yes.":     edited(p.For(widened{}), widened{}, sheet.Path{Key: "undead"}, "false", "true"),
		"A: Undead / {0} changes from false to true.": edited(p, widened{}, sheet.Path{Key: "undead"}, "false", "true"),
		"A: Weapon 2 To hit changes from 0 to 1.":     edited(p, widened{}, sheet.Path{Part: "weapon", Row: 2, Key: "bonus"}, "0", "1"),
		"A: Side changes from NPC to PC.":             edited(p, dcrs.Ruleset{}, sheet.Path{Key: "side"}, "npc", "pc"),
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
