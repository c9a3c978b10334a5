package rules

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/game"
	"riposte/engine/sheet"
	"riposte/engine/systems/custom"
	"riposte/engine/systems/dcrs"
	"riposte/ui/internal/host"
	"riposte/ui/internal/host/hosttest"
	"riposte/ui/internal/sheetview"
	"riposte/ui/internal/widgets"
)

func typeAndEnter(entry *widgets.Entry, text string) {
	test.Type(entry, text)
	entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
}

func addItem(h *host.Host, list, label string) {
	typeAndEnter(entryWith(h, h.T("author.list."+list+".new")), label)
}

// removeItem uses the menu of the nth row.
func removeItem(h *host.Host, row int) {
	menus := slices.DeleteFunc(hosttest.Find[*widgets.Button](h.Window), func(b *widgets.Button) bool {
		return b.Icon == nil || !strings.Contains(b.Icon.Name(), "more-horizontal")
	})
	test.Tap(menus[row])
	widgets.CanvasOf(menus[row]).Focused().(*widget.PopUpMenu).Items[2].(fyne.Tappable).Tapped(nil)
}

func mustShow(t *testing.T, h *host.Host, parts ...string) {
	t.Helper()
	h.Flush()
	for _, part := range parts {
		// Odds that take more than a moment arrive from another goroutine.
		for range 100 {
			if hosttest.Shows(h, part) {
				break
			}
			time.Sleep(50 * time.Millisecond)
		}
		if !hosttest.Shows(h, part) {
			t.Fatalf("%q is not among %q", part, hosttest.Texts(h.Window))
		}
	}
}

func TestAGameIsDefinedFromNothingAndTried(t *testing.T) {
	h := hosttest.New(t, custom.Ruleset{})
	showPage(h)
	showTab(h, "author.sheet")
	addItem(h, "fields", "Armour class")
	addItem(h, "fields", "armour CLASS")
	mustShow(t, h, "already has")
	showTab(h, "author.play")
	test.Tap(hosttest.Find[*widgets.Check](h.Window)[0])
	mustShow(t, h, "Hits 50%")
	hits := entryWith(h, "roll >= 11")
	h.Window.Canvas().Focus(hits)
	hits.SetText("roll >= target.luck")
	if mustShow(t, h, "target.luck"); h.SaveState() != host.NotSaved {
		t.Error("an unknown name is saved")
	}
	hits.SetText("")
	typeAndEnter(hits, "roll >= target.arm")
	if h.Flush(); h.Campaign.Ruleset().Game().Game.Attack.Hits != "roll >= target.armour_class" {
		t.Fatal(hits.Text)
	}
	// The first field with this hint is the initiative.
	zeros := slices.DeleteFunc(hosttest.Find[*widgets.Entry](h.Window), func(e *widgets.Entry) bool { return e.PlaceHolder != "0" })
	zeros[1].SetText("17")
	mustShow(t, h, "Hits 20%", "0.7")
}

func TestACycleIsRefusedWithItsWay(t *testing.T) {
	h := hosttest.New(t, custom.Ruleset{})
	showPage(h)
	showTab(h, "author.sheet")
	for _, label := range []string{"Might", "Guard"} {
		addItem(h, "derived", label)
	}
	h.Window.Canvas().Focused().(*widgets.Entry).SetText("might + 1")
	h.Flush()
	press(h, "Edit", 0)
	entryWith(h, "0").SetText("guard + 1")
	if mustShow(t, h, "might → guard → might"); h.Campaign.Ruleset().Game().Game.Derived[0].Formula != "0" {
		t.Error("the cycle is saved")
	}
}

var luck = sheet.Path{Key: "luck"}

func withLuckyAnn(t *testing.T) (*host.Host, func() sheet.Form) {
	h := hosttest.New(t, custom.Ruleset{})
	game := game.Game{Fields: []sheet.GameField{{Key: "luck", Label: "Luck"}, {Key: "speed"}}, Initiative: "speed"}
	if err := h.Campaign.SetRulings(fight.Rulings{Game: game.JSON()}); err != nil {
		t.Fatal(err)
	}
	ann, _ := h.Campaign.Ruleset().Schema().Build(sheet.Form{{Key: "name"}: "Ann", {Key: "hp"}: "9", luck: "7"}, nil)
	h.Change(func(r *campaign.Roster) error { _, err := r.Put(campaign.Character{Sheet: ann}); return err })
	return h, func() sheet.Form {
		r := hosttest.OnDisk(t, h)
		return r.Ruleset().Schema().Form(r.Characters()[0].Sheet)
	}
}

func TestRenamingKeepsTheDataAndRemovingCanBeUndone(t *testing.T) {
	h, stored := withLuckyAnn(t)
	window := sheetview.NewWindow(h, h.Campaign.Roster().Characters()[0].ID, func() {})
	hosttest.Press(t, window, "Edit")
	showPage(h)
	showTab(h, "author.sheet")
	press(h, "Edit", 0)
	entryWith(h, "Luck").SetText("Fortune")
	if h.Flush(); stored()[luck] != "7" || !slices.Contains(hosttest.Texts(window), "Fortune") {
		t.Fatal(stored(), hosttest.Texts(window))
	}
	h.Window.SetContent(h.WithNotices(h.Window.Content()))
	removeItem(h, 1)
	mustShow(t, h, "used by: Initiative")
	removeItem(h, 0)
	mustShow(t, h, "1 sheet has", "Ann")
	if stored()[luck] != "" {
		t.Fatal(stored())
	}
	press(h, "Edit", 0)
	entryWith(h, "speed").SetText("Speed")
	hosttest.Press(t, h.Window, "Undo")
	if fields := h.Campaign.Ruleset().Game().Game.Fields; stored()[luck] != "7" || fields[0].Label != "Fortune" || fields[1].Label != "Speed" {
		t.Error(stored(), fields)
	}
}

func TestFightsKeepTheirGameUntilItIsApplied(t *testing.T) {
	h, _ := withLuckyAnn(t)
	for range 2 {
		if err := h.StartFight(campaign.Encounter{}, []sheet.Sheet{h.Campaign.Roster().Characters()[0].Sheet}); err != nil {
			t.Fatal(err)
		}
	}
	page := showPage(h)
	showTab(h, "author.sheet")
	press(h, "Edit", 0)
	entryWith(h, "Luck").SetText("Fortune")
	h.Flush()
	labelIn := func(number int) string {
		c, err := h.Store.Read(h.Campaign.ID())
		if err != nil {
			t.Fatal(err)
		}
		fight, err := c.ReadFight(number)
		if err != nil {
			t.Fatal(err)
		}
		return fight.State().Ruleset.Game().Game.Fields[0].Label
	}
	if labelIn(2) != "Luck" {
		t.Error("the open fight changed unasked")
	}
	if hosttest.Press(t, h.Window, "Apply to the open fight"); labelIn(1) != "Luck" || labelIn(2) != "Fortune" {
		t.Error(labelIn(1), labelIn(2))
	}
	if page.Undo(); h.Campaign.Ruleset().Game().Game.Fields[0].Label != "Luck" || entryWith(h, "Luck") == nil {
		t.Error("undo leaves the label")
	}
}

func TestAFileOfOnlyAGameIsPreviewedWithWhatItLoses(t *testing.T) {
	h, _ := withLuckyAnn(t)
	page, path := showPage(h), filepath.Join(t.TempDir(), "game.json")
	drop := func(text string) bool {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		return page.OnDrop(path)
	}
	if drop(`{"name": "Bo", "hp": 3, "fields": {"luck": 1}}`) {
		t.Fatal("a sheet is taken for a game")
	}
	drop("\ufeff" + `{"name": "Duels", "fields": [{"key": "wit", "label": "Wit"}], "initiative": "d6 + wit"}`)
	mustShow(t, h, "Duels", "Wit", "d6 + wit", "“Luck” goes, and 1 sheet has")
	if hosttest.Press(t, h.Window, "Use this game"); !hosttest.Shows(h, "d6 + wit") || h.Campaign.Ruleset().Game().Game.Name != "Duels" {
		t.Error("the game is not taken")
	}
}

func TestDCRSGetsASkillAConditionAndAPastedTable(t *testing.T) {
	h := hosttest.New(t, dcrs.Ruleset{})
	showPage(h)
	focused := func() *widgets.Entry { return h.Window.Canvas().Focused().(*widgets.Entry) }
	showTab(h, "author.list.skills")
	addItem(h, "skills", "Stealth")
	typeAndEnter(focused(), "Agility")
	showTab(h, "author.list.conditions")
	addItem(h, "conditions", "Venom")
	focused().SetText("hot")
	if mustShow(t, h, "hot"); h.SaveState() != host.NotSaved {
		t.Error("an unknown name is saved")
	}
	focused().SetText("１ｄ６")
	showTab(h, "author.list.tables")
	addItem(h, "tables", "Road")
	focused().SetText("1-3 Nothing\n5-6 {1d3} wolves")
	mustShow(t, h, "No row has 4: the row 5–6 is used.")
	g := hosttest.OnDisk(t, h).Ruleset().Game().Game
	if len(g.Fields) != 2 || g.Fields[1].Key != "agility_2" || len(g.Conditions) != 7 || g.Tables[0].Roll != "d6" {
		t.Errorf("want two skills that hide none of DCRS's, the usual six conditions and ours, and a d6; got %s", g.JSON())
	}
	press(h, "Done", 0)
	mustShow(t, h, "Stealth", "Loses １ｄ６ HP a turn.", "1d3 wolves")
}

func TestWhatASheetsEffectsUseStays(t *testing.T) {
	h := hosttest.New(t, custom.Ruleset{})
	if err := h.Campaign.SetRulings(fight.Rulings{Game: game.Game{Conditions: []game.Condition{{Key: "venom"}}}.JSON()}); err != nil {
		t.Fatal(err)
	}
	adder, err := h.Campaign.Ruleset().Schema().Read([]byte(`{"name": "Adder", "hp": 3, "abilities": [{"name": "Bite", "effects": [{"do": "condition", "name": "venom"}]}]}`), nil)
	if err != nil {
		t.Fatal(err)
	}
	h.Change(func(r *campaign.Roster) error { _, err := r.Put(campaign.Character{Sheet: adder}); return err })
	hosttest.Show(h, New(h))
	showTab(h, "author.list.conditions")
	removeItem(h, 0)
	if mustShow(t, h, "used by: Adder"); h.Campaign.Ruleset().Game().Listed("venom") == nil {
		t.Error("the condition is gone")
	}
}

func TestAnOlderPresetIsOfferedTheNewAndKeepsWhatWasAdded(t *testing.T) {
	h := hosttest.New(t, custom.Ruleset{})
	old, _ := game.Parse(Presets(h.Printer, custom.Ruleset{})[1].Game)
	old = game.Game{Fields: append(old.Fields, sheet.GameField{Key: "luck"}), Attack: &game.Attack{Roll: "d20", Hits: "roll >= target.ac", Damage: "1"}}
	if err := h.Campaign.SetRulings(fight.Rulings{Game: old.JSON()}); err != nil {
		t.Fatal(err)
	}
	ann, _ := h.Campaign.Ruleset().Schema().Build(sheet.Form{{Key: "name"}: "Ann", {Key: "hp"}: "9", luck: "7", {Key: "ac"}: "17"}, nil)
	h.Change(func(r *campaign.Roster) error { _, err := r.Put(campaign.Character{Sheet: ann}); return err })
	page := showPage(h)
	hosttest.Press(t, h.Window, "Update the game")
	r := hosttest.OnDisk(t, h)
	if form := r.Ruleset().Schema().Form(r.Characters()[0].Sheet); r.Ruleset().Game().Check("save") == nil || form[luck] != "7" || form[sheet.Path{Key: "ac"}] != "17" {
		t.Errorf("want saves, luck 7 and armour 17; Ann is %v", form)
	}
	if page.Undo(); !hosttest.Shows(h, "now has checks") {
		t.Error("undo leaves the new game")
	}
}
