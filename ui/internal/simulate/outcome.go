package simulate

import (
	"context"
	"sync/atomic"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	icons "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"riposte/engine/odds"
	"riposte/engine/sim"
	"riposte/ui/internal/chances"
	"riposte/ui/internal/host"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

var verdictColors = map[sim.Verdict]fyne.ThemeColorName{
	sim.Easy: theme.HPGood, sim.Fair: theme.Accent, sim.Hard: theme.Warning, sim.Deadly: theme.Danger, sim.Endless: theme.Muted, sim.Unjudged: theme.Muted,
}

// longestUnplayed leaves room for the figures, in a fight of many kinds of foe.
const longestUnplayed = 600

// outcomeTab shows what came of all the runs.
type outcomeTab struct {
	*pane
	view    *view
	content fyne.CanvasObject
}

func newOutcomeTab(v *view) *outcomeTab {
	t := &outcomeTab{view: v}
	t.pane = newPane(v.Host, t.simulate)
	t.content = t.area
	return t
}

func (t *outcomeTab) simulate() {
	m := t.view.model
	if !m.contested() {
		t.set(t.view.oneSided())
		return
	}
	var latest atomic.Pointer[sim.Report]
	draw := func() fyne.CanvasObject {
		r := latest.Load()
		if r == nil {
			return nil
		}
		below := container.NewGridWithColumns(2, widgets.NewPanel(t.T("sim.party"), t.party(r)), t.lengths(r))
		return container.NewBorder(t.verdict(r), nil, nil, nil, below)
	}
	t.estimate(func(ctx context.Context, progress host.Progress) error { return m.run(ctx, progress, latest.Store) }, draw, draw)
}

func (t *outcomeTab) verdict(r *sim.Report) fyne.CanvasObject {
	verdict := r.Verdict()
	chance, interval, others := t.Victory(r)
	chip := widgets.NewSurface(verdictColors[verdict], "")
	chip.Tinted = true
	word := widgets.NewTitle(t.T("sim.verdict." + string(verdict))).Centred().In(verdictColors[verdict])
	meaning := t.Meaning(r)
	if verdict == sim.Unjudged {
		chance, interval = t.T("sim.incomplete"), chance+t.T("join.aside", interval)
		meaning = widgets.Abridge(t.Unplayed(r), longestUnplayed) + "\n" + meaning
	} else if risk := t.Risk(r, t.view.model.state.Names()); risk != "" {
		meaning = t.T("sim.with_risk", meaning, risk)
	}
	figures := widgets.Column(3,
		widgets.NewHeading(chance).Truncated(),
		widgets.NewWrapped(meaning),
		widgets.NewMuted(interval).Truncated(), widgets.NewMuted(others).Truncated())
	examples := widgets.Column(0)
	for ending, key := range []string{sim.Win: "sim.read.win", sim.Loss: "sim.read.loss", sim.Draw: "sim.read.draw", sim.Stalemate: "sim.read.stalemate"} {
		if r.Count[ending] > 0 {
			button := widgets.NewButton(t.T(key), icons.DocumentIcon(), func() { t.view.replay.open(r.First[ending]) }).Quiet()
			button.Alignment = widget.ButtonAlignLeading
			examples.Add(button)
		}
	}
	return widgets.NewCard(container.NewBorder(nil, nil, widgets.Wide(140, container.NewStack(chip, widgets.Pad(0, 12, word))),
		container.NewCenter(examples), widgets.Pad(0, 12, figures)))
}

func (t *outcomeTab) party(r *sim.Report) fyne.CanvasObject {
	row := func(name, down, out, lost fyne.CanvasObject) fyne.CanvasObject {
		if r.SomeRise() {
			return container.NewGridWithColumns(4, name, down, out, lost)
		}
		return container.NewGridWithColumns(3, name, down, lost)
	}
	right := func(text *widgets.Text) fyne.CanvasObject {
		text.Align = fyne.TextAlignTrailing
		return text
	}
	rows := widgets.Column(8)
	scroll := container.NewVScroll(rows)
	member := func(i int) fyne.CanvasObject {
		m := r.Party[i]
		pc, bar := &t.view.model.state.Combatants[m.Who], widgets.NewProgressBar()
		bar.Set(m.Downs, r.Runs)
		down := container.NewBorder(nil, nil, nil, widgets.Wide(58, right(widgets.NewText(t.Percent(r.Share(m.Downs), 1)))), bar)
		return row(widgets.NewText(pc.Name).Strong().Truncated(), down, right(widgets.NewText(t.Percent(r.Share(m.Outs), 1))),
			right(widgets.NewText(t.T("sim.out_of", t.Decimal(r.MeanLoss(m), 1), pc.HP))))
	}
	(&widgets.Pager{Size: 25}).Fill(rows, t.Printer, len(r.Party), member, scroll.Refresh)
	head := row(widgets.NewMuted(""), widgets.NewMuted(t.T("sim.goes_down")), right(widgets.NewMuted(t.T("sim.stays_down"))), right(widgets.NewMuted(t.T("sim.hp_lost"))))
	return container.NewBorder(widgets.Pad(2, 0, head), nil, nil, nil, scroll)
}

func (t *outcomeTab) lengths(r *sim.Report) fyne.CanvasObject {
	var shares odds.Distribution
	for turns, runs := range r.Lengths {
		shares.Add(turns, r.Share(runs))
	}
	chart := widgets.NewChart(90)
	chart.SetBars(chances.Histogram(t.Printer, shares, 30, 0), 0)
	return widgets.NewPanel(t.T("sim.length", t.Decimal(r.MeanTurns(), 1)), widgets.Pad(4, 0, chart))
}
