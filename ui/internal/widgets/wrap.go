package widgets

import (
	"strings"

	"fyne.io/fyne/v2"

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

// Face is a size and weight of text, for widgets that draw their own.
type Face struct {
	Size float32
	Bold bool
}

// Width measures one line.
func (f Face) Width(text string) float32 {
	return fyne.MeasureText(text, f.Size, fyne.TextStyle{Bold: f.Bold}).Width
}

// Height is that of one line.
func (f Face) Height() float32 {
	return fyne.MeasureText("M", f.Size, fyne.TextStyle{Bold: f.Bold}).Height
}

// Fit returns text as one line, ending in an ellipsis if it is too wide.
func (f Face) Fit(text string, width float32) string { return shorten(oneLine(text), width, f.Width) }

// Lines wraps text to a width.
func (f Face) Lines(text string, width float32) []string { return wrap.Lines(text, width, f.Width) }
