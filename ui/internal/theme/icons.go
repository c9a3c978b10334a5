package theme

import (
	"fyne.io/fyne/v2"
	base "fyne.io/fyne/v2/theme"

	"riposte/assets"
	"riposte/engine/sheet"
)

// Our own icons, in the colour of text. Fyne's theme package has the everyday ones.
var (
	IconSword    = icon("sword")
	IconPC       = icon("pc")
	IconNPC      = icon("npc")
	IconDice     = icon("dice")
	IconParty    = icon("party")
	IconFlag     = icon("flag")
	IconBook     = icon("book")
	IconHistory  = icon("history")
	IconRest     = icon("rest")
	IconTemplate = icon("template")
)

// AppIcon is the program's icon, in its own colours.
var AppIcon fyne.Resource = fyne.NewStaticResource("riposte.png", assets.AppIcon)

func icon(name string) fyne.Resource {
	return base.NewThemedResource(fyne.NewStaticResource("riposte-"+name+".svg", assets.Icon(name)))
}

// Colored returns an icon in a named colour.
func Colored(icon fyne.Resource, name fyne.ThemeColorName) fyne.Resource {
	return base.NewColoredResource(icon, name)
}

// SideIcon returns a head for the PCs and a horned mask for the NPCs, each in its colour.
func SideIcon(side sheet.Side) fyne.Resource {
	if side == sheet.PC {
		return Colored(IconPC, PC)
	}
	return Colored(IconNPC, NPC)
}

// OnTheBar is Colored for the bar, whose inks hardly differ between light and dark.
// The SVG is coloured once, where Fyne would do so again each time that it lays it out.
func OnTheBar(icon fyne.Resource, name fyne.ThemeColorName) fyne.Resource {
	colored := Colored(icon, name)
	return fyne.NewStaticResource(colored.Name(), colored.Content())
}
