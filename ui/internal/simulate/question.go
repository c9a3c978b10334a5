package simulate

import (
	"context"
	"fmt"
	"slices"
	"time"

	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/sim"
)

const (
	// gaugeRuns gives a chance to about three points.
	gaugeRuns = 1000
	// gaugePatience bounds the work on a crowd, which is judged by the runs made by then.
	gaugePatience = 5 * time.Second
	// fewestRuns is the least that a verdict is given from.
	fewestRuns = 30
)

// question is all that a gauge's answer depends on.
type question struct {
	// Encounter has none of its words. Its Picks are all who are there from the start.
	campaign.Encounter
	cast    []campaign.Character
	rulings fight.Rulings
}

func (q question) answer(ctx context.Context, roster *campaign.Roster, runs int) (m model, report *sim.Report, _ error) {
	sheets, err := roster.MusterWith(q.Picks, q.Together, nil)
	if err != nil {
		return m, nil, err
	}
	state, err := opening(roster, q.rulings, sheets, q.Encounter)
	if err != nil {
		return m, nil, err
	}
	if m, err = newModel(roster, state, q.Encounter); err != nil {
		return m, nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, gaugePatience)
	defer cancel()
	m.options.Runs = runs
	err = m.run(ctx, func(int, int) {}, func(r *sim.Report) { report = r })
	switch {
	case ctx.Err() == nil:
		return m, report, err
	case report == nil || report.Runs < fewestRuns:
		return m, nil, problem.New("sim.too_large")
	}
	return m, report, nil
}

// foesOf gives an encounter picks of its own, and returns those whose counts may change. A foe who is one of a kind stays so.
func foesOf(roster *campaign.Roster, e *campaign.Encounter) (foes []*campaign.Pick) {
	own := func(picks *[]campaign.Pick) {
		*picks = slices.Clone(*picks)
		for i, pick := range *picks {
			if c, ok := roster.Get(pick.ID); ok && !c.InBin && c.Sheet.Side == sheet.NPC && (c.Template || pick.Count > 1) {
				foes = append(foes, &(*picks)[i])
			}
		}
	}
	own(&e.Picks)
	e.Waves = slices.Clone(e.Waves)
	for i := range e.Waves {
		own(&e.Waves[i].Picks)
	}
	return foes
}

// recounted returns an encounter with other counts of its foesOf.
func recounted(roster *campaign.Roster, e campaign.Encounter, counts []int) campaign.Encounter {
	for i, foe := range foesOf(roster, &e) {
		foe.Count = counts[i]
	}
	return e
}

// fit looks for the counts of the foes that the gauge would give a verdict.
func (q question) fit(ctx context.Context, roster *campaign.Roster, want sim.Verdict) (_ sim.Fitting, err error) {
	var counts []int
	for _, foe := range foesOf(roster, &q.Encounter) {
		counts = append(counts, foe.Count)
	}
	known := map[string]sim.Verdict{}
	found := sim.Fit(want, counts, func(counts []int) sim.Verdict {
		key, other := fmt.Sprint(counts), q
		if known[key] == "" && err == nil {
			other.Encounter = recounted(roster, q.Encounter, counts)
			known[key], err = other.verdict(ctx, roster)
		}
		return known[key]
	})
	return found, err
}

// verdict spares a clear case most of the gauge's runs.
func (q question) verdict(ctx context.Context, roster *campaign.Roster) (sim.Verdict, error) {
	_, r, err := q.answer(ctx, roster, probeRuns)
	if err == nil && !walkover(r) && !r.Settled() {
		_, r, err = q.answer(ctx, roster, gaugeRuns)
	}
	if err != nil {
		return "", err
	}
	return r.Verdict(), nil
}
