package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"riposte/ui/internal/theme"
)

const trayWidth = 330

// RollDice implements host.Frame.
func (s *shell) RollDice(formula, purpose string) {
	if s.Campaign == nil {
		return
	}
	if formula == "" && s.tray.HasFocus() {
		s.leaveTray()
		return
	}
	s.showTray(true)
	s.tray.Focus()
	if formula != "" {
		s.tray.Roll(formula, purpose)
	}
}

func (s *shell) toggleTray() {
	if s.tray.Open {
		s.closeTray()
	} else {
		s.RollDice("", "")
	}
}

func (s *shell) closeTray() {
	s.showTray(false)
	s.leaveTray()
}

// leaveTray gives the keyboard back to the page.
func (s *shell) leaveTray() {
	s.Window.Canvas().Unfocus()
	call(s.page().Shown)
}

// showTray builds the tray when it is first wanted.
func (s *shell) showTray(open bool) {
	s.tray.Open = open
	s.stage.Objects = s.stage.Objects[:1]
	if open {
		s.stage.Objects = append(s.stage.Objects, s.tray.View())
	}
	s.bar.dice.active = open
	s.bar.dice.paint()
	s.stage.Layout.Layout(s.stage.Objects, s.stage.Size())
	canvas.Refresh(s.stage)
}

// beside lays out the page and, if it is open, the tray. Rather than widen a
// narrow window, the tray covers the edge of the page.
type beside struct{}

func (beside) MinSize(parts []fyne.CanvasObject) fyne.Size { return parts[0].MinSize() }

func (beside) Layout(parts []fyne.CanvasObject, size fyne.Size) {
	const gap = 8
	page := size
	if len(parts) > 1 {
		width := min(max(theme.Scaled(trayWidth), parts[1].MinSize().Width), size.Width)
		parts[1].Move(fyne.NewPos(size.Width-width, 0))
		parts[1].Resize(fyne.NewSize(width, size.Height))
		page.Width = max(size.Width-width-gap, parts[0].MinSize().Width)
	}
	parts[0].Resize(page)
}
