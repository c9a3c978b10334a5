package encounters

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/systems/dcrs"
	"riposte/ui/internal/host"
	"riposte/ui/internal/host/hosttest"
	"riposte/ui/internal/sheetview"
)

func TestACountIsReadAsPeopleTypeIt(t *testing.T) {
	r := campaign.NewRoster(dcrs.Ruleset{})
	for _, name := range []string{"Bandit chief", "Bandit", "Fox", "Wolf", "Spearman", "Unit 7", "山賊"} {
		if _, err := r.Put(campaign.Character{Sheet: sheetview.Blank(dcrs.Ruleset{}, name, sheet.NPC)}); err != nil {
			t.Fatal(err)
		}
	}
	for text, want := range map[string]campaign.Pick{
		"bandit": {ID: "Bandit", Count: 1}, "Bandit ×6": {ID: "Bandit", Count: 6}, "bandit x 6": {ID: "Bandit", Count: 6},
		"ban*12": {ID: "Bandit", Count: 12}, "6 bandit": {ID: "Bandit", Count: 6}, "6x bandit": {ID: "Bandit", Count: 6},
		"bandit x": {ID: "Bandit", Count: 1}, "banditx6": {ID: "Bandit", Count: 6}, "6 bandits": {ID: "Bandit", Count: 6},
		"wolves x2": {ID: "Wolf", Count: 2}, "3 spearmen": {ID: "Spearman", Count: 3}, "4 foxes": {ID: "Fox", Count: 4},
		"fox 2": {ID: "Fox", Count: 2}, "unit 7": {ID: "Unit 7", Count: 1}, "unit 7 x3": {ID: "Unit 7", Count: 3},
		"山賊ｘ６": {ID: "山賊", Count: 6}, "山賊　６": {ID: "山賊", Count: 6}, "山賊6人": {ID: "山賊", Count: 6},
	} {
		if found, count := newSearcher(r).find(text); len(found) == 0 || found[0].Sheet.Name != want.ID || count != want.Count {
			t.Errorf("%q found %d characters, ×%d", text, len(found), count)
		}
	}
}

func current(t *testing.T, h *host.Host) *fight.Fight {
	t.Helper()
	fight, err := h.Campaign.Resume(h.Campaign.Current())
	if err != nil {
		t.Fatal(err)
	}
	return fight
}

func cast(fight *fight.Fight) string {
	var names []string
	for _, c := range fight.State().Combatants {
		names = append(names, c.Name)
	}
	return strings.Join(names, ", ")
}

func typeLine(h *host.Host, text string) {
	focused := h.Window.Canvas().Focused()
	for _, r := range text {
		focused.TypedRune(r)
	}
	focused.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
}

func TestAQuickFightPausesTheLastAndLeavesTheRosterAlone(t *testing.T) {
	h := hosttest.NewSample(t, dcrs.Ruleset{})
	QuickFight(h)
	typeLine(h, "wolf x2")
	typeLine(h, "ogre")
	typeLine(h, "")
	if got := cast(current(t, h)); got != "Maren, Tobin, Hrolf, Wren, Wolf 1, Wolf 2, Ogre" {
		t.Error(got)
	}
	if first, err := h.Campaign.Fight(1); err != nil || !first.Ended.IsZero() || len(h.Campaign.Roster().Characters()) != 9 {
		t.Error("something was lost or added", err)
	}
}

func TestThoseWhoJoinGetUnusedNumbers(t *testing.T) {
	h := hosttest.NewSample(t, dcrs.Ruleset{})
	var names []string
	d := Pick(h, current(t, h), func(sheets []sheet.Sheet) error {
		for _, s := range sheets {
			names = append(names, s.Name)
		}
		return nil
	})
	if d.Submit(); !slices.Contains(hosttest.Texts(h.Window), "Pick at least one combatant.") {
		t.Error("nobody was accepted")
	}
	test.Type(h.Window.Canvas().Focused(), "bandit 2")
	if d.Submit(); !slices.Equal(names, []string{"Bandit 4", "Bandit 5"}) {
		t.Error(names)
	}
}

func TestAnEncounterIsPreparedAndFought(t *testing.T) {
	h := hosttest.NewSample(t, dcrs.Ruleset{})
	hosttest.Show(h, New(h))
	hosttest.Press(t, h.Window, "New encounter")
	test.Type(h.Window.Canvas().Focused(), "Howls")
	hosttest.Press(t, h.Window, "Add…")
	typeLine(h, "wolf")
	typeLine(h, "ogre")
	typeLine(h, "")
	test.Tap(hosttest.Find[*stepper](h.Window)[0].more)
	test.Tap(check(t, h, "Maren"))
	h.Change(func(r *campaign.Roster) error { return r.Delete(search(r, "ogre")[0].ID) })
	hosttest.Press(t, h.Window, "Start the fight")
	info, _ := h.Campaign.Fight(h.Campaign.Current())
	if got := cast(current(t, h)); got != "Tobin, Hrolf, Wren, Wolf 1, Wolf 2" || info.Title != "Howls" {
		t.Errorf("%s: %s", info.Title, got)
	}
}
