package widgets

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"
)

func TestAClickThatSlipsCountsAndADragDoesNot(t *testing.T) {
	for slip, want := range map[float32]int{3: 1, 10: 1, 60: 0} {
		window, clicks := newWindow(t), 0
		list := NewList(func() int { return 3 }, newFileRow, func(int, fyne.CanvasObject) {})
		list.OnSelected = func(int) { clicks++ }
		for _, control := range []fyne.CanvasObject{
			NewButton("b", nil, func() { clicks++ }), NewCheck("c", false, func(bool) { clicks++ }), list,
		} {
			clicks = 0
			window.SetContent(container.NewVScroll(Column(0, control)))
			test.Drag(window.Canvas(), fyne.NewPos(20, 20), slip, 0)
			if clicks != want {
				t.Errorf("%T got %d clicks from a slip of %v", control, clicks, slip)
			}
		}
	}
}

func TestAClickThatSlipsChoosesFromADropDownList(t *testing.T) {
	window, chosen := newWindow(t), -1
	choice := NewSelect([]string{"a", "b", "c"}, 0, func(i int) { chosen = i })
	window.SetContent(Column(0, choice))
	test.Tap(choice)
	second := window.Canvas().Focused().(*widget.PopUpMenu).Items[1]
	test.Drag(window.Canvas(), fyne.CurrentApp().Driver().AbsolutePositionForObject(second).AddXY(10, 10), 3, 0)
	if chosen != 1 || depth(window) != 0 {
		t.Errorf("chose %d", chosen)
	}
}
