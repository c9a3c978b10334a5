package exchange

import (
	"bytes"
	"encoding/csv"
	"flag"
	"io"
	"strconv"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"pgregory.net/rapid"

	"riposte/assets/locale"
	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/systems"
)

// awkward is text that a format or the importer might take for something else.
var awkward = []string{
	"=1+1", "-", "+x", "@a", "'=b", "'", "＝c", "a,b;c", "a\tb", `"q"`, `="7"`, "a\nb", "<a>&amp;", "HP", "名前", "Damage", "Total", "none", "0", "007", "1/2", "false",
	"_x000A_", "commands", "color", "initiative", "size", "notes", "```", "sep=;", "a|b", "髙橋 綾", "Cœur 😀", "Weapon 2", "#F", "Motto", "1.50", "'-", "12.5", "1,100",
}

func text() *rapid.Generator[string] {
	return rapid.OneOf(rapid.SampledFrom(awkward), rapid.StringMatching(`[a-zé名ア0-9=+'",;<&_.(-]([ -~é名\n\t]{0,8}[a-z])?`))
}

func valueFor(f sheet.Field, rows []sheet.TableRow) *rapid.Generator[string] {
	switch f.Kind {
	case sheet.WholeField:
		return rapid.Map(rapid.IntRange(-9, 999), strconv.Itoa)
	case sheet.DecimalField:
		return rapid.Map(rapid.IntRange(0, 15000), func(n int) string { return sheet.Tenths(n).String() })
	case sheet.FormulaField:
		return rapid.SampledFrom([]string{"0", "-3", "2d6-1", "-1d4+9", "1d6+1d4"})
	case sheet.ChoiceField:
		return rapid.SampledFrom(f.Choices(rows))
	case sheet.FlagField:
		return rapid.SampledFrom([]string{"true", "false"})
	}
	return text()
}

func anySheet(rs fight.Ruleset, rows []sheet.TableRow) *rapid.Generator[sheet.Sheet] {
	schema := rs.Schema()
	return rapid.Custom(func(t *rapid.T) sheet.Sheet {
		form := sheet.Form{}
		fill := func(fields []sheet.Field, at sheet.Path) {
			for _, f := range fields {
				if at.Key = f.Key; f.Required || rapid.Bool().Draw(t, "given") {
					form[at] = valueFor(f, rows).Draw(t, at.String())
				}
			}
		}
		fill(schema.Fields, sheet.Path{})
		for _, part := range schema.Parts {
			for row := range rapid.IntRange(0, min(part.Most, 3)).Draw(t, part.Key) {
				fill(part.Fields, part.Path(row, ""))
			}
		}
		// Values that break a rule between fields are taken out until the rest holds.
		for range 5 {
			sh, errs := schema.Build(form, rows)
			if errs == nil {
				return sh
			}
			for _, e := range errs {
				delete(form, e.Path)
			}
		}
		t.Skip()
		return sheet.Sheet{}
	})
}

func TestExportThenImportGivesTheSameCharacters(t *testing.T) {
	if flag.Lookup("rapid.seed").Value.String() == "0" {
		must(0, flag.Set("rapid.seed", "1"))(t)
		must(0, flag.Set("rapid.checks", "40"))(t)
	}
	for _, rs := range systems.All() {
		var rulings fight.Rulings
		if tables := rs.Tables(); len(tables) > 0 { // Rows of the GM's own, one named as another is labelled.
			for _, name := range []string{"斬撃", "=Whip, long", "none"} {
				rulings.Tables = append(rulings.Tables, sheet.TableRow{Group: tables[0].Group, Name: name, Values: tables[0].Values})
			}
		}
		for _, format := range Formats() {
			t.Run(rs.Key()+"/"+string(format), rapid.MakeCheck(func(t *rapid.T) { roundTrip(t, rs, rulings, format) }))
		}
	}
}

// heldBy leaves out the triggers, where a format has them only as sentences in the notes.
func heldBy(format Format, s sheet.Sheet) sheet.Sheet {
	if format.IsShared() {
		s.Triggers = nil
	}
	return s
}

func roundTrip(t *rapid.T, rs fight.Ruleset, rulings fight.Rulings, format Format) {
	e := Export{Ruleset: rs, Rulings: rulings, Printer: locale.New(rapid.SampledFrom(locale.Languages()).Draw(t, "language"))}
	most := 4
	if format == UdonariumXML {
		most = 1
	}
	sheets := anySheet(rs, rulings.Rows(rs))
	_, open := rs.(fight.SupportsPresets)
	var want []string
	for _, sheet := range rapid.SliceOfN(sheets, 1, most).Draw(t, "sheets") {
		sheet = heldBy(format, sheet)
		e.Characters, want = append(e.Characters, Character{Sheet: sheet}), append(want, string(must(sheet.MarshalJSON())(t)))
	}
	data := exported(t, e, format)
	file := must(Read([]byte(data), Options{}))(t)
	if got := sheetsOf(t, NewImport(file, campaign.NewRoster(rs), rulings)); got != strings.Join(want, "\n") {
		t.Fatalf("got\n%s\nwant\n%s", got, strings.Join(want, "\n"))
	}
	system := file.System()
	if open { // A bare sheet has no column that tells of a system.
		system = file.SystemFor(rs)
	}
	if file.Format != format || system != rs {
		t.Fatalf("it is taken for %s, of %v", file.Format, system)
	}
}

func exportOf(t *testing.T, rs fight.Ruleset, sheet string) Export {
	t.Helper()
	return Export{Ruleset: rs, Printer: english, Characters: []Character{{Sheet: must(rs.Schema().Read([]byte(sheet), rs.Tables()))(t)}}}
}

func TestExportedCellsAreNeverFormulas(t *testing.T) {
	e := exportOf(t, inCTB, `{"name":"=1+1","hp":-3,"base":2,"notes":"@SUM(A1)","tags":["+x"],"weapons":[{"name":"-cmd","damage":"-1d4+9"}],"extras":[{"name":"=h","value":"＝v"}]}`)
	rows := must(csv.NewReader(strings.NewReader(exported(t, e, CSV))).ReadAll())(t)
	for _, text := range append(rows[0], rows[1]...) {
		if strings.IndexAny(text, "=+-@＝") == 0 && text != "-3" {
			t.Errorf("the cell %q is a formula", text)
		}
	}
	book := must(excelize.OpenReader(strings.NewReader(exported(t, e, XLSX))))(t)
	name := book.GetSheetName(0)
	if must(book.GetCellValue(name, "A2"))(t) != "=1+1" || must(book.GetCellFormula(name, "A2"))(t) != "" || must(book.GetCellValue(name, "C2"))(t) != "-3" {
		t.Error(book.GetRows(name))
	}
}

func TestPortraitsTravelInTheFormatsThatHoldThem(t *testing.T) {
	e := exportOf(t, inDCRS, aya)
	e.Characters[0].Image = picture(t)
	e.Characters = append(e.Characters, e.Characters[0])
	for _, format := range []Format{JSON, Udonarium} {
		for _, entry := range previewOf(t, importOf(t, inDCRS, exported(t, e, format))).Entries {
			if !bytes.Equal(entry.Image, picture(t)) {
				t.Errorf("%s loses the portrait", format)
			}
		}
	}
}

func TestBlankTablesCanBeFilledIn(t *testing.T) {
	for _, language := range locale.Languages() {
		e := Export{Ruleset: inDCRS, Printer: locale.New(language)}
		wantSheets(t, inDCRS, exported(t, e, TSV)+"Aya\tPC\t20\t\t3\n", aya)
		book := must(excelize.OpenReader(strings.NewReader(exported(t, e, XLSX))))(t)
		must(0, book.SetSheetRow(book.GetSheetName(0), "A2", &[]any{"Aya", "PC", 20, nil, 3}))(t)
		wantSheets(t, inDCRS, must(book.WriteToBuffer())(t).String(), aya)
		if len(must(book.GetDataValidations(book.GetSheetName(0)))(t)) == 0 {
			t.Error("no column offers its choices")
		}
	}
}

func TestWhatAFormatCannotHoldIsRefused(t *testing.T) {
	long := exportOf(t, inDCRS, `{"name":"A","hp":1,"notes":"`+strings.Repeat("n", 40_000)+`"}`)
	wantText(t, english.Error(long.Write(io.Discard, XLSX)), "A, Notes: a workbook's cell holds at most")
	wantText(t, english.Error(exportOf(t, inDCRS, `{"name":"A","hp":1,"notes":"a\u0001b"}`).Write(io.Discard, Udonarium)), "control character")
	long.Characters = append(long.Characters, long.Characters[0])
	wantText(t, english.Error(long.Write(io.Discard, UdonariumXML)), "one character, not 2")
}
