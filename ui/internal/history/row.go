package history

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

// row is a fight in the list.
type row struct {
	widget.BaseWidget
	title, facts *widgets.Text
	status       *widgets.Badge
}

func newRow() *row {
	r := &row{title: widgets.NewText("").Strong().Truncated(), facts: widgets.NewMuted("").Truncated(), status: widgets.NewBadge(" ", theme.Muted)}
	r.ExtendBaseWidget(r)
	return r
}

func (r *row) CreateRenderer() fyne.WidgetRenderer {
	top := container.NewBorder(nil, nil, nil, container.NewCenter(r.status), r.title)
	return widget.NewSimpleRenderer(widgets.Pad(5, 8, widgets.Column(0, top, r.facts)))
}
