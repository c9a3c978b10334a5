// Package tray is the dice tray, which stands beside any page.
package tray

import (
	"math/rand/v2"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	icons "fyne.io/fyne/v2/theme"

	"riposte/engine/dice"
	"riposte/ui/internal/host"
	"riposte/ui/internal/paint"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

// Tray rolls any formula. It lasts as long as its campaign is open.
type Tray struct {
	*host.Host
	// Open is the window's record of whether it is shown.
	Open bool

	close   func()
	dice    *dice.Random
	typed   typedText
	logging logging
	// history has the latest roll last, and recalled counts back through it.
	history  []throw
	recalled int
	reading  reading
	// refusal is why the latest roll was not made.
	refusal error

	// The widgets are nil until the tray is first shown.
	view                    fyne.CanvasObject
	formula, faces, purpose *widgets.Entry
	destination             *widgets.Select
	marked                  *widgets.Marked
	chart                   *widgets.Chart
	canvas                  *paint.Canvas
}

// typedText outlasts the fields, which a change of language replaces.
type typedText struct{ formula, faces, purpose string }

// New returns a tray, which calls closed when the GM puts it away.
func New(h *host.Host, closed func()) *Tray {
	return &Tray{Host: h, close: closed, dice: dice.NewRandom(rand.Uint64(), 0), typed: typedText{formula: "2d6"}}
}

// Reword has the widgets built again, as in another language.
func (t *Tray) Reword() { t.view = nil }

// View returns the panel.
func (t *Tray) View() fyne.CanvasObject {
	if t.view == nil {
		t.build()
	}
	t.Refresh()
	return t.view
}

func (t *Tray) build() {
	t.formula = t.field("tray.formula", &t.typed.formula, t.read)
	t.faces = t.field("tray.faces", &t.typed.faces, t.redraw)
	t.purpose = t.field("tray.purpose", &t.typed.purpose, t.redraw)
	t.formula.TextStyle.Bold = true
	labels := []string{t.T("tray.log.public"), t.T("tray.log.secret"), t.T("tray.log.none")}
	t.destination = widgets.NewSelect(labels, int(t.logging), func(i int) {
		t.logging = logging(i)
		t.Focus()
	})
	t.marked, t.chart, t.canvas = widgets.NewMarked(), widgets.NewChart(0), paint.New(t.draw)
	roll := widgets.NewButton(t.T("tray.roll"), theme.IconDice, t.rollTyped).Primary()
	save := widgets.NewButton(t.T("tray.save"), nil, t.save)
	// Tab goes from field to field, and Enter in any of them rolls.
	fields := widgets.Column(6,
		container.NewBorder(nil, nil, nil, roll, t.formula), t.faces, container.NewBorder(nil, nil, nil, save, t.purpose), t.destination)
	away := widgets.NewButton("", icons.CancelIcon(), t.close).Quiet()
	t.view = widgets.NewPanel(t.T("tray.title"), container.NewBorder(fields, nil, nil, nil, t.canvas), away)
	t.read()
}

func (t *Tray) field(hint string, text *string, changed func()) *widgets.Entry {
	entry := widgets.NewEntry(t.T(hint))
	entry.Text, entry.Overtypes = *text, true
	entry.OnChanged = func(now string) {
		*text, t.refusal = now, nil
		changed()
	}
	entry.OnSubmitted = func(string) { t.rollTyped() }
	entry.OnKey = t.typedKey
	return entry
}

func (t *Tray) typedKey(key *fyne.KeyEvent) bool {
	switch key.Name {
	case fyne.KeyEscape:
		t.close()
	case fyne.KeyUp:
		t.recall(t.recalled + 1)
	case fyne.KeyDown:
		t.recall(t.recalled - 1)
	default:
		return false
	}
	return true
}

// recall puts an earlier roll in the fields; 1 is the latest.
func (t *Tray) recall(back int) {
	if back >= 1 && back <= len(t.history) {
		t.recalled = back
		earlier := t.history[len(t.history)-back]
		t.fill(earlier.formula, earlier.purpose)
	}
}

func (t *Tray) fill(formula, purpose string) {
	t.formula.SetText(formula)
	t.purpose.SetText(purpose)
	t.Focus()
}

// Refresh follows the campaign, in which a fight may have begun or ended.
func (t *Tray) Refresh() {
	if !t.Open || t.view == nil {
		return
	}
	if hidden := t.OpenedFight() == nil; hidden != t.destination.Hidden {
		t.destination.Hidden = hidden
		t.view.Refresh()
	}
	t.canvas.Redraw()
}

// Focus puts the keyboard in the formula, ready to replace it.
func (t *Tray) Focus() {
	t.Window.Canvas().Focus(t.formula)
	t.formula.SelectAll()
}

// HasFocus reports whether one of its fields has the keyboard.
func (t *Tray) HasFocus() bool {
	entry, ok := t.Window.Canvas().Focused().(*widgets.Entry)
	return ok && (entry == t.formula || entry == t.faces || entry == t.purpose)
}

// Roll rolls a formula with the app's dice. The tray must be shown.
func (t *Tray) Roll(formula, purpose string) {
	t.faces.SetText("")
	t.fill(formula, purpose)
	t.rollTyped()
}

func (t *Tray) redraw() {
	t.canvas.ToTop()
	t.canvas.Redraw()
}

func isBlank(text string) bool { return strings.TrimSpace(text) == "" }
