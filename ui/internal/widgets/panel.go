package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"riposte/ui/internal/theme"
)

// Compound is a widget made of other objects. Embed it, and call Hold in the constructor.
type Compound struct {
	widget.BaseWidget
	content fyne.CanvasObject
}

// Hold names the widget that embeds it, and what that shows.
func (c *Compound) Hold(self fyne.Widget, content fyne.CanvasObject) {
	c.content = content
	c.ExtendBaseWidget(self)
}

// CreateRenderer implements fyne.Widget.
func (c *Compound) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(c.content) }

// Surface is a rounded rectangle in named colours, so it follows the theme.
// Stack it behind content. An empty name draws nothing.
type Surface struct {
	widget.BaseWidget
	Fill, Border fyne.ThemeColorName
	// Tinted thins the fill, to stand behind text of that colour.
	Tinted bool
	Radius float32
}

// NewSurface returns a surface with the usual corners.
func NewSurface(fill, border fyne.ThemeColorName) *Surface {
	s := &Surface{Fill: fill, Border: border, Radius: 8}
	s.ExtendBaseWidget(s)
	return s
}

// CreateRenderer implements fyne.Widget.
func (s *Surface) CreateRenderer() fyne.WidgetRenderer {
	rect := canvas.NewRectangle(nil)
	return newPainted(rect, func() {
		rect.FillColor, rect.StrokeColor, rect.StrokeWidth, rect.CornerRadius = nil, nil, 0, s.Radius
		if s.Fill != "" {
			rect.FillColor = theme.Color(s.Fill)
		}
		if s.Fill != "" && s.Tinted {
			rect.FillColor = theme.Tint(s.Fill)
		}
		if s.Border != "" {
			rect.StrokeColor, rect.StrokeWidth = theme.Color(s.Border), 1
		}
	})
}

// painted renders one object, and brings it up to date before each refresh.
type painted struct {
	fyne.WidgetRenderer
	paint func()
}

func newPainted(object fyne.CanvasObject, paint func()) fyne.WidgetRenderer {
	paint()
	return &painted{widget.NewSimpleRenderer(object), paint}
}

func (p *painted) Refresh() {
	p.paint()
	p.WidgetRenderer.Refresh()
}

// Pad puts space above and below content, and at its sides.
func Pad(vertical, horizontal float32, content fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedLayout(vertical, vertical, horizontal, horizontal), content)
}

// NewCard puts content on a panel without a title.
func NewCard(content fyne.CanvasObject) *fyne.Container {
	return container.NewStack(NewSurface(theme.Panel, theme.Line), Pad(8, 10, content))
}

// NewInset puts content on a sunken surface, with no margin.
func NewInset(content fyne.CanvasObject) *fyne.Container {
	return container.NewStack(NewSurface(theme.Inset, ""), content)
}

// Panel is a card with a title, and perhaps some buttons beside it.
type Panel struct {
	Compound
	Title *Text
}

// NewPanel returns a titled panel, whose content fills it.
func NewPanel(title string, content fyne.CanvasObject, actions ...fyne.CanvasObject) *Panel {
	p := &Panel{Title: NewText(title).Strong().Truncated().In(theme.Accent)}
	head := container.NewBorder(nil, nil, nil, container.NewHBox(actions...), p.Title)
	p.Hold(p, NewCard(container.NewBorder(head, nil, nil, nil, content)))
	return p
}

// NewEmpty returns what an empty screen shows: what is missing, what to do
// next, and the buttons that do it.
func NewEmpty(icon fyne.Resource, title, advice string, actions ...fyne.CanvasObject) *fyne.Container {
	column := Column(10,
		container.NewCenter(container.NewGridWrap(fyne.NewSquareSize(52), widget.NewIcon(theme.Colored(icon, theme.Accent)))),
		NewHeading(title).Wrapped().Centred(),
		NewWrapped(advice).Centred().In(theme.Muted),
		container.New(&flow{gap: 8, centred: true}, actions...),
	)
	return Centre(440, column)
}

// Pool hands out one kind of object in order, so that a drawing reuses those of the last.
type Pool[T any] struct {
	all []*T
	// Used counts those handed out. A drawing starts by setting it to 0.
	Used int
}

// Next returns an object, which is zero or as an earlier drawing left it.
func (p *Pool[T]) Next() *T {
	if p.Used == len(p.all) {
		p.all = append(p.all, new(T))
	}
	p.Used++
	return p.all[p.Used-1]
}
