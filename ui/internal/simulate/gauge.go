package simulate

import (
	"context"
	"reflect"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/sheet"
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

	h        *host.Host
	verdict  *widgets.Badge
	figures  *widgets.Text
	asked    question
	answered bool
	cancel   func()
}

// question is all that a gauge's answer depends on.
type question struct {
	picks    []campaign.Pick
	cast     []campaign.Character
	together campaign.Together
	waves    []campaign.Wave
	rulings  fight.Rulings
}

// NewGauge returns a gauge that is hidden until there is a fight to judge.
func NewGauge(h *host.Host) *Gauge {
	g := &Gauge{h: h, verdict: widgets.NewBadge("", theme.Muted), figures: widgets.NewText("").Truncated(), cancel: func() {}}
	g.View = container.NewBorder(nil, nil, g.verdict, nil, widgets.Pad(0, 4, g.figures))
	g.View.Hide()
	return g
}

// Stop ends the work in hand, and forgets a question that it has not answered.
func (g *Gauge) Stop() {
	g.cancel()
	if !g.answered {
		g.asked = question{}
	}
}

// Judge shows the difficulty of a fight of these picks and an encounter's
// waves. It does nothing if neither they nor their sheets have changed.
func (g *Gauge) Judge(picks []campaign.Pick, e campaign.Encounter) {
	roster := g.h.Campaign.Roster()
	q := question{picks: picks, together: e.Together, waves: e.Waves, rulings: g.h.Campaign.Rulings()}
	sides := map[sheet.Side]bool{}
	for _, pick := range (campaign.Encounter{Picks: picks, Waves: e.Waves}).AllPicks() {
		c, _ := roster.Get(pick.ID)
		q.cast = append(q.cast, c)
		sides[c.Sheet.Side] = true
	}
	if reflect.DeepEqual(q, g.asked) {
		return
	}
	g.Stop()
	g.asked, g.answered = q, false
	if !sides[sheet.PC] || !sides[sheet.NPC] {
		g.View.Hide()
		return
	}
	g.View.Show()
	g.say("…", theme.Muted, g.h.T("sim.running"))
	var ctx context.Context
	ctx, g.cancel = context.WithCancel(context.Background())
	var m model
	var report *sim.Report
	g.h.RunUnasked(ctx, func(ctx context.Context) (err error) {
		m, report, err = q.answer(ctx, roster)
		return err
	}, func(err error) { g.show(m, report, err) })
}

// answer returns a nil report if too few runs could be made in time.
func (q question) answer(ctx context.Context, roster *campaign.Roster) (m model, report *sim.Report, _ error) {
	sheets, err := roster.MusterWith(q.picks, q.together, nil)
	if err != nil {
		return m, nil, err
	}
	state, err := opening(roster.Ruleset(), q.rulings, sheets)
	if err != nil {
		return m, nil, err
	}
	if m, err = newModel(roster, state, campaign.Encounter{Together: q.together, Waves: q.waves}); err != nil {
		return m, nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, gaugePatience)
	defer cancel()
	m.options.Runs = gaugeRuns
	err = m.run(ctx, func(int, int) {}, func(r *sim.Report) {
		if r.Runs >= fewestRuns {
			report = r
		}
	})
	if ctx.Err() != nil {
		err = nil
	}
	return m, report, err
}

func (g *Gauge) show(m model, r *sim.Report, err error) {
	h := g.h
	g.answered = true
	switch {
	case err != nil:
		g.say("?", theme.Muted, h.Error(err))
	case !m.contested():
		g.say("?", theme.Muted, h.T("sim.one_sided"))
	case r == nil:
		g.say("?", theme.Muted, h.T("sim.too_large"))
	case r.Verdict() == sim.Unjudged:
		g.say(h.T("sim.verdict.none"), theme.Muted, h.Unplayed(r))
	default:
		word := h.T("sim.verdict." + string(r.Verdict()))
		// So few runs do not show that a fight cannot be lost, or won.
		const unseen = 0.5 / gaugeRuns
		figures := h.T("sim.wins", h.Percent(min(max(r.Share(r.Count[sim.Win]), unseen), 1-unseen), 0))
		if risk := h.Risk(r, m.state.Names()); risk != "" {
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
