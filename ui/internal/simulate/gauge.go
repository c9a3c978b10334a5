package simulate

import (
	"cmp"
	"context"
	"reflect"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"riposte/engine/campaign"
	"riposte/engine/sheet"
	"riposte/engine/sim"
	"riposte/ui/internal/host"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

// Gauge says how hard an encounter would be, and makes it easier or harder. It works in the background.
type Gauge struct {
	View fyne.CanvasObject

	h                *host.Host
	verdict          *widgets.Badge
	meaning, figures *widgets.Text
	// grades has a button for each of sim.Grades.
	grades   []*widgets.Button
	asked    question
	answered bool
	cancel   func()
}

// NewGauge returns a gauge that is hidden until there is a fight to judge.
func NewGauge(h *host.Host) *Gauge {
	g := &Gauge{h: h, verdict: widgets.NewBadge("", theme.Muted), meaning: widgets.NewText("").Truncated(), figures: widgets.NewMuted("").Truncated(), cancel: func() {}}
	g.figures.Align = fyne.TextAlignTrailing
	makeIt := widgets.Row(2, widgets.NewMuted(h.T("sim.make_it")))
	for _, grade := range sim.Grades() {
		button := widgets.NewButton(g.word(grade), nil, func() { g.fit(grade) }).Quiet()
		g.grades = append(g.grades, button)
		makeIt.Add(button)
	}
	g.View = widgets.Column(2,
		container.NewBorder(nil, nil, g.verdict, nil, widgets.Pad(0, 4, g.meaning)),
		container.NewBorder(nil, nil, makeIt, nil, g.figures)) // Notices come at the right.
	g.View.Hide()
	return g
}

func (g *Gauge) word(v sim.Verdict) string { return g.h.T("sim.verdict." + string(v)) }

// Stop ends the work in hand, and forgets a question that it has not answered.
func (g *Gauge) Stop() {
	g.cancel()
	if !g.answered {
		g.asked = question{}
	}
}

// begin stops the work in hand for other work.
func (g *Gauge) begin() (ctx context.Context) {
	g.cancel()
	ctx, g.cancel = context.WithCancel(context.Background())
	g.answered = false
	return ctx
}

// Judge shows the difficulty of an encounter that starts with these picks. It does nothing if neither it nor the sheets have changed.
func (g *Gauge) Judge(picks []campaign.Pick, e campaign.Encounter) {
	e.Picks, e.Name, e.PlayersTitle, e.Notes = picks, "", "", ""
	roster, q := g.h.Campaign.Roster(), question{Encounter: e, rulings: g.h.Campaign.Rulings()}
	sides := map[sheet.Side]bool{}
	for _, pick := range e.AllPicks() {
		c, _ := roster.Get(pick.ID)
		q.cast = append(q.cast, c)
		sides[c.Sheet.Side] = true
	}
	if reflect.DeepEqual(q, g.asked) {
		return
	}
	ctx := g.begin()
	if g.asked = q; !sides[sheet.PC] || !sides[sheet.NPC] {
		g.View.Hide()
		return
	}
	g.View.Show()
	g.say("…", "", g.h.T("sim.running"), "")
	var m model
	var report *sim.Report
	g.h.RunUnasked(ctx, func(ctx context.Context) (err error) {
		m, report, err = q.answer(ctx, roster, gaugeRuns)
		return err
	}, func(err error) { g.show(m, report, err) })
}

func (g *Gauge) show(m model, r *sim.Report, err error) {
	h := g.h
	g.answered = true
	switch {
	case err != nil:
		g.say("?", sim.Unjudged, h.Error(err), "")
	case !m.contested():
		g.say("?", sim.Unjudged, h.T("sim.one_sided"), "")
	case r.Verdict() == sim.Unjudged:
		g.say(g.word(sim.Unjudged), sim.Unjudged, h.Unplayed(r), h.Meaning(r))
	default:
		// So few runs do not show that a fight cannot be lost, or won.
		const unseen = 0.5 / gaugeRuns
		figures := h.T("sim.wins", h.Percent(min(max(r.Share(r.Count[sim.Win]), unseen), 1-unseen), 0))
		if risk := h.Risk(r, m.state.Names()); risk != "" {
			figures += h.T("report.join.facts") + risk
		}
		g.say(g.word(r.Verdict()), r.Verdict(), h.Meaning(r), figures)
	}
}

// say takes no verdict while that is being worked out.
func (g *Gauge) say(word string, verdict sim.Verdict, meaning, figures string) {
	g.verdict.Set(word, cmp.Or(verdictColors[verdict], theme.Muted))
	g.meaning.SetText(meaning)
	g.figures.SetText(figures)
	e := g.asked.Encounter
	adjustable := verdict != sim.Unjudged && len(foesOf(g.h.Campaign.Roster(), &e)) > 0
	for i, grade := range sim.Grades() {
		g.grades[i].SetEnabled(adjustable && grade != verdict)
	}
	g.View.Refresh()
}

// fit gives the encounter the counts that have a verdict, as one change.
func (g *Gauge) fit(want sim.Verdict) {
	h, q, roster := g.h, g.asked, g.h.Campaign.Roster()
	ctx := g.begin()
	g.say("…", "", h.T("sim.fitting", g.word(want)), "")
	var found sim.Fitting
	h.RunOwn(ctx, func(int, int) {}, func(ctx context.Context, _ host.Progress) (err error) {
		found, err = q.fit(ctx, roster, want)
		return err
	}, func(err error) {
		g.Stop()
		g.Judge(q.Picks, q.Encounter)
		switch {
		case err != nil:
			h.Fail(err)
		case found.Counts == nil:
			h.Notify(g.missed(want, found), nil)
		default:
			h.Change(func(r *campaign.Roster) error {
				e, _ := r.Encounter(q.ID)
				_, err := r.PutEncounter(recounted(r, e, found.Counts))
				return err
			})
		}
	})
}

func (g *Gauge) missed(want sim.Verdict, f sim.Fitting) string {
	switch {
	case f.Below == "":
		return g.h.T("sim.unfit.strong", g.word(want), g.word(f.Above))
	case f.Above == "":
		return g.h.T("sim.unfit.weak", g.word(want), g.word(f.Below), sim.MostFoes)
	}
	return g.h.T("sim.unfit.gap", g.word(want), g.word(f.Below), g.word(f.Above))
}
