package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	icons "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"riposte/assets/locale"
	"riposte/ui/host"
	"riposte/ui/theme"
	"riposte/ui/widgets"
)

// navBar holds the tabs, the campaign's menu and the Saved mark.
type navBar struct {
	view     fyne.CanvasObject
	tabs     map[host.PageID]*tab
	campaign *tab
	// middle holds the campaign's tab.
	middle *fyne.Container
	saved  *widgets.Text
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
	b.markSaved(s.Printer, true)
	back := widgets.NewSurface(theme.Bar, "")
	back.Radius = 0
	end := widgets.Row(4, widgets.Pad(0, 4, b.saved), newTab("", icons.SettingsIcon(), s.showSettings))
	b.middle = container.New(trailing{}, b.campaign)
	b.view = container.NewStack(back, widgets.Pad(0, 6, container.NewBorder(nil, nil, tabs, end, b.middle)))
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
		b.middle.Refresh()
	}
}

func (b *navBar) markSaved(p *locale.Printer, saved bool) {
	text := p.T("shell.saved")
	if b.saved.Color, b.saved.Bold = theme.OnBarMuted, !saved; !saved {
		text, b.saved.Color = p.T("shell.not_saved"), theme.Brass
	}
	b.saved.SetText(text)
}

// trailing sets the campaign's tab at the right, as wide as its name if there is room.
type trailing struct{}

func (trailing) MinSize(objects []fyne.CanvasObject) fyne.Size { return objects[0].MinSize() }

func (trailing) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	t := objects[0].(*tab)
	name := fyne.MeasureText(t.label.Text, theme.Size(theme.SizeBody), fyne.TextStyle{Bold: true})
	width := min(size.Width, t.MinSize().Width-t.label.MinSize().Width+name.Width+1)
	t.Resize(fyne.NewSize(width, size.Height))
	t.Move(fyne.NewPos(size.Width-width, 0))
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
	t.icon.SetResource(theme.Colored(t.source, iconColor))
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
