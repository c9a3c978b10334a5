package widgets

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"riposte/assets/locale"
	"riposte/engine/campaign"
	"riposte/ui/internal/theme"
)

// CharacterRow is one of the roster in a list: icon, name, kind, tags and HP.
type CharacterRow struct {
	Compound
	// End stands at the right, and may be nil.
	End             fyne.CanvasObject
	icon            *widget.Icon
	name, about, hp *Text
	bar             *HPBar
}

// NewCharacterRow returns an empty row, with some controls at its end.
func NewCharacterRow(end fyne.CanvasObject) *CharacterRow {
	r := &CharacterRow{
		End: end, icon: widget.NewIcon(nil), bar: NewHPBar(),
		name: NewText("").Strong().Truncated(), about: NewMuted("").Truncated(), hp: NewMuted(""),
	}
	r.hp.Align = fyne.TextAlignTrailing
	right := Row(10, container.NewCenter(Column(2, r.hp, r.bar)))
	if end != nil {
		right.Add(container.NewCenter(end))
	}
	icon := container.NewCenter(container.NewGridWrap(fyne.NewSquareSize(theme.Scaled(22)), r.icon))
	r.Hold(r, Pad(3, 8, container.NewBorder(nil, nil, icon, right, Pad(0, 4, Column(0, r.name, r.about)))))
	return r
}

// Set shows a character.
func (r *CharacterRow) Set(p *locale.Printer, c campaign.Character) {
	s := c.Sheet
	icon := theme.SideIcon(s.Side)
	if c.Template {
		icon = theme.Colored(theme.IconTemplate, theme.SideColor(s.Side))
	}
	if r.icon.Resource == nil || r.icon.Resource.Name() != icon.Name() {
		r.icon.SetResource(icon)
	}
	r.name.SetText(s.Name)
	r.about.SetText(strings.Join(append([]string{p.KindOf(&s, c.Template)}, s.Tags...), " · "))
	hp := locale.Whole(s.HP) + "/" + strconv.Itoa(s.MaxHP)
	if c.Template && s.HPDice != nil { // Each copy rolls its own.
		hp = Abridge(s.HPDice.String(), 12)
	}
	if r.bar.Hidden = c.Template; c.Template && s.Challenge != "" {
		hp = Abridge(p.Challenge(&s), 20)
	}
	r.hp.SetText(hp)
	r.bar.Set(s.HP, s.MaxHP)
}
