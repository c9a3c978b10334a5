package cli

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/systems"
	"riposte/engine/typed"
	"riposte/storage/exchange"
	"riposte/storage/store"
)

// importer is one run of the import command.
type importer struct {
	*call
	campaign string
	ruleset  *fight.Ruleset
	// preset has no Key unless the flag gave one.
	preset         fight.GamePreset
	dryRun         bool
	addFields      bool
	templates      *bool
	onClash        *exchange.Action
	columns, fills [][2]string
	reading        exchange.Options
}

func setupImport(c *call, flags *pflag.FlagSet) func() error {
	im := &importer{call: c, reading: exchange.Options{Language: c.Language()}}
	flags.StringVar(&im.campaign, "campaign", "", c.T("cli.import.campaign"))
	im.ruleset = rulesetFlag(flags, c.T("cli.import.ruleset"))
	flags.Func("game", c.T("cli.import.game"), im.setGame)
	flags.BoolVar(&im.dryRun, "dry-run", false, c.T("cli.import.dry_run"))
	im.onClash = choiceFlag(flags, "on-clash", exchange.ClashActions(), c.T("cli.import.on_clash"))
	flags.Func("column", c.T("cli.import.column"), addPair(&im.columns, strings.LastIndex))
	flags.BoolVar(&im.addFields, "add-fields", false, c.T("cli.import.add_fields"))
	flags.BoolFunc("templates", c.T("cli.import.templates"), func(text string) error {
		on, err := strconv.ParseBool(text)
		im.templates = &on
		return err
	})
	flags.Func("fill", c.T("cli.import.fill"), addPair(&im.fills, strings.Index))
	c.encodingFlag(flags)
	flags.StringVar(&im.reading.Worksheet, "worksheet", "", c.T("cli.import.worksheet"))
	flags.BoolVar(&im.reading.NoHeadings, "no-headings", false, c.T("cli.import.no_headings"))
	return im.run
}

// gameSystem is the one that has presets.
func gameSystem() fight.Ruleset {
	all := systems.All()
	return all[slices.IndexFunc(all, func(rs fight.Ruleset) bool { _, has := rs.(fight.SupportsPresets); return has })]
}

func (im *importer) setGame(key string) (err error) {
	im.preset, err = fight.FindPreset(gameSystem(), key, im.T)
	return err
}

// presetSystem is the system under --game. A campaign that exists keeps its game, which must be that one.
func (im *importer) presetSystem(stored *store.Campaign) (fight.Ruleset, error) {
	rs := gameSystem()
	switch asked := *im.ruleset; {
	case asked != nil && asked.Key() != rs.Key():
		return nil, wrongUsage(problem.At(problem.New("game.no_presets", asked.Key()), "cli.at_flag", "--game"))
	case stored == nil:
		return fight.Rulings{Game: im.preset.Game}.Bind(rs)
	case stored.Ruleset().Key() != rs.Key() || !im.preset.Underlies(stored.Ruleset().Game().Game):
		return nil, problem.New("cli.other_game", stored.Name(), im.preset.Key)
	}
	return stored.Ruleset(), stored.RosterDamage()
}

// addPair reads A=B. Index finds the sign, since one side is the user's text.
func addPair(pairs *[][2]string, index func(text, sign string) int) func(string) error {
	return func(text string) error {
		at := index(text, "=")
		if at < 0 {
			return problem.New("cli.not_pair", text)
		}
		*pairs = append(*pairs, [2]string{text[:at], text[at+1:]})
		return nil
	}
}

func (im *importer) run() (err error) {
	data, err := im.read(im.operands[0], exchange.MaxFileSize)
	if err != nil {
		return im.atFile(im.operands[0], err)
	}
	im.reading.Encoding = im.encoding
	file, err := exchange.Read(data, im.reading)
	if err != nil {
		return im.atFile(im.operands[0], err)
	}
	// A new campaign is made only once the import is sure to go ahead.
	stored, err := im.readCampaign(im.campaign)
	if err != nil && !isNew(err) {
		return err
	}
	rs, err := im.system(file, stored)
	if err != nil {
		return err
	}
	if stored != nil && !im.dryRun {
		if stored, err = im.openOrCreate(im.campaign, rs, nil); err != nil {
			return err
		}
		defer func() { err = cmp.Or(err, stored.Close()) }()
	}
	preview, err := im.preview(file, rs, stored)
	switch {
	case err != nil:
		return err
	case im.dryRun:
		return im.println(im.T("cli.import.would", preview.Tally(im.Printer)))
	case stored == nil:
		if stored, err = im.create(im.campaign, rs, im.preset.Game); err != nil {
			return err
		}
		defer func() { err = cmp.Or(err, stored.Close()) }()
	}
	return im.apply(preview, stored)
}

// system is the campaign's, if that is not nil, or else the flag's or the file's.
func (im *importer) system(file *exchange.File, stored *store.Campaign) (fight.Ruleset, error) {
	if im.preset.Key != "" {
		return im.presetSystem(stored)
	}
	rs := *im.ruleset
	if rs == nil && stored != nil {
		rs = file.SystemFor(stored.Ruleset())
	} else if rs == nil {
		rs = file.System()
	}
	switch {
	case stored == nil && rs == nil:
		return nil, im.atFile(im.operands[0], problem.New("cli.which_system"))
	case stored == nil:
		return rs, nil
	case rs == nil || rs.Key() == stored.Ruleset().Key():
		return stored.Ruleset(), stored.RosterDamage()
	case *im.ruleset == nil:
		return nil, im.atFile(im.operands[0], problem.New("exchange.other_system", rs.Key(), stored.Ruleset().Key()))
	}
	return nil, problem.New("cli.other_system", stored.Name(), stored.Ruleset().Key(), rs.Key())
}

// preview reports what the import would do, and fails if it cannot go ahead.
func (im *importer) preview(file *exchange.File, rs fight.Ruleset, stored *store.Campaign) (*exchange.Preview, error) {
	roster, rulings := campaign.NewRoster(rs), fight.Rulings{Game: im.preset.Game}
	if stored != nil {
		roster, rulings = stored.Roster(), stored.Rulings()
	}
	plan := exchange.NewImport(file, roster, rulings)
	if plan.OnClash, plan.Templates = *im.onClash, im.templates; stored != nil {
		plan.Veterans = stored.Veterans()
	}
	if err := im.adjust(plan, rs); err != nil {
		return nil, wrongUsage(err)
	}
	preview, err := plan.Preview(context.Background(), im.progress())
	if err == nil {
		err = im.report(plan, preview, rs)
	}
	if err != nil {
		return nil, err
	}
	if err = preview.Ready(); problem.Has(err, "exchange.undecided") {
		im.hint = im.T("cli.import.hint.clash")
	}
	return preview, im.atFile(im.operands[0], err)
}

func (im *importer) adjust(plan *exchange.Import, rs fight.Ruleset) (err error) {
	if im.addFields {
		if !plan.TakesNewFields() {
			return problem.At(problem.New("exchange.fixed_sheet", rs.Key()), "cli.at_flag", "--add-fields")
		}
		plan.AdoptUnmatched()
	}
	for _, pair := range im.columns {
		var to exchange.Target
		switch typed.Fold(pair[1]) {
		case "extra":
		case "resource":
			to.Use = exchange.AsResource
		case "new":
			to.Use = exchange.AsNewField
		case "ignore":
			to.Use = exchange.Ignored
		default:
			to.Use = exchange.AsField
			to.Path, err = exchange.FieldNamed(rs, pair[1])
		}
		if err = cmp.Or(err, plan.Remap(pair[0], to)); err != nil {
			return problem.At(err, "cli.at_flag", "--column")
		}
	}
	for _, pair := range im.fills {
		path, err := exchange.FieldNamed(rs, pair[0])
		if err != nil {
			return problem.At(err, "cli.at_flag", "--fill")
		}
		plan.Fill[path] = pair[1]
	}
	return nil
}

func (im *importer) apply(preview *exchange.Preview, stored *store.Campaign) error {
	edit, err := preview.Stage(context.Background(), stored, im.progress())
	if err == nil && preview.Game != nil {
		err = stored.ExtendGame(preview.Game)
	}
	if err == nil {
		err = stored.Change(edit)
	}
	if err != nil {
		_ = stored.RetractGame() // The first error says more.
		return err
	}
	return im.println(im.T("cli.import.done", stored.Name(), preview.Tally(im.Printer)))
}
