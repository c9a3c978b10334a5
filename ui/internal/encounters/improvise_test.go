package encounters

import (
	"errors"
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	icons "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
	"pgregory.net/rapid"

	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/systems"
	"riposte/engine/systems/ctb"
	"riposte/engine/systems/dcrs"
	"riposte/ui/internal/host"
	"riposte/ui/internal/host/hosttest"
	"riposte/ui/internal/sheetview"
	"riposte/ui/internal/widgets"
)

func smallReader(t *testing.T) reader {
	r := campaign.NewRoster(dcrs.Ruleset{})
	for _, name := range []string{"Bandit", "Goblin king", "山賊", "Unit 7", "Bob, son of Al"} {
		if _, err := r.Put(campaign.Character{Sheet: sheetview.Blank(r.Ruleset(), name, sheet.NPC), Template: true}); err != nil {
			t.Fatal(err)
		}
	}
	return reader{searcher: newSearcher(r), rows: r.Ruleset().Tables()}
}

func TestALineIsReadAsPeopleTypeIt(t *testing.T) {
	r := smallReader(t)
	for want, lines := range map[string][]string{
		"1 Goblin npc 7":  {"goblin 7hp", "Goblin 7 HP", "goblin hp 7", "goblin 7pv", "goblin PV:7", "ｇｏｂｌｉｎ　７ｈｐ", "7hp goblin", "goblin 7hp,"},
		"6 Goblin npc 7":  {"goblin x6 7hp", "goblin ×6 7 pv", "goblin 7hp x6", "goblin 7hpx6", "6 goblin 7hp", "6x goblin hp7", "goblin x 6 7hp", "goblin 6 7hp", "goblin x6 hp 7", "goblin 6 hp7"},
		"6 ゴブリン npc 7":    {"ゴブリン×6HP7", "ゴブリン６体ＨＰ７", "ゴブリン7HP6体", "ゴブリンx6 7hp", "6体のゴブリンHP7", "ゴブリンHP7ｘ６"},
		"1 Kobold npc 6":  {"kobold6hp"},
		"1 Phoenix npc 9": {"phoenix 9hp"},
		"3 Imp npc 10":    {"imp x3", "3 imp", "imp 3"},

		"1 Ogre npc 4d8+4":      {"ogre 4d8+4 hp", "ogre 4D8 + 4pv", "ogre hp 4d8+4", "ogre 4d8+4"},
		"1 Chief npc 10 Bandit": {"chief like bandit", "chief comme un bandit", "chief like a ban", "chief = bandit"},
		"2 Chief npc 20 Bandit": {"chief like bandit 20hp x2", "chief x2 20hp like bandit", "2 chief like bandit 20 hp"},
		"1 頭目 npc 20 山賊":        {"山賊のような頭目HP20", "山賊みたいな頭目　２０ＨＰ", "頭目は山賊と同じHP20", "頭目＝山賊 HP20"},
		"1 Bandit npc 3 Bandit": {"bandit 3hp", "like bandit 3hp"},
		"1 Unit 7 npc 3 Unit 7": {"unit 7 3hp"},
		"1 Aya pc 20":           {"Aya pc 20hp", "aya (PJ) 20 pv", "pc Aya hp20"},
		"1 アヤ pc 20":            {"アヤPC HP20", "アヤ（ＰＣ）ＨＰ２０"},
		"1 Bob, son of Al":      {"bob, son of al"},

		"1 Aya pc 10; 2 Bandit; 6 Goblin npc 7": {"Aya pc, bandit x2, goblin x6 7hp", "Aya pc、2 bandits；goblin×6 7hp"},
	} {
		for _, line := range lines {
			read, err := r.line(line)
			var got []string
			for _, one := range read {
				text := fmt.Sprint(one.count, " ", one.Sheet.Name)
				if one.isNew() {
					hp := fmt.Sprint(one.Sheet.MaxHP)
					if one.Sheet.HPDice != nil {
						hp = one.Sheet.HPDice.String()
					}
					text = strings.TrimSpace(fmt.Sprint(text, " ", one.Sheet.Side, " ", hp, " ", one.model))
				}
				got = append(got, text)
			}
			if err != nil || strings.Join(got, "; ") != want {
				t.Errorf("%q gave %q, %v; want %q", line, got, err, want)
			}
		}
	}
}

func TestAnyLineIsRefusedOrStartsAFight(t *testing.T) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
	r := smallReader(t)
	words := rapid.SampledFrom([]string{"imp", "bandit", " ", " ", "x", "×", "2", "7", "d", "+", "hp", "pc", " like ", "=", ",", "のような", "体"})
	rapid.Check(t, func(t *rapid.T) {
		read, err := r.line(strings.Join(rapid.SliceOfN(words, 1, 8).Draw(t, "line"), ""))
		c := choice{roster: r.roster}
		if err != nil || c.take(read) != nil {
			return
		}
		sheets, err := c.muster()
		if err != nil {
			return
		}
		setup, _ := fight.NewSetup(fight.Rulings{}, sheets)
		if _, err := fight.Start(r.roster.Ruleset(), setup, nil); err != nil || len(r.roster.Characters()) != 5 {
			t.Fatal(err)
		}
	})
}

func check(t *testing.T, h *host.Host, label string) *widgets.Check {
	t.Helper()
	for _, c := range hosttest.Find[*widgets.Check](h.Window) {
		if c.Text == label && c.Visible() {
			return c
		}
	}
	t.Fatalf("no box %q", label)
	return nil
}

func TestABareFightStartsFromOneLineInEverySystem(t *testing.T) {
	for _, rs := range systems.All() {
		h := hosttest.New(t, rs)
		QuickFight(h)
		typeLine(h, "Aya pc, Bo pc 12hp, goblin x4 2d6+20 hp")
		typeLine(h, "")
		fight := current(t, h)
		if got := cast(fight); got != "Aya, Bo, Goblin 1, Goblin 2, Goblin 3, Goblin 4" || fight.State().StandingOn(sheet.PC) != 2 || !h.Campaign.Roster().Empty() {
			t.Fatal(got)
		}
		for _, c := range fight.State().Combatants[2:] {
			if c.HP < 22 || c.HP > 32 || c.MaxHP != c.HP || c.Group != "Goblin" {
				t.Errorf("%+v", c.Profile)
			}
		}
	}
}

func TestThoseImprovisedEarlierAreKnownByName(t *testing.T) {
	h := hosttest.New(t, dcrs.Ruleset{})
	QuickFight(h)
	typeLine(h, "Aya pc, goblin x4 7hp")
	typeLine(h, "")
	var joined []sheet.Sheet
	d := Pick(h, current(t, h), func(sheets []sheet.Sheet) error { joined = sheets; return nil })
	typeLine(h, "aya")
	if d.Submit(); joined != nil || !hosttest.Shows(h, "takes part only once") {
		t.Fatal(joined)
	}
	h.Window.Canvas().Focused().(*widgets.Entry).SetText("2 goblins, boss like goblin")
	d.Submit()
	var got []string
	for _, s := range joined {
		got = append(got, fmt.Sprint(s.Name, "/", s.HP, "/", s.Group))
	}
	if !slices.Equal(got, []string{"Goblin 5/7/", "Goblin 6/7/", "Boss/7/"}) {
		t.Error(got)
	}
}

func TestThePickerNamesWhatItAssumesAndWhatItRefuses(t *testing.T) {
	h := hosttest.New(t, ctb.Ruleset{})
	p := newPicker(h)
	p.show("", "OK", nil, nil)
	for line, want := range map[string]string{
		"goblin x6 7hp":    "Goblin ×6: new NPC, 7 HP, " + h.Field(ctb.Ruleset{}.Schema(), sheet.Path{Key: "base"}) + " 3 by default",
		"chief like ghost": "nobody on the roster is called “ghost”",
		"imp, 7hp":         "“7hp”",
	} {
		if p.search.SetText(line); !strings.Contains(p.echo.Text, want) {
			t.Errorf("%q is read as %q", line, p.echo.Text)
		}
	}
}

func TestAPCIsNeverDoubledUnasked(t *testing.T) {
	h := hosttest.NewSample(t, dcrs.Ruleset{})
	var joined []sheet.Sheet
	d := Pick(h, current(t, h), func(sheets []sheet.Sheet) error { joined = sheets; return nil })
	typeLine(h, "maren")
	if d.Submit(); joined != nil || !hosttest.Shows(h, "already in the fight") || !hosttest.Shows(h, "takes part only once") {
		t.Fatal(joined, hosttest.Texts(h.Window))
	}
	h.Window.Canvas().Focused().(*widgets.Entry).SetText("")
	typeLine(h, "double like maren")
	if len(joined) != 1 || joined[0].Name != "Double" || joined[0].Origin != "" {
		t.Error(joined)
	}
	QuickFight(h)
	typeLine(h, "maren")
	typeLine(h, "")
	if got := cast(current(t, h)); got != "Maren, Tobin, Hrolf, Wren" {
		t.Error(got)
	}
}

func TestAWaveIsPreparedWithSomeoneNew(t *testing.T) {
	h := hosttest.New(t, dcrs.Ruleset{})
	hosttest.Show(h, New(h))
	hosttest.Press(t, h.Window, "New encounter")
	if hosttest.Shows(h, "Wave") || hosttest.Shows(h, "Places") {
		t.Error("an encounter with no wave or place has a panel for them")
	}
	hosttest.Press(t, h.Window, "Add…")
	hosttest.Find[*widgets.Select](h.Window)[0].SetSelected("Arrive at turn")
	typeLine(h, "wolf x4 9hp")
	typeLine(h, "")
	test.Tap(hosttest.Find[*stepper](h.Window)[0].more)
	menus := slices.DeleteFunc(hosttest.Find[*widgets.Button](h.Window), func(b *widgets.Button) bool { return b.Icon != icons.MoreHorizontalIcon() })
	test.Tap(menus[len(menus)-1])
	test.Tap(hosttest.Find[*widget.PopUpMenu](h.Window)[0].Items[0].(fyne.Tappable)) // Act together.
	stored := hosttest.OnDisk(t, h)
	e, wolf := stored.Encounters()[0], stored.Characters()[0]
	if len(e.Picks) != 0 || len(e.Waves) != 1 || e.Waves[0].Turn != 3 || e.Waves[0].Picks[0] != (campaign.Pick{ID: wolf.ID, Count: 4}) {
		t.Fatalf("%+v", e)
	}
	if !wolf.Template || e.TogetherIn(e.Waves[0].ID).Holds(wolf, 4, nil) || !hosttest.Shows(h, "Wave 1") {
		t.Errorf("%+v", e)
	}
}

func TestOneMadeLikeATemplateIsWorthAsMuch(t *testing.T) {
	r := campaign.NewRoster(dcrs.Ruleset{})
	lines := reader{searcher: newSearcher(r), rows: r.Ruleset().Tables()}
	goblin, err := lines.item("goblin x2 7hp")
	_, errPut := putWorth(r, goblin.Character, campaign.Reward{Experience: 25})
	lines.searcher = newSearcher(r)
	boss, errBoss := lines.line("boss like goblin 15hp")
	c := choice{roster: r}
	if err := errors.Join(err, errPut, errBoss, c.take(boss), c.keep(r)); err != nil {
		t.Fatal(err)
	}
	if worth := r.Reward(search(r, "boss")[0].ID); worth.Experience != 25 {
		t.Errorf("the boss is worth %+v", worth)
	}
}
