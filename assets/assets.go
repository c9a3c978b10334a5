// Package assets holds the embedded fonts, icons and systems' files as plain
// bytes. Callers must not change them.
package assets

import "embed"

// Riposte Sans covers Japanese, French and common signs; fonts/build.py makes it.
var (
	//go:embed fonts/RiposteSans-Regular.ttf
	FontRegular []byte
	//go:embed fonts/RiposteSans-Bold.ttf
	FontBold []byte
	//go:embed fonts/OFL.txt
	fontLicence string
)

// The screen has the same glyphs as CFF outlines, which Fyne loads several times faster.
var (
	//go:embed fonts/RiposteSans-Regular.otf
	ScreenRegular []byte
	//go:embed fonts/RiposteSans-Bold.otf
	ScreenBold []byte
)

// AppIcon is icons/riposte.svg as a PNG of 256 pixels.
//
//go:embed icons/riposte.png
var AppIcon []byte

//go:embed icons/*.svg
var icons embed.FS

// Icon returns the SVG with this name, or nil.
func Icon(name string) []byte {
	data, _ := icons.ReadFile("icons/" + name + ".svg") // A test checks the names in use.
	return data
}
