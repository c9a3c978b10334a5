package cli

import (
	"bytes"
	"cmp"
	"io"
	"slices"

	"github.com/spf13/pflag"

	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/storage/disk"
	"riposte/storage/exchange"
)

// exporter is one run of the export command.
type exporter struct {
	*call
	campaign, output string
	format           *exchange.Format
	names            []string
	blank, gm        bool
	ruleset          *fight.Ruleset
}

func setupExport(c *call, flags *pflag.FlagSet) func() error {
	x := &exporter{call: c}
	flags.StringVar(&x.campaign, "campaign", "", c.T("cli.flag.campaign"))
	x.format = choiceFlag(flags, "format", exchange.Formats(), c.T("cli.export.format"))
	flags.StringVarP(&x.output, "output", "o", "-", c.T("cli.export.output"))
	flags.StringArrayVar(&x.names, "name", nil, c.T("cli.export.name"))
	flags.BoolVar(&x.blank, "blank", false, c.T("cli.export.blank"))
	flags.BoolVar(&x.gm, "gm", false, c.T("cli.export.gm"))
	x.ruleset = rulesetFlag(flags, c.T("cli.export.ruleset"))
	return x.run
}

func (x *exporter) run() error {
	format := cmp.Or(*x.format, exchange.FormatOf(x.output))
	if err := x.check(format); err != nil {
		return wrongUsage(err)
	}
	out := exchange.Export{Ruleset: *x.ruleset, Printer: x.Printer}
	if x.campaign != "" {
		if err := x.gather(&out, format); err != nil {
			return err
		}
	}
	if x.output != "-" {
		return disk.WriteFile(x.output, func(w io.Writer) error { return out.Write(w, format) })
	}
	var whole bytes.Buffer // A pipe gets all of it or none.
	if err := out.Write(&whole, format); err != nil {
		return err
	}
	_, err := whole.WriteTo(x.stdout)
	return err
}

func (x *exporter) check(format exchange.Format) error {
	switch {
	case x.campaign == "" && !x.blank:
		return problem.New("cli.missing", "--campaign")
	case x.campaign == "" && *x.ruleset == nil:
		return problem.New("cli.missing", "--ruleset")
	case x.output == "":
		return problem.New("cli.needs_value", "--output")
	case format == "":
		return problem.New("cli.missing", "--format")
	case x.blank && !format.IsTable():
		return problem.New("cli.blank_format")
	case x.output == "-" && (format == exchange.XLSX || format == exchange.Udonarium) && isTerminal(x.stdout):
		return problem.New("cli.binary_output")
	}
	return nil
}

func (x *exporter) gather(out *exchange.Export, format exchange.Format) error {
	stored, err := x.readCampaign(x.campaign)
	if err != nil {
		return err
	}
	if out.Ruleset != nil && out.Ruleset.Key() != stored.Ruleset().Key() {
		return problem.New("cli.other_system", stored.Name(), stored.Ruleset().Key(), out.Ruleset.Key())
	}
	if out.Ruleset, out.Rulings = stored.Ruleset(), stored.Rulings(); x.blank {
		return nil
	}
	if err := stored.RosterDamage(); err != nil {
		return err
	}
	characters := slices.DeleteFunc(stored.Roster().Characters(), func(c campaign.Character) bool {
		return x.names != nil && !slices.Contains(x.names, c.Sheet.Name)
	})
	for _, name := range x.names {
		if !slices.ContainsFunc(characters, func(c campaign.Character) bool { return c.Sheet.Name == name }) {
			return problem.New("cli.no_character", name)
		}
	}
	if format.IsShared() && !x.gm {
		x.warn(x.T("cli.export.for_players"))
	}
	out.Characters, err = exchange.Gather(stored, characters, format, x.gm)
	if left := out.LeftOut(format); left != nil {
		x.warn(x.Error(left))
	}
	return err
}
