// Package theme is the app's look: one palette in light and dark, a type
// scale, and icons.
//
// Fyne parses a font once for each text style and each ThemeOverride, at some
// 10 MiB a time, so screens keep to regular and bold and override nothing.
package theme

import (
	"image/color"

	"fyne.io/fyne/v2"
	base "fyne.io/fyne/v2/theme"
)

// Mode is light, dark, or whichever the system is.
type Mode string

// The modes.
const (
	System Mode = ""
	Light  Mode = "light"
	Dark   Mode = "dark"
)

// The type scale, and the space around things.
const (
	SizeSmall   = base.SizeNameCaptionText
	SizeBody    = base.SizeNameText
	SizeHeading = base.SizeNameSubHeadingText
	SizeTitle   = base.SizeNameHeadingText
	SizeIcon    = base.SizeNameInlineIcon
	SizePad     = base.SizeNamePadding
)

var (
	// These follow the text size.
	scaled = map[fyne.ThemeSizeName]float32{SizeSmall: 12, SizeBody: 14, SizeHeading: 16, SizeTitle: 22, SizeIcon: 18}
	fixed  = map[fyne.ThemeSizeName]float32{
		SizePad: 4, base.SizeNameInnerPadding: 6, base.SizeNameLineSpacing: 2,
		base.SizeNameInputRadius: 5, base.SizeNameSelectionRadius: 5,
		base.SizeNameScrollBar: 10, base.SizeNameScrollBarSmall: 4,
	}
)

type look struct {
	mode  Mode
	scale float32
}

// New returns the theme, with text at a percentage of its usual size.
func New(mode Mode, textPercent int) fyne.Theme {
	return &look{mode, float32(textPercent) / 100}
}

func (l *look) Color(name fyne.ThemeColorName, variant fyne.ThemeVariant) color.Color {
	switch l.mode {
	case Light:
		variant = base.VariantLight
	case Dark:
		variant = base.VariantDark
	}
	pair, ok := palette[name]
	switch {
	case !ok:
		return base.DefaultTheme().Color(name, variant)
	case variant == base.VariantLight:
		return pair.light
	}
	return pair.dark
}

func (l *look) Font(style fyne.TextStyle) fyne.Resource {
	switch {
	case style.Symbol:
		return base.DefaultTheme().Font(style)
	case style.Bold:
		return bold
	}
	return regular
}

func (l *look) Icon(name fyne.ThemeIconName) fyne.Resource { return base.DefaultTheme().Icon(name) }

func (l *look) Size(name fyne.ThemeSizeName) float32 {
	if size, ok := scaled[name]; ok {
		return size * l.scale
	}
	if size, ok := fixed[name]; ok {
		return size
	}
	return base.DefaultTheme().Size(name)
}

// Color returns a colour as it is now. Under another theme, as in a test, the
// names that only this palette has still get their colour.
func Color(name fyne.ThemeColorName) color.Color {
	settings := fyne.CurrentApp().Settings()
	l, ok := settings.Theme().(*look)
	if !ok {
		l = &look{}
	}
	return l.Color(name, settings.ThemeVariant())
}

// Size returns a size as it is now.
func Size(name fyne.ThemeSizeName) float32 { return base.Size(name) }

// Scaled returns a length that was chosen for ordinary text, at the present text size.
func Scaled(length float32) float32 { return length * Size(SizeBody) / scaled[SizeBody] }
