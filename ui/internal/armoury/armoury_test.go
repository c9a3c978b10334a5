package armoury

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/systems/ctb"
	"riposte/ui/internal/host/hosttest"
)

func TestRemovingAnExampleStoresTheRestUntilItIsUndone(t *testing.T) {
	h := hosttest.New(t, ctb.Ruleset{})
	v := open(h)
	hosttest.Press(t, h.Window, "Remove")
	h.Settle()
	if stored := hosttest.OnDisk(t, h).Armoury(); len(stored) != 12 || len(v.rows) != 12 {
		t.Errorf("%d are stored and %d shown", len(stored), len(v.rows))
	}
	v.undo.OnTapped()
	h.Settle()
	if stored := hosttest.OnDisk(t, h).Armoury(); stored != nil || len(v.rows) != 13 {
		t.Errorf("%d are stored and %d shown", len(stored), len(v.rows))
	}
}

func TestGearIsPreviewedLikeCharacters(t *testing.T) {
	h := hosttest.New(t, ctb.Ruleset{})
	v, path := open(h), filepath.Join(t.TempDir(), "gear.csv")
	if err := os.WriteFile(path, []byte("Nom;Damage;ra\n\xc9p\xe9e courbe;1d8;7\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	v.importFile(path)
	for _, label := range []string{"Épée courbe", "Import"} {
		h.Wait()
		hosttest.Press(t, h.Window, label)
	}
	h.Wait()
	if held := h.Campaign.Roster().Armoury(); len(v.rows) != 14 || held[13].Name != "Épée courbe" || held[13].Values["ra"] != "7" {
		t.Errorf("got %v, want the 13 examples and the sword", held)
	}
	v.undo.OnTapped()
	if len(v.rows) != 13 {
		t.Errorf("%d are shown after undo, want 13", len(v.rows))
	}
}

func TestExamplesFollowTheCampaignsDice(t *testing.T) {
	h := hosttest.New(t, ctb.Ruleset{})
	d100 := fight.Rulings{Switched: map[string]string{"die": "d100"}}
	twoD10 := fight.Rulings{Switched: d100.Switched, Mechanics: []byte(`{"roll": "2d10"}`)}
	for _, stored := range []bool{false, true} {
		// The sword hits 70 times in 100, and its parry of 6 takes 30 off that.
		for want, rulings := range map[string]fight.Rulings{"14 6": {}, "70 30": d100, "13 3": twoD10} {
			if err := h.Campaign.SetRulings(rulings); err != nil {
				t.Fatal(err)
			}
			gear := h.Armoury()
			sword := gear[slices.IndexFunc(gear, func(g sheet.Thing) bool { return g.Name == h.T("sample.gear.sword") })]
			if got := sword.Values["an"] + " " + sword.Values["pn"]; got != want {
				t.Errorf("stored %t: its AN and PN are %s, want %s", stored, got, want)
			}
		}
		open(h)
		hosttest.Press(t, h.Window, "Remove")
		h.Settle()
	}
}
