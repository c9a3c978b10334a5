// Package drawing draws what the panels of the fight screen have in common:
// combatants' tokens and marks, and the controls of a page.
package drawing

import (
	"strconv"

	"fyne.io/fyne/v2"

	"riposte/assets/locale"
	"riposte/engine/fight"
	"riposte/engine/story"
	"riposte/ui/internal/paint"
	"riposte/ui/internal/table"
	"riposte/ui/internal/theme"
)

// Drawer ties a panel to its screen.
type Drawer struct {
	*table.Table
	Portraits *paint.Portraits
	// Act runs an input and then brings the screen up to date.
	Act func(input func())
	// Explain says why a control that was pressed is refused.
	Explain func(refusal string)
	// Menu lists what can be done to a combatant, GroupMenu to their group, and Read shows their sheet.
	Menu, GroupMenu func(who int) []*fyne.MenuItem
	Read            func(who int)

	// known holds the names that the players see, and tokens what follows from them, in a state.
	known, tokens []string
	knownIn       *fight.State
}

func (k *Drawer) learnNames() {
	if now := k.Fight.Glance(); k.knownIn != now.State {
		k.knownIn = now.State
		k.tokens, k.known = story.Tokens(now, story.GM)
	}
}

// Token draws a combatant's portrait or letters.
func (k *Drawer) Token(p *paint.Painter, x, y, size float32, who int) {
	if p.Sees(y, size) {
		p.Token(x, y, size, k.TokenOf(who))
	}
}

// TokenOf returns it.
func (k *Drawer) TokenOf(who int) paint.Token {
	c := &k.State().Combatants[who]
	k.learnNames()
	return paint.Token{Side: c.Side, Letter: k.tokens[who], Portrait: k.Portraits.Of(c.Portrait)}
}

// Named returns a combatant's name in their side's colour.
func (k *Drawer) Named(style paint.Style, who int) paint.Span {
	if !k.State().Has(who) {
		return style.Of("")
	}
	c := &k.State().Combatants[who]
	return style.In(theme.SideColor(c.Side)).Of(c.Name)
}

// HP writes a combatant's HP out of their maximum, or what a loss or a healing would leave.
func (k *Drawer) HP(size float32, who, loss int) []paint.Span {
	c, strong := &k.State().Combatants[who], paint.Strong.Sized(size)
	if loss != 0 {
		strong.Color = theme.Danger
		if loss < 0 {
			strong.Color = theme.HPGood
		}
		return []paint.Span{strong.Of(locale.Whole(c.HP) + " → " + locale.Whole(c.HP-loss))}
	}
	return []paint.Span{strong.Of(locale.Whole(c.HP)), paint.Small.Sized(size).Of(" / " + strconv.Itoa(c.MaxHP))}
}

// Combatant makes a place answer for a combatant: a click does tap, and a right-click opens their menu.
func (k *Drawer) Combatant(p *paint.Painter, r paint.Rect, id string, who int, tap func()) {
	p.Spot(r, paint.Action{
		ID: id + strconv.Itoa(who), Radius: 8, Tap: func() { k.Act(tap) }, Menu: func() []*fyne.MenuItem { return k.Menu(who) },
	})
}

// Color returns the theme's colour for one of a page's.
func Color(c table.Color) paint.Color {
	return [...]paint.Color{
		table.Quiet: theme.Muted, table.Normal: theme.Text, table.Good: theme.HPGood, table.Caution: theme.Warning,
		table.Danger: theme.Danger, table.Accent: theme.Accent, table.OfPC: theme.PC, table.OfNPC: theme.NPC,
	}[c]
}
