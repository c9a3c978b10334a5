package cli

import (
	"io"
	"strings"

	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/typed"
	"riposte/storage/exchange"
)

// mostLines bounds each list of notes or problems, unless --dry-run asks for all.
const mostLines = 30

// report prints the preview for a dry run. In any run, whatever was left out
// or assumed, and each problem, goes to standard error.
func (im *importer) report(plan *exchange.Import, preview *exchange.Preview, rs fight.Ruleset) error {
	if im.dryRun {
		if _, err := io.WriteString(im.stdout, im.previewText(plan, preview, rs.Schema())); err != nil {
			return err
		}
	} else {
		im.warnOfColumns(plan, rs.Schema())
	}
	im.warnOfEach(preview.Notes)
	problems := preview.Problems()
	if len(problems) > 1 { // A lone one is the command's error.
		im.warnOfEach(problems)
	}
	if len(problems) > 0 {
		im.hint = im.T("cli.import.nothing")
	}
	if len(plan.Lacking()) > 0 && len(problems) > 0 && problem.Has(problems[0], "exchange.no_column") {
		im.hint += im.T("join.sentence") + im.T("cli.import.hint.column")
	}
	if len(preview.HPColumns) > 0 && len(problems) > 0 {
		im.hint += im.T("join.sentence") + im.T("cli.import.hint.hp", plan.File.Columns[preview.HPColumns[0]].Name())
	}
	return nil
}

func (im *importer) warnOfColumns(plan *exchange.Import, schema *sheet.Schema) {
	var extras []string
	for i, target := range plan.Targets {
		switch column := plan.File.Columns[i]; {
		case column.Sample == "":
		case target.Use == exchange.AsExtra:
			extras = append(extras, column.Name())
		case target.Guessed():
			im.warn(im.T("cli.import.guessed", column.Name(), target.Label(im.Printer, schema)))
		}
	}
	if extras != nil {
		im.warn(im.T("cli.import.extras", im.JoinList(extras)))
	}
	if len(plan.Unmatched()) > 0 {
		im.warn(im.T("cli.import.hint.add_fields"))
	}
}

func (im *importer) warnOfEach(errs []error) {
	for i, err := range errs {
		if i == mostLines && !im.dryRun {
			im.warn(im.T("exchange.more", len(errs)-i))
			return
		}
		im.warn(im.Error(im.atFile(im.operands[0], err)))
	}
}

func (im *importer) previewText(plan *exchange.Import, preview *exchange.Preview, schema *sheet.Schema) string {
	var columns, characters [][]string
	for i, column := range plan.File.Columns {
		heading := typed.OneLine(column.Heading)
		columns = append(columns, []string{"", column.Place, heading, "→", plan.Targets[i].Label(im.Printer, schema)})
	}
	for i := range preview.Entries {
		e := &preview.Entries[i]
		characters = append(characters, []string{"", im.T("exchange.action." + string(e.Action)), e.Name, e.Describe(im.Printer, preview.Schema)})
	}
	read := im.T("cli.import.read_as", im.T("exchange.format."+string(plan.File.Format)), plan.File.Encoding, schema.System)
	return strings.Join([]string{read + "\n", table(columns), table(characters), ""}, "\n")
}
