package cli

import (
	"cmp"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/goccy/go-json"
	"github.com/rivo/uniseg"
	"github.com/spf13/pflag"

	"riposte/engine/dice"
	"riposte/engine/problem"
	"riposte/engine/typed"
)

func setupRoll(c *call, flags *pflag.FlagSet) func() error {
	faces := flags.String("faces", "", c.T("cli.roll.faces"))
	settings := flags.StringArray("set", nil, c.T("cli.roll.set"))
	wantOdds := flags.Bool("odds", false, c.T("cli.roll.odds"))
	asJSON := flags.Bool("json", false, c.T("cli.roll.json"))
	seed := c.seedFlag(flags)
	return func() error {
		if *wantOdds && flags.Changed("faces") {
			return wrongUsage(problem.New("cli.roll.odds_and_faces"))
		}
		scope, values, err := readSettings(*settings)
		if err != nil {
			return problem.At(err, "cli.at_flag", "--set")
		}
		formula, err := dice.Parse(c.operands[0], scope)
		if err != nil {
			c.hint = pointAt(c.operands[0], err)
			return err
		}
		if *wantOdds {
			return c.printFormulaOdds(formula, values, *asJSON)
		}
		var total int
		var rolled []dice.Die
		if flags.Changed("faces") {
			total, rolled, err = rollTyped(formula, values, *faces)
		} else {
			total, rolled, err = formula.Roll(values, dice.NewRandom(*seed, 0))
		}
		if err != nil {
			return err
		}
		return c.printRoll(formula, total, rolled, *asJSON)
	}
}

// readSettings reads each NAME=N. Of two for one name, the later holds.
func readSettings(settings []string) (dice.Scope, dice.Values, error) {
	var names []string
	var values dice.Values
	for _, setting := range settings {
		name, text, found := strings.Cut(strings.ReplaceAll(setting, "＝", "="), "=")
		if !found {
			return dice.Scope{}, values, problem.New("cli.roll.setting", setting)
		}
		name = strings.TrimLeft(strings.TrimSpace(name), "@＠")
		value, err := typed.Whole(text)
		for word := range strings.SplitSeq(name, ".") {
			err = cmp.Or(dice.CheckName(word), err)
		}
		if err != nil {
			return dice.Scope{}, values, err
		}
		names = append(names, name)
		values.Numbers = append(values.Numbers, value)
	}
	return dice.Numbers(names...), values, nil
}

func rollTyped(formula *dice.Expr, values dice.Values, list string) (int, []dice.Die, error) {
	var faces []int
	for word := range strings.FieldsFuncSeq(typed.Narrow(list), func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
		face, err := typed.Whole(word)
		if err != nil {
			return 0, nil, problem.At(err, "cli.at_flag", "--faces")
		}
		faces = append(faces, face)
	}
	return formula.WithFaces(values, faces)
}

func (c *call) printRoll(formula *dice.Expr, total int, rolled []dice.Die, asJSON bool) error {
	if asJSON {
		faces := make([]int, len(rolled))
		for i, die := range rolled {
			faces[i] = die.Face
		}
		return json.NewEncoder(c.stdout).Encode(struct {
			Total int   `json:"total"`
			Faces []int `json:"faces"`
		}{total, faces})
	}
	text := c.Total(formula, total, rolled)
	if len(rolled) > 0 {
		text = c.Faces(rolled) + " → " + text
	}
	return c.println(text)
}

func (c *call) printFormulaOdds(formula *dice.Expr, values dice.Values, asJSON bool) error {
	odds, err := formula.Odds(values)
	if err != nil {
		return err
	}
	if asJSON {
		pairs := make([]string, len(odds))
		for i, outcome := range odds {
			pairs[i] = chanceJSON(outcome.Total, outcome.Chance)
		}
		return c.println(`{"odds":{` + strings.Join(pairs, ",") + "}}")
	}
	text := c.T("cli.roll.mean", formula, c.Decimal(odds.Mean(), 2)) + "\n"
	if formula.ComparesTotal() {
		text += c.T("formula.compares") + "\n"
	}
	top := slices.MaxFunc(odds, func(a, b dice.Outcome) int { return cmp.Compare(a.Chance, b.Chance) }).Chance
	rows := [][]string{{c.T("cli.roll.total"), c.T("cli.odds.chance")}}
	for _, outcome := range odds {
		rows = append(rows, []string{strconv.Itoa(outcome.Total), c.Percent(outcome.Chance, 2), textBar(outcome.Chance / top)})
	}
	_, err = io.WriteString(c.stdout, text+"\n"+table(rows))
	return err
}

// pointAt shows the part of a formula around an error, with a mark under it.
func pointAt(formula string, err error) string {
	const around = 30
	from, to, ok := dice.Place(err)
	if !ok {
		return ""
	}
	text := []rune(formula)
	to = min(to, from+around)
	before, marked, after := string(text[max(0, from-around):from]), string(text[from:to]), string(text[to:min(len(text), to+around)])
	mark := strings.Repeat(" ", uniseg.StringWidth(before)) + strings.Repeat("^", max(1, uniseg.StringWidth(marked)))
	return "  " + before + marked + after + "\n  " + mark
}
