package cli

import (
	"context"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"riposte/engine/dice"
	"riposte/engine/odds"
	"riposte/engine/problem"
	"riposte/engine/script"
)

func setupOdds(c *call, flags *pflag.FlagSet) func() error {
	asJSON := flags.Bool("json", false, c.T("cli.odds.json"))
	seed := c.seedFlag(flags)
	c.encodingFlag(flags)
	return func() error {
		s, err := c.readScript(c.operands[0])
		if err != nil {
			return err
		}
		result, err := oddsOfLastStep(s, *seed)
		if err != nil {
			return c.atFile(c.operands[0], err)
		}
		text := c.oddsText(result)
		if *asJSON {
			text = oddsJSON(result)
		}
		_, err = io.WriteString(c.stdout, text)
		return err
	}
}

func oddsOfLastStep(s *script.Script, seed uint64) (odds.Result, error) {
	last := len(s.Lines) - 1
	if last < 0 {
		return odds.Result{}, problem.New("odds.no_steps")
	}
	before := *s
	before.Lines = s.Lines[:last]
	fight, err := before.Run(dice.NewRandom(seed, 0))
	if err != nil {
		return odds.Result{}, err
	}
	line := s.Lines[last]
	result, err := odds.Of(context.Background(), fight.State(), line.Step, nil)
	if err == nil && line.Dice != nil {
		err = problem.New("odds.has_dice")
	}
	return result, s.At(last, err)
}

// namedDistribution has the key that the JSON gives it.
type namedDistribution struct {
	key string
	odds.Distribution
	gain odds.Distribution
}

func distributions(r odds.Result) []namedDistribution {
	if r.Penalty != nil {
		return []namedDistribution{{"penalty", r.Penalty, nil}}
	}
	return []namedDistribution{{"target_loss", r.TargetLoss, r.TargetGain}, {"actor_loss", r.ActorLoss, r.ActorGain}}
}

// oddsJSON keeps the amounts in numerical order, which a map would not.
func oddsJSON(r odds.Result) string {
	var objects []string
	for _, d := range distributions(r) {
		var pairs []string
		for amount, chance := range odds.Signed(d.Distribution, d.gain) {
			pairs = append(pairs, chanceJSON(amount, chance))
		}
		objects = append(objects, `"`+d.key+`":{`+strings.Join(pairs, ",")+"}")
	}
	return "{" + strings.Join(objects, ",") + "}\n"
}

func chanceJSON(amount int, chance float64) string {
	return `"` + strconv.Itoa(amount) + `":` + strconv.FormatFloat(min(chance, 1), 'g', -1, 64)
}

func (c *call) oddsText(r odds.Result) string {
	text := c.JoinList(c.Odds(r, 1)) + "\n"
	for i, d := range distributions(r) {
		if i > 0 && (r.Own || d.AtLeast(1)+d.gain.AtLeast(1) == 0) {
			continue
		}
		rows, top := [][]string{{c.T("cli.odds." + d.key), c.T("cli.odds.chance")}}, slices.Max(slices.Concat(d.Distribution, d.gain))
		for amount, chance := range odds.Signed(d.Distribution, d.gain) {
			rows = append(rows, []string{strconv.Itoa(amount), c.Percent(chance, 2), textBar(chance / top)})
		}
		text += "\n" + table(rows)
	}
	return text
}

// textBar draws a share of the longest bar.
func textBar(share float64) string { return strings.Repeat("#", int(math.Round(40*share))) }
