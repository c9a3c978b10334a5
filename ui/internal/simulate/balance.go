package simulate

import (
	"context"
	"strconv"
	"sync/atomic"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"riposte/engine/sheet"
	"riposte/engine/sim"
	"riposte/ui/internal/host"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

// balanceTab charts the party's chance to win, and its losses, against the number of one enemy.
type balanceTab struct {
	*pane
	view    *view
	content fyne.CanvasObject
	picker  *fyne.Container
	enemies []sheet.Sheet
	chosen  int
	keep    bool
}

func newBalanceTab(v *view) *balanceTab {
	t := &balanceTab{view: v, picker: container.NewStack(), keep: true}
	t.pane = newPane(v.Host, t.chart)
	t.list("")
	search := widgets.NewEntry(v.T("sim.find_template"))
	search.OnChanged = func(text string) {
		t.list(text)
		t.start()
	}
	finder := widgets.Wide(200, search)
	finder.Hidden = len(t.enemies) < mostChoices
	keep := widgets.NewCheck(v.T("sim.keep_others"), t.keep, func(on bool) {
		t.keep = on
		t.start()
	})
	t.content = container.NewBorder(widgets.Flow(8, widgets.NewText(v.T("sim.enemy")), widgets.Wide(200, t.picker), finder, keep), nil, nil, nil, t.area)
	return t
}

func (t *balanceTab) list(search string) {
	t.enemies, t.chosen = t.view.model.enemies(search), 0
	var names []string
	for _, sheet := range t.enemies {
		names = append(names, sheet.Name)
	}
	t.picker.Objects = []fyne.CanvasObject{widgets.NewSelect(names, 0, func(i int) {
		t.chosen = i
		t.start()
	})}
	t.picker.Refresh()
}

func (t *balanceTab) chart() {
	m := t.view.model
	switch {
	case m.state.StandingOn(sheet.PC) == 0:
		t.set(t.view.oneSided())
		return
	case len(t.enemies) == 0:
		t.set(widgets.NewEmpty(theme.IconTemplate, t.T("sim.no_enemy"), t.T("sim.no_enemy.advice")))
		return
	}
	var latest atomic.Pointer[[]bar]
	enemy, keep := t.enemies[t.chosen], t.keep
	draw := func() fyne.CanvasObject {
		curve := latest.Load()
		if curve == nil {
			return nil
		}
		return t.curve(enemy.Name, *curve)
	}
	t.estimate(func(ctx context.Context, progress host.Progress) error {
		return m.balance(ctx, progress, enemy, keep, latest.Store)
	}, draw, draw)
}

func (t *balanceTab) curve(name string, curve []bar) fyne.CanvasObject {
	last := curve[len(curve)-1]
	if last.Verdict() == sim.Unjudged {
		return widgets.NewEmpty(theme.IconTemplate, t.T("sim.verdict.none"), widgets.Abridge(t.Unplayed(last.Report), longestUnplayed))
	}
	if len(curve) == 1 && last.enemies == sim.MostFoes {
		return widgets.NewEmpty(theme.IconParty, t.T("sim.no_threat", name), t.T("sim.no_threat.advice", last.enemies))
	}
	var wins, downs []widgets.ChartBar
	for _, b := range curve {
		share, label, color := b.Share(b.Count[sim.Win]), strconv.Itoa(b.enemies), verdictColors[b.Verdict()]
		wins = append(wins, widgets.ChartBar{Value: share, Label: label, Note: t.Percent(share, 0), Color: color})
		downs = append(downs, widgets.ChartBar{Value: b.MeanDowns(), Label: label, Note: t.Decimal(b.MeanDowns(), 1), Color: color})
	}
	charts := container.NewGridWithColumns(1,
		chartPanel(t.T("sim.balance", name), wins, 1),
		chartPanel(t.T("sim.balance.downs", len(last.Party)), downs, float64(len(last.Party))))
	return container.NewBorder(nil, t.legend(curve), nil, nil, charts)
}

func chartPanel(title string, bars []widgets.ChartBar, top float64) fyne.CanvasObject {
	chart := widgets.NewChart(60)
	chart.SetBars(bars, top)
	return widgets.NewPanel(title, widgets.Pad(4, 0, chart))
}

// legend gives the numbers that each verdict holds for.
func (t *balanceTab) legend(curve []bar) fyne.CanvasObject {
	legend := widgets.Flow(6)
	first := 0
	for i, b := range curve {
		verdict := b.Verdict()
		if i+1 < len(curve) && curve[i+1].Verdict() == verdict {
			continue
		}
		numbers := strconv.Itoa(b.enemies)
		if first < i {
			numbers = t.T("sim.from_to", curve[first].enemies, b.enemies)
		}
		legend.Add(widgets.NewBadge(t.T("join.label", t.T("sim.verdict."+string(verdict)), numbers), verdictColors[verdict]))
		first = i + 1
	}
	legend.Add(widgets.NewMuted(t.T("sim.each_bar", t.Thousands(balanceRuns))))
	return legend
}
