package lineup

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

const margin = 4

func rowHeight() float32 { return theme.Scaled(40) }

// row is one combatant: key, side and name above HP and marks, with the
// system's aside on the right.
type row struct {
	widget.BaseWidget
	style     Style
	figure    figure
	band      *widgets.Surface
	key       *widgets.Text
	side      *widget.Icon
	name      *widgets.Text
	hp, marks *widgets.Text
	bar       *widgets.HPBar
	aside     fyne.CanvasObject
	fillAside func(who int)
}

func newRow(style Style) *row {
	r := &row{
		style: style, band: widgets.NewSurface("", ""), key: widgets.NewMuted("").Strong().Centred(), side: widget.NewIcon(nil),
		name: widgets.NewText("").Truncated(), hp: widgets.NewMuted("").Strong().In(theme.Text),
		marks: widgets.NewMuted("").Truncated().In(theme.Warning), bar: widgets.NewHPBar(0, 1),
	}
	r.aside, r.fillAside = style.NewAside()
	r.ExtendBaseWidget(r)
	return r
}

func (r *row) show(f figure) {
	r.fillAside(f.who)
	old := r.figure
	if r.figure = f; f == old {
		return
	}
	if f.side != old.side {
		r.side.SetResource(theme.SideIcon(f.side))
	}
	r.band.Fill, r.band.Border, r.name.Color, r.name.Bold = "", "", theme.Text, f.next
	if f.next {
		r.band.Fill, r.band.Border = theme.Selection, theme.Accent
	} else if f.faded {
		r.name.Color = theme.Muted
	}
	r.name.Text = f.name
	r.name.Refresh()
	r.band.Refresh()
	r.key.SetText(f.key)
	r.hp.SetText(f.hpText)
	r.marks.SetText(f.marks)
	r.bar.Set(f.hp, f.maxHP)
	rowRenderer{r}.Layout(r.Size())
}

// CreateRenderer implements fyne.Widget.
func (r *row) CreateRenderer() fyne.WidgetRenderer { return rowRenderer{r} }

type rowRenderer struct{ *row }

func (r rowRenderer) MinSize() fyne.Size { return fyne.NewSize(200, rowHeight()) }

func (r rowRenderer) Layout(size fyne.Size) {
	place := func(o fyne.CanvasObject, x, y, width, height float32) {
		o.Move(fyne.NewPos(x, y))
		o.Resize(fyne.NewSize(max(width, 0), height))
	}
	aside := max(r.aside.MinSize().Width, size.Width*r.style.Share())
	right, half, icon := size.Width-aside-margin, size.Height/2, theme.Scaled(16)
	left, number := margin+icon+margin, max(theme.Scaled(22), r.hp.MinSize().Width)
	bar := min(theme.Scaled(84), (right-left)*0.5)
	if r.figure.marks != "" {
		bar = min(bar, theme.Scaled(30))
	}
	place(r.band, 0, 0, size.Width, size.Height)
	place(r.side, margin, (half-icon)/2+2, icon, icon)
	place(r.key, margin, half, icon, half-2)
	place(r.name, left, 1, right-left, half)
	place(r.bar, left, half, bar, half-2)
	place(r.hp, left+bar+margin, half, number, half-2)
	left += bar + margin + number
	// Marks may run under an aside that leaves its lower half free.
	place(r.marks, left, half, size.Width-margin-left, half-2)
	place(r.aside, size.Width-aside, 0, aside, size.Height)
}

func (r rowRenderer) Objects() []fyne.CanvasObject {
	return []fyne.CanvasObject{r.band, r.aside, r.side, r.key, r.name, r.bar, r.hp, r.marks}
}

// Refresh has only a change of theme to follow; show refreshes what else changes.
func (r rowRenderer) Refresh() {
	for _, o := range r.Objects() {
		o.Refresh()
	}
}

func (rowRenderer) Destroy() {}
