package ui

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	icons "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"riposte/assets/locale"
	"riposte/ui/internal/host"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

// navBar holds the tabs, the campaign's menu and the Saved mark.
type navBar struct {
	view     fyne.CanvasObject
	tabs     map[host.PageID]*tab
	campaign *tab
	dice     *tab
	saved    *widgets.Text
	compact  bool
}

func (s *shell) newNavBar() *navBar {
	b := &navBar{tabs: map[host.PageID]*tab{}, saved: widgets.NewMuted("")}
	tabs := widgets.Row(0)
	for _, page := range pages {
		b.tabs[page.id] = newTab(s.T("page."+string(page.id)), page.icon, func() { s.GoTo(page.id) })
		tabs.Add(b.tabs[page.id])
	}
	b.campaign = newTab(s.Campaign.Name(), icons.MenuDropDownIcon(), func() { widgets.ShowMenuBelow(b.campaign, s.campaignItems()) })
	b.campaign.label.Truncate, b.campaign.iconLast = true, true
	b.markSaved(s.Printer, s.SaveState())
	back := widgets.NewSurface(theme.Bar, "")
	back.Radius = 0
	// The bar stands still while typing turns the mark to and fro.
	room := canvas.NewRectangle(color.Transparent)
	room.SetMinSize(widgets.NewMuted(s.T("shell.saved")).MinSize().Max(widgets.NewMuted(s.T("shell.saving")).MinSize()))
	b.dice = newTab("", theme.IconDice, s.toggleTray)
	end := widgets.Row(0, widgets.Pad(0, 6, container.NewStack(room, b.saved)), b.dice, newTab("", icons.SettingsIcon(), s.showSettings))
	b.view = container.NewStack(back, widgets.Pad(0, 6, container.New(b, tabs, b.campaign, end)))
	return b
}

func (b *navBar) mark(shown host.PageID) {
	for id, t := range b.tabs {
		if t.active != (id == shown) {
			t.active = id == shown
			t.paint()
		}
	}
}

func (b *navBar) name(campaign string) {
	if b.campaign.label.Text != campaign {
		b.campaign.label.Text = campaign
		b.view.Refresh()
	}
}

func (b *navBar) markSaved(p *locale.Printer, state host.SaveState) {
	text := p.T("shell.saved")
	b.saved.Color, b.saved.Bold = theme.OnBarMuted, false
	switch state {
	case host.Saving:
		text = p.T("shell.saving")
	case host.NotSaved:
		text = p.T("shell.not_saved")
		b.saved.Color, b.saved.Bold = theme.Brass, true
	}
	b.saved.SetText(text)
}

// MinSize implements fyne.Layout, for the tabs, the campaign and the end of the bar.
func (b *navBar) MinSize(parts []fyne.CanvasObject) fyne.Size {
	size := parts[0].MinSize()
	if !b.compact {
		size.Width -= b.iconsWidth()
	}
	return size.AddWidthHeight(parts[1].MinSize().Width+parts[2].MinSize().Width, 0)
}

func (b *navBar) iconsWidth() float32 {
	return float32(len(b.tabs)) * (theme.Size(theme.SizeIcon) + theme.Size(theme.SizePad))
}

// Layout implements fyne.Layout. Where room is short the tabs lose their icons,
// and then the campaign the end of its name.
func (b *navBar) Layout(parts []fyne.CanvasObject, size fyne.Size) {
	if compact := size.Width < b.MinSize(parts).Width+b.iconsWidth()+theme.Scaled(48); compact != b.compact {
		b.compact = compact
		for _, t := range b.tabs {
			t.icon.Hidden = compact
			t.Refresh()
		}
	}
	label := b.campaign.label
	name := fyne.MeasureText(label.Text, theme.Size(theme.SizeBody), fyne.TextStyle{Bold: true}).Width
	tabs, end := parts[0].MinSize().Width, parts[2].MinSize().Width
	campaign := min(size.Width-tabs-end, b.campaign.MinSize().Width-label.MinSize().Width+name+1)
	for i, span := range [][2]float32{{0, tabs}, {size.Width - end - campaign, campaign}, {size.Width - end, end}} {
		parts[i].Move(fyne.NewPos(span[0], 0))
		parts[i].Resize(fyne.NewSize(span[1], size.Height))
	}
}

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
