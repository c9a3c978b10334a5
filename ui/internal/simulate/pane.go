package simulate

import (
	"context"
	"time"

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
	now   func() time.Time
}

func newPane(h *host.Host, fill func()) *pane {
	return &pane{Host: h, area: container.NewStack(), fill: fill, now: time.Now}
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

func (p *pane) set(o fyne.CanvasObject) { widgets.Rewrap(p.area, o) }

// redrawEvery is slow enough for the figures to be read, and spares quick work any estimate.
const redrawEvery = 400 * time.Millisecond

// run does work off the UI thread, and then shows what result makes.
func (p *pane) run(work func(context.Context, host.Progress) error, result func() fyne.CanvasObject) {
	p.estimate(work, func() fyne.CanvasObject { return nil }, result)
}

// estimate is run for work that has something to show before its end. soFar
// draws it, or returns nil while there is nothing; Cancel leaves it in sight.
func (p *pane) estimate(work func(context.Context, host.Progress) error, soFar, result func() fyne.CanvasObject) {
	bar, cancel := widgets.NewProgressBar(), widgets.NewButton(p.T("action.cancel"), nil, func() {
		p.stop()
		p.set(p.cancelled(soFar()))
	})
	// The bar and its button stay put, so that no redraw takes a click away.
	above := container.NewStack()
	foot := container.NewBorder(nil, nil, widgets.NewText(p.T("sim.running")), cancel, widgets.Pad(0, 8, bar))
	p.set(container.NewBorder(nil, widgets.Pad(4, 0, foot), nil, nil, above))
	drawn := p.now()
	show := func(done, total int) {
		bar.Set(done, total)
		if p.now().Sub(drawn) < redrawEvery {
			return
		}
		if known := soFar(); known != nil {
			widgets.Rewrap(above, known)
			drawn = p.now()
		}
	}
	var ctx context.Context
	ctx, p.cancel = context.WithCancel(context.Background())
	p.RunOwn(ctx, show, work, func(err error) {
		if err != nil {
			p.set(widgets.NewEmpty(icons.ErrorIcon(), p.T("sim.failed"), p.Error(err)))
			return
		}
		p.set(result())
	})
}

// cancelled shows what is known, if anything, and a way to start again.
func (p *pane) cancelled(known fyne.CanvasObject) fyne.CanvasObject {
	restart := widgets.NewButton(p.T("sim.restart"), icons.MediaPlayIcon(), p.start)
	if known == nil {
		return widgets.NewEmpty(theme.IconDice, p.T("sim.cancelled"), p.T("sim.cancelled.advice"), restart.Primary())
	}
	foot := container.NewBorder(nil, nil, nil, restart, widgets.NewText(p.T("sim.stopped")).Truncated())
	return container.NewBorder(nil, widgets.Pad(4, 0, foot), nil, nil, known)
}
