package simulate

import (
	"context"
	"slices"

	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/sim"
	"riposte/engine/typed"
	"riposte/ui/internal/host"
)

// mostChoices keeps the list of enemies short; searching reaches the rest.
const mostChoices = 20

// model is what is being simulated. Work takes a copy of it off the UI thread.
type model struct {
	state   *fight.State
	roster  *campaign.Roster
	options sim.Options
}

// contested reports whether both sides have someone standing, or the NPCs someone to come.
func (m model) contested() bool {
	return m.state.StandingOn(sheet.PC) > 0 && (m.state.StandingOn(sheet.NPC) > 0 || slices.ContainsFunc(m.options.Waves, bringsFoes))
}

// run tells known of the runs so far, and at last of them all.
func (m model) run(ctx context.Context, progress host.Progress, known func(*sim.Report)) error {
	m.options.Estimate = func(r *sim.Report) {
		known(r.Clone())
		progress(r.Runs, m.options.Runs)
	}
	_, err := sim.Run(ctx, m.state, m.options)
	return err
}

// enemies lists the sheets that Balance can multiply: the kinds in this fight,
// the most numerous first, and then the templates that match a search.
func (m model) enemies(search string) (all []sheet.Sheet) {
	counts := map[string]int{}
	if search == "" {
		for _, c := range m.state.Combatants {
			if kind := typed.Kind(c.Name); c.Side == sheet.NPC && !c.Left {
				if counts[kind]++; counts[kind] == 1 {
					all = append(all, m.unhurt(c.Sheet, kind))
				}
			}
		}
		slices.SortStableFunc(all, func(a, b sheet.Sheet) int { return counts[b.Name] - counts[a.Name] })
	}
	for _, c := range m.roster.Search(campaign.Query{Text: search, Kind: campaign.Templates}) {
		if counts[c.Sheet.Name]++; counts[c.Sheet.Name] == 1 {
			all = append(all, c.Sheet)
		}
	}
	return all[:min(len(all), mostChoices)]
}

// unhurt returns the template of a kind or, if there is none, the combatant rested and repaired.
func (m model) unhurt(sheet sheet.Sheet, kind string) sheet.Sheet {
	for _, c := range m.roster.Search(campaign.Query{Text: kind, Kind: campaign.Templates}) {
		if c.Sheet.Name == kind {
			return c.Sheet
		}
	}
	sheet = sheet.Clone(m.state.Ruleset.Schema())
	sheet.Name, sheet.HP = kind, max(sheet.HP, sheet.MaxHP)
	sheet.Stats.Rest()
	sheet.Stats.Repair()
	return sheet
}
