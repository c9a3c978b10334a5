package exchange

import (
	"io"
	"slices"
	"strings"
	"unicode"

	"riposte/assets/locale"
	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/story"
	"riposte/engine/valid"
	"riposte/storage/store"
)

// Export is some characters on their way out. With none, a table is a blank one.
type Export struct {
	// Ruleset is bound to Rulings.
	Ruleset    fight.Ruleset
	Rulings    fight.Rulings
	Characters []Character
	// Printer words a table's headings and values.
	Printer *locale.Printer
}

// Gather returns a campaign's characters as they go out, with their images if the format
// holds any. A shared table gets what players know, unless gm is set. Any goroutine may call it.
func Gather(c *store.Campaign, characters []campaign.Character, format Format, gm bool) (all []Character, err error) {
	for _, character := range characters {
		out, known := Character{Sheet: character.Sheet}, true
		if format.IsShared() && !gm {
			out.Sheet, known = story.PlayersSheet(out.Sheet)
		}
		if out.Portrait != "" && (format == JSON || format == Udonarium) {
			if out.Image, err = c.Portrait(out.Portrait); err != nil {
				return nil, problem.At(err, "exchange.at_portrait", character.Sheet.Name)
			}
		}
		if known {
			all = append(all, out)
		}
	}
	if len(all) == 0 && len(characters) > 0 {
		return nil, problem.New("exchange.all_hidden")
	}
	return all, nil
}

// Write writes the characters so that importing them gives the same sheets, but for what LeftOut names.
// It fails on a value that the format cannot hold.
func (e Export) Write(w io.Writer, format Format) error {
	if err := format.Holds(len(e.Characters)); err != nil {
		return err
	}
	if format == JSON {
		return e.writeJSON(w)
	}
	x := &exporter{Export: e, glossary: glossaryOf(e.Ruleset), rows: e.Rulings.Rows(e.Ruleset), free: map[string]bool{}, labels: map[sheet.Path]string{}}
	if !format.IsTable() { // The online tables are Japanese.
		x.Printer = locale.New(locale.Japanese)
	}
	if format.IsShared() {
		x.Characters = slices.Clone(x.Characters)
		for i := range x.Characters {
			x.Characters[i].Sheet = x.withSentences(x.Characters[i].Sheet)
		}
	}
	if err := x.checkTexts(format); err != nil {
		return err
	}
	switch format {
	case CSV, TSV, XLSX:
		return x.writeTable(w, format, x.characterTable())
	case CCFOLIA:
		return x.writeCCFOLIA(w)
	case Udonarium:
		return x.writeUdonariumZip(w)
	case UdonariumXML:
		return x.writeUdonarium(w, x.Characters[0].Sheet, "")
	}
	return valid.OneOf(format, Formats())
}

type exporter struct {
	Export
	*glossary
	rows []sheet.TableRow
	// free and labels remember what isFree and heading have worked out.
	free   map[string]bool
	labels map[sheet.Path]string
}

// maxWorkbookText is Excel's limit for a cell, in UTF-16 units.
const maxWorkbookText = 32767

// checkTexts refuses what would otherwise be cut or replaced without a word.
func (x *exporter) checkTexts(format Format) error {
	for i := range x.Characters {
		c := &x.Characters[i]
		form := sheet.Form{namePath: c.Name}
		if c.Stats != nil {
			form = x.schema.Form(c.Sheet)
		}
		for path, text := range form {
			units, unfit := 0, false
			for _, r := range text {
				units += 1 + min(1, int(r>>16))
				unfit = unfit || r < ' ' && r != '\n' && r != '\t' || r == 0xfffe || r == 0xffff
			}
			var err error
			if unfit && format != CCFOLIA {
				err = problem.New("exchange.control_character")
			} else if format == XLSX && units > maxWorkbookText {
				err = problem.New("exchange.cell_too_long", maxWorkbookText)
			}
			if err != nil {
				return problem.At(err, "exchange.at_sheet", c.Name, x.schema.Mention(path))
			}
		}
	}
	return nil
}

func (x *exporter) heading(path sheet.Path) string {
	if x.labels[path] == "" {
		x.labels[path] = x.soundHeading(path)
	}
	return x.labels[path]
}

// soundHeading is a value's label, unless the GM chose one that would be read
// back as another value.
func (x *exporter) soundHeading(path sheet.Path) string {
	label := x.Printer.Column(x.schema, path)
	f, _ := x.schema.Field(path)
	if f.Label == "" {
		return label
	}
	read := x.targetsOf([]string{label})[0]
	if read.Use != AsField || read.Path != path {
		return path.String()
	}
	return label
}

// shown is a value's label, unless that would be read back as another value.
func (x *exporter) shown(f sheet.Field, text string) string {
	label := x.Printer.Value(f, text)
	if f.Kind == sheet.ChoiceField && label != text && x.choice(f, label, x.rows) != text {
		return text
	}
	return label
}

// cellText is shown, with an apostrophe before a name that would be taken for having none.
func (x *exporter) cellText(path sheet.Path, f sheet.Field, text string) string {
	if namesRow(path) && text != "" && !x.isName(strings.TrimLeft(text, "'")) {
		return "'" + text
	}
	if key := "resist.by." + text; path.Part == sheet.ResistsPart && path.Key == "by" && x.Printer.Has(key) {
		return x.Printer.T(key)
	}
	return x.shown(f, text)
}

// isFree reports whether an extra field's name can be a heading: one that
// import would not take for a field's.
func (x *exporter) isFree(name string) bool {
	free, known := x.free[name]
	if !known {
		free = name == trim(name) && name != "" && !isKnown(name) && x.meanings(name) == nil && !isNumber(name) && !strings.ContainsFunc(name, unicode.IsControl)
		x.free[name] = free
	}
	return free
}

// underOwnNames reports whether a sheet's extra fields can each be a column.
// If not, they are written as pairs of a name and a value.
func (x *exporter) underOwnNames(extras []sheet.Extra) bool {
	for i, extra := range extras {
		if extra.Value == "" || !x.isFree(extra.Name) || slices.ContainsFunc(extras[:i], func(o sheet.Extra) bool { return o.Name == extra.Name }) {
			return false
		}
	}
	return true
}
