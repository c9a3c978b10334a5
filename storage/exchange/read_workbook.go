package exchange

import (
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"riposte/engine/problem"
	"riposte/engine/valid"
)

const workbookFile = "xl/workbook.xml"

// workbook reads an xlsx file as a stream. Excelize, which writes ours, tells
// a cell's type, formula or merge only after loading a whole worksheet, in
// memory that the file controls.
type workbook struct {
	*archive
	sheets []worksheetFile
	texts  []string
	// styles says how each shows a number.
	styles   []numberStyle
	from1904 bool
}

type numberStyle struct{ date, percent bool }

type worksheetFile struct {
	name, file string
	hidden     bool
}

func (f *File) readWorkbook(a *archive, options Options) error {
	w := &workbook{archive: a}
	if err := w.readIndex(); err != nil {
		return err
	}
	var grids []*grid
	cells, size := 0, 0
	for _, sheet := range w.sheets {
		f.Worksheets = append(f.Worksheets, sheet.name)
		if options.Worksheet != "" && sheet.name != options.Worksheet {
			continue
		}
		if sheet.hidden && options.Worksheet == "" {
			f.notes = append(f.notes, problem.New("exchange.note.hidden_worksheet", sheet.name))
			continue
		}
		s := &worksheet{workbook: w, grid: grid{name: sheet.name, score: f.headingScore, cells: cells, size: size}}
		if err := w.walk(sheet.file, s.visit); err != nil {
			return err
		}
		grids, cells, size = append(grids, &s.grid), s.grid.cells, s.grid.size
	}
	if options.Worksheet != "" && grids == nil {
		return valid.OneOf(options.Worksheet, f.Worksheets)
	}
	return f.readGrids(grids, options)
}

func (w *workbook) walk(name string, visit func(open []element) error) error {
	file := w.byName[strings.ToLower(name)]
	if file == nil {
		return problem.New("exchange.bad_zip")
	}
	in, err := w.open(file)
	if err != nil {
		return err
	}
	defer in.Close()
	return problem.At(walkXML(in, visit), "at_file", name)
}

// readIndex reads the list of worksheets, and what their cells refer to.
func (w *workbook) readIndex() error {
	files, byKind := map[string]string{}, map[string]string{}
	err := w.walk("xl/_rels/workbook.xml.rels", func(open []element) error {
		e := &open[len(open)-1]
		file, absolute := strings.CutPrefix(e.attribute("Target"), "/")
		if !absolute {
			file = path.Join("xl", file)
		}
		files[e.attribute("Id")], byKind[path.Base(e.attribute("Type"))] = file, file
		return within(len(files), maxEntries)
	})
	if err != nil {
		return err
	}
	err = w.walk(workbookFile, func(open []element) error {
		switch e := &open[len(open)-1]; e.name {
		case "workbookPr":
			w.from1904 = w.from1904 || e.attribute("date1904") == "1" || e.attribute("date1904") == "true"
		case "sheet":
			w.sheets = append(w.sheets, worksheetFile{e.attribute("name"), files[e.attribute("id")], strings.HasSuffix(e.attribute("state"), "idden")})
		}
		return within(len(w.sheets), maxColumns)
	})
	if file, ok := byKind["sharedStrings"]; ok && err == nil {
		err = w.readTexts(file)
	}
	if file, ok := byKind["styles"]; ok && err == nil {
		err = w.readStyles(file)
	}
	return err
}

func within(n, most int) error {
	if n > most {
		return problem.New("too_many_rows", most)
	}
	return nil
}

// isShownText is false of the reading aids that Japanese Excel keeps with a text.
func isShownText(open []element) bool {
	return len(open) > 1 && open[len(open)-1].name == "t" && open[len(open)-2].name != "rPh"
}

func (w *workbook) readTexts(file string) error {
	var text []byte
	return w.walk(file, func(open []element) error {
		if e := &open[len(open)-1]; isShownText(open) {
			text = append(text, e.text...)
		} else if e.name == "si" {
			w.texts, text = append(w.texts, unescapeCell(string(text))), text[:0]
		}
		return within(len(w.texts), maxCells)
	})
}

var cellEscape = regexp.MustCompile(`_x[0-9a-fA-F]{4}_`)

func unescapeCell(text string) string {
	if strings.Contains(text, "_x") {
		text = cellEscape.ReplaceAllStringFunc(text, func(escape string) string {
			code, _ := strconv.ParseUint(escape[2:6], 16, 16) // The pattern has checked it.
			return string(rune(code))
		})
	}
	return trim(text)
}

var (
	formatLiterals = regexp.MustCompile(`"[^"]*"|\[[^\]]*\]|[\\_*].|(?i:general|standard)`)
	// The built-in formats of dates and times, the Japanese ones included.
	dateFormats = [][2]int{{14, 22}, {27, 36}, {45, 47}, {50, 58}}
)

func (w *workbook) readStyles(file string) error {
	own := map[string]numberStyle{}
	return w.walk(file, func(open []element) error {
		e := &open[len(open)-1]
		id := e.attribute("numFmtId")
		if e.name == "numFmt" {
			code := strings.ToLower(formatLiterals.ReplaceAllString(e.attribute("formatCode"), ""))
			own[id] = numberStyle{strings.ContainsAny(code, "ymdh"), strings.Contains(code, "%")}
		} else if e.name == "xf" && len(open) > 1 && open[len(open)-2].name == "cellXfs" {
			n, _ := strconv.Atoi(id) // With none it is 0, the general format.
			style, isOwn := own[id]
			if !isOwn {
				style = numberStyle{slices.ContainsFunc(dateFormats, func(r [2]int) bool { return n >= r[0] && n <= r[1] }), n == 9 || n == 10}
			}
			w.styles = append(w.styles, style)
		}
		return within(len(own)+len(w.styles), maxEntries)
	})
}
