package lineup

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"riposte/assets/locale"
	"riposte/engine"
	"riposte/engine/dcrs"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

// Order is the DCRS initiative list: achievement and LN, with a bracket round each tie group.
type Order struct {
	Tr     *locale.Printer
	state  *engine.State
	places map[int]dcrs.Place
	sizes  map[int]int
}

// Head implements Style.
func (*Order) Head() fyne.CanvasObject { return nil }

// Share implements Style.
func (*Order) Share() float32 { return 0 }

// Update implements Style.
func (o *Order) Update(s *engine.State) {
	o.state, o.places, o.sizes = s, map[int]dcrs.Place{}, map[int]int{}
	for _, place := range dcrs.BoardOf(s).Order {
		if s.Combatants[place.Who].Stands() {
			o.places[place.Who] = place
			o.sizes[place.Group]++
		}
	}
}

// Spent implements Style.
func (o *Order) Spent(who int) bool {
	return !dcrs.StatusOf(&o.state.Combatants[who]).Waiting && o.state.Next().Phase == dcrs.PhaseAct
}

// NewAside implements Style.
func (o *Order) NewAside() (fyne.CanvasObject, func(who int)) {
	text, bracket := widgets.NewMuted(""), widgets.NewSurface(theme.Accent, "")
	text.Align, bracket.Radius = fyne.TextAlignTrailing, 1
	return container.New(placeLayout{}, text, bracket), func(who int) {
		place, placed := o.places[who]
		tied := placed && o.sizes[place.Group] > 1
		switch {
		case tied:
			text.SetText(o.Tr.T("fight.place.tied", place.Achievement, place.LN))
		case placed:
			text.SetText(o.Tr.T("fight.place", place.Achievement, place.LN))
		default:
			text.SetText("")
		}
		if bracket.Hidden == tied {
			bracket.Hidden = !tied
			bracket.Refresh()
		}
	}
}

type placeLayout struct{}

func (placeLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(theme.Scaled(92), 0) }

func (placeLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	objects[0].Move(fyne.NewPos(0, 1))
	objects[0].Resize(fyne.NewSize(size.Width-3*margin, size.Height/2))
	objects[1].Move(fyne.NewPos(size.Width-2*margin+1, 2))
	objects[1].Resize(fyne.NewSize(3, size.Height-4))
}
