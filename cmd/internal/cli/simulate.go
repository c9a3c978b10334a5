package cli

import (
	"cmp"
	"context"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/goccy/go-json"
	"github.com/spf13/pflag"

	"riposte/engine/dice"
	"riposte/engine/fight"
	"riposte/engine/sim"
	"riposte/engine/typed"
	"riposte/engine/valid"
)

const defaultRuns = 10_000

func setupSimulate(c *call, flags *pflag.FlagSet) func() error {
	o := sim.Options{Runs: defaultRuns}
	flags.Func("runs", c.T("cli.simulate.runs", defaultRuns), func(text string) (err error) {
		o.Runs, err = typed.Whole(text)
		return cmp.Or(err, valid.InRange(o.Runs, 1, sim.MaxRuns))
	})
	seed := c.seedFlag(flags)
	c.encodingFlag(flags)
	flags.BoolVar(&o.Spread, "spread", false, c.T("cli.simulate.spread"))
	flags.BoolVar(&o.Finesse, "finesse", false, c.T("cli.simulate.finesse"))
	asJSON := flags.Bool("json", false, c.T("cli.simulate.json"))
	return func() error {
		s, err := c.readScript(c.operands[0])
		if err != nil {
			return err
		}
		o.Seed = *seed
		// No run has this stream, so none repeats the dice of the script's steps.
		fight, err := s.Run(dice.NewRandom(o.Seed, 0))
		if err != nil {
			return c.atFile(c.operands[0], err)
		}
		progress := c.progress()
		o.Estimate = func(r *sim.Report) { progress(r.Runs, o.Runs) }
		report, err := sim.Run(context.Background(), fight.State(), o)
		if err != nil {
			return c.atFile(c.operands[0], err)
		}
		if *asJSON {
			return json.NewEncoder(c.stdout).Encode(newSimulationJSON(report))
		}
		_, err = io.WriteString(c.stdout, c.simulationText(fight.State(), report))
		return err
	}
}

type simulationJSON struct {
	Runs int `json:"runs"`
	Wins struct {
		PC   int `json:"pc"`
		NPC  int `json:"npc"`
		Draw int `json:"draw"`
	} `json:"wins"`
	MeanTurns float64             `json:"mean_turns"`
	Unplayed  map[string][]string `json:"unplayed"`
}

func newSimulationJSON(r *sim.Report) simulationJSON {
	j := simulationJSON{Runs: r.Runs, MeanTurns: r.MeanTurns(), Unplayed: map[string][]string{}}
	for _, foe := range r.Unplayed {
		j.Unplayed[foe.Name] = foe.Actions
	}
	j.Wins.PC, j.Wins.NPC, j.Wins.Draw = r.Count[sim.Win], r.Count[sim.Loss], r.Draws()
	return j
}

func (c *call) simulationText(from *fight.State, r *sim.Report) string {
	chance, interval, others := c.Victory(r)
	if risk := c.Risk(r, from.Names()); risk != "" {
		others += "\n" + risk
	}
	text := c.T("join.label", c.T("sim.verdict."+string(r.Verdict())), chance) + "\n" + c.Meaning(r) + "\n" + interval + "\n" + others + "\n"
	if r.Verdict() == sim.Unjudged {
		text = strings.Join([]string{c.T("sim.verdict.none"), printable(c.Unplayed(r)), c.Meaning(r), "", chance, interval, others, ""}, "\n")
	}
	party := [][]string{{c.T("side.pc"), c.T("sim.goes_down"), c.T("sim.hp_lost")}}
	for _, m := range r.Party {
		pc := &from.Combatants[m.Who]
		party = append(party, []string{pc.Name, c.Percent(r.Share(m.Downs), 1), c.T("sim.out_of", c.Decimal(r.MeanLoss(m), 1), pc.HP)})
	}
	if r.SomeRise() {
		party[0] = slices.Insert(party[0], 2, c.T("sim.stays_down"))
		for i, m := range r.Party {
			party[i+1] = slices.Insert(party[i+1], 2, c.Percent(r.Share(m.Outs), 1))
		}
	}
	if len(r.Party) > 0 {
		text += "\n" + table(party)
	}
	var lengths [][]string
	most := 0
	for _, runs := range r.Lengths {
		most = max(most, runs)
	}
	for turns, runs := range r.Lengths {
		if bar := textBar(float64(runs) / float64(most)); bar != "" {
			lengths = append(lengths, []string{strconv.Itoa(turns), c.Percent(r.Share(runs), 1), bar})
		}
	}
	return text + "\n" + c.T("sim.length", c.Decimal(r.MeanTurns(), 1)) + "\n" + table(lengths)
}
