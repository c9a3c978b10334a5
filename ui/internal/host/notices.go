package host

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	icons "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

const (
	noticeTime    = 8 * time.Second
	longestNotice = 600
)

// notices are the banner above the page, and the notice and work that float over its foot.
type notices struct {
	banner, toast, work *fyne.Container
	top                 *fyne.Container
	failure, notice     *widgets.Text
	undo                *widgets.Button
	timer               *time.Timer
	// unsaved is set while the banner is about a failed write.
	unsaved bool
}

func newNotices() *notices {
	n := &notices{failure: widgets.NewWrapped(""), notice: widgets.NewWrapped(""), work: widgets.Column(6)}
	tint := widgets.NewSurface(theme.Danger, theme.Danger)
	tint.Tinted = true
	n.banner = widgets.Pad(4, 8, container.NewStack(tint, widgets.Pad(3, 6, container.NewBorder(nil, nil,
		widgets.Pad(0, 4, widget.NewIcon(theme.Colored(icons.ErrorIcon(), theme.Danger))),
		container.NewCenter(widgets.NewButton("", icons.CancelIcon(), n.dismiss).Quiet()), n.failure))))
	n.undo = widgets.NewButton("", icons.ContentUndoIcon(), nil)
	hide := widgets.NewButton("", icons.CancelIcon(), func() { n.toast.Hide() }).Quiet()
	n.toast = floatingCard(container.NewBorder(nil, nil, nil, container.NewCenter(widgets.Row(4, n.undo, hide)), n.notice))
	n.banner.Hide()
	n.toast.Hide()
	n.top = container.NewStack()
	return n
}

func floatingCard(content fyne.CanvasObject) *fyne.Container {
	return container.NewStack(widgets.NewSurface(theme.Inset, theme.Accent), widgets.Pad(6, 12, content))
}

func (n *notices) dismiss() {
	n.unsaved = false
	n.banner.Hide()
	n.layOut()
}

// layOut moves things without refreshing the page, which may be large.
func (n *notices) layOut() { n.top.Layout.Layout(n.top.Objects, n.top.Size()) }

// WithNotices returns the page area, with the places where notices appear.
func (h *Host) WithNotices(pages fyne.CanvasObject) fyne.CanvasObject {
	n := h.notices
	n.top = container.New(noticeLayout{}, pages, n.banner, n.work, n.toast)
	return n.top
}

// Notify shows a passing notice. If undo is not nil, it has a button for it.
func (h *Host) Notify(text string, undo func()) {
	n := h.notices
	stop(n.timer)
	n.notice.SetText(widgets.Abridge(text, longestNotice))
	n.undo.Text, n.undo.Hidden = h.T("action.undo"), undo == nil
	n.undo.OnTapped = func() {
		n.toast.Hide()
		undo()
	}
	n.toast.Show()
	n.toast.Refresh()
	n.layOut()
	n.timer = h.after(noticeTime, n.toast.Hide)
}

// Fail shows an error in a banner, until it is dismissed. Nil shows nothing.
func (h *Host) Fail(err error) {
	if err == nil {
		return
	}
	n := h.notices
	n.unsaved = false
	n.failure.SetText(widgets.Abridge(h.Error(err), longestNotice))
	n.banner.Show()
	n.layOut()
	n.banner.Refresh()
}

// Dismiss takes down the banner, once what it reported has been put right.
func (h *Host) Dismiss() { h.notices.dismiss() }

// Showing returns the texts of the notice and of the banner; each is empty unless shown.
func (h *Host) Showing() (notice, failure string) {
	if h.notices.toast.Visible() {
		notice = h.notices.notice.Text
	}
	if h.notices.banner.Visible() {
		failure = h.notices.failure.Text
	}
	return notice, failure
}

// noticeLayout places the page under the banner, and floats the rest at the lower
// right, clear of the buttons at the foot of each page and of a fight's main one.
type noticeLayout struct{}

func (noticeLayout) MinSize(objects []fyne.CanvasObject) fyne.Size { return objects[0].MinSize() }

func (noticeLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	page, banner := objects[0], objects[1]
	var top float32
	if banner.Visible() {
		top = widgets.FitHeight(banner, size.Width)
	}
	page.Move(fyne.NewPos(0, top))
	page.Resize(size.SubtractWidthHeight(0, top))
	bottom, width := size.Height-theme.Scaled(150), min(theme.Scaled(380), size.Width)
	for _, card := range objects[2:] {
		bottom -= widgets.FitHeight(card, width) + 6
		card.Move(fyne.NewPos(max(0, size.Width-width-16), bottom))
	}
}
