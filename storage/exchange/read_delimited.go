package exchange

import (
	"regexp"
	"strings"

	"riposte/engine/problem"
)

// The separators that are tried, the last two being those of a Markdown table
// and of a Japanese keyboard.
var separators = []string{"\t", ";", ",", "|", "，"}

var (
	lineEnds      = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")
	separatorLine = regexp.MustCompile(`(?i)^"?sep=([^\n"])"?[,;\t]*\n`)
)

func (f *File) readDelimited(text string, options Options) error {
	text = lineEnds.Replace(text)
	s := splitter{rest: text}
	if m := separatorLine.FindStringSubmatch(text); m != nil {
		// Excel does not count this line as a row, but an editor does.
		s = splitter{rest: text[len(m[0]):], separator: m[1], row: 1}
	} else {
		s.separator = f.findSeparator(text)
	}
	if f.Format = CSV; s.separator == "\t" {
		f.Format = TSV
	}
	f.decimalCommas = f.decimalCommas || s.separator == ";"
	g := &grid{delimited: true, score: f.headingScore}
	if err := s.fill(g, maxCells); err != nil {
		return err
	}
	return f.readGrids([]*grid{g}, options)
}

// findSeparator returns the one under which the text's start names the most
// fields or, failing that, has the most cells in its widest row.
func (f *File) findSeparator(text string) string {
	text = strings.TrimLeft(text, "\n")
	text = text[:min(len(text), 1<<20)]
	best, bestScore, bestWidth := ",", 0, 1
	for _, separator := range separators {
		if !strings.Contains(text, separator) {
			continue
		}
		g, s := &grid{score: f.headingScore}, splitter{rest: text, separator: separator}
		_ = s.fill(g, 2*headingReach) // The rows before a fault are enough to judge by.
		_, h := g.upright()
		if width := len(g.widestRow().cells); h.score > bestScore || bestScore == 0 && width > bestWidth {
			best, bestScore, bestWidth = separator, h.score, width
		}
	}
	return best
}

// splitter cuts text into cells. Unlike encoding/csv it counts rows as a
// spreadsheet does, empty ones included, and takes the stray quotes of pasted
// cells as text without also taking an unclosed quote in silence.
type splitter struct {
	rest, separator string
	row             int
}

func (s *splitter) fill(g *grid, mostRows int) error {
	var cells []string
	for s.rest != "" && len(g.rows) < mostRows {
		s.row++
		cells = cells[:0]
		for more := true; more; {
			text, err := s.cell()
			if err != nil {
				return problem.At(err, "exchange.at_cell", s.row, columnLetters(len(cells)+1), "")
			}
			if cells = append(cells, unguard(trim(text))); len(cells) > maxColumns {
				return problem.New("exchange.too_many_columns", maxColumns)
			}
			s.rest, more = strings.CutPrefix(s.rest, s.separator)
		}
		s.rest = strings.TrimPrefix(s.rest, "\n")
		if err := g.add(row{number: s.row, cells: cells}); err != nil {
			return err
		}
	}
	return nil
}

// cell reads up to the next separator or line end.
func (s *splitter) cell() (string, error) {
	// Excel keeps a cell's leading zeros when it is written ="007".
	if start := strings.TrimPrefix(s.skipSpaces(s.rest), "="); strings.HasPrefix(start, `"`) {
		end := closingQuote(start)
		if end < 0 {
			return "", problem.New("exchange.open_quote")
		}
		inside, after := start[1:end], s.skipSpaces(start[end+1:])
		if after == "" || after[0] == '\n' || strings.HasPrefix(after, s.separator) {
			s.rest = after
			return strings.ReplaceAll(inside, `""`, `"`), nil
		}
		if strings.Contains(inside, "\n") || strings.Contains(inside, s.separator) {
			return "", problem.New("exchange.open_quote")
		}
	}
	end := strings.IndexAny(s.rest, s.separator+"\n")
	if end < 0 {
		end = len(s.rest)
	}
	text := s.rest[:end]
	s.rest = s.rest[end:]
	return text, nil
}

func (s *splitter) skipSpaces(text string) string {
	if s.separator == " " {
		return text
	}
	return strings.TrimLeft(text, " \u00a0\u3000")
}

// closingQuote returns the index of the quote that closes the one at 0, or -1.
func closingQuote(text string) int {
	for i := 1; ; i += 2 {
		next := strings.IndexByte(text[i:], '"')
		if next < 0 {
			return -1
		}
		if i += next; !strings.HasPrefix(text[i+1:], `"`) {
			return i
		}
	}
}
