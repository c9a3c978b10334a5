package screen

import (
	"fmt"
	"testing"

	"fyne.io/fyne/v2"

	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/script"
	"riposte/engine/sheet"
	"riposte/ui/internal/encounters"
	"riposte/ui/internal/host/hosttest"
	"riposte/ui/internal/screen/players"
)

const road = `"tables": [{"key": "road", "label": "On the road", "roll": "d6", "rows": [{"to": 6, "text": "{1d1+1} wolves"}]}]`

// camp is a campaign of three PCs and a wolf's template, with no fight. Aya is hurt, and has potions.
func camp(t *testing.T, system string) *gm {
	t.Helper()
	stats := map[string]string{"dcrs": `"agility": 3, "accuracy": 4,`, "ctb": `"base": 2, "reflex": 10,`}[system]
	checks := map[string]string{"custom": `"fields": [{"key": "dex"}], "checks": [{"key": "save", "roll": "d20", "total": "roll + score", "outcomes": [{"key": "success", "when": "total >= needs"}, {"key": "failure"}]}],`}[system]
	s := must(script.Parse(fmt.Appendf(nil, `{"ruleset": %q, "game": {%s %s}, "combatants": [{%s "name": "Aya", "side": "pc", "hp": 10, "max_hp": 30, %s},
	 {%[4]s "name": "Bo", "side": "pc", "hp": 30}, {%[4]s "name": "Cy", "side": "pc", "hp": 30}, {%[4]s "name": "Wolf", "hp": 8}]}`, system, checks, road, stats, kitBag)))
	h := hosttest.New(t, s.Ruleset)
	h.Settings.ShowOdds = false
	if err := h.Campaign.SetRulings(s.Setup.Rulings); err != nil {
		t.Fatal(err)
	}
	h.Change(func(r *campaign.Roster) error {
		for _, data := range s.Setup.Combatants {
			sh := must(r.Ruleset().Schema().Read(data, nil))
			must(r.Put(campaign.Character{ID: sh.Name, Sheet: sh, Template: sh.Side != sheet.PC}))
		}
		return nil
	})
	g := &gm{TB: t, screen: &screen{Host: h, players: new(players.Window)}}
	g.follow()
	h.OnChanged(g.follow)
	return g
}

// follow does as the Fight page does.
func (g *gm) follow() {
	if f := must(g.Campaign.InPlay()); g.table == nil || f != g.table.Fight {
		g.screen = newScreen(g.Host, f, g.players)
		g.mount()
	}
	g.refresh()
}

func (g *gm) key(name fyne.KeyName) { g.typedKey(&fyne.KeyEvent{Name: name}) }

func TestBetweenFightsTakesFewInputs(t *testing.T) {
	for system, trap := range map[string]struct{ needs, dice string }{"dcrs": {"9", "4⏎4⏎"}, "ctb": {"9", "20⏎20⏎"}, "custom": {"9", "1⏎1⏎"}} {
		t.Run(system, func(t *testing.T) {
			g := camp(t, system)
			if g.press("⏎⏎"); g.Window.Canvas().Overlays().Top() != nil || g.Campaign.Scene() != 0 {
				t.Fatal("Enter alone has begun something")
			}
			// Two PCs, the difficulty, a space, the damage and Enter.
			g.within(6, "bc"+trap.needs+" 5⏎")
			g.sees("Bo", "Cy")
			g.press(trap.dice)
			g.hasHP("Bo", 25)
			g.hasHP("Cy", 25)
			g.hasHP("Aya", 10)

			g.click("thing.Aya.Potion")
			g.press("7⏎") // A player calls the total.
			g.hasHP("Aya", 17)
			if left := g.combatant("Aya").Resource("Potions").Value; left != 1 {
				t.Errorf("a click, the dice and Enter leave %d potions, want 1", left)
			}

			g.key(fyne.KeyF6)
			g.press("⏎")
			g.hasHP("Aya", 30)

			g.key(fyne.KeyF8)
			g.press("⏎")
			g.sees("2 wolves", "Fight: Wolf ×2")
			g.press("⏎")
			if got := fmt.Sprint(g.table.State().Names()); g.Campaign.Current() != 1 || got != "[Aya Bo Cy Wolf 1 Wolf 2]" {
				t.Errorf("fight %d has %s, want the first with the party and two wolves", g.Campaign.Current(), got)
			}
		})
	}
}

func TestAPurchaseTakesFourInputsAndIsUndoneHere(t *testing.T) {
	g := camp(t, "dcrs")
	g.Change(func(r *campaign.Roster) error {
		return r.Record(campaign.Line{Owner: "Bo", Ledger: campaign.Money, Amount: 100, At: g.Campaign.Now()})
	})
	g.click("row0")
	g.key(fyne.KeyF3)
	g.press("2⏎")
	owns := func() string {
		return fmt.Sprint(g.Campaign.Roster().Bag("Bo"), g.Campaign.Roster().Balance("Bo", campaign.Money).Left() < 100)
	}
	// The buyer, the shop, a search and Enter.
	g.press("b")
	g.key(fyne.KeyF7)
	g.press("rope⏎")
	hosttest.Press(t, g.Window, "Close")
	if g.spot("thing.Bo.Rope"); owns() != "[Rope] true" {
		t.Errorf("Bo has %s, want a rope that is paid for", owns())
	}
	g.sees("This evening", "Bo buys Rope")
	if g.act(g.undo); owns() != "[] false" {
		t.Errorf("undone, Bo has %s", owns())
	}
	g.hasHP("Aya", 8)
}

func TestStepsAndChangesToTheRosterAreUndoneInOrder(t *testing.T) {
	g := camp(t, "dcrs")
	count := func() { g.act(func() { g.table.Do(fight.Count{Name: "Alarm", By: 1}) }) }
	count()
	g.Change(func(r *campaign.Roster) error { return r.Give(campaign.TheParty, sheet.Thing{Name: "Rope", Count: 1}) })
	g.click("count.Alarm+")
	now := func() string {
		return fmt.Sprint(g.table.State().Counters, len(g.Campaign.Roster().Bag(campaign.TheParty)))
	}
	states := []string{"[{Alarm 2 0 false}] 1", "[{Alarm 1 0 false}] 1", "[{Alarm 1 0 false}] 0", "[] 0"}
	for i, at := range []int{1, 2, 3, 2, 1, 0, 1, 2} {
		travel := g.undo
		if i >= 3 && i < 6 {
			travel = g.redo
		}
		if g.act(travel); now() != states[at] {
			t.Fatalf("move %d leaves %s, want %s", i, now(), states[at])
		}
	}
}

func TestFoesAreFoundInATablesWords(t *testing.T) {
	g := camp(t, "custom")
	g.Change(func(r *campaign.Roster) error {
		wolf, _ := r.Get("Wolf")
		for _, name := range []string{"Dire wolf", "Bandit", "Loup géant", "狼", "ゴブリン"} {
			wolf.ID, wolf.Sheet.Name = name, name
			must(r.Put(wolf))
		}
		return nil
	})
	for text, want := range map[string]string{
		"3 hungry Wolves and a bandit": "Wolf ×3, Bandit", "two dire wolves, wolf ×4": "Dire wolf ×2, Wolf ×4", "2 loups géants": "Loup géant ×2",
		"狼が２匹とゴブリン3体": "狼 ×2, ゴブリン ×3", "3匹の狼": "狼 ×3", "10 coins, wolf": "Wolf", "0 wolves": "", "Aya finds wolfsbane": "", "ホブゴブリン": "",
	} {
		if got := encounters.Cast(g.Printer, g.Campaign.Roster(), encounters.Named(g.Campaign.Roster(), text)); got != want {
			t.Errorf("%q names %q, want %q", text, got, want)
		}
	}
}
