package widgets

import (
	"cmp"
	"errors"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"riposte/assets/locale"
	"riposte/ui/internal/theme"
)

// ErrStay is what OnConfirm returns to keep a dialog open and show nothing.
var ErrStay = errors.New("the dialog stays open")

// Dialog is a box over a window. Escape closes it and Enter confirms it.
type Dialog struct {
	Title   string
	Content fyne.CanvasObject
	// Confirm labels the main button; without it there is only Close.
	Confirm string
	// OnConfirm's error is shown in the dialog, which then stays open.
	OnConfirm func() error
	// OnClosed runs however it closes.
	OnClosed func()
	// Extra stands at the left of the buttons.
	Extra []fyne.CanvasObject
	// Focus gets the keyboard when it opens.
	Focus fyne.Focusable
	// Size is for ordinary text, and shrinks to the window. With no width it
	// is 440; with no height it fits the content, which scrolls if it must.
	Size fyne.Size

	printer *locale.Printer
	popUp   *widget.PopUp
	confirm *Button
	reason  *Text
	restore func()
}

// Show opens the dialog and returns it.
func (d *Dialog) Show(window fyne.Window, p *locale.Printer) *Dialog {
	c := window.Canvas()
	d.printer, d.reason = p, NewWrapped("").In(theme.Danger)
	d.reason.Hide()
	buttons := Row(8, Wide(88, NewButton(p.T("action.close"), nil, d.Close)))
	if d.Confirm != "" {
		d.confirm = NewButton(d.Confirm, nil, d.Submit).Primary()
		buttons = Row(8, Wide(88, NewButton(p.T("action.cancel"), nil, d.Close)), Wide(88, d.confirm))
	}
	head := Pad(4, 0, NewHeading(d.Title).Truncated())
	foot := Column(8, d.reason, container.NewBorder(nil, nil, nil, buttons, Flow(8, d.Extra...)))
	body := fyne.CanvasObject(Pad(6, 0, d.Content))
	frame := &dialogFrame{canvas: c, wanted: d.Size}
	if d.Size.Height == 0 {
		frame.content, body = body, container.NewVScroll(body)
	}
	frame.body = body
	d.popUp = widget.NewModalPopUp(container.New(frame, Pad(8, 14, container.NewBorder(head, foot, nil, nil, body))), c)
	d.takeKeys(c)
	d.popUp.Show()
	d.popUp.Refresh() // Wrapped text now has its width.
	if d.Focus != nil {
		c.Focus(d.Focus)
	}
	return d
}

func (d *Dialog) takeKeys(c fyne.Canvas) {
	onKey, onRune := c.OnTypedKey(), c.OnTypedRune()
	d.restore = func() { c.SetOnTypedKey(onKey); c.SetOnTypedRune(onRune) }
	c.SetOnTypedRune(nil)
	c.SetOnTypedKey(func(key *fyne.KeyEvent) {
		switch {
		case key.Name == fyne.KeyEscape:
			d.Close()
		case IsEnter(key):
			d.Submit()
		}
	})
	open[c] = append(open[c], d)
}

// open lists each canvas's dialogs, the topmost last.
var open = map[fyne.Canvas][]*Dialog{}

// CloseDialogs closes every dialog of a window.
func CloseDialogs(window fyne.Window) {
	for _, d := range slices.Backward(slices.Clone(open[window.Canvas()])) {
		d.Close()
	}
}

// Submit does what the main button does.
func (d *Dialog) Submit() {
	if d.confirm != nil && d.confirm.Disabled() {
		return
	}
	if d.OnConfirm != nil {
		if err := d.OnConfirm(); err != nil {
			if !errors.Is(err, ErrStay) {
				d.SetError(d.printer.Error(err))
			}
			return
		}
	}
	d.Close()
}

// WhenClosed adds to OnClosed.
func (d *Dialog) WhenClosed(then func()) {
	first := d.OnClosed
	d.OnClosed = func() {
		if first != nil {
			first()
		}
		then()
	}
}

// SetError shows a reason above the buttons; "" clears it.
func (d *Dialog) SetError(reason string) {
	if reason != d.reason.Text {
		d.reason.Text, d.reason.Hidden = reason, reason == ""
		d.popUp.Refresh()
	}
}

// Refresh fits a shown dialog to content that has changed.
func (d *Dialog) Refresh() { d.popUp.Refresh() }

// ConfirmButton returns the main button of a shown dialog, to rename or disable.
func (d *Dialog) ConfirmButton() *Button { return d.confirm }

// Close closes the dialog. Those that opened after it stay.
func (d *Dialog) Close() {
	c := d.popUp.Canvas
	at := slices.Index(open[c], d)
	if at < 0 {
		return
	}
	// Overlays come off as a stack, so those above are lifted and put back.
	above, focused := slices.Clone(open[c][at+1:]), c.Focused()
	for _, other := range slices.Backward(open[c][at:]) {
		other.popUp.Hide()
		other.restore()
	}
	if open[c] = slices.Delete(open[c], at, len(open[c])); at == 0 {
		delete(open, c)
	}
	for _, other := range above {
		other.takeKeys(c)
		other.popUp.Show()
	}
	if len(above) > 0 && focused != nil {
		c.Focus(focused)
	}
	if d.OnClosed != nil {
		d.OnClosed()
	}
}

// dialogFrame asks for the wanted size, within the window as it now is.
type dialogFrame struct {
	canvas fyne.Canvas
	wanted fyne.Size
	// content is what body scrolls, when the height follows it.
	body, content fyne.CanvasObject
}

func (f *dialogFrame) MinSize(objects []fyne.CanvasObject) fyne.Size {
	least := objects[0].MinSize()
	size := fyne.NewSize(theme.Scaled(cmp.Or(f.wanted.Width, 440)), theme.Scaled(f.wanted.Height))
	if f.content != nil {
		size.Height = least.Height - f.body.MinSize().Height + max(f.body.MinSize().Height, f.content.MinSize().Height) + 1
	}
	return size.Min(f.canvas.Size().SubtractWidthHeight(32, 32)).Max(least)
}

func (f *dialogFrame) Layout(objects []fyne.CanvasObject, size fyne.Size) { objects[0].Resize(size) }
