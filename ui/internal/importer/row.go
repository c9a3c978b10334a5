package importer

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	icons "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"riposte/engine/typed"
	"riposte/ui/internal/widgets"
)

// row is a line of either list: two texts, and a button that drops a menu.
type row struct {
	widgets.Compound
	title, detail *widgets.Text
	badge         *widgets.Badge
	button        *widgets.Button
	items         func() []*fyne.MenuItem
}

func newRow(badged bool, buttonWidth float32) *row {
	r := &row{title: widgets.NewText("").Strong().Truncated(), detail: widgets.NewMuted("").Truncated(), badge: widgets.NewBadge("", "")}
	r.button = widgets.NewMenuButton("", icons.MenuDropDownIcon(), func() []*fyne.MenuItem { return r.items() })
	r.button.IconPlacement, r.button.Alignment, r.badge.Hidden = widget.ButtonIconTrailingText, widget.ButtonAlignTrailing, !badged
	right := widgets.Row(8, container.NewCenter(r.badge), container.NewCenter(widgets.Wide(buttonWidth, r.button)))
	r.Hold(r, widgets.Pad(1, 8, container.NewBorder(nil, nil, nil, right, widgets.Column(0, r.title, r.detail))))
	return r
}

func (r *row) offer(label string, items func() []*fyne.MenuItem) {
	r.button.Text, r.items = label, items
	r.Refresh()
}

// oneLine keeps a long value from being measured whole.
func oneLine(text string) string {
	return strings.ToValidUTF8(typed.OneLine(text[:min(len(text), 400)]), "")
}
