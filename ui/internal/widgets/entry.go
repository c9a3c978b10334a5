package widgets

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	icons "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"riposte/ui/internal/theme"
)

// Entry is a text field that passes on what is not for it: the window's
// shortcuts, Escape, and Enter when it has no OnSubmitted. Tab always leaves it.
type Entry struct {
	widget.Entry
	// OnKey sees each key first, and returns true to keep it from the entry.
	OnKey func(*fyne.KeyEvent) bool
	// OnFocus and OnBlur run when the focus comes and leaves.
	OnFocus, OnBlur func()
	// Saves marks a field whose edits are saved as they are typed, and so are
	// undone by the window and not by the field.
	Saves bool
	// Overtypes selects its text when it gets the focus, as suits a grid of numbers.
	Overtypes bool
	// LineBreak, if set, stands for each one in what is pasted into a field of one line.
	LineBreak string
	// OnPaste sees what is pasted first, and reports whether it took it.
	OnPaste func(text string) bool
	// OnWheel gets the turns of the wheel that a multi-line field has no use for.
	OnWheel func(*fyne.ScrollEvent)

	// prose is nil in a field of one line.
	prose       *prose
	reason      *Text
	composition Composition
}

// NewEntry returns a field of one line.
func NewEntry(placeholder string) *Entry {
	e := &Entry{reason: NewMuted("").Wrapped().In(theme.Danger)}
	e.PlaceHolder, e.Wrapping = placeholder, fyne.TextWrap(fyne.TextTruncateClip)
	e.reason.Hide()
	e.ExtendBaseWidget(e)
	return e
}

// NewMultiLineEntry returns a field for notes, which stays quick at any length.
func NewMultiLineEntry(placeholder string) *Entry {
	e := NewEntry(placeholder)
	e.MultiLine, e.prose = true, newProse(e)
	return e
}

// typist is what edits the text: Fyne's entry, or prose.
type typist interface {
	fyne.Shortcutable
	TypedRune(rune)
	TypedKey(*fyne.KeyEvent)
	KeyDown(*fyne.KeyEvent)
	KeyUp(*fyne.KeyEvent)
	SetText(string)
}

func (e *Entry) typist() typist {
	if e.prose != nil {
		return e.prose
	}
	return &e.Entry
}

// SetText replaces the text, and calls OnChanged if it differs.
func (e *Entry) SetText(text string) { e.typist().SetText(text) }

// SetMinRowsVisible sets the height of a multi-line field.
func (e *Entry) SetMinRowsVisible(rows int) {
	if e.prose != nil {
		e.prose.leastRows = rows
		e.Refresh()
	}
}

// KeyDown implements desktop.Keyable.
func (e *Entry) KeyDown(key *fyne.KeyEvent) { e.typist().KeyDown(key) }

// KeyUp implements desktop.Keyable.
func (e *Entry) KeyUp(key *fyne.KeyEvent) { e.typist().KeyUp(key) }

// NewSearch returns a field that narrows a list as it is typed in.
func NewSearch(placeholder string, changed func(text string)) *Entry {
	e := NewEntry(placeholder)
	e.Icon, e.OnChanged = theme.Colored(icons.SearchIcon(), theme.Muted), changed
	return e
}

// WithError returns the entry above the line where SetError writes.
func (e *Entry) WithError() *fyne.Container { return Column(2, e, e.reason) }

// SetError shows why the value is refused; "" clears it.
func (e *Entry) SetError(reason string) {
	if reason != e.reason.Text {
		e.reason.Text, e.reason.Hidden = reason, reason == ""
		e.reason.Refresh()
		e.Refresh()
	}
}

// ErrorText returns what SetError last showed.
func (e *Entry) ErrorText() string { return e.reason.Text }

// CreateRenderer adds a red frame for a refused value. Fyne's own mark is an
// icon, which would leave no room in a narrow field.
func (e *Entry) CreateRenderer() fyne.WidgetRenderer {
	frame := NewSurface(theme.Danger, theme.Danger)
	frame.Tinted = true
	refused := func() bool { return e.ErrorText() != "" }
	if e.prose != nil {
		return newFramed(widget.NewSimpleRenderer(e.prose), frame, refused)
	}
	return newFramed(e.Entry.CreateRenderer(), frame, refused)
}

// AcceptsTab implements fyne.Tabbable. Only an input method has a use for it.
func (e *Entry) AcceptsTab() bool { return e.composition.pending > 0 }

// SelectAll selects the text, so that typing replaces it.
func (e *Entry) SelectAll() { e.typist().TypedShortcut(&fyne.ShortcutSelectAll{}) }

// FocusGained implements fyne.Focusable.
func (e *Entry) FocusGained() {
	if e.prose != nil {
		e.prose.focused = true
	}
	e.Entry.FocusGained()
	if e.Overtypes {
		e.SelectAll()
	}
	if e.OnFocus != nil {
		e.OnFocus()
	}
}

// FocusLost implements fyne.Focusable.
func (e *Entry) FocusLost() {
	e.composition.End()
	if e.prose != nil {
		e.prose.focused, e.prose.shift = false, false
	}
	e.Entry.FocusLost()
	if e.OnBlur != nil {
		e.OnBlur()
	}
}

// TypedKey implements fyne.Focusable.
func (e *Entry) TypedKey(key *fyne.KeyEvent) {
	switch {
	case e.composition.Takes(key):
	case e.OnKey != nil && e.OnKey(key):
	case key.Name == fyne.KeyEscape, isFunctionKey(key), IsEnter(key) && !e.MultiLine && e.OnSubmitted == nil:
		ForwardKey(e, key)
	default:
		e.typist().TypedKey(key)
	}
}

// TypedRune implements fyne.Focusable.
func (e *Entry) TypedRune(r rune) {
	e.composition.End()
	e.typist().TypedRune(r)
}

// Retype undoes or redoes typing, and reports whether there was any. An empty
// field has none to undo: its text was most likely just used.
func (e *Entry) Retype(shortcut fyne.Shortcut) bool {
	before := e.Text
	if _, undo := shortcut.(*fyne.ShortcutUndo); !e.Saves && (!undo || before != "") {
		e.typist().TypedShortcut(shortcut)
	}
	return e.Text != before
}

var editingKeys = []fyne.KeyName{fyne.KeyLeft, fyne.KeyRight, fyne.KeyHome, fyne.KeyEnd, fyne.KeyBackspace, fyne.KeyDelete}

// TypedShortcut implements fyne.Shortcutable.
func (e *Entry) TypedShortcut(shortcut fyne.Shortcut) {
	forward := false
	switch s := shortcut.(type) {
	case *fyne.ShortcutUndo, *fyne.ShortcutRedo:
		if e.Retype(s) {
			return
		}
		forward = true
	case *fyne.ShortcutPaste:
		if e.OnPaste != nil && e.OnPaste(s.Clipboard.Content()) {
			return
		}
		if e.LineBreak != "" {
			shortcut = &fyne.ShortcutPaste{Clipboard: joinedLines{s.Clipboard, e.LineBreak}}
		}
	case *desktop.CustomShortcut:
		forward = !slices.Contains(editingKeys, s.KeyName)
	}
	if !forward {
		e.typist().TypedShortcut(shortcut)
	} else if window, ok := CanvasOf(e).(fyne.Shortcutable); ok {
		window.TypedShortcut(shortcut)
	}
}

// joinedLines is a clipboard whose lines are joined.
type joinedLines struct {
	fyne.Clipboard
	between string
}

func (c joinedLines) Content() string {
	return strings.Join(strings.FieldsFunc(c.Clipboard.Content(), func(r rune) bool { return r == '\n' || r == '\r' }), c.between)
}
