package sentences

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"riposte/assets/locale"
	"riposte/assets/wrap"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

// Line shows a sentence whose values can be clicked, or reached with the arrows and opened with Enter.
type Line struct {
	widget.BaseWidget
	widgets.Click
	Sentence locale.Sentence
	// Open gets the part that is chosen.
	Open func(locale.Part)
	// isOpen marks the parts that are being edited.
	isOpen func(locale.Part) bool

	// cursor is the index of the part under the mouse or the keyboard, if pointed is set.
	cursor           int
	focused, pointed bool
	spans            []span
}

// span is as much of a part as stands on one row.
type span struct {
	part  int
	text  string
	at    fyne.Position
	width float32
}

func newLine(open func(locale.Part), isOpen func(locale.Part) bool) *Line {
	l := &Line{Open: open, isOpen: isOpen}
	l.ExtendBaseWidget(l)
	l.KeepClicks(l)
	return l
}

func widthOf(text string) float32 {
	return fyne.MeasureText(text, theme.Size(theme.SizeBody), fyne.TextStyle{}).Width
}

const leading = 6

func rowHeight() float32 {
	return float32(math.Ceil(float64(fyne.MeasureText("M", theme.Size(theme.SizeBody), fyne.TextStyle{}).Height))) + leading
}

// lay breaks the sentence into spans, and returns how many rows they take.
func (l *Line) lay(width float32) int {
	text, part, end := l.Sentence.String(), -1, 0
	if l.spans = nil; width <= 0 || text == "" {
		return 1
	}
	rows := wrap.Rows(text, width, widthOf)
	for i, row := range rows {
		at := fyne.NewPos(0, float32(i)*rowHeight())
		for from := row.From; from < row.To; {
			for end <= from {
				part++
				end += len(l.Sentence[part].Text)
			}
			words := text[from:min(end, row.To)]
			l.spans = append(l.spans, span{part, words, at, widthOf(words)})
			from, at.X = from+len(words), at.X+widthOf(words)
		}
	}
	return len(rows)
}

// nearest returns the index of the value that is nearest a point on its row, or -1.
func (l *Line) nearest(to fyne.Position) int {
	found, least := -1, float32(math.MaxFloat32)
	for _, s := range l.spans {
		far := max(s.at.X-to.X, to.X-s.at.X-s.width)
		if l.Sentence[s.part].Key != "" && to.Y >= s.at.Y && to.Y < s.at.Y+rowHeight() && far < least {
			found, least = s.part, far
		}
	}
	return found
}

// Tapped implements fyne.Tappable.
func (l *Line) Tapped(e *fyne.PointEvent) {
	if i := l.nearest(e.Position); i >= 0 {
		l.cursor = i
		l.Open(l.Sentence[i])
	}
}

// MouseIn implements desktop.Hoverable.
func (l *Line) MouseIn(e *desktop.MouseEvent) { l.MouseMoved(e) }

// MouseMoved implements desktop.Hoverable.
func (l *Line) MouseMoved(e *desktop.MouseEvent) {
	if i := l.nearest(e.Position); i >= 0 && (i != l.cursor || !l.pointed) {
		l.cursor, l.pointed = i, true
		l.Refresh()
	}
}

// MouseOut implements desktop.Hoverable.
func (l *Line) MouseOut() { l.pointed = false; l.Refresh() }

// Cursor implements desktop.Cursorable.
func (l *Line) Cursor() desktop.Cursor { return desktop.PointerCursor }

// FocusGained implements fyne.Focusable.
func (l *Line) FocusGained() {
	if l.focused = true; !l.isValue(l.cursor) {
		l.cursor = slices.IndexFunc(l.Sentence, func(p locale.Part) bool { return p.Key != "" })
	}
	l.Refresh()
}

// FocusLost implements fyne.Focusable.
func (l *Line) FocusLost() { l.focused = false; l.Refresh() }

func (l *Line) isValue(i int) bool { return i >= 0 && i < len(l.Sentence) && l.Sentence[i].Key != "" }

// TypedRune implements fyne.Focusable.
func (l *Line) TypedRune(rune) {}

// TypedKey implements fyne.Focusable.
func (l *Line) TypedKey(key *fyne.KeyEvent) {
	step := map[fyne.KeyName]int{fyne.KeyLeft: -1, fyne.KeyUp: -1, fyne.KeyRight: 1, fyne.KeyDown: 1}[key.Name]
	switch {
	case step != 0:
		for i := l.cursor + step; i >= 0 && i < len(l.Sentence); i += step {
			if l.isValue(i) {
				l.cursor = i
				break
			}
		}
		l.Refresh()
	case (widgets.IsEnter(key) || key.Name == fyne.KeySpace) && l.isValue(l.cursor):
		l.Open(l.Sentence[l.cursor])
	default:
		widgets.ForwardKey(l, key)
	}
}

// CreateRenderer implements fyne.Widget.
func (l *Line) CreateRenderer() fyne.WidgetRenderer { return &lineRenderer{line: l, rows: 1} }

type lineRenderer struct {
	line    *Line
	rows    int
	width   float32
	objects []fyne.CanvasObject
}

func (r *lineRenderer) MinSize() fyne.Size {
	return fyne.NewSize(theme.Scaled(120), float32(r.rows)*rowHeight())
}

func (r *lineRenderer) Layout(size fyne.Size) {
	if size.Width != r.width {
		r.Refresh()
	}
}

func (r *lineRenderer) Refresh() {
	l, height := r.line, rowHeight()
	r.width = l.Size().Width
	r.rows, r.objects = l.lay(r.width), nil
	add := func(o fyne.CanvasObject, at fyne.Position, width, height float32) {
		o.Move(at)
		o.Resize(fyne.NewSize(width, height))
		r.objects = append(r.objects, o)
	}
	for _, s := range l.spans {
		part, text := l.Sentence[s.part], canvas.NewText(s.text, theme.Color(theme.Text))
		if l.isOpen(part) || s.part == l.cursor && (l.focused || l.pointed) {
			glow := canvas.NewRectangle(theme.Tint(theme.Accent))
			glow.CornerRadius = 4
			add(glow, s.at.AddXY(-2, 1), s.width+4, height-2)
		}
		if text.TextSize = theme.Size(theme.SizeBody); part.Key != "" {
			text.Color = theme.Color(theme.Accent)
			add(canvas.NewRectangle(theme.Color(theme.Grip)), s.at.AddXY(0, height-leading/2), s.width, 1)
		}
		add(text, s.at.AddXY(0, leading/2), s.width, height-leading)
	}
	canvas.Refresh(l)
}

func (r *lineRenderer) Objects() []fyne.CanvasObject { return r.objects }
func (r *lineRenderer) Destroy()                     {}
