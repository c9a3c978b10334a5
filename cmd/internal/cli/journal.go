package cli

import (
	"cmp"
	"slices"

	"github.com/spf13/pflag"

	"riposte/engine/campaign"
	"riposte/engine/problem"
	"riposte/storage/report"
	"riposte/storage/store"
)

func setupJournal(c *call, flags *pflag.FlagSet) func() error {
	name := flags.String("campaign", "", c.T("cli.flag.campaign"))
	var day campaign.Day
	flags.Func("date", c.T("cli.journal.date"), func(text string) (err error) {
		day, err = campaign.ParseDay(text)
		return err
	})
	var o report.Options
	formatFlag(flags, &o, c.T("cli.journal.format"))
	flags.BoolVar(&o.Full, "logs", false, c.T("cli.journal.logs"))
	flags.BoolVar(&o.Players, "players", false, c.T("cli.journal.players"))
	out := c.reportFlags(flags)
	return func() error {
		if err := out.settleFormat(&o); err != nil {
			return err
		}
		stored, err := c.readCampaign(*name)
		if err != nil {
			return err
		}
		evenings, err := stored.Evenings()
		if err := cmp.Or(stored.RosterDamage(), err); err != nil {
			return err
		}
		if day != "" {
			evenings = slices.DeleteFunc(evenings, func(e store.Evening) bool { return e.Day != day })
			if len(evenings) == 0 {
				return problem.New("journal.no_evening", day)
			}
		}
		return out.write(report.Chronicle(stored, evenings...), o)
	}
}
