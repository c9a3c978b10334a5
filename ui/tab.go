package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

// tab is a button on the dark bar, underlined while its page is shown.
type tab struct {
	widget.BaseWidget
	label                     *widgets.Text
	icon                      *widget.Icon
	source                    fyne.Resource
	underline                 *widgets.Surface
	tapped                    func()
	active, hovered, iconLast bool
}

func newTab(label string, icon fyne.Resource, tapped func()) *tab {
	t := &tab{label: widgets.NewText(label).Strong(), icon: widget.NewIcon(nil), source: icon, underline: widgets.NewSurface("", ""), tapped: tapped}
	t.label.Hidden, t.underline.Radius = label == "", 1.5
	t.ExtendBaseWidget(t)
	t.paint()
	return t
}

func (t *tab) paint() {
	t.label.Color, t.underline.Fill = theme.OnBarMuted, ""
	if t.active || t.hovered {
		t.label.Color = theme.OnBar
	}
	iconColor := t.label.Color
	if t.active {
		iconColor, t.underline.Fill = theme.Brass, theme.Brass
	}
	t.icon.SetResource(theme.OnTheBar(t.source, iconColor))
	t.label.Refresh()
	t.underline.Refresh()
}

func (t *tab) CreateRenderer() fyne.WidgetRenderer {
	face := container.NewBorder(nil, nil, t.icon, nil, t.label)
	if t.iconLast {
		face = container.NewBorder(nil, nil, nil, t.icon, t.label)
	}
	foot := container.NewStack(container.NewGridWrap(fyne.NewSquareSize(3)), t.underline)
	return widget.NewSimpleRenderer(container.NewStack(widgets.Pad(10, 11, face), widgets.Pad(0, 6, container.NewBorder(nil, foot, nil, nil))))
}

func (t *tab) Tapped(*fyne.PointEvent)        { t.tapped() }
func (t *tab) Cursor() desktop.Cursor         { return desktop.PointerCursor }
func (t *tab) MouseMoved(*desktop.MouseEvent) {}
func (t *tab) MouseIn(*desktop.MouseEvent)    { t.hover(true) }
func (t *tab) MouseOut()                      { t.hover(false) }

func (t *tab) hover(on bool) {
	t.hovered = on
	t.paint()
}
