package sheetview

import (
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/script"
	"riposte/engine/sheet"
	"riposte/engine/systems"
	"riposte/engine/systems/ctb"
	"riposte/engine/systems/dcrs"
	"riposte/ui/internal/host/hosttest"
	"riposte/ui/internal/widgets"
)

func newPane(t *testing.T, rs fight.Ruleset) *Pane {
	h, id := hosttest.New(t, rs), ""
	h.Change(func(r *campaign.Roster) (err error) {
		id, err = r.Put(campaign.Character{Sheet: Blank(rs, "Aya", sheet.PC)})
		return err
	})
	p := NewPane(h, h.Window, id)
	p.Edit(true)
	h.OnChanged(p.Refresh)
	h.Window.SetContent(h.WithNotices(p.View()))
	return p
}

func (p *Pane) entry(column string) *widgets.Entry {
	path, _ := p.editor.draft.schema.ParsePath(column)
	return p.editor.entries[path]
}

// onDisk returns a value as another program would read it.
func (p *Pane) onDisk(t *testing.T, column string) string {
	t.Helper()
	p.host.Flush()
	character, _ := hosttest.OnDisk(t, p.host).Get(p.id)
	schema := p.editor.draft.schema
	path, _ := schema.ParsePath(column)
	return schema.Form(character.Sheet)[path]
}

func TestNewSheetsAndRowsAreValidInEverySystem(t *testing.T) {
	for _, rs := range systems.All() {
		p := newPane(t, rs)
		d := p.editor.draft
		for i := range d.schema.Parts {
			part := &d.schema.Parts[i]
			for range min(3, part.Most) {
				d.addRow(p.host.Printer, part)
			}
			if len(d.errs) > 0 || part.Len(&d.sheet) != min(3, part.Most) {
				t.Errorf("%s %s: %v", rs.Key(), part.Key, d.errs)
			}
		}
		p.editor.restructure()
		if slices.ContainsFunc(hosttest.Texts(p.window), func(text string) bool { return strings.Contains(text, ".") && !strings.Contains(text, " ") }) {
			t.Errorf("a key is shown in %q", hosttest.Texts(p.window))
		}
	}
}

func TestABadValueIsMarkedAndHoldsNothingElseBack(t *testing.T) {
	p := newPane(t, ctb.Ruleset{})
	p.entry("base").SetText("0")
	p.entry("weight").SetText("６２,５")
	if reason := p.entry("base").ErrorText(); reason == "" || !slices.Contains(hosttest.Texts(p.window), "Base: "+reason) {
		t.Errorf("the reason %q is not shown", reason)
	}
	if base, weight := p.onDisk(t, "base"), p.onDisk(t, "weight"); base != "1" || weight != "62.5" || p.entry("base").Text != "0" {
		t.Errorf("saved base %s and weight %s", base, weight)
	}
	if p.entry("base").SetText("2,5"); p.entry("base").ErrorText() != "" || p.onDisk(t, "base") != "2.5" {
		t.Error("the mended value was not taken")
	}
}

func TestARuleBetweenFieldsIsSavedOnceBothAgree(t *testing.T) {
	p := newPane(t, ctb.Ruleset{})
	hosttest.Press(t, p.window, "Add a shield")
	p.entry("shield_sp").SetText("4")
	if p.entry("shield_sp").ErrorText() == "" || p.onDisk(t, "shield_sp") != "0" {
		t.Error("sp above sd was taken")
	}
	if p.entry("shield_sd").SetText("9"); p.onDisk(t, "shield_sp") != "4" || p.onDisk(t, "shield_max_sd") != "9" {
		t.Error("the shield was not saved")
	}
}

func TestARunOfEditsToOneFieldIsOneUndo(t *testing.T) {
	p := newPane(t, ctb.Ruleset{})
	p.entry("hp").SetText("7")
	for _, key := range "Red " {
		test.Type(p.entry("name"), string(key))
		p.host.Flush()
	}
	if p.host.Undo(); p.entry("name").Text != "Aya" || p.onDisk(t, "hp") != "7" {
		t.Errorf("undo left %q", p.entry("name").Text)
	}
	if p.host.Redo(); p.entry("name").Text != "Red Aya" {
		t.Errorf("redo gave %q", p.entry("name").Text)
	}
}

func TestTheMaximumFollowsOnlyInANewSheet(t *testing.T) {
	p := newPane(t, ctb.Ruleset{})
	p.Begin(true)
	if p.entry("hp").SetText("24"); p.onDisk(t, "max_hp") != "24" {
		t.Error("it did not follow")
	}
	p.Edit(false)
	p.Edit(true)
	if p.entry("hp").SetText("5"); p.onDisk(t, "max_hp") != "24" {
		t.Error("a wound lowered it")
	}
}

func TestRemovingARowMovesTheRestUp(t *testing.T) {
	p := newPane(t, ctb.Ruleset{})
	for range 3 {
		hosttest.Press(t, p.window, "Add a weapon")
	}
	p.entry("weapon3_damage").SetText("2d6+")
	p.editor.draft.removeRow(&p.editor.draft.schema.Parts[0], 1)
	p.editor.restructure()
	if p.onDisk(t, "weapon2_name") != "Weapon 3" || p.onDisk(t, "weapon3_name") != "" || p.entry("weapon2_damage").ErrorText() == "" {
		t.Errorf("left %v", p.editor.draft.form)
	}
}

func TestAPortraitSurvivesEditsAndABadFileIsNamed(t *testing.T) {
	p := newPane(t, ctb.Ruleset{})
	path := filepath.Join(t.TempDir(), "face.png")
	file, err := os.Create(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	p.AddPortrait(path)
	p.host.Wait()
	if _, failure := p.host.Showing(); !strings.Contains(failure, "face.png") {
		t.Errorf("an empty file showed %q", failure)
	}
	if err := png.Encode(file, image.NewGray(image.Rect(0, 0, 4, 4))); err != nil {
		t.Fatal(err)
	}
	p.AddPortrait(path)
	p.host.Wait()
	if p.entry("hp").SetText("3"); p.onDisk(t, "hp") != "3" || p.picture(p.stored.Portrait) == nil {
		t.Error("the portrait is lost")
	}
}

func TestEditHandsOverOnlyAGoodSheet(t *testing.T) {
	h := hosttest.New(t, ctb.Ruleset{})
	before, after := Blank(ctb.Ruleset{}, "Aya", sheet.PC), sheet.Sheet{}
	before.Origin = "abc"
	d := Edit(h, "", before, fight.Rulings{}, func(s sheet.Sheet) error { after = s; return nil })
	hp := hosttest.Find[*widgets.Entry](h.Window)[1]
	hp.SetText("many")
	if d.Submit(); after.Name != "" {
		t.Fatal("a bad sheet was applied")
	}
	hp.SetText("4")
	if d.Submit(); after.HP != 4 || after.MaxHP != 10 || after.Origin != "abc" || before.HP != 10 {
		t.Errorf("got %+v", after.Profile)
	}
}

func TestASheetsOwnWindowFollowsTheRoster(t *testing.T) {
	p, closed := newPane(t, ctb.Ruleset{}), false
	window := NewWindow(p.host, p.id, func() { closed = true })
	window.pane.Edit(true)
	p.entry("name").SetText("Ren")
	if p.host.Flush(); hosttest.Find[*widgets.Entry](window)[0].Text != "Ren" || !strings.HasPrefix(window.Title(), "Ren") {
		t.Error("it did not follow an edit")
	}
	if p.host.Change(func(r *campaign.Roster) error { return r.Delete(p.id) }); !closed {
		t.Error("it stayed open")
	}
}

func TestATypoDoesNotSaveTheDigitsBeforeIt(t *testing.T) {
	p := newPane(t, ctb.Ruleset{})
	retype := func(column, text string) string {
		p.window.Canvas().Unfocus()
		p.window.Canvas().Focus(p.entry(column))
		for i := range len(text) + 1 {
			p.entry(column).SetText(text[:i])
			p.host.Flush()
		}
		return p.onDisk(t, column)
	}
	for _, c := range []struct{ column, typed, want string }{
		{"hp", "25", "25"}, {"hp", "2o", "25"}, {"fc", "8", "8"}, {"fc", "12345", "8"}, {"fc", "2,5", "8"}, {"name", "", "Aya"},
	} {
		if got := retype(c.column, c.typed); got != c.want {
			t.Errorf("%q in %s saves %q, want %q", c.typed, c.column, got, c.want)
		}
	}
}

func TestHPAboveALoweredMaximumAreKeptUntilTheGMLowersThem(t *testing.T) {
	p := newPane(t, ctb.Ruleset{})
	warned := func() bool {
		return slices.ContainsFunc(hosttest.Texts(p.window), func(text string) bool { return strings.Contains(text, "above the maximum") })
	}
	p.entry("hp").SetText("20")
	p.entry("max_hp").SetText("5")
	if hp := p.onDisk(t, "hp"); hp != "20" || !warned() {
		t.Fatalf("%s HP, showing %q", hp, hosttest.Texts(p.window))
	}
	hosttest.Press(t, p.window, "Lower to 5")
	if hp := p.onDisk(t, "hp"); hp != "5" || warned() {
		t.Errorf("%s HP, showing %q", hp, hosttest.Texts(p.window))
	}
}

func TestTheWheelScrollsASheetFromOverItsNotes(t *testing.T) {
	p := newPane(t, ctb.Ruleset{})
	p.editor.view.ScrollToBottom()
	before := p.editor.view.Offset.Y
	test.Scroll(p.window.Canvas(), fyne.CurrentApp().Driver().AbsolutePositionForObject(p.entry("notes")).AddXY(20, 20), 0, 30)
	if moved := before - p.editor.view.Offset.Y; moved != 30 {
		t.Errorf("it moved by %v", moved)
	}
}

func TestManyRowsAreEditedAPageAtATime(t *testing.T) {
	p := newPane(t, ctb.Ruleset{})
	for range 21 {
		p.editor.addRow(p.editor.draft.schema.Part(sheet.ExtrasPart))
	}
	p.entry("extra21_value").SetText("last")
	if p.entry("extra1_name") != nil || p.onDisk(t, "extra21_value") != "last" || p.onDisk(t, "extra1_name") != "Field 1" {
		t.Errorf("showing %q", hosttest.Texts(p.window))
	}
}

func TestACombatantsSheetOffersToLowerHPAboveTheMaximum(t *testing.T) {
	data, err := os.ReadFile("testdata/max-hp-lowered.json")
	if err != nil {
		t.Fatal(err)
	}
	played, err := script.Parse(data)
	if err != nil {
		t.Fatal(err)
	}
	f, err := fight.Start(played.Ruleset, played.Setup, nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range played.Lines {
		trial, err := f.State().Try(line.Step, fight.NoDice)
		if err != nil || f.Commit(trial) != nil {
			t.Fatal(line.Do, err)
		}
	}
	h, before, after := hosttest.New(t, played.Ruleset), f.State().Combatants[0].Sheet, sheet.Sheet{}
	d := Edit(h, "", before, fight.Rulings{}, func(s sheet.Sheet) error { after = s; return nil })
	hosttest.Press(t, h.Window, "Lower to 5")
	d.Submit()
	if before.HP != 16 || after.HP != 5 {
		t.Errorf("%d HP became %d", before.HP, after.HP)
	}
}

func TestANewCharacterIsUnhurtWhicheverHPFieldIsTypedFirst(t *testing.T) {
	p := newPane(t, dcrs.Ruleset{})
	p.Begin(true)
	e := p.editor
	e.entries[maxHPPath].SetText("16")
	if s := e.draft.sheet; s.HP != 16 || s.MaxHP != 16 || e.entries[hpPath].Text != "16" {
		t.Errorf("%d of %d, shown as %q", s.HP, s.MaxHP, e.entries[hpPath].Text)
	}
	e.entries[hpPath].SetText("7")
	e.entries[maxHPPath].SetText("20")
	if s := e.draft.sheet; s.HP != 7 || s.MaxHP != 20 {
		t.Errorf("%d of %d", s.HP, s.MaxHP)
	}
}
