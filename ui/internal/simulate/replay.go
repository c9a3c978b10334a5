package simulate

import (
	"cmp"
	"context"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	icons "fyne.io/fyne/v2/theme"

	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/sim"
	"riposte/engine/typed"
	"riposte/engine/valid"
	"riposte/ui/internal/host"
	"riposte/ui/internal/screen/logview"
	"riposte/ui/internal/widgets"
)

// replayTab shows one run as a log.
type replayTab struct {
	*pane
	view    *view
	content fyne.CanvasObject
	number  *widgets.Entry
	// index counts the runs from 0; the field counts from 1.
	index int
}

func newReplayTab(v *view) *replayTab {
	t := &replayTab{view: v, number: widgets.NewEntry("")}
	t.pane = newPane(v.Host, t.replay)
	t.number.OnSubmitted = t.openTyped
	step := func(icon fyne.Resource, by int) fyne.CanvasObject {
		return widgets.NewButton("", icon, func() { t.open(t.index + by) })
	}
	head := widgets.Flow(6, widgets.NewText(v.T("sim.run_number")), widgets.Wide(96, t.number), step(icons.NavigateBackIcon(), -1), step(icons.NavigateNextIcon(), 1))
	t.content = container.NewBorder(head, nil, nil, nil, t.area)
	return t
}

func (t *replayTab) openTyped(text string) {
	n, err := typed.Whole(text)
	if err := cmp.Or(err, valid.InRange(n, 1, t.view.model.options.Runs)); err != nil {
		t.stop()
		t.set(widgets.NewEmpty(icons.ErrorIcon(), t.T("sim.no_such_run"), t.Error(err)))
		return
	}
	t.open(n - 1)
}

// open shows a run, and brings the tab to the front.
func (t *replayTab) open(index int) {
	t.index, t.fresh = index, true
	t.view.tabs.SelectIndex(1)
	t.start()
}

func (t *replayTab) replay() {
	m := t.view.model
	t.index = max(0, min(t.index, m.options.Runs-1))
	t.number.SetText(strconv.Itoa(t.index + 1))
	if !m.contested() {
		t.set(t.view.oneSided())
		return
	}
	var fight *fight.Fight
	index := t.index
	t.run(func(ctx context.Context, _ host.Progress) (err error) {
		fight, err = sim.Replay(ctx, m.state, m.options, index)
		return err
	}, func() fyne.CanvasObject {
		end := fight.State()
		title := t.T("sim.left_standing", end.StandingOn(sheet.PC), end.StandingOn(sheet.NPC))
		return widgets.NewPanel(title, logview.NewPast(fight, t.Printer).Content)
	})
}
