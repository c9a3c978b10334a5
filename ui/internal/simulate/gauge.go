package simulate

import (
	"context"
	"reflect"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"riposte/engine"
	"riposte/engine/campaign"
	"riposte/engine/sim"
	"riposte/ui/internal/host"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

const (
	// gaugeRuns gives a chance to about three points.
	gaugeRuns = 1000
	// gaugePatience bounds the work on a crowd, which is judged by the runs made by then.
	gaugePatience = 5 * time.Second
	// fewestRuns is the least that a verdict is given from.
	fewestRuns = 30
)

// Gauge is one line that says how hard a fight would be, worked out in the background.
type Gauge struct {
	View fyne.CanvasObject

	h       *host.Host
	verdict *widgets.Badge
	figures *widgets.Text
	asked   question
	cancel  func()
}

// question is all that a gauge's answer depends on.
type question struct {
	picks    []campaign.Pick
	cast     []campaign.Character
	together campaign.Together
	rulings  engine.Rulings
	caveat   string
}

// NewGauge returns a gauge that is hidden until there is a fight to judge.
func NewGauge(h *host.Host) *Gauge {
	g := &Gauge{h: h, verdict: widgets.NewBadge("", theme.Muted), figures: widgets.NewText("").Truncated(), cancel: func() {}}
	g.View = container.NewBorder(nil, nil, g.verdict, nil, widgets.Pad(0, 4, g.figures))
	g.View.Hide()
	return g
}

// Stop ends the work in hand, and forgets what was asked.
func (g *Gauge) Stop() {
	g.cancel()
	g.asked = question{}
}

// Judge shows the difficulty of a fight of these picks, with a caveat if it is
// not empty. It does nothing if neither they nor their sheets have changed.
func (g *Gauge) Judge(picks []campaign.Pick, together campaign.Together, caveat string) {
	roster := g.h.Campaign.Roster()
	q := question{picks: picks, together: together, rulings: g.h.Campaign.Rulings(), caveat: caveat}
	sides := map[engine.Side]bool{}
	for _, pick := range picks {
		c, _ := roster.Get(pick.ID)
		q.cast = append(q.cast, c)
		sides[c.Sheet.Side] = true
	}
	if reflect.DeepEqual(q, g.asked) {
		return
	}
	g.Stop()
	g.asked = q
	if !sides[engine.PC] || !sides[engine.NPC] {
		g.View.Hide()
		return
	}
	g.View.Show()
	g.say("…", theme.Muted, g.h.T("sim.running"))
	var ctx context.Context
	ctx, g.cancel = context.WithCancel(context.Background())
	var state *engine.State
	var report *sim.Report
	g.h.RunUnasked(ctx, func(ctx context.Context) (err error) {
		state, report, err = q.answer(ctx, roster)
		return err
	}, func(err error) { g.show(state, report, err) })
}

// answer returns a nil report if too few runs could be made in time.
func (q question) answer(ctx context.Context, roster *campaign.Roster) (*engine.State, *sim.Report, error) {
	sheets, err := roster.MusterWith(q.picks, q.together, nil)
	if err != nil {
		return nil, nil, err
	}
	state, err := opening(roster.Ruleset(), q.rulings, sheets)
	if err != nil {
		return nil, nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, gaugePatience)
	defer cancel()
	var report *sim.Report
	_, err = sim.Run(ctx, state, sim.Options{Runs: gaugeRuns, Seed: firstSeed, Estimate: func(r *sim.Report) {
		if r.Runs >= fewestRuns {
			report = r.Clone()
		}
	}})
	if ctx.Err() != nil {
		err = nil
	}
	return state, report, err
}

func (g *Gauge) show(state *engine.State, r *sim.Report, err error) {
	h := g.h
	switch {
	case err != nil:
		g.say("?", theme.Muted, h.Error(err))
	case !(model{state: state}).contested():
		g.say("?", theme.Muted, h.T("sim.one_sided"))
	case r == nil:
		g.say("?", theme.Muted, h.T("sim.too_large"))
	default:
		word := h.T("sim.verdict." + string(r.Verdict()))
		if g.asked.caveat != "" {
			word += h.T("join.aside", g.asked.caveat)
		}
		figures := h.T("sim.wins", h.Percent(r.Share(r.Count[sim.Win]), 0))
		if risk := h.Risk(r, state.Names()); risk != "" {
			figures += h.T("report.join.facts") + risk
		}
		g.say(word, verdictColors[r.Verdict()], figures)
	}
}

func (g *Gauge) say(word string, color fyne.ThemeColorName, figures string) {
	g.verdict.Set(word, color)
	g.figures.SetText(figures)
	g.View.Refresh()
}
