package dock

import (
	"reflect"

	"fyne.io/fyne/v2"

	"riposte/engine/odds"
	"riposte/ui/internal/chances"
	"riposte/ui/internal/fight/table"
)

// sameQuery keeps the odds from being counted again on every key press.
func sameQuery(a, b *table.Query) bool {
	if a == nil || b == nil {
		return a == b
	}
	return a.State == b.State && reflect.DeepEqual(a.Step, b.Step) && reflect.DeepEqual(a.Known, b.Known)
}

// shortOdds is the line of odds on a defence's button.
type shortOdds struct {
	asker chances.Asker
	query *table.Query
	text  string
}

func (o *shortOdds) ask(d *Dock, q *table.Query, changed func()) {
	if sameQuery(o.query, q) {
		return
	}
	o.stop()
	if o.query = q; q == nil {
		return
	}
	answered := o.asker.Ask(q.State, q.Step, q.Known, func(r odds.Result, err error) {
		if o.text = ""; err == nil {
			o.text = chances.Brief(d.table.Tr, r)
		}
		changed()
	})
	if !answered {
		changed()
	}
}

func (o *shortOdds) stop() {
	o.asker.Cancel()
	o.query, o.text = nil, ""
}

// fullOdds is the page's figures and histogram.
type fullOdds struct {
	view  *chances.View
	query *table.Query
}

func (d *Dock) showOdds(q *table.Query) fyne.CanvasObject {
	if d.odds.view == nil {
		d.odds.view = chances.New(d.table.Tr)
	}
	if !sameQuery(d.odds.query, q) {
		d.odds.query = q
		d.odds.view.ShowStep(q.State, q.Step, q.Known)
	}
	return d.odds.view
}
