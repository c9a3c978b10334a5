package simulate

import (
	"context"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	icons "fyne.io/fyne/v2/theme"

	"riposte/ui/internal/host"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

// pane is a place for the result of long work. Meanwhile it shows a bar and a way to cancel.
type pane struct {
	*host.Host
	area *fyne.Container
	// fill starts the work, or shows why there is none.
	fill   func()
	cancel func()
	// fresh is set once fill has run for the present choices.
	fresh bool
}

func newPane(h *host.Host, fill func()) *pane {
	return &pane{Host: h, area: container.NewStack(), fill: fill}
}

func (p *pane) start() {
	p.stop()
	p.fresh = true
	p.fill()
}

func (p *pane) stop() {
	if p.cancel != nil {
		p.cancel()
	}
}

func (p *pane) set(o fyne.CanvasObject) {
	p.area.Objects = []fyne.CanvasObject{o}
	p.area.Refresh()
	p.area.Refresh() // Wrapped text now has its width.
}

// run does work off the UI thread, and then shows what result makes.
func (p *pane) run(work func(context.Context, host.Progress) error, result func() fyne.CanvasObject) {
	bar := widgets.NewProgressBar()
	cancel := widgets.NewButton(p.T("action.cancel"), nil, func() {
		p.stop()
		p.set(widgets.NewEmpty(theme.IconDice, p.T("sim.cancelled"), p.T("sim.cancelled.advice"),
			widgets.NewButton(p.T("sim.restart"), icons.MediaPlayIcon(), p.start).Primary()))
	})
	p.set(widgets.Centre(360, widgets.Column(10, widgets.NewText(p.T("sim.running")).Centred(), bar, container.NewCenter(cancel))))
	var ctx context.Context
	ctx, p.cancel = context.WithCancel(context.Background())
	p.RunOwn(ctx, bar.Set, work, func(err error) {
		if err != nil {
			p.set(widgets.NewEmpty(icons.ErrorIcon(), p.T("sim.failed"), p.Error(err)))
			return
		}
		p.set(result())
	})
}
