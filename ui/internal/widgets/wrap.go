package widgets

import (
	"strings"

	"riposte/assets/wrap"
)

var lineBreaks = strings.NewReplacer("\r\n", " ", "\n", " ", "\t", " ")

func oneLine(text string) string { return lineBreaks.Replace(text) }

func shorten(text string, width float32, widthOf func(string) float32) string {
	if len(text) < wrap.Longest && widthOf(text) <= width+0.5 {
		return text
	}
	// A copy's number is all that tells it from the others.
	end := "…"
	if stem := strings.TrimRight(text, "0123456789"); strings.HasSuffix(stem, " ") && len(text)-len(stem) <= 3 {
		end += text[len(stem):]
	}
	return strings.TrimRight(wrap.Fit(text, width-widthOf(end), widthOf), " ") + end
}

// Abridge cuts the middle out of a text of more than most characters, for
// places that grow to fit their text, such as menus.
func Abridge(text string, most int) string {
	if runes := []rune(text); len(runes) > most {
		text = string(runes[:most/2]) + "…" + string(runes[len(runes)-most/2:])
	}
	return oneLine(text)
}
