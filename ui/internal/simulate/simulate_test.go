package simulate

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"riposte/engine/campaign"
	"riposte/engine/dice"
	"riposte/engine/fight"
	"riposte/engine/script"
	"riposte/engine/sheet"
	"riposte/engine/sim"
	"riposte/ui/internal/host"
	"riposte/ui/internal/host/hosttest"
	"riposte/ui/internal/widgets"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func stateOf(t *testing.T, text []byte) *fight.State {
	t.Helper()
	s, err := script.Parse(text)
	must(t, err)
	f, err := s.Run(dice.NewRandom(1, 0))
	must(t, err)
	return f.State()
}

var skirmish = []byte(`{"ruleset":"dcrs","combatants":[
	{"name":"Ronin","side":"pc","hp":14,"skill":9,"weapons":[{"name":"Katana","table":"slash","damage":5}]},
	{"name":"Oni","hp":12,"skill":6},{"name":"Rat 1","hp":1,"max_hp":5,"skill":5},{"name":"Rat 2","hp":5,"skill":5}]}`)

func wantText(t *testing.T, h *host.Host, part string) {
	t.Helper()
	h.Wait()
	if texts := hosttest.Texts(h.Window); !slices.ContainsFunc(texts, func(s string) bool { return strings.Contains(s, part) }) {
		t.Fatalf("no %q in %q", part, texts)
	}
}

func TestEachTabShowsItsResultAndTheCampaignStays(t *testing.T) {
	state := stateOf(t, skirmish)
	h := hosttest.New(t, state.Ruleset)
	roster := h.Campaign.Roster()
	must(t, Show(h, state, campaign.Encounter{}))
	wantText(t, h, "The party wins")
	wantText(t, h, "from 10,000 runs")
	wantText(t, h, "of 14")

	hosttest.Press(t, h.Window, "Read a defeat")
	wantText(t, h, "Standing at the end: 0 PCs")
	if drawn := hosttest.Drawn(h.Window); !slices.Contains(drawn, "Turn 1") {
		t.Fatalf("the log does not start at the first turn: %q", drawn)
	}
	fields := hosttest.Find[*widgets.Entry](h.Window)
	fields[slices.IndexFunc(fields, func(e *widgets.Entry) bool { return e.OnSubmitted != nil })].OnSubmitted("10001")
	wantText(t, h, "There is no such run")

	hosttest.Find[*container.AppTabs](h.Window)[0].SelectIndex(2)
	wantText(t, h, "number of foes: Rat")
	if bars := hosttest.Find[*widgets.Chart](h.Window)[0].Bars(); len(bars) < 3 || bars[0].Value <= bars[len(bars)-1].Value {
		t.Errorf("the chart does not fall: %+v", bars)
	}
	if h.Campaign.Roster() != roster || h.Campaign.CanUndo() {
		t.Error("the campaign was changed")
	}
}

func TestCancelStopsTheWork(t *testing.T) {
	h := hosttest.New(t, stateOf(t, skirmish).Ruleset)
	p := newPane(h, nil)
	h.Window.SetContent(p.area)
	p.run(func(ctx context.Context, _ host.Progress) error {
		<-ctx.Done()
		return nil
	}, func() fyne.CanvasObject { return widgets.NewText("a late result") })
	hosttest.Press(t, h.Window, "Cancel")
	wantText(t, h, "Cancelled")
}

func TestAnEstimateShowsMeanwhileAndOutlastsCancel(t *testing.T) {
	h := hosttest.New(t, stateOf(t, skirmish).Ruleset)
	p, clock := newPane(h, nil), time.Now()
	p.now = func() time.Time {
		clock = clock.Add(redrawEvery)
		return clock
	}
	h.Window.SetContent(p.area)
	reported := make(chan struct{})
	p.estimate(func(ctx context.Context, progress host.Progress) error {
		progress(1, 2)
		close(reported)
		<-ctx.Done()
		return nil
	}, func() fyne.CanvasObject { return widgets.NewText("so far") }, func() fyne.CanvasObject { return widgets.NewText("a late result") })
	<-reported
	if texts := hosttest.Texts(h.Window); !slices.Contains(texts, "so far") {
		t.Errorf("no estimate in %q", texts)
	}
	hosttest.Press(t, h.Window, "Cancel")
	wantText(t, h, "so far")
	wantText(t, h, "Stopped early")
}

func TestACancelledSimulationHasToldOfItsRuns(t *testing.T) {
	m := model{state: stateOf(t, skirmish), options: sim.Options{Runs: sim.MaxRuns}}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var all []*sim.Report
	err := m.run(ctx, func(done, _ int) {
		if done >= 100 {
			cancel()
		}
	}, func(r *sim.Report) { all = append(all, r) })
	if last := all[len(all)-1]; err == nil || last.Runs < 100 || all[0].Runs >= last.Runs {
		t.Errorf("%v after %d runs, and then %d", err, all[0].Runs, last.Runs)
	}
}

func TestOneSideAloneIsExplained(t *testing.T) {
	state := stateOf(t, skirmish)
	h := hosttest.New(t, state.Ruleset)
	must(t, ShowSheets(h, []sheet.Sheet{state.Combatants[0].Sheet}, campaign.Encounter{}))
	wantText(t, h, "nobody standing")
	hosttest.Find[*container.AppTabs](h.Window)[0].SelectIndex(2)
	wantText(t, h, "no foe to count")
}

func TestEnemiesAreThisFightsKindsUnhurtAndThenTemplates(t *testing.T) {
	state := stateOf(t, skirmish)
	m := model{state: state, roster: campaign.NewRoster(state.Ruleset)}
	for _, name := range []string{"Bat", "Oni"} {
		sheet := state.Combatants[1].Clone(state.Ruleset.Schema())
		sheet.Name, sheet.HP, sheet.MaxHP = name, 40, 40
		_, err := m.roster.Put(campaign.Character{Sheet: sheet, Template: true})
		must(t, err)
	}
	all := m.enemies("")
	if len(all) != 3 || all[0].Name != "Rat" || all[0].HP != 5 || all[1].Name != "Oni" || all[1].HP != 40 || all[2].Name != "Bat" {
		t.Errorf("%+v", all)
	}
	if found := m.enemies("ba"); len(found) != 1 || found[0].Name != "Bat" {
		t.Errorf("%+v", found)
	}
}

func TestNoScreenJudgesAFoeWhoseSpellsAreNotPlayed(t *testing.T) {
	state := stateOf(t, []byte(`{"ruleset":"dcrs","combatants":[{"name":"Ronin","side":"pc","hp":99,"skill":9},
		{"name":"Hag","hp":2,"notes":"Traits\nSpellcasting. She knows three cantrips."}]}`))
	h := hosttest.New(t, state.Ruleset)
	var picks []campaign.Pick
	h.Change(func(r *campaign.Roster) error {
		for _, c := range state.Combatants {
			id, err := r.Put(campaign.Character{Sheet: c.Sheet})
			must(t, err)
			picks = append(picks, campaign.Pick{ID: id, Count: 1})
		}
		return nil
	})
	unjudged := func(screen string) {
		wantText(t, h, "Not played: Hag (Spellcasting)")
		if texts := strings.Join(hosttest.Texts(h.Window), "\n"); strings.Contains(texts, "Easy") || strings.Contains(texts, "No threat") {
			t.Errorf("%s has a verdict, want none: %s", screen, texts)
		}
	}
	h.Lull = 0
	g := NewGauge(h)
	h.Window.SetContent(g.View)
	g.Judge(picks, campaign.Encounter{})
	unjudged("the gauge")
	g.View.Hide()
	must(t, Show(h, state, campaign.Encounter{}))
	unjudged("the outcome")
	hosttest.Find[*container.AppTabs](h.Window)[0].SelectIndex(2)
	unjudged("Balance")
}
