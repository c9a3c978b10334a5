package cli

import (
	"cmp"
	"context"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"strconv"

	"github.com/spf13/pflag"

	"riposte/engine/problem"
	"riposte/engine/typed"
	"riposte/storage/disk"
	"riposte/storage/report"
	"riposte/storage/store"
)

func setupLog(c *call, flags *pflag.FlagSet) func() error {
	name := flags.String("campaign", "", c.T("cli.flag.campaign"))
	number, o := 0, report.Options{Full: true}
	flags.Func("fight", c.T("cli.log.fight"), func(text string) (err error) {
		number, err = typed.Whole(text)
		return err
	})
	all := flags.Bool("all", false, c.T("cli.log.all"))
	formatFlag(flags, &o, c.T("cli.log.format"))
	for _, depth := range []string{"full", "brief"} {
		flags.BoolFunc(depth, c.T("cli.log."+depth), func(text string) error {
			on, err := strconv.ParseBool(text)
			o.Full = on == (depth == "full")
			return err
		})
	}
	flags.BoolVar(&o.Players, "players", false, c.T("cli.log.players"))
	out := c.reportFlags(flags)
	return func() error {
		if *all && flags.Changed("fight") {
			return wrongUsage(problem.New("cli.log.one_or_all"))
		}
		if err := out.settleFormat(&o); err != nil {
			return err
		}
		campaign, err := c.readCampaign(*name)
		if err != nil {
			return err
		}
		fights, err := campaign.Fights()
		switch {
		case flags.Changed("fight"):
			fights = make([]store.FightInfo, 1)
			fights[0], err = campaign.Fight(number)
		case !*all && len(fights) > 0:
			fights = fights[len(fights)-1:]
		}
		if err != nil {
			return err
		}
		return out.write(report.Log(campaign, fights...), o)
	}
}

// reportOutput is where a command writes a report, and on what paper.
type reportOutput struct {
	*call
	path  *string
	paper *report.Paper
}

func (c *call) reportFlags(flags *pflag.FlagSet) reportOutput {
	paper := choiceFlag(flags, "paper", report.Papers(), c.T("cli.report.paper"))
	return reportOutput{c, flags.StringP("output", "o", "", c.T("cli.report.output")), paper}
}

func formatFlag(flags *pflag.FlagSet, o *report.Options, help string) {
	flags.Func("format", help, func(text string) (err error) {
		o.Format, err = report.ParseFormat(text)
		return err
	})
}

// settleFormat takes the format from the file's name, unless one was given.
func (r reportOutput) settleFormat(o *report.Options) (err error) {
	if o.Format == "" {
		o.Format, err = report.ParseFormat(filepath.Ext(*r.path))
	}
	if err != nil {
		return wrongUsage(problem.New("cli.missing", "--format"))
	}
	return nil
}

func (r reportOutput) write(subject report.Subject, o report.Options) error {
	settings, _ := store.New(r.options.Data).Settings() // They can be used even so.
	o.Language, o.Paper = r.Language(), cmp.Or(*r.paper, report.Paper(settings.Paper))
	if err := o.Check(subject); err != nil {
		return err
	}
	if *r.path == "" || *r.path == "-" {
		if o.Format == report.PDF && isTerminal(r.stdout) {
			return wrongUsage(problem.New("cli.report.terminal"))
		}
		return report.Write(context.Background(), r.stdout, subject, o)
	}
	// An interrupt then leaves no half-written file behind.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	err := disk.WriteFile(*r.path, func(w io.Writer) error { return report.Write(ctx, w, subject, o) })
	if err != nil && ctx.Err() != nil {
		return problem.New("cli.report.stopped")
	}
	return err
}
