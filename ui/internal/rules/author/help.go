package author

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

// Help explains the field in use. It stands under a form at a fixed height, so that it moves nothing.
type Help struct {
	View   *fyne.Container
	text   *widgets.Text
	offers *fyne.Container
	scroll *container.Scroll
}

// NewHelp returns one that is hidden.
func NewHelp() *Help {
	h := &Help{text: widgets.NewMuted("").Wrapped(), offers: widgets.Flow(4)}
	h.scroll = container.NewVScroll(widgets.Pad(6, 12, widgets.Column(4, h.text, h.offers)))
	h.scroll.SetMinSize(fyne.NewSize(0, theme.Scaled(84)))
	h.View = widgets.NewInset(h.scroll)
	h.View.Hide()
	return h
}

// Say shows a text, and any buttons after it.
func (h *Help) Say(text string, offers ...fyne.CanvasObject) {
	h.text.Text, h.offers.Objects, h.View.Hidden = text, offers, false
	widgets.FitHeight(h.scroll.Content, h.scroll.Size().Width)
	h.View.Refresh()
}
