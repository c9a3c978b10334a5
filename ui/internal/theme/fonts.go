package theme

import (
	"fyne.io/fyne/v2"
	base "fyne.io/fyne/v2/theme"

	"riposte/assets"
)

var (
	regular = fyne.NewStaticResource("RiposteSans-Regular.otf", assets.ScreenRegular)
	bold    = fyne.NewStaticResource("RiposteSans-Bold.otf", assets.ScreenBold)
)

// LoadFonts has Fyne load both weights, which it does when it first measures them.
// Nothing else may measure text meanwhile.
func LoadFonts() {
	fyne.MeasureText("M", 1, fyne.TextStyle{})
	fyne.MeasureText("M", 1, fyne.TextStyle{Bold: true})
}

// ReleaseFontFiles lets the embedded fonts leave memory. Fyne works from copies of
// them, and the system reads them from the program's file again if they are needed.
func ReleaseFontFiles() {
	for _, file := range [][]byte{assets.ScreenRegular, assets.ScreenBold, assets.FontRegular, assets.FontBold} {
		release(file)
	}
	if emoji := base.DefaultEmojiFont(); emoji != nil {
		release(emoji.Content())
	}
}
