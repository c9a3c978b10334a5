package cli

import (
	"slices"

	"github.com/spf13/pflag"

	"riposte/engine/campaign"
	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/typed"
	"riposte/engine/valid"
	"riposte/storage/report"
)

func setupPDF(c *call, flags *pflag.FlagSet) func() error {
	name := flags.String("campaign", "", c.T("cli.flag.campaign"))
	names := flags.StringArray("name", nil, c.T("cli.pdf.name"))
	players := flags.Bool("players", false, c.T("cli.pdf.players"))
	out := c.reportFlags(flags)
	return func() error {
		what := typed.Fold(c.operands[0])
		if err := valid.OneOf(what, []string{"sheets", "party", "blank", "roster", "screen"}); err != nil {
			return wrongUsage(err)
		}
		if *names != nil && what != "sheets" && what != "roster" {
			return wrongUsage(problem.New("cli.unknown_flag", "--name"))
		}
		stored, err := c.readCampaign(*name)
		if err != nil {
			return err
		}
		o := report.Options{Format: report.PDF, Players: *players}
		switch what {
		case "screen":
			return out.write(report.Screen(stored), o)
		case "blank":
			return out.write(report.BlankSheet(stored), o)
		}
		if err := stored.RosterDamage(); err != nil {
			return err
		}
		sheets, err := sheetsToPrint(stored.Roster(), what == "party", *names)
		if err != nil {
			return err
		}
		if what == "roster" {
			return out.write(report.Roster(stored, sheets...), o)
		}
		return out.write(report.Sheets(stored, sheets...), o)
	}
}

// sheetsToPrint returns those with these names, or else the party or everyone.
func sheetsToPrint(roster *campaign.Roster, party bool, names []string) ([]sheet.Sheet, error) {
	var query campaign.Query
	if party {
		query.Kind = campaign.PCs
	}
	var all, named []sheet.Sheet
	for _, c := range roster.Search(query) {
		all = append(all, c.Own())
	}
	for _, name := range names {
		i := slices.IndexFunc(all, func(s sheet.Sheet) bool { return s.Name == name })
		if i < 0 {
			i = slices.IndexFunc(all, func(s sheet.Sheet) bool { return typed.Fold(s.Name) == typed.Fold(name) })
		}
		if i < 0 {
			return nil, problem.New("cli.pdf.no_character", name)
		}
		named = append(named, all[i])
	}
	switch {
	case named != nil:
		return named, nil
	case all == nil:
		return nil, problem.New("report.nobody")
	}
	return all, nil
}
