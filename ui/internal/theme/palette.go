package theme

import (
	"image/color"

	"fyne.io/fyne/v2"
	base "fyne.io/fyne/v2/theme"

	"riposte/engine/fight"
	"riposte/engine/sheet"
)

// The named colours. Those for text can be read on Background, Panel and Inset.
const (
	Text       = base.ColorNameForeground
	Background = base.ColorNameBackground
	Accent     = base.ColorNamePrimary
	OnAccent   = base.ColorNameForegroundOnPrimary
	Warning    = base.ColorNameWarning
	Danger     = base.ColorNameError
	Line       = base.ColorNameSeparator
	Selection  = base.ColorNameSelection
	Hover      = base.ColorNameHover
	// Grip is for the edges and handles of controls.
	Grip = base.ColorNameInputBorder

	Muted  fyne.ThemeColorName = "muted"
	Panel  fyne.ThemeColorName = "panel"
	Inset  fyne.ThemeColorName = "inset"
	PC     fyne.ThemeColorName = "pc"
	NPC    fyne.ThemeColorName = "npc"
	HPGood fyne.ThemeColorName = "hpGood"
	HPLow  fyne.ThemeColorName = "hpLow"
	// Bar is the navigation bar, which is dark in both modes.
	Bar        fyne.ThemeColorName = "bar"
	OnBar      fyne.ThemeColorName = "onBar"
	OnBarMuted fyne.ThemeColorName = "onBarMuted"
	Brass      fyne.ThemeColorName = "brass"
	// Ivory is the face of a die, whose pips are in the colour of Bar.
	Ivory fyne.ThemeColorName = "ivory"
)

type pair struct{ light, dark color.Color }

func solid(light, dark uint32) pair { return sheer(light<<8|0xff, dark<<8|0xff) }

func sheer(light, dark uint32) pair {
	rgba := func(v uint32) color.NRGBA {
		return color.NRGBA{R: uint8(v >> 24), G: uint8(v >> 16), B: uint8(v >> 8), A: uint8(v)}
	}
	return pair{rgba(light), rgba(dark)}
}

// ink makes the colour of text a hair less than opaque. For the shortcuts in
// menus Fyne takes 95% of its alpha and keeps the low byte, which from a fully
// opaque colour leaves them at 20%; from this one, at 73%.
func ink(p pair) pair {
	thinned := func(c color.Color) color.Color {
		r, g, b, _ := c.RGBA()
		return color.RGBA64{R: uint16(r), G: uint16(g), B: uint16(b), A: 0xff80}
	}
	return pair{thinned(p.light), thinned(p.dark)}
}

var (
	panel    = solid(0xfffdf9, 0x1f272d)
	inset    = solid(0xf0ece3, 0x2a343b)
	accent   = solid(0x14676b, 0x62c4b8)
	onColour = solid(0xffffff, 0x0e1a1d)
	good     = solid(0x2b7036, 0x7ac47f)
	danger   = solid(0xb3261e, 0xff948a)
)

var palette = map[fyne.ThemeColorName]pair{
	Text:       ink(solid(0x1f2528, 0xe9e6df)),
	Muted:      solid(0x5b6366, 0xa3aeb3),
	Background: solid(0xece8df, 0x151b1f),
	Panel:      panel,
	Inset:      inset,
	Line:       solid(0xd8d2c5, 0x37434b),
	Accent:     accent,
	OnAccent:   onColour,
	Warning:    solid(0x8a5500, 0xe9b85c),
	Danger:     danger,
	PC:         solid(0x255ca8, 0x8ab8f5),
	NPC:        solid(0xa2431b, 0xf0a077),
	HPGood:     good,
	HPLow:      danger,
	Bar:        solid(0x17414a, 0x0f2b32),
	OnBar:      solid(0xf6f2e9, 0xf6f2e9),
	OnBarMuted: solid(0xb5cbcb, 0xa3bcbd),
	Ivory:      solid(0xffffff, 0xf6f2e9),
	Brass:      solid(0xe2b25a, 0xe2b25a),
	Selection:  sheer(0x14676b2a, 0x62c4b836),
	Hover:      sheer(0x1f252812, 0xffffff14),

	base.ColorNameButton:              solid(0xe0dacd, 0x34414a),
	base.ColorNameDisabled:            solid(0x7f8587, 0x7d898f),
	base.ColorNameDisabledButton:      solid(0xe9e5dc, 0x252e35),
	base.ColorNameFocus:               sheer(0x14676b48, 0x62c4b850),
	base.ColorNameForegroundOnError:   onColour,
	base.ColorNameForegroundOnSuccess: onColour,
	base.ColorNameForegroundOnWarning: onColour,
	base.ColorNameHeaderBackground:    inset,
	base.ColorNameHyperlink:           accent,
	base.ColorNameInputBackground:     solid(0xf6f3ec, 0x161d21),
	base.ColorNameInputBorder:         solid(0x999283, 0x66757e),
	base.ColorNameMenuBackground:      panel,
	base.ColorNameOverlayBackground:   panel,
	base.ColorNamePlaceHolder:         solid(0x676e71, 0x8d999f),
	base.ColorNamePressed:             sheer(0x1f252828, 0xffffff30),
	base.ColorNameScrollBar:           sheer(0x1f252870, 0xffffff70),
	base.ColorNameScrollBarBackground: sheer(0x1f25280c, 0xffffff0c),
	base.ColorNameShadow:              sheer(0x10202438, 0x00000070),
	base.ColorNameSuccess:             good,
}

// SideColor returns the colour of the PCs or of the NPCs.
func SideColor(side sheet.Side) fyne.ThemeColorName {
	if side == sheet.PC {
		return PC
	}
	return NPC
}

// Tint returns a colour thinned to stand behind text of that colour.
func Tint(name fyne.ThemeColorName) color.Color {
	c := color.NRGBAModel.Convert(Color(name)).(color.NRGBA)
	c.A = 0x22
	return c
}

// ToneColor is the colour of a verdict.
func ToneColor(tone fight.Tone) fyne.ThemeColorName {
	return [...]fyne.ThemeColorName{fight.Harmless: HPGood, fight.Harmful: Danger, fight.Notable: Warning}[tone]
}
