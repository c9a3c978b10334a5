package sheetview

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"riposte/assets/locale"
	"riposte/engine/effect"
	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/systems/ctb"
	"riposte/engine/systems/custom"
	"riposte/engine/systems/dcrs"
	"riposte/ui/internal/host/hosttest"
	"riposte/ui/internal/sentences"
	"riposte/ui/internal/widgets"
)

func (p *Pane) sentences() (all []string) {
	for _, line := range hosttest.Find[*sentences.Line](p.window) {
		all = append(all, line.Sentence.String())
	}
	return all
}

func (p *Pane) wantSentences(t *testing.T, want ...string) {
	t.Helper()
	if got := p.sentences(); !slices.Equal(got, want) {
		t.Errorf("want %q, got %q", want, got)
	}
	// What is on disk reads the same.
	p.host.Flush()
	c, _ := hosttest.OnDisk(t, p.host).Get(p.id)
	if diff := p.editor.draft.schema.Diff(c.Sheet, p.editor.draft.sheet); len(diff)+len(p.editor.draft.errs) > 0 {
		t.Errorf("want all saved, got %v, %v", diff, p.editor.draft.errs)
	}
}

// answer types each text over the field that has the keyboard, and then Enter. An empty one keeps what is there.
func (p *Pane) answer(texts ...string) {
	for _, text := range texts {
		field := p.window.Canvas().Focused()
		if text != "" {
			field.(*widgets.Entry).SetText(text)
		}
		field.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	}
}

// pick presses a button, and then the item of its menu with a label.
func (p *Pane) pick(t *testing.T, button, label string) {
	t.Helper()
	hosttest.Press(t, p.window, button)
	for _, o := range test.LaidOutObjects(p.window.Canvas().Overlays().Top()) {
		if item, ok := o.(fyne.Tappable); ok && strings.Contains(test.RenderObjectToMarkup(o), ">"+label+"<") && o.Size().Height < 50 {
			item.Tapped(nil)
			return
		}
	}
	t.Fatalf("%s has no %s", button, label)
}

func (p *Pane) open(line int, text string) {
	l := hosttest.Find[*sentences.Line](p.window)[line]
	l.Open(l.Sentence[slices.IndexFunc(l.Sentence, func(part locale.Part) bool { return part.Text == text })])
}

func d20Pane(t *testing.T) *Pane {
	p := newPane(t, custom.Ruleset{})
	if err := p.host.Campaign.SetRulings(fight.Rulings{Game: custom.Ruleset{}.Presets(p.host.T)[1].Game}); err != nil {
		t.Fatal(err)
	}
	p.host.Changed()
	return p
}

func TestAPlainAbilityIsOneLine(t *testing.T) {
	p := newPane(t, dcrs.Ruleset{})
	for _, line := range []string{"Magic dart 2 ２d６", "Salve +1d8 + 2", "Fire bolt 2d6 fire"} {
		hosttest.Press(t, p.window, "Add an ability")
		p.answer(line)
	}
	p.wantSentences(t, "A foe: 2d6 damage", "An ally: heals 1d8+2 HP", "A foe: 2d6 fire")
	if name, damage := p.onDisk(t, "ability1_name"), p.onDisk(t, "ability1_damage"); name != "Magic dart 2" || damage != "2d6" {
		t.Errorf("want Magic dart 2 with 2d6 in its own column, got %s and %s", name, damage)
	}
}

func TestAPoisonAndAResistedSpell(t *testing.T) {
	for rs, want := range map[fight.Ruleset][]string{
		dcrs.Ruleset{}: {
			"If it wounds, the target makes a check with Combat skill + Body against 4. On a failure “Poisoned” (−2 HP a turn) for 3 turns",
			"The user makes a check with Combat skill + Accuracy. On a success the target makes a check with Combat skill + Body against the user's result (on a failure 3d6 damage)",
		},
		ctb.Ruleset{}: {
			"If it wounds, the target makes a check with Strength less 4. On a failure “Poisoned” (−2 HP a turn) for 3 turns",
			"The user makes a check with Reflex. On a success the target makes a check with Strength less 2 (on a failure 3d6 damage)",
		},
	} {
		p := newPane(t, rs)
		hosttest.Press(t, p.window, "Add a weapon")
		p.editor.unfold(sheet.Path{Part: sheet.WeaponsPart, Row: 1, Key: "name"}, true)
		p.pick(t, "Add an effect", "A poison on a wound")
		p.answer("", "4", "", "2", "")
		hosttest.Press(t, p.window, "Add an ability")
		hosttest.Press(t, p.window, "A resisted spell")
		p.answer("", "", "", "3d6")
		p.wantSentences(t, want...)
	}
}

func TestABreathThatRecharges(t *testing.T) {
	p := d20Pane(t)
	hosttest.Press(t, p.window, "Add an ability")
	p.entry("ability1_name").SetText("Breath")
	hosttest.Press(t, p.window, "A save for half")
	p.answer("con SAVE", "15", "8d6", "cold")
	p.pick(t, "Add an effect", "A recharge on 5 or 6")
	p.entry("resource1_name").SetText("Frost")
	p.wantSentences(t, "Each target rolls Con save against 15. On a failure 8d6 cold; on a success half · uses Frost ×1",
		"As their action starts: if d6 ≥ 5, regains Frost ×1")
	if got := p.onDisk(t, "ability1_effects"); strings.Count(got, "cold") != 2 || !strings.Contains(got, "target.con_save") {
		t.Errorf("want the target's save and two colds, got %s", got)
	}
}

func TestABadFormulaIsMarkedAndNotKept(t *testing.T) {
	p := newPane(t, dcrs.Ruleset{})
	hosttest.Press(t, p.window, "Add an ability")
	p.answer("Bolt 2d6")
	p.open(0, "2d6")
	for _, text := range []string{"1", "Combat skill + wits"} {
		p.window.Canvas().Focused().(*widgets.Entry).SetText(text)
	}
	if p.wantSentences(t, "A foe: 2d6 damage"); !p.shows("wits") || p.editor.refusal() == nil {
		t.Errorf("want wits marked, got %q", hosttest.Texts(p.window))
	}
	p.answer("Combat skill + target's Body")
	if got := effect.List(p.onDisk(t, "ability1_effects")).Effects(); len(got) != 1 || got[0].Amount != "skill + target.body" {
		t.Errorf("want keys for the labels, got %v", got)
	}
}

func TestAConditionThatASaveEndsJoinsTheGame(t *testing.T) {
	p := newPane(t, dcrs.Ruleset{})
	hosttest.Press(t, p.window, "Add an ability")
	p.pick(t, "Something else", "A condition that a save ends")
	p.answer("Webbed", "", "5", "")
	p.wantSentences(t, "The target makes a check with Combat skill + Body against 5. On a failure “Webbed” (until a save with Combat skill + Body against 5)")
	if !p.shows("On") {
		t.Errorf("want the odds under the new game, got %q", hosttest.Texts(p.window))
	}
	if w := p.host.Wording(p.host.Campaign.Ruleset().Game()); w.EndingSave(w.ConditionKey("webbed")) == nil {
		t.Errorf("want it listed, got %s", p.host.Campaign.Rulings().Game)
	}
}

func TestAttacksFollowTheirWeapons(t *testing.T) {
	p := d20Pane(t)
	hosttest.Press(t, p.window, "Add a weapon")
	hosttest.Press(t, p.window, "Add a weapon")
	hosttest.Press(t, p.window, "Add an ability")
	p.pick(t, "Something else", "Several attacks")
	for _, name := range []string{"", "Weapon 1", "Claw"} {
		p.entry("weapon2_name").SetText(name)
	}
	p.wantSentences(t, "A foe: attack with Weapon 1, Claw, Claw")
	p.editor.draft.removeRow(p.editor.draft.schema.Part(sheet.WeaponsPart), 0)
	p.editor.restructure()
	p.wantSentences(t, "A foe: attack with Claw, Claw")
}
