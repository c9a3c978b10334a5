package cli

import (
	"fmt"
	"io"

	"github.com/spf13/pflag"

	"riposte/engine/sheet"
	"riposte/storage/exchange"
)

func setupRoster(c *call, flags *pflag.FlagSet) func() error {
	name := flags.String("campaign", "", c.T("cli.flag.campaign"))
	asJSON := flags.Bool("json", false, c.T("cli.roster.json"))
	return func() error {
		stored, err := c.readCampaign(*name)
		if err != nil {
			return err
		}
		if err := stored.RosterDamage(); err != nil {
			return err
		}
		characters, schema := stored.Roster().Characters(), stored.Ruleset().Schema()
		if *asJSON {
			var out exchange.Export
			for _, character := range characters {
				out.Characters = append(out.Characters, exchange.Character{Sheet: character.Sheet})
			}
			return out.Write(c.stdout, exchange.JSON)
		}
		if len(characters) == 0 {
			return c.println(c.T("cli.roster.empty"))
		}
		rows := [][]string{nil}
		for _, key := range []string{"name", "side", "hp", "tags"} {
			rows[0] = append(rows[0], c.Field(schema, sheet.Path{Key: key}))
		}
		for _, character := range characters {
			s := character.Sheet
			side := c.T("side." + string(s.Side))
			if character.Template {
				side += c.T("join.aside", c.T("cli.roster.template"))
			}
			rows = append(rows, []string{s.Name, side, fmt.Sprintf("%d/%d", s.HP, s.MaxHP), c.JoinList(s.Tags)})
		}
		_, err = io.WriteString(c.stdout, table(rows))
		return err
	}
}
