// Package simulate is the dialog that fights an encounter out in advance. It
// reads the campaign and never changes it.
package simulate

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/valid"
	"riposte/ui/internal/host"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

// Show simulates a fight from a state, which nobody may change meanwhile, with an encounter's waves.
func Show(h *host.Host, state *fight.State, e campaign.Encounter) error {
	m, err := newModel(h.Campaign.Roster(), state, e)
	if err != nil {
		return err
	}
	m.options.Runs = runCounts[1]
	v := &view{Host: h, model: m}
	v.outcome, v.replay, v.balance = newOutcomeTab(v), newReplayTab(v), newBalanceTab(v)
	v.tabs = container.NewAppTabs(
		container.NewTabItem(h.T("sim.tab.outcome"), widgets.Pad(6, 0, v.outcome.content)),
		container.NewTabItem(h.T("sim.tab.replay"), widgets.Pad(6, 0, v.replay.content)),
		container.NewTabItem(h.T("sim.tab.balance"), widgets.Pad(6, 0, v.balance.content)),
	)
	v.tabs.OnSelected = func(*container.TabItem) { v.catchUp() }
	v.panes = []*pane{v.outcome.pane, v.replay.pane, v.balance.pane}
	head := widgets.Column(4, v.choices())
	if len(m.options.Waves) > 0 {
		head.Add(widgets.NewMuted(h.T("sim.with_waves")).Wrapped())
	}
	dialog := &widgets.Dialog{
		Title: h.T("sim.title"), Size: fyne.NewSize(940, 640), OnClosed: v.forget,
		Content: container.NewBorder(head, nil, nil, nil, v.tabs),
		Extra:   []fyne.CanvasObject{widgets.NewMuted(h.T("sim.harmless"))},
	}
	dialog.Show(h.Window, h.Printer)
	v.catchUp()
	return nil
}

// ShowSheets simulates a fight that these sheets would start, under the campaign's rulings.
func ShowSheets(h *host.Host, sheets []sheet.Sheet, e campaign.Encounter) error {
	state, err := opening(h.Campaign.Roster(), h.Campaign.Rulings(), sheets, e)
	if err != nil {
		return err
	}
	return Show(h, state, e)
}

// opening returns the state in which these sheets would start an encounter.
func opening(roster *campaign.Roster, rulings fight.Rulings, sheets []sheet.Sheet, e campaign.Encounter) (*fight.State, error) {
	setup, err := e.Setup(rulings, typical(roster, sheets))
	if err != nil {
		return nil, err
	}
	fight, err := fight.Start(roster.Ruleset(), setup, nil)
	if err != nil {
		return nil, err
	}
	return fight.State(), nil
}

// typical gives copies whose HP were rolled the mean of their dice, so that no verdict hangs on one roll.
func typical(roster *campaign.Roster, sheets []sheet.Sheet) []sheet.Sheet {
	for i := range sheets {
		if c, _ := roster.Get(sheets[i].CopyOf); c.Template && c.Sheet.HPDice != nil {
			hp := min(max(int(c.Sheet.HPDice.Mean()), 1), valid.MaxHP)
			sheets[i].HP, sheets[i].MaxHP = hp, hp
		}
	}
	return sheets
}

const firstSeed = 1

var runCounts = []int{1_000, 10_000, 100_000, 1_000_000}

type view struct {
	*host.Host
	model   model
	tabs    *container.AppTabs
	outcome *outcomeTab
	replay  *replayTab
	balance *balanceTab
	// panes are in the order of the tabs.
	panes []*pane
}

func (v *view) choices() fyne.CanvasObject {
	o := &v.model.options
	change := func(edit func()) {
		edit()
		v.forget()
		v.catchUp()
	}
	targets := widgets.NewSelect([]string{v.T("sim.focus"), v.T("sim.spread")}, 0, func(i int) { change(func() { o.Spread = i == 1 }) })
	finesse := widgets.NewCheck(v.T("sim.finesse."+v.model.state.Ruleset.Key()), false, func(on bool) { change(func() { o.Finesse = on }) })
	if !v.Has("sim.finesse." + v.model.state.Ruleset.Key()) {
		finesse.Hide()
	}
	runs := widgets.SelectOf(runCounts, 1, func(n int) string { return v.T("sim.runs", v.Thousands(n)) }, func(n int) { change(func() { o.Runs = n }) })
	again := widgets.NewButton(v.T("sim.again"), theme.IconDice, func() { change(func() { o.Seed++ }) })
	return widgets.Flow(8, widgets.NewText(v.T("sim.both_sides")), targets, finesse, runs, again)
}

// forget stops all work; each tab starts its own again when it is next seen.
func (v *view) forget() {
	for _, p := range v.panes {
		p.stop()
		p.fresh = false
	}
}

func (v *view) catchUp() {
	if p := v.panes[v.tabs.SelectedIndex()]; !p.fresh {
		p.start()
	}
}

// oneSided is what stands in for a result when there is no fight to simulate.
func (v *view) oneSided() fyne.CanvasObject {
	return widgets.NewEmpty(theme.IconParty, v.T("sim.one_sided"), v.T("sim.one_sided.advice"))
}
