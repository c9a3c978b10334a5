package widgets

import (
	"sort"
	"strings"

	"github.com/rivo/uniseg"
)

// No line of a window holds more bytes, so longer text need not be measured whole.
const longestLine = 1200

var lineBreaks = strings.NewReplacer("\r\n", " ", "\n", " ", "\t", " ")

func oneLine(text string) string { return lineBreaks.Replace(text) }

// breakLines wraps text where Unicode allows: between words, and between
// Japanese characters except before closing signs.
func breakLines(text string, width float32, widthOf func(string) float32) []string {
	var lines []string
	for paragraph := range strings.SplitSeq(text, "\n") {
		if len(paragraph) < longestLine && widthOf(paragraph) <= width {
			lines = append(lines, paragraph)
			continue
		}
		line, used := "", float32(0)
		for state := -1; paragraph != ""; {
			var word string
			word, paragraph, _, state = uniseg.FirstLineSegmentInString(paragraph, state)
			if line != "" && used+widthOf(strings.TrimRight(word, " ")) > width {
				lines, line, used = append(lines, strings.TrimRight(line, " ")), "", 0
			}
			for len(word) > longestLine || widthOf(strings.TrimRight(word, " ")) > width {
				head := fitting(word, width, widthOf)
				if head == word {
					break
				}
				lines, word = append(lines, head), word[len(head):]
			}
			line, used = line+word, used+widthOf(word)
		}
		lines = append(lines, line)
	}
	return lines
}

// fitting returns the longest start of text that fits, and at least one character.
func fitting(text string, width float32, widthOf func(string) float32) string {
	var ends []int
	for g := uniseg.NewGraphemes(text); g.Next(); {
		_, end := g.Positions()
		if ends = append(ends, end); end >= longestLine {
			break
		}
	}
	if len(ends) == 0 {
		return ""
	}
	fit := sort.Search(len(ends), func(i int) bool { return widthOf(text[:ends[i]]) > width })
	return text[:ends[max(0, fit-1)]]
}

func shorten(text string, width float32, widthOf func(string) float32) string {
	if len(text) < longestLine && widthOf(text) <= width+0.5 {
		return text
	}
	// A copy's number is all that tells it from the others.
	end := "…"
	if stem := strings.TrimRight(text, "0123456789"); strings.HasSuffix(stem, " ") && len(text)-len(stem) <= 3 {
		end += text[len(stem):]
	}
	return strings.TrimRight(fitting(text, width-widthOf(end), widthOf), " ") + end
}

// Abridge cuts the middle out of a text of more than most characters, for
// places that grow to fit their text, such as menus.
func Abridge(text string, most int) string {
	if runes := []rune(text); len(runes) > most {
		text = string(runes[:most/2]) + "…" + string(runes[len(runes)-most/2:])
	}
	return oneLine(text)
}
